//! The running match: the head's tick, the exchange of inputs, and the advance of the tail.

mod entry;
mod exchange;
mod ledger;
mod pace;

use sim::{Events, Input, MAX_SEATS, Map, Seat, Tick, World};

pub use self::entry::Entry;
use self::exchange::Exchange;
pub use self::ledger::REACH_TICKS;
use self::ledger::{CHECK_TICKS, Ledger, Stream};
pub use self::pace::TICKS_PER_MS;
use self::pace::{Pace, STRAGGLER_TICKS};
use crate::settings::DEFAULT_WINDOW_TICKS;
use crate::wire::{MAX_PULSE_INPUTS, Opening, Play, Pulse, Rows};
use crate::{MatchEvent, Millis, Output, Recording};

/// The tail is held during a change of epoch while the head runs on, but no further than this.
const MAX_LEAD_TICKS: Tick = 300;
/// While a player's inputs are overdue, the head runs on this far past the window. That outlasts the time that
/// the room takes to drop a silent peer, even on a slow network.
const MAX_OVERRUN_TICKS: Tick = 150;
/// A spectator stays this far behind what it has been sent, to ride out jitter.
const WATCH_BUFFER_TICKS: f64 = 10.0;

/// The head is more than the window ahead of someone's inputs.
#[derive(Clone, Copy)]
struct Overdue {
    /// The first tick for which an input is missing.
    tick: Tick,
    /// Since when it has been that tick.
    since: Millis,
}

pub struct Game {
    pub ledger: Ledger,
    /// `None` for a spectator, whose head is its tail.
    pub seat: Option<Seat>,
    pub head: Tick,
    pub window_ticks: Tick,
    /// Ticks that came due while seated, and how many of them could not be played.
    pub ticks_due: u64,
    pub ticks_stalled: u64,
    /// Until this tick a newcomer's inputs are filled in for it, and its clock waits for nobody.
    first_input: Tick,
    pace: Pace,
    exchanges: [Exchange; MAX_SEATS],
    is_stalled: bool,
    overdue: Option<Overdue>,
    events: Events,
    records: bool,
}

/// 0 before the first match.
pub fn tail_tick(game: Option<&Game>) -> Tick {
    game.map_or(0, |game| game.ledger.tail.tick)
}

impl Game {
    /// One that nobody plays in yet.
    fn new(map: Map, world: Box<World>, now: Millis) -> Self {
        let start = world.tick;
        Self {
            ledger: Ledger::new(map, world, Default::default()),
            seat: None,
            head: start,
            window_ticks: DEFAULT_WINDOW_TICKS.into(),
            ticks_due: 0,
            ticks_stalled: 0,
            first_input: start,
            pace: Pace::new(now),
            exchanges: Default::default(),
            is_stalled: false,
            overdue: None,
            events: Events::default(),
            records: false,
        }
    }

    /// How far the clock is from the head's tick to the next.
    pub fn fraction(&self) -> f64 {
        if self.is_stalled { 1.0 } else { self.pace.fraction }
    }

    /// The tail, for someone to start from.
    pub fn snapshot(&self) -> Opening {
        Opening::new(&self.ledger.map, &self.ledger.tail, Rows::default(), self.ledger.tail.tick)
    }

    pub(crate) fn differs_from(&self, seat: Seat) -> bool {
        self.exchanges[seat.index()].differs
    }

    pub(crate) fn has_diverged(&self) -> bool {
        Seat::all().any(|seat| self.differs_from(seat))
    }

    /// A spectator whose tail has diverged needs a new snapshot.
    pub(crate) fn is_lost(&self) -> bool {
        self.seat.is_none() && self.has_diverged()
    }

    /// For how long that seat's input has been overdue, with none arriving.
    pub(crate) fn waited_for(&self, seat: Seat, now: Millis) -> Millis {
        let Some(Overdue { tick, since }) = self.overdue.filter(|_| self.seat.is_some()) else { return 0 };
        let is_hindmost = self.ledger.stream(seat).is_some_and(|stream| stream.end() == tick);
        if is_hindmost { now - since } else { 0 }
    }

    /// Whether the head has run past the window without that seat's inputs.
    pub(crate) fn is_lagging(&self, seat: Seat) -> bool {
        let is_behind = |stream: &Stream| self.head > self.window_end(stream.end());
        self.seat.is_some() && self.ledger.stream(seat).is_some_and(is_behind)
    }

    /// How far the head can be predicted, if the input for this tick is `missing`.
    fn window_end(&self, missing: Tick) -> Tick {
        (missing + self.window_ticks).max(self.first_input)
    }

    pub(crate) fn blames(&self, seat: Seat) -> bool {
        self.seat.is_some() && self.exchanges[seat.index()].keeps_stalling()
    }

    pub(crate) fn restart_clock(&mut self, now: Millis) {
        self.pace = Pace::new(now);
    }

    pub(crate) fn give_up_seat(&mut self) {
        self.seat = None;
        self.head = self.ledger.tail.tick;
        // Inputs that were logged as a player may never have been confirmed.
        self.ledger.drop_unplayed();
    }

