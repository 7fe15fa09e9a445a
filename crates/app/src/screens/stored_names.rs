//! Replays, map files and a server's list of rooms name modes and maps in English. These functions find the names
//! to show in the player's language.

use lobby::MapChoice;
use render::names;
use sim::Mode;
use sim::map::BUILT_IN;
use strum::VariantArray;
use text::tr;

/// `None` if this version of the game has no such mode.
pub fn find_mode(stored_name: &str) -> Option<Mode> {
    Mode::VARIANTS.iter().copied().find(|mode| mode.spec().stored_name.eq_ignore_ascii_case(stored_name))
}

/// A player's own map keeps the name that the player gave it.
pub fn map_name(stored_name: &str) -> &str {
    if stored_name == MapChoice::Auto.name() {
        return tr!("room-map-best-fit");
    }
    BUILT_IN
        .iter()
        .position(|map| map.name == stored_name)
        .map_or(stored_name, |index| names::built_in_map(index))
}
