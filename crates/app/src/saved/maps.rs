//! The player's own maps. Each is a document that holds a map's text, even if the map cannot be played yet.

use serde::{Deserialize, Serialize};
use sim::map::{self, MapDesign};
use store::export::Documents;
use store::{Document, Store};
use xxhash_rust::xxh3::xxh3_64;

use super::additions::{Additions, ItemKind};
use super::catalog::Importable;

/// The Maps screen offers to restore a deleted map for this many days.
const DELETED_DAYS: u64 = 30;

/// The number in the name of a map's file. A map's own name cannot serve, since it can change and need not be unique.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapId(u64);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMap {
    /// In seconds since 1970.
    changed_at: u64,
    /// A deleted map keeps its text, so that the deletion can be undone.
    pub is_deleted: bool,
    pub text: String,
}

impl Document for SavedMap {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    /// Keeps the later of two states of one map, unless that state is deleted or cannot be parsed.
    fn merge(&mut self, other: &Self) {
        let rank = |saved: &Self| (saved.design().is_some(), !saved.is_deleted, saved.changed_at);
        if self.text.is_empty() || rank(other) > rank(self) {
            self.clone_from(other);
        }
    }
}

impl Importable for SavedMap {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        additions
            .add(ItemKind::Map, (!self.is_deleted && (before.is_deleted || self.text != before.text)).into());
    }
}

impl MapId {
    pub fn new(store: &Store) -> Self {
        Self(u64::from_le_bytes(store.system().random()))
    }

    fn file_name(self) -> String {
        format!("map-{:016x}.toml", self.0)
    }

    pub(super) fn of_file(name: &str) -> Option<Self> {
        let digits = name.strip_prefix("map-")?.strip_suffix(".toml")?;
        Some(Self(u64::from_str_radix(digits, 16).ok()?)).filter(|id| id.file_name() == name)
    }

    pub fn load(self, store: &Store) -> SavedMap {
        store.load(&self.file_name())
    }

    /// Saves what changed from `base` to `own`, and keeps what another window has drawn or deleted meanwhile.
    pub fn save(self, store: &Store, base: MapDesign, own: MapDesign) {
        let now = store.system().unix_seconds();
        store.change(&self.file_name(), move |saved: &mut SavedMap| {
            let merged =
                saved.design().map_or_else(|| own.clone(), |stored| editor::merge(&stored, &base, &own));
            (saved.text, saved.changed_at) = (map::write(&merged), now);
        });
    }

    pub fn set_deleted(self, store: &Store, is_deleted: bool) {
        let now = store.system().unix_seconds();
        store.change(&self.file_name(), move |saved: &mut SavedMap| {
            (saved.is_deleted, saved.changed_at) = (is_deleted, now)
        });
    }
}

impl SavedMap {
    pub fn design(&self) -> Option<MapDesign> {
        map::parse_design(&self.text).ok()
    }

    /// Loads every map, deleted ones too, with the most recently changed first.
    pub fn all_with_deleted(store: &Store) -> Vec<(MapId, Self)> {
        let ids = store.names().into_iter().filter_map(|name| MapId::of_file(&name));
        let mut all: Vec<_> =
            ids.map(|id| (id, id.load(store))).filter(|(_, saved)| !saved.text.is_empty()).collect();
        all.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.changed_at));
        all
    }

    /// Loads every map that is not deleted, with the most recently changed first.
    pub fn all(store: &Store) -> Vec<(MapId, Self)> {
        Self::all_with_deleted(store).into_iter().filter(|(_, saved)| !saved.is_deleted).collect()
    }

    pub fn was_deleted_lately(&self, store: &Store) -> bool {
        self.is_deleted
            && store.system().unix_seconds().saturating_sub(self.changed_at) < DELETED_DAYS * 24 * 60 * 60
    }

    /// The player's map that is the same as `text`, however each of the two is spaced and ordered.
    pub fn find(store: &Store, text: &str) -> Option<MapId> {
        let design = map::parse_design(text).ok();
        let is_same = |saved: &Self| saved.text == text || (design.is_some() && saved.design() == design);
        Self::all(store).into_iter().find(|(_, saved)| is_same(saved)).map(|(id, _)| id)
    }

    /// Stores a map's text unchanged, unless the player has that map already.
    pub fn keep(store: &Store, text: &str) -> MapId {
        Self::find(store, text).unwrap_or_else(|| {
            let new =
                Self { changed_at: store.system().unix_seconds(), text: text.to_owned(), is_deleted: false };
            let id = MapId::new(store);
            store.change(&id.file_name(), move |saved: &mut Self| saved.merge(&new));
            id
        })
    }
}

/// Prepares the maps among an import's `documents`. A map that the player has under another id is left out. If the
/// import will replace one of the player's maps, the present state is added as a deleted map, so that it can be
/// restored.
pub(super) fn prepare_import(store: &Store, documents: &mut Documents) {
    let own = Vec::from_iter(SavedMap::all(store).into_iter().map(|(id, saved)| (id, saved.design(), saved)));
    let mut replaced = Documents::new();
    documents.retain(|name, text| {
        let other = || Some(store::read::<SavedMap>(text).ok()?.ok()?.document);
        let Some((id, other)) = MapId::of_file(name).and_then(|id| Some((id, other()?))) else { return true };
        let design = other.design();
        let Some((_, own_design, saved)) = own.iter().find(|(own_id, ..)| *own_id == id) else {
            return design.is_none() || own.iter().all(|(_, own_design, _)| *own_design != design);
        };
        if !other.is_deleted && other.changed_at > saved.changed_at && *own_design != design {
            let deleted =
                SavedMap { is_deleted: true, changed_at: store.system().unix_seconds(), ..saved.clone() };
            replaced.insert(MapId(xxh3_64(saved.text.as_bytes())).file_name(), store::to_text(&deleted));
        }
        true
    });
    documents.extend(replaced);
}

#[cfg(test)]
mod tests {
    use super::*;
    use store::samples::read;

    const SAMPLE: &str = include_str!("../../../../tests/samples/saved-map-v1.toml");

    #[test]
    fn the_format_1_sample_opens_whole() {
        let saved: SavedMap = read(SAMPLE);
        assert_eq!((saved.changed_at, saved.is_deleted), (1_798_500_000, false));
        assert_eq!(saved.text, include_str!("../../../../tests/samples/map-v2.toml"));
    }

    #[test]
    fn an_older_copy_restores_a_map_that_is_deleted_or_spoiled_and_never_deletes_one() {
        let older: SavedMap = read(SAMPLE);
        let later = SavedMap { changed_at: older.changed_at + 1, ..older.clone() };
        for lost in
            [SavedMap { is_deleted: true, ..later.clone() }, SavedMap { text: "grid = 1".into(), ..later }]
        {
            for (mut own, other) in [(lost.clone(), &older), (older.clone(), &lost)] {
                own.merge(other);
                assert_eq!((own.is_deleted, &own.text), (false, &older.text));
            }
        }
    }
}
