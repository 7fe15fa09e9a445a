//! The names that X11 and browsers have for keys.

use macroquad::miniquad::KeyCode;

/// The keys that are the same in every layout: each with its X11 keysym, and its `code` in a browser.
#[rustfmt::skip]
pub const NAMED_KEYS: &[(KeyCode, u32, &str)] = {
    use KeyCode::*;
    &[
        (Space, 0x20, "Space"), (Backspace, 0xff08, "Backspace"), (Tab, 0xff09, "Tab"), (Enter, 0xff0d, "Enter"),
        (Enter, 0xff8d, "NumpadEnter"), (Escape, 0xff1b, "Escape"), (CapsLock, 0xffe5, "CapsLock"),
        (Left, 0xff51, "ArrowLeft"), (Up, 0xff52, "ArrowUp"), (Right, 0xff53, "ArrowRight"), (Down, 0xff54, "ArrowDown"),
        (Home, 0xff50, "Home"), (End, 0xff57, "End"), (PageUp, 0xff55, "PageUp"), (PageDown, 0xff56, "PageDown"),
        (Insert, 0xff63, "Insert"), (Delete, 0xffff, "Delete"),
        (LeftShift, 0xffe1, "ShiftLeft"), (RightShift, 0xffe2, "ShiftRight"),
        (LeftControl, 0xffe3, "ControlLeft"), (RightControl, 0xffe4, "ControlRight"),
        (F1, 0xffbe, "F1"), (F2, 0xffbf, "F2"), (F3, 0xffc0, "F3"), (F4, 0xffc1, "F4"), (F6, 0xffc3, "F6"),
        (F7, 0xffc4, "F7"), (F8, 0xffc5, "F8"), (F9, 0xffc6, "F9"), (F10, 0xffc7, "F10"), (F11, 0xffc8, "F11"),
        (Kp0, 0xff9e, "Numpad0"), (Kp1, 0xff9c, "Numpad1"), (Kp2, 0xff99, "Numpad2"), (Kp3, 0xff9b, "Numpad3"),
        (Kp4, 0xff96, "Numpad4"), (Kp5, 0xff9d, "Numpad5"), (Kp6, 0xff98, "Numpad6"), (Kp7, 0xff95, "Numpad7"),
        (Kp8, 0xff97, "Numpad8"), (Kp9, 0xff9a, "Numpad9"),
    ]
};
