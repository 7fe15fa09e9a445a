//! What differs between the desktop and the browser. Both halves offer the same names.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod keys;
mod pending;
mod raw_pad;
#[cfg(target_arch = "wasm32")]
mod web;

pub use self::clock::{now_ms, unix_seconds};
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
pub use self::keys::{KeyEvent, ONCE_NAMED_KEYS_BY_LETTER, typing_keys};
pub use self::pending::Pending;
pub use self::raw_pad::RawPad;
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

#[derive(Clone, Copy)]
pub struct Rumble {
    /// Without one, the phone itself shakes.
    pub pad: Option<u8>,
    /// From 0 to 1.
    pub strength: f32,
    pub duration_ms: u32,
}

/// How a [`Clip`] is played.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "sound"), allow(dead_code))]
pub struct Playing {
    pub gain: f32,
    /// From -1, on the left, to 1.
    pub pan: f32,
    pub speed: f32,
    /// By the speaker's clock. A time that is past means at once.
    pub at_s: f64,
}

/// Reads what is stored, and gives the changes to make to it.
pub type Rewrite = Box<dyn FnOnce() -> std::io::Result<Vec<::store::FileChange>> + Send>;

/// Which part of a replay some bytes are.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// It makes an unpinned file.
    First,
    /// It is dropped if the file has gone.
    Next,
    /// It makes a pinned file, or pins the one that is there.
    Whole,
}

/// Where a line of text is to be drawn: on a clear picture of this size, from the left end of its baseline.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub width: usize,
    pub height: usize,
    pub pen: (i32, i32),
}

/// Asks the player for a file, and reads no more of it than `max_bytes`. `None` if they choose none.
pub async fn pick_file(max_bytes: usize) -> Option<std::io::Result<Vec<u8>>> {
    Some(match transfer::choose_file().await? {
        Ok(file) => file.read(max_bytes).await,
        Err(error) => Err(error),
    })
}

/// Reports a JSON line, if tests are following the game.
pub fn trace(line: impl FnOnce() -> serde_json::Value) {
    if is_tracing() {
        report(&line());
    }
}
