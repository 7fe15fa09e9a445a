//! The editor's screen. Each finished step is saved.

mod details;
mod overlay;
mod panels;
mod shortcuts;

use editor::{BotTest, Editor};
use render::stage::draft_map;
use sim::map::MapDesign;
use sim::{Arena, Cell, Map, Theme};
use store::Store;
use strum::VariantArray;
use system::System;

use super::card::Card;
use super::{Go, Maps, Step};
use crate::context::Context;
use crate::saved::MapId;
use crate::screens::drawing::{CANVAS, Easel, Hands, View};
use crate::widgets::Ui;

const NEW_SIZE: (i32, i32) = (25, 15);
/// How much of each frame the bots' matches may take.
const SURVEY_MS: f64 = 12.0;

/// What covers the map.
#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Pieces,
    Tools,
    Details,
}

/// What a button, a key or a pad asks for.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Open(Sheet),
    Close,
    Play,
    BotTest,
    /// Goes to the next mistake.
    ShowFlaw,
    Leave,
}

pub struct Workshop {
    store: Store,
    id: MapId,
    editor: Editor,
    /// As it was when it was last saved, or opened.
    saved: MapDesign,
    /// The sketch as it is drawn, and the revision that this shows.
    arena: (Arena, u64),
    view: View,
    hands: Hands,
    /// Whether another screen has been up since the store was last read.
    was_left: bool,
    sheet: Option<Sheet>,
    survey: Option<BotTest>,
    flaws_shown: usize,
    outcome: Option<String>,
    traced: serde_json::Value,
}

impl Workshop {
    /// A map that is not yet the player's becomes theirs with its first change.
    pub fn new(store: &Store, id: Option<MapId>, design: MapDesign) -> Self {
        Self {
            store: store.clone(),
            id: id.unwrap_or_else(|| MapId::new(store)),
            arena: (Arena::preview(&design), 0),
            view: View::default(),
            hands: Hands::new((design.width(), design.height())),
            saved: design.clone(),
            editor: Editor::new(design),
            was_left: true,
            sheet: None,
            survey: None,
            flaws_shown: 0,
            outcome: None,
            traced: serde_json::Value::Null,
        }
    }

    /// The player's map of this `number`.
    pub fn blank(context: &Context, number: usize) -> Self {
        let mut design = editor::blank(NEW_SIZE.0, NEW_SIZE.1);
        design.name = format!("My map {number}");
        design.author = context.player.profile().name.to_string();
        design.theme = Theme::VARIANTS[number % Theme::VARIANTS.len()];
        Self::new(&context.services.store, None, design)
    }

    pub(super) fn frame(&mut self, context: &Context, ui: &mut Ui) -> Option<Step> {
        if ui.has_come_back || std::mem::take(&mut self.was_left) {
            self.editor.release();
            self.save();
            let stored = self.id.load(&self.store);
            if stored.is_deleted {
                return Some(Step::Show(Maps::after_deleting(
                    &context.services.store,
                    self.id,
                    Card::name_of(self.editor.design()),
                )));
            }
            stored.design().into_iter().for_each(|design| self.take_other_windows_work(design));
        }
        let mut order = None;
        if self.sheet.is_none() {
            self.view.lay_out(ui.pixels_of(CANVAS), ui.canvas.pixels(), self.editor.size());
            self.hands.work(&mut ui.devices, &mut self.editor, &mut self.view, ui.elapsed_s);
            if self.hands.is_idle() {
                shortcuts::choose(&mut ui.devices, &mut self.editor);
            }
            order = shortcuts::take_order(&mut ui.devices, &mut self.editor);
        }
        self.keep_up(&*ui.system);
        self.draw(context, ui);
        let from_widgets = match self.sheet {
            None => self.panels(context, ui),
            Some(Sheet::Details) => self.details(context, ui),
            Some(sheet) => self.chooser(context, ui, sheet),
        };
        let step = order.or(from_widgets).and_then(|order| self.obey(order, ui));
        self.save();
        step
    }

    fn obey(&mut self, order: Order, ui: &mut Ui) -> Option<Step> {
        self.editor.release();
        self.outcome = None;
        match order {
            Order::Leave => {
                self.save();
                return Some(Step::Show(Maps::new(&self.store)));
            }
            Order::Open(sheet) => self.sheet = Some(sheet),
            Order::Close => self.sheet = None,
            Order::BotTest if self.survey.is_some() => (self.survey, self.sheet) = (None, None),
            Order::Play | Order::BotTest | Order::ShowFlaw => {
                self.sheet = None;
                match Map::parse(&sim::map::write(self.editor.design())) {
                    Ok(map) if order == Order::Play => {
                        self.was_left = true;
                        return Some(Step::Leave(Go::Try(map)));
                    }
                    Ok(map) => self.survey = (order == Order::BotTest).then(|| BotTest::new(map)),
                    Err(_) => self.show_next_flaw(),
                }
            }
        }
        ui.devices.release_all();
        None
    }

    fn show_next_flaw(&mut self) {
        let cells: Vec<Cell> = self.editor.flaws().iter().filter_map(|flaw| flaw.cell).collect();
        if let Some(&cell) = cells.iter().cycle().nth(self.flaws_shown) {
            self.hands.cursor = cell;
            self.view.reveal(cell);
            self.flaws_shown = (self.flaws_shown + 1) % cells.len();
        }
        self.outcome = Some("It cannot be played until its mistakes are mended.".to_owned());
    }

    /// Follows the sketch, and lets the bots play on.
    fn keep_up(&mut self, system: &dyn System) {
        if self.arena.1 != self.editor.revision() {
            self.arena = (Arena::preview(self.editor.design()), self.editor.revision());
            self.survey = None;
            self.outcome.take_if(|_| self.sheet.is_none());
        }
        let until_ms = system.now_ms() + SURVEY_MS;
        while let Some(survey) =
            self.survey.as_mut().filter(|survey| !survey.is_done() && system.now_ms() < until_ms)
        {
            survey.play(200);
        }
    }

    fn save(&mut self) {
        let design = self.editor.design();
        if !self.editor.is_in_a_stroke() && *design != self.saved {
            self.id.save(&self.store, std::mem::replace(&mut self.saved, design.clone()), design.clone());
        }
    }

    fn take_other_windows_work(&mut self, stored: MapDesign) {
        self.editor.take_outside_change(&stored);
        self.saved = stored;
    }

    fn draw(&mut self, context: &Context, ui: &mut Ui) {
        let time = ui.canvas.decoration_time_s();
        let seen = self.view.apply(&mut ui.canvas);
        draft_map::draw(&mut ui.canvas, &self.arena.0, seen, context.player.settings.palette(), time);
        overlay::draw(
            &mut ui.canvas,
            &self.editor,
            self.survey.as_ref(),
            self.hands.shown_cursor(&ui.devices),
        );
        if ui.system.is_tracing() {
            let (origin, scale) = (ui.canvas.origin.to_array(), ui.canvas.scale);
            let line = serde_json::json!({ "editing": sim::map::write(self.editor.design()), "origin": origin, "scale": scale });
            if std::mem::replace(&mut self.traced, line) != self.traced {
                ui.system.report(&self.traced);
            }
        }
    }
}
