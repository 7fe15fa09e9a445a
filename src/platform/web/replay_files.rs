//! The player's replays, in the browser's database. `web/src/replays.js` keeps them, and the desktop's
//! `replay_files.rs` says what each function does.

use std::io;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::settle;
use crate::platform::Part;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = replayNames)]
    fn replay_names() -> Promise;
    #[wasm_bindgen(js_name = readReplay)]
    fn read_replay(names: Vec<String>) -> Promise;
    #[wasm_bindgen(js_name = appendReplay)]
    fn append_replay(names: Vec<String>, bytes: Vec<u8>, is_first: bool, is_whole: bool) -> Promise;
    #[wasm_bindgen(js_name = moveReplay)]
    fn move_replay(name: &str, new_name: Option<&str>) -> Promise;
}

pub async fn names() -> io::Result<Vec<String>> {
    Ok(Array::from(&settle(replay_names()).await?).iter().filter_map(|name| name.as_string()).collect())
}

/// Only the game writes these, and it keeps within the limit.
pub async fn read(names: &[String], _max_bytes: usize) -> io::Result<Vec<u8>> {
    Ok(settle(read_replay(names.to_vec())).await?.unchecked_into::<Uint8Array>().to_vec())
}

pub async fn append(names: &[String; 2], bytes: &[u8], part: Part) -> io::Result<()> {
    settle(append_replay(names.to_vec(), bytes.to_vec(), part == Part::First, part == Part::Whole))
        .await
        .map(drop)
}

pub async fn rename(name: &str, new_name: &str) -> io::Result<()> {
    settle(move_replay(name, Some(new_name))).await.map(drop)
}

pub async fn remove(name: &str) -> io::Result<()> {
    settle(move_replay(name, None)).await.map(drop)
}
