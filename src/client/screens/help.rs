//! The controls.

use macroquad::math::vec2;

use crate::client::gfx::{Align, theme};
use crate::client::input::{Action, HELP};
use crate::client::ui::Ui;

/// Returns whether it is closed.
pub fn frame(ui: &mut Ui) -> bool {
    let mut column = ui.dialog("Controls", vec2(780.0, 160.0 + 32.0 * HELP.len() as f32));
    for (what, how) in HELP {
        let row = column.take(32.0, 32.0);
        ui.canvas.text(what, vec2(row.x, row.center().y), theme::SMALL, Align::Left, theme::DIM);
        ui.canvas.text(how, vec2(row.x + 230.0, row.center().y), theme::SMALL, Align::Left, theme::TEXT);
    }
    column.take(0.0, 14.0);
    ui.main_button(column.next(), "Close") || Action::Menu.take(ui.devices) || Action::Help.take(ui.devices)
}
