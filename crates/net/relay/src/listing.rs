//! What the server's list says of a room, and which rooms it leaves out.

use serde::{Deserialize, Serialize};

/// The most characters in each of a listing's texts.
pub const MAX_TEXT_CHARS: usize = 32;
const CODE_CHARS: usize = 8;
const HALL_CHARS: usize = 32;

/// The server knows no rules, so a room's coordinator tells it this. `Text` cleans a peer's words as they are read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing<Text: Default> {
    pub mode: Text,
    pub map: Text,
    /// `lobby`, `playing` or `results`.
    pub state: Text,
    pub version: Text,
    pub players: u8,
    pub seats: u8,
}

/// A private room is one whose name is a code: 8 or 32 letters and digits, the first a digit. It is the name
/// that decides, so no member can list it by mistake.
pub fn is_private(room_name: &str) -> bool {
    [CODE_CHARS, HALL_CHARS].contains(&room_name.len())
        && room_name.starts_with(|first: char| first.is_ascii_digit())
        && room_name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A guild's hall has the long kind of code. That is past guessing, so whoever knows one may ask how many are in it.
pub fn is_hall(room_name: &str) -> bool {
    is_private(room_name) && room_name.len() == HALL_CHARS
}
