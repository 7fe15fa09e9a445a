//! The list of the player's replays.

use macroquad::math::{Rect, vec2};

use super::Go;
use crate::client::gfx::theme;
use crate::client::ui::{Column, Ui, split};
use crate::platform::{self, shelf};
use crate::replay::{MAX_FILE_BYTES, Replay, Shelved};

const ROWS: usize = 8;

pub struct Replays {
    all: Vec<Shelved>,
    page: usize,
    message: String,
}

fn age(began_at: u64) -> String {
    match platform::unix_seconds().saturating_sub(began_at) / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

impl Replays {
    pub fn new() -> Self {
        let message = "Every match is recorded. The newest ten are kept, and any that you pin.".to_owned();
        Self { all: Shelved::all(), page: 0, message }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<Go> {
        let mut column = ui.dialog("Replays", vec2(1000.0, 640.0));
        let [back, open, pager] = split(Rect { y: column.0.y + 496.0, ..column.0 });
        let (mut chosen, all) = (shelf::take_picked_file().map(Ok), self.all.clone());
        for replay in all.chunks(ROWS).nth(self.page).unwrap_or_default() {
            let row = column.next();
            let ink = if replay.is_pinned { theme::GOLD } else { theme::TEXT };
            if ui.row(
                Rect { w: row.w - 288.0, ..row },
                &[(&replay.title, 0.0), (&age(replay.began_at), 0.72)],
                ink,
            ) {
                chosen = Some(shelf::read(&replay.name, MAX_FILE_BYTES + 1));
            }
            let [pin, export] = split(Rect { x: row.right() - 280.0, w: 280.0, ..row });
            if ui.button(pin, if replay.is_pinned { "Unpin" } else { "Pin" }) {
                replay.toggle_pin().unwrap_or_else(|error| self.message = format!("Cannot pin it: {error}."));
                self.all = Shelved::all();
            }
            if ui.button(export, "Export") {
                self.message = shelf::export(&replay.name).map_or_else(
                    |error| format!("Cannot export it: {error}."),
                    |place| format!("Saved to {place}"),
                );
            }
        }
        ui.paragraph(
            &mut Column(Rect { y: back.y - 68.0, ..column.0 }),
            &ui.canvas.fitted(&self.message, theme::SMALL, 1700.0),
            theme::SMALL,
            theme::DIM,
        );
        if ui.button(back, "Back") || ui.back() {
            return Some(Go::Title(None));
        }
        if !platform::IS_DESKTOP && ui.button(open, "Open a file") {
            shelf::pick_file(MAX_FILE_BYTES + 1);
        }
        ui.page(pager, &mut self.page, &all, ROWS);

        let replay = chosen?
            .map_err(|error| error.to_string())
            .and_then(|bytes| Replay::open(bytes).map_err(|error| error.to_string()));
        let replay = replay
            .map_err(|error| self.message = format!("Cannot play that: {error}."))
            .inspect_err(|()| platform::log(&self.message));
        Some(Go::Watch(Box::new(replay.ok()?)))
    }
}
