//! Has the browser shape and draw a line in any script. `web/src/text_shaper.js` is the other half.

use render::{TextBitmap, TextShaper};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = useFont)]
    fn use_font(bytes: &[u8]);
    #[wasm_bindgen(js_name = lineWidth)]
    fn line_width(line: &str) -> f32;
    #[wasm_bindgen(js_name = drawLine)]
    fn draw_line(line: &str, pixels: f32, width: usize, height: usize, x: i32, y: i32) -> Vec<u8>;
}

pub struct SystemTextShaper;

impl TextShaper for SystemTextShaper {
    /// The page's fields use the font too.
    fn use_font(&self, font_file: &'static [u8]) {
        use_font(font_file);
    }

    fn width(&self, line: &str) -> f32 {
        line_width(line)
    }

    fn draw(&self, line: &str, pixels: f32, bitmap: TextBitmap) -> Vec<u8> {
        draw_line(line, pixels, bitmap.width, bitmap.height, bitmap.pen.0, bitmap.pen.1)
    }
}
