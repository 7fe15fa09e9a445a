//! One map's page, from which it is played, edited, shared, kept or deleted. A map's link opens here.

use std::rc::Rc;

use render::stage::MapPicture;
use render::theme::{self, Palette};
use render::{Icon, Sprite};
use sim::map::{Flaw, MapDesign};
use sim::{Map, Mode};
use store::Store;
use text::tr;
use ui::text::Fit;

use super::opened_map::OpenedMap;
use super::request::MapsRequest;
use super::sharing;
use crate::content;
use crate::platform::Services;
use crate::saved::{SavedMap, Settings};
use crate::screens::navigation::Navigation;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, outcome, text};

pub struct MapPage {
    map: OpenedMap,
    /// Only a map that was saved before the page opened can be deleted here. If Delete took the place of Keep, a
    /// double click would do both.
    can_be_deleted: bool,
    picture: Rc<MapPicture>,
    flaws: Vec<Flaw>,
    outcome: Option<String>,
}

impl MapPage {
    pub fn new(map: OpenedMap) -> Self {
        Self {
            can_be_deleted: map.id.is_some(),
            flaws: map.design.flaws(),
            picture: Rc::new(MapPicture::new(map.design.clone())),
            outcome: None,
            map,
        }
    }

    /// Notices if a link's map has been saved from another screen since the page opened.
    pub fn find_saved_copy(&mut self, store: &Store) {
        self.map.id = self.map.id.or_else(|| SavedMap::find(store, &self.map.text));
    }

    pub fn frame(&mut self, settings: &Settings, services: &Services, ui: &mut Ui) -> Option<MapsRequest> {
        if let Some(SavedMap { text, .. }) =
            self.map.id.filter(|_| ui.has_come_back).map(|id| id.load(&services.store))
            && let Ok(design) = sim::map::parse_design(&text)
        {
            *self = Self::new(OpenedMap { id: self.map.id, text, design });
        }
        let dialog = Dialog { id: "map", icon: Icon::Map.into(), title: tr!("map-page-title"), width: 900.0 };
        let request = dialog.show(ui, |ui, _| {
            let request = ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                ui.group(Node::column().flex(440.0).gap(4.0), |ui| self.about(ui, settings.palette()));
                ui.group(Node::column().flex(280.0).gap(GAP), |ui| self.buttons(settings, services, ui))
            });
            outcome(ui, self.outcome.as_deref());
            request
        });
        request.or_else(|| ui.back().then_some(MapsRequest::Library))
    }

    fn about(&self, ui: &mut Ui, palette: Palette) {
        let (picture, design) = (self.picture.clone(), &self.map.design);
        ui.add(text(&*self.map.name(), theme::BODY, theme::TEXT).fit(Fit::WrapAnywhere).id("name"));
        let author = lobby::text::Text::<{ MapDesign::MAX_NAME_CHARS }>::new(&design.author);

        let facts = tr!(
            "map-page-theme-and-size",
            theme = content::theme_style(design.theme).name,
            width = design.width(),
            height = design.height()
        );
        let facts = match author.is_empty() {
            true => facts,
            false => crate::wording::sentences(&[tr!("map-page-author", author = &*author), facts]),
        };
        ui.add(text(facts, theme::CAPTION, theme::DIM).fit(Fit::WrapAnywhere).id("facts"));
        let height = (0.42 * ui.size().y).min(280.0);
        ui.add(
            Node::column()
                .height(height)
                .picture(move |canvas, rect| picture.draw(canvas, rect, Mode::Teams, palette)),
        );
        if let Some(flaw) = self.flaws.first() {
            let words = tr!("map-page-unplayable", problem = content::problem(flaw.problem));
            ui.add(text(words, theme::CAPTION, theme::GOLD).id("flaw"));
        }
    }

    fn buttons(&mut self, settings: &Settings, services: &Services, ui: &mut Ui) -> Option<MapsRequest> {
        let (mut request, is_playable) = (None, self.flaws.is_empty());
        if is_playable
            && Button::new("play", Icon::Play, tr!("map-page-play"))
                .main(true)
                .large()
                .takes_focus(true)
                .show(ui)
        {
            request =
                Map::parse(&self.map.text).ok().map(|map| MapsRequest::Leave(Navigation::PlayOnMap(map)));
        }
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let press = |ui: &mut Ui, button: Button| button.flex(150.0).show(ui);
            if press(ui, Button::new("edit", Icon::Brush, tr!("map-page-edit")).main(!is_playable)) {
                request = Some(MapsRequest::Edit { id: self.map.id, design: self.map.design.clone() });
            }
            if is_playable
                && press(
                    ui,
                    Button::new("host", Icon::Mast, tr!("map-page-host")).hint(tr!("map-page-host-hint")),
                )
            {
                request = Map::parse(&self.map.text)
                    .ok()
                    .map(|map| MapsRequest::Leave(Navigation::Host(Some(map))));
            }
            if press(ui, Button::new("copy-link", Icon::Link, tr!("map-page-copy-link"))) {
                self.outcome = Some(sharing::copy_link(settings, ui, &self.map.text));
            }
            if press(ui, Button::new("export", Icon::Download, tr!("map-page-export")).once()) {
                self.outcome = Some(sharing::export(services, &self.map.name(), &self.map.text));
            }
            match self.map.id {
                Some(_) if !self.can_be_deleted => {
                    _ = press(ui, Button::new("kept", Sprite::Tick, tr!("map-page-kept")))
                }
                Some(id) if press(ui, Button::new("delete", Icon::Bin, tr!("map-page-delete"))) => {
                    id.set_deleted(&services.store, true);
                    request =
                        Some(MapsRequest::LibraryAfterDeleting { id, name: self.map.name().to_string() });
                }
                None if press(ui, Button::new("keep", Icon::Pin, tr!("map-page-keep"))) => {
                    self.outcome = Some(self.map.keep(&services.store))
                }
                _ => {}
            }
            if press(ui, Button::new("back", Icon::Before, tr!("map-page-all-maps"))) {
                request = Some(MapsRequest::Library);
            }
        });
        request
    }
}
