//! The list of the player's replays.

use std::io;

use render::{Icon, names, theme};
use replay::{MAX_FILE_BYTES, Replay};
use store::Store;
use system::Pending;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::navigation::Navigation;
use super::rereading::Rereading;
use crate::platform::Services;
use crate::saved::FileKind;
use crate::saved::replays::{INDEX, Index, MatchResult, SavedReplay, Summary};
use crate::widgets::{Button, Dialog, GAP, Node, ROW, Styled, Ui, icon, line, page_of, pressable, text};
use crate::{content, wording};

/// How often the names are read again, for what another window or the match just left has added.
const REFRESH_S: f32 = 1.0;
const REPLAYS_ON_A_PAGE: usize = store::REPLAYS_KEPT;

/// The result of a background task.
enum TaskResult {
    Watch(io::Result<Vec<u8>>),
    /// The task is over, with this to tell the player, if anything.
    Done(Option<String>),
}

#[derive(Default)]
pub struct Replays {
    /// The stored replays, or `None` until they have been listed.
    all: Option<Vec<SavedReplay>>,
    page: usize,
    index: Index,
    listing: Option<Pending<io::Result<Vec<SavedReplay>>>>,
    indexing: Option<Pending<Index>>,
    /// Says when a summary may have changed although no name has, as when the match just left is written.
    rereading: Rereading,
    are_summaries_stale: bool,
    /// The time until the names are next listed.
    refreshes_in_s: f32,
    task: Option<Pending<TaskResult>>,
    outcome: Option<String>,
}

/// Describes a match by its result, its length and its players.
fn describe(Summary { players, result, seconds, .. }: &Summary) -> String {
    let result = match result {
        None => tr!("replays-unfinished").to_owned(),
        Some(MatchResult::Draw) => tr!("replays-draw").to_owned(),
        Some(MatchResult::ExpeditionWon) => tr!("replays-expedition-won").to_owned(),
        Some(MatchResult::ExpeditionLost) => tr!("replays-expedition-lost").to_owned(),
        Some(MatchResult::TeamWon(team)) => tr!("replays-team-won", team = names::team(*team)),
        Some(MatchResult::FighterWon(name)) => tr!("replays-fighter-won", name = name),
        Some(MatchResult::Unknown(text)) => text.clone(),
    };
    tr!(
        "replays-summary",
        result = result,
        length = wording::clock(*seconds),
        players = wording::join(&Vec::from_iter(players.iter().map(|name| wording::bot_name(name))))
    )
}

/// Such as "Control on Foundry".
fn title(replay: &SavedReplay, summary: Option<&Summary>) -> String {
    let (mode, map) = replay.mode_and_map(summary);
    tr!("replays-name", mode = mode, map = map)
}

async fn export(services: Services, replay: SavedReplay) -> TaskResult {
    TaskResult::Done(Some(
        match replay
            .read(&services.store)
            .await
            .and_then(|bytes| services.transfer.download(&replay.name, &bytes))
        {
            Ok(place) => tr!("replays-exported", place = place),
            Err(error) => tr!("replays-cannot-export", cause = wording::io_error(error)),
        },
    ))
}

async fn toggle_pin(store: Store, replay: SavedReplay) -> TaskResult {
    TaskResult::Done(
        replay
            .toggle_pin(&store)
            .await
            .err()
            .map(|error| tr!("replays-cannot-pin", cause = wording::io_error(error))),
    )
}

/// Asks for a file, and reads one byte more than a replay may have, so that a larger file is refused for its size.
async fn pick_file(services: Services) -> TaskResult {
    services.transfer.pick_file(MAX_FILE_BYTES + 1).await.map_or(TaskResult::Done(None), TaskResult::Watch)
}

impl Replays {
    /// The names come first and the summaries after them, each in the background, so that a long list opens at once.
    /// The summaries are slow to read, and are read again only if the names have changed or they are stale.
    fn refresh(&mut self, services: &Services, ui: &Ui) {
        self.are_summaries_stale |= self.rereading.is_due(ui);
        self.refreshes_in_s -= ui.elapsed_s;
        if self.refreshes_in_s <= 0.0 && self.listing.is_none() {
            self.refreshes_in_s = REFRESH_S;
            let store = services.store.clone();
            self.listing =
                Some(Pending::start(&*services.system, async move { SavedReplay::all(&store).await }));
        }
        if let Some(index) = self.indexing.as_ref().and_then(Pending::take) {
            self.index = index;
        }
        let Some(listed) = self.listing.as_ref().and_then(Pending::take) else { return };
        self.listing = None;
        match listed {
            Ok(all) => {
                let ids = self.all.iter().flatten().map(SavedReplay::id);
                if std::mem::take(&mut self.are_summaries_stale) || !ids.eq(all.iter().map(SavedReplay::id)) {
                    let store = services.store.clone();
                    self.indexing = Some(Pending::start(&*services.system, async move { store.load(INDEX) }));
                }
                self.all = Some(all);
            }
            Err(error) => self.outcome = Some(tr!("replays-cannot-list", cause = wording::io_error(error))),
        }
    }

