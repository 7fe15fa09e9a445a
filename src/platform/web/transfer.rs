//! What goes in and out of the game: files, and the clipboard.

use std::io;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::{ChosenFile, settle};

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn ask_for_file() -> Promise;
    #[wasm_bindgen(js_name = takeOffered)]
    fn take_next_offered() -> Option<Vec<u8>>;
    /// Puts `text` on the clipboard, and returns whether the browser allowed it.
    pub fn copy(text: &str) -> bool;
}

/// Asks the player for a file. `None` if they choose none.
pub async fn choose_file() -> Option<io::Result<ChosenFile>> {
    settle(ask_for_file()).await.map(|file| file.is_truthy().then_some(ChosenFile(file))).transpose()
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
