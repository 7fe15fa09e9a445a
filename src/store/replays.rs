//! The player's own replays: one for each match, of which the newest few are kept, and any that are pinned.
//! They are listed from their names and from an index, so none is read until it is watched.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::Document;
use super::queue::{self, Write};
use crate::platform::{self, Part, replay_files};

pub const INDEX: &str = "replays.toml";
pub(super) const KEPT: usize = 10;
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

/// Unpinned and pinned. Another window may change one to the other at any time, so a write looks for both.
pub(super) fn both_names(name: &str) -> [String; 2] {
    ["", PINNED].map(|mark| format!("{}{mark}{EXTENSION}", id_of(name)))
}

impl SavedReplay {
    /// Newest first.
    pub async fn all() -> io::Result<Vec<Self>> {
        let mut all: Vec<_> = replay_files::names().await?.into_iter().filter_map(Self::named).collect();
        all.sort_unstable_by(|a, b| b.name.cmp(&a.name));
        Ok(all)
    }

    /// A new one's. `title` is its mode and its map.
    pub fn new_name(title: &str) -> String {
        let title = title.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        let unique = hex::encode(link::random::<2>());
        format!("{:010}-{unique}-{title}{EXTENSION}", platform::unix_seconds())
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

    pub async fn toggle_pin(&self) -> io::Result<()> {
        replay_files::rename(&self.name, &both_names(&self.name)[usize::from(!self.is_pinned)]).await
    }

    /// One byte more than a replay may have is read, so that a larger file is refused for its size.
    pub async fn read(&self) -> io::Result<Vec<u8>> {
        replay_files::read(&both_names(&self.name), replay::MAX_FILE_BYTES + 1).await
    }

    /// Whether the player has `bytes` already under this name, or a longer recording that begins with them.
    pub async fn holds(&self, bytes: &[u8]) -> bool {
        self.read().await.is_ok_and(|own| own.starts_with(bytes))
    }

    /// Pins one that came from elsewhere. It takes the place of a file of its name that is damaged.
    pub async fn import(&self, bytes: &[u8]) -> io::Result<()> {
        let names = both_names(&self.name);
        let is_spoiled = self.read().await.is_ok_and(|own| !own.starts_with(bytes));
        if is_spoiled && replay::Replay::open(bytes.to_vec()).is_ok() {
            for name in &names {
                replay_files::remove(name).await.ok();
            }
        }
        replay_files::append(&names, bytes, Part::Whole).await
    }
}

pub fn append(name: &str, bytes: Vec<u8>, part: Part) {
    queue::push(name, Write::Append(bytes.into(), part));
}

pub fn summarise(name: &str, summary: Summary) {
    let id = id_of(name).to_owned();
    super::change(INDEX, move |index: &mut Index| _ = index.matches.insert(id.clone(), summary.clone()));
}

/// Once what has been appended to `name` is written, and no sooner, the oldest replays make way for it.
pub fn make_way_for(name: &str) {
    queue::push(name, Write::Tidy);
}

pub(super) async fn tidy() -> io::Result<()> {
    for old in SavedReplay::all().await?.into_iter().filter(|old| !old.is_pinned).skip(KEPT) {
        // It may be open in a viewer, or have been pinned just now.
        if replay_files::remove(&old.name).await.is_ok() {
            super::change(INDEX, move |index: &mut Index| _ = index.matches.remove(old.id()));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_index_opens_whole() {
        crate::store::samples::assert_kept::<Index>(include_str!("../../tests/samples/replays-v1.toml"));
    }

    #[test]
    fn a_name_that_leads_out_of_the_folder_is_no_replay() {
        let names = ["1-a-Teams-Pit.pinned.replay", "1-a-/../../x.replay", "1-a-..\\x.replay"];
        assert_eq!(names.map(|name| SavedReplay::named(name.to_owned()).is_some()), [true, false, false]);
    }
}
