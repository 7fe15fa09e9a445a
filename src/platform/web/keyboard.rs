//! The keyboard. `web/src/keyboard.js` listens to it, in miniquad's place.

use app::platform::{KeyEvent, typing_keys};
use macroquad::miniquad::KeyCode;
use wasm_bindgen::prelude::*;

use crate::platform::keys::NAMED_KEYS;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    /// Returns pairs of strings: a key's `code`, and then "down", "repeat", "up", or the one character that is on the
    /// key.
    #[wasm_bindgen(js_name = takeKeyEvents)]
    fn take_key_events() -> Vec<String>;
}

/// A page's window has no class, which only X11 uses.
pub fn window_class() -> &'static str {
    ""
}

fn key(code: &str) -> KeyCode {
    let name = match code {
        "BrowserBack" => return KeyCode::Back,
        "Backquote" => "GraveAccent".to_owned(),
        "Quote" => "Apostrophe".to_owned(),
        "BracketLeft" => "LeftBracket".to_owned(),
        "BracketRight" => "RightBracket".to_owned(),
        _ => code.replace("Key", "").replace("Digit", "Key"),
    };
    let named = NAMED_KEYS.iter().find(|named| named.2 == code).map(|named| named.0);
    let typing = || typing_keys().map(|(_, key)| key).find(|key| format!("{key:?}") == name);
    named.or_else(typing).unwrap_or(KeyCode::Unknown)
}

pub fn take_events() -> Vec<KeyEvent> {
    let read = |[code, what]: &[String; 2]| match what.as_str() {
        "down" | "repeat" => KeyEvent::Down(key(code), what == "repeat"),
        "up" => KeyEvent::Up(key(code)),
        symbol => KeyEvent::Symbols(symbol.chars().map(|symbol| (key(code), symbol)).collect()),
    };
    take_key_events().as_chunks().0.iter().map(read).collect()
}
