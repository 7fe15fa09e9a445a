//! The player's replays, as files in the platform's data folder, or under `RIPOSTE_HOME`.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use store::{ReplayNames, ReplayPart};

use super::{storage, transfer};

fn folder() -> PathBuf {
    let usual =
        || directories::ProjectDirs::from("", "", "riposte").map(|folders| folders.data_dir().to_owned());
    std::env::var_os("RIPOSTE_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default().join("replays")
}

pub async fn names() -> io::Result<Vec<String>> {
    storage::names_in(&folder())
}

fn find(names: &ReplayNames) -> Option<PathBuf> {
    [&names.unpinned, &names.pinned].iter().map(|name| folder().join(name)).find(|path| path.exists())
}

pub async fn read(names: &ReplayNames, max_bytes: usize) -> io::Result<Vec<u8>> {
    transfer::read(&find(names).ok_or(io::ErrorKind::NotFound)?, max_bytes)
}

/// Adds all of `bytes` or none.
pub async fn append(names: &ReplayNames, bytes: &[u8], part: ReplayPart) -> io::Result<()> {
    let _lock = storage::lock()?;
    fs::create_dir_all(folder())?;
    let own_path = folder().join(if part == ReplayPart::Whole { &names.pinned } else { &names.unpinned });
    match find(names) {
        None if part == ReplayPart::Next => Ok(()),
        None => storage::replace(&own_path, bytes),
        Some(path) if part == ReplayPart::Whole => fs::rename(path, own_path),
        Some(path) => {
            let mut file = File::options().write(true).open(path)?;
            let length = file.seek(SeekFrom::End(0))?;
            file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
        }
    }
}

pub async fn rename(name: &str, new_name: &str) -> io::Result<()> {
    let _lock = storage::lock()?;
    fs::rename(folder().join(name), folder().join(new_name))
}

pub async fn remove(name: &str) -> io::Result<()> {
    let _lock = storage::lock()?;
    fs::remove_file(folder().join(name))
}
