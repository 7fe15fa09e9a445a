//! What goes in and out of the game: files, and the clipboard.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{LazyLock, Mutex};

use app::platform::{ChosenFile, Download, Transfer};
use system::Task;
use text::tr;

#[cfg(windows)]
use super::windows_drops::take_dropped_paths;
use super::{FileOnDisk, NewFile, file_dialog};

/// Reads a file, up to `max_bytes`.
pub fn read(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    // Windows would say that access is denied.
    if path.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, tr!("file-is-a-folder")));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct FileTransfer;

impl Transfer for FileTransfer {
    fn choose_file(&self) -> Task<'_, Option<io::Result<Box<dyn ChosenFile>>>> {
        Box::pin(async { Some(file_dialog::choose().await?.map(|path| Box::new(FileOnDisk(path)) as _)) })
    }

    fn begin_download(&self, name: &str) -> io::Result<Box<dyn Download>> {
        Ok(Box::new(NewFile::in_downloads(name)?))
    }

    fn download(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let mut file = Box::new(NewFile::in_downloads(name)?);
        file.append(bytes)?;
        file.finish()
    }

    fn decode_text(&self, bytes: &[u8]) -> Option<String> {
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
        (!had_errors).then(|| text.into_owned())
    }
}

/// The files that have been dropped on the window since this was last asked, each cut to `max_bytes`.
pub fn take_dropped(max_bytes: usize) -> Vec<io::Result<Vec<u8>>> {
    take_dropped_paths().iter().map(|path| read(path, max_bytes)).collect()
}

#[cfg(not(windows))]
fn take_dropped_paths() -> Vec<std::path::PathBuf> {
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}

/// Runs `act` on the clipboard. The handle is kept for good, since on X11 copied text lasts only as long as its
/// handle.
fn with_clipboard<T>(act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    static CLIPBOARD: LazyLock<Option<Mutex<arboard::Clipboard>>> =
        LazyLock::new(|| arboard::Clipboard::new().ok().map(Mutex::new));
    act(&mut *CLIPBOARD.as_ref()?.lock().ok()?).ok()
}

/// Puts `text` on the clipboard. Returns whether that worked.
pub fn copy(text: &str) -> bool {
    with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
}

pub fn paste() -> String {
    with_clipboard(arboard::Clipboard::get_text).unwrap_or_default()
}
