//! The player's replays, in the browser's database. `web/src/replays.js` keeps them, and the trait `Disk`
//! says what each function does.

use std::io;

use js_sys::{Array, Promise, Uint8Array};
use store::{ReplayNames, ReplayPart};
use wasm_bindgen::prelude::*;

use super::promises::resolve;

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

fn as_list(names: &ReplayNames) -> Vec<String> {
    vec![names.unpinned.clone(), names.pinned.clone()]
}

pub async fn names() -> io::Result<Vec<String>> {
    Ok(Array::from(&resolve(replay_names()).await?).iter().filter_map(|name| name.as_string()).collect())
}

/// Reads a whole replay. No limit is needed, since only the game writes to the database.
pub async fn read(names: &ReplayNames, _max_bytes: usize) -> io::Result<Vec<u8>> {
    Ok(resolve(read_replay(as_list(names))).await?.unchecked_into::<Uint8Array>().to_vec())
}

pub async fn append(names: &ReplayNames, bytes: &[u8], part: ReplayPart) -> io::Result<()> {
    resolve(append_replay(
        as_list(names),
        bytes.to_vec(),
        part == ReplayPart::First,
        part == ReplayPart::Whole,
    ))
    .await
    .map(drop)
}

pub async fn rename(name: &str, new_name: &str) -> io::Result<()> {
    resolve(move_replay(name, Some(new_name))).await.map(drop)
}

pub async fn remove(name: &str) -> io::Result<()> {
    resolve(move_replay(name, None)).await.map(drop)
}
