//! The menu inside a room.

use render::Icon;

use super::{Overlay, Request, Stay, camp};
use crate::context::Context;
use crate::hud::chat::Audience;
use crate::screens::Go;
use crate::screens::controls::Controls;
use crate::screens::settings::SettingsForm;
use crate::widgets::{Button, Dialog, GAP, Node, Ui};

pub fn frame(context: &Context, ui: &mut Ui, stay: &mut Stay, is_playing: bool) -> Option<Request> {
    let title = if is_playing && !stay.is_online() && stay.camp().is_none() { "Paused" } else { "Menu" };
    let (picture, way_back) = if is_playing { (Icon::Play, "Resume") } else { (Icon::Before, "Back") };
    let request = Dialog { id: "menu", icon: Icon::Menu.into(), title, width: 420.0 }.show(ui, |ui, _| {
        let mut request =
            Button::new("resume", picture, way_back).main(true).show(ui).then_some(Request::Close);
        if stay.camp().is_some()
            && Button::new("camp", Icon::Tent, "Camp").hint("Build, trade or set out.").show(ui)
        {
            request = Some(Request::Open(Overlay::Camp(camp::Page::Menu)));
        }
        if stay.is_online() {
            request = online_buttons(ui, stay).or(request.take());
        }
        if let Some(trial) = stay.trial {
            if Button::new("restart", Icon::Reset, "Start again").show(ui) {
                request = Some(Request::Leave(Go::Trial(trial)));
            }
        } else if stay.has_players_page && Button::new("players", Icon::People, "Players").show(ui) {
            request = Some(Request::Open(Overlay::Players));
        }
        stay.keep_map_button(ui, None);
        if Button::new("settings", Icon::Gear, "Settings").show(ui) {
            request = Some(Request::Open(Overlay::Settings(SettingsForm::new(context))));
        }
        if Button::new("controls", Icon::Keyboard, "Controls").show(ui) {
            request = Some(Request::Open(Overlay::Controls(Controls::default())));
        }
        if Button::new("leave", Icon::Leave, "Leave").show(ui) {
            request = Some(Request::Leave(Go::Title(None)));
        }
        request
    });
    request.or(ui.back().then_some(Request::Close))
}

fn online_buttons(ui: &mut Ui, stay: &mut Stay) -> Option<Request> {
    let mut request = None;
    let (picture, label) =
        if stay.wants_seat() { (Icon::Eye, "Watch") } else { (Icon::Target, "Take a seat") };
    if Button::new("seat", picture, label).show(ui) {
        stay.want_seat(!stay.wants_seat());
        request = Some(Request::Close);
    }
    // It closes, so that the notice of the copy is seen.
    if Button::new("copy-invite", Icon::Link, "Copy invite").show(ui) {
        stay.copy_invite(&*ui.window);
        request = Some(Request::Close);
    }
    ui.group(Node::wrapping_row().gap(GAP), |ui| {
        for (id, label, audience) in
            [("chat", "Chat", Audience::All), ("team-chat", "Team chat", Audience::Team)]
        {
            if Button::new(id, Icon::Chat, label).flex(160.0).show(ui) {
                stay.chat.open(audience);
                request = Some(Request::Close);
            }
        }
    });
    request
}
