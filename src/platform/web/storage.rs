//! The store's documents, in the browser's IndexedDB. `web/src/texts.js` is the other half.

use std::io;

use js_sys::{Array, Promise};
use store::{Disk, FileChange, Files, ReplayNames, ReplayPart, Rewrite, StoredText, copies};
use system::Task;
use wasm_bindgen::prelude::*;

use super::promises::{resolve, task, to_io_error};
use super::replay_files;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = textNames)]
    fn text_names() -> Vec<String>;
    #[wasm_bindgen(catch, js_name = readText)]
    fn read_text(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = rewriteTexts)]
    fn rewrite_texts(name: &str, copy: &str, plan: &Closure<dyn FnMut() -> JsValue>) -> Promise;
    #[wasm_bindgen(js_name = readTexts)]
    fn read_texts() -> Promise;
}

pub struct Storage;

impl Files for Storage {
    fn read(&self, name: &str) -> io::Result<Option<StoredText>> {
        Ok(read_text(name).map_err(to_io_error)?.map(|text| StoredText { text, is_utf8: true }))
    }

    fn names(&self) -> Vec<String> {
        text_names()
    }
}

impl Disk for Storage {
    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }

    fn window_file(&self) -> String {
        window_file()
    }

    fn rewrite<'a>(&'a self, name: &'a str, plan: Rewrite) -> Task<'a, io::Result<()>> {
        task(rewrite(name, plan))
    }

    /// Reads all of the texts into memory again.
    fn refresh(&self) -> Task<'_, ()> {
        task(async { _ = resolve(read_texts()).await })
    }

    fn replay_names(&self) -> Task<'_, io::Result<Vec<String>>> {
        task(replay_files::names())
    }

    fn read_replay<'a>(&'a self, names: &'a ReplayNames, max_bytes: usize) -> Task<'a, io::Result<Vec<u8>>> {
        task(replay_files::read(names, max_bytes))
    }

    fn append_replay<'a>(
        &'a self,
        names: &'a ReplayNames,
        bytes: &'a [u8],
        part: ReplayPart,
    ) -> Task<'a, io::Result<()>> {
        task(replay_files::append(names, bytes, part))
    }

    fn rename_replay<'a>(&'a self, name: &'a str, new_name: &'a str) -> Task<'a, io::Result<()>> {
        task(replay_files::rename(name, new_name))
    }

    fn remove_replay<'a>(&'a self, name: &'a str) -> Task<'a, io::Result<()>> {
        task(replay_files::remove(name))
    }
}

/// Converts a change to what the script takes: pairs of a name and its new text, with `None` for a removal.
fn entries(change: FileChange) -> Vec<(String, Option<String>)> {
    match change {
        FileChange::Write { name, text } => vec![(name, Some(text))],
        FileChange::Rename { name, new_name } => {
            vec![(new_name, read_text(&name).ok().flatten()), (name, None)]
        }
        FileChange::Remove { name } => vec![(name, None)],
    }
}

/// Makes all of the changes that `plan` gives, or none, in one transaction. The transaction first reads `name` and its
/// copy afresh.
async fn rewrite(name: &str, plan: Rewrite) -> io::Result<()> {
    let plan = Closure::once(move || match plan() {
        Ok(changes) => {
            let pairs = changes
                .into_iter()
                .flat_map(entries)
                .map(|(name, text)| Array::of2(&name.into(), &text.into()));
            JsValue::from(pairs.collect::<Array>())
        }
        Err(error) => app::wording::io_error(error).into(),
    });
    resolve(rewrite_texts(name, &copies::second(name), &plan)).await.map(drop)
}

/// The document that belongs to this tab alone. It is in session storage, which lasts through a reload.
fn window_file() -> String {
    "window.toml".to_owned()
}
