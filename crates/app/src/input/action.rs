//! The actions that a player can bind, and the default key and button of each.

use macroquad::miniquad::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use text::tr;

use super::{Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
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
        use Key::{Keyboard, Mouse};
        let row = |name_id, default_key, default_button| ActionInfo { name_id, default_key, default_button };
        match self {
            Self::Up => row("action-up", Keyboard(KeyCode::W), None),
            Self::Down => row("action-down", Keyboard(KeyCode::S), None),
            Self::Left => row("action-left", Keyboard(KeyCode::A), None),
            Self::Right => row("action-right", Keyboard(KeyCode::D), None),
            Self::Fire => row("action-fire", Key::CLICK, Some(PadButton::RightTrigger)),
            Self::Shield => row("action-shield", Mouse(MouseButton::Right), Some(PadButton::LeftTrigger)),
            Self::Roll => row("action-roll", Keyboard(KeyCode::Space), Some(PadButton::LeftBumper)),
            Self::Sneak => row("action-sneak", Keyboard(KeyCode::C), Some(PadButton::LeftStick)),
            Self::Reload => row("action-reload", Keyboard(KeyCode::R), Some(PadButton::West)),
            Self::NextWeapon => row("action-next-weapon", Key::Wheel, Some(PadButton::RightBumper)),
            Self::Spray => row("action-spray", Keyboard(KeyCode::X), None),
            Self::Bond => row("action-bond", Keyboard(KeyCode::B), Some(PadButton::East)),
            Self::AimUp => row("action-aim-up", Keyboard(KeyCode::I), None),
            Self::AimDown => row("action-aim-down", Keyboard(KeyCode::K), None),
            Self::AimLeft => row("action-aim-left", Keyboard(KeyCode::J), None),
            Self::AimRight => row("action-aim-right", Keyboard(KeyCode::L), None),
            Self::ChatAll => row("action-chat-all", Keyboard(KeyCode::Enter), None),
            Self::ChatTeam => row("action-chat-team", Keyboard(KeyCode::T), None),
            Self::Scoreboard => row("action-scoreboard", Keyboard(KeyCode::Tab), Some(PadButton::Select)),
            Self::HitPoints => row("action-hit-points", Keyboard(KeyCode::GraveAccent), None),
            Self::ZoomIn => row("action-zoom-in", Keyboard(KeyCode::PageUp), None),
            Self::ZoomOut => row("action-zoom-out", Keyboard(KeyCode::PageDown), None),
            Self::Camera => row("action-camera", Keyboard(KeyCode::V), Some(PadButton::RightStick)),
            Self::Help => row("action-help", Keyboard(KeyCode::H), None),
            Self::Network => row("action-network", Keyboard(KeyCode::F3), None),
        }
    }

    pub fn name(self) -> &'static str {
        tr!(self.info().name_id)
    }

    /// A second key for the action, which works unless it is bound to something else. With these keys, no mouse is
    /// needed.
    pub(super) fn spare_key(self) -> Option<Key> {
        Some(Key::Keyboard(match self {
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
