//! Touch controls: two sticks that appear under the thumbs, and a few buttons. Places are in real pixels.

use macroquad::math::Vec2;
use ui::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Move,
    /// Pushed past half way, it fires.
    Aim,
    /// It is a stick too, to turn the shield.
    Shield,
    Roll,
    NextWeapon,
    Menu,
    Scoreboard,
}

/// Where the HUD last put the controls.
#[derive(Default)]
pub struct TouchLayout {
    pub buttons: Vec<(Control, Rect)>,
    /// Away from the buttons, a thumb to the left of this moves, and one to the right aims.
    pub middle_x: f32,
    /// How far a thumb goes for a full tilt.
    pub reach: f32,
}

pub struct Finger {
    pub id: u64,
    pub control: Control,
    pub origin: Vec2,
    pub pos: Vec2,
    /// It still counts until the end of this frame, so that no tap is too quick.
    pub is_lifted: bool,
    reach: f32,
}

impl Finger {
    pub fn new(id: u64, pos: Vec2, layout: &TouchLayout) -> Self {
        let control = match layout.buttons.iter().find(|(_, rect)| rect.contains(pos)) {
            Some(&(button, _)) => button,
            None if pos.x < layout.middle_x => Control::Move,
            None => Control::Aim,
        };
        Self { id, control, origin: pos, pos, is_lifted: false, reach: layout.reach.max(1.0) }
    }

    /// A thumb that overshoots drags the stick along, so that turning back answers at once.
    pub fn slide(&mut self, pos: Vec2) {
        self.origin = pos - (pos - self.origin).clamp_length_max(self.reach);
        self.pos = pos;
    }

    pub fn tilt(&self) -> Vec2 {
        super::pad::past_dead_zone((self.pos - self.origin) / self.reach)
    }
}
