//! How each kind of content looks and is described, as one table each. Its rules are in `sim`, and its sounds in
//! `audio`.

mod anatomy;
pub mod banners;
mod crests;
mod motion;
mod quests;
mod species;
mod structures;
mod themes;
mod upgrades;
mod weapons;

pub use anatomy::{Part, distance as anatomy};
pub use crests::{CRESTS, Crest, Unlock};
pub use motion::{Deformation, boss_glow, motion};
pub use quests::{Character, keeper, quest, rival};
pub use species::{Gait, bond, name as species_name, species};
pub use structures::{dish, station_name, structure, tier_effect};
pub use themes::{HIGH_CONTRAST, ThemeStyle, theme_style, wild_style};
pub use upgrades::upgrade;
pub use weapons::{ShotForm, weapon};
