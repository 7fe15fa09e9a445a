//! The desktop: threads, files and devices.

mod file_dialog;
mod host;
mod keyboard;
mod nearby;
#[cfg_attr(windows, path = "os/windows.rs")]
#[cfg_attr(not(windows), path = "os/unix.rs")]
mod os;
mod pads;
mod replay_files;
mod screen_saver;
#[cfg(feature = "sound")]
mod speaker;
pub mod storage;
mod streams;
pub(super) mod tasks;
pub mod text_shaper;
pub mod transfer;
mod window;
#[cfg(windows)]
mod windows_drops;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::Cell;
use std::io::Write;

pub use self::host::{start_server, unmap_on_signal};
pub use self::keyboard::window_class;
pub use self::nearby::search_nearby;
pub use self::os::{attach_console, show_error};
pub use self::streams::{FileOnDisk, NewFile};
pub use self::window::RealWindow;

pub fn open_speaker() -> Box<dyn audio::Speaker> {
    cfg_select! {
        feature = "sound" => Box::new(speaker::KiraSpeaker::new()),
        _ => Box::new(audio::Silence),
    }
}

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

thread_local! {
    static DENSITY_LIMIT: Cell<f32> = const { Cell::new(f32::MAX) };
}

pub fn limit_pixel_density(limit: f32) {
    DENSITY_LIMIT.set(limit);
}

/// The number of drawn pixels across a logical one.
pub fn pixel_density() -> f32 {
    macroquad::window::screen_dpi_scale().min(DENSITY_LIMIT.get())
}

/// The size that the window is drawn at, as a share of its own.
pub fn drawn_share() -> f32 {
    pixel_density() / macroquad::window::screen_dpi_scale()
}

/// Only a browser takes a program's graphics away.
pub fn take_graphics_were_lost() -> bool {
    false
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

/// Limits the frame rate, so that without vsync the loop does not take a whole core. A window in the background gets
/// fewer frames, which leaves more time for the one in front.
pub fn limit_frame_rate(began_at_ms: f64, is_focused: bool) {
    let frame_ms = if is_focused { 1000.0 / 250.0 } else { 1000.0 / 30.0 };
    std::thread::sleep(std::time::Duration::from_secs_f64(
        (began_at_ms + frame_ms - super::now_ms()).max(0.0) / 1000.0,
    ));
}
