//! Toasts: short messages that belong to no screen, such as a failure to save. Each is shown for a few seconds over
//! whichever screen is open.

mod advice;

use std::collections::VecDeque;

use render::theme;
use ui::text::Fit;
use ui::{Align, Role};

use self::advice::Advice;
use super::{Node, Styled, Ui, meter, text};

/// A toast is shown for this long, and for [`SECONDS_PER_CHARACTER`] more for each of its characters.
const BASE_S: f32 = 3.0;
const SECONDS_PER_CHARACTER: f32 = 0.05;

#[derive(Default)]
pub struct Toasts {
    pub waiting: VecDeque<String>,
    /// The name of a background task, and how much of it is done, from 0 to 1.
    pub progress: Option<(&'static str, f32)>,
    /// Advice is shown only while no toast is waiting.
    advice: Advice,
    /// How long the first waiting toast has been shown.
    age_s: f32,
}

fn reading_time_s(words: &str) -> f32 {
    BASE_S + SECONDS_PER_CHARACTER * words.chars().count() as f32
}

pub fn show(ui: &mut Ui, is_match_running: bool) {
    ui.toasts.advice.follow_match(is_match_running);
    let news = ui
        .toasts
        .next(ui.elapsed_s)
        .or_else(|| ui.toasts.advice.next(ui.window.page()?, &ui.devices, ui.elapsed_s));
    let progress = ui.toasts.progress;
    if news.is_none() && progress.is_none() {
        return;
    }
    ui.tree.reopen_screen();
    ui.group(Node::column().overlay().pad(12.0, 12.0).gap(4.0).align(Align::Centre), |ui| {
        if let Some(words) = news {
            let card =
                Node::column().id("toast").role(Role::Status).label(&words).up_to(760.0).pad(16.0, 10.0);
            ui.group(card.back(theme::NIGHT, 10.0).border(theme::GOLD), |ui| {
                ui.add(text(words, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere).unspoken());
            });
        }
        if let Some((task, share)) = progress {
            // The progress bar is at the side, since it stays for a while and would cover a heading in the middle.
            let card = Node::column().width(160.0).pad(12.0, 6.0).gap(4.0).back(theme::NIGHT, 10.0);
            ui.group(Node::row().up_to(f32::MAX).justify(Align::End), |ui| {
                ui.group(card.border(theme::GREEN), |ui| {
                    ui.add(text(task, theme::CAPTION, theme::TEXT).unspoken());
                    ui.add(meter(task, share, theme::GREEN).id("progress").height(6.0));
                });
            });
        }
    });
}

impl Toasts {
    fn next(&mut self, elapsed_s: f32) -> Option<String> {
        let words = self.waiting.front()?.clone();
        self.age_s += elapsed_s;
        if self.age_s > reading_time_s(&words) {
            self.waiting.pop_front();
            self.age_s = 0.0;
        }
        Some(words)
    }
}
