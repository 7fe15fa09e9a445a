//! What is printed on the player's keys. Some systems say, and on others it is learned as keys are pressed.

use macroquad::miniquad::KeyCode;

use super::Key;
use crate::platform::typing_keys;

/// In the order of [`typing_keys`]. The first that fits all that is known stands in for the rest.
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
pub struct Layout {
    known: Vec<(KeyCode, char)>,
}

fn mark_in(layout: &str, code: KeyCode) -> Option<char> {
    typing_keys().zip(layout.chars()).find(|((_, key), _)| *key == code).map(|(_, mark)| mark)
}

impl Layout {
    /// A mark that is not what it was means that the player has switched layouts.
    pub fn learn(&mut self, marks: &[(KeyCode, char)]) {
        let typing = marks.iter().filter(|(code, _)| mark_in(US, *code).is_some());
        let marks: Vec<_> =
            typing.map(|&(code, mark)| (code, mark.to_lowercase().next().unwrap_or(mark))).collect();
        if marks.iter().any(|&(code, mark)| self.known_mark(code).is_some_and(|known| known != mark)) {
            self.known.clear();
        }
        self.known.retain(|known| !marks.contains(known));
        self.known.extend(marks);
    }

    fn known_mark(&self, code: KeyCode) -> Option<char> {
        self.known.iter().find(|(key, _)| *key == code).map(|&(_, mark)| mark)
    }

    fn mark(&self, code: KeyCode) -> Option<char> {
        let fits = |layout: &&str| self.known.iter().all(|&(key, mark)| mark_in(layout, key) == Some(mark));
        self.known_mark(code).or_else(|| mark_in(COMMON.into_iter().find(fits).unwrap_or(US), code))
    }

    /// What to call `key`, so that the player finds it.
    pub fn label(&self, key: Key) -> String {
        let Key::Board(code) = key else { return key.into() };
        match self.mark(code) {
            // Every layout has the digits on these keys, if only with Shift.
            _ if mark_in(US, code).is_some_and(|mark| mark.is_ascii_digit()) => key.into(),
            None => key.into(),
            Some('`') => "Tilde".to_owned(),
            Some('ß') => "ß".to_owned(),
            Some(mark) => mark.to_uppercase().collect(),
        }
    }

    /// The letter that this key is with Ctrl. Layouts without Latin letters use the US ones.
    pub fn shortcut(&self, code: KeyCode) -> Option<char> {
        self.mark(code).filter(char::is_ascii).or(mark_in(US, code))
    }

    /// The key that has what a US keyboard has on `key`.
    pub fn place_of(&self, key: Key) -> Key {
        let Key::Board(code) = key else { return key };
        let mut places = typing_keys().map(|(_, place)| place);
        Key::Board(places.find(|&place| self.mark(place) == mark_in(US, code)).unwrap_or(code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_key_tells_a_common_layout_and_a_switch_is_noticed() {
        assert!(COMMON.iter().all(|layout| layout.chars().count() == typing_keys().count()));
        let mut layout = Layout::default();
        let mut moves_after = |mark| {
            layout.learn(&[(KeyCode::W, mark)]);
            [KeyCode::W, KeyCode::A, KeyCode::S, KeyCode::D]
                .map(|code| layout.label(Key::Board(code)))
                .concat()
        };
        assert_eq!(['z', 'Ц', ',', 'w', 'ς'].map(&mut moves_after), ["ZQSD", "ЦФЫВ", ",AOE", "WASD", "ΣASD"]);
    }
}
