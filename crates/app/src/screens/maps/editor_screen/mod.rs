//! The map editor's screen. The map is saved after each finished change.

mod command;
mod details;
mod overlay;
mod panels;
mod shortcuts;

use editor::{BotTest, Editor};
use render::stage::{Ground, editor_map};
use render::theme::Palette;
use sim::map::MapDesign;
use sim::{Arena, Cell, Map, Theme};
use store::Store;
use strum::VariantArray;
use system::System;
use text::tr;

use self::command::{EditorCommand, EditorDialog};
use self::panels::Panels;
use super::opened_map::shown_name;
use super::request::MapsRequest;
use crate::platform::Services;
use crate::saved::{MapId, Settings};
use crate::screens::drawing::{CANVAS, DrawingInput, DrawingTarget, GridView};
use crate::screens::navigation::Navigation;
use crate::widgets::Ui;

/// The width and the height of a new map, in tiles.
const NEW_SIZE: (i32, i32) = (25, 15);
/// How much of each frame the bot test may take.
const BOT_TEST_MS: f64 = 12.0;

pub struct EditorScreen {
    store: Store,
    id: MapId,
    editor: Editor,
    /// The map as it was when it was last saved or opened.
    saved: MapDesign,
    /// The map in the form that is drawn.
    arena: Arena,
    ground: Ground,
    /// The editor's revision that `arena` was made from.
    arena_revision: u64,
    view: GridView,
    input: DrawingInput,
    /// Whether another screen has been shown since the map was last read from the store.
    should_reload: bool,
    dialog: Option<EditorDialog>,
    bot_test: Option<BotTest>,
    /// Which of the map's mistakes the cursor goes to next.
    next_flaw: usize,
    outcome: Option<String>,
    /// The last line that was written to the trace, so that only changes are written.
    traced: serde_json::Value,
}

impl EditorScreen {
    /// `id` is `None` for a map that is not one of the player's own. Its first change saves it as one.
    pub fn new(store: &Store, id: Option<MapId>, design: MapDesign) -> Self {
        Self {
            store: store.clone(),
            id: id.unwrap_or_else(|| MapId::new(store)),
            arena: Arena::preview(&design),
            ground: Ground::default(),
            arena_revision: 0,
            view: GridView::default(),
            input: DrawingInput::new((design.width(), design.height())),
            saved: design.clone(),
            editor: Editor::new(design),
            should_reload: true,
            dialog: None,
            bot_test: None,
            next_flaw: 0,
            outcome: None,
            traced: serde_json::Value::Null,
        }
    }

    /// Starts a blank map, whose name and theme come from `number`.
    pub fn blank(store: &Store, author: &str, number: usize) -> Self {
        let mut design = editor::blank(NEW_SIZE.0, NEW_SIZE.1);
        design.name = tr!("editor-new-map-name", number = number);
        design.author = author.to_owned();
        design.theme = Theme::VARIANTS[number % Theme::VARIANTS.len()];
        Self::new(store, None, design)
    }

    pub fn frame(&mut self, settings: &Settings, services: &Services, ui: &mut Ui) -> Option<MapsRequest> {
        if ui.has_come_back || std::mem::take(&mut self.should_reload) {
            self.editor.release();
            self.save();
            let stored = self.id.load(&self.store);
            if stored.is_deleted {
                let name = shown_name(self.editor.design()).to_owned();
                return Some(MapsRequest::LibraryAfterDeleting { id: self.id, name });
            }
            stored.design().into_iter().for_each(|design| self.take_stored_changes(design));
        }
        let mut command = None;
        if self.dialog.is_none() {
            self.view.lay_out(ui.pixels_of(CANVAS), ui.canvas.pixels(), self.editor.size());
            self.input.update(&mut ui.devices, &mut self.editor, &mut self.view, ui.elapsed_s);
            if self.input.is_idle() {
                shortcuts::apply_editing_keys(&mut ui.devices, &mut self.editor);
            }
            command = shortcuts::take_command(&mut ui.devices, &mut self.editor);
        }
        self.update_arena_and_bot_test(&*ui.system);
        self.draw(ui, settings.palette());
        let mut panels = Panels {
            editor: &mut self.editor,
            palette: settings.palette(),
            cursor: self.input.cursor,
            bot_test: self.bot_test.as_ref(),
            outcome: self.outcome.as_deref(),
            is_in_dialog: self.dialog.is_some(),
        };
        let from_widgets = match self.dialog {
            None => panels.show(ui),
            Some(EditorDialog::Details) => {
                let command = details::frame(&mut self.editor, &mut self.outcome, settings, services, ui);
                self.view.lay_out(None, ui.canvas.pixels(), self.editor.size());
                command
            }
            Some(dialog) => panels.chooser(ui, dialog),
        };
        let request = command.or(from_widgets).and_then(|command| self.run(command, ui));
        self.save();
        request
    }

