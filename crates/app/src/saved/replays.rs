//! The player's own replays. Every match gets one; the newest few are kept, and so are any that are pinned. The list
//! is made from file names and an index, so no replay is read until it is watched.

use std::collections::BTreeMap;
use std::io;

use render::names;
use serde::{Deserialize, Serialize};
use sim::map::BUILT_IN;
use sim::map::trail::REGIONS;
use sim::{Mode, Team};
use store::{Document, REPLAYS_KEPT, ReplayNames, ReplayPart, Store};
use strum::VariantArray;

pub const INDEX: &str = "replays.toml";
const EXTENSION: &str = ".replay";
const PINNED: &str = ".pinned";
/// What follows the winner's name in a stored [`MatchResult`].
const WON: &str = " won";

/// Who won a match. It is stored as a phrase in English, whatever the player's language is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum MatchResult {
    Draw,
    ExpeditionWon,
    ExpeditionLost,
    TeamWon(Team),
    FighterWon(String),
    /// A phrase that this release never writes, which is kept as it is.
    Unknown(String),
}

impl From<MatchResult> for String {
    fn from(result: MatchResult) -> Self {
        match result {
            MatchResult::Draw => "A draw".to_owned(),
            MatchResult::ExpeditionWon => "The party won".to_owned(),
            MatchResult::ExpeditionLost => "The party fell".to_owned(),
            MatchResult::TeamWon(Team::Red) => "Red won".to_owned(),
            MatchResult::TeamWon(Team::Blue) => "Blue won".to_owned(),
            MatchResult::FighterWon(name) => name + WON,
            MatchResult::Unknown(phrase) => phrase,
        }
    }
}

impl From<String> for MatchResult {
    fn from(phrase: String) -> Self {
        let fixed = [
            Self::Draw,
            Self::ExpeditionWon,
            Self::ExpeditionLost,
            Self::TeamWon(Team::Red),
            Self::TeamWon(Team::Blue),
        ];
        fixed
            .into_iter()
            .find(|result| String::from(result.clone()) == phrase)
            .or_else(|| Some(Self::FighterWon(phrase.strip_suffix(WON)?.to_owned())))
            .unwrap_or(Self::Unknown(phrase))
    }
}

/// How a match went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub players: Vec<String>,
    /// `None` for a match that was left unfinished.
    pub result: Option<MatchResult>,
    pub seconds: u32,
    /// The map's name, if the file's name cannot hold it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
}

/// The summaries of the stored replays.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Index {
    /// Each replay's summary, by [`SavedReplay::id`].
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
    /// The mode and the map, in English, as the file's name has them: `Control-Foundry`.
    title: String,
    pub is_pinned: bool,
}

fn id_of(name: &str) -> &str {
    name.trim_end_matches(EXTENSION).trim_end_matches(PINNED)
}

/// A mode's or a map's name as it is written in a file's name.
fn hyphenated(name: &str) -> String {
    name.replace(|symbol: char| !symbol.is_alphanumeric(), "-")
}

/// What a [`Summary`] keeps of a map's name. A file's name gives back only letters, digits and spaces.
pub fn map_name_to_keep(name: &str) -> Option<String> {
    (hyphenated(name).replace('-', " ") != name).then(|| name.to_owned())
}

fn both_names(name: &str) -> ReplayNames {
    let id = id_of(name);
    ReplayNames { unpinned: format!("{id}{EXTENSION}"), pinned: format!("{id}{PINNED}{EXTENSION}") }
}

impl SavedReplay {
    /// Lists the stored replays, newest first.
    pub async fn all(store: &Store) -> io::Result<Vec<Self>> {
        let mut all: Vec<_> =
            store.disk().replay_names().await?.into_iter().filter_map(Self::named).collect();
        all.sort_unstable_by(|a, b| b.name.cmp(&a.name));
        Ok(all)
    }

    /// Makes the file name for a new replay. `map` is the name that the arena has, and not its translation.
    pub fn new_name(store: &Store, mode: Mode, map: &str) -> String {
        let title = hyphenated(&format!("{} {map}", mode.spec().stored_name));
        let unique = hex::encode(store.system().random::<2>());
        format!("{:010}-{unique}-{title}{EXTENSION}", store.system().unix_seconds())
    }

