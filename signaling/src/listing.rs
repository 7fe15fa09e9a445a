//! What `/api/rooms` says of a room. The server knows no rules: the room's coordinator tells it.

use serde::{Deserialize, Serialize};

const MAX_TEXT_CHARS: usize = 32;
const CODE_CHARS: usize = 8;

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
    pub players: u8,
    pub seats: u8,
}

#[derive(Serialize)]
pub struct Entry {
    pub name: String,
    /// Players and spectators, by the server's own count.
    pub connections: usize,
    #[serde(flatten)]
    pub listing: Listing,
}

/// A private room is one whose name is a code: eight letters and digits, the first a digit. It is the name
/// that decides, so no member can list it by mistake.
pub fn is_private(name: &str) -> bool {
    name.len() == CODE_CHARS
        && name.starts_with(|first: char| first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
