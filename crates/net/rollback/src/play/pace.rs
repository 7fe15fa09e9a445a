//! Turns wall time into ticks, and keeps in step with the other peers by running a little slower or faster.

use link::Millis;

use crate::input::TICKS_PER_MS;

const MAX_SKEW: f64 = 0.02;
const SKEW_PER_TICK_BEHIND: f64 = 0.005;
/// A peer this far behind every other has just joined or been held up. Catching up at 2% would keep the
/// others waiting for many seconds, so it runs at double speed until it is nearer.
pub const STRAGGLER_TICKS: f64 = 8.0;
/// The most ticks that one update may catch up on.
const MAX_BURST_TICKS: f64 = 20.0;
/// For a player alone, an update this near to a tick's length is exactly one, so that each frame at 60 Hz has its tick.
const SNAP_TICKS: f64 = 0.07;

pub struct Pace {
    at: Millis,
    /// How far into the next tick the clock is.
    pub fraction: f64,
}

impl Pace {
    pub fn new(now: Millis) -> Self {
        Self { at: now, fraction: 0.0 }
    }

    /// Returns how many ticks have come due, given the number of ticks by which each other peer leads this
    /// one.
    pub fn due(&mut self, now: Millis, leads: impl Iterator<Item = f64> + Clone) -> u32 {
        let count = leads.clone().count() as f64;
        let mean = leads.clone().map(|lead| lead.clamp(-STRAGGLER_TICKS, STRAGGLER_TICKS)).sum::<f64>()
            / count.max(1.0);
        let straggles = leads.reduce(f64::min).is_some_and(|least| least > STRAGGLER_TICKS);
        let speed =
            if straggles { 2.0 } else { 1.0 + (mean * SKEW_PER_TICK_BEHIND).clamp(-MAX_SKEW, MAX_SKEW) };
        let passed = (now - std::mem::replace(&mut self.at, now)) as f64 * TICKS_PER_MS * speed;
        if count == 0.0 && (passed - 1.0).abs() < SNAP_TICKS {
            return 1;
        }
        let ticks = (self.fraction + passed).min(MAX_BURST_TICKS);
        self.fraction = ticks.fract();
        ticks as u32
    }
}
