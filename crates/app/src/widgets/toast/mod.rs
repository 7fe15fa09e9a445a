//! Toasts: short messages that belong to no screen, such as a failure to save. Each is shown for a few seconds over
//! whichever screen is open.

mod advice;

use std::collections::VecDeque;

use glam::vec2;
use render::theme;
use ui::text::Fit;
use ui::{Align, Rect, Role};

use self::advice::Advice;
use super::{Node, Styled, Ui, meter, text};

/// Words take this long to read, and [`SECONDS_PER_CHARACTER`] more for each of their characters.
const BASE_S: f32 = 3.0;
const SECONDS_PER_CHARACTER: f32 = 0.05;
const WIDTH: f32 = 760.0;
/// How far from its edge of the screen a toast of two lines reaches.
const USUAL_HEIGHT: f32 = 76.0;

#[derive(Default)]
pub struct Toasts {
    pub waiting: VecDeque<String>,
    /// What to show in this frame, unless the screen has taken it.
    pub current: Option<String>,
    /// The screen on which an edge was chosen for the present toast, and that edge.
    edge: Option<(String, Align)>,
    /// The name of a background task, and how much of it is done, from 0 to 1.
    pub progress: Option<(&'static str, f32)>,
    /// Advice is shown only while no toast is waiting.
    advice: Advice,
    /// How long the first waiting toast has been shown.
    age_s: f32,
}

pub fn reading_time_s(words: &str) -> f32 {
    BASE_S + SECONDS_PER_CHARACTER * words.chars().count() as f32
}

/// Picks this frame's toast.
pub fn advance(ui: &mut Ui, is_match_running: bool) {
    ui.toasts.advice.follow_match(is_match_running);
    ui.toasts.current = ui
        .toasts
        .next(ui.elapsed_s)
        .or_else(|| ui.toasts.advice.next(ui.window.page()?, &ui.devices, ui.elapsed_s));
}

/// The top or the bottom of the screen, whichever has less on it. What has an id and is no control, such as the
/// player's materials, counts for most, since a toast is often about it.
fn emptier_edge(ui: &Ui) -> Align {
    let weight = |corner_y: f32| -> u32 {
        let strip = Rect::new(vec2((ui.size().x - WIDTH) / 2.0, corner_y), vec2(WIDTH, USUAL_HEIGHT));
        let covered = ui.interface.tree().nodes.iter().filter(|placed| {
            !placed.node.id.is_empty()
                && placed.rect.intersection(strip).intersection(placed.clip).size().min_element() > 0.0
        });
        covered
            .map(|placed| match placed.node.role {
                Role::Text | Role::Status | Role::Heading => 3,
                role => role.is_control().into(),
            })
            .sum()
    };
    if weight(0.0) <= weight(ui.size().y - USUAL_HEIGHT) { Align::Start } else { Align::End }
}

pub fn show(ui: &mut Ui) {
    let news = ui.toasts.current.take();
    ui.toasts.edge.take_if(|(screen, _)| news.is_none() || screen != ui.interface.screen());
    // A screen that has only just opened has no layout to choose by.
    let news = news.filter(|_| ui.interface.screen_age_s() > 0.0);
    if news.is_some() && ui.toasts.edge.is_none() {
        ui.toasts.edge = Some((ui.interface.screen().to_owned(), emptier_edge(ui)));
    }
    let edge = ui.toasts.edge.as_ref().map_or(Align::Start, |(_, edge)| *edge);
    let progress = ui.toasts.progress;
    if news.is_none() && progress.is_none() {
        return;
    }
    ui.tree.reopen_screen();
    ui.group(Node::column().overlay().pad(12.0, 12.0).gap(4.0).align(Align::Centre).justify(edge), |ui| {
        if let Some(words) = news {
            let card =
                Node::column().id("toast").role(Role::Status).label(&words).up_to(WIDTH).pad(16.0, 10.0);
            ui.group(card.back(theme::NIGHT, 10.0).border(theme::GOLD), |ui| {
                ui.add(text(words, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere).unspoken());
            });
        }
        if let Some((task, share)) = progress {
            // The progress bar is at the side, since it stays for a while and would cover a heading in the middle.
            let card = Node::column().width(160.0).pad(12.0, 6.0).gap(4.0).back(theme::NIGHT, 10.0);
            ui.group(Node::row().up_to(f32::MAX).justify(Align::End), |ui| {
                ui.group(card.border(theme::GREEN).gives_way(), |ui| {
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
