//! The lobby's own messages, which the room carries as bytes, and the version of everything that peers send.

use link::Version;
use serde::{Deserialize, Serialize};

use crate::text::ChatLine;

/// Raise this with any change to what peers send, whether in this crate, in `rollback` or in `link`. The samples in
/// `tests/samples/protocol-vN.txt` and `signals-vN.jsonl` enforce that.
pub const PROTOCOL_VERSION: u16 = 7;
pub const VERSION: Version = Version { protocol: PROTOCOL_VERSION, rules: sim::RULES_VERSION };
/// The most graffiti tags on one map.
pub const MAX_TAGS: usize = 200;

/// A design that a player has sprayed on a map. `x` and `y` are in sixteenths of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GraffitiTag {
    pub x: u16,
    pub y: u16,
    pub design: u8,
    pub colour: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyMessage {
    Chat {
        team_only: bool,
        line: ChatLine,
    },
    /// The coordinator's saved tags for the map whose fingerprint is `map`.
    Graffiti {
        map: u64,
        tags: Vec<GraffitiTag>,
    },
    /// A message about trades or guilds, which only the `profile` crate reads.
    Profile(Vec<u8>),
}

impl LobbyMessage {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a message is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let message = postcard::from_bytes(bytes).ok()?;
        let has_too_many_tags = matches!(&message, Self::Graffiti { tags, .. } if tags.len() > MAX_TAGS);
        (!has_too_many_tags).then_some(message)
    }
}
