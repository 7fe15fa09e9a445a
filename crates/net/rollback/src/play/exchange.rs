//! The state of the exchange of inputs and checksums with one other member, which lasts while both keep their
//! seats.

use link::Millis;

use super::MAX_LEAD_TICKS;
use crate::epoch::EpochTag;
use crate::input::{TICKS_PER_MS, Tick};
use crate::timeouts::{CLOCK_FRESH_MS, STALL_BLAMED_MS};
use crate::wire::Heartbeat;

/// Inputs are accepted if they are tagged with one of this many latest epochs.
const TAGS_KEPT: usize = 4;
/// A peer's record of overdue inputs shrinks at this share of real time.
const STALL_FORGIVEN: f64 = 0.1;
/// Each heartbeat moves the estimate of a peer's clock by one part in this many.
const CLOCK_SMOOTHING: f64 = 6.0;

#[derive(Clone, Copy)]
struct Clock {
    /// The tick at which the peer's head would have been when our own clock read zero.
    origin: f64,
    updated_at: Millis,
}

#[derive(Default)]
pub struct Exchange {
    /// The tick of the first of our inputs that the peer lacks.
    pub wants: Tick,
    /// Whether one of the peer's checksums differed from ours.
    pub differs: bool,
    /// The latest epochs through which this exchange has run without a break, newest first.
    tags: Vec<EpochTag>,
    /// A checksum of the peer's that our tail has yet to reach.
    checksum: Option<(Tick, u32)>,
    clock: Option<Clock>,
    stalled_ms: f64,
}

impl Exchange {
    pub fn enter(&mut self, epoch: EpochTag, start: Tick) {
        self.tags.insert(0, epoch);
        self.tags.truncate(TAGS_KEPT);
        self.wants = self.wants.max(start);
        self.checksum = None;
        self.differs = false;
    }

    /// Returns whether the inputs in `heartbeat` follow on from those that we have.
    pub fn is_unbroken(&self, heartbeat: &Heartbeat) -> bool {
        heartbeat.epoch.is_some_and(|tag| self.tags.contains(&tag))
    }

    pub fn note_checksum(&mut self, heartbeat: &Heartbeat, tail: Tick) {
        if self.tags.first() == heartbeat.epoch.as_ref() && self.checksum.is_none() {
            self.checksum = heartbeat.checksum.filter(|&(tick, _)| tick < tail + MAX_LEAD_TICKS);
        }
    }

    pub fn compare_checksum(&mut self, tail: Tick, our_checksum_at: impl FnOnce(Tick) -> Option<u64>) {
        if let Some((tick, theirs)) = self.checksum.take_if(|(tick, _)| *tick <= tail) {
            self.differs |= our_checksum_at(tick).is_some_and(|ours| ours as u32 != theirs);
        }
    }

    pub fn note_clock(&mut self, their_ticks: f64, age_ms: Millis, now: Millis) {
        let sample = their_ticks + (age_ms as f64 - now as f64) * TICKS_PER_MS;
        let origin =
            self.clock_origin(now).map_or(sample, |origin| origin + (sample - origin) / CLOCK_SMOOTHING);
        self.clock = Some(Clock { origin, updated_at: now });
    }

    /// Returns the peer's [`Clock::origin`], if its heartbeats are fresh.
    pub fn clock_origin(&self, now: Millis) -> Option<f64> {
        self.clock.filter(|clock| now - clock.updated_at < CLOCK_FRESH_MS).map(|clock| clock.origin)
    }

    /// Counts one tick that came due, and whether the peer's input for it was overdue.
    pub fn note_tick(&mut self, was_overdue: bool) {
        let change_ms = (f64::from(was_overdue) - STALL_FORGIVEN) / TICKS_PER_MS;
        self.stalled_ms = (self.stalled_ms + change_ms).clamp(0.0, 1.2 * STALL_BLAMED_MS as f64);
    }

    pub fn keeps_stalling(&self) -> bool {
        self.stalled_ms > STALL_BLAMED_MS as f64
    }
}
