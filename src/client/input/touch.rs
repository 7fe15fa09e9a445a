//! Touch controls: two sticks that appear under the thumbs, and a few buttons. Places are in screen units.

use macroquad::math::{Vec2, vec2};

/// How far a thumb goes for a full tilt.
pub const REACH: f32 = 85.0;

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

/// Each button with its centre and radius, on a screen of `size`.
pub fn buttons(size: Vec2) -> [(Control, Vec2, f32); 5] {
    [
        (Control::Shield, size - vec2(110.0, 240.0), 68.0),
        (Control::Roll, size - vec2(100.0, 400.0), 54.0),
        (Control::NextWeapon, size - vec2(170.0, 60.0), 70.0),
        (Control::Menu, vec2(64.0, 56.0), 40.0),
        (Control::Scoreboard, vec2(size.x / 2.0, 30.0), 70.0),
    ]
}

pub struct Finger {
    pub id: u64,
    pub control: Control,
    pub origin: Vec2,
    pub pos: Vec2,
    /// It still counts until the end of this frame, so that no tap is too quick.
    pub is_lifted: bool,
}

impl Finger {
    pub fn new(id: u64, pos: Vec2, size: Vec2) -> Self {
        let button =
            buttons(size).into_iter().find(|(_, centre, radius)| centre.distance(pos) < radius + 12.0);
        let control =
            button.map_or(if pos.x < size.x / 2.0 { Control::Move } else { Control::Aim }, |button| button.0);
        Self { id, control, origin: pos, pos, is_lifted: false }
    }

    /// A thumb that overshoots drags the stick along, so that turning back answers at once.
    pub fn slide(&mut self, pos: Vec2) {
        (self.pos, self.origin) = (pos, pos - (pos - self.origin).clamp_length_max(REACH));
    }

    pub fn tilt(&self) -> Vec2 {
        super::pad::past_dead_zone((self.pos - self.origin) / REACH)
    }
}
