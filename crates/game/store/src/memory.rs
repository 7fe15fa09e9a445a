//! A profile's files in memory, for tests and fuzzing.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use system::Task;

use crate::disk::{Disk, ReplayNames, ReplayPart, Rewrite};
use crate::recovery::{FileChange, Files, StoredText};

/// Each file's bytes, by its name.
#[derive(Clone, Default)]
pub struct Folder(pub BTreeMap<String, Vec<u8>>);

impl Files for Folder {
    fn read(&self, name: &str) -> io::Result<Option<StoredText>> {
        Ok(self.0.get(name).map(|bytes| StoredText {
            text: String::from_utf8_lossy(bytes).into_owned(),
            is_utf8: str::from_utf8(bytes).is_ok(),
        }))
    }

    fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

/// All that a [`MemoryDisk`] holds. A test may change it as an editor or another program would.
#[derive(Clone, Default)]
pub struct DiskContents {
    pub documents: Folder,
    pub replays: BTreeMap<String, Vec<u8>>,
    /// While this is set, every write fails.
    pub is_full: bool,
}

impl DiskContents {
    fn check_space(&self) -> io::Result<()> {
        if self.is_full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn find_replay(&self, names: &ReplayNames) -> Option<String> {
        [&names.unpinned, &names.pinned].into_iter().find(|name| self.replays.contains_key(*name)).cloned()
    }
}

fn rename(files: &mut BTreeMap<String, Vec<u8>>, name: &str, new_name: &str) -> io::Result<()> {
    let bytes = files.remove(name).ok_or(io::ErrorKind::NotFound)?;
    files.insert(new_name.to_owned(), bytes);
    Ok(())
}

/// A [`Disk`] in memory, as one window sees it. The windows of one machine share their `contents`.
#[derive(Clone, Default)]
pub struct MemoryDisk {
    contents: Arc<Mutex<DiskContents>>,
    /// The window's number, counted from 0.
    window: u32,
}

impl MemoryDisk {
    /// The same profile, as the next window of the same machine has it.
    pub fn for_next_window(&self) -> Self {
        Self { contents: self.contents.clone(), window: self.window + 1 }
    }

    pub fn contents(&self) -> MutexGuard<'_, DiskContents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for MemoryDisk {
    fn read(&self, name: &str) -> io::Result<Option<StoredText>> {
        self.contents().documents.read(name)
    }

    fn names(&self) -> Vec<String> {
        self.contents().documents.names()
    }
}

impl Disk for MemoryDisk {
    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }

    fn window_file(&self) -> String {
        format!("window-{}.toml", self.window + 1)
    }

    fn rewrite<'a>(&'a self, _name: &'a str, plan: Rewrite) -> Task<'a, io::Result<()>> {
        Box::pin(async move {
            for change in plan()? {
                let mut contents = self.contents();
                contents.check_space()?;
                let files = &mut contents.documents.0;
                match change {
                    FileChange::Write { name, text } => _ = files.insert(name, text.into_bytes()),
                    FileChange::Rename { name, new_name } => rename(files, &name, &new_name)?,
                    FileChange::Remove { name } => _ = files.remove(&name),
                }
            }
            Ok(())
        })
    }

    fn refresh(&self) -> Task<'_, ()> {
        Box::pin(async {})
    }

    fn replay_names(&self) -> Task<'_, io::Result<Vec<String>>> {
        Box::pin(async { Ok(self.contents().replays.keys().cloned().collect()) })
    }

    fn read_replay<'a>(&'a self, names: &'a ReplayNames, max_bytes: usize) -> Task<'a, io::Result<Vec<u8>>> {
        Box::pin(async move {
            let contents = self.contents();
            let bytes = &contents.replays[&contents.find_replay(names).ok_or(io::ErrorKind::NotFound)?];
            Ok(bytes[..bytes.len().min(max_bytes)].to_vec())
        })
    }

    fn append_replay<'a>(
        &'a self,
        names: &'a ReplayNames,
        bytes: &'a [u8],
        part: ReplayPart,
    ) -> Task<'a, io::Result<()>> {
        Box::pin(async move {
            let mut contents = self.contents();
            contents.check_space()?;
            match (contents.find_replay(names), part) {
                (None, ReplayPart::Next) => {}
                (None, ReplayPart::First) => {
                    _ = contents.replays.insert(names.unpinned.clone(), bytes.to_vec())
                }
                (None, ReplayPart::Whole) => {
                    _ = contents.replays.insert(names.pinned.clone(), bytes.to_vec())
                }
                (Some(name), ReplayPart::Whole) => rename(&mut contents.replays, &name, &names.pinned)?,
                (Some(name), _) => contents.replays.entry(name).or_default().extend(bytes),
            }
            Ok(())
        })
    }

    fn rename_replay<'a>(&'a self, name: &'a str, new_name: &'a str) -> Task<'a, io::Result<()>> {
        Box::pin(async move { rename(&mut self.contents().replays, name, new_name) })
    }

    fn remove_replay<'a>(&'a self, name: &'a str) -> Task<'a, io::Result<()>> {
        Box::pin(async move {
            self.contents().replays.remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
        })
    }
}
