//! Small named texts, kept in the browser's local storage.

use std::io;

use wasm_bindgen::JsValue;
use web_sys::{Storage, Window};

const WINDOW: &str = "riposte/window.toml";

fn open(which: fn(&Window) -> Result<Option<Storage>, JsValue>) -> io::Result<Storage> {
    web_sys::window()
        .and_then(|window| which(&window).ok()?)
        .ok_or_else(|| io::Error::other("this browser allows no storage"))
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or locked")
}

fn key(name: &str) -> String {
    format!("riposte/{name}")
}

/// Where `name` is kept, for a message.
pub fn describe(name: &str) -> String {
    format!("{} in local storage", key(name))
}

/// `None` if it has never been saved.
pub fn load(name: &str) -> io::Result<Option<String>> {
    open(Window::local_storage)?.get_item(&key(name)).map_err(refused)
}

pub fn save(name: &str, text: &str) -> io::Result<()> {
    open(Window::local_storage)?.set_item(&key(name), text).map_err(refused)
}

/// The browser writes to disk in the background by itself.
pub fn save_soon(name: String, text: String) {
    save(&name, &text)
        .unwrap_or_else(|error| super::log(&format!("cannot save {}: {error}", describe(&name))));
}

/// Moves a damaged text out of the way, to a name that is not in use, and returns that name.
pub fn set_aside(name: &str) -> io::Result<String> {
    let aside = (1..)
        .map(|number| format!("{name}.damaged-{number}"))
        .find(|aside| !matches!(load(aside), Ok(Some(_))));
    let aside = aside.unwrap_or_default();
    save(&aside, &load(name)?.unwrap_or_default())?;
    open(Window::local_storage)?.remove_item(&key(name)).map_err(refused)?;
    Ok(aside)
}

/// Tabs share their settings.
pub fn slot() -> u32 {
    1
}

/// What belongs to this tab alone. It lasts through a reload.
pub fn load_window() -> Option<String> {
    open(Window::session_storage).ok()?.get_item(WINDOW).ok()?
}

pub fn save_window(text: &str) -> io::Result<()> {
    open(Window::session_storage)?.set_item(WINDOW, text).map_err(refused)
}
