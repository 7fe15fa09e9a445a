//! The calls to the system that are particular to Windows. `unix.rs` has the same functions.
#![expect(unsafe_code, reason = "these are calls to the system")]

use std::sync::Mutex;

use app::platform::typing_keys;
use macroquad::miniquad::{KeyCode, window};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::Input::Ime::{
    GCS_COMPSTR, ImmGetCompositionStringW, ImmGetContext, ImmReleaseContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, GetFocus, GetKeyboardLayout, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx,
    VK_LBUTTON, VK_MBUTTON, VK_RBUTTON,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, SM_SWAPBUTTON,
    SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW,
};

/// Tells `ToUnicodeEx` to leave a dead key that is being typed alone.
const KEEP_KEYBOARD_STATE: u32 = 4;

/// Attaches to the console that the game was started from, if any. Output that is redirected stays redirected.
pub fn attach_console() {
    // SAFETY: handles are only passed back to the system.
    unsafe {
        let redirected = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows an error in a message box, if the game was started with a double click and so has nowhere to print.
pub fn show_error(message: &str) {
    // SAFETY: it takes no pointer.
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        rfd::MessageDialog::new().set_title("Riposte").set_description(message).show();
    }
}

/// Enters or leaves fullscreen. miniquad forgets the window's size and position, so they are restored here.
pub fn set_fullscreen(is_on: bool) {
    static WINDOWED: Mutex<[(u32, u32); 2]> = Mutex::new([(0, 0); 2]);
    let Ok(mut windowed) = WINDOWED.lock() else { return };
    window::set_fullscreen(is_on);
    if is_on {
        let (width, height) = window::screen_size();
        *windowed = [window::get_window_position(), (width as u32, height as u32)];
    } else {
        let [(x, y), (width, height)] = *windowed;
        window::set_window_size(width, height);
        window::set_window_position(x, y);
    }
}

pub fn prefers_less_motion() -> bool {
    let mut animates = 1i32;
    // SAFETY: this setting is one `BOOL`, which is what the pointer leads to.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    animates == 0
}

pub fn key_symbols() -> Vec<(KeyCode, char)> {
    let symbol = |(scan, code): (u8, KeyCode)| {
        let (nothing_held, mut typed) = ([0u8; 256], [0u16; 4]);
        // SAFETY: the key state has its 256 bytes, and the buffer's true length is given.
        let count = unsafe {
            let layout = GetKeyboardLayout(0);
            let key = MapVirtualKeyExW(scan.into(), MAPVK_VSC_TO_VK, layout);
            ToUnicodeEx(
                key,
                scan.into(),
                nothing_held.as_ptr(),
                typed.as_mut_ptr(),
                4,
                KEEP_KEYBOARD_STATE,
                layout,
            )
        };
        Some((code, char::from_u32(typed[0].into()).filter(|_| count != 0)?))
    };
    typing_keys().filter_map(symbol).collect()
}

/// Whether an input method has text that is not yet committed.
pub fn is_composing() -> bool {
    // SAFETY: with no buffer, only the length is given. The context is released as it was got.
    unsafe {
        let window = GetFocus();
        let context = ImmGetContext(window);
        let length = ImmGetCompositionStringW(context, GCS_COMPSTR, std::ptr::null_mut(), 0);
        ImmReleaseContext(window, context);
        length > 0
    }
}

pub fn mouse_buttons() -> Option<[bool; 3]> {
    // SAFETY: neither takes a pointer.
    let (mut buttons, are_swapped) = unsafe {
        let is_down = |button: u16| GetAsyncKeyState(button.into()) < 0;
        ([VK_LBUTTON, VK_RBUTTON, VK_MBUTTON].map(is_down), GetSystemMetrics(SM_SWAPBUTTON) != 0)
    };
    buttons.swap(0, usize::from(are_swapped));
    Some(buttons)
}

pub fn wait_for_event(most_ms: u32) -> bool {
    // SAFETY: with a count of 0 no handle is read, and a result of 0 means that there is a message.
    unsafe {
        MsgWaitForMultipleObjectsEx(0, std::ptr::null(), most_ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE) == 0
    }
}

/// Restarts the idle timers after which the screen and the machine sleep.
pub fn postpone_sleep() {
    // SAFETY: it takes no pointer.
    unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
}
