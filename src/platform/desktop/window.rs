//! The desktop's window.

use std::cell::{Cell, RefCell};
use std::io;

use app::platform::{InputEvent, PadState, Page, Rumble, Window};

use super::keyboard::Keyboard;
use super::pads::Pads;
use super::{os, screen_saver, transfer};
use crate::platform::pointer::Pointer;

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
        self.keyboard.borrow_mut().set_typing(place);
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
