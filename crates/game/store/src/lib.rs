//! Keeps a player's documents safely, and knows nothing of what is in them. A [`Store`] loads and changes documents
//! on a [`Disk`], which the program provides. `recovery.rs` decides what is written: each document's copies, and the
//! repair of a damaged one.

pub mod copies;
mod disk;
mod document;
mod edit;
pub mod export;
mod memory;
mod notices;
mod queue;
mod reader;
mod recovery;
mod salvage;
pub mod samples;
mod store;
#[cfg(test)]
mod tests;

pub use self::disk::{Disk, ReplayNames, ReplayPart, Rewrite};
pub use self::document::{Document, NewerVersion, ParseError, Parsed, UnknownKey, read, to_text};
pub use self::edit::Edit;
pub use self::memory::{DiskContents, Folder, MemoryDisk};
pub use self::notices::{Failure, Notice, NoticeWording};
pub use self::queue::REPLAYS_KEPT;
pub use self::recovery::{Damage, FileChange, Files, Opened, Repair, StoredText, open};
pub use self::store::{LongTask, Store, Watcher};
