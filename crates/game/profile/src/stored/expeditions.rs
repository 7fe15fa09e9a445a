//! The expeditions that were left unfinished. Setting out on one never erases another.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use sim::wilds::{Bookmark, Outfit, Plan};
use sim::{Map, RULES_VERSION, Seat, World};
use store::{Document, Store};

use crate::Id;

pub const FILE: &str = "expedition.toml";
/// An expedition that was abandoned can be brought back for this long.
pub const ABANDONED_DAYS: u64 = 30;
/// This many that are over are remembered, so that an import does not bring them back.
const MAX_ENDED: usize = 100;
/// Only this many of the latest keep their snapshots, since the whole document is written every second.
const MAX_SNAPSHOTS: usize = 3;

/// A world as its bytes. Only the rules that made it can go on from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Snapshot {
    rules: u16,
    /// Deflated, in base64.
    world: String,
}

impl Snapshot {
    fn of(world: &World) -> Self {
        let deflated = miniz_oxide::deflate::compress_to_vec(bytemuck::bytes_of(world), 1);
        Self { rules: RULES_VERSION, world: BASE64_STANDARD.encode(deflated) }
    }

    fn open(&self, trail_seed: u32) -> Option<Box<World>> {
        let deflated = BASE64_STANDARD.decode(&self.world).ok().filter(|_| self.rules == RULES_VERSION)?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, size_of::<World>()).ok()?;
        let (world, _) = World::open(&bytes, &Map::expedition(trail_seed)).ok()?;
        Some(world).filter(|world| world.mode() == sim::Mode::Wilds && world.outcome().is_none())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedExpedition {
    /// Each of these two is in seconds since 1970.
    pub saved_at: u64,
    pub abandoned_at: Option<u64>,
    /// Between fights, it has every monster and crate just where it was. Without it, the bookmark is gone on from.
    snapshot: Option<Snapshot>,
    pub bookmark: Bookmark,
}

impl SavedExpedition {
    /// `bookmark` is that of `world`, for the player in `seat`. Offline they sit in the first, so a snapshot is of use
    /// only if they did.
    pub fn new(bookmark: Bookmark, world: &World, seat: Seat, unix_s: u64) -> Self {
        let is_exact = world.wilds.expedition.ward().is_none() && seat == Seat::new(0);
        let snapshot = is_exact.then(|| Snapshot::of(world));
        Self { saved_at: unix_s, abandoned_at: None, snapshot, bookmark }
    }

    pub fn id(&self) -> Id {
        Id(self.bookmark.match_seed.into())
    }

    /// `outfit` is what the player has at home just now.
    pub fn resume(&self, outfit: &Outfit) -> Box<World> {
        let exact = self.snapshot.as_ref().zip(self.bookmark.plan.seed).and_then(|(it, seed)| it.open(seed));
        let Some(mut world) = exact else { return self.bookmark.resume(outfit) };
        world.limit_catches(Seat::new(0), outfit);
        world
    }

