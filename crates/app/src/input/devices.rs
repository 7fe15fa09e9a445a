//! What the keyboard, the mouse, the touch screen and the gamepads are doing in this frame.

use std::collections::BTreeMap;

use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton, TouchPhase};
use ui::text::{BACKSPACE, CLEAR};

use super::pad::Pad;
use super::touch::{Control, Finger, TouchLayout};
use super::{Action, Bindings, Key, KeyboardLayout, PadButton, PadLayout};
use crate::platform::{InputEvent, KeyEvent, PadState, RawPad, Window};

/// A trackpad goes on scrolling after a flick. All of that scrolling is one step, until it has paused for this long.
const WHEEL_REST_S: f32 = 0.09;

/// The kind of device that the first player last used. `Mouse` includes the keyboard.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum DeviceKind {
    #[default]
    Mouse,
    Pad,
    Touch,
}

/// A command for a menu, from the keyboard or from any pad.
#[derive(Clone, Copy, PartialEq)]
pub enum MenuInput {
    Up,
    Down,
    Left,
    Right,
    Press,
    Back,
    /// Opens the menu during a match, where a pad's Back button is too easily pressed by accident.
    Menu,
}

/// The part of the player's settings that says what each control does.
pub struct ControlSettings<'a> {
    pub keys: &'a Bindings<Key>,
    pub buttons: &'a Bindings<PadButton>,
    pub pad_layouts: &'a [PadLayout],
    /// The dead zones of the stick that moves and of the stick that aims.
    pub dead_zones: [f32; 2],
}

#[derive(Default)]
pub struct Devices {
    pub layout: KeyboardLayout,
    pub is_in_page: bool,
    pub source: DeviceKind,
    /// Whether an aiming key has been pressed since the mouse last moved.
    pub aims_by_keys: bool,
    pub pads: BTreeMap<u8, Pad>,
    /// The pads that the system has no layout for.
    pub raw_pads: Vec<RawPad>,
    pub fingers: Vec<Finger>,
    pub touch_layout: TouchLayout,
    /// The pointer's position, in physical pixels.
    pub pointer: Vec2,
    /// Where a mouse button last came down. By the end of a slow frame the pointer may be far from it.
    pub clicked_at: Vec2,
    pub has_pointer_moved: bool,
    /// The notches that the wheel turned in this frame, with down positive.
    pub wheel: f32,
    /// Whether anything at all was moved or pressed in this frame.
    pub is_touched: bool,
    /// Where a finger came down in this frame, in physical pixels.
    pub tap: Option<Vec2>,
    /// Whether the window has the focus. A tiled window learns that it has from its first key or click.
    pub is_focused: bool,
    /// Whether the window lost the focus in this frame.
    pub has_lost_focus: bool,
    /// The pad that the first player has used in the menus, until they use another kind of device.
    pub first_players_pad: Option<u8>,
    /// What was typed or pasted in this frame. It may hold [`BACKSPACE`] and [`CLEAR`].
    pub typed: String,
    /// This field and the next three are copies of the player's [`ControlSettings`].
    keys: Bindings<Key>,
    buttons: Bindings<PadButton>,
    pad_layouts: Vec<PadLayout>,
    dead_zones: [f32; 2],
    held: Vec<Key>,
    /// The presses of this frame, each with whether it is the auto-repeat of a held key.
    presses: Vec<(Key, bool)>,
    /// The time until the wheel can make another step.
    wheel_wait_s: f32,
    /// Whether Ctrl and V have just been pressed.
    asks_for_paste: bool,
}

impl Devices {
    #[cfg(test)]
    pub fn focused() -> Self {
        Self { is_focused: true, dead_zones: [0.2; 2], ..Self::default() }
    }

    pub fn set_controls(&mut self, controls: ControlSettings) {
        self.keys.clone_from(controls.keys);
        self.buttons.clone_from(controls.buttons);
        controls.pad_layouts.clone_into(&mut self.pad_layouts);
        self.dead_zones = controls.dead_zones;
    }

