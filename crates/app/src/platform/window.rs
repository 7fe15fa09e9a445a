//! The window or tab that the game is in, and its input devices.

use std::io;

use glam::Vec2;
use macroquad::miniquad::{MouseButton, TouchPhase};
use text::Locale;

use super::{KeyEvent, PadState, RawPad, Rumble};

/// An event of the keyboard, the mouse, the touch screen or the window. Positions are in physical pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Key(KeyEvent),
    PointerMoved(Vec2),
    ButtonDown(MouseButton, Vec2),
    ButtonUp(MouseButton),
    /// The turn of the wheel, with up positive. Systems disagree on the size of a notch.
    Wheel(Vec2),
    Touch {
        phase: TouchPhase,
        id: u64,
        place: Vec2,
    },
    FocusLost,
    FocusGained,
}

/// A language's messages, which a page has to download.
pub enum Translation {
    Downloading,
    /// The Fluent source.
    Ready(String),
    Failed,
}

pub trait Window {
    /// What the keyboard, the mouse and the touch screen have done since the last call.
    fn take_events(&self) -> Vec<InputEvent>;
    /// Whether the left, right and middle buttons are down, on a system that reports no release outside the window.
    fn mouse_buttons(&self) -> Option<[bool; 3]>;
    fn pads(&self) -> Vec<PadState>;
    fn rumble(&self, rumble: Rumble);
    /// Gives the position, in pixels, of the text field that has the focus. With `None`, the input method is turned
    /// off.
    fn set_typing(&self, place: Option<(i32, i32)>);
    fn show_pointer(&self, is_shown: bool);
    fn toggle_fullscreen(&self);
    /// Called on every frame, so that the screen stays on during a match.
    fn keep_awake(&self, is_match_running: bool);
    /// Whether the system's own settings ask for less animation.
    fn prefers_less_motion(&self) -> bool;
    /// The BCP 47 tags of the languages that the system's own settings ask for, the most wanted first.
    fn preferred_languages(&self) -> Vec<String>;
    /// Puts `text` on the clipboard, and returns whether that was allowed.
    fn copy(&self, text: &str) -> bool;
    /// The clipboard's text. A page gives none, since its fields are the browser's own, which does the pasting.
    fn paste(&self) -> String;
    /// What has been dropped on the window since the last call, each cut to `max_bytes`. A page also gives what was
    /// pasted outside a field, or put in its address.
    fn take_dropped(&self, max_bytes: usize) -> Vec<io::Result<Vec<u8>>>;
    /// `None` on the desktop.
    fn page(&self) -> Option<&dyn Page>;
}

/// The abilities that only a game in a browser has.
pub trait Page {
    /// The server that the page came from.
    fn home_server(&self) -> Option<String>;
    /// The page's address, with nothing after its path.
    fn address(&self) -> Option<String>;
    /// A link to this page that leads into `room`. `server` is given if that is not the home one.
    fn invite(&self, room: &str, server: Option<&str>) -> Option<String>;
    /// Shows a room in the address bar, or none, so that a reload goes back to it.
    fn show_room(&self, room: Option<&str>, server: Option<&str>);
    /// While the player is in a match, the page asks before it is left, and a phone goes fullscreen.
    fn show_match(&self, is_playing: bool);
    /// While something is being saved, the page asks before it is left.
    fn show_saving(&self, is_saving: bool);
    /// Starts to download a language, or says how that is going. After a failure, the next call starts again.
    fn download_language(&self, code: &str) -> Translation;
    /// Tells the page which language the game is in. The page uses it too, and keeps it for offline play.
    fn show_language(&self, code: &str);
    /// Makes the page's elements match a description of the interface, in JSON.
    fn show_elements(&self, json: &str);
    /// What has been done to those elements since the last call, in JSON.
    fn take_element_events(&self) -> Option<String>;
    /// The pads that the browser has no standard layout for.
    fn raw_pads(&self) -> Vec<RawPad>;
    /// Whether a reload would bring another build.
    fn is_site_upgraded(&self) -> bool;
    /// Whether a pad is being played with, and the browser wants a key, a click or a touch before it makes a sound.
    fn sound_awaits_gesture(&self) -> bool;
    /// Whether the browser has declined to promise that it will keep what is stored.
    fn may_clear_storage(&self) -> bool;
    /// Asks the browser, once, to promise that it will keep what is stored. Firefox asks the player in turn.
    fn ask_to_keep_storage(&self);
}

/// Shortcuts to [`Page`], which give the desktop's answer where there is no page.
impl dyn Window {
    pub fn is_desktop(&self) -> bool {
        self.page().is_none()
    }

    pub fn home_server(&self) -> Option<String> {
        self.page()?.home_server()
    }

    pub fn show_room(&self, room: Option<&str>, server: Option<&str>) {
        if let Some(page) = self.page() {
            page.show_room(room, server);
        }
    }

    pub fn translation(&self, locale: Locale) -> Translation {
        match self.page().filter(|_| locale != Locale::english()) {
            Some(page) => page.download_language(locale.code),
            None => {
                locale.built_in.map_or(Translation::Failed, |source| Translation::Ready(source.to_owned()))
            }
        }
    }

    pub fn may_clear_storage(&self) -> bool {
        self.page().is_some_and(|page| page.may_clear_storage())
    }
}
