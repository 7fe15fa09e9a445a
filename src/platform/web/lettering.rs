//! Has the browser shape and draw a line in any script. `web/src/lettering.js` is the other half.

use wasm_bindgen::prelude::*;

use crate::platform::Sheet;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    /// The game's own font comes first, here and in fields.
    #[wasm_bindgen(js_name = useFont)]
    pub fn use_font(bytes: &[u8]);
    /// As a share of the text's size.
    #[wasm_bindgen(js_name = lineWidth)]
    pub fn width(line: &str) -> f32;
    #[wasm_bindgen(js_name = drawLine)]
    fn draw_line(line: &str, pixels: f32, width: usize, height: usize, x: i32, y: i32) -> Vec<u8>;
}

/// White but for emoji, as RGBA.
pub fn draw(line: &str, pixels: f32, sheet: Sheet) -> Vec<u8> {
    draw_line(line, pixels, sheet.width, sheet.height, sheet.pen.0, sheet.pen.1)
}
