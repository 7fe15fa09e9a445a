//! What each kind of content looks and sounds like, as one table each. Their rules are in `sim`.

mod modes;
mod variants;
mod weapons;

pub use modes::mode;
pub use variants::{VARIANT_SETS, variant};
pub use weapons::{ShotForm, weapon};
