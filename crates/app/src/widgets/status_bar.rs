//! The bar along the bottom of a screen that is drawn on, such as the map editor.

use render::theme;
use text::tr;
use ui::Align;

use super::{Node, Styled, Ui};

/// On a narrower screen the bar's text may need several lines.
const LEAST_WIDTH_FOR_ONE_LINE: f32 = 1000.0;
const LINE_HEIGHT: f32 = 34.0;

/// On a narrow screen the bar's height is fixed and its text scrolls, so that the drawing does not move when the text
/// changes.
pub fn status_bar(ui: &mut Ui, words: impl FnOnce(&mut Ui)) {
    let bar = if ui.size().x < LEAST_WIDTH_FOR_ONE_LINE {
        Node::scroll("status-bar", tr!("widget-status-bar")).height(2.0 * LINE_HEIGHT)
    } else {
        Node::column().min_height(LINE_HEIGHT).justify(Align::Centre)
    };
    ui.group(bar.pad(10.0, 2.0).back(theme::PANEL, 0.0).rigid(), words);
}
