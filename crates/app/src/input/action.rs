//! What a player can do, and what does it unless they have chosen otherwise.

use macroquad::miniquad::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Shield,
    Roll,
    Sneak,
    Reload,
    NextWeapon,
    Spray,
    Bond,
    Scoreboard,
    AimUp,
    AimDown,
    AimLeft,
    AimRight,
    ChatAll,
    ChatTeam,
    HitPoints,
    ZoomIn,
    ZoomOut,
    Camera,
    Help,
    Network,
}

impl Action {
    pub const AIMS: [Self; 4] = [Self::AimUp, Self::AimDown, Self::AimLeft, Self::AimRight];

    /// Its name, its key, and its button on a pad.
    pub(super) fn row(self) -> (&'static str, Key, Option<PadButton>) {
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
            Self::Bond => ("Become", Board(KeyCode::B), Some(PadButton::East)),
            Self::AimUp => ("Aim up", Board(KeyCode::I), None),
            Self::AimDown => ("Aim down", Board(KeyCode::K), None),
            Self::AimLeft => ("Aim left", Board(KeyCode::J), None),
            Self::AimRight => ("Aim right", Board(KeyCode::L), None),
            Self::ChatAll => ("Chat to all", Board(KeyCode::Enter), None),
            Self::ChatTeam => ("Chat to team", Board(KeyCode::T), None),
            Self::Scoreboard => ("Scoreboard", Board(KeyCode::Tab), Some(PadButton::Select)),
            Self::HitPoints => ("All health", Board(KeyCode::GraveAccent), None),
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

    /// A second key, which works unless it has been given to something else. With these no mouse is needed.
    pub(super) fn spare_key(self) -> Option<Key> {
        Some(Key::Board(match self {
            Self::Up => KeyCode::Up,
            Self::Down => KeyCode::Down,
            Self::Left => KeyCode::Left,
            Self::Right => KeyCode::Right,
            Self::Fire => KeyCode::F,
            Self::Shield => KeyCode::E,
            Self::NextWeapon => KeyCode::Q,
            _ => return None,
        }))
    }
}
