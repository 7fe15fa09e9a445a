//! The documents that the app keeps in the store, and the export and import of a whole profile.

mod additions;
mod catalog;
pub mod copies;
mod custom;
pub mod export;
mod file_kind;
mod graffiti;
pub mod import;
mod maps;
mod player;
mod progress;
mod records;
pub mod replays;
mod settings;
#[cfg(test)]
mod tests;
mod variant_sets;
mod window;

pub use self::catalog::check_all;
pub use self::custom::CustomMatch;
pub use self::file_kind::FileKind;
pub use self::graffiti::Graffiti;
pub use self::maps::{MapId, SavedMap};
pub use self::player::Player;
pub use self::progress::{Milestone, Progress};
pub use self::records::TrialRecords;
pub use self::settings::Settings;
pub use self::variant_sets::VariantSets;
pub use self::window::{RoomVisit, SavedRoom, WindowIdentity};
