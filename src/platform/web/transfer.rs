//! Files that the player brings into the page and takes out of it.

use std::io;

use app::platform::{ChosenFile, Download, Transfer};
use js_sys::Promise;
use system::Task;
use wasm_bindgen::prelude::*;

use super::promises::{resolve, task};
use super::streams::{BlobDownload, BrowserFile};

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn ask_for_file() -> Promise;
    #[wasm_bindgen(js_name = decodeText)]
    fn decode_text(bytes: &[u8]) -> Option<String>;
}

pub struct FileTransfer;

impl Transfer for FileTransfer {
    fn choose_file(&self) -> Task<'_, Option<io::Result<Box<dyn ChosenFile>>>> {
        let as_chosen = |file: JsValue| file.is_truthy().then(|| Box::new(BrowserFile::new(file)) as _);
        task(async move { resolve(ask_for_file()).await.map(as_chosen).transpose() })
    }

    fn begin_download(&self, name: &str) -> io::Result<Box<dyn Download>> {
        Ok(Box::new(BlobDownload::new(name, &[])))
    }

    fn download(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        Box::new(BlobDownload::new(name, bytes)).finish()
    }

    fn decode_text(&self, bytes: &[u8]) -> Option<String> {
        decode_text(bytes)
    }
}
