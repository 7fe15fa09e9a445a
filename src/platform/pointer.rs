//! The mouse, the touch screen and the focus, from miniquad's raw events. macroquad's own state misses a press and
//! release within one frame, and says nothing of focus.

use app::platform::InputEvent;
use glam::{Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, MouseButton, TouchPhase};

pub struct Pointer {
    subscriber: usize,
}

impl Pointer {
    /// Call once the window is open.
    pub fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber() }
    }

    pub fn take_events(&self) -> Vec<InputEvent> {
        let mut collected = Collected(Vec::new());
        repeat_all_miniquad_input(&mut collected, self.subscriber);
        collected.0
    }
}

/// Converts the window's pixels to those that it is drawn in.
fn as_drawn(x: f32, y: f32) -> Vec2 {
    vec2(x, y) * super::drawn_share()
}

struct Collected(Vec<InputEvent>);

impl EventHandler for Collected {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(InputEvent::PointerMoved(as_drawn(x, y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.0.push(InputEvent::Touch { phase, id, place: as_drawn(x, y) });
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.0.push(InputEvent::Wheel(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.push(InputEvent::ButtonDown(button, as_drawn(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.0.push(InputEvent::ButtonUp(button));
    }

    /// miniquad reports any loss of focus as this event.
    fn window_minimized_event(&mut self) {
        self.0.push(InputEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.0.push(InputEvent::FocusGained);
    }
}
