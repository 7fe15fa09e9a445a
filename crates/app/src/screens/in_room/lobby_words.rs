//! The sentences that the lobby and the HUD share: who won the last match, and what the next match is waiting for.

use link::Connection;
use render::stage::Appearances;
use render::{Paint, names, theme};
use sim::{Outcome, World};
use text::tr;

use super::RoomSession;
use crate::wording;

/// Says who won the finished match in `world`, with the colour to say it in.
pub fn outcome(world: &World, looks: &Appearances) -> (String, Paint) {
    match world.outcome() {
        Some(Outcome::Fighter(seat)) => {
            (tr!("room-outcome-fighter", name = looks.name(seat)), looks.paint(seat))
        }
        Some(Outcome::Team(team)) => {
            let [red, blue] = world.team_scores;
            (
                tr!("room-outcome-team", team = names::team(team), high = red.max(blue), low = red.min(blue)),
                looks.palette.team(team),
            )
        }
        Some(Outcome::Expedition { is_won: true }) => {
            (tr!("room-outcome-expedition-won").to_owned(), theme::GOLD)
        }
        Some(Outcome::Expedition { is_won: false }) => {
            (tr!("room-outcome-expedition-lost").to_owned(), theme::TEXT)
        }
        _ => (tr!("room-outcome-draw").to_owned(), theme::TEXT),
    }
}

/// Says the most pressing thing that the next match is waiting for, with the colour to say it in.
pub fn status(session: &RoomSession) -> Option<(String, Paint)> {
    let is_ready = session.is_ready();
    let view = &session.view;
    let unready = view.room.seats.iter().filter(|seat| seat.node.is_some() && !seat.is_ready).count();
    Some(
        if session.is_alone_by_mistake() && view.room.match_number == 0 && view.room.countdown_ms.is_none() {
            (tr!("nobody-there").to_owned(), theme::GOLD)
        } else if let Some(reason) = &view.room.unseated {
            (wording::unseated(reason, view.relay), theme::GOLD)
        } else if let Some(ms) = view.room.countdown_ms {
            (tr!("room-status-countdown", seconds = ms.div_ceil(1000).max(1)), theme::GREEN)
        } else if view.connection == Some(Connection::Offline) {
            (tr!("room-status-offline").to_owned(), theme::GOLD)
        } else if !view.unreachable.is_empty() {
            (wording::unreachable(&view.unreachable, view.relay), theme::GOLD)
        } else if let Some(words) = lost_with_server(session) {
            (words, theme::GOLD)
        } else if view.connection == Some(Connection::ServerLost) {
            (tr!("room-status-server-gone").to_owned(), theme::GOLD)
        } else if let Some(Connection::Online { pending: pending @ 1.. }) = view.connection {
            (tr!("room-status-connecting", count = pending), theme::DIM)
        } else if !view.room.has_enough_fighters && !session.is_online() {
            (tr!("room-status-add-bots").to_owned(), theme::GOLD)
        } else if !view.room.has_enough_fighters {
            (tr!("room-status-invite-or-add-bots").to_owned(), theme::DIM)
        } else if let Some(seconds) = view.room.patience_s {
            let words = if is_ready {
                tr!("room-status-deadline-for-others", count = unready, seconds = seconds)
            } else {
                tr!("room-status-deadline-for-you", seconds = seconds)
            };
            (words, theme::GOLD)
        } else if is_ready && unready > 0 {
            (tr!("room-status-waiting-for-others", count = unready), theme::DIM)
        } else if session.is_online() {
            (tr!("room-status-waiting-for-all").to_owned(), theme::DIM)
        } else {
            return None;
        },
    )
}

/// Names the players who cannot be reached while the server is gone, if there are any.
pub fn lost_with_server(session: &RoomSession) -> Option<String> {
    let lost = session.online.as_ref()?.lost_with_server();
    (!lost.is_empty()).then(|| wording::unreachable(lost, link::RelayState::ServerLost))
}
