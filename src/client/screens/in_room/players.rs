//! The other players, to mute or kick.

use room::{LinkView, NodeId};
use ui::Align;

use super::Stay;
use crate::client::gfx::{Icon, theme};
use crate::client::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, text};
use crate::session::Command;

#[derive(Default)]
pub struct Players {
    /// A kick takes two presses, and this one has had the first.
    kicking: Option<NodeId>,
}

impl Players {
    /// Returns whether it is closed.
    pub fn frame(&mut self, ui: &mut Ui, stay: &mut Stay) -> bool {
        let links = stay.view.room.links.clone();
        let dialog = Dialog { id: "players", icon: Icon::People.into(), title: "Players", width: 620.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            if links.is_empty() {
                ui.add(text("Nobody else is here yet.", theme::SMALL, theme::DIM));
            }
            links.iter().for_each(|link| self.row(ui, stay, link));
            footer.add(ui, |ui| {
                Button::new("close", Icon::Close, "Close").main(true).flex(1.0).takes_focus(true).show(ui)
            })
        });
        was_closed || ui.back()
    }

    fn row(&mut self, ui: &mut Ui, stay: &mut Stay, link: &LinkView) {
        // By who it is and not by its place, so that a press never falls on someone who has moved up the list.
        let id = |verb: &str| format!("{verb}-{:x}-{:x}", link.node.player.0, link.node.run);
        let row = Node::wrapping_row().align(Align::Centre).pad(10.0, 4.0).gap(GAP).back(theme::NIGHT, 10.0);
        ui.group(row, |ui| {
            ui.add(line(&*link.name, theme::SMALL, theme::TEXT).flex(190.0));
            let label = if stay.chat.is_muted(link.node) { "Unmute" } else { "Mute" };
            if Button::new(id("mute"), Icon::Chat, label).about(&link.name).show(ui) {
                stay.chat.toggle_mute(link.node);
            }
            if !stay.view.room.is_coordinator {
                return;
            }
            let is_sure = self.kicking == Some(link.node);
            if Button::new(id("kick"), Icon::Leave, if is_sure { "Sure?" } else { "Kick" })
                .about(&link.name)
                .show(ui)
            {
                if is_sure {
                    stay.session.command(Command::Kick(link.node));
                }
                self.kicking = Some(link.node);
            }
        });
    }
}
