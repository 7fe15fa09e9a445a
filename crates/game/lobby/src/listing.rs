//! Describes a room for the server's list of public rooms.

use relay::listing::{Listing, ListingText};
use rollback::Room;

use crate::lobby::Lobby;
use crate::message::VERSION;

pub fn describe(lobby: &Lobby, room: &Room<Lobby>) -> Listing {
    let next = &lobby.settings;
    let (mode, map, state) = match room.current_match() {
        Some(current) if current.tail.outcome().is_none() => {
            (current.tail.mode(), current.tail.map(&current.map).arena.name.as_str(), "playing")
        }
        Some(_) => (next.rules.mode, next.map.name(), "results"),
        None => (next.rules.mode, next.map.name(), "lobby"),
    };
    Listing {
        mode: ListingText::new(&mode.spec().stored_name.to_lowercase()),
        map: ListingText::new(map),
        state: ListingText::new(state),
        version: ListingText::new(&VERSION.to_string()),
        // A coordinator who only watches is not counted as a player.
        players: (room.epoch().members.len() - usize::from(!room.preferences.wants_seat)) as u8,
        seats: mode.spec().max_players,
        is_public: lobby.is_public,
    }
}
