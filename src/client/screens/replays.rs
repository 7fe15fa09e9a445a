//! The list of the player's replays.

use replay::{MAX_FILE_BYTES, Replay};
use sim::Mode;
use ui::text::Fit;
use ui::{Align, Role};

use super::Go;
use crate::client::content;
use crate::client::gfx::{Icon, theme};
use crate::client::widgets::{Button, Dialog, GAP, Node, ROW, Styled, Ui, icon, line, pressable, text};
use crate::platform::{self, replay_files};
use crate::saved_replays::SavedReplay;

/// One byte more than a replay may have, so that a larger file is refused for its size.
const READ_LIMIT: usize = MAX_FILE_BYTES + 1;

pub struct Replays {
    all: Vec<SavedReplay>,
    /// What came of the last thing that was asked for.
    outcome: Option<String>,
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
        Self { all: SavedReplay::all(), outcome: None }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<Go> {
        let mut chosen = replay_files::take_picked_file().map(Ok);
        let dialog = Dialog { id: "replays", icon: Icon::Film.into(), title: "Replays", width: 900.0 };
        let goes_back = dialog.show(ui, |ui, footer| {
            let rule = "Every match is recorded. The newest ten are kept, and any that you pin.";
            ui.add(text(rule, theme::SMALL, theme::DIM));
            for (index, replay) in self.all.clone().iter().enumerate() {
                if self.row(ui, index, replay) {
                    chosen = Some(replay_files::read(&replay.name, READ_LIMIT));
                }
            }
            if self.all.is_empty() {
                ui.group(Node::column().pad(0.0, 32.0).centred().gap(GAP), |ui| {
                    ui.add(icon(Icon::Film, 40.0, theme::EDGE));
                    ui.add(
                        text("Play a match, and it will be here.", theme::SMALL, theme::TEXT)
                            .text_align(Align::Centre),
                    );
                });
            }
            footer.add(ui, |ui| {
                let goes_back = Button::new("back", Icon::Before, "Back").show(ui);
                if !platform::IS_DESKTOP && Button::new("open-file", Icon::Folder, "Open a file").show(ui) {
                    replay_files::pick_file(READ_LIMIT);
                }
                if let Some(outcome) = &self.outcome {
                    let words = text(outcome, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere);
                    ui.add(words.id("outcome").role(Role::Status).flex(300.0));
                }
                goes_back
            })
        });
        if goes_back || ui.back() {
            return Some(Go::Title(None));
        }
        self.open(chosen?)
    }

    /// Returns whether to watch it.
    fn row(&mut self, ui: &mut Ui, index: usize, replay: &SavedReplay) -> bool {
        let age = age(replay.began_at);
        let subject = format!("{}, {age}", replay.title);
        let mode = Mode::ALL.iter().find(|mode| replay.title.starts_with(mode.name()));
        let picture = mode.map_or(Icon::Film.into(), |&mode| content::mode(mode).icon);
        let ink = if replay.is_pinned { theme::GOLD } else { theme::TEXT };

        ui.group(Node::wrapping_row().gap(6.0), |ui| {
            let node = Node::wrapping_row()
                .id(format!("watch-{index}"))
                .role(Role::Button)
                .label(format!("Watch {subject}"));
            let node = node.align(Align::Centre).flex(260.0).pad(14.0, 6.0).min_height(ROW);
            let watches = pressable(ui, node, theme::RAISED, |ui| {
                ui.group(Node::row().gap(12.0).flex(260.0), |ui| {
                    ui.add(icon(picture, 24.0, theme::GREEN));
                    ui.add(text(&replay.title, theme::SMALL, ink).fit(Fit::WrapAnywhere));
                });
                ui.add(line(age, theme::CAPTION, theme::DIM));
            });
            let pin = Button::new(
                format!("pin-{index}"),
                Icon::Pin,
                if replay.is_pinned { "Unpin" } else { "Pin" },
            );
            if pin.main(replay.is_pinned).icon_only().about(&subject).show(ui) {
                self.outcome = replay.toggle_pin().err().map(|error| format!("Cannot pin it: {error}."));
                self.all = SavedReplay::all();
            }
            if Button::new(format!("export-{index}"), Icon::Download, "Export")
                .icon_only()
                .about(&subject)
                .show(ui)
            {
                self.outcome = Some(match replay_files::export(&replay.name) {
                    Ok(place) => format!("Saved to {place}"),
                    Err(error) => format!("Cannot export it: {error}."),
                });
            }
            watches
        })
    }

    fn open(&mut self, file: std::io::Result<Vec<u8>>) -> Option<Go> {
        let problem = match file.map(Replay::open) {
            Ok(Ok(replay)) => return Some(Go::Watch(Box::new(replay))),
            Ok(Err(error)) => format!("Cannot play that: {error}."),
            Err(error) => format!("Cannot play that: {error}."),
        };
        platform::log(&problem);
        self.outcome = Some(problem);
        None
    }
}
