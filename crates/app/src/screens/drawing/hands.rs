//! Drawing and getting about, by mouse, fingers, keys and pad. It has the first look at each frame's input, and leaves
//! the panels what is theirs.

use glam::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton};
use sim::Cell;

use super::view::View;
use crate::input::{Devices, Key, Nav, PadButton, Source};

const RUB_OUT: Key = Key::Mouse(MouseButton::Right);
const PAN: Key = Key::Mouse(MouseButton::Middle);
const DRAW: Key = Key::Board(KeyCode::Space);
const ZOOM_STEP: f32 = 1.25;
/// A full tilt of the stick pans by this many heights of the view in a second.
const PAN_SPEED: f32 = 1.2;

/// What the hands draw on.
pub trait Easel {
    /// In tiles.
    fn size(&self) -> Cell;
    fn press(&mut self, cell: Cell, rubs_out: bool);
    fn drag(&mut self, cell: Cell);
    fn release(&mut self);
    /// The stroke was not meant.
    fn cancel(&mut self);
}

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
    pub fn new((width, height): Cell) -> Self {
        Self { cursor: (width / 2, height / 2), grip: None }
    }

    pub fn is_idle(&self) -> bool {
        self.grip.is_none()
    }

    /// A finger has none.
    pub fn shown_cursor(&self, devices: &Devices) -> Option<Cell> {
        (devices.source != Source::Touch || matches!(self.grip, Some(Grip::Finger))).then_some(self.cursor)
    }

    pub fn work(&mut self, devices: &mut Devices, easel: &mut impl Easel, view: &mut View, elapsed_s: f32) {
        self.take_mouse(devices, easel, view);
        self.take_fingers(devices, easel, view);
        self.take_keys(devices, easel, view);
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
            easel.release();
        }
        look_about(devices, view, elapsed_s);
    }

    fn press(&mut self, grip: Grip, easel: &mut impl Easel, cell: Cell, rubs_out: bool) {
        (self.grip, self.cursor) = (Some(grip), cell);
        easel.press(cell, rubs_out);
    }

    fn take_mouse(&mut self, devices: &mut Devices, easel: &mut impl Easel, view: &mut View) {
        if view.area.contains(devices.clicked_at) {
            if devices.take(PAN) || (devices.is_shift_down() && devices.take(Key::CLICK)) {
                self.grip = Some(Grip::Pan(devices.clicked_at));
            }
            for button in [Key::CLICK, RUB_OUT] {
                if devices.take(button) {
                    self.press(
                        Grip::Button(button),
                        easel,
                        view.cell_at(devices.clicked_at),
                        button == RUB_OUT,
                    );
                }
            }
        }
        let is_over_the_map = view.area.contains(devices.pointer);
        match &mut self.grip {
            Some(Grip::Pan(last)) => view.pan(devices.pointer - std::mem::replace(last, devices.pointer)),
            Some(Grip::Button(_)) => {
                self.cursor = view.cell_at(devices.pointer);
                easel.drag(self.cursor);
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
    fn take_fingers(&mut self, devices: &mut Devices, easel: &mut impl Easel, view: &mut View) {
        if let Some(tap) = devices.tap.take_if(|tap| view.area.contains(*tap))
            && self.grip.is_none()
        {
            self.press(Grip::Finger, easel, view.cell_at(tap), false);
        }
        match (self.grip, &devices.fingers[..]) {
            (Some(Grip::Finger), [finger]) => {
                self.cursor = view.cell_at(finger.pos);
                easel.drag(self.cursor);
            }
            (Some(Grip::Finger | Grip::Pinch(_)), [one, other, ..]) => {
                easel.cancel();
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

    fn take_keys(&mut self, devices: &mut Devices, easel: &mut impl Easel, view: &mut View) {
        if devices.take(DRAW) || devices.take_button(PadButton::South) {
            self.press(Grip::Keys, easel, self.cursor, false);
        }
        let stride = if devices.is_shift_down() { 5 } else { 1 };
        for (nav, dx, dy) in [(Nav::Left, -1, 0), (Nav::Right, 1, 0), (Nav::Up, 0, -1), (Nav::Down, 0, 1)] {
            if devices.take_nav(nav) {
                let ((x, y), (width, height)) = (self.cursor, easel.size());
                self.cursor =
                    ((x + stride * dx).min(width - 1).max(0), (y + stride * dy).min(height - 1).max(0));
                view.reveal(self.cursor);
                easel.drag(self.cursor);
            }
        }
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
