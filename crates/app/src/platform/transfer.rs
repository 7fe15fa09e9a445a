//! Files that the player brings into the game and takes out of it.

use std::io;

use system::Task;

pub trait Transfer: Send + Sync {
    /// Asks the player for a file. Gives `None` if they choose none.
    fn choose_file(&self) -> Task<'_, Option<io::Result<Box<dyn ChosenFile>>>>;
    /// Begins a large file among the player's downloads. If `name` is taken, the file gets a number.
    fn begin_download(&self, name: &str) -> io::Result<Box<dyn Download>>;
    /// Gives the player a small file in one go, and says where it went.
    fn download(&self, name: &str, bytes: &[u8]) -> io::Result<String>;
    /// Decodes UTF-8, or UTF-16 that has a byte order mark. Gives `None` for anything else.
    fn decode_text(&self, bytes: &[u8]) -> Option<String>;
}

impl dyn Transfer {
    /// Asks the player for a file, and reads no more of it than `max_bytes`. Gives `None` if they choose none.
    pub async fn pick_file(&self, max_bytes: usize) -> Option<io::Result<Vec<u8>>> {
        Some(match self.choose_file().await? {
            Ok(file) => file.read(max_bytes).await,
            Err(error) => Err(error),
        })
    }
}

/// A file that the player has chosen. None of it has been read yet.
pub trait ChosenFile: Send + Sync {
    fn size(&self) -> io::Result<u64>;
    /// The file's first `max_bytes`.
    fn read(&self, max_bytes: usize) -> Task<'_, io::Result<Vec<u8>>>;
    /// Opens the file as UTF-8, or as UTF-16 if it has a byte order mark.
    fn text(&self) -> Task<'_, io::Result<Box<dyn TextStream>>>;
}

/// A text that may be too large to hold in memory.
pub trait TextStream: Send {
    /// Gives `None` at the end. Bytes that are not text fail with [`io::ErrorKind::InvalidData`].
    fn next_piece(&mut self) -> Task<'_, io::Result<Option<String>>>;
}

/// A new file, which gets its name only when it is whole, and never replaces one that is there.
pub trait Download: Send {
    /// Adds all of `bytes`, or none of them.
    fn write<'a>(&'a mut self, bytes: &'a [u8]) -> Task<'a, io::Result<()>>;
    /// Returns where the file is, for a message.
    fn finish(self: Box<Self>) -> io::Result<String>;
}