    /// `is_promised` says that the pulse is from the epoch that this peer is about to enter.
    pub(crate) fn on_pulse(
        &mut self,
        from: Seat,
        pulse: &Pulse,
        is_promised: bool,
        rtt_ms: Millis,
        now: Millis,
    ) {
        let exchange = &mut self.exchanges[from.index()];
        exchange.note_check(pulse, self.ledger.tail.tick);
        let takes_inputs = self.seat.is_some() && (is_promised || exchange.is_unbroken(pulse));
        if let Some(play) = pulse.play.as_ref().filter(|_| takes_inputs) {
            exchange.wants = exchange.wants.max(pulse.wants);
            exchange.note_clock(play, rtt_ms, now);
            self.ledger.log(from, play.first, play.inputs.iter().copied());
        }
    }

    /// `fellow` is the receiver's seat, if both are playing.
    pub(crate) fn fill_pulse(&self, pulse: &mut Pulse, fellow: Option<Seat>) {
        let stream = |seat: Option<Seat>| self.ledger.stream(seat?);
        pulse.check = self.ledger.latest_check().map(|(tick, checksum)| (tick, checksum as u32));
        pulse.wants = stream(fellow).map_or_else(|| self.ledger.confirmed(), Stream::end);
        if let Some((fellow, own)) = fellow.zip(stream(self.seat)) {
            let (first, inputs) = own.since(self.exchanges[fellow.index()].wants);
            pulse.play =
                Some(Play { head: self.head, first, inputs: inputs.take(MAX_PULSE_INPUTS).collect() });
        }
    }

    /// Moves the head's tick on by the clock. Returns whether one came due for a player.
    pub(crate) fn advance_head(
        &mut self,
        delay_ticks: u8,
        now: Millis,
        input: &mut dyn FnMut() -> Input,
    ) -> bool {
        let Some(seat) = self.seat else {
            self.advance_watching(now);
            return false;
        };
        let own_origin = f64::from(self.head) + self.pace.fraction - now as f64 * TICKS_PER_MS;
        let origins = self.exchanges.iter().filter_map(|exchange| exchange.clock_origin(now));
        let due = self.pace.due(now, origins.map(|origin| origin - own_origin));
        for _ in 0..due {
            self.ticks_due += 1;
            self.note_overdue(now);
            self.is_stalled =
                self.head >= self.furthest_head() || self.waits_for_a_late_clock(own_origin, now);
            if self.is_stalled {
                self.ticks_stalled += 1;
            } else if let Some(stream) = &mut self.ledger.streams[seat.index()] {
                self.head += 1;
                stream.fill_to(self.head + Tick::from(delay_ticks), input());
            }
        }
        due > 0
    }

    /// Someone who is heard, but overdue because their own head is behind, is not silent: the clocks have parted, as after
    /// a split. To run on would keep them apart, so this one waits.
    fn waits_for_a_late_clock(&self, own_origin: f64, now: Millis) -> bool {
        self.exchanges.iter().zip(&self.ledger.streams).any(|(exchange, stream)| {
            let is_overdue = stream.as_ref().is_some_and(|stream| self.head >= self.window_end(stream.end()));
            is_overdue
                && exchange.clock_origin(now).is_some_and(|origin| origin < own_origin - STRAGGLER_TICKS)
        })
    }

    fn furthest_head(&self) -> Tick {
        let overrun_end = self.window_end(self.ledger.confirmed()) + MAX_OVERRUN_TICKS;
        overrun_end.min(self.ledger.tail.tick + MAX_LEAD_TICKS)
    }

    /// For a tick that has come due: whether it is past the window, and whose fault that is.
    fn note_overdue(&mut self, now: Millis) {
        let tick = self.ledger.confirmed();
        let is_overdue = self.head >= self.window_end(tick);
        let unchanged = self.overdue.filter(|overdue| overdue.tick == tick);
        self.overdue = is_overdue.then(|| unchanged.unwrap_or(Overdue { tick, since: now }));
        for (exchange, stream) in self.exchanges.iter_mut().zip(&self.ledger.streams) {
            exchange.note_tick(is_overdue && stream.as_ref().is_some_and(|stream| stream.end() == tick));
        }
    }

    fn advance_watching(&mut self, now: Millis) {
        let confirmed = self.ledger.confirmed();
        let lead = f64::from(confirmed.saturating_sub(self.head)) - WATCH_BUFFER_TICKS;
        let wanted = self.head + self.pace.due(now, std::iter::once(lead));
        if wanted != self.head {
            self.is_stalled = wanted > confirmed;
        }
        self.head = wanted.min(confirmed);
    }

    /// Steps the tail toward `end`, as far as the inputs go.
    pub(crate) fn advance_tail(&mut self, end: Tick, players: usize, output: &mut Output) {
        while self.ledger.tail.tick < end
            && let Some(inputs) = self.ledger.advance(&mut self.events)
        {
            let tick = self.ledger.tail.tick;
            output.events.extend(self.events.iter().map(|event| MatchEvent::Confirmed(tick, event)));
            if self.records {
                let events = self.events.iter().collect();
                output.recordings.push(Recording::Tick { inputs, events, tail: self.ledger.tail.clone() });
            }
            if tick.is_multiple_of(CHECK_TICKS)
                && let Some(checksum) = self.ledger.check_at(tick)
            {
                output.events.push(MatchEvent::Checkpoint { tick, checksum, players });
            }
        }
    }

    pub(crate) fn compare_checksums(&mut self) {
        for exchange in &mut self.exchanges {
            exchange.compare_check(&self.ledger);
        }
    }
}
