//! The entries of `/api/rooms`, and their order.

use std::cmp::Reverse;
use std::collections::HashSet;

use relay::listing::MAX_TEXT_CHARS;
use serde::{Deserialize, Serialize};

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

pub type Listing = relay::listing::Listing<Words>;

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
