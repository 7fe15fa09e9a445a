//! Drawing and getting about, by mouse, fingers, keys and pad. It has the first look at each frame's input, and leaves
//! the panels what is theirs.

use editor::{Editor, Symmetry, Tool};
use glam::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton};
use sim::Cell;
use sim::map::{Piece, Sketch};

use super::panels::{offered_pieces, tool};
use super::view::View;
use super::{Order, Sheet};
use crate::client::input::{Devices, Key, Nav, PadButton, Source};
use crate::client::widgets::cycled;

const RUB_OUT: Key = Key::Mouse(MouseButton::Right);
const PAN: Key = Key::Mouse(MouseButton::Middle);
const DRAW: Key = Key::Board(KeyCode::Space);
const ZOOM_STEP: f32 = 1.25;
/// A full tilt of the stick pans by this many heights of the view in a second.
const PAN_SPEED: f32 = 1.2;

/// What is held down just now.
#[derive(Clone, Copy)]
enum Grip {
    Button(Key),
    /// Space, or a pad's A.
    Keys,
    Finger,
    /// With where the pointer was.
    Pan(Vec2),
    /// With the middle of two fingers and how far apart they were. It lasts until both have left.
    Pinch(Option<(Vec2, f32)>),
}

pub struct Hands {
    pub cursor: Cell,
    grip: Option<Grip>,
}

impl Hands {
    pub fn new(sketch: &Sketch) -> Self {
        Self { cursor: (sketch.width() / 2, sketch.height() / 2), grip: None }
    }

    /// A finger has none.
    pub fn shown_cursor(&self, devices: &Devices) -> Option<Cell> {
        (devices.source != Source::Touch || matches!(self.grip, Some(Grip::Finger))).then_some(self.cursor)
    }

    pub fn work(
        &mut self,
        devices: &mut Devices,
        editor: &mut Editor,
        view: &mut View,
        elapsed_s: f32,
    ) -> Option<Order> {
        self.take_mouse(devices, editor, view);
        self.take_fingers(devices, editor, view);
        self.take_keys(devices, editor, view);
        let is_held = match self.grip {
            Some(Grip::Button(button)) => devices.is_down(button),
            Some(Grip::Pan(_)) => devices.is_down(PAN) || devices.is_down(Key::CLICK),
            Some(Grip::Keys) => {
                devices.is_down(DRAW) || devices.pads.values().any(|pad| pad.is_down(PadButton::South))
            }
            Some(Grip::Finger | Grip::Pinch(_)) => devices.fingers.iter().any(|finger| !finger.is_lifted),
            None => true,
        };
        if !is_held {
            self.grip = None;
            editor.release();
        }
        look_about(devices, view, elapsed_s);
        if self.grip.is_none() {
            choose(devices, editor);
        }
        self.take_order(devices, editor)
    }

    fn press(&mut self, grip: Grip, editor: &mut Editor, cell: Cell, piece: Piece) {
        (self.grip, self.cursor) = (Some(grip), cell);
        editor.press(cell, piece);
    }

    fn take_mouse(&mut self, devices: &mut Devices, editor: &mut Editor, view: &mut View) {
        if view.area.contains(devices.clicked_at) {
            if devices.take(PAN) || (devices.is_shift_down() && devices.take(Key::CLICK)) {
                self.grip = Some(Grip::Pan(devices.clicked_at));
            }
            for (button, piece) in [(Key::CLICK, editor.piece), (RUB_OUT, Piece::Floor)] {
                if devices.take(button) {
                    self.press(Grip::Button(button), editor, view.cell_at(devices.clicked_at), piece);
                }
            }
        }
        let is_over_the_map = view.area.contains(devices.pointer);
        match &mut self.grip {
            Some(Grip::Pan(last)) => view.pan(devices.pointer - std::mem::replace(last, devices.pointer)),
            Some(Grip::Button(_)) => {
                self.cursor = view.cell_at(devices.pointer);
                editor.drag(self.cursor);
            }
            None if devices.has_pointer_moved && is_over_the_map => {
                self.cursor = view.cell_at(devices.pointer)
            }
            _ => {}
        }
        if is_over_the_map && devices.wheel != 0.0 {
            view.zoom(ZOOM_STEP.powf(-std::mem::take(&mut devices.wheel)), devices.pointer);
        }
    }

