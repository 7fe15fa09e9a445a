//! How each kind of content is shown in the menus, as one table each. The tables that drawing a match needs are in
//! `render`, and are re-exported here, so that a screen finds every table in one place.

mod materials;
mod modes;
mod pieces;
mod trials;
mod variants;

pub use render::content::*;

pub use materials::{MaterialStyle, amount, amounts, material};
pub use modes::{TeamTwins, mode, team_twins};
pub use pieces::{piece, problem};
pub use trials::{Medal, TRIALS, Trial};
pub use variants::{variant, variant_sets};