    /// Call at the start of every frame.
    pub fn poll(&mut self, window: &dyn Window, elapsed_s: f32) {
        self.begin_frame();
        self.is_in_page = window.page().is_some();
        for event in window.take_events() {
            self.take_event(event);
            if std::mem::take(&mut self.asks_for_paste) {
                self.typed += &window.paste();
            }
        }
        self.release_buttons_let_go_outside(window);
        self.aims_by_keys &= !self.has_pointer_moved;
        self.aims_by_keys |= Action::AIMS.into_iter().any(|action| self.is_key_held(action));
        self.update_wheel_wait(elapsed_s);
        self.raw_pads = window.page().map(|page| page.raw_pads()).unwrap_or_default();
        self.take_pads(
            window.pads().into_iter().map(|state| self.with_custom_layout(state)).collect(),
            elapsed_s,
        );
        self.is_touched = self.has_pointer_moved
            || !self.presses.is_empty()
            || !self.fingers.is_empty()
            || self.pads.values().any(Pad::is_in_use);
    }

    fn begin_frame(&mut self) {
        self.presses.clear();
        self.typed.clear();
        self.fingers.retain(|finger| !finger.is_lifted);
        self.has_pointer_moved = false;
        self.tap = None;
        self.wheel = 0.0;
        self.has_lost_focus = false;
    }

    pub(super) fn take_key(&mut self, event: KeyEvent) {
        match event {
            KeyEvent::Down(code, is_repeat) => self.take_key_down(code, is_repeat),
            KeyEvent::Up(code) => self.held.retain(|&key| key != Key::Keyboard(code)),
            KeyEvent::Text(text) => self.typed.extend(text.chars().filter(|symbol| !symbol.is_control())),
            KeyEvent::Symbols(symbols) => self.layout.learn(&symbols),
        }
    }

    fn take_key_down(&mut self, code: KeyCode, is_repeat: bool) {
        let is_held = |code| self.held.contains(&Key::Keyboard(code));
        // On Windows, AltGr arrives as Ctrl and Alt together.
        let has_ctrl =
            (is_held(KeyCode::LeftControl) || is_held(KeyCode::RightControl)) && !is_held(KeyCode::RightAlt);
        match self.layout.shortcut(code).filter(|_| has_ctrl) {
            _ if code == KeyCode::Backspace => self.typed.push(BACKSPACE),
            // Fields have no selection, so Select All clears the field, as the next key would.
            Some('a') => return self.typed.push(CLEAR),
            Some('v') => return self.asks_for_paste = true,
            _ => {}
        }
        self.press(Key::Keyboard(code), is_repeat);
    }