    fn run(&mut self, command: EditorCommand, ui: &mut Ui) -> Option<MapsRequest> {
        self.editor.release();
        self.outcome = None;
        match command {
            EditorCommand::Leave => {
                self.save();
                return Some(MapsRequest::Library);
            }
            EditorCommand::Open(dialog) => self.dialog = Some(dialog),
            EditorCommand::Close => self.dialog = None,
            EditorCommand::BotTest if self.bot_test.is_some() => (self.bot_test, self.dialog) = (None, None),
            EditorCommand::Play | EditorCommand::BotTest | EditorCommand::ShowFlaw => {
                self.dialog = None;
                match Map::parse(&sim::map::write(self.editor.design())) {
                    Ok(map) if command == EditorCommand::Play => {
                        self.should_reload = true;
                        return Some(MapsRequest::Leave(Navigation::TestMap(map)));
                    }
                    Ok(map) => self.bot_test = (command == EditorCommand::BotTest).then(|| BotTest::new(map)),
                    Err(_) => self.show_next_flaw(),
                }
            }
        }
        ui.devices.release_all();
        None
    }

    fn show_next_flaw(&mut self) {
        let cells: Vec<Cell> = self.editor.flaws().iter().filter_map(|flaw| flaw.cell).collect();
        if let Some(&cell) = cells.iter().cycle().nth(self.next_flaw) {
            self.input.cursor = cell;
            self.view.reveal(cell);
            self.next_flaw = (self.next_flaw + 1) % cells.len();
        }
        self.outcome = Some(tr!("editor-unplayable").to_owned());
    }

    /// Brings the drawn arena up to date with the editor, and gives the bot test its share of the frame.
    fn update_arena_and_bot_test(&mut self, system: &dyn System) {
        if self.arena_revision != self.editor.revision() {
            self.arena = Arena::preview(self.editor.design());
            self.arena_revision = self.editor.revision();
            self.bot_test = None;
            self.outcome.take_if(|_| self.dialog.is_none());
        }
        let until_ms = system.now_ms() + BOT_TEST_MS;
        while let Some(bot_test) =
            self.bot_test.as_mut().filter(|bot_test| !bot_test.is_done() && system.now_ms() < until_ms)
        {
            bot_test.play(200);
        }
    }

    fn save(&mut self) {
        let design = self.editor.design();
        if !self.editor.is_in_a_stroke() && *design != self.saved {
            self.id.save(&self.store, std::mem::replace(&mut self.saved, design.clone()), design.clone());
        }
    }

    fn take_stored_changes(&mut self, stored: MapDesign) {
        self.editor.take_outside_change(&stored);
        self.saved = stored;
    }

    fn draw(&mut self, ui: &mut Ui, palette: Palette) {
        let time = ui.canvas.decoration_time_s();
        let visible = self.view.apply(&mut ui.canvas);
        editor_map::draw(&mut ui.canvas, &mut self.ground, &self.arena, visible, palette, time);
        overlay::draw(
            &mut ui.canvas,
            &self.editor,
            self.bot_test.as_ref(),
            self.input.shown_cursor(&ui.devices),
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
