//! A key or a mouse button. A key is named for its place, by what a US keyboard has there.

use macroquad::miniquad::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    Board(KeyCode),
    Mouse(MouseButton),
    Wheel,
}

/// The number keys pick weapons, and Ctrl with a movement key would close a tab, so neither is here.
#[rustfmt::skip]
const BINDABLE: &[KeyCode] = {
    use KeyCode::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Key7, Key8, Key9, Key0, Space, Enter, Tab, CapsLock, LeftShift, RightShift,
        Up, Down, Left, Right, Insert, Delete, Home, End, PageUp, PageDown,
        GraveAccent, Minus, Equal, LeftBracket, RightBracket, Backslash, Semicolon, Apostrophe, Comma, Period, Slash,
        F1, F2, F3, F4, F6, F7, F8, F9, F10,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
    ]
};

impl Key {
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    pub fn bindable() -> impl Iterator<Item = Self> {
        let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle].map(Self::Mouse);
        BINDABLE.iter().copied().map(Self::Board).chain(buttons).chain([Self::Wheel])
    }
}

/// These names are what a settings file holds.
impl From<Key> for String {
    fn from(key: Key) -> Self {
        match key {
            Key::Board(KeyCode::GraveAccent) => "Tilde".to_owned(),
            Key::Board(code) => format!("{code:?}").trim_start_matches("Key").to_owned(),
            Key::Mouse(button) => format!("{button:?} click"),
            Key::Wheel => "Wheel".to_owned(),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_named =
            |key: &Self| String::from(*key).replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
        Self::bindable().find(is_named).ok_or(format!("{name:?} is not a key that can be bound"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_read_back_from_its_name_in_any_case() {
        assert!(Key::bindable().all(|key| Key::try_from(String::from(key).to_uppercase()) == Ok(key)));
        assert!(Key::try_from("LeftControl".to_owned()).is_err());
    }
}
