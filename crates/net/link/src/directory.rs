//! A server's public rooms: what a coordinator says of its own, and which one Quick Play picks.

use relay::listing::MAX_TEXT_CHARS;
use serde::Deserialize;

use lobby::text::Text;
use lobby::{MapChoice, Room, Version};
use sim::MAX_SEATS;
use sim::map::BUILT_IN;

use crate::transport::Request;
use crate::{RoomName, ServerUrl, Transport, version_text};

type Words = Text<MAX_TEXT_CHARS>;
pub type Listing = relay::listing::Listing<Words>;

/// What a choice of map is called, in a listing and in the lobby.
pub fn map_name(choice: &MapChoice) -> &str {
    match choice {
        MapChoice::Auto => "Best fit",
        MapChoice::BuiltIn(index) => BUILT_IN[usize::from(*index) % BUILT_IN.len()].name,
        MapChoice::Custom(name) => name,
    }
}

pub fn listing_of(room: &Room) -> Listing {
    let next_map = map_name(&room.lobby.settings.map);
    let (map, state) = match room.match_in_play() {
        Some(game) => (game.ledger.tail.map(&game.ledger.map).arena.name.as_str(), "playing"),
        None if room.game().is_some() => (next_map, "results"),
        None => (next_map, "lobby"),
    };
    Listing {
        mode: Words::new(&room.mode().name().to_lowercase()),
        map: Words::new(map),
        state: Words::new(state),
        version: Words::new(&version_text(Version::OURS)),
        // A coordinator who only watches is no player.
        players: (room.epoch().members.len() - usize::from(!room.preferences.wants_seat)) as u8,
        seats: MAX_SEATS as u8,
    }
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub name: RoomName,
    pub listing: Listing,
}

impl Listed {
    pub fn is_our_version(&self) -> bool {
        *self.listing.version == version_text(Version::OURS)
    }
}

/// A request for a server's list.
pub struct Directory(Box<dyn Request>);

impl Directory {
    pub fn ask(server: &ServerUrl, transport: &dyn Transport) -> Self {
        Self(transport.fetch(format!("{server}/api/rooms")))
    }

    pub fn poll(&mut self) -> Option<Result<Vec<Listed>, String>> {
        let answer = self.0.poll()?;
        Some(answer.and_then(|json| read(&json).ok_or_else(|| "it is not a Riposte server".to_owned())))
    }
}

/// A request for how many are in a guild's hall.
pub struct Headcount(Box<dyn Request>);

impl Headcount {
    pub fn ask(server: &ServerUrl, hall: &RoomName, transport: &dyn Transport) -> Self {
        Self(transport.fetch(format!("{server}/room/{hall}")))
    }

    /// The inner `None` is a server that did not say.
    pub fn poll(&mut self) -> Option<Option<u64>> {
        let json = self.0.poll()?.ok();
        Some(
            json.and_then(|json| {
                serde_json::from_str::<serde_json::Value>(&json).ok()?["connections"].as_u64()
            }),
        )
    }
}

fn read(json: &str) -> Option<Vec<Listed>> {
    let entry = |entry: &serde_json::Value| {
        Some(Listed {
            name: entry["name"].as_str()?.parse().ok()?,
            // A room that is brand new, or has only spectators, has no coordinator's word on it.
            listing: Listing::deserialize(entry).ok().filter(|listing| listing.seats > 0)?,
        })
    };
    Some(serde_json::from_str::<serde_json::Value>(json).ok()?.as_array()?.iter().filter_map(entry).collect())
}

/// The open room that is best to walk into: one that is playing, and of those the fullest. Failing that, a
/// new room with a name that anyone else who looks just now will pick too.
pub fn quick_pick(rooms: &[Listed]) -> RoomName {
    let open = rooms.iter().filter(|room| room.is_our_version() && room.listing.players < room.listing.seats);
    let best = open.max_by_key(|room| (&*room.listing.state == "playing", room.listing.players));
    let is_taken = |name: &RoomName| rooms.iter().any(|room| room.name == *name);
    let fresh =
        || (1..).filter_map(|number| format!("quick-{number}").parse().ok()).find(|name| !is_taken(name));
    best.map(|room| room.name.clone()).or_else(fresh).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(rooms: &[(&str, &str, u8, bool)]) -> String {
        let entry = |&(name, state, players, is_ours): &(&str, &str, u8, bool)| {
            let version = if is_ours { version_text(Version::OURS) } else { "another".to_owned() };
            serde_json::json!({ "name": name, "state": state, "players": players, "seats": 16, "version": version })
        };
        quick_pick(&read(&serde_json::Value::from_iter(rooms.iter().map(entry)).to_string()).unwrap())
            .to_string()
    }

    #[test]
    fn a_room_that_nobody_has_described_is_not_listed() {
        let json = r#"[{ "name": "new", "connections": 1, "players": 0, "seats": 0 }, { "name": "old", "seats": 16 }]"#;
        assert_eq!(read(json).unwrap().iter().map(|room| room.name.to_string()).collect::<Vec<_>>(), ["old"]);
    }

    #[test]
    fn quick_play_picks_the_fullest_open_match_or_else_a_new_room() {
        let (full, foreign) = (("quick-1", "playing", 16, true), ("old", "playing", 9, false));
        let lobby = ("lobby", "lobby", 7, true);
        assert_eq!(
            pick(&[full, foreign, lobby, ("few", "playing", 2, true), ("many", "playing", 5, true)]),
            "many"
        );
        assert_eq!(pick(&[full, foreign, lobby]), "lobby");
        assert_eq!(pick(&[full, foreign]), "quick-2");
    }
}
