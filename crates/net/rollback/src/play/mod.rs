//! The running match: the tail, the tick that the head has reached, and the exchange of inputs and checksums.

mod entry;
mod exchange;
mod input_log;
mod pace;

use std::collections::VecDeque;

use link::Millis;

pub use self::entry::Entry;
use self::exchange::Exchange;
pub use self::input_log::MAX_INPUT_LEAD_TICKS;
use self::input_log::{InputLog, Stream};
use self::pace::{Pace, STRAGGLER_TICKS};
use crate::epoch::DEFAULT_WINDOW_TICKS;
use crate::game::{Game, Progress};
use crate::input::{Input, MAX_SEATS, SeatIndex, TICKS_PER_MS, Tick};
use crate::output::{Checkpoint, Output};
use crate::timeouts::WAITING_SHOWN_MS;
use crate::wire::{Heartbeat, InputRows, MAX_HEARTBEAT_INPUTS, RecentInputs, Snapshot};

/// The head may lead the tail by at most this, which matters while the tail is frozen for a change of epoch.
const MAX_LEAD_TICKS: Tick = 300;
/// While a player's inputs are overdue, the head runs on this far past the window. That outlasts the time that
/// the room takes to drop a silent peer, even on a slow network.
const MAX_OVERRUN_TICKS: Tick = 150;
/// The tail's checksum is taken on every tick that is a multiple of this.
const CHECKSUM_TICKS: Tick = 10;
/// A spectator stays this far behind what it has been sent, to ride out jitter.
const WATCH_BUFFER_TICKS: f64 = 10.0;

/// Records that the head is more than the window ahead of someone's inputs.
#[derive(Clone, Copy)]
struct Overdue {
    /// The first tick for which an input is missing.
    tick: Tick,
    /// When that tick became the first one missing.
    since: Millis,
}

pub struct Match<G: Game> {
    pub map: G::Map,
    pub tail: Box<G::World>,
    pub inputs: InputLog,
    /// This peer's seat. A spectator has none, and its head is its tail.
    pub seat: Option<SeatIndex>,
    /// The tick that the head should be predicted up to.
    pub head: Tick,
    pub window_ticks: Tick,
    /// How many ticks came due while this peer was seated, and how many of those could not be played.
    pub ticks_due: u64,
    pub ticks_stalled: u64,
    /// Until this tick a newcomer's inputs are filled in, and its clock waits for nobody.
    first_input: Tick,
    pace: Pace,
    exchanges: [Exchange; MAX_SEATS],
    is_stalled: bool,
    overdue: Option<Overdue>,
    /// The tail's recent checksums in this epoch, newest first.
    checksums: VecDeque<(Tick, u64)>,
    events: G::Events,
}

/// Returns the tail's tick, or 0 before the first match.
pub fn tail_tick<G: Game>(current: Option<&Match<G>>) -> Tick {
    current.map_or(0, Match::tail_tick)
}

pub fn snapshot_of<G: Game>(map: &G::Map, world: &G::World, rows: InputRows, head: Tick) -> Snapshot {
    Snapshot { map: G::map_bytes(map).to_vec(), world: bytemuck::bytes_of(world).to_vec(), rows, head }
}

fn checksum_at(checksums: &VecDeque<(Tick, u64)>, tick: Tick) -> Option<u64> {
    checksums.iter().find(|&&(at, _)| at == tick).map(|&(_, checksum)| checksum)
}

impl<G: Game> Match<G> {
    /// Makes a match in which nobody has a seat yet.
    fn new(map: G::Map, world: Box<G::World>, now: Millis) -> Self {
        let start = G::tick(&world);
        Self {
            map,
            tail: world,
            inputs: InputLog::new(start, Default::default()),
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
            checksums: VecDeque::new(),
            events: G::Events::default(),
        }
    }

    pub fn tail_tick(&self) -> Tick {
        G::tick(&self.tail)
    }

