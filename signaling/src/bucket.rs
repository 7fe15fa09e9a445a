//! A token bucket: the one way that rates are limited.

use std::time::Instant;

pub struct Bucket {
    per_second: f64,
    burst: f64,
    left: f64,
    filled_at: Instant,
}

impl Bucket {
    /// It starts full, with `burst_seconds` worth.
    pub fn new(per_second: usize, burst_seconds: f64) -> Self {
        let burst = per_second as f64 * burst_seconds;
        Self { per_second: per_second as f64, burst, left: burst, filled_at: Instant::now() }
    }

    /// From 0 to 1.
    pub fn fullness(&mut self) -> f64 {
        let earned =
            std::mem::replace(&mut self.filled_at, Instant::now()).elapsed().as_secs_f64() * self.per_second;
        self.left = (self.left + earned).min(self.burst);
        self.left / self.burst
    }

    /// Takes `cost`, or all that is left.
    pub fn drain(&mut self, cost: usize) {
        self.left = (self.fullness() * self.burst - cost as f64).max(0.0);
    }

    /// Takes `cost` if there is that much left.
    pub fn spend(&mut self, cost: usize) -> bool {
        let is_affordable = self.fullness() * self.burst >= cost as f64;
        if is_affordable {
            self.left -= cost as f64;
        }
        is_affordable
    }
}
