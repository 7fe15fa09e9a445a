//! What Linux and macOS need done their own way.

use std::process::Command;
use std::sync::LazyLock;

use macroquad::miniquad::KeyCode;

/// A program here has its terminal from the start.
pub fn attach_console() {}

/// The terminal or the system's log has it already.
pub fn show_error(_message: &str) {}

pub fn set_fullscreen(is_on: bool) {
    macroquad::miniquad::window::set_fullscreen(is_on);
}

/// As it was when the game started.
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

/// On macOS, they are learned as keys are pressed.
pub fn key_marks() -> Vec<(KeyCode, char)> {
    Vec::new()
}

/// macOS reports every release.
pub fn mouse_buttons() -> Option<[bool; 3]> {
    None
}

/// miniquad has no input method on macOS.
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
