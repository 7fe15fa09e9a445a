//! The sound of each kind of content, as one table each.

pub mod species;
pub mod structures;
pub mod upgrades;
pub mod variants;
pub mod weapons;
