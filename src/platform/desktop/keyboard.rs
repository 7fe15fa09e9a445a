//! The keyboard. On Windows and macOS miniquad names keys by their places, so its events are passed on. On X11 it
//! names them by their letters and knows no input method, so the game listens there for itself.

use std::sync::LazyLock;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, window};

use super::os;
#[cfg(target_os = "linux")]
use super::x11::X11;
use crate::platform::now_ms;
use app::platform::KeyEvent;

/// How often the system is asked whether the layout has changed.
const LAYOUT_MS: f64 = 500.0;

/// The X11 class that the window is opened with. It is unique so that the window can be found, and is then changed to
/// `riposte`.
pub fn window_class() -> &'static str {
    static CLASS: LazyLock<String> =
        LazyLock::new(|| format!("riposte-{}", hex::encode(link::random::<8>())));
    &CLASS
}

/// Where key events come from: miniquad, or the game's own connection to X11.
pub(super) trait KeySource {
    fn events(&mut self) -> Vec<KeyEvent>;
    fn symbols(&self) -> Vec<(KeyCode, char)>;
    fn set_typing(&mut self, place: Option<(i32, i32)>);
    fn mouse_buttons(&self) -> Option<[bool; 3]>;
    /// Sleeps until the window has an event of any kind, or `most_ms` have passed. Returns whether it may have one.
    fn wait_for_event(&self, most_ms: u32) -> bool;
    fn is_minimised(&self) -> bool;
}

pub struct Keyboard {
    source: Box<dyn KeySource>,
    symbols_due_ms: f64,
    typing_at: Option<(i32, i32)>,
}

impl Keyboard {
    /// Call once the window is open.
    pub fn new() -> Self {
        let mut source = own_source().unwrap_or_else(|| {
            Box::new(Miniquad { subscriber: register_input_subscriber(), ..Miniquad::default() })
        });
        source.set_typing(None);
        Self { source, symbols_due_ms: 0.0, typing_at: None }
    }

    pub fn poll(&mut self) -> Vec<KeyEvent> {
        let mut events = self.source.events();
        if now_ms() >= self.symbols_due_ms {
            self.symbols_due_ms = now_ms() + LAYOUT_MS;
            events.insert(0, KeyEvent::Symbols(self.source.symbols()));
        }
        events
    }

    /// Gives the position, in pixels, of the text field that has the focus. With `None`, the input method is turned
    /// off.
    pub fn set_typing(&mut self, place: Option<(i32, i32)>) {
        if std::mem::replace(&mut self.typing_at, place) != place {
            self.source.set_typing(place);
        }
    }

    /// Whether the left, right and middle buttons are down, wherever the pointer is. miniquad does not hear of a
    /// release outside the window.
    pub fn mouse_buttons(&self) -> Option<[bool; 3]> {
        self.source.mouse_buttons()
    }

    /// See [`KeySource::wait_for_event`].
    pub fn wait_for_event(&self, most_ms: u32) -> bool {
        self.source.wait_for_event(most_ms)
    }

    pub fn is_minimised(&self) -> bool {
        self.source.is_minimised()
    }
}

#[cfg(target_os = "linux")]
fn own_source() -> Option<Box<dyn KeySource>> {
    Some(Box::new(X11::open(window_class())?))
}

#[cfg(not(target_os = "linux"))]
fn own_source() -> Option<Box<dyn KeySource>> {
    None
}

#[derive(Default)]
struct Miniquad {
    subscriber: usize,
    events: Vec<KeyEvent>,
    held: Vec<KeyCode>,
    was_composing: bool,
}

impl KeySource for Miniquad {
    fn events(&mut self) -> Vec<KeyEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        // miniquad also reports the keys that an input method has used, so presses are dropped during composition.
        let is_composing = os::is_composing();
        if std::mem::replace(&mut self.was_composing, is_composing) || is_composing {
            self.events.retain(|event| !matches!(event, KeyEvent::Down(..)));
        }
        std::mem::take(&mut self.events)
    }

    fn symbols(&self) -> Vec<(KeyCode, char)> {
        os::key_symbols()
    }

    fn set_typing(&mut self, place: Option<(i32, i32)>) {
        if cfg!(windows) {
            window::set_ime_enabled(place.is_some());
            place.into_iter().for_each(|(x, y)| window::set_ime_position(x, y));
        }
    }

    fn mouse_buttons(&self) -> Option<[bool; 3]> {
        os::mouse_buttons()
    }

    fn wait_for_event(&self, most_ms: u32) -> bool {
        os::wait_for_event(most_ms)
    }

    /// Windows gives a minimised window no pixels.
    fn is_minimised(&self) -> bool {
        window::screen_size().1 <= 1.0
    }
}

/// Maps a key to the one that means the same to the game.
fn unified(code: KeyCode) -> KeyCode {
    match code {
        KeyCode::KpEnter => KeyCode::Enter,
        // Command does on a Mac what Ctrl does elsewhere.
        KeyCode::LeftSuper | KeyCode::RightSuper if cfg!(target_os = "macos") => KeyCode::LeftControl,
        _ => code,
    }
}

impl EventHandler for Miniquad {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, symbol: char, modifiers: KeyMods, _: bool) {
        // On macOS, a key's character comes just after it.
        if cfg!(target_os = "macos")
            && modifiers == KeyMods::default()
            && let Some(&KeyEvent::Down(code, _)) = self.events.last()
        {
            self.events.push(KeyEvent::Symbols(vec![(code, symbol)]));
        }
        // AltGr arrives as Ctrl and Alt together. macOS gives its arrows and F keys characters of private use.
        if !modifiers.logo
            && (!modifiers.ctrl || modifiers.alt)
            && !('\u{f700}'..='\u{f8ff}').contains(&symbol)
        {
            self.events.push(KeyEvent::Text(symbol.into()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, is_repeat: bool) {
        self.held.extend((!is_repeat).then_some(unified(code)));
        self.events.push(KeyEvent::Down(unified(code), is_repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        // A Mac says nothing of the keys that are let go while Command is down.
        let ends_all = cfg!(target_os = "macos") && matches!(code, KeyCode::LeftSuper | KeyCode::RightSuper);
        let released = self.held.extract_if(.., |held| ends_all || *held == unified(code));
        self.events.extend(released.chain([unified(code)]).map(KeyEvent::Up));
    }
}
