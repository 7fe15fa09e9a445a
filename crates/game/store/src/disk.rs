//! What a store needs of the place where files are kept: a folder on the desktop, and IndexedDB in a page.

use std::io;

use system::Task;

use crate::recovery::{FileChange, Files};

/// A function that reads what is stored, and returns the changes to make. It runs while the files are locked.
pub type Rewrite = Box<dyn FnOnce() -> io::Result<Vec<FileChange>> + Send>;

/// The two names that one replay's file can have. Another window may pin or unpin it at any time, so every reading and
/// writing looks for both.
#[derive(Clone)]
pub struct ReplayNames {
    pub unpinned: String,
    pub pinned: String,
}

/// Which part of a replay some bytes are.
#[derive(Clone, Copy, PartialEq)]
pub enum ReplayPart {
    /// The beginning of a recording, which creates an unpinned file.
    First,
    /// A later part, which is dropped if the file has gone.
    Next,
    /// A complete replay, which creates a pinned file. If the replay is stored already, it is only pinned.
    Whole,
}

pub trait Disk: Files + Send + Sync {
    /// Where the file `name` is kept, for a message.
    fn describe(&self, name: &str) -> String;
    /// The name of the document that belongs to this window or tab alone.
    fn window_file(&self) -> String;
    /// Makes the changes that `plan` gives to the document `name` and its copies, while no other window writes.
    fn rewrite<'a>(&'a self, name: &'a str, plan: Rewrite) -> Task<'a, io::Result<()>>;
    /// Drops whatever is cached, so that later readings show what has been changed from outside.
    fn refresh(&self) -> Task<'_, ()>;

    fn replay_names(&self) -> Task<'_, io::Result<Vec<String>>>;
    /// Reads no more than `max_bytes` of a replay.
    fn read_replay<'a>(&'a self, names: &'a ReplayNames, max_bytes: usize) -> Task<'a, io::Result<Vec<u8>>>;
    /// Adds all of `bytes` to a replay, or none of them.
    fn append_replay<'a>(
        &'a self,
        names: &'a ReplayNames,
        bytes: &'a [u8],
        part: ReplayPart,
    ) -> Task<'a, io::Result<()>>;
    fn rename_replay<'a>(&'a self, name: &'a str, new_name: &'a str) -> Task<'a, io::Result<()>>;
    fn remove_replay<'a>(&'a self, name: &'a str) -> Task<'a, io::Result<()>>;
}

impl dyn Disk {
    /// A file's text, unless it is missing or cannot be read.
    pub fn text_of(&self, name: &str) -> Option<String> {
        Some(self.read(name).ok()??.text)
    }
}
