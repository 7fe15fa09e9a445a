//! The browser. The scripts in `web/src` are the other half of this.

mod keyboard;
pub mod lettering;
pub mod replay_files;
pub mod storage;
mod streams;
mod tasks;
pub mod transfer;

use std::io;

use wasm_bindgen::prelude::*;

pub use self::keyboard::{Keyboard, window_class};
pub use self::streams::{ChosenFile, Download, TextStream};
pub use self::tasks::{Background, Ticker, spawn};
use super::{PadState, Playing, RawPad, Rumble};

/// Whether the game can run a server of its own, and close its window.
pub const IS_DESKTOP: bool = false;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    /// Calls `callback` every `interval_ms`, even in a hidden tab, until it returns true.
    fn repeat(callback: &Closure<dyn FnMut() -> bool>, interval_ms: u32);
    #[wasm_bindgen(js_name = readPads)]
    fn read_pads() -> Vec<f32>;
    #[wasm_bindgen(js_name = readRawPads)]
    fn read_raw_pads() -> Vec<PageRawPad>;
    /// Real pixels to one of the page's. It changes with the zoom, and from one screen to another.
    #[wasm_bindgen(js_name = pixelDensity)]
    pub fn pixel_density() -> f32;
    /// Whether every texture has become blank since this was last asked.
    #[wasm_bindgen(js_name = takeTexturesWereLost)]
    pub fn take_textures_were_lost() -> bool;
    /// Call on every frame.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_match_running: bool);
    /// Whether a reload would bring another build.
    #[wasm_bindgen(js_name = isSiteUpgraded)]
    pub fn is_site_upgraded() -> bool;
    /// Whether a pad is being played with, and the browser wants a key, a click or a touch before it makes a sound.
    #[wasm_bindgen(js_name = soundAwaitsGesture)]
    pub fn sound_awaits_gesture() -> bool;
    /// A link to this page that leads into `room`. `server` is given if that is not the home one.
    #[wasm_bindgen(js_name = invite)]
    pub fn page_invite(room: &str, server: Option<&str>) -> Option<String>;
    /// With nothing after its path.
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = makeSound)]
    fn make_sound(samples: &[f32], sample_rate: u32) -> JsValue;
    #[wasm_bindgen(js_name = soundTime)]
    fn sound_time() -> Option<f64>;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(sound: &JsValue, gain: f32, pan: f32, speed: f32, at_s: f64);
    #[wasm_bindgen(js_name = showRoom)]
    pub fn show_room(room: Option<&str>, server: Option<&str>);
    #[wasm_bindgen(js_name = homeServer)]
    pub fn home_server() -> Option<String>;
    /// The value of one parameter in the page's address.
    pub fn parameter(name: &str) -> Option<String>;
    pub fn crashed(reason: &str);
    /// While the player is in a match, the page asks before it is left, and a phone goes fullscreen.
    #[wasm_bindgen(js_name = showMatch)]
    pub fn show_match(is_playing: bool);
    /// While something is being saved, the page asks before it is left.
    #[wasm_bindgen(js_name = showSaving)]
    pub fn show_saving(is_saving: bool);
    #[wasm_bindgen(js_name = prefersLessMotion)]
    pub fn prefers_less_motion() -> bool;
    fn rumble(pad: Option<u8>, strength: f32, duration_ms: u32);
    #[wasm_bindgen(js_name = toggleFullscreen)]
    fn toggle_fullscreen();
}

#[wasm_bindgen]
extern "C" {
    type PageRawPad;
    #[wasm_bindgen(method, getter)]
    fn index(this: &PageRawPad) -> u8;
    #[wasm_bindgen(method, getter)]
    fn model(this: &PageRawPad) -> String;
    #[wasm_bindgen(method, getter)]
    fn axes(this: &PageRawPad) -> Vec<i16>;
    #[wasm_bindgen(method, getter)]
    fn buttons(this: &PageRawPad) -> Vec<i16>;
}

/// The pads that the browser has no standard layout for.
pub fn raw_pads() -> Vec<RawPad> {
    let read = |pad: PageRawPad| RawPad {
        id: pad.index(),
        model: pad.model(),
        axes: pad.axes(),
        buttons: pad.buttons(),
    };
    read_raw_pads().into_iter().map(read).collect()
}

/// The scripts throw part of a sentence.
fn refusal(reason: JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_else(|| "the browser refused".to_owned()))
}

async fn settle(promise: js_sys::Promise) -> io::Result<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise).await.map_err(refusal)
}

pub fn log(line: &str) {
    web_sys::console::info_1(&line.into());
}

/// Logs a result.
pub fn report(line: &serde_json::Value) {
    log(&line.to_string());
}

/// Whether `trace` is in the page's address.
pub fn is_tracing() -> bool {
    static IS_ON: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| parameter("trace").is_some());
    *IS_ON
}

/// The browser knows best whether it is on already.
pub fn set_fullscreen(_is_on: bool) {
    toggle_fullscreen();
}

/// The interface, as elements of the page. `web/src/mirror.js` keeps them.
pub mod mirror {
    use wasm_bindgen::prelude::*;

    pub const IS_ON: bool = true;

    #[wasm_bindgen(js_namespace = ripostePage)]
    extern "C" {
        #[wasm_bindgen(js_name = showMirror)]
        pub fn show(json: &str);
        /// What has been done to the elements since the last call, as JSON.
        #[wasm_bindgen(js_name = takeMirrorEvents)]
        pub fn take_events() -> Option<String>;
    }
}

pub struct Pads;

impl Pads {
    pub fn new() -> Self {
        Self
    }

    pub fn rumble(&mut self, Rumble { pad, strength, duration_ms }: Rumble) {
        rumble(pad, strength, duration_ms);
    }

    pub fn poll(&mut self) -> Vec<PadState> {
        let read = |&[id, buttons, ref sticks @ ..]: &[f32; 6]| PadState {
            id: id as u8,
            buttons: buttons as u16,
            sticks: *sticks,
        };
        read_pads().as_chunks().0.iter().map(read).collect()
    }
}

/// A page cannot listen for connections: it hosts by opening a room on the server that it came from.
pub enum Host {}

impl Host {
    pub fn start() -> Result<Self, String> {
        Err("A page cannot run a server.".to_owned())
    }

    pub fn has_site(&self) -> bool {
        match *self {}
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

pub struct Clip(JsValue);

impl Clip {
    pub fn new(samples: &[f32], sample_rate: u32) -> Self {
        Self(make_sound(samples, sample_rate))
    }
}

/// Plays samples through Web Audio, from the player's first key or click on.
pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        Self
    }

    /// `None` while nothing can be heard.
    pub fn time_s(&mut self) -> Option<f64> {
        sound_time()
    }

    pub fn play(&mut self, Clip(sound): &Clip, Playing { gain, pan, speed, at_s }: Playing) {
        play_sound(sound, gain, pan, speed, at_s);
    }
}
