//! The player's maps and the game's, as pictures.

use std::io;
use std::rc::Rc;

use editor::link::{self, MAX_LINK_BYTES};
use render::Icon;
use render::stage::MapPicture;
use render::theme::{self, Palette};
use sim::Mode;
use sim::map::{self, BUILT_IN};
use store::Store;
use system::Pending;
use ui::text::Fit;
use ui::{Align, Role};

use super::card::Card;
use super::sharing::{MAX_OFFER_BYTES, Offer};
use super::workshop::Workshop;
use super::{Go, Maps, Step};
use crate::context::Context;
use crate::saved::{MapId, SavedMap};
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, line, pressable, text};

const CARD_WIDTH: f32 = 156.0;

struct Entry {
    /// `None` for a built-in map.
    id: Option<MapId>,
    key: String,
    text: String,
    picture: Rc<MapPicture>,
    is_playable: bool,
}

pub struct Library {
    own: Vec<Entry>,
    built_in: Vec<Entry>,
    lately_deleted: Vec<Entry>,
    link: String,
    picking: Option<Pending<Option<io::Result<Vec<u8>>>>>,
    outcome: Option<String>,
    deleted: Option<MapId>,
}

impl Entry {
    fn new(id: Option<MapId>, key: String, text: String) -> Option<Self> {
        let design = map::parse_design(&text).ok()?;
        Some(Self {
            id,
            key,
            text,
            is_playable: design.flaws().is_empty(),
            picture: Rc::new(MapPicture::new(design)),
        })
    }

    fn open(&self) -> Step {
        Step::Show(Maps::Card(Card::new(self.id, self.text.clone(), self.picture.design.clone())))
    }

    /// Returns whether it was pressed.
    fn show(&self, ui: &mut Ui, palette: Palette) -> bool {
        let (picture, name) = (self.picture.clone(), Card::name_of(&self.picture.design));
        let label = if self.is_playable { name.to_owned() } else { format!("{name}, unfinished") };
        let node = Node::column()
            .id(&self.key)
            .role(Role::Button)
            .label(&label)
            .width(CARD_WIDTH)
            .pad(6.0, 6.0)
            .gap(2.0);
        pressable(ui, node, theme::RAISED, |ui| {
            ui.add(
                Node::column()
                    .height(88.0)
                    .picture(move |canvas, rect| picture.draw(canvas, rect, Mode::Teams, palette)),
            );
            let ink = if self.is_playable { theme::TEXT } else { theme::GOLD };
            ui.add(line(name, theme::CAPTION, ink).text_align(Align::Centre));
        })
    }
}

impl Library {
    pub fn new(store: &Store) -> Self {
        let all = SavedMap::all_with_deleted(store);
        let entries = |prefix: &str, is_listed: &dyn Fn(&SavedMap) -> bool| {
            let listed = all.iter().filter(|(_, saved)| is_listed(saved)).enumerate();
            let entry = |(index, (id, saved)): (usize, &(MapId, SavedMap))| {
                Entry::new(Some(*id), format!("{prefix}-{index}"), saved.text.clone())
            };
            listed.filter_map(entry).collect()
        };
        let built_in = BUILT_IN
            .iter()
            .filter_map(|map| Entry::new(None, format!("map-{}", map.key), map.source.to_owned()));
        Self {
            own: entries("own", &|saved| !saved.is_deleted),
            lately_deleted: entries("deleted", &|saved| saved.was_deleted_lately(store)),
            built_in: built_in.collect(),
            link: String::new(),
            picking: None,
            outcome: None,
            deleted: None,
        }
    }

    pub fn saying(self, outcome: String) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    pub fn after_deleting(self, id: MapId, name: &str) -> Self {
        Self { deleted: Some(id), ..self.saying(format!("{name} is deleted.")) }
    }