    /// Returns how far the clock is between the head's tick and the next, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        if self.is_stalled { 1.0 } else { self.pace.fraction }
    }

    /// Returns the tail as a snapshot that another peer can start from.
    pub fn snapshot(&self) -> Snapshot {
        snapshot_of::<G>(&self.map, &self.tail, InputRows::default(), self.tail_tick())
    }

    pub(crate) fn differs_from(&self, seat: SeatIndex) -> bool {
        self.exchanges[seat].differs
    }

    pub(crate) fn has_diverged(&self) -> bool {
        (0..MAX_SEATS).any(|seat| self.differs_from(seat))
    }

    /// A spectator whose tail has diverged needs a new snapshot.
    pub(crate) fn needs_snapshot(&self) -> bool {
        self.seat.is_none() && self.has_diverged()
    }

    /// Returns how long the input of `seat` has been overdue, with none arriving.
    pub(crate) fn waited_for(&self, seat: SeatIndex, now: Millis) -> Millis {
        let Some(Overdue { tick, since }) = self.overdue.filter(|_| self.seat.is_some()) else { return 0 };
        let is_furthest_behind = self.inputs.stream(seat).is_some_and(|stream| stream.end() == tick);
        if is_furthest_behind { now - since } else { 0 }
    }

    /// Returns whether the input of `seat` is so overdue that players should be told whom they are waiting for.
    pub fn is_waiting_for(&self, seat: SeatIndex, now: Millis) -> bool {
        self.waited_for(seat, now) > WAITING_SHOWN_MS
    }

    /// Returns whether the head has run past the window without that seat's inputs.
    pub fn is_lagging(&self, seat: SeatIndex) -> bool {
        let is_behind = |stream: &Stream| self.head > self.window_end(stream.end());
        self.seat.is_some() && self.inputs.stream(seat).is_some_and(is_behind)
    }

    /// Returns the tick up to which the head can be predicted, if `missing` is the first tick without an
    /// input.
    fn window_end(&self, missing: Tick) -> Tick {
        (missing + self.window_ticks).max(self.first_input)
    }

    pub(crate) fn blames(&self, seat: SeatIndex) -> bool {
        self.seat.is_some() && self.exchanges[seat].keeps_stalling()
    }

    pub(crate) fn restart_clock(&mut self, now: Millis) {
        self.pace = Pace::new(now);
    }

    pub(crate) fn give_up_seat(&mut self) {
        self.seat = None;
        self.head = self.tail_tick();
        // Inputs that were logged as a player may never have been confirmed.
        self.inputs.drop_unplayed();
    }

    /// Takes the inputs and checksum from a member's heartbeat. `is_promised` says that the heartbeat is from
    /// the epoch that this peer is about to enter, and `age_ms` how long ago it was sent, if that is known.
    pub(crate) fn on_heartbeat(
        &mut self,
        from: SeatIndex,
        heartbeat: &Heartbeat,
        is_promised: bool,
        age_ms: Option<Millis>,
        now: Millis,
    ) {
        let exchange = &mut self.exchanges[from];
        exchange.note_checksum(heartbeat, G::tick(&self.tail));
        let takes_inputs = self.seat.is_some() && (is_promised || exchange.is_unbroken(heartbeat));
        if let Some(recent) = heartbeat.inputs.as_ref().filter(|_| takes_inputs) {
            exchange.wants = exchange.wants.max(heartbeat.wants);
            if let Some(age_ms) = age_ms {
                let their_head = f64::from(recent.head) + (f64::from(recent.eighths) + 0.5) / 8.0;
                exchange.note_clock(their_head, age_ms, now);
            }
            self.inputs.log(from, recent.first, recent.inputs.iter().copied());
        }
    }

    /// Adds our inputs and checksum to a heartbeat. `fellow` is the receiver's seat, if both peers are
    /// playing.
    pub(crate) fn fill_heartbeat(&self, heartbeat: &mut Heartbeat, fellow: Option<SeatIndex>) {
        let stream = |seat: Option<SeatIndex>| self.inputs.stream(seat?);
        heartbeat.checksum = self.checksums.front().map(|&(tick, checksum)| (tick, checksum as u32));
        heartbeat.wants = stream(fellow).map_or_else(|| self.inputs.confirmed(), Stream::end);
        if let Some((fellow, own)) = fellow.zip(stream(self.seat)) {
            let (first, inputs) = own.since(self.exchanges[fellow].wants);
            heartbeat.inputs = Some(RecentInputs {
                head: self.head,
                eighths: (8.0 * self.pace.fraction) as u8,
                first,
                inputs: inputs.take(MAX_HEARTBEAT_INPUTS).collect(),
            });
        }
    }

    /// Advances the head's tick by the clock, logging an `input` for each tick. Returns whether a tick came
    /// due for a player.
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
            } else if let Some(stream) = &mut self.inputs.streams[seat] {
                self.head += 1;
                // When the delay has just shrunk, this tick has its input already. A press is then left for the next.
                let end = self.head + Tick::from(delay_ticks);
                if stream.end() < end {
                    stream.fill_to(end, input());
                }
            }
        }
        due > 0
    }

    /// Returns whether a member is overdue only because its own head is behind ours, as happens after a
    /// split. Running on would keep the two clocks apart, so this peer waits instead.
    fn waits_for_a_late_clock(&self, own_origin: f64, now: Millis) -> bool {
        self.exchanges.iter().zip(&self.inputs.streams).any(|(exchange, stream)| {
            let is_overdue = stream.as_ref().is_some_and(|stream| self.head >= self.window_end(stream.end()));
            is_overdue
                && exchange.clock_origin(now).is_some_and(|origin| origin < own_origin - STRAGGLER_TICKS)
        })
    }

    fn furthest_head(&self) -> Tick {
        let overrun_end = self.window_end(self.inputs.confirmed()) + MAX_OVERRUN_TICKS;
        overrun_end.min(self.tail_tick() + MAX_LEAD_TICKS)
    }

    /// Records whether the tick that has come due is past the window, and whose input is missing.
    fn note_overdue(&mut self, now: Millis) {
        let tick = self.inputs.confirmed();
        let is_overdue = self.head >= self.window_end(tick);
        let unchanged = self.overdue.filter(|overdue| overdue.tick == tick);
        self.overdue = is_overdue.then(|| unchanged.unwrap_or(Overdue { tick, since: now }));
        for (exchange, stream) in self.exchanges.iter_mut().zip(&self.inputs.streams) {
            exchange.note_tick(is_overdue && stream.as_ref().is_some_and(|stream| stream.end() == tick));
        }
    }

    fn advance_watching(&mut self, now: Millis) {
        let confirmed = self.inputs.confirmed();
        let lead = f64::from(confirmed.saturating_sub(self.head)) - WATCH_BUFFER_TICKS;
        let wanted = self.head + self.pace.due(now, std::iter::once(lead));
        if wanted != self.head {
            self.is_stalled = wanted > confirmed;
        }
        self.head = wanted.min(confirmed);
    }

    /// Steps the tail toward `end`, as far as the inputs go.
    pub(crate) fn advance_tail(&mut self, game: &mut G, end: Tick, players: usize, output: &mut Output) {
        while self.tail_tick() < end
            && let Some(inputs) = self.inputs.row(self.tail_tick(), G::AWAY)
        {
            G::step(&mut self.tail, &self.map, &inputs, &mut self.events);
            self.inputs.advance_tail();
            game.observe(Progress::Tick { tail: &self.tail, inputs: &inputs, events: &self.events });
            let tick = self.tail_tick();
            if tick.is_multiple_of(CHECKSUM_TICKS) {
                let checksum = G::checksum(&self.tail);
                self.checksums.push_front((tick, checksum));
                self.checksums.truncate((MAX_INPUT_LEAD_TICKS / CHECKSUM_TICKS) as usize);
                output.checkpoints.push(Checkpoint { tick, checksum, players });
            }
        }
    }

    /// Steps a copy of some peer's tail up to `end`. Returns whether all the inputs for that were in the log.
    pub fn replay(&self, world: &mut G::World, end: Tick, events: &mut G::Events) -> bool {
        while G::tick(world) < end
            && let Some(inputs) = self.inputs.row(G::tick(world), G::AWAY)
        {
            G::step(world, &self.map, &inputs, events);
        }
        G::tick(world) == end
    }

    pub(crate) fn compare_checksums(&mut self) {
        let tail = self.tail_tick();
        for exchange in &mut self.exchanges {
            exchange.compare_checksum(tail, |tick| checksum_at(&self.checksums, tick));
        }
    }
}
