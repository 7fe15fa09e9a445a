//! What the lobby says: who won the last match, and what the next one waits for.

use link::Connection;
use render::stage::Appearances;
use render::{Paint, theme};
use sim::{Outcome, World};

use super::Stay;
use crate::wording;

pub fn verdict(world: &World, looks: &Appearances) -> (String, Paint) {
    match world.outcome() {
        Some(Outcome::Fighter(seat)) => (format!("{} wins", looks.name(seat)), looks.paint(seat)),
        Some(Outcome::Team(team)) => {
            let [red, blue] = world.team_scores;
            (
                format!("{} wins, {} to {}", wording::team(team), red.max(blue), red.min(blue)),
                looks.palette.team(team),
            )
        }
        Some(Outcome::Expedition { is_won: true }) => ("The expedition is won".to_owned(), theme::GOLD),
        Some(Outcome::Expedition { is_won: false }) => ("The expedition is over".to_owned(), theme::TEXT),
        _ => ("A draw".to_owned(), theme::TEXT),
    }
}

/// The most pressing thing.
pub fn status(stay: &Stay, is_ready: bool) -> Option<(String, Paint)> {
    let view = &stay.view;
    let unready = view.room.seats.iter().filter(|seat| seat.node.is_some() && !seat.is_ready).count();
    Some(if stay.is_alone_by_mistake() && view.room.match_number == 0 && view.room.countdown_ms.is_none() {
        (wording::NOBODY_THERE.to_owned(), theme::GOLD)
    } else if let Some(reason) = &view.room.unseated {
        (wording::unseated(reason), theme::GOLD)
    } else if let Some(ms) = view.room.countdown_ms {
        (format!("Starting in {}...", ms.div_ceil(1000).max(1)), theme::GREEN)
    } else if view.connection == Some(Connection::Offline) {
        ("You are offline. The room will be joined again when your network is back.".to_owned(), theme::GOLD)
    } else if !view.unreachable.is_empty() {
        (wording::unreachable(&view.unreachable), theme::GOLD)
    } else if view.connection == Some(Connection::ServerLost) {
        ("The server is gone, so nobody new can join. Trying again...".to_owned(), theme::GOLD)
    } else if let Some(Connection::Online { pending: pending @ 1.. }) = view.connection {
        (format!("Connecting to {pending} more..."), theme::DIM)
    } else if !view.room.has_enough_fighters && !stay.is_online() {
        ("A match needs two: add bots.".to_owned(), theme::GOLD)
    } else if !view.room.has_enough_fighters {
        ("A match needs two: invite a friend, or add bots.".to_owned(), theme::DIM)
    } else if let Some(seconds) = view.room.patience_s {
        let whom = if is_ready { format!("{unready} more") } else { "you".to_owned() };
        (format!("Waiting for {whom} to be ready. The match starts in {seconds} s anyway."), theme::GOLD)
    } else if is_ready && unready > 0 {
        (format!("Waiting for {unready} more to be ready."), theme::DIM)
    } else if stay.is_online() {
        ("The match starts when everyone is ready.".to_owned(), theme::DIM)
    } else {
        return None;
    })
}
