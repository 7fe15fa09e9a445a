//! The desktop's window.

use std::cell::{Cell, RefCell};
use std::io;

use app::App;
use app::platform::{InputEvent, PadState, Page, Rumble, Window};

use super::keyboard::Keyboard;
use super::pads::Pads;
use super::{os, screen_saver, transfer};
use crate::platform::now_ms;
use crate::platform::pointer::Pointer;

/// How often a resting game looks at its gamepads, which cannot wake it.
const PAD_POLL_MS: u32 = 20;
const MINIMISED_IDLE_MS: u32 = 1000;

pub struct RealWindow {
    keyboard: RefCell<Keyboard>,
    pointer: Pointer,
    pads: RefCell<Pads>,
    is_fullscreen: Cell<bool>,
}

impl RealWindow {
    /// Call once the window is open.
    pub fn new() -> Self {
        Self {
            pointer: Pointer::new(),
            keyboard: Keyboard::new().into(),
            pads: Pads::new().into(),
            is_fullscreen: Cell::new(false),
        }
    }

    /// Sleeps until there is input: for as long as the window is minimised, or up to `most_ms` if its picture stands
    /// still. Returns whether it slept.
    pub fn rest(&self, app: &mut App, most_ms: u32) -> bool {
        let wait = |wait_ms| self.keyboard.borrow().wait_for_event(wait_ms);
        if self.keyboard.borrow().is_minimised() && !app.is_saving() {
            while !wait(MINIMISED_IDLE_MS) {
                app.idle();
            }
            return true;
        }
        if app.can_rest() {
            let (mut pads, until_ms) = (self.pads.borrow_mut(), now_ms() + f64::from(most_ms));
            let slice_ms = if pads.are_any() { PAD_POLL_MS } else { most_ms };
            while !wait(slice_ms) && !pads.read_events() && now_ms() < until_ms - 1.0 {}
        }
        app.can_rest()
    }
}

impl Window for RealWindow {
    fn take_events(&self) -> Vec<InputEvent> {
        let keys = self.keyboard.borrow_mut().poll();
        keys.into_iter().map(InputEvent::Key).chain(self.pointer.take_events()).collect()
    }

    fn mouse_buttons(&self) -> Option<[bool; 3]> {
        self.keyboard.borrow().mouse_buttons()
    }

    fn pads(&self) -> Vec<PadState> {
        self.pads.borrow_mut().poll()
    }

    fn rumble(&self, rumble: Rumble) {
        self.pads.borrow_mut().rumble(rumble);
    }

    fn set_typing(&self, place: Option<(i32, i32)>) {
        let in_window = |pixel: i32| (pixel as f32 / super::drawn_share()) as i32;
        self.keyboard.borrow_mut().set_typing(place.map(|(x, y)| (in_window(x), in_window(y))));
    }

    fn show_pointer(&self, is_shown: bool) {
        macroquad::input::show_mouse(is_shown);
    }

    fn toggle_fullscreen(&self) {
        self.is_fullscreen.update(|is_on| !is_on);
        os::set_fullscreen(self.is_fullscreen.get());
    }

    fn keep_awake(&self, is_match_running: bool) {
        screen_saver::keep_awake(is_match_running);
    }

    fn prefers_less_motion(&self) -> bool {
        os::prefers_less_motion()
    }

    fn preferred_languages(&self) -> Vec<String> {
        // The C locale asks for no translation, whatever the variables after it say.
        sys_locale::get_locales().take_while(|tag| !["C", "POSIX"].contains(&tag.as_str())).collect()
    }

    fn copy(&self, text: &str) -> bool {
        transfer::copy(text)
    }

    fn paste(&self) -> String {
        transfer::paste()
    }

    fn take_dropped(&self, max_bytes: usize) -> Vec<io::Result<Vec<u8>>> {
        transfer::take_dropped(max_bytes)
    }

    fn page(&self) -> Option<&dyn Page> {
        None
    }
}
