//! Keeps the screen on during a match, since the operating system counts spectating and gamepad input as idle time.

use std::cell::Cell;

use crate::platform::now_ms;

/// How often the system is told that the player is there. No system's screen sleeps sooner than this.
const INTERVAL_MS: f64 = 20_000.0;

thread_local! {
    static NEXT_KEEP_AWAKE_MS: Cell<f64> = const { Cell::new(0.0) };
}

/// Call on every frame. No lock on the screen saver is held, so the screen sleeps as usual even after a crash.
pub fn keep_awake(is_match_running: bool) {
    if is_match_running && now_ms() >= NEXT_KEEP_AWAKE_MS.get() {
        NEXT_KEEP_AWAKE_MS.set(now_ms() + INTERVAL_MS);
        super::os::postpone_sleep();
    }
}
