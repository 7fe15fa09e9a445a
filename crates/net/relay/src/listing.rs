//! What the server's list of public rooms says about one room.

use serde::{Deserialize, Serialize};

use crate::text::Text;

/// The most rooms that a server lists.
pub const MAX_LISTED: usize = 200;

pub type ListingText = Text<32>;

/// A room's coordinator sends this to the server, which knows nothing of the game. A field that is left out is
/// blank, and so is the whole listing of a room that nobody has described.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub mode: ListingText,
    pub map: ListingText,
    /// The state is `lobby`, `playing` or `results`.
    pub state: ListingText,
    pub version: ListingText,
    pub players: u8,
    pub seats: u8,
    /// Asks the server to list a room whose name is a short code. Any other name decides by itself.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_public: bool,
}
