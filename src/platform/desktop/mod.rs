//! The desktop: threads, files and devices.

mod host;
mod pads;
pub mod replay_files;
mod speaker;
pub mod storage;
mod tasks;

pub use self::host::Host;
pub use self::pads::Pads;
pub use self::speaker::Speaker;
pub use self::tasks::Ticker;

/// Whether the game can run a server of its own, and close its window.
pub const IS_DESKTOP: bool = true;

pub fn log(line: &str) {
    tracing::info!("{line}");
}

/// Prints a result.
pub fn report(line: &serde_json::Value) {
    println!("{line}");
}

/// Whether `RIPOSTE_TRACE` is set.
pub fn is_tracing() -> bool {
    static IS_ON: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| std::env::var_os("RIPOSTE_TRACE").is_some());
    *IS_ON
}

/// The server that a page came from. A desktop game came from none.
pub fn home_server() -> Option<String> {
    None
}

/// Only a page has an address bar to show the room in.
pub fn show_room(_room: Option<&str>, _server: Option<&str>) {}

/// A link to the page that the game is running in.
pub fn page_invite(_room: &str, _server: Option<&str>) -> Option<String> {
    None
}

pub fn copy(text: &str) -> bool {
    macroquad::miniquad::window::clipboard_set(text);
    true
}

pub fn set_fullscreen(is_on: bool) {
    macroquad::miniquad::window::set_fullscreen(is_on);
}

/// Only a page has elements to mirror the interface in.
pub mod mirror {
    pub const IS_ON: bool = false;

    pub fn use_font(_bytes: &[u8]) {}

    pub fn show(_json: &str) {}

    pub fn take_events() -> Option<String> {
        None
    }
}

/// Where nothing waits for the display, this keeps the frame loop from taking a whole core. A window in the
/// background gets fewer frames, which leaves more for the one in front.
pub fn rest_after_frame(began_at_ms: f64, is_focused: bool) {
    let frame_ms = if is_focused { 1000.0 / 250.0 } else { 1000.0 / 30.0 };
    std::thread::sleep(std::time::Duration::from_secs_f64(
        (began_at_ms + frame_ms - super::now_ms()).max(0.0) / 1000.0,
    ));
}
