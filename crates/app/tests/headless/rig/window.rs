//! A window and a page that exist only as data, which a test sets and reads.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use app::platform::{InputEvent, PadState, Page, RawPad, Rumble, Translation, Window};
use glam::Vec2;
use render::{LayerId, Pass, Quad, Surface};
use serde_json::{Value, json};

use super::setup::SERVER;

#[derive(Default)]
pub struct FakeWindow {
    pub is_page: bool,
    pub size: Cell<Vec2>,
    /// What the game has yet to hear of.
    pub events: RefCell<Vec<InputEvent>>,
    pub dropped: RefCell<Vec<Vec<u8>>>,
    pub pads: RefCell<Vec<PadState>>,
    pub rumbles: RefCell<Vec<Rumble>>,
    pub clipboard: RefCell<String>,
    pub prefers_less_motion: Cell<bool>,
    pub preferred_languages: Vec<String>,
    pub is_kept_awake: Cell<bool>,
    /// Every line of text in the last frame.
    pub drawn_text: RefCell<Vec<String>>,
    /// The corners of every quad in the last frame or capture, each with its colour.
    pub drawn_quads: RefCell<Vec<(Vec2, [u8; 4])>>,
    /// For each capture that the game has taken, the mean of its light map.
    pub light_of_captures: RefCell<Vec<f32>>,
    pub page: FakePage,
}

#[derive(Default)]
pub struct FakePage {
    /// The room in the address bar.
    pub room: RefCell<Option<String>>,
    /// The last description of the page's elements, in JSON.
    pub elements: RefCell<String>,
    /// What the game has yet to hear of: each an element's id and a `ui::Action`.
    pub actions: RefCell<Vec<(String, Value)>>,
    /// Whether those actions are a finger's.
    pub is_touched: Cell<bool>,
    pub raw_pads: RefCell<Vec<RawPad>>,
    pub is_in_match: Cell<bool>,
    pub is_saving: Cell<bool>,
    pub is_site_upgraded: Cell<bool>,
    pub may_clear_storage: Cell<bool>,
    /// The document's `lang`.
    pub language: RefCell<String>,
    /// Whether a download of a language fails.
    pub is_offline: Cell<bool>,
}

impl Window for FakeWindow {
    fn take_events(&self) -> Vec<InputEvent> {
        self.events.take()
    }

    fn mouse_buttons(&self) -> Option<[bool; 3]> {
        None
    }

    fn pads(&self) -> Vec<PadState> {
        self.pads.borrow().clone()
    }

    fn rumble(&self, rumble: Rumble) {
        self.rumbles.borrow_mut().push(rumble);
    }

    fn set_typing(&self, _place: Option<(i32, i32)>) {}

    fn show_pointer(&self, _is_shown: bool) {}

    fn toggle_fullscreen(&self) {}

    fn keep_awake(&self, is_match_running: bool) {
        self.is_kept_awake.set(is_match_running);
    }

    fn prefers_less_motion(&self) -> bool {
        self.prefers_less_motion.get()
    }

    fn preferred_languages(&self) -> Vec<String> {
        self.preferred_languages.clone()
    }

    fn copy(&self, text: &str) -> bool {
        self.clipboard.replace(text.to_owned());
        true
    }

    fn paste(&self) -> String {
        self.clipboard.borrow().clone()
    }

    fn take_dropped(&self, max_bytes: usize) -> Vec<io::Result<Vec<u8>>> {
        self.dropped.take().into_iter().map(|bytes| Ok(bytes.into_iter().take(max_bytes).collect())).collect()
    }

    fn page(&self) -> Option<&dyn Page> {
        self.is_page.then_some(&self.page)
    }
}

impl Page for FakePage {
    fn home_server(&self) -> Option<String> {
        Some(SERVER.to_owned())
    }

    fn address(&self) -> Option<String> {
        Some(format!("{SERVER}/"))
    }

    fn invite(&self, room: &str, _server: Option<&str>) -> Option<String> {
        Some(format!("{SERVER}/?room={room}"))
    }

    fn show_room(&self, room: Option<&str>, _server: Option<&str>) {
        self.room.replace(room.map(str::to_owned));
    }

    fn show_match(&self, is_playing: bool) {
        self.is_in_match.set(is_playing);
    }

    fn show_saving(&self, is_saving: bool) {
        self.is_saving.set(is_saving);
    }

    fn download_language(&self, code: &str) -> Translation {
        let source = text::Locale::best_for(&[code]).and_then(|locale| locale.built_in).unwrap();
        if self.is_offline.get() { Translation::Failed } else { Translation::Ready(source.to_owned()) }
    }

    fn show_language(&self, code: &str) {
        self.language.replace(code.to_owned());
    }

    fn show_elements(&self, json: &str) {
        self.elements.replace(json.to_owned());
    }

    fn take_element_events(&self) -> Option<String> {
        let actions = self.actions.take();
        (!actions.is_empty())
            .then(|| json!({ "was_touched": self.is_touched.take(), "actions": actions }).to_string())
    }

    fn raw_pads(&self) -> Vec<RawPad> {
        self.raw_pads.borrow().clone()
    }

    fn is_site_upgraded(&self) -> bool {
        self.is_site_upgraded.get()
    }

    fn sound_awaits_gesture(&self) -> bool {
        false
    }

    fn may_clear_storage(&self) -> bool {
        self.may_clear_storage.get()
    }

    fn ask_to_keep_storage(&self) {}
}

/// Paints nothing, and records the text and the quads of each frame in its window.
pub struct RecordingSurface {
    window: Rc<FakeWindow>,
    pages: BTreeMap<usize, Vec<Quad>>,
    text: Vec<String>,
    /// The size of the last picture that was drawn.
    size: Vec2,
    /// The mean of the light map.
    light: f32,
}

impl RecordingSurface {
    pub fn new(window: Rc<FakeWindow>) -> Self {
        Self { window, pages: BTreeMap::new(), text: Vec::new(), size: Vec2::ZERO, light: 0.0 }
    }
}

impl Surface for RecordingSurface {
    fn size(&self) -> Vec2 {
        self.window.size.get()
    }

    fn pixel_density(&self) -> f32 {
        1.0
    }

    fn take_was_lost(&mut self) -> bool {
        false
    }

    fn upload(&mut self, _corner: (usize, usize), _size: (usize, usize), _rgba: Vec<u8>) {}

    fn upload_light(&mut self, _size: glam::UVec2, rgba: &[u8]) {
        self.light = rgba.iter().copied().map(f32::from).sum::<f32>() / rgba.len() as f32;
    }

    fn upload_page(&mut self, page: usize, quads: &[Quad]) {
        self.pages.insert(page, quads.to_vec());
    }

    fn draw(&mut self, pass: &Pass) {
        let quads = pass.batches.iter().flat_map(|batch| &self.pages[&batch.page][batch.quads.clone()]);
        self.window
            .drawn_quads
            .replace(quads.flatten().map(|corner| (corner.pixel.into(), corner.colour)).collect());
        self.size = pass.size.as_vec2();
        if pass.layer.is_none() {
            self.window.drawn_text.replace(std::mem::take(&mut self.text));
        }
    }

    fn note_text(&mut self, line: &str) {
        self.text.push(line.to_owned());
    }

    fn read(&mut self, _layer: LayerId) -> Vec<u8> {
        self.text.clear();
        self.window.light_of_captures.borrow_mut().push(self.light);
        vec![0; 4 * self.size.element_product() as usize]
    }
}
