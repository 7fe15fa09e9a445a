//! The player's replays, as files in the platform's data folder, or under `RIPOSTE_HOME`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

fn folder() -> PathBuf {
    let usual =
        || directories::ProjectDirs::from("", "", "riposte").map(|folders| folders.data_dir().to_owned());
    std::env::var_os("RIPOSTE_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default().join("replays")
}

pub fn names() -> Vec<String> {
    let entries = fs::read_dir(folder()).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

pub fn read(name: &str, max_bytes: usize) -> io::Result<Vec<u8>> {
    read_file(&folder().join(name), max_bytes)
}

/// Any file, of which no more than `max_bytes` is read.
pub fn read_file(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn append(name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder())?;
    File::options().create(true).append(true).open(folder().join(name))?.write_all(bytes)
}

pub fn rename(name: &str, new_name: &str) -> io::Result<()> {
    fs::rename(folder().join(name), folder().join(new_name))
}

pub fn remove(name: &str) -> io::Result<()> {
    fs::remove_file(folder().join(name))
}

/// Copies a replay to the downloads folder, and says where it went.
pub fn export(name: &str) -> io::Result<String> {
    let folders = directories::UserDirs::new().ok_or_else(|| io::Error::other("there is no home folder"))?;
    let path = folders.download_dir().unwrap_or(folders.home_dir()).join(name);
    let named = |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    io::copy(&mut File::open(folder().join(name))?, &mut File::create_new(&path).map_err(named)?)?;
    Ok(path.display().to_string())
}

/// On the desktop a file is opened from the command line.
pub fn pick_file(_max_bytes: usize) {}

pub fn take_picked_file() -> Option<Vec<u8>> {
    None
}