    fn release_buttons_let_go_outside(&mut self, window: &dyn Window) {
        let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle].map(Key::Mouse);
        if buttons.iter().any(|button| self.held.contains(button))
            && let Some(are_down) = window.mouse_buttons()
        {
            self.held
                .retain(|key| buttons.iter().zip(are_down).all(|(button, is_down)| button != key || is_down));
        }
    }

    fn update_wheel_wait(&mut self, elapsed_s: f32) {
        if self.wheel == 0.0 {
            self.wheel_wait_s -= elapsed_s;
        }
    }

    fn layout_of(&self, pad: &RawPad) -> Option<&PadLayout> {
        self.pad_layouts.iter().find(|layout| layout.model == pad.model)
    }

    /// A pad's state by the layout that the player has given it, if any.
    fn with_custom_layout(&self, state: PadState) -> PadState {
        let raw = self.raw_pads.iter().find(|pad| pad.id == state.id);
        raw.and_then(|pad| Some(self.layout_of(pad)?.read(pad))).unwrap_or(state)
    }

    /// Whether any pad has a layout from neither the system nor the player.
    pub fn has_unknown_pad(&self) -> bool {
        self.raw_pads.iter().any(|pad| self.layout_of(pad).is_none())
    }

    /// The pad that the player is likeliest to want to set up: an unknown one, or else the one that they are using.
    pub fn pad_to_set_up(&self) -> Option<&RawPad> {
        let urgency = |pad: &&RawPad| (self.layout_of(pad).is_none(), Some(pad.id) == self.pad_in_hand());
        self.raw_pads.iter().max_by_key(urgency)
    }

    /// Updates the pads. Every window gets every pad's input, so a window without the focus treats its pads as at
    /// rest.
    pub(super) fn take_pads(&mut self, states: Vec<PadState>, elapsed_s: f32) {
        self.pads.retain(|id, _| states.iter().any(|state| state.id == *id));
        self.first_players_pad.take_if(|id| self.source != DeviceKind::Pad || !self.pads.contains_key(id));
        for state in states {
            let pad = self.pads.entry(state.id).or_default();
            pad.wake(state);
            pad.update(if self.is_focused { state } else { PadState::default() }, self.dead_zones, elapsed_s);
            if pad.is_in_use() && !pad.is_extra_player {
                self.source = DeviceKind::Pad;
                if pad.is_down(PadButton::South) {
                    self.first_players_pad.get_or_insert(state.id);
                }
            }
        }
    }

    /// An extra player's pad, or with `None` all of the first player's pads.
    pub(super) fn pads_of(&self, player: Option<u8>) -> impl Iterator<Item = &Pad> {
        self.pads
            .iter()
            .filter(move |&(id, pad)| pad.is_extra_player.then_some(*id) == player)
            .map(|(_, pad)| pad)
    }

    /// The id of the first player's pad, if they are playing with a pad.
    pub fn pad_in_hand(&self) -> Option<u8> {
        let any = self.pads.iter().find(|(_, pad)| !pad.is_extra_player).map(|(&id, _)| id);
        self.first_players_pad.or(any).filter(|_| self.source == DeviceKind::Pad)
    }

    pub fn finger(&self, control: Control) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.control == control)
    }

    fn is_key_held(&self, action: Action) -> bool {
        self.keys.keys(action).any(|key| self.is_down(key))
    }

    /// Whether `action` is held on an extra player's pad, or with `None` on the first player's keyboard, mouse or
    /// pads.
    pub(super) fn is_held_by(&self, player: Option<u8>, action: Action) -> bool {
        let on_pad = |button| self.pads_of(player).any(|pad| pad.is_down(button));
        self.buttons.get(action).is_some_and(on_pad) || (player.is_none() && self.is_key_held(action))
    }

    /// Which graffiti tag the player's d-pad picks, as an index. A direction that is bound to an action picks none.
    pub(super) fn graffiti_choice(&self, player: Option<u8>) -> Option<usize> {
        let is_pressed =
            |way| !self.buttons.is_chosen(way) && self.pads_of(player).any(|pad| pad.is_down(way));
        PadButton::DIRECTIONS.into_iter().position(is_pressed)
    }

    /// Whether anyone at this machine holds `action`. Pads and touch screens have few buttons, so their scoreboard
    /// button shows all health too.
    pub fn is_held(&self, action: Action) -> bool {
        let on_pad = |action| {
            self.buttons.get(action).is_some_and(|button| self.pads.values().any(|pad| pad.is_down(button)))
        };
        let shows_scores = on_pad(Action::Scoreboard) || self.finger(Control::Scoreboard).is_some();
        self.is_key_held(action)
            || on_pad(action)
            || (matches!(action, Action::Scoreboard | Action::HitPoints) && shows_scores)
            || (action == Action::NextWeapon && self.finger(Control::NextWeapon).is_some())
    }

    /// Whether anyone pressed `action` in this frame. The press is consumed.
    pub fn take_action(&mut self, action: Action) -> bool {
        self.take_key_for(action) || self.buttons.get(action).is_some_and(|button| self.take_button(button))
    }

    /// Like [`Devices::take_action`], but ignores pads, whose buttons may be busy with a menu.
    pub fn take_key_for(&mut self, action: Action) -> bool {
        self.keys.keys(action).any(|key| self.take(key))
    }

    pub fn take_button(&mut self, button: PadButton) -> bool {
        self.pads.values_mut().any(|pad| pad.take(button))
    }

    /// Which of three cards was picked in this frame: by a number key, or on an extra player's pad by X, A or B. That
    /// pad's input is consumed, so that no menu reacts to it.
    pub fn take_pick(&mut self, player: Option<u8>) -> Option<usize> {
        let Some(id) = player else {
            return [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3]
                .into_iter()
                .position(|code| self.take(Key::Keyboard(code)));
        };
        let pad = self.pads.get_mut(&id)?;
        pad.menu_step = None;
        PadButton::PICKS.map(|button| pad.take(button)).into_iter().position(|was_pressed| was_pressed)
    }

    pub fn take_menu_input(&mut self, menu_input: MenuInput) -> bool {
        let mut way = |code, way| {
            self.take_repeating(code)
                || self
                    .pads
                    .values_mut()
                    .any(|pad| pad.menu_step.take_if(|menu_step| *menu_step == way).is_some())
        };
        match menu_input {
            MenuInput::Up => way(KeyCode::Up, PadButton::Up),
            MenuInput::Down => way(KeyCode::Down, PadButton::Down),
            MenuInput::Left => way(KeyCode::Left, PadButton::Left),
            MenuInput::Right => way(KeyCode::Right, PadButton::Right),
            MenuInput::Press => {
                self.take(Key::Keyboard(KeyCode::Enter)) || self.take_button(PadButton::South)
            }
            MenuInput::Back => self.take_menu_input(MenuInput::Menu) || self.take_button(PadButton::East),
            MenuInput::Menu => {
                self.take(Key::Keyboard(KeyCode::Escape))
                    || self.take(Key::BROWSER_BACK)
                    || self.take_button(PadButton::Start)
            }
        }
    }

    /// The name of the key or button that does `action` on the device that the first player is using.
    pub fn label(&self, action: Action) -> String {
        let on_pad = self.buttons.get(action).filter(|_| self.source == DeviceKind::Pad);
        let is_on_board = |key: &Key| matches!(key, Key::Keyboard(_));
        let key = self
            .keys
            .keys(action)
            .find(|key| !self.aims_by_keys || is_on_board(key))
            .or(self.keys.get(action));
        match (on_pad, key) {
            _ if self.source == DeviceKind::Touch => action.name().to_owned(),
            (Some(button), _) => button.name().to_owned(),
            (None, Some(key)) => self.layout.label(key),
            (None, None) => action.name().to_owned(),
        }
    }

    /// Whether any key, button or finger came down in this frame.
    pub fn is_anything_pressed(&self) -> bool {
        !self.presses.is_empty() || self.tap.is_some() || self.pads.values().any(Pad::is_in_use)
    }

    /// Whether `key` is down now, or was at any time in this frame.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.presses.contains(&(key, false))
    }

    /// Whether `key` was pressed in this frame. The press is consumed.
    pub fn take(&mut self, key: Key) -> bool {
        self.presses.extract_if(.., |press| *press == (key, false)).count() > 0
    }

    /// Returns any key or mouse button that was pressed in this frame. The press is consumed.
    pub fn take_any(&mut self) -> Option<Key> {
        self.presses.extract_if(.., |(_, is_repeat)| !*is_repeat).next().map(|(key, _)| key)
    }

    /// Like [`Devices::take`], but counts the auto-repeat of a held key too.
    pub fn take_repeating(&mut self, code: KeyCode) -> bool {
        self.presses.extract_if(.., |press| press.0 == Key::Keyboard(code)).count() > 0
    }

    /// Whether the key with this letter on it was pressed in this frame, or repeats.
    pub fn take_letter(&mut self, letter: char) -> bool {
        let has_letter = |(key, _): &mut (Key, bool)| matches!(*key, Key::Keyboard(code) if self.layout.shortcut(code) == Some(letter));
        self.presses.extract_if(.., has_letter).count() > 0
    }

    pub fn is_shift_down(&self) -> bool {
        [KeyCode::LeftShift, KeyCode::RightShift].into_iter().any(|code| self.is_down(Key::Keyboard(code)))
    }

    /// Forgets what is held, so that the click that closed a menu does not fire.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.presses.clear();
        self.fingers.clear();
        self.pads.values_mut().for_each(Pad::release_all);
    }

    pub fn release_mouse(&mut self) {
        self.held.retain(|key| !matches!(key, Key::Mouse(_)));
    }

    fn press(&mut self, key: Key, is_repeat: bool) {
        self.is_focused = true;
        self.source = DeviceKind::Mouse;
        self.presses.push((key, is_repeat));
        if !self.held.contains(&key) {
            self.held.push(key);
        }
    }

    fn take_event(&mut self, event: InputEvent) {
        match event {
            InputEvent::Key(event) => self.take_key(event),
            InputEvent::PointerMoved(place) => self.move_pointer(place),
            InputEvent::ButtonDown(button, place) => {
                self.move_pointer(place);
                self.clicked_at = self.pointer;
                self.press(Key::Mouse(button), false);
            }
            InputEvent::ButtonUp(button) => self.held.retain(|&key| key != Key::Mouse(button)),
            InputEvent::Wheel(turn) => self.turn_wheel(turn.x, turn.y),
            InputEvent::Touch { phase, id, place } => self.touch(phase, id, place),
            InputEvent::FocusLost => {
                (self.is_focused, self.has_lost_focus) = (false, true);
                self.release_all();
            }
            InputEvent::FocusGained => self.is_focused = true,
        }
    }

    fn move_pointer(&mut self, place: Vec2) {
        if std::mem::replace(&mut self.pointer, place) != place {
            (self.has_pointer_moved, self.source) = (true, DeviceKind::Mouse);
        }
    }

    fn touch(&mut self, phase: TouchPhase, id: u64, pos: Vec2) {
        self.pointer = pos;
        self.has_pointer_moved = true;
        self.source = DeviceKind::Touch;
        self.is_focused = true;
        let fingers = self.fingers.iter_mut().filter(|finger| finger.id == id);
        match phase {
            TouchPhase::Started => {
                self.fingers.push(Finger::new(id, pos, &self.touch_layout));
                self.tap = Some(self.pointer);
            }
            TouchPhase::Moved => fingers.for_each(|finger| finger.slide(pos)),
            TouchPhase::Ended | TouchPhase::Cancelled => fingers.for_each(|finger| finger.is_lifted = true),
        }
    }

    fn turn_wheel(&mut self, x: f32, y: f32) {
        if y.abs() <= x.abs() {
            return;
        }
        // Systems disagree on the size of a notch.
        self.wheel -= y.clamp(-1.0, 1.0);
        if std::mem::replace(&mut self.wheel_wait_s, WHEEL_REST_S) <= 0.0 {
            self.presses.push((Key::Wheel, false));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRE: Key = Key::CLICK;

    #[test]
    fn a_click_within_one_frame_is_down_for_that_frame() {
        let mut devices = Devices::default();
        devices.take_event(InputEvent::ButtonDown(MouseButton::Left, Vec2::ZERO));
        devices.take_event(InputEvent::ButtonUp(MouseButton::Left));
        assert!(devices.is_down(FIRE));
        devices.begin_frame();
        assert!(!devices.is_down(FIRE));
    }

    #[test]
    fn a_flick_is_one_step_of_the_wheel_and_a_sideways_scroll_is_none() {
        let mut devices = Devices::default();
        let mut steps_in = |frames: &[(f32, f32)]| {
            let is_step = |&&(x, y): &&(f32, f32)| {
                devices.begin_frame();
                devices.turn_wheel(x, y);
                devices.update_wheel_wait(0.016);
                devices.is_down(Key::Wheel)
            };
            frames.iter().filter(is_step).count()
        };
        assert_eq!(steps_in(&[(0.0, 3.0); 40]), 1);
        assert_eq!(steps_in(&[(5.0, 1.0); 10]), 0);
        assert_eq!(steps_in(&[(0.0, -1.0)]), 1);
    }

    #[test]
    fn a_stick_that_rests_off_centre_leaves_the_aim_to_the_mouse_until_it_is_moved() {
        let mut devices = Devices::focused();
        let mut takes_aim = |tilt: f32| {
            devices.take_pads(vec![PadState { id: 0, buttons: 0, sticks: [0.0, 0.0, tilt, 0.0] }], 0.016);
            std::mem::take(&mut devices.source) == DeviceKind::Pad
        };
        takes_aim(0.6);
        assert_eq!([0.6, 0.62, 0.58, 1.0].map(takes_aim), [false, false, false, true]);
    }

    #[test]
    fn nothing_stays_pressed_once_focus_is_lost() {
        let mut devices = Devices::default();
        devices.take_event(InputEvent::ButtonDown(MouseButton::Left, Vec2::ZERO));
        devices.take_event(InputEvent::FocusLost);
        assert!(!devices.is_down(FIRE) && !devices.is_focused);
    }
}
