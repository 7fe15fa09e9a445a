//! Buttons.

use glam::vec2;
use render::{Cell, Paint, theme};
use ui::{Align, Role};

use super::{Node, ROW, Styled, Ui, icon, text};

const ICON_SIDE: f32 = 22.0;
/// How far an icon leans toward its label when the button is pointed at.
const LEAN: f32 = 3.0;

/// Makes `node`, which has an id, a role and a label, a control that is pressed as a whole.
pub fn pressable(ui: &mut Ui, node: Node, back: Paint, children: impl FnOnce(&mut Ui)) -> bool {
    let was_pressed = ui.was_pressed(&node.id);
    let emphasis = ui.emphasis(&node.id);
    ui.group(node.surface(back, emphasis).shift(vec2(0.0, 2.0 * emphasis.press)), children);
    was_pressed
}

pub struct Button {
    node: Node,
    icon: Cell,
    /// What is written on it, which may say less than its label.
    caption: Option<String>,
    text_size: f32,
    is_main: bool,
}

impl Button {
    pub fn new(id: impl Into<String>, icon: impl Into<Cell>, label: &str) -> Self {
        let node = Node::row().id(id).role(Role::Button).label(label);
        Self {
            node: node.justify(Align::Centre).gap(10.0).pad(12.0, 6.0).min_height(ROW),
            icon: icon.into(),
            caption: Some(label.to_owned()),
            text_size: theme::SMALL,
            is_main: false,
        }
    }

    /// The button that a screen is for.
    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn large(self) -> Self {
        Self { node: self.node.min_height(58.0), text_size: 30.0, ..self }
    }

    /// Only its icon is shown, and its label becomes its hint.
    pub fn icon_only(self) -> Self {
        let label = self.node.label.clone();
        Self { node: self.node.pad(0.0, 0.0).width(ROW).hint(label), caption: None, ..self }
    }

    /// For a button that is one of many alike: what it acts on, for a screen reader.
    pub fn about(self, subject: &str) -> Self {
        let label = format!("{} {subject}", self.node.label);
        Self { node: self.node.label(label), ..self }
    }

    pub fn hint(self, hint: &str) -> Self {
        Self { node: self.node.hint(hint), ..self }
    }

    /// In a row, the width that it starts from.
    pub fn flex(self, basis: f32) -> Self {
        Self { node: self.node.flex(basis), ..self }
    }

    pub fn takes_focus(self, takes_focus: bool) -> Self {
        Self { node: if takes_focus { self.node.takes_focus() } else { self.node }, ..self }
    }

    /// Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let lit = ui.emphasis(&self.node.id).lit();
        let (back, ink, icon_paint) = if self.is_main {
            (theme::GREEN.shaded(0.8 + 0.08 * lit), theme::NIGHT, theme::NIGHT)
        } else {
            (theme::RAISED, theme::TEXT, theme::DIM.mix(theme::GREEN, lit))
        };
        let picture = icon(self.icon, ICON_SIDE * self.text_size / theme::SMALL, icon_paint);
        pressable(ui, self.node, back, |ui| match self.caption {
            Some(caption) => {
                ui.add(picture.shift(vec2(LEAN * (lit - 1.0), 0.0)));
                ui.add(text(caption, self.text_size, ink).text_align(Align::Centre));
            }
            None => ui.add(picture),
        })
    }
}
