//! A row of cards with pictures, from which the player picks one.

use glam::vec2;
use render::theme;
use text::tr;
use ui::{Align, Role, State};

use super::{Node, Styled, Ui, line, pressable};

/// A card with a picture above its name.
pub struct PictureCard<'a> {
    pub id: String,
    pub name: &'a str,
    pub hint: &'a str,
    pub picture: Node,
    /// The card's width before it grows or shrinks to fit its row.
    pub width: f32,
    pub is_chosen: bool,
    /// A locked card is shown, and cannot be picked.
    pub is_locked: bool,
}

impl PictureCard<'_> {
    /// Adds the card, and returns whether it was picked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let lit = ui.emphasis(&self.id).lit();
        let node = Node::column().id(self.id).label(self.name).flex(self.width).pad(6.0, 6.0).gap(2.0);
        let back = if self.is_chosen { theme::RAISED.mix(theme::GREEN, 0.24) } else { theme::RAISED };
        let inside = |ui: &mut Ui| {
            let opacity = if self.is_chosen { 1.0 } else { 0.62 + 0.38 * lit };
            ui.add(self.picture.opacity(opacity).shift(vec2(0.0, -2.0 * lit)));
            let ink = if self.is_chosen { theme::GREEN } else { theme::DIM.mix(theme::TEXT, lit) };
            ui.add(line(self.name, theme::CAPTION, ink).text_align(Align::Centre));
        };
        if self.is_locked {
            let node = node.role(Role::Image).opacity(if self.is_chosen { 1.0 } else { 0.4 });
            let label = if self.is_chosen {
                tr!("widget-chosen", name = self.name)
            } else {
                tr!("widget-not-chosen", name = self.name)
            };
            ui.group(node.label(label).back(back, 8.0), inside);
            return false;
        }
        let state = State { checked: Some(self.is_chosen), ..State::default() };
        pressable(ui, node.role(Role::Radio).hint(self.hint).state(state), back, inside)
    }
}

/// The row that [`PictureCard`]s go in.
pub fn card_row(label: &str, is_locked: bool) -> Node {
    Node::wrapping_row().role(if is_locked { Role::Group } else { Role::RadioGroup }).label(label).gap(6.0)
}
