//! Small named texts, kept in the browser's database. `web/src/texts.js` keeps them.

use std::io;

use js_sys::{Array, Promise};
use store::{Disk, FileChange, Files, ReplayNames, ReplayPart, Rewrite, StoredText, copies};
use system::Task;
use wasm_bindgen::prelude::*;

use super::promises::{refusal, settle, task};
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
        Ok(read_text(name).map_err(refusal)?.map(|text| StoredText { text, is_utf8: true }))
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
        task(async { _ = settle(read_texts()).await })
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

/// A name, and its new text or none.
fn entries(change: FileChange) -> Vec<(String, Option<String>)> {
    match change {
        FileChange::Write { name, text } => vec![(name, Some(text))],
        FileChange::Rename { name, new_name } => {
            vec![(new_name, read_text(&name).ok().flatten()), (name, None)]
        }
        FileChange::Remove { name } => vec![(name, None)],
    }
}

/// Makes all the changes that `plan` gives, or none, in one transaction. In that, `name` and its copy are read afresh.
async fn rewrite(name: &str, plan: Rewrite) -> io::Result<()> {
    let plan = Closure::once(move || match plan() {
        Ok(changes) => {
            let pairs = changes
                .into_iter()
                .flat_map(entries)
                .map(|(name, text)| Array::of2(&name.into(), &text.into()));
            JsValue::from(pairs.collect::<Array>())
        }
        Err(error) => error.to_string().into(),
    });
    settle(rewrite_texts(name, &copies::second(name), &plan)).await.map(drop)
}

/// The document that belongs to this tab alone. It is in session storage, which lasts through a reload.
fn window_file() -> String {
    "window.toml".to_owned()
}
