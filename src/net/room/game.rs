//! The running match: the head's tick, the exchange of inputs, and the advance of the tail.

use super::pace::{Pace, TICKS_PER_MS};
use super::{Happening, Room};
use crate::net::ledger::{CHECK_TICKS, Ledger};
use crate::net::wire::{MAX_PULSE_INPUTS, Play, Pulse};
use crate::net::{EpochTag, Millis};
use crate::sim::{Events, Input, MAX_SEATS, Seat, Tick};

/// The tail is held during a change of epoch while the head runs on, but no further than this.
pub const MAX_LEAD_TICKS: Tick = 300;
/// A spectator stays this far behind what it has been sent, to ride out jitter.
const WATCH_BUFFER_TICKS: f64 = 10.0;
/// A peer's clock is only followed while its pulses are this fresh.
const CLOCK_FRESH_MS: Millis = 150;
/// Time stalled on one peer is forgiven at this share of real time, and blamed when this much has built up.
const STALL_FORGIVEN: f64 = 0.1;
const STALL_BLAMED_MS: f64 = 2000.0;

/// The exchange of inputs with one other member. It lasts for as long as both stay seated.
#[derive(Default)]
pub struct Line {
    /// The newest few epochs through which it has run unbroken. Inputs tagged with any of them are good.
    pub tags: Vec<EpochTag>,
    /// The first of our inputs that the peer lacks.
    pub wants: Tick,
    /// A checksum of the peer's that our tail has yet to reach.
    pub check: Option<(Tick, u32)>,
    pub diverged: bool,
    /// The peer's head when our clock read zero, smoothed, and when that was last updated.
    clock: Option<(f64, Millis)>,
    stalled_ms: f64,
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
    pub(super) first_input: Tick,
    pub(super) pace: Pace,
    pub(super) lines: [Line; MAX_SEATS],
    pub(super) stalled_since: Option<Millis>,
    pub(super) events: Events,
    pub(super) records: bool,
}

impl Game {
    /// How far the clock is from the head's tick to the next.
    pub fn fraction(&self) -> f64 {
        if self.stalled_since.is_some() { 1.0 } else { self.pace.fraction }
    }

    /// A spectator whose tail has diverged needs a new snapshot.
    pub(super) fn is_lost(&self) -> bool {
        self.seat.is_none() && self.lines.iter().any(|line| line.diverged)
    }

    /// For how long the head has been stalled for want of this seat's input.
    pub(super) fn waited_for(&self, seat: Seat, now: Millis) -> Millis {
        let is_hindmost =
            self.ledger.stream(seat).is_some_and(|stream| stream.end() == self.ledger.confirmed());
        self.stalled_since.filter(|_| is_hindmost).map_or(0, |since| now - since)
    }

    pub(super) fn keeps_stalling(&self, seat: Seat) -> bool {
        self.lines[seat.index()].stalled_ms > STALL_BLAMED_MS
    }

    /// `promised` says that the pulse is from the epoch that this peer is about to enter.
    pub(super) fn on_pulse(
        &mut self,
        seat: Seat,
        pulse: &Pulse,
        promised: bool,
        rtt_ms: Millis,
        now: Millis,
    ) {
        let line = &mut self.lines[seat.index()];
        if line.tags.first() == pulse.epoch.as_ref() && line.check.is_none() {
            line.check = pulse.check.filter(|(tick, _)| *tick < self.ledger.tail.tick + MAX_LEAD_TICKS);
        }
        let unbroken = promised || pulse.epoch.is_some_and(|tag| line.tags.contains(&tag));
        if let Some(play) = pulse.play.as_ref().filter(|_| unbroken && self.seat.is_some()) {
            line.wants = line.wants.max(pulse.wants);
            let sample = f64::from(play.head) + (rtt_ms as f64 / 2.0 - now as f64) * TICKS_PER_MS;
            let recent = line.clock.filter(|(_, at)| now - at < CLOCK_FRESH_MS);
            line.clock = Some((recent.map_or(sample, |(origin, _)| origin + (sample - origin) / 6.0), now));
            self.ledger.log(seat, play.first, play.inputs.iter().copied());
        }
    }

