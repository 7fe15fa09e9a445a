//! Small named texts, kept as files in the platform's configuration folder, or in `RIPOSTE_HOME`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::platform::{Edit, Rewrite};

/// More windows than this at once share the last slot.
const MAX_SLOTS: u32 = 64;

fn folder() -> PathBuf {
    let usual =
        || directories::ProjectDirs::from("", "", "riposte").map(|folders| folders.config_dir().to_owned());
    std::env::var_os("RIPOSTE_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default()
}

/// Where `name` is kept, for a message.
pub fn describe(name: &str) -> String {
    folder().join(name).display().to_string()
}

/// UTF-8, or UTF-16 that says so. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    (!had_errors).then(|| text.into_owned())
}

/// The text, and whether all of it could be decoded.
fn read(name: &str) -> io::Result<Option<(String, bool)>> {
    let bytes = match fs::read(folder().join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some((text.into_owned(), !had_errors)))
}

/// `None` if it has never been saved.
pub fn load(name: &str) -> io::Result<Option<String>> {
    Ok(read(name)?.map(|(text, _)| text))
}

pub fn names() -> Vec<String> {
    names_in(&folder()).unwrap_or_default()
}

pub(super) fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => Ok(entries?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()),
    }
}

/// Waits until no other window is writing, and keeps them from it until this is dropped.
pub(super) fn lock() -> io::Result<File> {
    fs::create_dir_all(folder())?;
    let file = File::create(folder().join("store.lock"))?;
    file.lock()?;
    Ok(file)
}

/// All or nothing: a crash leaves the old file or the new one. Only the user can read it.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // It has the same name each time, so that crashes do not leave more and more of them.
    let draft = format!(".{}.new", path.file_name().unwrap_or_default().display());
    fs::remove_file(path.with_file_name(&draft)).ok();
    let mut file =
        tempfile::Builder::new().prefix(&draft).rand_bytes(0).tempfile_in(path.with_file_name(""))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

pub async fn rewrite(name: &str, edit: Edit) -> io::Result<()> {
    let _lock = lock()?;
    let path = folder().join(name);
    let (old, is_decoded) = read(name)?.unzip();
    let Rewrite { text, keeps_old } = edit(old.as_deref())?;
    if keeps_old || is_decoded == Some(false) {
        let mut asides = (1..).map(|number| folder().join(format!("{name}.damaged-{number}")));
        replace(&asides.find(|aside| !aside.exists()).unwrap_or_default(), &fs::read(&path)?)?;
    } else if old.as_ref() == Some(&text) {
        return Ok(());
    }
    replace(&path, text.as_bytes())
}

/// Which of the games running on this machine this is: the first whose lock is free. A restarted game finds
/// its own slot free again, and with it the seat that it held.
pub fn slot() -> u32 {
    static SLOT: LazyLock<(u32, Option<File>)> = LazyLock::new(|| {
        let lock = |slot| {
            fs::create_dir_all(folder()).ok()?;
            File::create(folder().join(format!("window-{slot}.lock")))
                .ok()
                .filter(|file| file.try_lock().is_ok())
        };
        (1..MAX_SLOTS).find_map(|slot| Some((slot, Some(lock(slot)?)))).unwrap_or((MAX_SLOTS, None))
    });
    SLOT.0
}

/// What belongs to this window alone.
pub fn load_window() -> Option<String> {
    load(&format!("window-{}.toml", slot())).ok()?
}

pub fn save_window(text: &str) -> io::Result<()> {
    replace(&folder().join(format!("window-{}.toml", slot())), text.as_bytes())
}
