//! What each key and button does. One key for each action is the player's to choose.

use std::collections::BTreeMap;

use macroquad::miniquad::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};

use super::PadButton;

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

sim::byte_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    Action {
        Up, Down, Left, Right, Fire, Shield, Roll, Sneak, Reload, NextWeapon, Spray,
        ChatAll, ChatTeam, Scoreboard, HitPoints, ZoomIn, ZoomOut, Camera, Help, Network,
    }
}

impl Action {
    /// Its name, its usual key, and its button on a pad.
    fn row(self) -> (&'static str, Key, Option<PadButton>) {
        use Key::{Board, Mouse};
        match self {
            Self::Up => ("Up", Board(KeyCode::W), None),
            Self::Down => ("Down", Board(KeyCode::S), None),
            Self::Left => ("Left", Board(KeyCode::A), None),
            Self::Right => ("Right", Board(KeyCode::D), None),
            Self::Fire => ("Fire", Key::CLICK, Some(PadButton::RightTrigger)),
            Self::Shield => ("Shield", Mouse(MouseButton::Right), Some(PadButton::LeftTrigger)),
            Self::Roll => ("Roll", Board(KeyCode::Space), Some(PadButton::LeftBumper)),
            Self::Sneak => ("Sneak", Board(KeyCode::C), Some(PadButton::LeftStick)),
            Self::Reload => ("Reload", Board(KeyCode::R), Some(PadButton::West)),
            Self::NextWeapon => ("Next weapon", Key::Wheel, Some(PadButton::RightBumper)),
            Self::Spray => ("Spray", Board(KeyCode::X), None),
            Self::ChatAll => ("Chat to all", Board(KeyCode::Enter), None),
            Self::ChatTeam => ("Chat to team", Board(KeyCode::T), None),
            Self::Scoreboard => ("Scoreboard", Board(KeyCode::Tab), Some(PadButton::Select)),
            Self::HitPoints => ("All health", Board(KeyCode::GraveAccent), Some(PadButton::Select)),
            Self::ZoomIn => ("Zoom in", Board(KeyCode::PageUp), None),
            Self::ZoomOut => ("Zoom out", Board(KeyCode::PageDown), None),
            Self::Camera => ("Camera", Board(KeyCode::V), Some(PadButton::RightStick)),
            Self::Help => ("Help", Board(KeyCode::H), None),
            Self::Network => ("Network", Board(KeyCode::F3), None),
        }
    }

    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub fn pad_button(self) -> Option<PadButton> {
        self.row().2
    }
}

/// The keys that are not the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Key>);

impl Bindings {
    /// For an AZERTY keyboard on Linux, where keys go by their letters and not by their places.
    pub fn zqsd() -> Self {
        Self([(Action::Up, Key::Board(KeyCode::Z)), (Action::Left, Key::Board(KeyCode::Q))].into())
    }

    pub fn key(&self, action: Action) -> Key {
        self.0.get(&action).copied().unwrap_or(action.row().1)
    }

    /// The arrows move too, unless they have been given to something else.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> + use<> {
        let arrow = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right]
            .get(action as usize)
            .copied()
            .map(Key::Board);
        [self.key(action)].into_iter().chain(arrow.filter(|arrow| !self.0.values().any(|key| key == arrow)))
    }

    /// Whatever had `key` gets the action's old one, so nothing is left without. Returns that other action.
    pub fn bind(&mut self, action: Action, key: Key) -> Option<Action> {
        let other = Action::ALL.iter().copied().find(|&other| other != action && self.key(other) == key);
        self.0.extend(other.map(|other| (other, self.key(action))));
        self.0.insert(action, key);
        self.0.retain(|action, key| *key != action.row().1);
        other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_that_is_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Action::Roll, Key::Board(KeyCode::R)), Some(Action::Reload));
        assert_eq!(
            [Action::Roll, Action::Reload].map(|action| bindings.key(action)),
            [KeyCode::R, KeyCode::Space].map(Key::Board)
        );
        bindings.bind(Action::Reload, Key::Board(KeyCode::R));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn every_key_is_read_back_from_its_name_in_any_case() {
        assert!(Key::bindable().all(|key| Key::try_from(String::from(key).to_uppercase()) == Ok(key)));
        assert!(Key::try_from("LeftControl".to_owned()).is_err());
    }
}
