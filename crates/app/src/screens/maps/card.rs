//! One map, and all that can be done with it. A link opens here.

use std::rc::Rc;

use render::stage::MapPicture;
use render::{Icon, Sprite, theme};
use sim::map::{Flaw, MapDesign};
use sim::{Map, Mode};
use store::Store;
use ui::text::Fit;

use super::workshop::Workshop;
use super::{Go, Maps, Step, sharing};
use crate::content;
use crate::context::Context;
use crate::saved::{MapId, SavedMap};
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, outcome, text};

pub struct Card {
    /// If it is one of the player's.
    id: Option<MapId>,
    /// Delete does not take the place of Keep, or a double click would do both.
    can_be_deleted: bool,
    text: String,
    picture: Rc<MapPicture>,
    flaws: Vec<Flaw>,
    outcome: Option<String>,
}

impl Card {
    pub fn new(id: Option<MapId>, text: String, design: MapDesign) -> Self {
        Self {
            id,
            can_be_deleted: id.is_some(),
            text,
            flaws: design.flaws(),
            picture: Rc::new(MapPicture::new(design)),
            outcome: None,
        }
    }

    pub fn name_of(design: &MapDesign) -> &str {
        Some(design.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Unnamed")
    }

    fn name(&self) -> lobby::text::Text<{ MapDesign::MAX_NAME_CHARS }> {
        lobby::text::Text::new(Self::name_of(&self.picture.design))
    }

    /// For a link's map that has been kept elsewhere meanwhile.
    pub fn find_kept(&mut self, store: &Store) {
        self.id = self.id.or_else(|| SavedMap::find(store, &self.text));
    }

    /// Returns what to say of it.
    pub fn keep(&mut self, store: &Store) -> String {
        self.id = Some(SavedMap::keep(store, &self.text));
        format!("{} is kept, under Maps.", self.name())
    }

    pub(super) fn frame(&mut self, context: &Context, ui: &mut Ui) -> Option<Step> {
        if let Some(SavedMap { text, .. }) =
            self.id.filter(|_| ui.has_come_back).map(|id| id.load(&context.services.store))
            && let Ok(design) = sim::map::parse_design(&text)
        {
            *self = Self::new(self.id, text, design);
        }
        let dialog = Dialog { id: "map", icon: Icon::Map.into(), title: "Map", width: 900.0 };
        let step = dialog.show(ui, |ui, _| {
            let step = ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                ui.group(Node::column().flex(440.0).gap(4.0), |ui| self.about(context, ui));
                ui.group(Node::column().flex(280.0).gap(GAP), |ui| self.buttons(context, ui))
            });
            outcome(ui, self.outcome.as_deref());
            step
        });
        step.or_else(|| ui.back().then(|| Step::Show(Maps::new(&context.services.store))))
    }

    fn about(&self, context: &Context, ui: &mut Ui) {
        let (picture, design, palette) =
            (self.picture.clone(), &self.picture.design, context.player.settings.palette());
        ui.add(text(&*self.name(), theme::BODY, theme::TEXT).fit(Fit::WrapAnywhere).id("name"));
        let author = lobby::text::Text::<{ MapDesign::MAX_NAME_CHARS }>::new(&design.author);
        let by = if author.is_empty() { String::new() } else { format!("By {author}. ") };
        let facts =
            format!("{by}{}, {} by {}.", content::decor(design.theme).name, design.width(), design.height());
        ui.add(text(facts, theme::CAPTION, theme::DIM).fit(Fit::WrapAnywhere).id("facts"));
        let height = (0.42 * ui.size().y).min(280.0);
        ui.add(
            Node::column()
                .height(height)
                .picture(move |canvas, rect| picture.draw(canvas, rect, Mode::Teams, palette)),
        );
        if let Some(flaw) = self.flaws.first() {
            let words =
                format!("It cannot be played yet. {} Edit shows where.", content::problem(flaw.problem));
            ui.add(text(words, theme::CAPTION, theme::GOLD).id("flaw"));
        }
    }

    fn buttons(&mut self, context: &Context, ui: &mut Ui) -> Option<Step> {
        let (mut step, is_playable) = (None, self.flaws.is_empty());
        if is_playable
            && Button::new("play", Icon::Play, "Play").main(true).large().takes_focus(true).show(ui)
        {
            step = Map::parse(&self.text).ok().map(|map| Step::Leave(Go::PlayOn(map)));
        }
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let mut press = |button: Button| button.flex(150.0).show(ui);
            if press(Button::new("edit", Icon::Brush, "Edit").main(!is_playable)) {
                step = Some(Step::Show(Maps::Workshop(Box::new(Workshop::new(
                    &context.services.store,
                    self.id,
                    self.picture.design.clone(),
                )))));
            }
            if is_playable && press(Button::new("host", Icon::Mast, "Host").hint("Opens a room on this map."))
            {
                step = Map::parse(&self.text).ok().map(|map| Step::Leave(Go::Host(Some(map))));
            }
            if press(Button::new("copy-link", Icon::Link, "Copy link")) {
                self.outcome = Some(sharing::copy_link(context, &self.text));
            }
            if press(Button::new("export", Icon::Download, "Export")) {
                self.outcome = Some(sharing::export(&context.services, &self.name(), &self.text));
            }
            match self.id {
                Some(_) if !self.can_be_deleted => _ = press(Button::new("kept", Sprite::Tick, "Kept")),
                Some(id) if press(Button::new("delete", Icon::Bin, "Delete")) => {
                    id.set_deleted(&context.services.store, true);
                    step = Some(Step::Show(Maps::after_deleting(&context.services.store, id, &self.name())));
                }
                None if press(Button::new("keep", Icon::Pin, "Keep")) => {
                    self.outcome = Some(self.keep(&context.services.store))
                }
                _ => {}
            }
            if press(Button::new("back", Icon::Before, "All maps")) {
                step = Some(Step::Show(Maps::new(&context.services.store)));
            }
        });
        step
    }
}
