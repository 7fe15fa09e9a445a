//! The player's keyboard layout: which character is on each key. Some systems report it, and on others it is learned
//! as keys are pressed.

use macroquad::miniquad::KeyCode;
use text::tr;

use super::Key;
use crate::platform::typing_keys;

/// The characters of common layouts, in the order of [`typing_keys`]. The first layout that agrees with every known
/// key supplies the unknown ones.
const COMMON: [&str; 6] = [
    US,
    "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!",
    "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-",
    "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.",
    "1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz",
    "1234567890-=qwfpgjluy;[]arstdhneio'`\\zxcvbkm,./",
];
const US: &str = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";

#[derive(Default)]
pub struct KeyboardLayout {
    known: Vec<(KeyCode, char)>,
}

fn symbol_in(layout: &str, code: KeyCode) -> Option<char> {
    typing_keys().zip(layout.chars()).find(|((_, key), _)| *key == code).map(|(_, symbol)| symbol)
}

/// The name of a key that is not known by a character printed on it.
fn name_of(key: Key) -> String {
    let name = key.stored_name().to_lowercase().replace(' ', "-");
    tr!(&format!("key-name-{name}")).to_owned()
}

impl KeyboardLayout {
    /// Notes which character is on each of these keys. A character that has changed means that the player has switched
    /// layouts, so the rest are forgotten.
    pub fn learn(&mut self, symbols: &[(KeyCode, char)]) {
        let typing = symbols.iter().filter(|(code, _)| symbol_in(US, *code).is_some());
        let symbols: Vec<_> =
            typing.map(|&(code, symbol)| (code, symbol.to_lowercase().next().unwrap_or(symbol))).collect();
        if symbols.iter().any(|&(code, symbol)| self.known_symbol(code).is_some_and(|known| known != symbol))
        {
            self.known.clear();
        }
        self.known.retain(|known| !symbols.contains(known));
        self.known.extend(symbols);
    }

    fn known_symbol(&self, code: KeyCode) -> Option<char> {
        self.known.iter().find(|(key, _)| *key == code).map(|&(_, symbol)| symbol)
    }

    fn symbol(&self, code: KeyCode) -> Option<char> {
        let fits =
            |layout: &&str| self.known.iter().all(|&(key, symbol)| symbol_in(layout, key) == Some(symbol));
        self.known_symbol(code).or_else(|| symbol_in(COMMON.into_iter().find(fits).unwrap_or(US), code))
    }

    /// The name to show for `key`, which is the character on it if it has one.
    pub fn label(&self, key: Key) -> String {
        let Key::Keyboard(code) = key else { return name_of(key) };
        match self.symbol(code) {
            // Every layout has the digits on these keys, if only with Shift.
            _ if symbol_in(US, code).is_some_and(|symbol| symbol.is_ascii_digit()) => key.into(),
            None => name_of(key),
            Some('`') => name_of(Key::Keyboard(KeyCode::GraveAccent)),
            Some('ß') => "ß".to_owned(),
            Some(symbol) => symbol.to_uppercase().collect(),
        }
    }

    /// The letter that this key means in a shortcut with Ctrl. Layouts without Latin letters use the US ones.
    pub fn shortcut(&self, code: KeyCode) -> Option<char> {
        self.symbol(code).filter(char::is_ascii).or(symbol_in(US, code))
    }

    /// The key that has, in this layout, the character that a US keyboard has on `key`.
    pub fn place_of(&self, key: Key) -> Key {
        let Key::Keyboard(code) = key else { return key };
        let mut places = typing_keys().map(|(_, place)| place);
        Key::Keyboard(places.find(|&place| self.symbol(place) == symbol_in(US, code)).unwrap_or(code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_key_tells_a_common_layout_and_a_switch_is_noticed() {
        assert!(COMMON.iter().all(|layout| layout.chars().count() == typing_keys().count()));
        let mut layout = KeyboardLayout::default();
        let mut moves_after = |symbol| {
            layout.learn(&[(KeyCode::W, symbol)]);
            [KeyCode::W, KeyCode::A, KeyCode::S, KeyCode::D]
                .map(|code| layout.label(Key::Keyboard(code)))
                .concat()
        };
        assert_eq!(['z', 'Ц', ',', 'w', 'ς'].map(&mut moves_after), ["ZQSD", "ЦФЫВ", ",AOE", "WASD", "ΣASD"]);
    }

    #[test]
    fn a_key_without_a_character_has_the_same_name_in_english_as_in_a_settings_file() {
        let has_character = |key: &Key| matches!(key, Key::Keyboard(code) if symbol_in(US, *code).is_some());
        for key in Key::bindable().filter(|key| !has_character(key)) {
            assert_eq!(KeyboardLayout::default().label(key), key.stored_name());
        }
    }
}
