//! What differs between the desktop and the browser. Both halves offer the same names.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

pub use self::clock::{now_ms, unix_seconds};
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;

/// How often a [`Job`] runs: several times a tick, so that a packet waits little.
pub const JOB_INTERVAL_MS: u64 = 4;

/// Work that a [`Ticker`] repeats, whether or not frames are being drawn.
pub trait Job: 'static {
    fn run(&mut self);
    /// Called in place of `run` once the ticker is dropped, until it returns true.
    fn wind_down(&mut self) -> bool;
}

/// One gamepad at one moment.
#[derive(Clone, Copy, Default)]
pub struct PadState {
    pub id: u8,
    /// One bit for each button, in the order of the web's standard gamepad.
    pub buttons: u16,
    /// The left stick and then the right, each as x and y, with y down.
    pub sticks: [f32; 4],
}

/// Reports a JSON line, if tests are following the game.
pub fn trace(line: impl FnOnce() -> serde_json::Value) {
    if is_tracing() {
        report(&line());
    }
}
