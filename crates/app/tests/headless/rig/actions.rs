//! What a player can do to a game. Each action lets the game draw the frames that it needs to answer.

use app::platform::{InputEvent, KeyEvent, PadState, RawPad};
use glam::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, MouseButton, TouchPhase};
use serde_json::{Value, json};

use super::Game;

/// Longer than this after one press, the next is not taken for the second of a double click.
const PAUSE_MS: u64 = 800;

impl Game {
    pub fn send(&self, event: InputEvent) {
        self.window().events.borrow_mut().push(event);
    }

    /// Clicks a widget once it is there. On the desktop that takes scrolling to it, and the mouse.
    pub fn click(&self, id: &str) {
        self.open_page_of(id, |step| self.click(step));
        if self.window().is_page {
            return self.act_on_element(id, json!("press"));
        }
        self.scroll_to(id);
        self.click_at(self.middle_of(id));
    }

    pub fn click_all(&self, ids: &[&str]) {
        ids.iter().for_each(|id| self.click(id));
    }

    /// For a button that asks a question, or after which presses are ignored for a moment.
    pub fn click_and_pause(&self, id: &str) {
        self.click(id);
        self.pause();
    }

    pub fn pause(&self) {
        self.rig.wait(PAUSE_MS);
    }

    /// `place` is in pixels.
    pub fn click_at(&self, place: Vec2) {
        self.send(InputEvent::ButtonDown(MouseButton::Left, place));
        self.rig.frames(1);
        self.send(InputEvent::ButtonUp(MouseButton::Left));
        self.rig.frames(2);
    }

    /// Reports a `ui::Action` on one of a page's elements, once that is there.
    pub fn act_on_element(&self, id: &str, action: Value) {
        self.waits_for_widget(id);
        self.window().page.actions.borrow_mut().push((id.to_owned(), action));
        self.rig.frames(3);
    }

    fn scroll_to(&self, id: &str) {
        self.waits_for_widget(id);
        // A dialog slides in, so its widgets are not yet where they will be.
        self.rig.frames(2);
        for _ in 0..100 {
            if self.is_in_view(id) {
                return;
            }
            let (middle, widget) = (self.window().size.get() / 2.0, self.middle_of(id));
            self.send(InputEvent::PointerMoved(vec2(widget.x, middle.y)));
            self.send(InputEvent::Wheel(vec2(0.0, (middle.y - widget.y).signum())));
            self.rig.frames(4);
        }
        self.fail(&format!("{id} scrolls into view"));
    }

    /// Replaces the text of a field.
    pub fn fill(&self, id: &str, text: &str) {
        if self.window().is_page {
            self.act_on_element(id, json!("focus"));
            return self.act_on_element(id, json!({ "text": text }));
        }
        self.click(id);
        self.hold(KeyCode::LeftControl);
        self.press(KeyCode::A);
        self.release(KeyCode::LeftControl);
        self.send(InputEvent::Key(KeyEvent::Text(text.to_owned())));
        self.rig.frames(2);
    }

    pub fn hold(&self, key: KeyCode) {
        self.send(InputEvent::Key(KeyEvent::Down(key, false)));
        self.rig.frames(1);
    }

    pub fn release(&self, key: KeyCode) {
        self.send(InputEvent::Key(KeyEvent::Up(key)));
        self.rig.frames(2);
    }

    pub fn press(&self, key: KeyCode) {
        self.hold(key);
        self.release(key);
    }

    pub fn escape(&self) {
        self.press(KeyCode::Escape);
    }

    /// Plugs a pad in, or changes what is held on it.
    pub fn set_pad(&self, pad: PadState) {
        let mut pads = self.window().pads.take();
        pads.retain(|other| other.id != pad.id);
        pads.push(pad);
        self.window().pads.replace(pads);
        self.rig.frames(2);
    }

    /// Like [`Self::set_pad`], for a page's only pad, which the browser has no layout for.
    pub fn set_raw_pad(&self, pad: RawPad) {
        let state = PadState { id: pad.id, ..PadState::default() };
        self.window().page.raw_pads.replace(vec![pad]);
        self.set_pad(state);
    }

    /// Puts a finger down, moves it or lifts it. `place` is in pixels.
    pub fn touch(&self, finger: u64, phase: TouchPhase, place: Vec2) {
        self.send(InputEvent::Touch { phase, id: finger, place });
        self.rig.frames(2);
    }

    pub fn drag_finger(&self, from: Vec2, to: Vec2) {
        self.touch(1, TouchPhase::Started, from);
        self.touch(1, TouchPhase::Moved, to);
        self.touch(1, TouchPhase::Ended, to);
    }

    /// Drops a file or a link on the window.
    pub fn drop_file(&self, contents: String) {
        self.window().dropped.borrow_mut().push(contents.into_bytes());
        self.rig.frames(3);
    }

    /// Returns to this window from another one.
    pub fn come_back(&self) {
        for event in [InputEvent::FocusLost, InputEvent::FocusGained] {
            self.send(event);
            self.rig.frames(3);
        }
    }

    /// Clicks a button that asks for a file, and chooses one.
    pub fn choose_file(&self, id: &str, bytes: &[u8]) {
        self.process.transfer.to_choose.lock().unwrap().replace(bytes.to_vec());
        self.click(id);
    }

    pub fn resize(&self, size: Vec2) {
        self.window().size.set(size);
        self.rig.frames(2);
    }
}
