//! A rate limiter. Each call is given the time, in milliseconds since any fixed moment.

#[derive(Clone, Debug)]
pub struct TokenBucket {
    burst: f64,
    per_second: f64,
    left: f64,
    filled_at_ms: u64,
}

impl TokenBucket {
    /// Makes a full bucket of `burst` tokens.
    pub const fn new(burst: f64, per_second: f64) -> Self {
        Self { burst, per_second, left: burst, filled_at_ms: 0 }
    }

    /// Makes a full bucket that holds as many tokens as it earns in `burst_seconds`.
    pub const fn with_burst_seconds(per_second: usize, burst_seconds: f64) -> Self {
        Self::new(per_second as f64 * burst_seconds, per_second as f64)
    }

    fn refill(&mut self, now_ms: u64) {
        let earned = now_ms.saturating_sub(self.filled_at_ms) as f64 / 1000.0 * self.per_second;
        self.left = (self.left + earned).min(self.burst);
        self.filled_at_ms = now_ms;
    }

    /// Returns how full the bucket is, from 0 to 1.
    pub fn fullness(&mut self, now_ms: u64) -> f64 {
        self.refill(now_ms);
        self.left / self.burst
    }

    /// Takes `cost` tokens, or as many as are left.
    pub fn drain(&mut self, cost: f64, now_ms: u64) {
        self.refill(now_ms);
        self.left = (self.left - cost).max(0.0);
    }

    /// Takes `cost` tokens and returns true, or takes none if too few are left.
    pub fn spend(&mut self, cost: f64, now_ms: u64) -> bool {
        self.refill(now_ms);
        let is_affordable = self.left >= cost;
        if is_affordable {
            self.left -= cost;
        }
        is_affordable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_refills_at_its_rate_and_never_past_its_burst() {
        let mut bucket = TokenBucket::with_burst_seconds(10, 2.0);
        assert_eq!([20.0, 1.0].map(|cost| bucket.spend(cost, 60_000)), [true, false]);
        assert_eq!([6.0, 5.0].map(|cost| bucket.spend(cost, 60_500)), [false, true]);
        bucket.drain(100.0, 61_000);
        assert_eq!([61_000, 62_000, 99_000].map(|now_ms| bucket.fullness(now_ms)), [0.0, 0.5, 1.0]);
    }
}
