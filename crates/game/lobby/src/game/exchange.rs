//! The exchange of inputs and checksums with one other member. It lasts for as long as both stay seated.

use sim::Tick;

use super::ledger::Ledger;
use super::{MAX_LEAD_TICKS, TICKS_PER_MS};
use crate::timeouts::{CLOCK_FRESH_MS, STALL_BLAMED_MS};
use crate::wire::{Play, Pulse};
use crate::{EpochTag, Millis};

/// Inputs are accepted if they are tagged with one of this many latest epochs.
const TAGS_KEPT: usize = 4;
/// Time that one peer's inputs were overdue is forgiven at this share of real time.
const STALL_FORGIVEN: f64 = 0.1;
/// Each pulse moves the estimate of a peer's clock by one part in this many.
const CLOCK_SMOOTHING: f64 = 6.0;

#[derive(Clone, Copy)]
struct Clock {
    /// The peer's head when our own clock read zero.
    origin: f64,
    updated_at: Millis,
}

#[derive(Default)]
pub struct Exchange {
    /// The first of our inputs that the peer lacks.
    pub wants: Tick,
    /// Whether one of its checksums differed from ours.
    pub differs: bool,
    /// The newest few epochs through which it has run unbroken, newest first.
    tags: Vec<EpochTag>,
    /// A checksum of the peer's that our tail has yet to reach.
    check: Option<(Tick, u32)>,
    clock: Option<Clock>,
    stalled_ms: f64,
}

impl Exchange {
    pub fn enter(&mut self, epoch: EpochTag, start: Tick) {
        self.tags.insert(0, epoch);
        self.tags.truncate(TAGS_KEPT);
        self.wants = self.wants.max(start);
        self.check = None;
        self.differs = false;
    }

    /// Whether the inputs in `pulse` follow on from those that we have.
    pub fn is_unbroken(&self, pulse: &Pulse) -> bool {
        pulse.epoch.is_some_and(|tag| self.tags.contains(&tag))
    }

    pub fn note_check(&mut self, pulse: &Pulse, tail: Tick) {
        if self.tags.first() == pulse.epoch.as_ref() && self.check.is_none() {
            self.check = pulse.check.filter(|&(tick, _)| tick < tail + MAX_LEAD_TICKS);
        }
    }

    pub fn compare_check(&mut self, ledger: &Ledger) {
        if let Some((tick, theirs)) = self.check.take_if(|(tick, _)| *tick <= ledger.tail.tick) {
            self.differs |= ledger.check_at(tick).is_some_and(|ours| ours as u32 != theirs);
        }
    }

    pub fn note_clock(&mut self, play: &Play, rtt_ms: Millis, now: Millis) {
        let sample = f64::from(play.head) + (rtt_ms as f64 / 2.0 - now as f64) * TICKS_PER_MS;
        let origin =
            self.clock_origin(now).map_or(sample, |origin| origin + (sample - origin) / CLOCK_SMOOTHING);
        self.clock = Some(Clock { origin, updated_at: now });
    }

    /// The peer's head when our own clock read zero, if its pulses are fresh.
    pub fn clock_origin(&self, now: Millis) -> Option<f64> {
        self.clock.filter(|clock| now - clock.updated_at < CLOCK_FRESH_MS).map(|clock| clock.origin)
    }

    /// Counts one tick that came due.
    pub fn note_tick(&mut self, was_overdue: bool) {
        let change_ms = (f64::from(was_overdue) - STALL_FORGIVEN) / TICKS_PER_MS;
        self.stalled_ms = (self.stalled_ms + change_ms).clamp(0.0, 1.2 * STALL_BLAMED_MS as f64);
    }

    pub fn keeps_stalling(&self) -> bool {
        self.stalled_ms > STALL_BLAMED_MS as f64
    }
}
