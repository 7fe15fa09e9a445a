//! A token bucket: the one way that rates are limited.

use super::Millis;

#[derive(Clone, Debug)]
pub struct Budget {
    burst: f64,
    per_second: f64,
    left: f64,
    at: Millis,
}

impl Budget {
    pub const fn new(burst: f64, per_second: f64) -> Self {
        Self { burst, per_second, left: burst, at: 0 }
    }

    /// Takes `cost` if there is that much left.
    pub fn spend(&mut self, cost: f64, now: Millis) -> bool {
        let earned = now.saturating_sub(self.at) as f64 / 1000.0 * self.per_second;
        self.left = (self.left + earned).min(self.burst);
        self.at = now;
        let affordable = self.left >= cost;
        if affordable {
            self.left -= cost;
        }
        affordable
    }
}
