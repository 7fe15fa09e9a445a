//! The actions that a player can bind, and the default key and button of each.

use macroquad::miniquad::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use text::tr;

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

pub(super) struct ActionInfo {
    /// The id of the message that names the action.
    name_id: &'static str,
    pub default_key: Key,
    pub default_button: Option<PadButton>,
}

impl Action {
    pub const AIMS: [Self; 4] = [Self::AimUp, Self::AimDown, Self::AimLeft, Self::AimRight];

    pub(super) fn info(self) -> ActionInfo {
        use Key::{Board, Mouse};
        let row = |name_id, default_key, default_button| ActionInfo { name_id, default_key, default_button };
        match self {
            Self::Up => row("action-up", Board(KeyCode::W), None),
            Self::Down => row("action-down", Board(KeyCode::S), None),
            Self::Left => row("action-left", Board(KeyCode::A), None),
            Self::Right => row("action-right", Board(KeyCode::D), None),
            Self::Fire => row("action-fire", Key::CLICK, Some(PadButton::RightTrigger)),
            Self::Shield => row("action-shield", Mouse(MouseButton::Right), Some(PadButton::LeftTrigger)),
            Self::Roll => row("action-roll", Board(KeyCode::Space), Some(PadButton::LeftBumper)),
            Self::Sneak => row("action-sneak", Board(KeyCode::C), Some(PadButton::LeftStick)),
            Self::Reload => row("action-reload", Board(KeyCode::R), Some(PadButton::West)),
            Self::NextWeapon => row("action-next-weapon", Key::Wheel, Some(PadButton::RightBumper)),
            Self::Spray => row("action-spray", Board(KeyCode::X), None),
            Self::Bond => row("action-bond", Board(KeyCode::B), Some(PadButton::East)),
            Self::AimUp => row("action-aim-up", Board(KeyCode::I), None),
            Self::AimDown => row("action-aim-down", Board(KeyCode::K), None),
            Self::AimLeft => row("action-aim-left", Board(KeyCode::J), None),
            Self::AimRight => row("action-aim-right", Board(KeyCode::L), None),
            Self::ChatAll => row("action-chat-all", Board(KeyCode::Enter), None),
            Self::ChatTeam => row("action-chat-team", Board(KeyCode::T), None),
            Self::Scoreboard => row("action-scoreboard", Board(KeyCode::Tab), Some(PadButton::Select)),
            Self::HitPoints => row("action-hit-points", Board(KeyCode::GraveAccent), None),
            Self::ZoomIn => row("action-zoom-in", Board(KeyCode::PageUp), None),
            Self::ZoomOut => row("action-zoom-out", Board(KeyCode::PageDown), None),
            Self::Camera => row("action-camera", Board(KeyCode::V), Some(PadButton::RightStick)),
            Self::Help => row("action-help", Board(KeyCode::H), None),
            Self::Network => row("action-network", Board(KeyCode::F3), None),
        }
    }

    pub fn name(self) -> &'static str {
        tr!(self.info().name_id)
    }

    /// A second key for the action, which works unless it is bound to something else. With these keys, no mouse is
    /// needed.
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
