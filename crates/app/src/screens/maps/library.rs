//! The library: the player's own maps, the built-in ones and those deleted lately, each as a picture.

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
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::opened_map::{OpenedMap, shown_name};
use super::request::MapsRequest;
use super::sharing::{IncomingMap, MAX_INCOMING_BYTES};
use crate::platform::Services;
use crate::saved::{MapId, SavedMap};
use crate::screens::navigation::Navigation;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, line, page_of, pressable, text};

const CARD_WIDTH: f32 = 156.0;
const MAPS_ON_A_PAGE: usize = 12;

struct Entry {
    /// The id of one of the player's maps. A built-in map has none.
    id: Option<MapId>,
    /// The id of the entry's widget.
    key: String,
    text: String,
    picture: Rc<MapPicture>,
    is_playable: bool,
}

pub struct Library {
    own: Vec<Entry>,
    built_in: Vec<Entry>,
    lately_deleted: Vec<Entry>,
    page: usize,
    deleted_page: usize,
    link: String,
    file_dialog: Option<Pending<Option<io::Result<Vec<u8>>>>>,
    outcome: Option<String>,
    /// The map that was just deleted, which one press brings back.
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

    fn open(&self) -> MapsRequest {
        MapsRequest::Show(OpenedMap {
            id: self.id,
            text: self.text.clone(),
            design: self.picture.design.clone(),
        })
    }

    /// Returns whether the player pressed the entry.
    fn show(&self, ui: &mut Ui, palette: Palette) -> bool {
        let (picture, name) = (self.picture.clone(), shown_name(&self.picture.design));
        let label = if self.is_playable { name.to_owned() } else { tr!("maps-unfinished", map = name) };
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
            page: 0,
            deleted_page: 0,
            link: String::new(),
            file_dialog: None,
            outcome: None,
            deleted: None,
        }
    }

    pub fn with_outcome(self, outcome: String) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    pub fn after_deleting(self, id: MapId, name: &str) -> Self {
        Self { deleted: Some(id), ..self.with_outcome(tr!("maps-deleted", map = name)) }
    }

    pub(super) fn frame(
        &mut self,
        services: &Services,
        ui: &mut Ui,
        palette: Palette,
    ) -> Option<MapsRequest> {
        if ui.has_come_back {
            let Self { own, lately_deleted, .. } = Self::new(&services.store);
            (self.own, self.lately_deleted) = (own, lately_deleted);
        }
        let dialog = Dialog { id: "maps", icon: Icon::Map.into(), title: tr!("maps-title"), width: 1040.0 };
        let request = dialog.show(ui, |ui, footer| {
            let mut request = self.toolbar(services, ui);
            self.show_outcome(&services.store, ui);
            let own = &self.own[page_of(ui, "page", &mut self.page, self.own.len(), MAPS_ON_A_PAGE)];
            for (heading, entries) in [(tr!("maps-yours"), own), (tr!("maps-built-in"), &self.built_in)] {
                request = section(ui, heading, entries, palette).map(Entry::open).or(request);
            }
            let heading = tr!("maps-deleted-lately");
            let shown = page_of(
                ui,
                "deleted-page",
                &mut self.deleted_page,
                self.lately_deleted.len(),
                MAPS_ON_A_PAGE,
            );
            if let Some(entry) = section(ui, heading, &self.lately_deleted[shown], palette) {
                entry.id.into_iter().for_each(|id| id.set_deleted(&services.store, false));
                ui.muffle();
                request = Some(entry.open());
            }
            let goes_back = footer.add(ui, |ui| Button::new("back", Icon::Before, tr!("back")).show(ui));
            request.or(goes_back.then_some(MapsRequest::Leave(Navigation::More)))
        });
        let picked = self.file_dialog.as_ref().and_then(Pending::take).flatten();
        let picked = picked.map(|file| MapsRequest::Open(IncomingMap(file)));
        request.or(picked).or_else(|| ui.back().then_some(MapsRequest::Leave(Navigation::More)))
    }

    fn toolbar(&mut self, services: &Services, ui: &mut Ui) -> Option<MapsRequest> {
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let is_new = Button::new("new", Icon::Plus, tr!("maps-new-map"))
                .main(true)
                .takes_focus(true)
                .flex(170.0)
                .show(ui);
            if Button::new("open-file", Icon::Folder, tr!("maps-open-a-file"))
                .hint(tr!("maps-open-a-file-hint"))
                .flex(180.0)
                .show(ui)
            {
                let transfer = services.transfer.clone();
                self.file_dialog =
                    Some(Pending::start(
                        &*ui.system,
                        async move { transfer.pick_file(MAX_INCOMING_BYTES).await },
                    ));
            }
            let length = self.link.len();
            let is_entered =
                Field::new("link", tr!("maps-link"), tr!("maps-link-placeholder"), MAX_LINK_BYTES + 1)
                    .flex(300.0)
                    .show(ui, &mut self.link);
            let is_pasted = self.link.len() > length + 1 && link::is_link(&self.link);
            if is_new {
                return Some(MapsRequest::NewMap { number: self.own.len() + 1 });
            }
            (is_entered || is_pasted)
                .then(|| MapsRequest::Open(IncomingMap(Ok(std::mem::take(&mut self.link).into_bytes()))))
        })
    }

    fn show_outcome(&mut self, store: &Store, ui: &mut Ui) {
        for (index, words) in self.outcome.iter().flat_map(|outcome| outcome.lines()).enumerate() {
            let words = text(words, theme::SMALL, theme::GOLD).fit(Fit::WrapAnywhere);
            ui.add(if index == 0 {
                words.id("outcome").role(Role::Status)
            } else {
                words.id(format!("mistake-{index}"))
            });
        }
        if let Some(id) = self.deleted
            && Button::new("restore", Icon::Undo, tr!("maps-bring-it-back")).show(ui)
        {
            id.set_deleted(store, false);
            *self = Self::new(store);
        }
    }
}

/// Shows `entries` under `heading`, unless there are none. Returns the entry that was pressed.
fn section<'a>(ui: &mut Ui, heading: &str, entries: &'a [Entry], palette: Palette) -> Option<&'a Entry> {
    if entries.is_empty() {
        return None;
    }
    ui.add(text(heading, theme::SMALL, theme::DIM));
    ui.group(Node::wrapping_row().role(Role::Group).label(heading).gap(6.0), |ui| {
        entries.iter().filter(|entry| entry.show(ui, palette)).last()
    })
}
