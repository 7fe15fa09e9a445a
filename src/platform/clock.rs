//! The game's clock. The system's monotonic clock stands still while a laptop is suspended, and a game that missed the
//! gap would take the other peers to have gone silent. So time that only the calendar clock gains is added too.

use std::sync::{LazyLock, Mutex, PoisonError};

use web_time::{Instant, SystemTime, UNIX_EPOCH};

/// The calendar gaining less than this between two readings is drift or rounding, and not a suspension.
const LEAST_SUSPENSION_MS: f64 = 500.0;

#[derive(Default)]
struct Clock {
    /// How far the calendar was ahead of the steady clock at the last reading.
    calendar_lead_ms: Option<f64>,
    suspended_ms: f64,
}

impl Clock {
    fn read(&mut self, steady_ms: f64, calendar_ms: f64) -> f64 {
        let lead_ms = calendar_ms - steady_ms;
        let gain_ms = lead_ms - self.calendar_lead_ms.replace(lead_ms).unwrap_or(lead_ms);
        if gain_ms >= LEAST_SUSPENSION_MS {
            self.suspended_ms += gain_ms;
        }
        steady_ms + self.suspended_ms
    }
}

fn unix_ms() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0.0, |since| since.as_secs_f64() * 1000.0)
}

pub fn unix_seconds() -> u64 {
    (unix_ms() / 1000.0) as u64
}

/// Milliseconds since the first call. It never runs backwards.
pub fn now_ms() -> f64 {
    static CLOCK: LazyLock<(Instant, Mutex<Clock>)> = LazyLock::new(|| (Instant::now(), Mutex::default()));
    let (start, clock) = &*CLOCK;
    let mut clock = clock.lock().unwrap_or_else(PoisonError::into_inner);
    clock.read(start.elapsed().as_secs_f64() * 1000.0, unix_ms())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_counts_and_a_calendar_that_drifts_or_is_set_back_does_not() {
        let mut clock = Clock::default();
        let readings = [(0.0, 5000.0), (10.0, 5012.0), (20.0, 65_022.0), (30.0, 1000.0), (40.0, 1010.0)];
        let times = readings.map(|(steady_ms, calendar_ms)| clock.read(steady_ms, calendar_ms));
        assert_eq!(times, [0.0, 10.0, 60_020.0, 60_030.0, 60_040.0]);
    }
}
