//! Turns the mouse, fingers, keys and pad into strokes on a grid, and into panning and zooming. Call it before a
//! frame's panels are built: it takes only the input that is meant for the grid.

use glam::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton};
use sim::Cell;

use super::view::GridView;
use crate::input::{DeviceKind, Devices, Key, MenuInput, PadButton};

const ERASE: Key = Key::Mouse(MouseButton::Right);
const PAN: Key = Key::Mouse(MouseButton::Middle);
const DRAW: Key = Key::Keyboard(KeyCode::Space);
const ZOOM_STEP: f32 = 1.25;
/// A full tilt of the stick pans by this many heights of the view in a second.
const PAN_SPEED: f32 = 1.2;

/// Something made of tiles that the player draws on, one stroke at a time.
pub trait DrawingTarget {
    /// The width and the height, in tiles.
    fn size(&self) -> Cell;
    /// Begins a stroke.
    fn press(&mut self, cell: Cell, erases: bool);
    fn drag(&mut self, cell: Cell);
    /// Ends the stroke, and keeps what it drew.
    fn release(&mut self);
    /// Drops the stroke that is under way, as if it had not begun.
    fn cancel(&mut self);
}

/// What the player is holding down.
#[derive(Clone, Copy)]
enum Gesture {
    Button(Key),
    /// Drawing with Space, or with a pad's A.
    Keys,
    Finger,
    /// Panning with the mouse. It holds where the pointer was on the last frame.
    Pan(Vec2),
    /// Panning and zooming with two fingers. It holds their midpoint and their distance on the last frame, and lasts
    /// until both are lifted.
    Pinch(Option<(Vec2, f32)>),
}

pub struct DrawingInput {
    pub cursor: Cell,
    gesture: Option<Gesture>,
}

impl DrawingInput {
    pub fn new((width, height): Cell) -> Self {
        Self { cursor: (width / 2, height / 2), gesture: None }
    }

    pub fn is_idle(&self) -> bool {
        self.gesture.is_none()
    }

    /// The tile to mark as the cursor. On a touch screen there is one only while a finger draws.
    pub fn shown_cursor(&self, devices: &Devices) -> Option<Cell> {
        (devices.source != DeviceKind::Touch || matches!(self.gesture, Some(Gesture::Finger)))
            .then_some(self.cursor)
    }

    pub fn update(
        &mut self,
        devices: &mut Devices,
        target: &mut impl DrawingTarget,
        view: &mut GridView,
        elapsed_s: f32,
    ) {
        self.take_mouse(devices, target, view);
        self.take_fingers(devices, target, view);
        self.take_keys(devices, target, view);
        let is_held = match self.gesture {
            Some(Gesture::Button(button)) => devices.is_down(button),
            Some(Gesture::Pan(_)) => devices.is_down(PAN) || devices.is_down(Key::CLICK),
            Some(Gesture::Keys) => {
                devices.is_down(DRAW) || devices.pads.values().any(|pad| pad.is_down(PadButton::South))
            }
            Some(Gesture::Finger | Gesture::Pinch(_)) => {
                devices.fingers.iter().any(|finger| !finger.is_lifted)
            }
            None => true,
        };
        if !is_held {
            self.gesture = None;
            target.release();
        }
        pan_and_zoom(devices, view, elapsed_s);
    }

    fn press(&mut self, gesture: Gesture, target: &mut impl DrawingTarget, cell: Cell, erases: bool) {
        (self.gesture, self.cursor) = (Some(gesture), cell);
        target.press(cell, erases);
    }

    fn take_mouse(&mut self, devices: &mut Devices, target: &mut impl DrawingTarget, view: &mut GridView) {
        if view.area.contains(devices.clicked_at) {
            if devices.take(PAN) || (devices.is_shift_down() && devices.take(Key::CLICK)) {
                self.gesture = Some(Gesture::Pan(devices.clicked_at));
            }
            for button in [Key::CLICK, ERASE] {
                if devices.take(button) {
                    self.press(
                        Gesture::Button(button),
                        target,
                        view.cell_at(devices.clicked_at),
                        button == ERASE,
                    );
                }
            }
        }
        let is_over_the_map = view.area.contains(devices.pointer);
        match &mut self.gesture {
            Some(Gesture::Pan(last)) => view.pan(devices.pointer - std::mem::replace(last, devices.pointer)),
            Some(Gesture::Button(_)) => {
                self.cursor = view.cell_at(devices.pointer);
                target.drag(self.cursor);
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
    fn take_fingers(&mut self, devices: &mut Devices, target: &mut impl DrawingTarget, view: &mut GridView) {
        if let Some(tap) = devices.tap.take_if(|tap| view.area.contains(*tap))
            && self.gesture.is_none()
        {
            self.press(Gesture::Finger, target, view.cell_at(tap), false);
        }
        match (self.gesture, &devices.fingers[..]) {
            (Some(Gesture::Finger), [finger]) => {
                self.cursor = view.cell_at(finger.pos);
                target.drag(self.cursor);
            }
            (Some(Gesture::Finger | Gesture::Pinch(_)), [one, other, ..]) => {
                target.cancel();
                let (middle, span) = (one.pos.midpoint(other.pos), one.pos.distance(other.pos).max(1.0));
                if let Some(Gesture::Pinch(Some((last_middle, last_span)))) = self.gesture {
                    view.pan(middle - last_middle);
                    view.zoom(span / last_span, middle);
                }
                self.gesture = Some(Gesture::Pinch(Some((middle, span))));
            }
            (Some(Gesture::Pinch(_)), _) => self.gesture = Some(Gesture::Pinch(None)),
            _ => {}
        }
    }

    fn take_keys(&mut self, devices: &mut Devices, target: &mut impl DrawingTarget, view: &mut GridView) {
        if devices.take(DRAW) || devices.take_button(PadButton::South) {
            self.press(Gesture::Keys, target, self.cursor, false);
        }
        let stride = if devices.is_shift_down() { 5 } else { 1 };
        for (nav, dx, dy) in [
            (MenuInput::Left, -1, 0),
            (MenuInput::Right, 1, 0),
            (MenuInput::Up, 0, -1),
            (MenuInput::Down, 0, 1),
        ] {
            if devices.take_menu_input(nav) {
                let ((x, y), (width, height)) = (self.cursor, target.size());
                self.cursor =
                    ((x + stride * dx).min(width - 1).max(0), (y + stride * dy).min(height - 1).max(0));
                view.reveal(self.cursor);
                target.drag(self.cursor);
            }
        }
    }
}

fn pan_and_zoom(devices: &mut Devices, view: &mut GridView, elapsed_s: f32) {
    let zooms_in = [KeyCode::Equal, KeyCode::PageUp].into_iter().any(|code| devices.take_repeating(code))
        || devices.take_button(PadButton::RightTrigger);
    let zooms_out = [KeyCode::Minus, KeyCode::PageDown].into_iter().any(|code| devices.take_repeating(code))
        || devices.take_button(PadButton::LeftTrigger);
    if zooms_in != zooms_out {
        view.zoom(if zooms_in { ZOOM_STEP } else { ZOOM_STEP.recip() }, view.area.center());
    }
    if devices.take(Key::Keyboard(KeyCode::Home)) {
        view.fit();
    }
    let tilt: Vec2 = devices.pads.values().map(|pad| pad.sticks()[1]).sum();
    view.pan(-tilt * PAN_SPEED * view.area.h * elapsed_s);
}
