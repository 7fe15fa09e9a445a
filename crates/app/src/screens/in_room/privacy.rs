//! Asks a player whether strangers may see their IP address. Until they agree, a listed room is played on the relay.

use link::RelayState;
use render::{Icon, theme};
use text::tr;
use ui::Role;

use super::{Request, RoomSession};
use crate::saved::Settings;
use crate::screens::navigation::Navigation;
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, text};

/// Shows the question in the lobby, until it has been answered once.
pub fn question(ui: &mut Ui, session: &RoomSession, answer: &mut Option<bool>) {
    if !session.view.hides_from_strangers || answer.is_some() {
        return;
    }
    let card = Node::column().id("privacy").role(Role::Group).label(tr!("privacy-title"));
    ui.group(card.back(theme::NIGHT, 10.0).pad(12.0, 10.0).gap(GAP), |ui| {
        ui.add(text(tr!("privacy-question"), theme::CAPTION, theme::TEXT));
        *answer = ui.group(Node::wrapping_row().gap(GAP), choice);
    });
}

/// Returns whether the player agrees to link directly, once they have pressed a button.
fn choice(ui: &mut Ui) -> Option<bool> {
    let stays = Button::new("stay-hidden", Icon::Lock, tr!("privacy-stay-hidden")).flex(170.0).show(ui);
    let agrees = Button::new("link-directly", Icon::Link, tr!("privacy-link-directly")).flex(170.0).show(ui);
    (stays || agrees).then_some(agrees)
}

/// Acts on an answer that was given in the lobby or in the settings. Returns true, once in a room, when the player
/// must be asked again because the relay cannot be used.
pub fn follow_answer(session: &mut RoomSession, settings: &Settings) -> bool {
    if !session.view.hides_from_strangers {
        return false;
    }
    if settings.links_with_strangers == Some(true) {
        session.command(Command::AllowDirectLinks);
        return false;
    }
    let lacks_relay = matches!(session.view.relay, RelayState::Off | RelayState::Full);
    lacks_relay
        && session
            .online
            .as_mut()
            .is_some_and(|online| !std::mem::replace(&mut online.was_asked_about_relay, true))
}

/// An agreement that is given here holds for this room only.
pub(super) fn no_relay_dialog(ui: &mut Ui, session: &RoomSession) -> Option<Request> {
    let dialog =
        Dialog { id: "no-relay", icon: Icon::Lock.into(), title: tr!("privacy-title"), width: 640.0 };
    let request = dialog.show(ui, |ui, footer| {
        let words = if session.view.relay == RelayState::Off {
            tr!("privacy-relay-off")
        } else {
            tr!("privacy-relay-full")
        };
        ui.add(text(words, theme::SMALL, theme::TEXT).id("question"));
        footer.add(ui, |ui| {
            let answer = choice(ui);
            if answer == Some(true) {
                session.command(Command::AllowDirectLinks);
            }
            let leaves = Button::new("leave", Icon::Leave, tr!("room-leave")).flex(130.0).show(ui);
            answer.map(|_| Request::Close).or(leaves.then_some(Request::Leave(Navigation::Title(None))))
        })
    });
    request.or(ui.back().then_some(Request::Close))
}
