//! Files that are dropped on the window on Windows. miniquad reads each one whole, aborts on a folder, and then tells
//! nobody, so the message is taken from the thread's queue before it gets there.
#![expect(unsafe_code, reason = "these are calls to the system")]

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::Once;

use windows_sys::Win32::Foundation::{LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, MSG, PM_REMOVE, SetWindowsHookExW, WH_GETMESSAGE, WM_DROPFILES, WM_NULL,
};

/// Asks `DragQueryFileW` for the number of files.
const COUNT_FILES: u32 = u32::MAX;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// The files that have been dropped since the last call. Call on the window's thread, from the first frame on.
pub fn take_dropped_paths() -> Vec<PathBuf> {
    static HOOK: Once = Once::new();
    // SAFETY: the hook is in this program and for this thread, so it needs no module.
    HOOK.call_once(|| unsafe {
        SetWindowsHookExW(WH_GETMESSAGE, Some(intercept), null_mut(), GetCurrentThreadId());
    });
    DROPPED.take()
}

unsafe extern "system" fn intercept(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    // SAFETY: with a code that is not negative, `message` leads to a `MSG` that a hook may change. The handle in a
    // `WM_DROPFILES` is valid until it is finished, and nothing else then sees it.
    unsafe {
        if code >= 0
            && removal as u32 & PM_REMOVE != 0
            && let Some(message) = (message as *mut MSG).as_mut()
            && message.message == WM_DROPFILES
        {
            let drop = message.wParam as HDROP;
            for index in 0..DragQueryFileW(drop, COUNT_FILES, null_mut(), 0) {
                let length = DragQueryFileW(drop, index, null_mut(), 0);
                let mut path = vec![0; length as usize + 1];
                DragQueryFileW(drop, index, path.as_mut_ptr(), length + 1);
                DROPPED.with_borrow_mut(|paths| {
                    paths.push(OsString::from_wide(&path[..length as usize]).into())
                });
            }
            DragFinish(drop);
            message.message = WM_NULL;
        }
        CallNextHookEx(null_mut(), code, removal, message)
    }
}
