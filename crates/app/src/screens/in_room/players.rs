//! Everyone in the room: to mute, and for whoever wears the crown, to move, handicap, crown or kick.

use lobby::{NodeId, Order, SeatView};
use render::stage::Appearances;
use render::{Cell, Icon, Paint, Sprite, theme};
use sim::{Handicap, Team};
use strum::VariantArray;
use ui::{Align, Role};

use super::Stay;
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, cycled, line, text};

fn other_team(team: Team) -> Team {
    cycled(Team::VARIANTS, &team, 1)
}

/// Returns whether it is closed.
pub fn frame(ui: &mut Ui, stay: &mut Stay, looks: &Appearances, is_playing: bool) -> bool {
    let room = stay.view.room.clone();
    let dialog = Dialog { id: "players", icon: Icon::People.into(), title: "Players", width: 1000.0 };
    let was_closed = dialog.show(ui, |ui, footer| {
            for view in &room.seats {
                row(ui, looks.name(view.seat), looks.paint(view.seat), |ui| {
                    seat_buttons(ui, stay, view, looks.name(view.seat));
                    view.node.into_iter().for_each(|node| link_buttons(ui, stay, node));
                });
            }
            for link in room.links.iter().filter(|link| room.seats.iter().all(|view| view.node != Some(link.node))) {
                row(ui, &link.name, theme::DIM, |ui| link_buttons(ui, stay, link.node));
            }
            if room.is_coordinator {
                let about = "With a light or heavy handicap, hits hurt more and the window is shorter. Helped is the reverse.";
                ui.add(text(about, theme::CAPTION, theme::DIM));
            }
            footer.add(ui, |ui| {
                let has_ordered = room.is_coordinator && orders(ui, stay, is_playing);
                Button::new("close", Icon::Close, "Close").main(true).flex(150.0).takes_focus(true).show(ui) || has_ordered
            })
        });
    was_closed || ui.back()
}

/// Returns whether the match was started or ended.
fn orders(ui: &mut Ui, stay: &mut Stay, is_playing: bool) -> bool {
    if stay.has_teams() && Button::new("shuffle", Icon::Shuffle, "Shuffle teams").flex(190.0).show(ui) {
        stay.session.command(Command::Order(Order::Shuffle));
    }
    if is_playing && confirm(ui, "end-match".to_owned(), Icon::Flag, "End the match", "") {
        stay.session.command(Command::Order(Order::EndMatch));
        return true;
    }
    let start = Button::new("start-now", Icon::Play, "Start now")
        .hint("Without waiting for those who are not ready.");
    let starts =
        !is_playing && stay.is_online() && stay.view.room.has_enough_fighters && start.flex(170.0).show(ui);
    if starts {
        stay.set_ready(true);
        stay.session.command(Command::Order(Order::StartNow));
    }
    starts
}

fn seat_buttons(ui: &mut Ui, stay: &Stay, view: &SeatView, name: &str) {
    let room = &stay.view.room;
    let (seat, other) = (view.seat, other_team(view.team));
    let id = |verb: &str| format!("{verb}-{}", seat.index());
    if !room.is_coordinator {
        if stay.has_teams() && room.own_seat == Some(seat) {
            switch_button(ui, stay, view);
        }
        return;
    }
    let label =
        format!("{} {}", if view.asks_to_switch { "Let into" } else { "To" }, crate::wording::team(other));
    if stay.has_teams()
        && Button::new(id("move"), Icon::Shuffle, &label).main(view.asks_to_switch).about(name).show(ui)
    {
        stay.session.command(Command::Order(Order::Move(seat, other)));
    }
    let label = format!("Handicap: {}", crate::wording::handicap(view.handicap));
    if Button::new(id("handicap"), Icon::Sliders, &label).about(name).show(ui) {
        stay.session
            .command(Command::Order(Order::Handicap(seat, cycled(Handicap::VARIANTS, &view.handicap, 1))));
    }
}

/// They are known by who it is and not by a place, so that a press never falls on someone who has moved up the list.
fn link_buttons(ui: &mut Ui, stay: &mut Stay, node: NodeId) {
    let Some(link) = stay.view.room.links.iter().find(|link| link.node == node && stay.is_online()).cloned()
    else {
        return;
    };
    let id = |verb: &str| format!("{verb}-{:x}-{:x}", node.player.0, node.run);
    let label = if stay.chat.is_muted(node) { "Unmute" } else { "Mute" };
    if Button::new(id("mute"), Icon::Chat, label).about(&link.name).show(ui) {
        stay.chat.toggle_mute(node);
    }
    if !stay.view.room.is_coordinator {
        return;
    }
    if link.is_seated && confirm(ui, id("crown"), Sprite::Crown, "Crown", &link.name) {
        stay.session.command(Command::Order(Order::MakeCoordinator(node)));
    }
    if confirm(ui, id("kick"), Icon::Leave, "Kick", &link.name) {
        stay.session.command(Command::Kick(node));
    }
}

/// For what cannot be undone. Returns whether it has been pressed and then answered.
fn confirm(ui: &mut Ui, id: String, picture: impl Into<Cell>, label: &str, subject: &str) -> bool {
    let button = Button::new(&id, picture, if ui.is_asking(&id) { "Sure?" } else { label });
    ui.confirm(&id, button.about(subject))
}

fn row(ui: &mut Ui, name: &str, paint: Paint, buttons: impl FnOnce(&mut Ui)) {
    let row = Node::wrapping_row().role(Role::Group).label(name).align(Align::Centre).pad(10.0, 4.0).gap(GAP);
    ui.group(row.back(theme::NIGHT, 10.0), |ui| {
        ui.add(line(name, theme::SMALL, paint.mix(theme::WHITE, 0.35)).flex(170.0).min_height(30.0));
        buttons(ui);
    });
}

/// The crown's own wish is an order. Anyone else's is granted when it keeps the teams even, or by the crown.
pub fn switch_button(ui: &mut Ui, stay: &Stay, own: &SeatView) {
    let other = other_team(own.team);
    let label = match (stay.view.room.is_coordinator, own.asks_to_switch) {
        (true, _) => format!("Join {}", crate::wording::team(other)),
        (false, false) => format!("Ask to join {}", crate::wording::team(other)),
        (false, true) => format!("Stay in {}", crate::wording::team(own.team)),
    };
    if Button::new("switch-team", Icon::Shuffle, &label).flex(170.0).show(ui) {
        stay.session.command(if stay.view.room.is_coordinator {
            Command::Order(Order::Move(own.seat, other))
        } else {
            Command::WantTeam(Some(other).filter(|_| !own.asks_to_switch))
        });
    }
}
