//! The entries of `/api/rooms`, and their order.

use std::cmp::Reverse;
use std::collections::HashSet;

use relay::listing::{Listing, MAX_LISTED};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// The number of players and spectators, as counted by the server itself.
    pub connections: usize,
    #[serde(flatten)]
    pub listing: Listing,
}

/// Sorts and trims the list: rooms with a free seat come first, and then the busiest. Of two rooms with one
/// name, only the first is kept.
pub fn sort_and_trim(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_cached_key(|Entry { name, connections, listing }| {
        (listing.players >= listing.seats, Reverse(*connections), name.clone())
    });
    let mut names = HashSet::new();
    entries.into_iter().filter(|entry| names.insert(entry.name.clone())).take(MAX_LISTED).collect()
}
