//! What goes in and out of the game: files, and the clipboard.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{LazyLock, Mutex};

/// No more of it than `max_bytes` is read.
pub fn read(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// All or nothing, and never over a file that is there.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(std::path::absolute(path)?.with_file_name(""))?;
    file.as_file_mut().write_all(bytes)?;
    file.persist_noclobber(path)?;
    Ok(())
}

/// Puts a file in the downloads folder, or else the home folder, and says where it went.
pub fn download(name: &str, bytes: &[u8]) -> io::Result<String> {
    let folders = directories::UserDirs::new().ok_or_else(|| io::Error::other("there is no home folder"))?;
    let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    write_new(&path, bytes)?;
    Ok(path.display().to_string())
}

/// Asks the player for a file, of which no more than `max_bytes` is read. `None` if they choose none.
pub async fn pick_file(max_bytes: usize) -> Option<io::Result<Vec<u8>>> {
    Some(read(rfd::AsyncFileDialog::new().pick_file().await?.path(), max_bytes))
}

/// The files that have been dropped on the window since this was last asked, each cut to `max_bytes`.
pub fn take_offered(max_bytes: usize) -> Vec<io::Result<Vec<u8>>> {
    let paths = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
    paths.map(|path| read(&path, max_bytes)).collect()
}

/// On X11, what was copied lasts only as long as this does.
fn with_clipboard<T>(act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
    static CLIPBOARD: LazyLock<Option<Mutex<arboard::Clipboard>>> =
        LazyLock::new(|| arboard::Clipboard::new().ok().map(Mutex::new));
    act(&mut *CLIPBOARD.as_ref()?.lock().ok()?).ok()
}

/// Returns whether it could.
pub fn copy(text: &str) -> bool {
    with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
}

pub fn paste() -> String {
    with_clipboard(arboard::Clipboard::get_text).unwrap_or_default()
}