    pub(super) fn frame(&mut self, context: &Context, ui: &mut Ui) -> Option<Step> {
        if ui.has_come_back {
            let Self { own, lately_deleted, .. } = Self::new(&context.services.store);
            (self.own, self.lately_deleted) = (own, lately_deleted);
        }
        let dialog = Dialog { id: "maps", icon: Icon::Map.into(), title: "Maps", width: 1040.0 };
        let step = dialog.show(ui, |ui, footer| {
            let mut step = self.ways_in(context, ui);
            self.news(&context.services.store, ui);
            for (heading, entries) in [("Yours", &self.own), ("Built in", &self.built_in)] {
                step =
                    shelf(ui, heading, entries, context.player.settings.palette()).map(Entry::open).or(step);
            }
            let heading = "Deleted lately. Press one to bring it back.";
            if let Some(entry) = shelf(ui, heading, &self.lately_deleted, context.player.settings.palette()) {
                entry.id.into_iter().for_each(|id| id.set_deleted(&context.services.store, false));
                ui.muffle();
                step = Some(entry.open());
            }
            let goes_back = footer.add(ui, |ui| Button::new("back", Icon::Before, "Back").show(ui));
            step.or(goes_back.then_some(Step::Leave(Go::Title(None))))
        });
        let picked = self.picking.as_ref().and_then(Pending::take).flatten();
        let picked = picked.map(|file| Step::Show(Maps::offered(&context.services, Offer(file))));
        step.or(picked).or_else(|| ui.back().then_some(Step::Leave(Go::Title(None))))
    }

    fn ways_in(&mut self, context: &Context, ui: &mut Ui) -> Option<Step> {
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let is_new =
                Button::new("new", Icon::Plus, "New map").main(true).takes_focus(true).flex(170.0).show(ui);
            if Button::new("open-file", Icon::Folder, "Open a file")
                .hint("Or drop one on the game.")
                .flex(180.0)
                .show(ui)
            {
                let transfer = context.services.transfer.clone();
                self.picking =
                    Some(Pending::start(
                        &*ui.system,
                        async move { transfer.pick_file(MAX_OFFER_BYTES).await },
                    ));
            }
            let length = self.link.len();
            let is_entered = Field::new("link", "Link", "Paste one", MAX_LINK_BYTES + 1)
                .flex(300.0)
                .show(ui, &mut self.link);
            let is_pasted = self.link.len() > length + 1 && link::is_link(&self.link);
            if is_new {
                return Some(Step::Show(Maps::Workshop(Box::new(Workshop::blank(
                    context,
                    self.own.len() + 1,
                )))));
            }
            (is_entered || is_pasted).then(|| {
                Step::Show(Maps::offered(
                    &context.services,
                    Offer(Ok(std::mem::take(&mut self.link).into_bytes())),
                ))
            })
        })
    }

    fn news(&mut self, store: &Store, ui: &mut Ui) {
        for (index, words) in self.outcome.iter().flat_map(|outcome| outcome.lines()).enumerate() {
            let words = text(words, theme::SMALL, theme::GOLD).fit(Fit::WrapAnywhere);
            ui.add(if index == 0 {
                words.id("outcome").role(Role::Status)
            } else {
                words.id(format!("mistake-{index}"))
            });
        }
        if let Some(id) = self.deleted
            && Button::new("restore", Icon::Undo, "Bring it back").show(ui)
        {
            id.set_deleted(store, false);
            *self = Self::new(store);
        }
    }
}

/// Returns the one that was pressed.
fn shelf<'a>(ui: &mut Ui, heading: &str, entries: &'a [Entry], palette: Palette) -> Option<&'a Entry> {
    if entries.is_empty() {
        return None;
    }
    ui.add(text(heading, theme::SMALL, theme::DIM));
    ui.group(Node::wrapping_row().role(Role::Group).label(heading).gap(6.0), |ui| {
        entries.iter().filter(|entry| entry.show(ui, palette)).last()
    })
}
