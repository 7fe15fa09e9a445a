//! Writes a whole profile as one file: its documents, and then its pinned replays, one at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use profile::stored::{collection, identity};
use store::Store;
use store::export::{self, Documents};
use text::tr;

use super::catalog::{self, DocumentVisitor, Importable};
use crate::platform::Download;
use crate::saved::replays::{self, Index, SavedReplay};
use crate::wording::{self, io_error};

pub const FILE_NAME: &str = "riposte-profile.toml";

/// How much of a long task is done, for a progress bar.
#[derive(Clone, Default)]
pub struct TaskProgress(Arc<AtomicU32>);

impl TaskProgress {
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }

    pub(super) fn set(&self, done: u64, whole: u64) {
        self.0.store((done as f32 / whole.max(1) as f32).to_bits(), Ordering::Relaxed);
    }
}

pub struct Exported {
    /// Where the file is, for a message.
    pub place: String,
    pub left_out: Vec<Omission>,
}

/// Something that is not in an export.
pub struct Omission {
    pub name: String,
    cause: String,
}

impl Exported {
    /// Tells the player what was left out, in one sentence for each cause.
    pub fn omissions(&self) -> Vec<String> {
        let sentence = |same: &[Omission]| {
            let names = Vec::from_iter(same.iter().map(|omission| omission.name.as_str()));
            tr!("export-left-out", names = wording::first_few(&names), cause = &same[0].cause)
        };
        self.left_out.chunk_by(|one, next| one.cause == next.cause).map(sentence).collect()
    }
}

struct LoadText<'a>(&'a Store);

impl DocumentVisitor for LoadText<'_> {
    type Output = std::io::Result<String>;
    fn visit<D: Importable>(self, name: &str) -> Self::Output {
        self.0.try_load::<D>(name).map(|document| store::to_text(&document))
    }
}

/// Reads every document, with the index of replays cut down to the `pinned` ones. Fails if the collection or the keys
/// cannot be read, since an export without them would be no backup.
fn documents(
    store: &Store,
    pinned: &[SavedReplay],
    left_out: &mut Vec<Omission>,
) -> Result<Documents, String> {
    let mut documents = Documents::new();
    let mut names = store.names();
    names.insert(collection::FILE.to_owned());
    for name in names {
        match catalog::visit(&name, LoadText(store)) {
            Some(Ok(text)) => _ = documents.insert(name, text),
            Some(Err(error)) if [collection::FILE, identity::FILE].contains(&&*name) => {
                return Err(tr!("export-document-unreadable", file = name, cause = io_error(error)));
            }
            Some(Err(error)) => left_out.push(Omission { name, cause: io_error(error) }),
            None => {}
        }
    }
    if let Some(text) = documents.get_mut(replays::INDEX) {
        let mut whole: Index = store.load(replays::INDEX);
        let matches = pinned.iter().filter_map(|replay| whole.matches.remove_entry(replay.id())).collect();
        *text = store::to_text(&Index { matches });
    }
    Ok(documents)
}

/// Writes the profile to `file`. The newest replays come first, and any that do not fit are left out. The error is a
/// cause for a message.
pub async fn export(
    store: &Store,
    mut file: Box<dyn Download>,
    progress: TaskProgress,
) -> Result<Exported, String> {
    let (_task, mut left_out) = (store.begin_long_task(), Vec::new());
    let mut pinned = SavedReplay::all(store).await.unwrap_or_else(|error| {
        left_out.push(Omission {
            name: tr!("export-all-replays").to_owned(),
            cause: tr!("export-replays-unlisted", cause = io_error(error)),
        });
        Vec::new()
    });
    pinned.retain(|replay| replay.is_pinned);
    let (header, ending) = (export::header(documents(store, &pinned, &mut left_out)?), export::ending());
    file.write(header.as_bytes()).await.map_err(io_error)?;

    let mut size = (header.len() + ending.len()) as u64;
    let mut why_full = None;
    for (index, replay) in pinned.iter().enumerate() {
        progress.set(index as u64, pinned.len() as u64);
        if why_full.is_none() {
            let line = match replay.read(store).await {
                Ok(bytes) => export::replay_line(&replay.name, &bytes),
                Err(error) => {
                    left_out.push(Omission {
                        name: replay.name.clone(),
                        cause: tr!("export-replay-unreadable", cause = io_error(error)),
                    });
                    continue;
                }
            };
            size += line.len() as u64;
            why_full = match size > export::MAX_BYTES {
                true => Some(tr!("export-full", megabytes = export::MAX_BYTES / 1_000_000)),
                false => file
                    .write(line.as_bytes())
                    .await
                    .err()
                    .map(|error| tr!("export-no-room", cause = io_error(error))),
            };
        }
        left_out.extend(why_full.clone().map(|cause| Omission { name: replay.name.clone(), cause }));
    }
    file.write(ending.as_bytes()).await.map_err(io_error)?;
    Ok(Exported { place: file.finish().map_err(io_error)?, left_out })
}
