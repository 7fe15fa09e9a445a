//! The browser. `web/page.js` is the other half of this.

mod socket;
pub mod storage;
mod tasks;

use wasm_bindgen::prelude::*;

pub use self::socket::WebSocket;
pub use self::tasks::{Task, Ticker};

/// Whether the game can run a server of its own, and close its window.
pub const IS_DESKTOP: bool = false;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = takeNewConnections)]
    fn take_new_connections() -> Vec<Connection>;
    /// Calls `callback` every `interval_ms`, even in a hidden tab, until it returns true.
    fn repeat(callback: &Closure<dyn FnMut() -> bool>, interval_ms: u32);
    fn copy(text: &str);
    #[wasm_bindgen(js_name = addSound)]
    fn add_sound(samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(sound: usize, gain: f32, pan: f32, speed: f32);
    #[wasm_bindgen(js_name = showRoom)]
    pub fn show_room(room: Option<&str>);
    #[wasm_bindgen(js_name = homeServer)]
    pub fn home_server() -> Option<String>;
    /// The value of one parameter in the page's address.
    pub fn parameter(name: &str) -> Option<String>;
    pub fn crashed(reason: &str);
}

#[wasm_bindgen]
extern "C" {
    /// An `RTCPeerConnection`.
    type Connection;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub fn log(line: &str) {
    web_sys::console::info_1(&line.into());
}

/// Logs a result.
pub fn report(line: &serde_json::Value) {
    log(&line.to_string());
}

/// With `trace` in the page's address, logs a JSON line.
pub fn trace(line: impl FnOnce() -> serde_json::Value) {
    static IS_ON: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| parameter("trace").is_some());
    if *IS_ON {
        report(&line());
    }
}

pub fn check_network() -> Result<(), String> {
    let has_webrtc = js_sys::Reflect::has(&js_sys::global(), &"RTCPeerConnection".into()).unwrap_or(false);
    has_webrtc
        .then_some(())
        .ok_or_else(|| "This browser has WebRTC turned off, and online play needs it.".to_owned())
}

/// Returns whether the platform did it. miniquad only pretends to.
pub fn copy_to_clipboard(text: &str) -> bool {
    copy(text);
    true
}

/// A page cannot listen for connections: it hosts by opening a room on the server that it came from.
pub enum Host {}

impl Host {
    pub fn start() -> Result<Self, String> {
        Err("A page cannot run a server.".to_owned())
    }

    pub fn own_address(&self) -> String {
        match *self {}
    }

    pub fn shared_address(&self) -> String {
        match *self {}
    }
}

/// The browser paces the frames.
pub fn rest_after_frame(_began_at_ms: f64, _is_focused: bool) {}

/// Plays samples through Web Audio, from the player's first key or click on.
pub struct Speaker;

impl Speaker {
    pub fn new(sounds: Vec<Vec<f32>>, sample_rate: u32) -> Self {
        sounds.iter().for_each(|samples| add_sound(samples, sample_rate));
        Self
    }

    /// `pan` runs from -1, on the left, to 1.
    pub fn play(&mut self, sound: usize, gain: f32, pan: f32, speed: f32) {
        play_sound(sound, gain, pan, speed);
    }
}
