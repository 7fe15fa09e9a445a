//! Turns keys into text: through the player's input method, such as IBus or Fcitx, or else through Xlib's own,
//! which knows dead keys and Compose.

use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{self, Window, XIC, XIM, XKeyEvent, XPointer, Xlib};

use super::Connection;

/// In this style, the input method shows what is being composed in a box of its own.
const STYLE: i64 = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as i64;
const MAX_TEXT_BYTES: usize = 1024;
const END: *const c_void = null();

/// Whether the input method's program has ended. Xlib has then freed the context, which must not be used again.
static HAS_DIED: AtomicBool = AtomicBool::new(false);

extern "C" fn note_death(_: XIM, _: XPointer, _: XPointer) {
    HAS_DIED.store(true, Ordering::Relaxed);
}

/// Xlib finds its table of dead keys by the locale, and the plain C locale has none.
pub fn choose_locale(xlib: &Xlib) {
    // SAFETY: the names are C strings, and the result is read at once.
    unsafe {
        let chosen = libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        if chosen.is_null() || CStr::from_ptr(chosen) == c"C" || (xlib.XSupportsLocale)() == 0 {
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
}

pub struct InputMethod(XIC);

impl InputMethod {
    pub fn open(Connection { xlib, display }: &Connection, window: Window) -> Option<Self> {
        HAS_DIED.store(false, Ordering::Relaxed);
        // SAFETY: each list of names and values ends in a null, and each value has the type that its name asks for.
        unsafe {
            let open = |modifiers: &CStr| {
                (xlib.XSetLocaleModifiers)(modifiers.as_ptr());
                let method = (xlib.XOpenIM)(*display, null_mut(), null_mut(), null_mut());
                (!method.is_null()).then_some(method)
            };
            let method = open(c"").or_else(|| open(c"@im=none"))?;
            let on_death = xlib::XIMCallback { client_data: null_mut(), callback: Some(note_death) };
            (xlib.XSetIMValues)(method, c"destroyCallback".as_ptr(), &on_death, END);
            let [style, client, focus] = [c"inputStyle", c"clientWindow", c"focusWindow"].map(CStr::as_ptr);
            let context = (xlib.XCreateIC)(method, style, STYLE, client, window, focus, window, END);
            (!context.is_null()).then_some(Self(context))
        }
    }

    pub fn has_died(&self) -> bool {
        HAS_DIED.load(Ordering::Relaxed)
    }

    pub fn set_typing(&self, Connection { xlib, .. }: &Connection, place: Option<(i32, i32)>) {
        // SAFETY: the context lives, the lists are as in `open`, and `spot` outlasts its list.
        unsafe {
            let Some((x, y)) = place else { return (xlib.XUnsetICFocus)(self.0) };
            let spot = xlib::XPoint { x: x as i16, y: y as i16 };
            let list = (xlib.XVaCreateNestedList)(0, c"spotLocation".as_ptr(), &spot, END);
            (xlib.XSetICValues)(self.0, c"preeditAttributes".as_ptr(), list, END);
            (xlib.XFree)(list);
            (xlib.XSetICFocus)(self.0);
        }
    }

    pub fn text(&self, Connection { xlib, .. }: &Connection, press: &mut XKeyEvent) -> String {
        let mut bytes = [0u8; MAX_TEXT_BYTES];
        if self.has_died() {
            return String::new();
        }
        // SAFETY: the context lives, and the buffer's true length is given.
        let length = unsafe {
            (xlib.Xutf8LookupString)(
                self.0,
                press,
                bytes.as_mut_ptr().cast(),
                MAX_TEXT_BYTES as i32,
                &mut 0,
                &mut 0,
            )
        };
        String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into_owned()
    }
}
