//! The player's replays, in the browser's database. `web/src/files.js` keeps them.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = replayNames)]
    pub fn names() -> Vec<String>;
    #[wasm_bindgen(js_name = readReplay)]
    fn read_replay(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = appendReplay)]
    fn append_replay(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = moveReplay)]
    fn move_replay(name: &str, new_name: Option<&str>);
    fn download(name: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(max_bytes: usize);
    #[wasm_bindgen(js_name = takePickedFile)]
    pub fn take_picked_file() -> Option<Vec<u8>>;
}

/// Only the game writes these, and it keeps within the limit.
pub fn read(name: &str, _max_bytes: usize) -> io::Result<Vec<u8>> {
    Ok(read_replay(name))
}

pub fn append(name: &str, bytes: &[u8]) -> io::Result<()> {
    append_replay(name, bytes);
    Ok(())
}

pub fn rename(name: &str, new_name: &str) -> io::Result<()> {
    move_replay(name, Some(new_name));
    Ok(())
}

pub fn remove(name: &str) -> io::Result<()> {
    move_replay(name, None);
    Ok(())
}

/// Downloads a replay, and says where it went.
pub fn export(name: &str) -> io::Result<String> {
    download(name);
    Ok("your downloads".to_owned())
}
