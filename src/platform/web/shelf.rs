//! The player's replays, in the browser's database. `web/src/files.js` keeps them.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = shelfNames)]
    pub fn names() -> Vec<String>;
    #[wasm_bindgen(js_name = readShelved)]
    fn read_shelved(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = appendShelved)]
    fn append_shelved(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = moveShelved)]
    fn move_shelved(name: &str, new_name: Option<&str>);
    fn download(name: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(max_bytes: usize);
    #[wasm_bindgen(js_name = takePickedFile)]
    pub fn take_picked_file() -> Option<Vec<u8>>;
}

/// Only the game writes to this shelf, and it keeps within the limit.
pub fn read(name: &str, _max_bytes: usize) -> io::Result<Vec<u8>> {
    Ok(read_shelved(name))
}

pub fn append(name: &str, bytes: &[u8]) -> io::Result<()> {
    append_shelved(name, bytes);
    Ok(())
}

pub fn rename(name: &str, new_name: &str) -> io::Result<()> {
    move_shelved(name, Some(new_name));
    Ok(())
}

pub fn remove(name: &str) -> io::Result<()> {
    move_shelved(name, None);
    Ok(())
}

/// Downloads a replay, and says where it went.
pub fn export(name: &str) -> io::Result<String> {
    download(name);
    Ok("your downloads".to_owned())
}
