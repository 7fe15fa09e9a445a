//! One player's hands: whatever they are holding, turned into an [`Input`].

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::KeyCode;

use super::touch::Control;
use super::{Action, Devices, Key, PadButton, Source};
use scene::angle_of;
use sim::tuning::SPRAY_REACH;
use sim::{Button, Fx, Input};

const NUMBERS: [KeyCode; Input::NUMBER_KEYS as usize] =
    [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3, KeyCode::Key4, KeyCode::Key5, KeyCode::Key6];
/// A stick has no distance, so its reticle stands this far from the fighter.
const STICK_AIM_TILES: f32 = 3.5;
/// Aim assist notices an enemy this near, within this angle of the aim, and turns at most this share of the way.
const ASSIST_TILES: f32 = 13.0;
const ASSIST_RADIANS: f32 = 0.26;
const ASSIST_PULL: f32 = 0.6;

pub struct Hands {
    /// From the fighter to the reticle, in tiles.
    pub aim: Vec2,
    /// Where the stick last pointed, which is kept when it is let go.
    heading: Option<Vec2>,
}

impl Default for Hands {
    fn default() -> Self {
        Self { aim: Vec2::X * STICK_AIM_TILES, heading: None }
    }
}

/// The pull fades to nothing at the edge of its cone, so the aim never jumps.
fn assisted(heading: Vec2, to_enemies: &[Vec2]) -> Vec2 {
    let turns = to_enemies
        .iter()
        .filter(|enemy| enemy.length() < ASSIST_TILES)
        .map(|&enemy| heading.angle_between(enemy));
    let turn = turns
        .filter(|turn| turn.abs() < ASSIST_RADIANS)
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
        .unwrap_or(0.0);
    Vec2::from_angle(turn * ASSIST_PULL * (1.0 - (turn / ASSIST_RADIANS).powi(2))).rotate(heading)
}

impl Hands {
    /// `player` is a companion's pad, or `None` for the first player, who has everything else. The offsets
    /// lead from the fighter to the mouse and to each enemy in sight.
    pub fn input(
        &mut self,
        devices: &Devices,
        player: Option<u8>,
        to_pointer: Vec2,
        to_enemies: &[Vec2],
    ) -> Input {
        let is_first = player.is_none();
        let on_pad = |button| devices.pads_of(player).any(|pad| pad.is_down(button));
        let held = |action: Action| {
            action.pad_button().is_some_and(on_pad) || (is_first && devices.is_key_held(action))
        };
        let finger = |control| devices.finger(control).filter(|_| is_first).map(|finger| finger.tilt());
        let stick = |index: usize| devices.pads_of(player).map(|pad| pad.sticks()[index]).sum::<Vec2>();

        let axis = |less, more| f32::from(u8::from(held(more))) - f32::from(u8::from(held(less)));
        let keys = vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let walk = (keys + stick(0) + finger(Control::Move).unwrap_or_default()).clamp(-Vec2::ONE, Vec2::ONE);
        let turn = stick(1) + [Control::Aim, Control::Shield].into_iter().filter_map(finger).sum::<Vec2>();
        self.heading = turn.try_normalize().or(self.heading);
        self.aim = match self.heading.or(walk.try_normalize()) {
            _ if is_first && devices.source == Source::Mouse => to_pointer,
            Some(heading) => assisted(heading, to_enemies) * STICK_AIM_TILES,
            None => self.aim.try_normalize().unwrap_or(Vec2::X) * STICK_AIM_TILES,
        };

        let tag = PadButton::DIRECTIONS.into_iter().position(on_pad);
        let number = tag.or(NUMBERS.iter().position(|&code| is_first && devices.is_down(Key::Board(code))));
        let sprays = tag.is_some() || held(Action::Spray);
        let mut input = Input::IDLE
            .aiming(angle_of(self.aim))
            .moving(sim::Vec2::new(Fx::from_num(walk.x), Fx::from_num(walk.y)))
            .choosing(number.map_or(0, |index| index as u8 + 1));
        if sprays {
            let reach = (self.aim.length() / SPRAY_REACH.to_num::<f32>()).min(1.0);
            input = input.reaching((reach * f32::from(Input::FULL_REACH)).round() as u8);
        } else if held(Action::NextWeapon) || finger(Control::NextWeapon).is_some() {
            input = input.drawing_next();
        }
        input
            .with(
                Button::Fire,
                held(Action::Fire) || finger(Control::Aim).is_some_and(|tilt| tilt.length() > 0.5),
            )
            .with(Button::Shield, held(Action::Shield) || finger(Control::Shield).is_some())
            .with(Button::Roll, held(Action::Roll) || finger(Control::Roll).is_some())
            .with(Button::Sneak, held(Action::Sneak))
            .with(Button::Reload, held(Action::Reload))
            .with(Button::Spray, sprays)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::PadState;

    const ENEMY: Vec2 = vec2(0.8, 8.0);

    fn with_aim_stick(devices: &mut Devices, x: f32, y: f32) -> &Devices {
        devices.take_pads(vec![PadState { id: 0, buttons: 0, sticks: [0.0, 0.0, x, y] }], 0.0);
        devices
    }

    #[test]
    fn a_sticks_aim_is_kept_when_it_is_let_go() {
        let (mut devices, mut hands) = (Devices::focused(), Hands::default());
        let pushed = hands.input(with_aim_stick(&mut devices, 0.0, 1.0), None, Vec2::X, &[]);
        assert_eq!(pushed.aim(), angle_of(Vec2::Y));
        assert_eq!(hands.input(with_aim_stick(&mut devices, 0.1, -0.1), None, Vec2::X, &[]), pushed);
    }

    #[test]
    fn aim_assist_turns_a_stick_part_of_the_way_and_leaves_the_mouse_alone() {
        let (mut devices, mut hands) = (Devices::focused(), Hands::default());
        assert_eq!(hands.input(&devices, None, Vec2::Y, &[ENEMY]).aim(), angle_of(Vec2::Y));
        let steps =
            hands.input(with_aim_stick(&mut devices, 0.0, 1.0), None, Vec2::Y, &[ENEMY]).aim().steps();
        assert!(angle_of(ENEMY).steps() < steps && steps < angle_of(Vec2::Y).steps());
    }
}
