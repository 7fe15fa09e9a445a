//! The player's own replays: one for each match, of which the newest few are kept, and any that are pinned.
//! They are listed from their names and from an index, so none is read until it is watched.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};
use store::{Document, REPLAYS_KEPT, ReplayNames, ReplayPart, Store};

pub const INDEX: &str = "replays.toml";
const EXTENSION: &str = ".replay";
const PINNED: &str = ".pinned";

/// How a match went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub players: Vec<String>,
    /// `None` for a match that was left unfinished.
    pub result: Option<String>,
    pub seconds: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Index {
    /// By [`SavedReplay::id`].
    pub matches: BTreeMap<String, Summary>,
}

impl Document for Index {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    fn merge(&mut self, other: &Self) {
        for (id, theirs) in &other.matches {
            if self.matches.get(id).is_none_or(|own| own.seconds < theirs.seconds) {
                self.matches.insert(id.clone(), theirs.clone());
            }
        }
    }
}

#[derive(Clone)]
pub struct SavedReplay {
    pub name: String,
    /// In seconds since 1970.
    pub began_at: u64,
    pub title: String,
    pub is_pinned: bool,
}

fn id_of(name: &str) -> &str {
    name.trim_end_matches(EXTENSION).trim_end_matches(PINNED)
}

fn both_names(name: &str) -> ReplayNames {
    let id = id_of(name);
    ReplayNames { unpinned: format!("{id}{EXTENSION}"), pinned: format!("{id}{PINNED}{EXTENSION}") }
}

impl SavedReplay {
    /// Newest first.
    pub async fn all(store: &Store) -> io::Result<Vec<Self>> {
        let mut all: Vec<_> =
            store.disk().replay_names().await?.into_iter().filter_map(Self::named).collect();
        all.sort_unstable_by(|a, b| b.name.cmp(&a.name));
        Ok(all)
    }

    /// A new one's. `title` is its mode and its map.
    pub fn new_name(store: &Store, title: &str) -> String {
        let title = title.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        let unique = hex::encode(store.system().random::<2>());
        format!("{:010}-{unique}-{title}{EXTENSION}", store.system().unix_seconds())
    }

    /// Such as `1798224000-3fa2-Control-Foundry.pinned.replay`.
    pub fn named(name: String) -> Option<Self> {
        let is_pinned = name.strip_suffix(EXTENSION)?.ends_with(PINNED);
        let [began_at, _, title] = id_of(&name).splitn(3, '-').collect::<Vec<_>>()[..] else { return None };
        let title = title.replacen('-', " on ", 1).replace('-', " ");
        let is_file_name = !name.contains(['/', '\\', ':', '\0']) && name.len() < 200;
        Some(Self { began_at: began_at.parse().ok()?, title, is_pinned, name }).filter(|_| is_file_name)
    }

    /// The same whether it is pinned or not.
    pub fn id(&self) -> &str {
        id_of(&self.name)
    }

    pub async fn toggle_pin(&self, store: &Store) -> io::Result<()> {
        let ReplayNames { unpinned, pinned } = both_names(&self.name);
        store.disk().rename_replay(&self.name, if self.is_pinned { &unpinned } else { &pinned }).await
    }

    /// One byte more than a replay may have is read, so that a larger file is refused for its size.
    pub async fn read(&self, store: &Store) -> io::Result<Vec<u8>> {
        store.disk().read_replay(&both_names(&self.name), replay::MAX_FILE_BYTES + 1).await
    }

    /// Whether the player has `bytes` already under this name, or a longer recording that begins with them.
    pub async fn holds(&self, store: &Store, bytes: &[u8]) -> bool {
        self.read(store).await.is_ok_and(|own| own.starts_with(bytes))
    }

    /// Pins one that came from elsewhere. It takes the place of a file of its name that is damaged.
    pub async fn import(&self, store: &Store, bytes: &[u8]) -> io::Result<()> {
        let names = both_names(&self.name);
        let is_spoiled = self.read(store).await.is_ok_and(|own| !own.starts_with(bytes));
        if is_spoiled && replay::Replay::open(bytes.to_vec()).is_ok() {
            for name in [&names.unpinned, &names.pinned] {
                store.disk().remove_replay(name).await.ok();
            }
        }
        store.disk().append_replay(&names, bytes, ReplayPart::Whole).await
    }
}

pub fn append(store: &Store, name: &str, bytes: Vec<u8>, part: ReplayPart) {
    store.append_replay(both_names(name), bytes, part);
}

pub fn summarise(store: &Store, name: &str, summary: Summary) {
    let id = id_of(name).to_owned();
    store.change(INDEX, move |index: &mut Index| _ = index.matches.insert(id.clone(), summary.clone()));
}

/// Once what has been appended to `name` is written, and no sooner, the oldest replays make way for it.
pub fn make_way_for(store: &Store, name: &str) {
    store.after_writing(name, |store| Box::pin(remove_oldest(store)));
}

async fn remove_oldest(store: Store) -> io::Result<()> {
    for old in SavedReplay::all(&store).await?.into_iter().filter(|old| !old.is_pinned).skip(REPLAYS_KEPT) {
        // It may be open in a viewer, or have been pinned just now.
        if store.disk().remove_replay(&old.name).await.is_ok() {
            store.change(INDEX, move |index: &mut Index| _ = index.matches.remove(old.id()));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_index_opens_whole() {
        store::samples::assert_kept::<Index>(include_str!("../../../../tests/samples/replays-v1.toml"));
    }

    #[test]
    fn a_name_that_leads_out_of_the_folder_is_no_replay() {
        let names = ["1-a-Teams-Pit.pinned.replay", "1-a-/../../x.replay", "1-a-..\\x.replay"];
        assert_eq!(names.map(|name| SavedReplay::named(name.to_owned()).is_some()), [true, false, false]);
    }
}
