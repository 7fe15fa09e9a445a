//! `riposte map bench`: what a stroke in the editor costs on the largest map.

use std::hint::black_box;

use editor::{Editor, Symmetry, Tool};
use serde_json::{Map, Value, json};
use sim::Arena;
use sim::map::Piece;
use strum::VariantArray;

use super::largest;
use crate::platform::now_ms;

const STROKES: u32 = 200;

/// Times each tool. A stroke goes from corner to corner with four-way symmetry. Its time includes checking the map at
/// the press and at the drag, laying it out for drawing, and writing it as text.
pub fn run() -> Value {
    let time = |tool: Tool| {
        let mut editor = Editor::new(largest::design());
        let far = (editor.design().width() - 3, editor.design().height() - 3);
        editor.symmetry = Symmetry::Quarters;
        let mut spent_ms = 0.0;
        for _ in 0..STROKES {
            editor.tool = tool;
            editor.selection = Some(editor::Area::between((1, 1), (far.0 / 2, far.1)));
            let began_ms = now_ms();
            editor.press((1, 1), Piece::Ice);
            editor.drag(far);
            editor.release();
            black_box((Arena::preview(editor.design()), sim::map::write(editor.design())));
            spent_ms += now_ms() - began_ms;
            editor.undo();
        }
        (format!("{tool:?}").to_lowercase(), json!((1000.0 * spent_ms / f64::from(STROKES)).round() as u64))
    };
    json!({ "us_per_stroke": Map::from_iter(Tool::VARIANTS.iter().copied().map(time)) })
}
