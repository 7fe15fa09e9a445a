//! What the editor adds to the hands: its letters and its pad buttons.

use editor::{Editor, Symmetry, Tool};
use macroquad::miniquad::KeyCode;
use sim::Cell;
use sim::map::Piece;
use strum::VariantArray;

use super::panels::{offered_pieces, tool};
use super::{Order, Sheet};
use crate::input::{Devices, Key, Nav, PadButton};
use crate::screens::drawing::Easel;
use crate::widgets::cycled;

impl Easel for Editor {
    fn size(&self) -> Cell {
        (self.design().width(), self.design().height())
    }

    fn press(&mut self, cell: Cell, rubs_out: bool) {
        Editor::press(self, cell, if rubs_out { Piece::Floor } else { self.piece });
    }

    fn drag(&mut self, cell: Cell) {
        Editor::drag(self, cell);
    }

    fn release(&mut self) {
        Editor::release(self);
    }

    fn cancel(&mut self) {
        Editor::cancel(self);
    }
}

pub fn take_order(devices: &mut Devices, editor: &mut Editor) -> Option<Order> {
    if devices.take_nav(Nav::Back) {
        if !editor.is_in_a_stroke() && editor.selection.take().is_none() {
            return Some(Order::Open(Sheet::Details));
        }
        editor.cancel();
    }
    let orders = [
        ('p', Some(PadButton::Select), Order::Play),
        ('t', None, Order::BotTest),
        ('n', None, Order::ShowFlaw),
        ('w', Some(PadButton::West), Order::Open(Sheet::Pieces)),
        ('o', Some(PadButton::North), Order::Open(Sheet::Tools)),
    ];
    let is_given = |&(letter, button, _): &(char, Option<PadButton>, Order)| {
        devices.take_letter(letter) || button.is_some_and(|button| devices.take_button(button))
    };
    orders.into_iter().find(is_given).map(|(.., order)| order)
}

/// Z and Y undo and redo with Ctrl or without it.
pub fn choose(devices: &mut Devices, editor: &mut Editor) {
    let is_z = devices.take_letter('z');
    if (is_z && devices.is_shift_down())
        || devices.take_letter('y')
        || devices.take_button(PadButton::RightBumper)
    {
        editor.redo();
    } else if is_z || devices.take_button(PadButton::LeftBumper) {
        editor.undo();
    }
    if let Some(&chosen) = Tool::VARIANTS.iter().find(|&&each| devices.take_letter(tool(each).letter)) {
        editor.tool = chosen;
    }
    let step = i32::from(devices.take_letter('e')) - i32::from(devices.take_letter('q'));
    editor.piece = cycled(&offered_pieces(), &editor.piece, step);
    editor.symmetry = cycled(Symmetry::VARIANTS, &editor.symmetry, devices.take_letter('m').into());
    if [KeyCode::Delete, KeyCode::Backspace].into_iter().any(|code| devices.take(Key::Board(code))) {
        editor.clear_selection();
    }
}
