//! News that belongs to no screen, such as a failure to save. It lies over whichever is up, for a while.

use std::collections::VecDeque;

use ui::text::Fit;
use ui::{Align, Role};

use super::{Node, Styled, Ui, text};
use crate::client::gfx::theme;

/// Time to notice it, and time to read each character.
const SHOWN_S: (f32, f32) = (3.0, 0.05);

#[derive(Default)]
pub struct Toasts {
    pub waiting: VecDeque<String>,
    /// For how long the first has been shown.
    age_s: f32,
}

pub fn show(ui: &mut Ui) {
    let Some(words) = ui.toasts.waiting.front().cloned() else { return };
    ui.toasts.age_s += ui.elapsed_s;
    if ui.toasts.age_s > SHOWN_S.0 + SHOWN_S.1 * words.chars().count() as f32 {
        ui.toasts.waiting.pop_front();
        ui.toasts.age_s = 0.0;
    }
    ui.tree.reopen_screen();
    ui.group(Node::column().overlay().pad(12.0, 12.0).align(Align::Centre), |ui| {
        let card = Node::column().id("toast").role(Role::Status).label(&words).up_to(760.0).pad(16.0, 10.0);
        ui.group(card.back(theme::NIGHT, 10.0).border(theme::GOLD), |ui| {
            ui.add(text(words, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere).unspoken());
        });
    });
}