    pub fn frame(&mut self, services: &Services, ui: &mut Ui) -> Option<Navigation> {
        self.refresh(services, ui);
        let dialog =
            Dialog { id: "replays", icon: Icon::Film.into(), title: tr!("replays-title"), width: 900.0 };
        let goes_back = dialog.show(ui, |ui, footer| {
            ui.add(text(tr!("replays-about"), theme::SMALL, theme::DIM));
            let all = self.all.as_deref().unwrap_or_default();
            let shown = page_of(ui, "page", &mut self.page, all.len(), REPLAYS_ON_A_PAGE);
            for (index, replay) in shown.clone().zip(all[shown].to_vec()) {
                self.show_row(services, ui, index, replay);
            }
            if self.all.as_ref().is_some_and(Vec::is_empty) {
                ui.group(Node::column().pad(0.0, 32.0).centred().gap(GAP), |ui| {
                    ui.add(icon(Icon::Film, 40.0, theme::EDGE));
                    ui.add(text(tr!("replays-none"), theme::SMALL, theme::TEXT).text_align(Align::Centre));
                });
            }
            footer.add(ui, |ui| {
                let goes_back = Button::new("back", Icon::Before, tr!("back")).show(ui);
                if Button::new("open-file", Icon::Folder, tr!("replays-open-file")).show(ui) {
                    self.task = Some(Pending::start(&*services.system, pick_file(services.clone())));
                }
                if let Some(outcome) = &self.outcome {
                    let words = text(outcome, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere);
                    ui.add(words.id("outcome").role(Role::Status).flex(300.0));
                }
                goes_back
            })
        });
        if goes_back || ui.back() {
            return Some(Navigation::More);
        }
        match self.task.as_ref()?.take()? {
            TaskResult::Watch(file) => self.open(services, file),
            TaskResult::Done(outcome) => {
                self.outcome = outcome;
                self.refreshes_in_s = 0.0;
                None
            }
        }
    }

    fn show_row(&mut self, services: &Services, ui: &mut Ui, index: usize, replay: SavedReplay) {
        let age = wording::age(ui.system.seconds_since(replay.began_at));
        let summary = self.index.matches.get(replay.id());
        let title = title(&replay, summary);
        let subject = tr!("replays-name-and-age", name = &title, age = &age);
        let summary = summary.map(describe);
        let picture = replay.mode().map_or(Icon::Film.into(), |mode| content::mode(mode).icon);
        let colour = if replay.is_pinned { theme::GOLD } else { theme::TEXT };

        ui.group(Node::wrapping_row().gap(6.0), |ui| {
            let node = Node::wrapping_row().id(format!("watch-{index}")).role(Role::Button).label(tr!(
                "replays-watch",
                replay = &subject,
                summary = summary.as_deref().unwrap_or_default()
            ));
            let node = if index == 0 { node.takes_focus() } else { node };
            let node = node.align(Align::Centre).flex(260.0).pad(14.0, 6.0).min_height(ROW);
            let watches = pressable(ui, node, theme::RAISED, |ui| {
                ui.group(Node::row().gap(12.0).flex(260.0), |ui| {
                    ui.add(icon(picture, 24.0, theme::GREEN));
                    ui.group(Node::column().flex(1.0), |ui| {
                        ui.add(text(&title, theme::SMALL, colour).fit(Fit::WrapAnywhere));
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
                if replay.is_pinned { tr!("replays-unpin") } else { tr!("replays-pin") },
            );
            let pins = pin.main(replay.is_pinned).icon_only().about(&subject).show(ui);
            let export_button = Button::new(format!("export-{index}"), Icon::Download, tr!("replays-export"));
            let exports = export_button.once().icon_only().about(&subject).show(ui);
            let store = services.store.clone();
            if watches {
                self.task = Some(Pending::start(&*services.system, async move {
                    TaskResult::Watch(replay.read(&store).await)
                }));
            } else if pins {
                self.task = Some(Pending::start(&*services.system, toggle_pin(store, replay)));
            } else if exports {
                self.task = Some(Pending::start(&*services.system, export(services.clone(), replay)));
            }
        });
    }

    fn open(&mut self, services: &Services, file: io::Result<Vec<u8>>) -> Option<Navigation> {
        let opened = file.map_err(wording::io_error).and_then(|bytes| {
            FileKind::Replay.expect(&bytes)?;
            Replay::open(bytes).map_err(|error| wording::replay_error(&error))
        });
        let cause = match opened {
            Ok(replay) => return Some(Navigation::WatchReplay(Box::new(replay))),
            Err(cause) => cause,
        };
        let problem = tr!("replays-cannot-play", cause = cause);
        services.system.log(&problem);
        self.outcome = Some(problem);
        None
    }
}
