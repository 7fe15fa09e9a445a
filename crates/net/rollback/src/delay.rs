//! Chooses a player's input delay from the round trip. A longer delay feels slower, but shortens the others' rollbacks
//! and the wait before a hit is shown.

use std::ops::RangeInclusive;

use link::Millis;

/// How many ticks a player's own input may wait before it counts.
pub const DELAY_TICKS_RANGE: RangeInclusive<u8> = 0..=8;
/// The delay is a tick longer from each of these round trips on.
const STEPS_MS: [Millis; 3] = [60, 150, 260];
/// The delay is shortened only once the round trip is this far under a step, so that it does not flicker.
const SLACK_MS: Millis = 15;

/// Returns the delay that follows `ticks`, for the median of the round trips to the other players.
pub fn automatic(ticks: u8, mut round_trips_ms: Vec<Millis>) -> u8 {
    round_trips_ms.sort_unstable();
    let median_ms = round_trips_ms.get(round_trips_ms.len() / 2).copied().unwrap_or(0);
    let steps_reached = |rtt_ms| STEPS_MS.iter().filter(|&&step_ms| rtt_ms >= step_ms).count() as u8;
    ticks.clamp(steps_reached(median_ms), steps_reached(median_ms + SLACK_MS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delay_is_none_alone_or_near_and_grows_with_the_usual_round_trip_without_flicker() {
        assert_eq!(automatic(2, vec![]), 0);
        assert_eq!([20, 100, 200, 900].map(|rtt_ms| automatic(0, vec![rtt_ms])), [0, 1, 2, 3]);
        assert_eq!(automatic(0, vec![20, 900, 20]), 0);
        assert_eq!([automatic(0, vec![55]), automatic(1, vec![55])], [0, 1]);
    }
}
