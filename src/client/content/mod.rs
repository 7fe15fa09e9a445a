//! What each kind of content looks and sounds like, as one table each. Their rules are in `sim`.

mod modes;
mod weapons;

pub use modes::mode;
pub use weapons::{ShotForm, weapon};
