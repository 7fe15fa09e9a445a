//! Turns the state of one player's devices into an [`Input`], with aim assist and toggles.

use macroquad::math::{Vec2, vec2};
use scene::angle_of;
use sim::tuning::SPRAY_REACH;
use sim::{Button, Fx, Input};

use super::key::WEAPON_KEYS;
use super::touch::Control;
use super::{Action, DeviceKind, Devices, Key};
use crate::values::AimAssist;

/// The part of the player's settings that makes the controls easier.
#[derive(Clone, Copy)]
pub struct Assists {
    pub aim_assist: AimAssist,
    /// With each of these, a press switches the action on or off, and nothing has to be held.
    pub toggle_shield: bool,
    pub toggle_fire: bool,
    pub toggle_sneak: bool,
}

/// A stick has no distance, so its reticle stands this far from the fighter.
const STICK_AIM_TILES: f32 = 3.5;
/// Aim assist notices an enemy this near.
const ASSIST_TILES: f32 = 13.0;

/// How aim assist turns the aim toward an enemy within `radians` of it: by at most `pull` of the way.
#[derive(Clone, Copy)]
struct AimPull {
    radians: f32,
    pull: f32,
    /// A higher value keeps the pull strong nearer to the edge of the cone.
    sharpness: i32,
}

impl AimPull {
    fn of(choice: AimAssist, aims_by_keys: bool) -> Self {
        match choice {
            AimAssist::Off => Self { radians: 0.0, pull: 0.0, sharpness: 2 },
            // Keys point only eight ways, so the cone covers every angle between two of them.
            _ if aims_by_keys => Self { radians: 0.5, pull: 1.0, sharpness: 16 },
            AimAssist::Usual => Self { radians: 0.26, pull: 0.6, sharpness: 2 },
            AimAssist::Strong => Self { radians: 0.5, pull: 1.0, sharpness: 4 },
        }
    }

    /// Turns `heading` toward the enemy nearest to it. The pull fades to nothing at the edge of the cone, so the aim
    /// never jumps.
    fn turn(self, heading: Vec2, to_enemies: &[Vec2]) -> Vec2 {
        let near = to_enemies.iter().filter(|enemy| enemy.length() < ASSIST_TILES);
        let turns = near.map(|&enemy| heading.angle_between(enemy)).filter(|turn| turn.abs() < self.radians);
        let Some(turn) = turns.min_by(|a, b| a.abs().total_cmp(&b.abs())) else { return heading };
        Vec2::from_angle(turn * self.pull * (1.0 - (turn / self.radians).powi(self.sharpness)))
            .rotate(heading)
    }
}

/// A button that is held, or that one press turns on and the next turns off.
#[derive(Default)]
struct Toggle {
    was_down: bool,
    is_on: bool,
}

impl Toggle {
    fn update(&mut self, is_down: bool, toggles: bool) -> bool {
        let is_pressed = is_down && !self.was_down;
        self.was_down = is_down;
        self.is_on = if toggles { self.is_on != is_pressed } else { is_down };
        self.is_on
    }
}

/// What must be remembered between frames to make one player's [`Input`].
pub struct InputMapper {
    /// The offset from the fighter to the reticle, in tiles.
    pub aim: Vec2,
    /// Where the aiming stick last pointed. The direction is kept when the stick is released.
    heading: Option<Vec2>,
    fire: Toggle,
    shield: Toggle,
    sneak: Toggle,
}

impl Default for InputMapper {
    fn default() -> Self {
        let [fire, shield, sneak] = Default::default();
        Self { aim: Vec2::X * STICK_AIM_TILES, heading: None, fire, shield, sneak }
    }
}

