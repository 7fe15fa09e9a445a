//! The overlay that lists everyone in the room. Anyone can mute a player, and the coordinator can also move,
//! handicap, crown or kick them.

use lobby::{NodeId, Order, SeatView};
use render::stage::Appearances;
use render::{Icon, Image, Paint, Sprite, names, theme};
use sim::{Handicap, Team};
use strum::VariantArray;
use text::tr;
use ui::{Align, Role};

use super::{Request, RoomSession};
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, cycled, line, text};

fn other_team(team: Team) -> Team {
    cycled(Team::VARIANTS, &team, 1)
}

pub(super) fn frame(
    ui: &mut Ui,
    session: &mut RoomSession,
    looks: &Appearances,
    is_playing: bool,
) -> Option<Request> {
    let room = session.view.room.clone();
    let dialog =
        Dialog { id: "players", icon: Icon::People.into(), title: tr!("room-players"), width: 1000.0 };
    let request = dialog.show(ui, |ui, footer| {
        for view in &room.seats {
            row(ui, looks.name(view.seat), looks.paint(view.seat), |ui| {
                seat_buttons(ui, session, view, looks.name(view.seat));
                view.node.into_iter().for_each(|node| peer_buttons(ui, session, node));
            });
        }
        for link in
            room.links.iter().filter(|link| room.seats.iter().all(|view| view.node != Some(link.node)))
        {
            row(ui, &link.name, theme::DIM, |ui| peer_buttons(ui, session, link.node));
        }
        if room.is_coordinator {
            ui.add(text(tr!("room-players-handicap-about"), theme::CAPTION, theme::DIM));
        }
        footer.add(ui, |ui| {
            let has_started_or_ended = room.is_coordinator && match_buttons(ui, session, is_playing);
            let close =
                Button::new("close", Icon::Close, tr!("close")).main(true).flex(150.0).takes_focus(true);
            close.show(ui).then_some(Request::Close).or(has_started_or_ended.then_some(Request::CloseAll))
        })
    });
    request.or_else(|| ui.back().then_some(Request::Close))
}

/// Shows the coordinator's buttons for the whole match. Returns whether the match was started or ended.
fn match_buttons(ui: &mut Ui, session: &mut RoomSession, is_playing: bool) -> bool {
    if session.has_teams()
        && Button::new("shuffle", Icon::Shuffle, tr!("room-players-shuffle")).flex(190.0).show(ui)
    {
        session.command(Command::Order(Order::Shuffle));
    }
    if is_playing && confirm(ui, "end-match".to_owned(), Icon::Flag, tr!("room-players-end-match"), "") {
        session.command(Command::Order(Order::EndMatch));
        return true;
    }
    let start = Button::new("start-now", Icon::Play, tr!("room-players-start-now"))
        .hint(tr!("room-players-start-now-hint"));
    let starts = !is_playing
        && session.is_online()
        && session.view.room.has_enough_fighters
        && start.flex(170.0).show(ui);
    if starts {
        session.set_ready(true);
        session.command(Command::Order(Order::StartNow));
    }
    starts
}

/// Shows the buttons for a seat's team and handicap.
fn seat_buttons(ui: &mut Ui, session: &RoomSession, view: &SeatView, name: &str) {
    let room = &session.view.room;
    let (seat, other) = (view.seat, other_team(view.team));
    let id = |verb: &str| format!("{verb}-{}", seat.index());
    if !room.is_coordinator {
        if session.has_teams() && room.own_seat == Some(seat) {
            switch_button(ui, session, view);
        }
        return;
    }
    let label = if view.asks_to_switch {
        tr!("room-players-allow-switch", team = names::team(other))
    } else {
        tr!("room-players-move", team = names::team(other))
    };
    if session.has_teams()
        && Button::new(id("move"), Icon::Shuffle, &label).main(view.asks_to_switch).about(name).show(ui)
    {
        session.command(Command::Order(Order::Move(seat, other)));
    }
    let label = tr!("room-players-handicap", handicap = names::handicap(view.handicap));
    if Button::new(id("handicap"), Icon::Sliders, &label).about(name).show(ui) {
        session.command(Command::Order(Order::Handicap(seat, cycled(Handicap::VARIANTS, &view.handicap, 1))));
    }
}

/// Shows Mute, Crown and Kick for another machine. Their widget ids name the peer and not its row, so that a press
/// never lands on someone who has just moved up the list.
fn peer_buttons(ui: &mut Ui, session: &mut RoomSession, node: NodeId) {
    let Some(link) =
        session.view.room.links.iter().find(|link| link.node == node && session.is_online()).cloned()
    else {
        return;
    };
    let id = |verb: &str| format!("{verb}-{:x}-{:x}", node.player.0, node.run);
    let label =
        if session.chat.is_muted(node) { tr!("room-players-unmute") } else { tr!("room-players-mute") };
    if Button::new(id("mute"), Icon::Chat, label).about(&link.name).show(ui) {
        session.chat.toggle_mute(node);
    }
    if !session.view.room.is_coordinator {
        return;
    }
    if link.is_seated && confirm(ui, id("crown"), Sprite::Crown, tr!("room-players-crown"), &link.name) {
        session.command(Command::Order(Order::MakeCoordinator(node)));
    }
    if confirm(ui, id("kick"), Icon::Leave, tr!("room-players-kick"), &link.name) {
        session.command(Command::Kick(node));
    }
}

/// Shows a button that asks before it acts, for what cannot be undone. Returns whether the player has confirmed.
fn confirm(ui: &mut Ui, id: String, picture: impl Into<Image>, label: &str, subject: &str) -> bool {
    let button =
        Button::new(&id, picture, if ui.is_asking(&id) { tr!("room-players-confirm") } else { label });
    ui.confirm(&id, button.about(subject))
}

fn row(ui: &mut Ui, name: &str, paint: Paint, buttons: impl FnOnce(&mut Ui)) {
    let row = Node::wrapping_row().role(Role::Group).label(name).align(Align::Centre).pad(10.0, 4.0).gap(GAP);
    ui.group(row.back(theme::NIGHT, 10.0), |ui| {
        ui.add(line(name, theme::SMALL, paint.mix(theme::WHITE, 0.35)).flex(170.0).min_height(30.0));
        buttons(ui);
    });
}

/// Shows the button for changing one's own team. The coordinator changes at once. Anyone else asks, and is moved if
/// the teams stay even or the coordinator agrees.
pub fn switch_button(ui: &mut Ui, session: &RoomSession, own: &SeatView) {
    let other = other_team(own.team);
    let label = match (session.view.room.is_coordinator, own.asks_to_switch) {
        (true, _) => tr!("room-players-join-team", team = names::team(other)),
        (false, false) => tr!("room-players-ask-to-switch", team = names::team(other)),
        (false, true) => tr!("room-players-stay-in-team", team = names::team(own.team)),
    };
    if Button::new("switch-team", Icon::Shuffle, &label).flex(170.0).show(ui) {
        session.command(if session.view.room.is_coordinator {
            Command::Order(Order::Move(own.seat, other))
        } else {
            Command::WantTeam(Some(other).filter(|_| !own.asks_to_switch))
        });
    }
}
