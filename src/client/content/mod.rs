//! What each kind of content looks and sounds like, as one table each. Their rules are in `sim`.

mod anatomy;
pub mod banners;
mod crests;
mod modes;
mod pieces;
mod quests;
mod species;
mod structures;
mod themes;
mod trials;
mod upgrades;
mod variants;
mod weapons;

pub use anatomy::{Part, distance as anatomy};
pub use crests::{CRESTS, Crest, Price};
pub use modes::mode;
pub use pieces::{piece, problem};
pub use quests::{Character, amounts, keeper, material, quest, rival};
pub use species::{Gait, name as species_name, species};
pub use structures::{dish, errand, structure};
pub use themes::{Decor, STARK, decor};
pub use trials::{Medal, TRIALS, Trial};
pub use upgrades::upgrade;
pub use variants::{Occasion, VARIANT_SETS, variant};
pub use weapons::{ShotForm, weapon};
