//! Writes a whole profile as one file: its documents, and then its pinned replays, one at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use profile::stored::{collection, identity};
use store::Store;
use store::export::{self, Documents};

use super::catalog::{self, Portable, Visitor};
use crate::platform::Download;
use crate::saved::replays::{self, Index, SavedReplay};
use crate::wording;

pub const FILE_NAME: &str = "riposte-profile.toml";

/// How much of a long task is done, for a progress bar.
#[derive(Clone, Default)]
pub struct Share(Arc<AtomicU32>);

impl Share {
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
    /// Each name, and why it is not in the file.
    pub left_out: Vec<(String, String)>,
}

impl Exported {
    /// A sentence for each cause.
    pub fn omissions(&self) -> Vec<String> {
        let sentence = |same: &[(String, String)]| {
            let names = Vec::from_iter(same.iter().map(|(name, _)| name.as_str()));
            format!("Left out: {}, since {}.", wording::first_few(&names), same[0].1)
        };
        self.left_out.chunk_by(|one, next| one.1 == next.1).map(sentence).collect()
    }
}

struct ReadText<'a>(&'a Store);

impl Visitor for ReadText<'_> {
    type Output = std::io::Result<String>;
    fn visit<D: Portable>(self, name: &str) -> Self::Output {
        self.0.try_load::<D>(name).map(|document| store::to_text(&document))
    }
}

/// An export without the collection or the keys would be no backup, so those two must be read.
fn documents(
    store: &Store,
    pinned: &[SavedReplay],
    left_out: &mut Vec<(String, String)>,
) -> Result<Documents, String> {
    let mut documents = Documents::new();
    let mut names = store.names();
    names.insert(collection::FILE.to_owned());
    for name in names {
        match catalog::visit(&name, ReadText(store)) {
            Some(Ok(text)) => _ = documents.insert(name, text),
            Some(Err(error)) if [collection::FILE, identity::FILE].contains(&&*name) => {
                return Err(format!("{name} cannot be read: {error}"));
            }
            Some(Err(error)) => left_out.push((name, error.to_string())),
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

/// The newest replays come first, and any that do not fit are left out. Fails with part of a sentence.
pub async fn export(store: &Store, mut file: Box<dyn Download>, share: Share) -> Result<Exported, String> {
    let (_task, mut left_out) = (store.begin_long_task(), Vec::new());
    let mut pinned = SavedReplay::all(store).await.unwrap_or_else(|error| {
        left_out.push(("the replays".to_owned(), format!("they cannot be listed: {error}")));
        Vec::new()
    });
    pinned.retain(|replay| replay.is_pinned);
    let (head, ending) = (export::head(documents(store, &pinned, &mut left_out)?), export::ending());
    file.write(head.as_bytes()).await.map_err(|error| error.to_string())?;

    let mut size = (head.len() + ending.len()) as u64;
    let mut no_room = None;
    for (index, replay) in pinned.iter().enumerate() {
        share.set(index as u64, pinned.len() as u64);
        if no_room.is_none() {
            let line = match replay.read(store).await {
                Ok(bytes) => export::replay_line(&replay.name, &bytes),
                Err(error) => {
                    left_out.push((replay.name.clone(), format!("it cannot be read: {error}")));
                    continue;
                }
            };
            size += line.len() as u64;
            no_room = match size > export::MAX_BYTES {
                true => Some(format!("an export holds at most {} MB", export::MAX_BYTES / 1_000_000)),
                false => {
                    file.write(line.as_bytes()).await.err().map(|error| format!("there is no room: {error}"))
                }
            };
        }
        left_out.extend(no_room.clone().map(|cause| (replay.name.clone(), cause)));
    }
    file.write(ending.as_bytes()).await.map_err(|error| error.to_string())?;
    Ok(Exported { place: file.finish().map_err(|error| error.to_string())?, left_out })
}
