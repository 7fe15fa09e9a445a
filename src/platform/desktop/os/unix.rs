//! The calls to the system that are particular to Linux and macOS. `windows.rs` has the same functions.

use std::process::Command;
use std::sync::LazyLock;

use macroquad::miniquad::KeyCode;

/// Does nothing, since a Unix program has its terminal from the start.
pub fn attach_console() {}

/// Does nothing, since the error is in the terminal or the system's log already.
pub fn show_error(_message: &str) {}

pub fn set_fullscreen(is_on: bool) {
    macroquad::miniquad::window::set_fullscreen(is_on);
}

/// Whether the desktop's settings asked for less animation when the game started.
pub fn prefers_less_motion() -> bool {
    static PREFERS: LazyLock<bool> = LazyLock::new(|| {
        let ([program, question @ ..], yes) = if cfg!(target_os = "macos") {
            (["defaults", "read", "com.apple.universalaccess", "reduceMotion"], "1")
        } else {
            (["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], "false")
        };
        Command::new(program)
            .args(question)
            .output()
            .is_ok_and(|answer| answer.stdout.trim_ascii() == yes.as_bytes())
    });
    *PREFERS
}

/// Reports no keys' characters. On macOS they are learned as keys are pressed, and X11 has its own source.
pub fn key_symbols() -> Vec<(KeyCode, char)> {
    Vec::new()
}

/// Returns `None`, since macOS reports every release of a button.
pub fn mouse_buttons() -> Option<[bool; 3]> {
    None
}

/// Sleeps briefly, and returns true, since there is no telling here whether the window has an event.
pub fn wait_for_event(most_ms: u32) -> bool {
    const UNNOTICED_MS: u32 = 30;
    std::thread::sleep(std::time::Duration::from_millis(most_ms.min(UNNOTICED_MS).into()));
    true
}

/// Returns false, since miniquad has no input method on macOS.
pub fn is_composing() -> bool {
    false
}

#[cfg(target_os = "linux")]
pub use super::x11::reset_screen_saver as postpone_sleep;

/// Tells macOS that the player is there.
#[cfg(not(target_os = "linux"))]
pub fn postpone_sleep() {
    std::thread::spawn(|| Command::new("caffeinate").args(["-u", "-t", "1"]).status());
}
