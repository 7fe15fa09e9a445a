//! Small named texts, kept in the browser's database. `web/src/texts.js` keeps them.

use std::io;

use ::store::{FileChange, Files, StoredText, copies};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

use super::{refusal, settle};
use crate::platform::Rewrite;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = textNames)]
    fn text_names() -> Vec<String>;
    /// UTF-8, or UTF-16 that says so. `None` if it is neither.
    #[wasm_bindgen(js_name = decodeText)]
    pub fn decode(bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(catch, js_name = readText)]
    fn read_text(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = rewriteTexts)]
    fn rewrite_texts(name: &str, copy: &str, plan: &Closure<dyn FnMut() -> JsValue>) -> Promise;
    #[wasm_bindgen(js_name = readTexts)]
    fn read_texts() -> Promise;
    /// Whether the browser has declined to promise that it will keep what is stored.
    #[wasm_bindgen(js_name = mayBeCleared)]
    pub fn may_be_cleared() -> bool;
    /// Asks for that promise, once. Firefox asks the player in turn.
    #[wasm_bindgen(js_name = askToKeep)]
    pub fn ask_to_keep();
}

/// What `name` is called in a message.
pub fn describe(name: &str) -> String {
    name.to_owned()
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

/// Reads all of the texts into memory again, so that what has been done to them from outside shows.
pub async fn refresh() {
    settle(read_texts()).await.ok();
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
pub async fn rewrite(name: &str, plan: Rewrite) -> io::Result<()> {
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
pub fn window_file() -> String {
    "window.toml".to_owned()
}
