//! What goes in and out of the game: files, and the clipboard.

use std::io;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::settle;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn start_download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn ask_for_file(max_bytes: usize) -> Promise;
    #[wasm_bindgen(js_name = takeOffered)]
    fn take_next_offered() -> Option<Vec<u8>>;
    /// Puts `text` on the clipboard, and returns whether the browser allowed it.
    pub fn copy(text: &str) -> bool;
}

/// Says where it went.
pub fn download(name: &str, bytes: &[u8]) -> io::Result<String> {
    start_download(name, bytes);
    Ok("your downloads".to_owned())
}

/// Asks the player for a file, of which no more than `max_bytes` is read. `None` if they choose none.
pub async fn pick_file(max_bytes: usize) -> Option<io::Result<Vec<u8>>> {
    let picked = settle(ask_for_file(max_bytes)).await;
    picked.map(|bytes| bytes.dyn_ref().map(Uint8Array::to_vec)).transpose()
}

/// What has been dropped on the page, pasted outside a field, or put in its address, since this was last asked.
pub fn take_offered(max_bytes: usize) -> Vec<io::Result<Vec<u8>>> {
    std::iter::from_fn(take_next_offered)
        .map(|bytes| Ok(bytes[..bytes.len().min(max_bytes)].to_vec()))
        .collect()
}

/// A page's fields are the browser's own, so it does the pasting.
pub fn paste() -> String {
    String::new()
}
