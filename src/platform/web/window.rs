//! The page, as the game's window. The traits `Window` and `Page` say what each of these functions does.

use std::io;

use app::App;
use app::platform::{InputEvent, PadState, Page, RawPad, Rumble, Translation, Window};
use wasm_bindgen::prelude::*;

use super::{keyboard, languages};
use crate::platform::pointer::Pointer;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    #[wasm_bindgen(js_name = readPads)]
    fn read_pads() -> Vec<f32>;
    #[wasm_bindgen(js_name = readRawPads)]
    fn read_raw_pads() -> Vec<PageRawPad>;
    fn rumble(pad: Option<u8>, strength: f32, duration_ms: u32);
    #[wasm_bindgen(js_name = toggleFullscreen)]
    fn toggle_fullscreen();
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(is_match_running: bool);
    #[wasm_bindgen(js_name = prefersLessMotion)]
    fn prefers_less_motion() -> bool;
    fn copy(text: &str) -> bool;
    fn rest(most_ms: u32);
    #[wasm_bindgen(js_name = takeOffered)]
    fn take_next_dropped() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = homeServer)]
    pub fn home_server() -> Option<String>;
    #[wasm_bindgen(js_name = pageAddress)]
    fn address() -> Option<String>;
    fn invite(room: &str, server: Option<&str>) -> Option<String>;
    #[wasm_bindgen(js_name = showRoom)]
    fn show_room(room: Option<&str>, server: Option<&str>);
    #[wasm_bindgen(js_name = showMatch)]
    fn show_match(is_playing: bool);
    #[wasm_bindgen(js_name = showSaving)]
    fn show_saving(is_saving: bool);
    #[wasm_bindgen(js_name = showMirror)]
    fn show_elements(json: &str);
    #[wasm_bindgen(js_name = takeMirrorEvents)]
    fn take_element_events() -> Option<String>;
    #[wasm_bindgen(js_name = isSiteUpgraded)]
    fn is_site_upgraded() -> bool;
    #[wasm_bindgen(js_name = soundAwaitsGesture)]
    fn sound_awaits_gesture() -> bool;
    #[wasm_bindgen(js_name = mayBeCleared)]
    fn may_clear_storage() -> bool;
    #[wasm_bindgen(js_name = askToKeep)]
    fn ask_to_keep_storage();
}

#[wasm_bindgen]
extern "C" {
    type PageRawPad;
    #[wasm_bindgen(method, getter)]
    fn index(this: &PageRawPad) -> u8;
    #[wasm_bindgen(method, getter)]
    fn model(this: &PageRawPad) -> String;
    #[wasm_bindgen(method, getter)]
    fn axes(this: &PageRawPad) -> Vec<i16>;
    #[wasm_bindgen(method, getter)]
    fn buttons(this: &PageRawPad) -> Vec<i16>;
}

pub struct RealWindow {
    pointer: Pointer,
}

impl RealWindow {
    pub fn new() -> Self {
        Self { pointer: Pointer::new() }
    }

    /// If the picture stands still, puts the next frame off until there is input, for up to `most_ms`, and returns true.
    pub fn rest(&self, app: &mut App, most_ms: u32) -> bool {
        rest(if app.can_rest() { most_ms } else { 0 });
        app.can_rest()
    }
}

impl Window for RealWindow {
    fn take_events(&self) -> Vec<InputEvent> {
        keyboard::take_events().into_iter().map(InputEvent::Key).chain(self.pointer.take_events()).collect()
    }

    /// The page captures the pointer, so it hears of every release.
    fn mouse_buttons(&self) -> Option<[bool; 3]> {
        None
    }

    fn pads(&self) -> Vec<PadState> {
        let read = |&[id, buttons, ref sticks @ ..]: &[f32; 6]| PadState {
            id: id as u8,
            buttons: buttons as u16,
            sticks: *sticks,
        };
        read_pads().as_chunks().0.iter().map(read).collect()
    }

    fn rumble(&self, Rumble { pad, strength, duration_ms }: Rumble) {
        rumble(pad, strength, duration_ms);
    }

    /// The browser turns an input method on in a field, and nowhere else.
    fn set_typing(&self, _place: Option<(i32, i32)>) {}

    fn show_pointer(&self, is_shown: bool) {
        macroquad::input::show_mouse(is_shown);
    }

    fn toggle_fullscreen(&self) {
        toggle_fullscreen();
    }

    fn keep_awake(&self, is_match_running: bool) {
        keep_awake(is_match_running);
    }

    fn prefers_less_motion(&self) -> bool {
        prefers_less_motion()
    }

    fn preferred_languages(&self) -> Vec<String> {
        languages::preferred()
    }

    fn copy(&self, text: &str) -> bool {
        copy(text)
    }

    fn paste(&self) -> String {
        String::new()
    }

    fn take_dropped(&self, max_bytes: usize) -> Vec<io::Result<Vec<u8>>> {
        std::iter::from_fn(take_next_dropped)
            .map(|bytes| Ok(bytes[..bytes.len().min(max_bytes)].to_vec()))
            .collect()
    }

    fn page(&self) -> Option<&dyn Page> {
        Some(self)
    }
}

impl Page for RealWindow {
    fn home_server(&self) -> Option<String> {
        home_server()
    }

    fn address(&self) -> Option<String> {
        address()
    }

    fn invite(&self, room: &str, server: Option<&str>) -> Option<String> {
        invite(room, server)
    }

    fn show_room(&self, room: Option<&str>, server: Option<&str>) {
        show_room(room, server);
    }

    fn show_match(&self, is_playing: bool) {
        show_match(is_playing);
    }

    fn show_saving(&self, is_saving: bool) {
        show_saving(is_saving);
    }

    fn download_language(&self, code: &str) -> Translation {
        languages::download(code)
    }

    fn show_language(&self, code: &str) {
        languages::show(code);
    }

    fn show_elements(&self, json: &str) {
        show_elements(json);
    }

    fn take_element_events(&self) -> Option<String> {
        take_element_events()
    }

    fn is_site_upgraded(&self) -> bool {
        is_site_upgraded()
    }

    fn sound_awaits_gesture(&self) -> bool {
        sound_awaits_gesture()
    }

    fn may_clear_storage(&self) -> bool {
        may_clear_storage()
    }

    fn ask_to_keep_storage(&self) {
        ask_to_keep_storage();
    }

    fn raw_pads(&self) -> Vec<RawPad> {
        let read = |pad: PageRawPad| RawPad {
            id: pad.index(),
            model: pad.model(),
            axes: pad.axes(),
            buttons: pad.buttons(),
        };
        read_raw_pads().into_iter().map(read).collect()
    }
}
