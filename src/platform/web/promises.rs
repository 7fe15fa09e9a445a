//! Waits for the page's scripts.

use std::io;

use send_wrapper::SendWrapper;
use system::Task;
use wasm_bindgen::JsValue;

/// The scripts throw part of a sentence.
pub fn refusal(reason: JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_else(|| "the browser refused".to_owned()))
}

pub async fn settle(promise: js_sys::Promise) -> io::Result<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise).await.map_err(refusal)
}

/// Makes a task of work that holds JavaScript values. Those are not `Send`, but a page has only one thread.
pub fn task<'a, T>(work: impl Future<Output = T> + 'a) -> Task<'a, T> {
    Box::pin(SendWrapper::new(work))
}
