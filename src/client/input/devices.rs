//! The keyboard and the mouse, from miniquad's raw events. macroquad's own state misses a press and release
//! within one frame, and says nothing of focus.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Board(KeyCode),
    Mouse(MouseButton),
    Wheel,
}

#[derive(Default)]
pub struct Devices {
    /// In real pixels.
    pub pointer: Vec2,
    pub has_pointer_moved: bool,
    /// Until it is told, a window takes its first key or click as the sign that it has focus.
    pub is_focused: bool,
    /// What was typed or pasted in this frame. A backspace is `\u{8}`.
    pub typed: String,
    held: Vec<Key>,
    /// In this frame, and whether each is a held key repeating.
    presses: Vec<(Key, bool)>,
    subscriber: usize,
}

impl Devices {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), ..Self::default() }
    }

    pub fn poll(&mut self) {
        self.begin_frame();
        repeat_all_miniquad_input(self, self.subscriber);
    }

    fn begin_frame(&mut self) {
        self.presses.clear();
        self.typed.clear();
        self.has_pointer_moved = false;
    }

    /// Down now, or at any time in this frame.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.presses.contains(&(key, false))
    }

    /// Whether `key` was pressed in this frame. Nobody else will then see the press.
    pub fn take(&mut self, key: Key) -> bool {
        self.presses.extract_if(.., |press| *press == (key, false)).count() > 0
    }

    /// [`Devices::take`], for a key that repeats while it is held.
    pub fn take_repeating(&mut self, code: KeyCode) -> bool {
        self.presses.extract_if(.., |press| press.0 == Key::Board(code)).count() > 0
    }

    /// Forgets what is held, so that the click that closed a menu does not fire.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.presses.clear();
    }

    /// The same for the keyboard alone.
    pub fn release_keys(&mut self) {
        self.held.retain(|key| !matches!(key, Key::Board(_)));
        self.presses.retain(|(key, _)| !matches!(key, Key::Board(_)));
    }

    fn press(&mut self, key: Key, is_repeat: bool) {
        self.is_focused = true;
        self.presses.push((key, is_repeat));
        if !self.held.contains(&key) {
            self.held.push(key);
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.has_pointer_moved |= self.pointer != vec2(x, y);
        self.pointer = vec2(x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, _: f32) {
        self.presses.push((Key::Wheel, false));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.press(Key::Mouse(button), false);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.held.retain(|&key| key != Key::Mouse(button));
    }

    fn char_event(&mut self, symbol: char, modifiers: KeyMods, _: bool) {
        // AltGr arrives as Ctrl and Alt together.
        if !symbol.is_control() && !modifiers.logo && (!modifiers.ctrl || modifiers.alt) {
            self.typed.push(symbol);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        match code {
            KeyCode::Backspace => self.typed.push('\u{8}'),
            KeyCode::V if modifiers.ctrl || modifiers.logo => {
                return self.typed += &window::clipboard_get().unwrap_or_default();
            }
            _ => {}
        }
        self.press(Key::Board(if code == KeyCode::KpEnter { KeyCode::Enter } else { code }), is_repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.held.retain(|&key| key != Key::Board(code));
    }

    /// miniquad reports a loss of focus as this.
    fn window_minimized_event(&mut self) {
        self.is_focused = false;
        self.release_all();
    }

    fn window_restored_event(&mut self) {
        self.is_focused = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRE: Key = Key::Mouse(MouseButton::Left);

    #[test]
    fn a_click_within_one_frame_is_down_for_that_frame() {
        let mut devices = Devices::default();
        devices.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        devices.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        assert!(devices.is_down(FIRE));
        devices.begin_frame();
        assert!(!devices.is_down(FIRE));
    }

    #[test]
    fn nothing_stays_pressed_once_focus_is_lost() {
        let mut devices = Devices::default();
        devices.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        devices.window_minimized_event();
        assert!(!devices.is_down(FIRE) && !devices.is_focused);
    }
}
