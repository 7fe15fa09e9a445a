//! Turns wall time into ticks, and keeps in step with the other peers by running a little slower or faster.

use crate::Millis;
use sim::tuning::TICKS_PER_SECOND;

pub const TICKS_PER_MS: f64 = TICKS_PER_SECOND as f64 / 1000.0;
const MAX_SKEW: f64 = 0.02;
const SKEW_PER_TICK_BEHIND: f64 = 0.005;
/// A peer this far behind every other has just joined or been held up. At 2% it would keep them waiting for
/// many seconds, so it runs at double speed until it is nearer.
pub const STRAGGLER_TICKS: f64 = 8.0;
/// The most ticks that are made up for at once.
const MAX_BURST_TICKS: f64 = 20.0;

pub struct Pace {
    at: Millis,
    /// How far into the next tick the clock is.
    pub fraction: f64,
}

impl Pace {
    pub fn new(now: Millis) -> Self {
        Self { at: now, fraction: 0.0 }
    }

    /// How many ticks have come due, given by how many ticks each of the others leads this peer.
    pub fn due(&mut self, now: Millis, leads: impl Iterator<Item = f64> + Clone) -> u32 {
        let count = leads.clone().count() as f64;
        let mean = leads.clone().map(|lead| lead.clamp(-STRAGGLER_TICKS, STRAGGLER_TICKS)).sum::<f64>()
            / count.max(1.0);
        let straggles = leads.reduce(f64::min).is_some_and(|least| least > STRAGGLER_TICKS);
        let speed =
            if straggles { 2.0 } else { 1.0 + (mean * SKEW_PER_TICK_BEHIND).clamp(-MAX_SKEW, MAX_SKEW) };
        let ticks = (self.fraction + (now - self.at) as f64 * TICKS_PER_MS * speed).min(MAX_BURST_TICKS);
        self.at = now;
        self.fraction = ticks.fract();
        ticks as u32
    }
}
