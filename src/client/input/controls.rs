//! What each key does.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, MouseButton};

use super::{Devices, Key};
use crate::scene::angle_of;
use crate::sim::tuning::SPRAY_REACH;
use crate::sim::{self, Button, Fx, Input};

#[derive(Clone, Copy)]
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
    ChatAll,
    ChatTeam,
    Scoreboard,
    HitPoints,
    ZoomIn,
    ZoomOut,
    Camera,
    Help,
    Network,
    Menu,
}

pub const HELP: [(&str, &str); 14] = [
    ("Move", "W A S D, or the arrows"),
    ("Aim, fire", "Mouse, left button"),
    ("Shield", "Hold the right button"),
    ("Reflect", "Raise the shield as a shot lands, or fire behind it"),
    ("Roll", "Space"),
    ("Sneak", "C"),
    ("Reload", "R"),
    ("Change weapon", "Wheel, or 1 to 6"),
    ("Spray", "Hold X, then 1 to 5"),
    ("Chat to all, to team", "Enter, T"),
    ("Scoreboard", "Tab"),
    ("Everyone's health", "Tilde"),
    ("Zoom, camera", "Page Up and Page Down, V"),
    ("Help, network, menu", "H, F3, Esc"),
];

const NUMBERS: [KeyCode; 6] =
    [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3, KeyCode::Key4, KeyCode::Key5, KeyCode::Key6];

impl Action {
    fn keys(self) -> &'static [Key] {
        use Key::{Board, Mouse};
        match self {
            Self::Up => &[Board(KeyCode::W), Board(KeyCode::Up)],
            Self::Down => &[Board(KeyCode::S), Board(KeyCode::Down)],
            Self::Left => &[Board(KeyCode::A), Board(KeyCode::Left)],
            Self::Right => &[Board(KeyCode::D), Board(KeyCode::Right)],
            Self::Fire => &[Mouse(MouseButton::Left)],
            Self::Shield => &[Mouse(MouseButton::Right)],
            Self::Roll => &[Board(KeyCode::Space)],
            Self::Sneak => &[Board(KeyCode::C)],
            Self::Reload => &[Board(KeyCode::R)],
            Self::NextWeapon => &[Key::Wheel],
            Self::Spray => &[Board(KeyCode::X)],
            Self::ChatAll => &[Board(KeyCode::Enter)],
            Self::ChatTeam => &[Board(KeyCode::T)],
            Self::Scoreboard => &[Board(KeyCode::Tab)],
            Self::HitPoints => &[Board(KeyCode::GraveAccent)],
            Self::ZoomIn => &[Board(KeyCode::PageUp)],
            Self::ZoomOut => &[Board(KeyCode::PageDown)],
            Self::Camera => &[Board(KeyCode::V)],
            Self::Help => &[Board(KeyCode::H)],
            Self::Network => &[Board(KeyCode::F3)],
            Self::Menu => &[Board(KeyCode::Escape)],
        }
    }

    pub fn is_held(self, devices: &Devices) -> bool {
        self.keys().iter().any(|&key| devices.is_down(key))
    }

    /// Whether it was pressed in this frame. Nobody else will then see the press.
    pub fn take(self, devices: &mut Devices) -> bool {
        self.keys().iter().any(|&key| devices.take(key))
    }
}

/// `to_pointer` leads from the fighter to the reticle, in tiles.
pub fn fighter_input(devices: &Devices, to_pointer: Vec2) -> Input {
    let held = |action: Action| action.is_held(devices);
    let axis = |less, more| f32::from(u8::from(held(more))) - f32::from(u8::from(held(less)));
    let stick = vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
    let number =
        NUMBERS.iter().position(|&code| devices.is_down(Key::Board(code))).map_or(0, |index| index as u8 + 1);
    let mut input = Input::IDLE
        .aiming(angle_of(to_pointer))
        .moving(sim::Vec2::new(Fx::from_num(stick.x), Fx::from_num(stick.y)))
        .choosing(number);
    if held(Action::Spray) {
        input = input.reaching(
            ((to_pointer.length() / SPRAY_REACH.to_num::<f32>()).min(1.0) * f32::from(Input::FULL_REACH))
                .round() as u8,
        );
    } else if held(Action::NextWeapon) {
        input = input.drawing_next();
    }
    let buttons = [
        (Button::Fire, Action::Fire),
        (Button::Shield, Action::Shield),
        (Button::Roll, Action::Roll),
        (Button::Sneak, Action::Sneak),
        (Button::Reload, Action::Reload),
        (Button::Spray, Action::Spray),
    ];
    buttons.into_iter().fold(input, |input, (button, action)| input.with(button, held(action)))
}
