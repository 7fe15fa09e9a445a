//! What `/api/rooms` says of a room. The server knows no rules: the room's coordinator tells it.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

const MAX_TEXT_CHARS: usize = 32;
const CODE_CHARS: usize = 8;
const HALL_CHARS: usize = 32;
const MAX_LISTED: usize = 200;

/// A few words from a peer, with no control characters.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Words(String);

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self(text.chars().filter(|symbol| !symbol.is_control()).take(MAX_TEXT_CHARS).collect())
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    mode: Words,
    map: Words,
    state: Words,
    version: Words,
    players: u8,
    seats: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// Players and spectators, by the server's own count.
    pub connections: usize,
    #[serde(flatten)]
    pub listing: Listing,
}

/// Those with a free seat come first, and then the busiest. Of two with one name, only the first is kept.
pub fn shortlist(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_cached_key(|Entry { name, connections, listing }| {
        (listing.players >= listing.seats, Reverse(*connections), name.clone())
    });
    let mut names = HashSet::new();
    entries.into_iter().filter(|entry| names.insert(entry.name.clone())).take(MAX_LISTED).collect()
}

/// A private room is one whose name is a code: 8 or 32 letters and digits, the first a digit. It is the name
/// that decides, so no member can list it by mistake.
pub fn is_private(name: &str) -> bool {
    [CODE_CHARS, HALL_CHARS].contains(&name.len())
        && name.starts_with(|first: char| first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A guild's hall has the long kind of code. That is past guessing, so whoever knows one may ask how many are in it.
pub fn is_hall(name: &str) -> bool {
    is_private(name) && name.len() == HALL_CHARS
}
