//! The maps that come with the game.

pub struct BuiltIn {
    /// The map's name on the command line and in saved settings.
    pub key: &'static str,
    pub name: &'static str,
    /// Whether the map suits rounds of a few fighters.
    pub is_small: bool,
    pub source: &'static str,
}

impl BuiltIn {
    /// The map's description, which is the comment that its file opens with.
    pub fn idea(&self) -> &'static str {
        self.source.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or_default()
    }
}

macro_rules! built_in {
    ($key:literal, $name:literal, is_small: $is_small:literal) => {
        BuiltIn {
            key: $key,
            name: $name,
            is_small: $is_small,
            source: include_str!(concat!("../../../../../assets/maps/", $key, ".toml")),
        }
    };
}

/// Peers and saved rooms name a map by its index here, so a new map goes at the end.
pub const BUILT_IN: [BuiltIn; 16] = [
    built_in!("pit", "The Pit", is_small: true),
    built_in!("foundry", "Foundry", is_small: false),
    built_in!("gardens", "Night Gardens", is_small: false),
    built_in!("citadel", "Citadel", is_small: false),
    built_in!("well", "The Well", is_small: true),
    built_in!("pillars", "Pillars", is_small: true),
    built_in!("thicket", "Thicket", is_small: true),
    built_in!("bridges", "Bridges", is_small: true),
    built_in!("cloister", "Cloister", is_small: true),
    built_in!("glass", "Looking Glass", is_small: true),
    built_in!("powder", "Powder Store", is_small: true),
    built_in!("rink", "The Rink", is_small: true),
    built_in!("shores", "Far Shores", is_small: true),
    built_in!("depot", "Depot", is_small: true),
    built_in!("works", "Belt Works", is_small: false),
    built_in!("vault", "The Vault", is_small: false),
];
