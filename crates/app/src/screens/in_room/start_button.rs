//! The button that starts the next match, in the lobby and under the results, and the line on what that waits for.

use render::{Icon, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::{RoomSession, lobby_words};
use crate::widgets::{Button, Styled, Ui, text};

fn icon_and_label(session: &RoomSession) -> (Icon, &'static str) {
    let room = &session.view.room;
    let next = room.settings.rules.mode;
    let last = session.view.frame.as_ref().map(|frame| frame.tail.mode()).filter(|mode| mode.spec().is_match);
    match last {
        _ if room.own_seat.is_none() => (Icon::Target, tr!("room-take-seat")),
        _ if session.is_ready() => (Icon::Pause, tr!("room-start-not-ready")),
        _ if !session.ballot().is_empty() => (Icon::Play, tr!("room-start-next-match")),
        Some(_) if room.settings.cup_matches > 0 => (Icon::Cup, tr!("room-start-new-cup")),
        _ if next.spec().has_building => (Icon::Tent, tr!("room-start-camp")),
        Some(last) if last == next && next.spec().has_expedition => {
            (Icon::Flag, tr!("results-set-out-again"))
        }
        _ if next.spec().has_expedition && !session.is_online() => (Icon::Flag, tr!("room-start-expedition")),
        Some(last) if last == next => (Icon::Reset, tr!("room-start-rematch")),
        _ if session.is_online() => (Icon::Play, tr!("room-start-ready")),
        _ => (Icon::Play, tr!("room-start")),
    }
}

pub fn show(ui: &mut Ui, session: &mut RoomSession, style: impl FnOnce(Button) -> Button) {
    let (is_ready, (picture, label)) = (session.is_ready(), icon_and_label(session));
    if style(Button::new("start", picture, label).main(!is_ready).takes_focus(true)).show(ui) {
        session.want_seat(true);
        session.set_ready(!is_ready);
    }
}

pub fn show_status(ui: &mut Ui, session: &RoomSession) {
    if let Some((status, paint)) = lobby_words::status(session) {
        let words = text(status, theme::CAPTION, paint).fit(Fit::WrapAnywhere).text_align(Align::Centre);
        ui.add(words.id("status").role(Role::Status));
    }
}
