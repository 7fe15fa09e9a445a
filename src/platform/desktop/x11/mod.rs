//! Reads the keyboard of the game's window, and learns when it is minimised, through a separate connection to the X server.
#![expect(unsafe_code, reason = "Xlib is the only way to X11's input methods and dead keys")]

mod input_method;

use std::collections::BTreeSet;
use std::ffi::{CStr, c_int, c_ulong};
use std::ptr::{null, null_mut};

use app::platform::{KeyEvent, typing_keys};
use macroquad::miniquad::KeyCode;
use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Display, Window, XEvent, XKeyEvent, Xlib};
use xkeysym::Keysym;

use self::input_method::InputMethod;
use super::keyboard::KeySource;
use crate::platform::keys::NAMED_KEYS;

/// An X key code is a PC scan code plus this offset.
const CODE_OFFSET: u8 = 8;
const CORE_KEYBOARD: u32 = 0x100;
/// How often to search for the window. One search can miss it while the window manager moves it into its frame.
const SEARCHES: usize = 5;

/// A connection to the X server. It is never closed, so `display` stays valid.
struct Connection {
    xlib: Xlib,
    display: *mut Display,
}

pub struct X11 {
    connection: Connection,
    /// miniquad's own connection, which gets the mouse. It is null if miniquad draws through EGL.
    miniquads_display: *mut Display,
    window: Window,
    is_minimised: bool,
    input_method: Option<InputMethod>,
    is_typing: bool,
    /// The X key codes of the keys that are down.
    held: BTreeSet<u8>,
}

/// Xlib would otherwise end the program when another program's window closes during the search.
extern "C" fn ignore_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

pub fn has_server() -> bool {
    Connection::open().is_some()
}

/// Starts the screen saver's wait again, as a key would.
pub fn reset_screen_saver() {
    thread_local! {
        static CONNECTION: Option<Connection> = Connection::open();
    }
    CONNECTION.with(|connection| {
        if let Some(Connection { xlib, display }) = connection {
            // SAFETY: the display is open.
            unsafe {
                (xlib.XResetScreenSaver)(*display);
                (xlib.XFlush)(*display);
            }
        }
    });
}