    fn lateness(&self) -> (u8, u8, u16) {
        let progress = self.bookmark.plan.progress;
        (progress.region, self.bookmark.fights_won, progress.seconds)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expeditions {
    ended: Vec<Id>,
    saved: BTreeMap<Id, SavedExpedition>,
    /// Format 1 had one expedition, as these two.
    #[serde(skip_serializing)]
    quests: Vec<String>,
    #[serde(skip_serializing)]
    plan: Option<Plan>,
}

impl Document for Expeditions {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    /// Of two states of one expedition, the one that has come further stands. It is abandoned only if both are.
    fn merge(&mut self, other: &Self) {
        other.ended.iter().for_each(|&id| self.end(id));
        for (id, theirs) in other.saved.iter().filter(|(id, _)| !self.ended.contains(id)) {
            let own = self.saved.entry(*id).or_insert_with(|| theirs.clone());
            let abandoned_at = theirs.abandoned_at.and(own.abandoned_at);
            if own.lateness() < theirs.lateness() {
                own.clone_from(theirs);
            }
            own.abandoned_at = abandoned_at;
        }
    }

    fn upgrade(&mut self, _version: u32) {
        let quests = std::mem::take(&mut self.quests);
        if let Some(plan) = self.plan.take() {
            let saved =
                SavedExpedition { bookmark: Bookmark::without_party(plan, quests), ..Default::default() };
            self.saved.insert(saved.id(), saved);
        }
    }
}

impl Expeditions {
    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    /// The last to be played first, those that are abandoned too.
    pub fn all(&self) -> Vec<&SavedExpedition> {
        let mut all = Vec::from_iter(self.saved.values());
        all.sort_by_key(|saved| Reverse(saved.saved_at));
        all
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedExpedition> {
        self.all().into_iter().filter(|saved| saved.abandoned_at.is_none())
    }

    pub fn keep(&mut self, saved: &SavedExpedition) {
        let is_recent = |at: u64| saved.saved_at.saturating_sub(at) < ABANDONED_DAYS * 24 * 60 * 60;
        self.saved.retain(|_, other| other.abandoned_at.is_none_or(is_recent));
        self.ended.retain(|&id| id != saved.id());
        self.saved.insert(saved.id(), saved.clone());
        for id in Vec::from_iter(self.all().into_iter().skip(MAX_SNAPSHOTS).map(SavedExpedition::id)) {
            self.saved.entry(id).and_modify(|older| older.snapshot = None);
        }
    }

    /// For one that was won or lost.
    pub fn end(&mut self, id: Id) {
        self.saved.remove(&id);
        if !self.ended.contains(&id) {
            self.ended.push(id);
            self.ended.drain(..self.ended.len().saturating_sub(MAX_ENDED));
        }
    }

    /// Makes the change both here and in the store.
    pub fn set_abandoned(&mut self, store: &Store, id: Id, is_abandoned: bool) {
        let abandoned_at = is_abandoned.then(|| store.system().unix_seconds());
        let edit = move |stored: &mut Self| {
            stored.saved.get_mut(&id).into_iter().for_each(|saved| saved.abandoned_at = abandoned_at)
        };
        edit(self);
        store.change(FILE, edit);
    }
}

#[cfg(test)]
mod tests {
    use sim::wilds::{Difficulty, Quest};

    use super::*;
    use store::samples::read;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let stored: Expeditions = read(include_str!("../../../../../tests/samples/expedition-v1.toml"));
        let world = read::<Expeditions>(&store::to_text(&stored)).all()[0].resume(&Outfit::default());
        let (expedition, ranger) = (world.wilds.expedition, world.wilds.rangers[0]);
        assert_eq!(
            (expedition.seed, expedition.difficulty(), expedition.region()),
            (4711, Difficulty::Ordeal, 1)
        );
        assert_eq!(
            (world.clock / 60, ranger.revivals, ranger.journal.taken.has(Quest::Matador)),
            (290, 0, true)
        );
    }

    #[test]
    fn a_new_expedition_erases_none_and_an_abandoned_one_lasts_a_month() {
        let saved = |match_seed, day: u64| {
            let mut saved = SavedExpedition { saved_at: day * 86_400, ..Default::default() };
            saved.bookmark.match_seed = match_seed;
            saved
        };
        let ids = |stored: &Expeditions| Vec::from_iter(stored.all().iter().map(|saved| saved.id().0));
        let mut stored = Expeditions::default();
        [saved(1, 0), SavedExpedition { abandoned_at: Some(0), ..saved(2, 1) }, saved(3, 29)]
            .iter()
            .for_each(|saved| stored.keep(saved));
        let export = stored.clone();
        assert_eq!(ids(&stored), [3, 2, 1]);
        stored.keep(&saved(4, 900));
        stored.end(Id(3));
        assert_eq!(ids(&stored), [4, 1]);
        stored.merge(&export);
        assert_eq!(ids(&stored), [4, 2, 1]);
    }
}
