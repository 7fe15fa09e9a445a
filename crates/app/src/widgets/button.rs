//! Buttons, and other controls that are pressed as a whole.

use glam::vec2;
use render::{Image, Paint, theme};
use text::tr;
use ui::text::Text;
use ui::{Align, Role};

use super::{Node, ROW, Styled, Ui, icon, text};

const ICON_SIDE: f32 = 22.0;
const ICON_GAP: f32 = 10.0;
const SIDE_PADDING: f32 = 12.0;
/// How far an icon moves toward its caption when the button is hovered or focused.
const LEAN: f32 = 3.0;
/// On a narrower screen, a button with a note leaves its icon out.
const LEAST_WIDTH_FOR_ICON_AND_NOTE: f32 = 320.0;

/// Adds `node` as a control that is pressed as a whole, and returns whether it was pressed. `node` must have an id, a
/// role and a label.
pub fn pressable(ui: &mut Ui, node: Node, back: Paint, children: impl FnOnce(&mut Ui)) -> bool {
    let was_pressed = ui.was_pressed(&node.id);
    let emphasis = ui.emphasis(&node.id);
    ui.group(node.surface(back, emphasis).shift(vec2(0.0, 2.0 * emphasis.press)), children);
    was_pressed
}

pub struct Button {
    node: Node,
    icon: Image,
    /// The text on the button. It may say less than the label that a screen reader gets.
    caption: Option<String>,
    /// A line under the caption, which says what the button leads to.
    note: Option<String>,
    /// The colour of the icon and the caption, for a button that should catch the eye.
    accent: Option<Paint>,
    ignores_repeats: bool,
    text_size: f32,
    is_main: bool,
    basis: Option<f32>,
}

impl Button {
    pub fn new(id: impl Into<String>, icon: impl Into<Image>, label: &str) -> Self {
        let node = Node::row().id(id).role(Role::Button).label(label);
        Self {
            node: node.justify(Align::Centre).gap(ICON_GAP).pad(SIDE_PADDING, 6.0).min_height(ROW),
            icon: icon.into(),
            caption: Some(label.to_owned()),
            note: None,
            accent: None,
            ignores_repeats: false,
            text_size: theme::SMALL,
            is_main: false,
            basis: None,
        }
    }

    /// Highlights the button as the screen's main action.
    pub fn main(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    /// Puts a line under the caption, and both to the left. A screen reader gets the line as the button's hint.
    pub fn note(self, note: &str) -> Self {
        let node = self.node.justify(Align::Start).gap(14.0).pad(16.0, 4.0).described(note);
        Self { node, note: Some(note.to_owned()), text_size: self.text_size.max(theme::BODY), ..self }
    }

    pub fn accent(self, accent: Paint) -> Self {
        Self { accent: Some(accent), ..self }
    }

    /// Takes a double click as one press. This is for a button that makes a file and leaves the screen as it is, so
    /// that, unlike after [`Ui::muffle`], any other control may be pressed at once.
    pub fn once(self) -> Self {
        Self { ignores_repeats: true, ..self }
    }

    pub fn large(self) -> Self {
        Self { node: self.node.min_height(58.0), text_size: 30.0, ..self }
    }

    /// Shows only the icon. The label becomes the button's hint.
    pub fn icon_only(self) -> Self {
        let label = self.node.label.clone();
        Self { node: self.node.pad(0.0, 0.0).width(ROW).hint(label), caption: None, ..self }
    }

    /// Adds what the button acts on to its label, so that a screen reader can tell similar buttons apart.
    pub fn about(self, subject: &str) -> Self {
        let label = tr!("widget-button-about", action = &self.node.label, subject = subject);
        Self { node: self.node.label(label), ..self }
    }

    pub fn hint(self, hint: &str) -> Self {
        Self { node: self.node.hint(hint), ..self }
    }

    /// Lets the button grow and shrink in a row, starting from a width of `basis`, or more if a word of its caption
    /// needs it.
    pub fn flex(self, basis: f32) -> Self {
        Self { basis: Some(basis), ..self }
    }

    pub fn takes_focus(self, takes_focus: bool) -> Self {
        Self { node: if takes_focus { self.node.takes_focus() } else { self.node }, ..self }
    }

    fn icon_side(&self) -> f32 {
        ICON_SIDE * self.text_size / theme::SMALL
    }

    /// The width below which a word of the caption would be broken.
    fn least_width(&self, ui: &Ui) -> f32 {
        let Some(caption) = &self.caption else { return 0.0 };
        let word = Text::new(caption, self.text_size).longest_word(&|line| ui.canvas.text_width(line, 1.0));
        word + self.icon_side() + (2.0 * SIDE_PADDING + ICON_GAP) * ui.zoom.spacing
    }

    /// Adds the button, and returns whether it was pressed.
    pub fn show(mut self, ui: &mut Ui) -> bool {
        if let Some(basis) = self.basis {
            let basis = basis.max(self.least_width(ui));
            self.node = self.node.flex(basis);
        }
        let lit = ui.emphasis(&self.node.id).lit();
        let (back, ink, icon_paint, note_ink) = if self.is_main {
            (theme::GREEN.shaded(0.8 + 0.08 * lit), theme::NIGHT, theme::NIGHT, theme::NIGHT)
        } else {
            let icon_paint = self.accent.unwrap_or(theme::DIM.mix(theme::GREEN, lit));
            (theme::RAISED, self.accent.unwrap_or(theme::TEXT), icon_paint, theme::DIM)
        };
        let picture = icon(self.icon, self.icon_side(), icon_paint);
        let guarded_id = self.ignores_repeats.then(|| self.node.id.clone());
        let was_pressed = pressable(ui, self.node, back, |ui| {
            let Some(caption) = self.caption else { return ui.add(picture) };
            let picture = picture.shift(vec2(LEAN * (lit - 1.0), 0.0));
            let Some(note) = self.note else {
                ui.add(picture);
                return ui.add(text(caption, self.text_size, ink).text_align(Align::Centre));
            };
            if ui.size().x >= LEAST_WIDTH_FOR_ICON_AND_NOTE {
                ui.add(picture.width(32.0));
            }
            ui.group(Node::column().flex(1.0), |ui| {
                ui.add(text(caption, self.text_size, ink));
                ui.add(text(note, theme::CAPTION, note_ink));
            });
        });
        was_pressed && guarded_id.is_none_or(|id| !ui.is_repeated_press(id))
    }
}
