//! The menu that covers the lobby or the match. Its buttons depend on the kind of room.

use render::{Icon, theme};
use text::tr;
use ui::Role;

use super::invite::InviteCard;
use super::overlays::Overlay;
use super::room_session::Purpose;
use super::{Request, RoomSession, camp};
use crate::context::Context;
use crate::hud::chat::Audience;
use crate::screens::controls::ControlsPage;
use crate::screens::navigation::Navigation;
use crate::screens::settings::SettingsForm;
use crate::widgets::{Button, Dialog, GAP, Node, Ui, text};

pub fn frame(context: &Context, ui: &mut Ui, session: &mut RoomSession, is_playing: bool) -> Option<Request> {
    let title = if is_playing && !session.is_online() && session.camp().is_none() {
        tr!("room-menu-paused")
    } else {
        tr!("room-menu")
    };
    let (picture, close_label) =
        if is_playing { (Icon::Play, tr!("room-menu-resume")) } else { (Icon::Before, tr!("back")) };
    let request = Dialog { id: "menu", icon: Icon::Menu.into(), title, width: 420.0 }.show(ui, |ui, _| {
        let mut request =
            Button::new("resume", picture, close_label).main(true).show(ui).then_some(Request::Close);
        if session.camp().is_some()
            && Button::new("camp", Icon::Tent, tr!("room-menu-camp"))
                .hint(tr!("room-menu-camp-hint"))
                .show(ui)
        {
            request = Some(Request::Open(Overlay::Camp(camp::Page::Menu)));
        }
        if session.is_online() {
            request = online_buttons(ui, session).or(request.take());
        }
        let has_players_page = !matches!(session.purpose, Purpose::Practice | Purpose::SyncTest);
        if let Some(trial) = session.trial_index() {
            if Button::new("restart", Icon::Reset, tr!("room-menu-restart")).show(ui) {
                request = Some(Request::Leave(Navigation::Trial(trial)));
            }
        } else if has_players_page && Button::new("players", Icon::People, tr!("room-players")).show(ui) {
            request = Some(Request::Open(Overlay::Players));
        }
        session.own_maps.keep_button(ui, &context.services.store, &session.view, None);
        if Button::new("settings", Icon::Gear, tr!("room-menu-settings")).show(ui) {
            request = Some(Request::Open(Overlay::Settings(SettingsForm::new(&context.player))));
        }
        if Button::new("controls", Icon::Keyboard, tr!("room-menu-controls")).show(ui) {
            request = Some(Request::Open(Overlay::Controls(ControlsPage::default())));
        }
        if leave_button(ui, session, |button| button) {
            let is_trial = session.trial_index().is_some();
            request =
                Some(Request::Leave(if is_trial { Navigation::Trials } else { Navigation::Title(None) }));
        }
        request
    });
    request.or(ui.back().then_some(Request::Close))
}

/// Returns whether the player leaves. A host whose server others are using is warned first.
pub fn leave_button(ui: &mut Ui, session: &RoomSession, style: impl Fn(Button) -> Button) -> bool {
    if !session.is_serving_others() {
        return style(Button::new("leave", Icon::Leave, tr!("room-leave"))).show(ui);
    }
    if !ui.is_asking("leave") {
        return ui.confirm("leave", style(Button::new("leave", Icon::Leave, tr!("room-leave"))));
    }
    let leaves = ui.confirm("leave", style(Button::new("leave", Icon::Warning, tr!("room-leave-anyway"))));
    ui.add(
        text(tr!("room-leave-stops-server"), theme::CAPTION, theme::GOLD)
            .id("leave-warning")
            .role(Role::Status),
    );
    leaves
}

fn online_buttons(ui: &mut Ui, session: &mut RoomSession) -> Option<Request> {
    let mut request = None;
    let (picture, label) = if session.wants_seat {
        (Icon::Eye, tr!("room-menu-watch"))
    } else {
        (Icon::Target, tr!("room-take-seat"))
    };
    if Button::new("seat", picture, label).show(ui) {
        session.want_seat(!session.wants_seat);
        request = Some(Request::Close);
    }
    // The menu closes, so that the chat's notice of the copy can be seen.
    if Button::new("copy-invite", Icon::Link, tr!("room-copy-invite")).show(ui) {
        session.copy_invite_with_notice(&*ui.window);
        request = Some(Request::Close);
    }
    if Button::new("open-invite", Icon::QrCode, tr!("invite-title")).show(ui) {
        request = Some(Request::Open(Overlay::Invite(InviteCard::default())));
    }
    ui.group(Node::wrapping_row().gap(GAP), |ui| {
        for (id, label, audience) in [
            ("chat", tr!("room-chat"), Audience::All),
            ("team-chat", tr!("room-menu-team-chat"), Audience::Team),
        ] {
            if Button::new(id, Icon::Chat, label).flex(160.0).show(ui) {
                session.chat.open(audience);
                request = Some(Request::Close);
            }
        }
    });
    request
}