impl Connection {
    fn open() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        input_method::choose_locale(&xlib);
        // SAFETY: a null name means the usual display, and a null result is refused.
        unsafe {
            (xlib.XSetErrorHandler)(Some(ignore_error));
            let display = (xlib.XOpenDisplay)(null());
            (!display.is_null()).then_some(Self { xlib, display })
        }
    }

    fn children(&self, parent: Window) -> Vec<Window> {
        let (mut list, mut count) = (null_mut(), 0);
        // SAFETY: the list has `count` windows, and is copied before it is freed.
        unsafe {
            (self.xlib.XQueryTree)(self.display, parent, &mut 0, &mut 0, &mut list, &mut count);
            let children = (0..count as usize).map(|index| *list.add(index)).collect();
            (self.xlib.XFree)(list.cast());
            children
        }
    }

    fn has_class(&self, window: Window, class: &str) -> bool {
        let mut hint = xlib::XClassHint { res_name: null_mut(), res_class: null_mut() };
        // SAFETY: each name is null or a C string, and is freed after it is read.
        unsafe {
            (self.xlib.XGetClassHint)(self.display, window, &mut hint);
            let has_class = !hint.res_class.is_null() && CStr::from_ptr(hint.res_class).to_str() == Ok(class);
            (self.xlib.XFree)(hint.res_name.cast());
            (self.xlib.XFree)(hint.res_class.cast());
            has_class
        }
    }

    /// Searches a window's tree for the window of this class. The newest windows come last, so they are tried first.
    fn find(&self, within: Window, class: &str) -> Option<Window> {
        if self.has_class(within, class) {
            return Some(within);
        }
        self.children(within).into_iter().rev().find_map(|child| self.find(child, class))
    }

    fn keysym(&self, code: u8, group: u8) -> u32 {
        // SAFETY: any code and group may be asked for.
        unsafe { (self.xlib.XkbKeycodeToKeysym)(self.display, code, group.into(), 0) as u32 }
    }

    /// Converts an X key code. Keys that type characters go by position, and the rest by keysym, so that a swapped
    /// Caps Lock and Esc work.
    fn key(&self, code: u8) -> KeyCode {
        let typing = typing_keys().find(|&(scan, _)| scan + CODE_OFFSET == code).map(|(_, key)| key);
        let named = || NAMED_KEYS.iter().find(|named| named.1 == self.keysym(code, 0)).map(|named| named.0);
        typing.or_else(named).unwrap_or(KeyCode::Unknown)
    }

    fn next_event(&self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the pointer leads to a whole event.
        unsafe {
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                (self.xlib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }
}

impl X11 {
    /// Finds the window that has this unique class, and changes its class to `riposte`.
    pub fn open(class: &str) -> Option<Self> {
        let connection = Connection::open()?;
        let Connection { xlib, display } = &connection;
        // SAFETY: the display is open, and the name is only read.
        let window = unsafe {
            let window =
                (0..SEARCHES).find_map(|_| connection.find((xlib.XDefaultRootWindow)(*display), class))?;
            let name = c"riposte".as_ptr().cast_mut();
            (xlib.XSetClassHint)(*display, window, &mut xlib::XClassHint { res_name: name, res_class: name });
            (xlib.XkbSetDetectableAutoRepeat)(*display, xlib::True, null_mut());
            (xlib.XSelectInput)(
                *display,
                window,
                xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask | xlib::StructureNotifyMask,
            );
            (xlib.XSync)(*display, xlib::False);
            window
        };
        // SAFETY: it takes no argument, and the library stays loaded for miniquad.
        let miniquads_display = Glx::open().map_or(null_mut(), |glx| unsafe { (glx.glXGetCurrentDisplay)() });
        Some(Self {
            connection,
            miniquads_display,
            window,
            is_minimised: false,
            input_method: None,
            is_typing: false,
            held: BTreeSet::new(),
        })
    }

    fn take(&mut self, mut event: XEvent, events: &mut Vec<KeyEvent>) {
        let connection = &self.connection;
        let kind = event.get_type();
        let is_key = matches!(kind, xlib::KeyPress | xlib::KeyRelease);
        let code = XKeyEvent::from(event).keycode as u8;
        if kind == xlib::KeyRelease && self.held.remove(&code) {
            events.push(KeyEvent::Up(connection.key(code)));
        }
        // SAFETY: the pointer leads to a whole event.
        if (self.is_typing || !is_key) && unsafe { (connection.xlib.XFilterEvent)(&mut event, 0) } != 0 {
            return;
        }
        match kind {
            xlib::KeyPress => {
                let mut press = XKeyEvent::from(event);
                let method = self
                    .input_method
                    .as_ref()
                    .filter(|_| self.is_typing && press.state & xlib::ControlMask == 0);
                events.extend(method.map(|method| KeyEvent::Text(method.text(connection, &mut press))));
                // What an input method has composed comes as a key with no code.
                if code != 0 {
                    events.push(KeyEvent::Down(connection.key(code), !self.held.insert(code)));
                }
            }
            xlib::MapNotify | xlib::UnmapNotify => self.is_minimised = kind == xlib::UnmapNotify,
            xlib::FocusOut => {
                events.extend(
                    std::mem::take(&mut self.held).into_iter().map(|code| KeyEvent::Up(connection.key(code))),
                );
            }
            // SAFETY: it is a mapping event.
            xlib::MappingNotify => {
                _ = unsafe { (connection.xlib.XRefreshKeyboardMapping)(&mut event.mapping) }
            }
            _ => {}
        }
    }
}

impl KeySource for X11 {
    fn events(&mut self) -> Vec<KeyEvent> {
        let mut events = Vec::new();
        while let Some(event) = self.connection.next_event() {
            self.take(event, &mut events);
        }
        if self.input_method.take_if(|method| method.has_died()).is_some() {
            self.input_method = InputMethod::open(&self.connection, self.window);
        }
        events
    }

    fn symbols(&self) -> Vec<(KeyCode, char)> {
        let Connection { xlib, display } = &self.connection;
        // SAFETY: the state is plain numbers, for which zeroes are valid.
        let group = unsafe {
            let mut state: xlib::XkbStateRec = std::mem::zeroed();
            (xlib.XkbGetState)(*display, CORE_KEYBOARD, &mut state);
            state.group
        };
        let symbol = |scan: u8| Keysym::new(self.connection.keysym(scan + CODE_OFFSET, group)).key_char();
        typing_keys().filter_map(|(scan, key)| Some((key, symbol(scan)?))).collect()
    }

    fn set_typing(&mut self, place: Option<(i32, i32)>) {
        self.is_typing = place.is_some();
        if self.is_typing && self.input_method.is_none() {
            self.input_method = InputMethod::open(&self.connection, self.window);
        }
        if let Some(method) = self.input_method.as_ref().filter(|method| !method.has_died()) {
            method.set_typing(&self.connection, place);
        }
    }

    fn wait_for_event(&self, most_ms: u32) -> bool {
        if self.miniquads_display.is_null() {
            return super::os::wait_for_event(most_ms);
        }
        let (xlib, displays) = (&self.connection.xlib, [self.connection.display, self.miniquads_display]);
        // SAFETY: both displays are open and belong to this thread, and the array's true length is given.
        unsafe {
            let mut sockets = displays.map(|display| libc::pollfd {
                fd: (xlib.XConnectionNumber)(display),
                events: libc::POLLIN,
                revents: 0,
            });
            displays.iter().any(|&display| (xlib.XPending)(display) > 0)
                || libc::poll(sockets.as_mut_ptr(), sockets.len() as _, most_ms as c_int) != 0
        }
    }

    fn is_minimised(&self) -> bool {
        self.is_minimised
    }

    fn mouse_buttons(&self) -> Option<[bool; 3]> {
        let Connection { xlib, display } = &self.connection;
        let (mut root, mut child): (c_ulong, c_ulong) = (0, 0);
        let mut held = 0;
        // SAFETY: each pointer leads to a number of the right kind.
        unsafe {
            (xlib.XQueryPointer)(
                *display,
                self.window,
                &mut root,
                &mut child,
                &mut 0,
                &mut 0,
                &mut 0,
                &mut 0,
                &mut held,
            )
        };
        Some([xlib::Button1Mask, xlib::Button3Mask, xlib::Button2Mask].map(|button| held & button != 0))
    }
}
