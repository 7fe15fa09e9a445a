//! The editor's keyboard and pad shortcuts, and how strokes on the grid reach the [`Editor`].

use editor::{Editor, Symmetry, Tool};
use macroquad::miniquad::KeyCode;
use sim::Cell;
use sim::map::Piece;
use strum::VariantArray;

use super::command::{EditorCommand, EditorDialog};
use super::panels::{offered_pieces, tool_style};
use crate::input::{Devices, Key, MenuInput, PadButton};
use crate::screens::drawing::DrawingTarget;
use crate::widgets::cycled;

impl DrawingTarget for Editor {
    fn size(&self) -> Cell {
        (self.design().width(), self.design().height())
    }

    fn press(&mut self, cell: Cell, erases: bool) {
        Editor::press(self, cell, if erases { Piece::Floor } else { self.piece });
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

pub fn take_command(devices: &mut Devices, editor: &mut Editor) -> Option<EditorCommand> {
    if devices.take(Key::BROWSER_BACK) {
        return Some(EditorCommand::Leave);
    }
    if devices.take_menu_input(MenuInput::Back) {
        if !editor.is_in_a_stroke() && editor.selection.take().is_none() {
            return Some(EditorCommand::Open(EditorDialog::Details));
        }
        editor.cancel();
    }
    let commands = [
        ('p', Some(PadButton::Select), EditorCommand::Play),
        ('t', None, EditorCommand::BotTest),
        ('n', None, EditorCommand::ShowFlaw),
        ('w', Some(PadButton::West), EditorCommand::Open(EditorDialog::Pieces)),
        ('o', Some(PadButton::North), EditorCommand::Open(EditorDialog::Tools)),
    ];
    let is_given = |&(letter, button, _): &(char, Option<PadButton>, EditorCommand)| {
        devices.take_letter(letter) || button.is_some_and(|button| devices.take_button(button))
    };
    commands.into_iter().find(is_given).map(|(.., command)| command)
}

/// Handles the shortcuts that undo, redo, clear the selection, and change the tool, the piece and the symmetry. Z and
/// Y work with Ctrl or without it.
pub fn apply_editing_keys(devices: &mut Devices, editor: &mut Editor) {
    let is_z = devices.take_letter('z');
    if (is_z && devices.is_shift_down())
        || devices.take_letter('y')
        || devices.take_button(PadButton::RightBumper)
    {
        editor.redo();
    } else if is_z || devices.take_button(PadButton::LeftBumper) {
        editor.undo();
    }
    if let Some(&chosen) = Tool::VARIANTS.iter().find(|&&tool| devices.take_letter(tool_style(tool).letter)) {
        editor.tool = chosen;
    }
    let step = i32::from(devices.take_letter('e')) - i32::from(devices.take_letter('q'));
    editor.piece = cycled(&offered_pieces(), &editor.piece, step);
    editor.symmetry = cycled(Symmetry::VARIANTS, &editor.symmetry, devices.take_letter('m').into());
    if [KeyCode::Delete, KeyCode::Backspace].into_iter().any(|code| devices.take(Key::Keyboard(code))) {
        editor.clear_selection();
    }
}
