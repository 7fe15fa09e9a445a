//! The desktop: threads, files and devices.

mod file_dialog;
mod host;
mod keyboard;
pub mod lettering;
mod pads;
pub mod replay_files;
mod screen_saver;
#[cfg_attr(not(feature = "sound"), path = "silence.rs")]
mod speaker;
pub mod storage;
mod streams;
#[cfg_attr(windows, path = "system/windows.rs")]
#[cfg_attr(not(windows), path = "system/unix.rs")]
mod system;
mod tasks;
pub mod transfer;
#[cfg(windows)]
mod windows_drops;
#[cfg(target_os = "linux")]
mod x11;

use std::io::Write;

pub use self::host::Host;
pub use self::keyboard::{Keyboard, window_class};
pub use self::pads::Pads;
pub use self::screen_saver::keep_awake;
pub use self::speaker::{Clip, Speaker};
pub use self::streams::{ChosenFile, Download, TextStream};
pub use self::system::{attach_console, prefers_less_motion, set_fullscreen, show_error};
pub use self::tasks::{Background, Ticker, spawn};

/// Whether the game can run a server of its own, and close its window.
pub const IS_DESKTOP: bool = true;

pub fn log(line: &str) {
    tracing::info!("{line}");
}

/// Prints a result.
pub fn report(line: &serde_json::Value) {
    // In one write, since the windows of `local` share a pipe.
    std::io::stdout().write_all(format!("{line}\n").as_bytes()).ok();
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

pub fn page_address() -> Option<String> {
    None
}

/// Only a page can be left by a slip of the hand.
pub fn show_match(_is_playing: bool) {}

/// A window that is closed waits for what is being saved, so it has nothing to ask.
pub fn show_saving(_is_saving: bool) {}

/// Real pixels to a logical one.
pub fn pixel_density() -> f32 {
    macroquad::window::screen_dpi_scale()
}

/// Only a browser takes a program's textures away.
pub fn take_textures_were_lost() -> bool {
    false
}

/// A desktop game came from no site.
pub fn is_site_upgraded() -> bool {
    false
}

/// Only a browser holds sound back.
pub fn sound_awaits_gesture() -> bool {
    false
}

/// gilrs has a layout for every pad, and takes others from `SDL_GAMECONTROLLERCONFIG`.
pub fn raw_pads() -> Vec<super::RawPad> {
    Vec::new()
}

/// The likeliest reason that no window could be opened, as part of a sentence.
pub fn why_no_window() -> &'static str {
    #[cfg(target_os = "linux")]
    if std::env::var_os("WAYLAND_DISPLAY").is_some() && !x11::has_server() {
        return "this desktop runs Wayland without XWayland, which the game needs. Install or turn on XWayland, \
            or play in a browser";
    }
    "there is no display, or it has no OpenGL"
}

/// Only a page has elements to mirror the interface in.
pub mod mirror {
    pub const IS_ON: bool = false;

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