    /// A second finger means that the first was not meant to draw.
    fn take_fingers(&mut self, devices: &mut Devices, editor: &mut Editor, view: &mut View) {
        if let Some(tap) = devices.tap.take_if(|tap| view.area.contains(*tap))
            && self.grip.is_none()
        {
            self.press(Grip::Finger, editor, view.cell_at(tap), editor.piece);
        }
        match (self.grip, &devices.fingers[..]) {
            (Some(Grip::Finger), [finger]) => {
                self.cursor = view.cell_at(finger.pos);
                editor.drag(self.cursor);
            }
            (Some(Grip::Finger | Grip::Pinch(_)), [one, other, ..]) => {
                editor.cancel();
                let (middle, span) = (one.pos.midpoint(other.pos), one.pos.distance(other.pos).max(1.0));
                if let Some(Grip::Pinch(Some((last_middle, last_span)))) = self.grip {
                    view.pan(middle - last_middle);
                    view.zoom(span / last_span, middle);
                }
                self.grip = Some(Grip::Pinch(Some((middle, span))));
            }
            (Some(Grip::Pinch(_)), _) => self.grip = Some(Grip::Pinch(None)),
            _ => {}
        }
    }

    fn take_keys(&mut self, devices: &mut Devices, editor: &mut Editor, view: &mut View) {
        if devices.take(DRAW) || devices.take_button(PadButton::South) {
            self.press(Grip::Keys, editor, self.cursor, editor.piece);
        }
        let stride = if devices.is_shift_down() { 5 } else { 1 };
        for (nav, dx, dy) in [(Nav::Left, -1, 0), (Nav::Right, 1, 0), (Nav::Up, 0, -1), (Nav::Down, 0, 1)] {
            if devices.take_nav(nav) {
                let ((x, y), sketch) = (self.cursor, editor.sketch());
                self.cursor = (
                    (x + stride * dx).min(sketch.width() - 1).max(0),
                    (y + stride * dy).min(sketch.height() - 1).max(0),
                );
                view.reveal(self.cursor);
                editor.drag(self.cursor);
            }
        }
    }

    fn take_order(&mut self, devices: &mut Devices, editor: &mut Editor) -> Option<Order> {
        if devices.take_nav(Nav::Back) {
            if !editor.is_in_a_stroke() && editor.selection.take().is_none() {
                return Some(Order::Open(Sheet::Details));
            }
            editor.cancel();
        }
        let orders = [
            ('p', Some(PadButton::Select), Order::Play),
            ('t', None, Order::Survey),
            ('n', None, Order::ShowFlaw),
            ('w', Some(PadButton::West), Order::Open(Sheet::Pieces)),
            ('o', Some(PadButton::North), Order::Open(Sheet::Tools)),
        ];
        let is_given = |&(letter, button, _): &(char, Option<PadButton>, Order)| {
            devices.take_letter(letter) || button.is_some_and(|button| devices.take_button(button))
        };
        orders.into_iter().find(is_given).map(|(.., order)| order)
    }
}

fn look_about(devices: &mut Devices, view: &mut View, elapsed_s: f32) {
    let closer = [KeyCode::Equal, KeyCode::PageUp].into_iter().any(|code| devices.take_repeating(code))
        || devices.take_button(PadButton::RightTrigger);
    let further = [KeyCode::Minus, KeyCode::PageDown].into_iter().any(|code| devices.take_repeating(code))
        || devices.take_button(PadButton::LeftTrigger);
    if closer != further {
        view.zoom(if closer { ZOOM_STEP } else { ZOOM_STEP.recip() }, view.area.center());
    }
    if devices.take(Key::Board(KeyCode::Home)) {
        view.fit();
    }
    let tilt: Vec2 = devices.pads.values().map(|pad| pad.sticks()[1]).sum();
    view.pan(-tilt * PAN_SPEED * view.area.h * elapsed_s);
}

/// Z and Y undo and redo with Ctrl or without it.
fn choose(devices: &mut Devices, editor: &mut Editor) {
    let is_z = devices.take_letter('z');
    if (is_z && devices.is_shift_down())
        || devices.take_letter('y')
        || devices.take_button(PadButton::RightBumper)
    {
        editor.redo();
    } else if is_z || devices.take_button(PadButton::LeftBumper) {
        editor.undo();
    }
    if let Some(&chosen) = Tool::ALL.iter().find(|&&each| devices.take_letter(tool(each).letter)) {
        editor.tool = chosen;
    }
    let step = i32::from(devices.take_letter('e')) - i32::from(devices.take_letter('q'));
    editor.piece = cycled(&offered_pieces(), &editor.piece, step);
    editor.symmetry = cycled(Symmetry::ALL, &editor.symmetry, devices.take_letter('m').into());
    if [KeyCode::Delete, KeyCode::Backspace].into_iter().any(|code| devices.take(Key::Board(code))) {
        editor.clear_selection();
    }
}
