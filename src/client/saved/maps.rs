//! The player's own maps. Each is a document that holds a map's text, whether or not that can be played.

use serde::{Deserialize, Serialize};
use sim::map::{self, Sketch};

use crate::platform;
use crate::store::{self, Document};

/// What a map is filed under. Its name can change, and need not be its alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapId(u64);

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMap {
    version: u32,
    /// In seconds since 1970.
    changed_at: u64,
    /// Its text is kept, so that deleting can be undone.
    #[serde(default)]
    is_deleted: bool,
    pub text: String,
}

impl Default for SavedMap {
    fn default() -> Self {
        Self { version: Self::VERSION, changed_at: 0, is_deleted: false, text: String::new() }
    }
}

impl Document for SavedMap {
    const VERSION: u32 = 1;
}

impl MapId {
    pub fn new() -> Self {
        Self(u64::from_le_bytes(link::random()))
    }

    fn file_name(self) -> String {
        format!("map-{:016x}.toml", self.0)
    }

    pub(super) fn of_file(name: &str) -> Option<Self> {
        let digits = name.strip_prefix("map-")?.strip_suffix(".toml")?;
        Some(Self(u64::from_str_radix(digits, 16).ok()?)).filter(|id| id.file_name() == name)
    }

    pub fn load(self) -> SavedMap {
        store::load(&self.file_name())
    }

    /// Saves what changed from `base` to `own`, and keeps what another window has drawn meanwhile.
    pub fn save(self, base: Sketch, own: Sketch) {
        let now = platform::unix_seconds();
        store::change(&self.file_name(), move |saved: &mut SavedMap| {
            let merged = map::sketch(&saved.text)
                .map_or_else(|_| own.clone(), |stored| editor::merge(&stored, &base, &own));
            *saved = SavedMap { changed_at: now, text: sim::map::write(&merged), ..SavedMap::default() };
        });
    }

    pub fn set_deleted(self, is_deleted: bool) {
        let now = platform::unix_seconds();
        store::change(&self.file_name(), move |saved: &mut SavedMap| {
            (saved.is_deleted, saved.changed_at) = (is_deleted, now)
        });
    }
}

impl SavedMap {
    /// The newest first.
    pub fn all() -> Vec<(MapId, Self)> {
        let ids = store::names().into_iter().filter_map(|name| MapId::of_file(&name));
        let mut all: Vec<_> = ids
            .map(|id| (id, id.load()))
            .filter(|(_, saved)| !saved.is_deleted && !saved.text.is_empty())
            .collect();
        all.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.changed_at));
        all
    }

    pub fn find(text: &str) -> Option<MapId> {
        Self::all().into_iter().find(|(_, saved)| saved.text == text).map(|(id, _)| id)
    }

    /// Adds a map just as it is written, unless it is there already.
    pub fn keep(text: &str) -> MapId {
        Self::find(text).unwrap_or_else(|| {
            let new = Self { changed_at: platform::unix_seconds(), text: text.to_owned(), ..Self::default() };
            let id = MapId::new();
            store::change(&id.file_name(), move |saved: &mut Self| saved.merge(&new));
            id
        })
    }

    /// Of two states of one map, the later stands.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.changed_at > self.changed_at {
            self.clone_from(other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let (saved, problem) = SavedMap::read(include_str!("../../../tests/samples/saved-map-v1.toml"));
        assert_eq!((problem, saved.changed_at, saved.is_deleted), (None, 1_798_500_000, false));
        assert_eq!(saved.text, include_str!("../../../tests/samples/map-v2.toml"));
    }
}
