//! Touch controls: two sticks that appear under the thumbs, and a few buttons. Positions are in physical pixels.

use macroquad::math::Vec2;
use serde::{Deserialize, Serialize};
use ui::Rect;

use crate::values::Percent;

const DEAD_ZONE: f32 = 0.22;

/// How the player has arranged the touch controls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TouchSettings {
    pub size: Percent<60, 160>,
    /// Whether the left thumb aims and has the buttons.
    pub left_handed: bool,
    /// The middle of each button at the usual size: in units from the side of the screen, and up from the HUD's cards.
    pub shield: [i16; 2],
    pub roll: [i16; 2],
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { size: Percent(100), left_handed: false, shield: [66, 56], roll: [66, 154] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Move,
    /// The aiming stick, which fires when it is pushed past half way.
    Aim,
    /// The shield's button, which also works as a stick that turns the shield.
    Shield,
    Roll,
    NextWeapon,
    Bond,
    Menu,
    Scoreboard,
}

/// Where the HUD last put the controls.
#[derive(Default)]
pub struct TouchLayout {
    pub buttons: Vec<(Control, Rect)>,
    /// Away from the buttons, a thumb on one side of this moves, and one on the other aims.
    pub middle_x: f32,
    pub aims_on_left: bool,
    /// How far a thumb goes for a full tilt.
    pub reach: f32,
}

pub struct Finger {
    pub id: u64,
    pub control: Control,
    pub origin: Vec2,
    pub pos: Vec2,
    /// A lifted finger still counts until the end of this frame, so that no tap is too quick to be seen.
    pub is_lifted: bool,
    reach: f32,
}

impl Finger {
    pub fn new(id: u64, pos: Vec2, layout: &TouchLayout) -> Self {
        let control = match layout.buttons.iter().find(|(_, rect)| rect.contains(pos)) {
            Some(&(button, _)) => button,
            None if (pos.x < layout.middle_x) != layout.aims_on_left => Control::Move,
            None => Control::Aim,
        };
        Self { id, control, origin: pos, pos, is_lifted: false, reach: layout.reach.max(1.0) }
    }

    /// Moves the finger. A thumb that overshoots drags the stick's centre along, so that reversing takes effect at
    /// once.
    pub fn slide(&mut self, pos: Vec2) {
        self.origin = pos - (pos - self.origin).clamp_length_max(self.reach);
        self.pos = pos;
    }

    pub fn tilt(&self) -> Vec2 {
        super::pad::past_dead_zone((self.pos - self.origin) / self.reach, DEAD_ZONE)
    }
}
