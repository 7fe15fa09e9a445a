//! Keyboard events, and the keys that differ between layouts.

use macroquad::miniquad::KeyCode;

/// What the keyboard did. A key is named for its physical position, by what a US keyboard has there.
#[derive(Clone, Debug, PartialEq)]
pub enum KeyEvent {
    /// A press, and whether it is the auto-repeat of a held key.
    Down(KeyCode, bool),
    Up(KeyCode),
    /// What was typed, composed by an input method, or pasted.
    Text(String),
    /// The characters that the player's keyboard layout has on some of the keys.
    Symbols(Vec<(KeyCode, char)>),
}

/// The keys that type characters, row by row. Each row has the PC scan code of its first key.
#[rustfmt::skip]
const TYPING_KEYS: [(u8, &[KeyCode]); 4] = {
    use KeyCode::*;
    [
        (2, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

/// The keys that differ between layouts, each with its scan code.
pub fn typing_keys() -> impl Iterator<Item = (u8, KeyCode)> {
    TYPING_KEYS.into_iter().flat_map(|(first, row)| (first..).zip(row.iter().copied()))
}
