//! Players who have only a keyboard, only a pad, or only their thumbs.

use std::cell::{Cell, RefCell};

use app::platform::PadState;
use glam::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, TouchPhase};

use super::Game;

pub trait Controller {
    fn choose(&self, id: &str);
    /// Steps a stepper to its previous value.
    fn lower(&self, id: &str);
    fn open_menu(&self);
    /// Aims in `direction` and holds the trigger. A direction of zero lets go.
    fn fire(&self, direction: Vec2);

    fn choose_all(&self, ids: &[&str]) {
        ids.iter().for_each(|id| self.choose(id));
    }
}

/// Moves the focus until it is on a widget. Moving right would change a widget's value, so from one that has a
/// value the focus moves down.
fn move_focus_to(game: &Game, id: &str, right: impl Fn(), down: impl Fn()) {
    game.waits_for_widget(id);
    for _ in 0..200 {
        let focus = game.process.screen.borrow()["focus"].clone();
        match (focus[0] == id, focus[1].is_null()) {
            (true, _) => return,
            (false, true) => right(),
            (false, false) => down(),
        }
    }
    game.fail(&format!("the focus reaches {id}"));
}

pub struct Keyboard<'a> {
    game: &'a Game,
    aim_keys: RefCell<Vec<KeyCode>>,
}

impl<'a> Keyboard<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, aim_keys: RefCell::default() }
    }

    fn press_on(&self, id: &str, key: KeyCode) {
        move_focus_to(self.game, id, || self.game.press(KeyCode::Right), || self.game.press(KeyCode::Down));
        self.game.press(key);
    }
}

impl Controller for Keyboard<'_> {
    fn choose(&self, id: &str) {
        self.game.open_page_of(id, |step| self.choose(step));
        self.press_on(id, KeyCode::Enter);
    }

    fn lower(&self, id: &str) {
        self.press_on(id, KeyCode::Left);
    }

    fn open_menu(&self) {
        self.game.escape();
    }

    fn fire(&self, Vec2 { x, y }: Vec2) {
        let tilts = [(KeyCode::L, x), (KeyCode::J, -x), (KeyCode::K, y), (KeyCode::I, -y)];
        let wanted = Vec::from_iter(tilts.into_iter().filter(|&(_, tilt)| tilt > 0.38).map(|(key, _)| key));
        let held = self.aim_keys.replace(wanted.clone());
        held.iter().filter(|key| !wanted.contains(key)).for_each(|&key| self.game.release(key));
        wanted.iter().filter(|key| !held.contains(key)).for_each(|&key| self.game.hold(key));
    }
}

/// A pad's buttons, by their numbers in the web's standard layout.
#[derive(Clone, Copy)]
pub enum Button {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    RightTrigger = 7,
    Select = 8,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

pub struct Pad<'a> {
    game: &'a Game,
    id: u8,
}

impl<'a> Pad<'a> {
    pub fn plug_in(game: &'a Game, id: u8) -> Self {
        let pad = Self { game, id };
        pad.hold(None, Vec2::ZERO);
        pad
    }

    pub fn unplug(self) {
        self.game.window().pads.borrow_mut().retain(|pad| pad.id != self.id);
    }

    /// Lets go of everything but `button`, and tilts the right stick to `aim`.
    pub fn hold(&self, button: Option<Button>, aim: Vec2) {
        let buttons = button.map_or(0, |button| 1 << button as u16);
        self.game.set_pad(PadState { id: self.id, buttons, sticks: [0.0, 0.0, aim.x, aim.y] });
    }

    pub fn press(&self, button: Button) {
        self.hold(Some(button), Vec2::ZERO);
        self.hold(None, Vec2::ZERO);
    }

    fn press_on(&self, id: &str, button: Button) {
        move_focus_to(self.game, id, || self.press(Button::Right), || self.press(Button::Down));
        self.press(button);
    }
}

impl Controller for Pad<'_> {
    fn choose(&self, id: &str) {
        self.game.open_page_of(id, |step| self.choose(step));
        self.press_on(id, Button::A);
    }

    fn lower(&self, id: &str) {
        self.press_on(id, Button::Left);
    }

    fn open_menu(&self) {
        self.press(Button::Start);
    }

    fn fire(&self, direction: Vec2) {
        self.hold((direction != Vec2::ZERO).then_some(Button::RightTrigger), direction);
    }
}

/// The thumbs of a player whose game is a page on a phone.
pub struct Thumbs<'a> {
    game: &'a Game,
    /// Where the thumb that is holding a stick is.
    on_stick: Cell<Option<Vec2>>,
}

impl<'a> Thumbs<'a> {
    const STICK_FINGER: u64 = 100;
    const TAPPING_FINGER: u64 = 101;
    /// In pixels.
    const FULL_TILT: f32 = 34.0;

    pub fn new(game: &'a Game) -> Self {
        Self { game, on_stick: Cell::new(None) }
    }

    /// Taps a control of the match, which is drawn on the canvas and is not a button of the page.
    pub fn tap(&self, id: &str) {
        self.tap_at(self.game.middle_of(id));
    }

    pub fn tap_at(&self, place: Vec2) {
        self.game.touch(Self::TAPPING_FINGER, TouchPhase::Started, place);
        self.game.touch(Self::TAPPING_FINGER, TouchPhase::Ended, place);
    }

    /// Tilts the stick on the left, which moves the fighter unless the hands are swapped.
    pub fn tilt_left_stick(&self, direction: Vec2) {
        self.tilt(vec2(0.25, 0.5), direction);
    }

    /// `origin` is a share of the window's size. A direction of zero lifts the thumb.
    fn tilt(&self, origin: Vec2, direction: Vec2) {
        if let Some(place) = self.on_stick.take() {
            self.game.touch(Self::STICK_FINGER, TouchPhase::Ended, place);
        }
        if direction != Vec2::ZERO {
            let origin = origin * self.game.window().size.get();
            let place = origin + Self::FULL_TILT * direction;
            self.game.touch(Self::STICK_FINGER, TouchPhase::Started, origin);
            self.game.touch(Self::STICK_FINGER, TouchPhase::Moved, place);
            self.on_stick.set(Some(place));
        }
    }
}

impl Controller for Thumbs<'_> {
    fn choose(&self, id: &str) {
        self.game.open_page_of(id, |step| self.choose(step));
        self.game.waits_for_widget(id);
        self.game.window().page.is_touched.set(true);
        self.game.click(id);
    }

    fn lower(&self, id: &str) {
        self.choose(&format!("{id}-before"));
    }

    fn open_menu(&self) {
        self.tap("touch-menu");
    }

    fn fire(&self, direction: Vec2) {
        self.tilt(vec2(0.62, 0.5), direction);
    }
}
