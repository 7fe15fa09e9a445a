//! The documents that the game keeps in the [store](crate::store), and what one window keeps to itself.

pub mod backup;
mod graffiti;
mod maps;
mod progress;
mod records;
mod settings;
mod values;
mod variant_sets;
mod window;

pub use self::graffiti::Graffiti;
pub use self::maps::{MapId, SavedMap};
pub use self::progress::{Milestone, Progress};
pub use self::records::Records;
pub use self::settings::Settings;
pub use self::values::{AimAssist, Motion, Percent, TextSize, UpTo};
pub use self::variant_sets::VariantSets;
pub use self::window::{KeptRoom, Visit, WindowIdentity};