impl InputMapper {
    /// Makes this frame's input. `player` is an extra player's pad, or `None` for the first player, who has every
    /// other device. `to_pointer` and `to_enemies` lead from the fighter to the mouse and to each enemy in sight.
    pub fn input(
        &mut self,
        devices: &Devices,
        assists: Assists,
        player: Option<u8>,
        to_pointer: Vec2,
        to_enemies: &[Vec2],
    ) -> Input {
        let is_first = player.is_none();
        let held = |action| devices.is_held_by(player, action);
        let finger = |control| devices.finger(control).filter(|_| is_first).map(|finger| finger.tilt());
        let stick = |index: usize| devices.pads_of(player).map(|pad| pad.sticks()[index]).sum::<Vec2>();
        let axis = |less, more| f32::from(u8::from(held(more))) - f32::from(u8::from(held(less)));

        let walk_keys = vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let walk =
            (walk_keys + stick(0) + finger(Control::Move).unwrap_or_default()).clamp(-Vec2::ONE, Vec2::ONE);
        let aim_keys = vec2(axis(Action::AimLeft, Action::AimRight), axis(Action::AimUp, Action::AimDown));
        let turn = aim_keys
            + stick(1)
            + [Control::Aim, Control::Shield].into_iter().filter_map(finger).sum::<Vec2>();
        // A thumb on the shield cannot be aiming too, so until it is dragged the shield faces the nearest enemy.
        let faces_enemy = finger(Control::Shield).is_some() && assists.aim_assist != AimAssist::Off;
        let nearest = to_enemies.iter().copied().min_by(|a, b| a.length().total_cmp(&b.length()));
        self.heading = turn
            .try_normalize()
            .or(nearest.filter(|_| faces_enemy).and_then(Vec2::try_normalize))
            .or(self.heading);
        let is_on_keys = is_first && devices.source == DeviceKind::Mouse;
        self.aim = match self.heading.or(walk.try_normalize()) {
            _ if is_on_keys && !devices.aims_by_keys => to_pointer,
            Some(heading) => {
                AimPull::of(assists.aim_assist, is_on_keys).turn(heading, to_enemies) * STICK_AIM_TILES
            }
            None => self.aim.try_normalize().unwrap_or(Vec2::X) * STICK_AIM_TILES,
        };

        let shields = self
            .shield
            .update(held(Action::Shield) || finger(Control::Shield).is_some(), assists.toggle_shield);
        let fires = self.fire.update(held(Action::Fire), assists.toggle_fire)
            || (aim_keys != Vec2::ZERO && !shields && !held(Action::Spray))
            || finger(Control::Aim).is_some_and(|tilt| tilt.length() > 0.5);
        let sneaks = self.sneak.update(held(Action::Sneak), assists.toggle_sneak);

        let tag = devices.graffiti_choice(player);
        let number =
            tag.or(WEAPON_KEYS.iter().position(|&code| is_first && devices.is_down(Key::Keyboard(code))));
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
            .with(Button::Fire, fires)
            .with(Button::Shield, shields)
            .with(Button::Roll, held(Action::Roll) || finger(Control::Roll).is_some())
            .with(Button::Sneak, sneaks)
            .with(Button::Reload, held(Action::Reload))
            .with(Button::Spray, sprays)
            .with_pet_button(held(Action::Bond) || finger(Control::Bond).is_some())
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::KeyCode;

    use super::*;
    use crate::platform::{KeyEvent, PadState};

    const USUAL: Assists = Assists {
        aim_assist: AimAssist::Usual,
        toggle_shield: false,
        toggle_fire: false,
        toggle_sneak: false,
    };
    const ENEMY: Vec2 = vec2(0.8, 8.0);

    fn with_aim_stick(devices: &mut Devices, x: f32, y: f32) -> &Devices {
        for sticks in [[0.0; 4], [0.0, 0.0, x, y]] {
            devices.take_pads(vec![PadState { id: 0, buttons: 0, sticks }], 0.0);
        }
        devices
    }

    #[test]
    fn a_sticks_aim_is_kept_when_it_is_let_go() {
        let (mut devices, mut mapper) = (Devices::focused(), InputMapper::default());
        let pushed = mapper.input(with_aim_stick(&mut devices, 0.0, 1.0), USUAL, None, Vec2::X, &[]);
        assert_eq!(pushed.aim(), angle_of(Vec2::Y));
        assert_eq!(mapper.input(with_aim_stick(&mut devices, 0.1, -0.1), USUAL, None, Vec2::X, &[]), pushed);
    }

    #[test]
    fn aim_assist_turns_a_stick_part_of_the_way_and_leaves_the_mouse_alone() {
        let (mut devices, mut mapper) = (Devices::focused(), InputMapper::default());
        assert_eq!(mapper.input(&devices, USUAL, None, Vec2::Y, &[ENEMY]).aim(), angle_of(Vec2::Y));
        let steps = mapper
            .input(with_aim_stick(&mut devices, 0.0, 1.0), USUAL, None, Vec2::Y, &[ENEMY])
            .aim()
            .steps();
        assert!(angle_of(ENEMY).steps() < steps && steps < angle_of(Vec2::Y).steps());
    }

    #[test]
    fn keys_reach_an_enemy_between_their_eight_ways_and_hold_their_fire_behind_the_shield() {
        let (mut devices, mut mapper) = (Devices::focused(), InputMapper::default());
        let enemy = Vec2::from_angle(0.39) * 8.0;
        devices.aims_by_keys = true;
        let mut press = |code| {
            devices.take_key(KeyEvent::Down(code, true));
            mapper.input(&devices, USUAL, None, Vec2::Y, &[enemy])
        };
        let [aiming, shielding] = [KeyCode::L, KeyCode::E].map(&mut press);
        assert!((aiming.aim().steps() - angle_of(enemy).steps()).abs() < 5 && aiming.holds(Button::Fire));
        assert!(shielding.holds(Button::Shield) && !shielding.holds(Button::Fire));
    }

    #[test]
    fn a_pad_that_lies_with_a_stick_off_centre_moves_nobody() {
        let (mut devices, mut mapper) = (Devices::focused(), InputMapper::default());
        let mut walks = |tilt: f32| {
            devices.take_pads(vec![PadState { id: 0, buttons: 0, sticks: [tilt, 0.0, 0.0, 0.0] }], 0.016);
            mapper.input(&devices, USUAL, None, Vec2::X, &[]).stick() != sim::Vec2::ZERO
        };
        assert_eq!([0.7, 0.72, 1.0].map(&mut walks), [false, false, true]);
    }

    #[test]
    fn a_toggle_stays_on_from_one_press_to_the_next() {
        let mut toggle = Toggle::default();
        let downs = [true, true, false, true, true, false];
        assert_eq!(
            downs.map(|is_down| toggle.update(is_down, true)),
            [true, true, true, false, false, false]
        );
        assert_eq!(downs.map(|is_down| toggle.update(is_down, false)), downs);
    }
}
