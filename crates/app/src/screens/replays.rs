//! The list of the player's replays.

use std::io;

use render::{Icon, theme};
use replay::{MAX_FILE_BYTES, Replay};
use sim::Mode;
use store::Store;
use strum::VariantArray;
use system::Pending;
use ui::text::Fit;
use ui::{Align, Role};

use super::Go;
use crate::platform::Services;
use crate::saved::replays::{INDEX, Index, SavedReplay, Summary};
use crate::widgets::{Button, Dialog, GAP, Node, ROW, Styled, Ui, icon, line, pressable, text};
use crate::{content, wording};

/// How often the list is read again, for what another window or the match just left has added.
const REFRESH_S: f32 = 1.0;

/// What comes of something that was asked for.
enum Answer {
    Watch(io::Result<Vec<u8>>),
    /// With what there is to say.
    Done(Option<String>),
}

#[derive(Default)]
pub struct Replays {
    /// `None` until it has been read.
    all: Option<Vec<SavedReplay>>,
    index: Index,
    listing: Option<Pending<io::Result<Vec<SavedReplay>>>>,
    refreshes_in_s: f32,
    asked: Option<Pending<Answer>>,
    outcome: Option<String>,
}

/// The result, the length and the players.
fn describe(Summary { players, result, seconds }: &Summary) -> String {
    format!(
        "{}, {}. {}",
        result.as_deref().unwrap_or("Unfinished"),
        wording::clock(*seconds),
        players.join(", ")
    )
}

async fn export(services: Services, replay: SavedReplay) -> Answer {
    Answer::Done(Some(
        match replay
            .read(&services.store)
            .await
            .and_then(|bytes| services.transfer.download(&replay.name, &bytes))
        {
            Ok(place) => format!("Saved to {place}"),
            Err(error) => format!("Cannot export it: {error}."),
        },
    ))
}

async fn toggle_pin(store: Store, replay: SavedReplay) -> Answer {
    Answer::Done(replay.toggle_pin(&store).await.err().map(|error| format!("Cannot pin it: {error}.")))
}

/// One byte more than a replay may have is read, so that a larger file is refused for its size.
async fn pick_file(services: Services) -> Answer {
    services.transfer.pick_file(MAX_FILE_BYTES + 1).await.map_or(Answer::Done(None), Answer::Watch)
}

impl Replays {
    fn refresh(&mut self, services: &Services, elapsed_s: f32) {
        self.refreshes_in_s -= elapsed_s;
        if self.refreshes_in_s <= 0.0 && self.listing.is_none() {
            self.refreshes_in_s = REFRESH_S;
            let store = services.store.clone();
            self.listing =
                Some(Pending::start(&*services.system, async move { SavedReplay::all(&store).await }));
        }
        let Some(listed) = self.listing.as_ref().and_then(Pending::take) else { return };
        self.listing = None;
        self.index = services.store.load(INDEX);
        match listed {
            Ok(all) => self.all = Some(all),
            Err(error) => self.outcome = Some(format!("Cannot list the replays: {error}.")),
        }
    }

    pub fn frame(&mut self, services: &Services, ui: &mut Ui) -> Option<Go> {
        self.refresh(services, ui.elapsed_s);
        let dialog = Dialog { id: "replays", icon: Icon::Film.into(), title: "Replays", width: 900.0 };
        let goes_back = dialog.show(ui, |ui, footer| {
            let rule = "Every match is recorded. The newest ten are kept, and any that you pin.";
            ui.add(text(rule, theme::SMALL, theme::DIM));
            for (index, replay) in self.all.clone().into_iter().flatten().enumerate() {
                self.row(services, ui, index, replay);
            }
            if self.all.as_ref().is_some_and(Vec::is_empty) {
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
                if Button::new("open-file", Icon::Folder, "Open a file").show(ui) {
                    self.asked = Some(Pending::start(&*services.system, pick_file(services.clone())));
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
        match self.asked.as_ref()?.take()? {
            Answer::Watch(file) => self.open(services, file),
            Answer::Done(outcome) => {
                self.outcome = outcome;
                self.refreshes_in_s = 0.0;
                None
            }
        }
    }

    fn row(&mut self, services: &Services, ui: &mut Ui, index: usize, replay: SavedReplay) {
        let age = wording::age(ui.system.seconds_since(replay.began_at));
        let subject = format!("{}, {age}", replay.title);
        let summary = self.index.matches.get(replay.id()).map(describe);
        let mode = Mode::VARIANTS.iter().find(|mode| replay.title.starts_with(mode.spec().stored_name));
        let picture = mode.map_or(Icon::Film.into(), |&mode| content::mode(mode).icon);
        let ink = if replay.is_pinned { theme::GOLD } else { theme::TEXT };

        ui.group(Node::wrapping_row().gap(6.0), |ui| {
            let node = Node::wrapping_row()
                .id(format!("watch-{index}"))
                .role(Role::Button)
                .label(format!("Watch {subject}. {}", summary.as_deref().unwrap_or_default()));
            let node = if index == 0 { node.takes_focus() } else { node };
            let node = node.align(Align::Centre).flex(260.0).pad(14.0, 6.0).min_height(ROW);
            let watches = pressable(ui, node, theme::RAISED, |ui| {
                ui.group(Node::row().gap(12.0).flex(260.0), |ui| {
                    ui.add(icon(picture, 24.0, theme::GREEN));
                    ui.group(Node::column().flex(1.0), |ui| {
                        ui.add(text(&replay.title, theme::SMALL, ink).fit(Fit::WrapAnywhere));
                        summary
                            .into_iter()
                            .for_each(|summary| ui.add(line(summary, theme::CAPTION, theme::DIM)));
                    });
                });
                ui.add(line(age, theme::CAPTION, theme::DIM));
            });
            let pin = Button::new(
                format!("pin-{index}"),
                Icon::Pin,
                if replay.is_pinned { "Unpin" } else { "Pin" },
            );
            let pins = pin.main(replay.is_pinned).icon_only().about(&subject).show(ui);
            let export_button = Button::new(format!("export-{index}"), Icon::Download, "Export");
            let exports = export_button.icon_only().about(&subject).show(ui);
            let store = services.store.clone();
            if watches {
                self.asked = Some(Pending::start(&*services.system, async move {
                    Answer::Watch(replay.read(&store).await)
                }));
            } else if pins {
                self.asked = Some(Pending::start(&*services.system, toggle_pin(store, replay)));
            } else if exports {
                self.asked = Some(Pending::start(&*services.system, export(services.clone(), replay)));
            }
        });
    }

    fn open(&mut self, services: &Services, file: io::Result<Vec<u8>>) -> Option<Go> {
        let problem = match file.map(Replay::open) {
            Ok(Ok(replay)) => return Some(Go::Watch(Box::new(replay))),
            Ok(Err(error)) => format!("Cannot play that: {}.", wording::replay_error(&error)),
            Err(error) => format!("Cannot play that: {error}."),
        };
        services.system.log(&problem);
        self.outcome = Some(problem);
        None
    }
}
