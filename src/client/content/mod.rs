//! What each kind of content looks and sounds like, as one table each. Their rules are in `sim`.

mod crests;
mod modes;
mod pieces;
mod themes;
mod trials;
mod upgrades;
mod variants;
mod weapons;

pub use crests::{CRESTS, Crest};
pub use modes::mode;
pub use pieces::{piece, problem};
pub use themes::{Decor, STARK, decor};
pub use trials::{Medal, TRIALS, Trial};
pub use upgrades::upgrade;
pub use variants::{Occasion, VARIANT_SETS, variant};
pub use weapons::{ShotForm, weapon};
