//! The store's documents, as files in the platform's configuration folder, or in `RIPOSTE_HOME`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use store::{Disk, FileChange, Files, ReplayNames, ReplayPart, Rewrite, StoredText, copies};
use system::Task;

use super::replay_files;

/// More windows than this at once share the last slot.
const MAX_SLOTS: u32 = 64;

fn folder() -> PathBuf {
    let usual =
        || directories::ProjectDirs::from("", "", "riposte").map(|folders| folders.config_dir().to_owned());
    std::env::var_os("RIPOSTE_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default()
}

pub struct Storage;

impl Files for Storage {
    fn read(&self, name: &str) -> io::Result<Option<StoredText>> {
        let bytes = match fs::read(folder().join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Some(StoredText { text: text.into_owned(), is_utf8: !had_errors }))
    }

    fn names(&self) -> Vec<String> {
        let copies = names_in(&folder().join(copies::FOLDER)).unwrap_or_default();
        names_in(&folder())
            .unwrap_or_default()
            .into_iter()
            .chain(copies.iter().map(|it| copies::second(it)))
            .collect()
    }
}

impl Disk for Storage {
    fn describe(&self, name: &str) -> String {
        folder().join(name).display().to_string()
    }

    fn window_file(&self) -> String {
        window_file()
    }

    fn rewrite<'a>(&'a self, _name: &'a str, plan: Rewrite) -> Task<'a, io::Result<()>> {
        Box::pin(rewrite(plan))
    }

    /// Files are read afresh each time, so nothing is cached.
    fn refresh(&self) -> Task<'_, ()> {
        Box::pin(async {})
    }

    fn replay_names(&self) -> Task<'_, io::Result<Vec<String>>> {
        Box::pin(replay_files::names())
    }

    fn read_replay<'a>(&'a self, names: &'a ReplayNames, max_bytes: usize) -> Task<'a, io::Result<Vec<u8>>> {
        Box::pin(replay_files::read(names, max_bytes))
    }

    fn append_replay<'a>(
        &'a self,
        names: &'a ReplayNames,
        bytes: &'a [u8],
        part: ReplayPart,
    ) -> Task<'a, io::Result<()>> {
        Box::pin(replay_files::append(names, bytes, part))
    }

    fn rename_replay<'a>(&'a self, name: &'a str, new_name: &'a str) -> Task<'a, io::Result<()>> {
        Box::pin(replay_files::rename(name, new_name))
    }

    fn remove_replay<'a>(&'a self, name: &'a str) -> Task<'a, io::Result<()>> {
        Box::pin(replay_files::remove(name))
    }
}

pub(super) fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => Ok(entries?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()),
    }
}

/// Waits until no other window is writing, and locks them out until the returned file is dropped.
pub(super) fn lock() -> io::Result<File> {
    fs::create_dir_all(folder())?;
    let file = File::create(folder().join("store.lock"))?;
    file.lock()?;
    Ok(file)
}

/// Replaces a file atomically: a crash or a power cut leaves the old file or the new one. Only the user can read the
/// new one.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    // The temporary file has the same name each time, so that crashes do not leave more and more of them.
    let temporary = format!(".{}.new", path.file_name().unwrap_or_default().display());
    fs::remove_file(folder.join(&temporary)).ok();
    let mut file = tempfile::Builder::new().prefix(&temporary).rand_bytes(0).tempfile_in(&folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    // On Windows the standard rename replaces a file that another window is reading, where tempfile's own fails.
    let (_, temporary) = file.keep()?;
    fs::rename(temporary, path)?;
    sync_folder(&folder)
}

/// Flushes a folder, which makes a rename in it durable. Windows cannot open a folder for that, but NTFS journals
/// renames.
fn sync_folder(folder: &Path) -> io::Result<()> {
    match cfg!(unix).then(|| File::open(folder)?.sync_all()) {
        // Some network and FUSE file systems cannot flush a folder.
        Some(Err(error))
            if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) =>
        {
            Ok(())
        }
        outcome => outcome.unwrap_or(Ok(())),
    }
}

/// Makes the changes that `plan` gives, in their order, while no other window writes.
async fn rewrite(plan: Rewrite) -> io::Result<()> {
    let (_lock, folder) = (lock()?, folder());
    plan()?.into_iter().try_for_each(|change| match change {
        FileChange::Write { name, text } => replace(&folder.join(name), text.as_bytes()),
        FileChange::Rename { name, new_name } => fs::rename(folder.join(name), folder.join(new_name)),
        FileChange::Remove { name } => fs::remove_file(folder.join(name)),
    })
}

/// The document that belongs to this window alone. Its number is the first whose lock is free, so a restarted game
/// finds its own again, and with it the seat that it held.
fn window_file() -> String {
    static SLOT: LazyLock<(u32, Option<File>)> = LazyLock::new(|| {
        let lock = |slot| {
            fs::create_dir_all(folder()).ok()?;
            File::create(folder().join(format!("window-{slot}.lock")))
                .ok()
                .filter(|file| file.try_lock().is_ok())
        };
        (1..MAX_SLOTS).find_map(|slot| Some((slot, Some(lock(slot)?)))).unwrap_or((MAX_SLOTS, None))
    });
    format!("window-{}.toml", SLOT.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_while_another_window_is_reading_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("collection.toml");
        replace(&path, b"old").unwrap();
        let reader = File::open(&path).unwrap();
        replace(&path, b"new").unwrap();
        assert_eq!([io::read_to_string(reader).unwrap(), fs::read_to_string(path).unwrap()], ["old", "new"]);
    }
}
