//! Files that are too large to hold in memory. `web/src/streams.js` is the other half, and the desktop's
//! `streams.rs` says what each function does.

use std::io;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::settle;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = fileSize)]
    fn file_size(file: &JsValue) -> f64;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(file: &JsValue, max_bytes: usize) -> Promise;
    #[wasm_bindgen(js_name = openText)]
    fn open_text(file: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = nextPiece)]
    fn next_piece(reader: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = makePart)]
    fn make_part(bytes: Vec<u8>) -> Promise;
    #[wasm_bindgen(js_name = download)]
    fn start_download(name: &str, parts: Vec<JsValue>);
}

/// Holds a `File`.
#[derive(Clone)]
pub struct ChosenFile(pub(super) JsValue);

impl ChosenFile {
    pub fn size(&self) -> io::Result<u64> {
        Ok(file_size(&self.0) as u64)
    }

    pub async fn read(&self, max_bytes: usize) -> io::Result<Vec<u8>> {
        Ok(settle(read_file(&self.0, max_bytes)).await?.unchecked_into::<Uint8Array>().to_vec())
    }

    pub async fn text(&self) -> io::Result<TextStream> {
        settle(open_text(&self.0)).await.map(TextStream)
    }
}

pub struct TextStream(JsValue);

impl TextStream {
    pub async fn next_piece(&mut self) -> io::Result<Option<String>> {
        let piece = settle(next_piece(&self.0)).await?;
        if piece.is_null() { Err(io::ErrorKind::InvalidData.into()) } else { Ok(piece.as_string()) }
    }
}

/// The parts are blobs, which the browser keeps outside the page's memory.
pub struct Download {
    name: String,
    parts: Vec<JsValue>,
}

impl Download {
    pub fn begin(name: &str) -> io::Result<Self> {
        Ok(Self { name: name.to_owned(), parts: Vec::new() })
    }

    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.parts.push(settle(make_part(bytes.to_vec())).await?);
        Ok(())
    }

    pub fn whole(name: &str, bytes: &[u8]) -> io::Result<String> {
        Self { name: name.to_owned(), parts: vec![Uint8Array::from(bytes).into()] }.finish()
    }

    pub fn finish(self) -> io::Result<String> {
        start_download(&self.name, self.parts);
        Ok("your downloads".to_owned())
    }
}
