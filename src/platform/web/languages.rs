//! The browser's languages, and the download of a translation. `web/src/languages.js` is the other half.

use app::platform::Translation;
use text::{Language, Locale};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = preferredLanguages)]
    pub fn preferred() -> Vec<String>;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show(code: &str);
    #[wasm_bindgen(js_name = pageLanguage)]
    fn page_language() -> String;
    #[wasm_bindgen(js_name = pollTranslation, catch)]
    fn poll_translation(code: &str) -> Result<Option<String>, JsValue>;
}

pub fn download(code: &str) -> Translation {
    match poll_translation(code) {
        Ok(Some(source)) => Translation::Ready(source),
        Ok(None) => Translation::Downloading,
        Err(_) => Translation::Failed,
    }
}

/// Changes to the language that the loader has downloaded, for what is worded before the settings are read.
pub fn use_page_language() {
    if let Some(locale) = Locale::best_for(&[page_language()]).filter(|&locale| locale != Locale::english())
        && let Translation::Ready(source) = download(locale.code)
    {
        text::use_language(Language::load(locale, &source));
    }
}
