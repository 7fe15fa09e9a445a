//! The browser. The scripts in `web/src` are the other half of this.

mod keyboard;
mod languages;
mod promises;
mod replay_files;
mod speaker;
pub mod storage;
mod streams;
pub(super) mod tasks;
pub mod text_shaper;
pub mod transfer;
mod window;

use app::platform::HostedServer;
use text::tr;
use wasm_bindgen::prelude::*;

pub use self::keyboard::window_class;
pub use self::languages::use_page_language;
pub use self::speaker::open_speaker;
pub use self::window::{RealWindow, home_server};

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    /// The number of the canvas's pixels across a CSS pixel. It changes with the zoom, and from one screen to another.
    #[wasm_bindgen(js_name = pixelDensity)]
    pub fn pixel_density() -> f32;
    #[wasm_bindgen(js_name = limitPixelDensity)]
    pub fn limit_pixel_density(limit: f32);
    /// Whether every one of WebGL's objects has been lost since this was last asked.
    #[wasm_bindgen(js_name = takeGraphicsWereLost)]
    pub fn take_graphics_were_lost() -> bool;
    /// The value of one parameter in the page's address.
    pub fn parameter(name: &str) -> Option<String>;
    /// Tells the page that the game has panicked, so that it shows `reason`.
    pub fn crashed(reason: &str);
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

/// A page cannot listen for connections. It hosts by opening a room on the server that it came from.
pub fn search_nearby() -> Option<Box<dyn app::platform::NearbySearch>> {
    None
}

pub fn start_server(_room: &link::RoomName) -> Result<Box<dyn HostedServer>, String> {
    Err(tr!("host-not-in-a-page").to_owned())
}

/// The browser paces the frames.
pub fn limit_frame_rate(_began_at_ms: f64, _is_focused: bool) {}

/// A page lowers its density by giving its canvas fewer pixels, so all of the canvas is drawn.
pub fn drawn_share() -> f32 {
    1.0
}
