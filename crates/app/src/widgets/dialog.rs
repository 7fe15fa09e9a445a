//! A card in the middle of a shaded screen: a heading, a body that scrolls, and buttons that stay in view.

use glam::vec2;
use render::{Image, theme};
use ui::Role;
use ui::text::Fit;

use super::{GAP, MENU_LEAST_SIZE, Node, Styled, Ui, icon, text};

/// Gives `node` the background of a dialog, or of one panel of a larger screen.
pub fn card(node: Node) -> Node {
    node.back(theme::PANEL, 14.0).border(theme::PANEL.mix(theme::EDGE, 0.7))
}

pub struct Dialog<'a> {
    pub id: &'a str,
    pub icon: Image,
    pub title: &'a str,
    /// The dialog's greatest width, in units.
    pub width: f32,
}

/// The row of buttons at the bottom of a [`Dialog`]. It must be added after the rest of the dialog's body.
pub struct Footer(());

impl Footer {
    pub fn add<T>(self, ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
        let row = Node::wrapping_row().gap(GAP);
        if ui.is_cramped() {
            return ui.group(row, buttons);
        }
        // This closes the scrolling body and opens the footer. The dialog's call that would close the body then
        // closes the footer.
        ui.tree.close();
        ui.tree.open(row.pad(12.0, 4.0));
        buttons(ui)
    }
}

impl Dialog<'_> {
    /// Shows the dialog as this frame's screen. In a cramped window, the heading and the footer scroll with the body.
    pub fn show<T>(self, ui: &mut Ui, describe: impl FnOnce(&mut Ui, Footer) -> T) -> T {
        ui.screen(self.id, MENU_LEAST_SIZE, |ui| {
            let shade = Node::column().centred().pad(12.0, 12.0).back(theme::NIGHT.faded(0.6), 0.0);
            let frame = card(Node::column().role(Role::Dialog).label(self.title).up_to(self.width));
            let frame = frame.pad(10.0, 14.0).gap(GAP).shift(vec2(0.0, 14.0 * (1.0 - ui.arrival())));
            let body = Node::scroll("body", self.title).pad(12.0, 2.0).gap(GAP);
            ui.group(shade, |ui| {
                ui.group(frame, |ui| {
                    if !ui.is_cramped() {
                        self.heading(ui, Node::row().pad(12.0, 0.0));
                    }
                    ui.group(body, |ui| {
                        if ui.is_cramped() {
                            self.heading(ui, Node::row());
                        }
                        describe(ui, Footer(()))
                    })
                })
            })
        })
    }

    fn heading(&self, ui: &mut Ui, row: Node) {
        let size = if ui.is_cramped() { theme::BODY } else { theme::HEADING };
        ui.group(row.gap(14.0), |ui| {
            ui.add(icon(self.icon, 0.85 * size, theme::GREEN));
            ui.add(text(self.title, size, theme::TEXT).role(Role::Heading));
        });
    }
}

/// Shows the result of the player's last action, if there is one to report.
pub fn outcome(ui: &mut Ui, words: Option<&str>) {
    if let Some(words) = words {
        ui.add(
            text(words, theme::SMALL, theme::GOLD).fit(Fit::WrapAnywhere).id("outcome").role(Role::Status),
        );
    }
}
