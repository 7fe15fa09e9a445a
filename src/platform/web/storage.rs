//! Small named texts, kept in the browser's database. `web/src/texts.js` keeps them.

use std::io;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

use super::{refusal, settle};
use crate::platform::Edit;

/// From the old text to the new and whether to keep the old, or else to the reason for leaving it alone.
type PageEdit = Closure<dyn Fn(Option<String>) -> JsValue>;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = textNames)]
    pub fn names() -> Vec<String>;
    /// UTF-8, or UTF-16 that says so. `None` if it is neither.
    #[wasm_bindgen(js_name = decodeText)]
    pub fn decode(bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(catch, js_name = readText)]
    fn read_text(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = rewriteText)]
    fn rewrite_text(name: &str, edit: &PageEdit) -> Promise;
    #[wasm_bindgen(catch, js_name = readTabText)]
    fn read_tab_text() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeTabText)]
    fn write_tab_text(text: &str) -> Result<(), JsValue>;
}

/// What `name` is called in a message.
pub fn describe(name: &str) -> String {
    name.to_owned()
}

/// `None` if it has never been saved.
pub fn load(name: &str) -> io::Result<Option<String>> {
    read_text(name).map_err(refusal)
}

pub async fn rewrite(name: &str, edit: Edit) -> io::Result<()> {
    let edit = PageEdit::new(move |old: Option<String>| match edit(old.as_deref()) {
        Ok(new) => Array::of2(&new.text.into(), &new.keeps_old.into()).into(),
        Err(error) => error.to_string().into(),
    });
    settle(rewrite_text(name, &edit)).await.map(drop)
}

/// No tab is told apart from the others by a number.
pub fn slot() -> u32 {
    1
}

/// What belongs to this tab alone. It lasts through a reload.
pub fn load_window() -> Option<String> {
    read_tab_text().ok()?
}

pub fn save_window(text: &str) -> io::Result<()> {
    write_tab_text(text).map_err(refusal)
}
