//! Keeps the screen on during a match, since a system counts neither watching nor a pad as use.

use std::cell::Cell;

use crate::platform::now_ms;

/// Shorter than any system's shortest wait before the screen sleeps.
const INTERVAL_MS: f64 = 20_000.0;

thread_local! {
    static DUE_MS: Cell<f64> = const { Cell::new(0.0) };
}

/// Call on every frame. Nothing is held, so the screen sleeps as usual however the game ends.
pub fn keep_awake(is_match_running: bool) {
    if is_match_running && now_ms() >= DUE_MS.get() {
        DUE_MS.set(now_ms() + INTERVAL_MS);
        super::os::postpone_sleep();
    }
}
