//! Hands what has happened in the session since the last frame to the parts of the screen that show it.

use lobby::Notice;
use profile::stored::collection;
use render::stage::Appearances;

use super::fight::MatchView;
use super::{RoomSession, camp};
use crate::context::Context;
use crate::session::SessionEvents;
use crate::widgets::Ui;
use crate::wording;

/// News of a camp goes to `camp_page` if that page shows it, and otherwise to the chat.
pub fn deliver(
    news: SessionEvents,
    context: &mut Context,
    ui: &Ui,
    session: &mut RoomSession,
    match_view: &mut MatchView,
    mut camp_page: Option<&mut camp::Page>,
    looks: &Appearances,
) {
    if news.has_collection_changed {
        context.player.collection = collection::load(&context.services.store);
        session.send_player_info(&context.player);
    }
    for news in news.camp {
        if !camp_page.as_mut().is_some_and(|page| page.take_news(&news)) {
            session.chat.notice(wording::camp_event(&news));
        }
    }
    // The stage is reset first, so that a new round's first events are not cleared away with the old round.
    match_view.reset_for_new_round(session, &context.player);
    news.takes.into_iter().for_each(|take| match_view.record_tick(take, &session.view, looks));
    for event in news.events {
        match_view.handle_event(event, &mut context.player, &mut context.audio, ui, session, looks);
    }
    news.notices.into_iter().for_each(|notice| deliver_notice(notice, session, match_view, looks));
}

fn deliver_notice(
    notice: Notice,
    session: &mut RoomSession,
    match_view: &mut MatchView,
    looks: &Appearances,
) {
    match notice {
        Notice::Chat { from, name, team_only, line } => {
            let seat = session.view.room.seats.iter().find(|seat| seat.node == Some(from));
            let name = seat.map_or(&*name, |seat| looks.name(seat.seat));
            session.chat.hear(from, name, team_only, &line)
        }
        Notice::Graffiti { map, tags } => match_view.show_coordinators_graffiti(map, tags),
        other => wording::notice(&other).into_iter().for_each(|text| session.chat.notice(text)),
    }
}