    /// Parses a file name such as `1798224000-3fa2-Control-Foundry.pinned.replay`. Returns `None` for any other name.
    pub fn named(name: String) -> Option<Self> {
        let is_pinned = name.strip_suffix(EXTENSION)?.ends_with(PINNED);
        let [began_at, _, title] = id_of(&name).splitn(3, '-').collect::<Vec<_>>()[..] else { return None };
        let title = title.to_owned();
        let is_file_name = !name.contains(['/', '\\', ':', '\0']) && name.len() < 200;
        Some(Self { began_at: began_at.parse().ok()?, title, is_pinned, name }).filter(|_| is_file_name)
    }

    /// The file name without its endings, which stays the same when the replay is pinned.
    pub fn id(&self) -> &str {
        id_of(&self.name)
    }

    /// The mode that the file's name gives, unless this release does not know it.
    pub fn mode(&self) -> Option<Mode> {
        Mode::VARIANTS
            .iter()
            .copied()
            .find(|mode| self.title.starts_with(&(hyphenated(mode.spec().stored_name) + "-")))
    }

    /// The names of the mode and the map, for the player. A name that the game does not know is given as it is stored.
    pub fn mode_and_map(&self, summary: Option<&Summary>) -> (&str, String) {
        let (mode, map) = match self.mode() {
            Some(mode) => (names::mode(mode), &self.title[mode.spec().stored_name.len() + 1..]),
            None => self.title.split_once('-').unwrap_or((&self.title, "")),
        };
        let built_in =
            BUILT_IN.iter().position(|known| hyphenated(known.name) == map).map(names::built_in_map);
        let region = || REGIONS.iter().position(|known| hyphenated(known.name) == map).map(names::region);
        let kept = summary.and_then(|summary| summary.map.as_deref());
        (mode, built_in.or_else(region).or(kept).map_or_else(|| map.replace('-', " "), str::to_owned))
    }

    pub async fn toggle_pin(&self, store: &Store) -> io::Result<()> {
        let ReplayNames { unpinned, pinned } = both_names(&self.name);
        store.disk().rename_replay(&self.name, if self.is_pinned { &unpinned } else { &pinned }).await
    }

    /// Reads the file, up to one byte more than a replay may have, so that a larger file is refused for its size.
    pub async fn read(&self, store: &Store) -> io::Result<Vec<u8>> {
        store.disk().read_replay(&both_names(&self.name), replay::MAX_FILE_BYTES + 1).await
    }

    /// Whether the player has `bytes` already under this name, or a longer recording that begins with them.
    pub async fn is_stored(&self, store: &Store, bytes: &[u8]) -> bool {
        self.read(store).await.is_ok_and(|own| own.starts_with(bytes))
    }

    /// Stores an imported replay, pinned. It replaces a damaged file of the same name.
    pub async fn import(&self, store: &Store, bytes: &[u8]) -> io::Result<()> {
        let names = both_names(&self.name);
        let is_damaged = self.read(store).await.is_ok_and(|own| !own.starts_with(bytes));
        if is_damaged && replay::Replay::open(bytes.to_vec()).is_ok() {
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

/// Removes the surplus unpinned replays, but only after all that is queued for the replay `name` has been written.
pub fn remove_oldest_after(store: &Store, name: &str) {
    store.after_writing(name, |store| Box::pin(remove_oldest(store)));
}

async fn remove_oldest(store: Store) -> io::Result<()> {
    for old in SavedReplay::all(&store).await?.into_iter().filter(|old| !old.is_pinned).skip(REPLAYS_KEPT) {
        // Removal can fail harmlessly: the file may be open in a viewer, or may have been pinned just now.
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
    fn a_stored_result_is_read_as_data_and_written_back_unchanged() {
        for (phrase, result) in [
            ("The party won", MatchResult::ExpeditionWon),
            ("Blue won", MatchResult::TeamWon(Team::Blue)),
            ("Ada won", MatchResult::FighterWon("Ada".to_owned())),
            ("Rained off", MatchResult::Unknown("Rained off".to_owned())),
        ] {
            assert_eq!(MatchResult::from(phrase.to_owned()), result);
            assert_eq!(String::from(result), phrase);
        }
    }

    #[test]
    fn a_name_gives_its_mode_and_its_map_even_if_each_is_two_words() {
        let replay = SavedReplay::named("1-a-Team-rounds-My-map.replay".to_owned()).unwrap();
        assert_eq!(replay.mode_and_map(None), ("Team rounds", "My map".to_owned()));
    }

    #[test]
    fn a_name_that_leads_out_of_the_folder_is_no_replay() {
        let names = ["1-a-Teams-Pit.pinned.replay", "1-a-/../../x.replay", "1-a-..\\x.replay"];
        assert_eq!(names.map(|name| SavedReplay::named(name.to_owned()).is_some()), [true, false, false]);
    }
}
