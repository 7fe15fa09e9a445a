//! The parts of the HUD, which is shown over a match. The room's screen puts them together.

pub mod chat;
pub mod feed;
pub mod hints;
pub mod lesson;
pub mod network;
pub mod notices;
pub mod overhead;
pub mod reticle;
pub mod roster;
pub mod score;
pub mod sound_indicators;
pub mod touch_controls;
pub mod vitals;
pub mod wilds;

use render::{Paint, theme};
use ui::text::Fit;
use ui::{Align, Role};

use crate::widgets::{Node, Styled, Ui, text};

/// Shows a few words on a dark background, unless they would cover a figure that the player must see.
pub fn banner(ui: &mut Ui, id: &str, words: &str, size: f32, paint: Paint) {
    let plate = Node::row().id(id).role(Role::Status).label(words).pad(14.0, 5.0);
    ui.group(plate.back(theme::NIGHT.faded(0.82), 10.0).gives_way(), |ui| {
        ui.add(text(words, size, paint).fit(Fit::WrapAnywhere).text_align(Align::Centre));
    });
}
