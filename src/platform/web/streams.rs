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
    #[wasm_bindgen(js_name = moveToDisk)]
    fn move_to_disk(parts: Vec<JsValue>) -> Promise;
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

/// A file that is put together from blobs. A browser would keep gigabytes of those in memory.
#[derive(Default)]
pub struct Download {
    name: String,
    on_disk: Vec<JsValue>,
    /// These follow the others.
    in_memory: Vec<JsValue>,
    bytes_in_memory: usize,
}

impl Download {
    const MAX_BYTES_IN_MEMORY: usize = 16_000_000;

    pub fn begin(name: &str) -> io::Result<Self> {
        Ok(Self { name: name.to_owned(), ..Self::default() })
    }

    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes_in_memory > Self::MAX_BYTES_IN_MEMORY {
            self.on_disk.push(settle(move_to_disk(std::mem::take(&mut self.in_memory))).await?);
            self.bytes_in_memory = 0;
        }
        self.in_memory.push(settle(make_part(bytes.to_vec())).await?);
        self.bytes_in_memory += bytes.len();
        Ok(())
    }

    pub fn whole(name: &str, bytes: &[u8]) -> io::Result<String> {
        Self { in_memory: vec![Uint8Array::from(bytes).into()], ..Self::begin(name)? }.finish()
    }

    pub fn finish(self) -> io::Result<String> {
        start_download(&self.name, [self.on_disk, self.in_memory].concat());
        Ok("your downloads".to_owned())
    }
}
