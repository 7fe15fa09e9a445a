//! One gamepad: its sticks, with a radial dead zone, and its presses.

use macroquad::math::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::platform::PadState;

/// A stick that moves less than this is only trembling, wherever it rests.
const STIR: f32 = 0.15;
/// A stick pushed this far counts as the d-pad in a menu.
const NUDGE: f32 = 0.5;
/// A direction that is held repeats after the first of these, and then after each of the second.
const REPEAT_S: (f32, f32) = (0.4, 0.11);

/// In the order of [`PadState::buttons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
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
    /// From left to right.
    pub const PICKS: [Self; 3] = [Self::West, Self::South, Self::East];

    pub fn name(self) -> &'static str {
        [
            "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Up", "Down", "Left",
            "Right",
        ][self as usize]
    }

    fn bit(self) -> u16 {
        1 << self as u8
    }
}

/// Nothing inside the dead zone, and from there smoothly up to 1, with the direction untouched.
pub fn past_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - dead_zone) / (0.95 - dead_zone)).clamp(0.0, 1.0)
}

fn has_moved(sticks: [f32; 4], from: [f32; 4]) -> bool {
    sticks.iter().zip(from).any(|(now, before)| (now - before).abs() > STIR)
}

#[derive(Clone, Default)]
pub struct Pad {
    /// Whether it is a player of its own. Any other pad is the first player's.
    pub is_companion: bool,
    state: PadState,
    dead_zones: [f32; 2],
    /// In this frame, and not yet taken.
    presses: u16,
    /// Down since before a menu closed, and so not counted until released.
    stale: u16,
    /// The way that it points in a menu, and the time until that repeats.
    pointing: Option<(PadButton, f32)>,
    pub(super) nudge: Option<PadButton>,
    /// Where the sticks were when they were last moved, and whether that was in this frame.
    resting: [f32; 4],
    is_stirred: bool,
    /// Where the sticks were when it was first seen. They count only once it has been picked up.
    found_at: Option<[f32; 4]>,
    is_awake: bool,
}

impl Pad {
    pub fn wake(&mut self, state: PadState) {
        let found_at = *self.found_at.get_or_insert(state.sticks);
        self.is_awake |= state.buttons != 0 || has_moved(state.sticks, found_at);
    }

    pub fn update(&mut self, state: PadState, dead_zones: [f32; 2], elapsed_s: f32) {
        self.dead_zones = dead_zones;
        (self.presses, self.stale, self.state) =
            (state.buttons & !self.state.buttons, self.stale & state.buttons, state);
        self.is_stirred = has_moved(state.sticks, self.resting);
        if self.is_stirred {
            self.resting = state.sticks;
        }
        let [stick, _] = self.sticks();
        let mut tilts = PadButton::DIRECTIONS.into_iter().zip([-stick.y, stick.y, -stick.x, stick.x]);
        let way =
            tilts.find(|&(way, tilt)| state.buttons & way.bit() != 0 || tilt > NUDGE).map(|(way, _)| way);
        (self.nudge, self.pointing) = match self.pointing.filter(|(held, _)| Some(*held) == way) {
            Some((held, wait_s)) if wait_s > elapsed_s => (None, Some((held, wait_s - elapsed_s))),
            Some((held, _)) => (way, Some((held, REPEAT_S.1))),
            None => (way, way.map(|way| (way, REPEAT_S.0))),
        };
    }

    /// For moving, and for aiming.
    pub fn sticks(&self) -> [Vec2; 2] {
        let [move_x, move_y, aim_x, aim_y] = if self.is_awake { self.state.sticks } else { [0.0; 4] };
        [
            past_dead_zone(vec2(move_x, move_y), self.dead_zones[0]),
            past_dead_zone(vec2(aim_x, aim_y), self.dead_zones[1]),
        ]
    }

    pub fn is_in_use(&self) -> bool {
        self.presses != 0 || (self.is_stirred && self.sticks().iter().any(|stick| stick.length() > 0.1))
    }

    pub fn is_down(&self, button: PadButton) -> bool {
        self.state.buttons & !self.stale & button.bit() != 0
    }

    /// Whether `button` was pressed in this frame. Nobody else will then see the press.
    pub fn take(&mut self, button: PadButton) -> bool {
        let was_pressed = self.presses & button.bit() != 0;
        self.presses &= !button.bit();
        was_pressed
    }

    pub fn release_all(&mut self) {
        (self.presses, self.stale, self.nudge) = (0, self.state.buttons, None);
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
