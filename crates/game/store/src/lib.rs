//! How what players keep is written down, and how it is got back after damage. There is no I/O and no clock here:
//! the game's `store` module reads the files, and writes what this crate plans.

pub mod copies;
mod document;
pub mod export;
mod folder;
mod recovery;
mod salvage;
#[cfg(test)]
mod tests;

pub use self::document::{Document, Mistake, Newer, Reading, read, to_text};
pub use self::folder::Folder;
pub use self::recovery::{Damage, FileChange, Files, Opened, Repair, StoredText, open};
