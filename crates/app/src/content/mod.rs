//! How each kind of content is offered on the screens, as one table each. The tables that a match is drawn from are
//! in `render`, and are passed on here, so that a screen finds every table in one place.

mod materials;
mod modes;
mod pieces;
mod trials;
mod variants;

pub use render::content::*;

pub use materials::{amounts, material};
pub use modes::mode;
pub use pieces::{piece, problem};
pub use trials::{Medal, TRIALS, Trial};
pub use variants::{VARIANT_SETS, variant};
