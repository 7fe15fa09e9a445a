//! The parts of the HUD, which is shown over a match. The room's screen puts them together.

pub mod chat;
pub mod feed;
pub mod lesson;
pub mod network;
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

/// Shows a few words on a dark background.
pub fn banner(ui: &mut Ui, words: &str, size: f32, paint: Paint) {
    let plate = Node::row().role(Role::Status).label(words).pad(14.0, 5.0);
    ui.group(plate.back(theme::NIGHT.faded(0.78), 10.0), |ui| {
        ui.add(text(words, size, paint).fit(Fit::WrapAnywhere).text_align(Align::Centre));
    });
}
