//! Requests for what a server knows about its rooms, and Quick Play's choice among the public ones.

use relay::listing::Listing;
use serde::Deserialize;

use crate::query::Query;
use crate::{NetworkError, RoomName, ServerUrl, Transport, Version};

#[derive(Clone, Debug)]
pub struct ListedRoom {
    pub name: RoomName,
    pub listing: Listing,
}

impl ListedRoom {
    pub fn runs(&self, version: Version) -> bool {
        *self.listing.version == version.to_string()
    }
}

/// A request for a server's list of public rooms.
pub struct Directory(Query, Box<dyn Transport>);

impl Directory {
    pub fn ask(server: &ServerUrl, transport: Box<dyn Transport>) -> Self {
        Self(Query::new(server, |_| "/api/rooms".to_owned(), &*transport), transport)
    }

    pub fn poll(&mut self) -> Option<Result<Vec<ListedRoom>, NetworkError>> {
        let answer = self.0.poll(&*self.1)?;
        Some(
            answer
                .and_then(|answer| read(&answer.json).ok_or(NetworkError::WrongServer { http_status: None })),
        )
    }
}

/// A request for the number of peers in a room whose name is a long code.
pub struct Headcount(Query, Box<dyn Transport>);

impl Headcount {
    pub fn ask(server: &ServerUrl, room: &RoomName, transport: Box<dyn Transport>) -> Self {
        let path = format!("/room/{room}");
        Self(Query::new(server, move |_| path.clone(), &*transport), transport)
    }

    /// Returns `None` while the request is pending, and `Some(None)` if the server gave no count.
    pub fn poll(&mut self) -> Option<Option<u64>> {
        Some(self.0.poll(&*self.1)?.ok().and_then(|answer| answer.json["connections"].as_u64()))
    }
}

fn read(json: &serde_json::Value) -> Option<Vec<ListedRoom>> {
    let entry = |entry: &serde_json::Value| {
        Some(ListedRoom {
            name: entry["name"].as_str()?.parse().ok()?,
            // A room that is new, or has only spectators, has no coordinator to describe it.
            listing: Listing::deserialize(entry).ok().filter(|listing| listing.seats > 0)?,
        })
    };
    Some(json.as_array()?.iter().filter_map(entry).collect())
}

/// Picks the fullest open room of our version that `suits`, preferring one with a match in play. If there is none,
/// picks a new name, which anyone else who looks just now will pick too.
pub fn quick_pick(rooms: &[ListedRoom], ours: Version, suits: impl Fn(&Listing) -> bool) -> RoomName {
    let has_seat = |room: &&ListedRoom| room.listing.players < room.listing.seats;
    let open = rooms.iter().filter(has_seat).filter(|room| room.runs(ours) && suits(&room.listing));
    let best = open.max_by_key(|room| (&*room.listing.state == "playing", room.listing.players));
    let is_taken = |name: &RoomName| rooms.iter().any(|room| room.name == *name);
    let fresh =
        || (1..).filter_map(|number| format!("quick-{number}").parse().ok()).find(|name| !is_taken(name));
    best.map(|room| room.name.clone()).or_else(fresh).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const OURS: Version = Version { protocol: 1, rules: 2 };

    fn pick(rooms: &[(&str, &str, u8, bool)]) -> String {
        let entry = |&(name, state, players, is_ours): &(&str, &str, u8, bool)| {
            let version = if is_ours { OURS.to_string() } else { "another".to_owned() };
            serde_json::json!({ "name": name, "state": state, "players": players, "seats": 16, "version": version })
        };
        quick_pick(&read(&serde_json::Value::from_iter(rooms.iter().map(entry))).unwrap(), OURS, |_| true)
            .to_string()
    }

    #[test]
    fn a_room_that_nobody_has_described_is_not_listed() {
        let json = &serde_json::json!([{ "name": "new", "connections": 1, "players": 0, "seats": 0 }, { "name": "old", "seats": 16 }]);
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
