//! A key or a mouse button, and its name in a settings file. A key is named for its physical position, by what a US
//! keyboard has there.

use macroquad::miniquad::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};
use text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    Keyboard(KeyCode),
    Mouse(MouseButton),
    Wheel,
}

/// The stored name of each key. Ctrl is left out, since with a movement key it would close a tab.
#[rustfmt::skip]
const KEYBOARD_NAMES: &[(KeyCode, &str)] = {
    use KeyCode::*;
    &[
        (A, "A"), (B, "B"), (C, "C"), (D, "D"), (E, "E"), (F, "F"), (G, "G"), (H, "H"), (I, "I"), (J, "J"),
        (K, "K"), (L, "L"), (M, "M"), (N, "N"), (O, "O"), (P, "P"), (Q, "Q"), (R, "R"), (S, "S"), (T, "T"),
        (U, "U"), (V, "V"), (W, "W"), (X, "X"), (Y, "Y"), (Z, "Z"), (Key1, "1"), (Key2, "2"), (Key3, "3"),
        (Key4, "4"), (Key5, "5"), (Key6, "6"), (Key7, "7"), (Key8, "8"), (Key9, "9"), (Key0, "0"),
        (Space, "Space"), (Enter, "Enter"), (Tab, "Tab"), (CapsLock, "CapsLock"), (LeftShift, "LeftShift"),
        (RightShift, "RightShift"), (Up, "Up"), (Down, "Down"), (Left, "Left"), (Right, "Right"),
        (Insert, "Insert"), (Delete, "Delete"), (Home, "Home"), (End, "End"), (PageUp, "PageUp"),
        (PageDown, "PageDown"), (GraveAccent, "Tilde"), (Minus, "Minus"), (Equal, "Equal"),
        (LeftBracket, "LeftBracket"), (RightBracket, "RightBracket"), (Backslash, "Backslash"),
        (Semicolon, "Semicolon"), (Apostrophe, "Apostrophe"), (Comma, "Comma"), (Period, "Period"),
        (Slash, "Slash"), (F1, "F1"), (F2, "F2"), (F3, "F3"), (F4, "F4"), (F6, "F6"), (F7, "F7"), (F8, "F8"),
        (F9, "F9"), (F10, "F10"), (Kp0, "Kp0"), (Kp1, "Kp1"), (Kp2, "Kp2"), (Kp3, "Kp3"), (Kp4, "Kp4"),
        (Kp5, "Kp5"), (Kp6, "Kp6"), (Kp7, "Kp7"), (Kp8, "Kp8"), (Kp9, "Kp9"),
    ]
};
const MOUSE_NAMES: [(Key, &str); 4] = [
    (Key::Mouse(MouseButton::Left), "Left click"),
    (Key::Mouse(MouseButton::Right), "Right click"),
    (Key::Mouse(MouseButton::Middle), "Middle click"),
    (Key::Wheel, "Wheel"),
];
/// The keys that pick a weapon, and so cannot be bound.
pub(super) const WEAPON_KEYS: [KeyCode; sim::Input::NUMBER_KEYS as usize] =
    [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3, KeyCode::Key4, KeyCode::Key5, KeyCode::Key6];

fn named_keys() -> impl Iterator<Item = (Key, &'static str)> {
    KEYBOARD_NAMES.iter().map(|&(code, name)| (Key::Keyboard(code), name)).chain(MOUSE_NAMES)
}

impl Key {
    /// A page reports the browser's Back button as this key.
    pub const BROWSER_BACK: Self = Self::Keyboard(KeyCode::Back);

    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    pub fn bindable() -> impl Iterator<Item = Self> {
        named_keys().map(|(key, _)| key).filter(|key| !WEAPON_KEYS.map(Self::Keyboard).contains(key))
    }

    /// The key's name in a settings file, which is the same in every language.
    pub(super) fn stored_name(self) -> &'static str {
        named_keys().find(|(key, _)| *key == self).map_or("", |(_, name)| name)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.stored_name().to_owned()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_named =
            |key: &Self| key.stored_name().replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
        Self::bindable()
            .find(is_named)
            .ok_or_else(|| tr!("setting-unbindable-key", name = format!("{name:?}")))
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
