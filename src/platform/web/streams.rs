//! Files that are too large to hold in memory. `web/src/streams.js` is the other half.

use std::io;

use app::platform::{ChosenFile, Download, TextStream};
use js_sys::{Promise, Uint8Array};
use send_wrapper::SendWrapper;
use system::Task;
use text::tr;
use wasm_bindgen::prelude::*;

use super::promises::{resolve, task};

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

/// Holds a JavaScript `File`.
pub struct BrowserFile(SendWrapper<JsValue>);

impl BrowserFile {
    pub fn new(file: JsValue) -> Self {
        Self(SendWrapper::new(file))
    }
}

impl ChosenFile for BrowserFile {
    fn size(&self) -> io::Result<u64> {
        Ok(file_size(&self.0) as u64)
    }

    fn read(&self, max_bytes: usize) -> Task<'_, io::Result<Vec<u8>>> {
        task(async move {
            Ok(resolve(read_file(&self.0, max_bytes)).await?.unchecked_into::<Uint8Array>().to_vec())
        })
    }

    fn text(&self) -> Task<'_, io::Result<Box<dyn TextStream>>> {
        task(async { Ok(Box::new(TextReader(SendWrapper::new(resolve(open_text(&self.0)).await?))) as _) })
    }
}

struct TextReader(SendWrapper<JsValue>);

impl TextStream for TextReader {
    fn next_piece(&mut self) -> Task<'_, io::Result<Option<String>>> {
        task(async {
            let piece = resolve(next_piece(&self.0)).await?;
            if piece.is_null() { Err(io::ErrorKind::InvalidData.into()) } else { Ok(piece.as_string()) }
        })
    }
}

/// A file that is put together from blobs. A browser would keep gigabytes of blobs in memory, so they are moved to disk.
pub struct BlobDownload {
    name: String,
    on_disk: SendWrapper<Vec<JsValue>>,
    /// The parts that follow those on disk.
    in_memory: SendWrapper<Vec<JsValue>>,
    bytes_in_memory: usize,
}

impl BlobDownload {
    const MAX_BYTES_IN_MEMORY: usize = 16_000_000;

    pub fn new(name: &str, first_bytes: &[u8]) -> Self {
        Self {
            name: name.to_owned(),
            on_disk: SendWrapper::new(Vec::new()),
            in_memory: SendWrapper::new(vec![Uint8Array::from(first_bytes).into()]),
            bytes_in_memory: first_bytes.len(),
        }
    }
}

impl Download for BlobDownload {
    fn write<'a>(&'a mut self, bytes: &'a [u8]) -> Task<'a, io::Result<()>> {
        task(async {
            if self.bytes_in_memory > Self::MAX_BYTES_IN_MEMORY {
                self.on_disk.push(resolve(move_to_disk(std::mem::take(&mut self.in_memory))).await?);
                self.bytes_in_memory = 0;
            }
            self.in_memory.push(resolve(make_part(bytes.to_vec())).await?);
            self.bytes_in_memory += bytes.len();
            Ok(())
        })
    }

    fn finish(self: Box<Self>) -> io::Result<String> {
        start_download(&self.name, [self.on_disk.take(), self.in_memory.take()].concat());
        Ok(tr!("file-browser-downloads").to_owned())
    }
}