    /// `fellow` is the receiver's seat, if both are playing.
    pub(super) fn fill_pulse(&self, pulse: &mut Pulse, fellow: Option<Seat>) {
        pulse.check = self.ledger.latest_check().map(|(tick, checksum)| (tick, checksum as u32));
        pulse.wants = fellow
            .and_then(|seat| self.ledger.stream(seat))
            .map_or_else(|| self.ledger.confirmed(), |theirs| theirs.end());
        if let (Some(fellow), Some(own)) = (fellow, self.seat.and_then(|seat| self.ledger.stream(seat))) {
            let (first, inputs) = own.since(self.lines[fellow.index()].wants);
            pulse.play =
                Some(Play { head: self.head, first, inputs: inputs.take(MAX_PULSE_INPUTS).collect() });
        }
    }

    /// Returns how many ticks came due.
    fn advance_head(
        &mut self,
        seat: Seat,
        delay_ticks: u8,
        now: Millis,
        input: &mut dyn FnMut() -> Input,
    ) -> u32 {
        let own = f64::from(self.head) + self.pace.fraction - now as f64 * TICKS_PER_MS;
        let clocks =
            self.lines.iter().filter_map(|line| line.clock).filter(|(_, at)| now - at < CLOCK_FRESH_MS);
        let due = self.pace.due(now, clocks.map(|(origin, _)| origin - own));
        for _ in 0..due {
            let confirmed = self.ledger.confirmed();
            let stalls = self.head >= (confirmed + self.window_ticks).max(self.first_input)
                || self.head >= self.ledger.tail.tick + MAX_LEAD_TICKS;
            for (line, stream) in self.lines.iter_mut().zip(&self.ledger.streams) {
                let at_fault = stalls && stream.as_ref().is_some_and(|stream| stream.end() == confirmed);
                let change_ms = (f64::from(u8::from(at_fault)) - STALL_FORGIVEN) / TICKS_PER_MS;
                line.stalled_ms = (line.stalled_ms + change_ms).clamp(0.0, 1.2 * STALL_BLAMED_MS);
            }
            self.ticks_due += 1;
            if stalls {
                self.ticks_stalled += 1;
                self.stalled_since.get_or_insert(now);
            } else if let Some(stream) = &mut self.ledger.streams[seat.index()] {
                (self.head, self.stalled_since) = (self.head + 1, None);
                stream.fill_to(self.head + Tick::from(delay_ticks), input());
            }
        }
        due
    }

    fn advance_watching(&mut self, now: Millis) {
        let confirmed = self.ledger.confirmed();
        let lead = f64::from(confirmed.saturating_sub(self.head)) - WATCH_BUFFER_TICKS;
        let wanted = self.head + self.pace.due(now, std::iter::once(lead));
        if wanted != self.head {
            self.stalled_since = (wanted > confirmed).then_some(now);
        }
        self.head = wanted.min(confirmed);
    }

    pub(super) fn advance_tail(&mut self, end: Tick, players: usize, happenings: &mut Vec<Happening>) {
        while self.ledger.tail.tick < end
            && let Some(inputs) = self.ledger.advance(&mut self.events)
        {
            let tick = self.ledger.tail.tick;
            happenings.extend(self.events.iter().map(|event| Happening::Confirmed(tick, event)));
            happenings.extend(self.records.then(|| Happening::Stepped(inputs, self.ledger.tail.clone())));
            if let Some(checksum) =
                tick.is_multiple_of(CHECK_TICKS).then(|| self.ledger.check_at(tick)).flatten()
            {
                happenings.push(Happening::Checkpoint { tick, checksum, players });
            }
        }
    }

    fn compare_checksums(&mut self) {
        for line in &mut self.lines {
            if let Some((tick, theirs)) = line.check.take_if(|(tick, _)| *tick <= self.ledger.tail.tick) {
                line.diverged |= self.ledger.check_at(tick).is_some_and(|ours| ours as u32 != theirs);
            }
        }
    }
}

impl Room {
    /// Returns whether a tick came due.
    pub(super) fn play(&mut self, input: &mut dyn FnMut() -> Input) -> bool {
        let Some(game) = &mut self.game else { return false };
        let mut due = 0;
        match game.seat {
            Some(seat) => due = game.advance_head(seat, self.choices.delay_ticks, self.now, input),
            None => game.advance_watching(self.now),
        }
        if self.promise.is_none() {
            game.advance_tail(game.head, self.epoch.members.len(), &mut self.happenings);
        }
        game.compare_checksums();
        due > 0
    }

    /// Corrupts this peer's tail as a bug would, to exercise the repair.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only `peer` plants one"))]
    pub fn plant_desync(&mut self) {
        if let Some(game) = &mut self.game {
            let score = &mut game.ledger.tail.fighters[0].score;
            score.reflects = score.reflects.wrapping_add(1);
        }
    }
}
