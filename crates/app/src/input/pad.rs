//! One gamepad: its sticks, with a radial dead zone, and its presses.

use macroquad::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use text::tr;

use crate::platform::PadState;

/// A stick that moves less than this is only jittering, wherever it rests.
const MIN_MOVEMENT: f32 = 0.15;
/// A stick pushed this far counts as the d-pad in a menu.
const MENU_TILT: f32 = 0.5;
/// A direction that is held in a menu repeats after this long, and then every [`NEXT_REPEAT_S`].
const FIRST_REPEAT_S: f32 = 0.4;
const NEXT_REPEAT_S: f32 = 0.11;

/// A button of the standard gamepad, in the order of [`PadState::buttons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    /// The buttons that pick one of three cards, from left to right.
    pub const PICKS: [Self; 3] = [Self::West, Self::South, Self::East];

    pub fn name(self) -> &'static str {
        match self {
            Self::South => tr!("pad-button-south"),
            Self::East => tr!("pad-button-east"),
            Self::West => tr!("pad-button-west"),
            Self::North => tr!("pad-button-north"),
            Self::LeftBumper => tr!("pad-button-left-bumper"),
            Self::RightBumper => tr!("pad-button-right-bumper"),
            Self::LeftTrigger => tr!("pad-button-left-trigger"),
            Self::RightTrigger => tr!("pad-button-right-trigger"),
            Self::Select => tr!("pad-button-select"),
            Self::Start => tr!("pad-button-start"),
            Self::LeftStick => tr!("pad-button-left-stick"),
            Self::RightStick => tr!("pad-button-right-stick"),
            Self::Up => tr!("pad-button-up"),
            Self::Down => tr!("pad-button-down"),
            Self::Left => tr!("pad-button-left"),
            Self::Right => tr!("pad-button-right"),
        }
    }

    fn bit(self) -> u16 {
        1 << self as u8
    }
}

/// Rescales a stick so that its length is 0 inside the dead zone and rises smoothly to 1. Its direction is unchanged.
pub fn past_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - dead_zone) / (0.95 - dead_zone)).clamp(0.0, 1.0)
}

fn has_moved(sticks: [f32; 4], from: [f32; 4]) -> bool {
    sticks.iter().zip(from).any(|(now, before)| (now - before).abs() > MIN_MOVEMENT)
}

#[derive(Clone, Default)]
pub struct Pad {
    /// Whether the pad is an extra player's. Every other pad is the first player's.
    pub is_extra_player: bool,
    state: PadState,
    dead_zones: [f32; 2],
    /// A bit for each button that was pressed in this frame, and has not been consumed.
    presses: u16,
    /// A bit for each button that was down when a menu closed. Such a button is ignored until it is released.
    ignored: u16,
    /// The direction that is held for a menu, and the time until it repeats.
    held_direction: Option<(PadButton, f32)>,
    /// The direction to move a menu's focus in this frame.
    pub(super) menu_step: Option<PadButton>,
    /// Where the sticks were when they last moved by more than jitter.
    last_moved_to: [f32; 4],
    has_stick_moved: bool,
    /// Where the sticks were when the pad was first seen.
    first_seen_at: Option<[f32; 4]>,
    /// Whether the pad has been used. Until then its sticks are ignored, since they may rest off centre.
    is_awake: bool,
}

impl Pad {
    pub fn wake(&mut self, state: PadState) {
        let first_seen_at = *self.first_seen_at.get_or_insert(state.sticks);
        self.is_awake |= state.buttons != 0 || has_moved(state.sticks, first_seen_at);
    }

    pub fn update(&mut self, state: PadState, dead_zones: [f32; 2], elapsed_s: f32) {
        self.dead_zones = dead_zones;
        (self.presses, self.ignored, self.state) =
            (state.buttons & !self.state.buttons, self.ignored & state.buttons, state);
        self.has_stick_moved = has_moved(state.sticks, self.last_moved_to);
        if self.has_stick_moved {
            self.last_moved_to = state.sticks;
        }
        let [stick, _] = self.sticks();
        let mut tilts = PadButton::DIRECTIONS.into_iter().zip([-stick.y, stick.y, -stick.x, stick.x]);
        let direction = tilts
            .find(|&(direction, tilt)| state.buttons & direction.bit() != 0 || tilt > MENU_TILT)
            .map(|(direction, _)| direction);
        (self.menu_step, self.held_direction) =
            match self.held_direction.filter(|(held, _)| Some(*held) == direction) {
                Some((held, wait_s)) if wait_s > elapsed_s => (None, Some((held, wait_s - elapsed_s))),
                Some((held, _)) => (direction, Some((held, NEXT_REPEAT_S))),
                None => (direction, direction.map(|direction| (direction, FIRST_REPEAT_S))),
            };
    }

    /// The stick that moves and the stick that aims, with their dead zones applied.
    pub fn sticks(&self) -> [Vec2; 2] {
        let [move_x, move_y, aim_x, aim_y] = if self.is_awake { self.state.sticks } else { [0.0; 4] };
        [
            past_dead_zone(vec2(move_x, move_y), self.dead_zones[0]),
            past_dead_zone(vec2(aim_x, aim_y), self.dead_zones[1]),
        ]
    }

    pub fn is_in_use(&self) -> bool {
        self.presses != 0 || (self.has_stick_moved && self.sticks().iter().any(|stick| stick.length() > 0.1))
    }

    pub fn is_down(&self, button: PadButton) -> bool {
        self.state.buttons & !self.ignored & button.bit() != 0
    }

    /// Whether `button` was pressed in this frame. The press is consumed.
    pub fn take(&mut self, button: PadButton) -> bool {
        let was_pressed = self.presses & button.bit() != 0;
        self.presses &= !button.bit();
        was_pressed
    }

    pub fn release_all(&mut self) {
        (self.presses, self.ignored, self.menu_step) = (0, self.state.buttons, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dead_zone_is_round_and_bends_no_direction() {
        assert_eq!(past_dead_zone(vec2(0.15, 0.15), 0.22), Vec2::ZERO);
        let (slight, full) = (past_dead_zone(vec2(0.3, 0.05), 0.22), past_dead_zone(vec2(1.0, 1.0), 0.22));
        assert!(
            (slight.y / slight.x - 1.0 / 6.0).abs() < 1e-5
                && slight.length() < 0.2
                && (full.length() - 1.0).abs() < 1e-5
        );
    }
}
