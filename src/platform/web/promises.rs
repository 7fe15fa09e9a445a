//! Awaits the promises that the page's scripts return.

use std::io;

use send_wrapper::SendWrapper;
use system::Task;
use text::tr;
use wasm_bindgen::JsValue;

/// Converts what a script has thrown, which is a cause in words for the player.
pub fn to_io_error(reason: JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_else(|| tr!("file-browser-refused").to_owned()))
}

pub async fn resolve(promise: js_sys::Promise) -> io::Result<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise).await.map_err(to_io_error)
}

/// Makes a task of work that holds JavaScript values. Those are not `Send`, but a page has only one thread.
pub fn task<'a, T>(work: impl Future<Output = T> + 'a) -> Task<'a, T> {
    Box::pin(SendWrapper::new(work))
}
