//! The player's saved, unfinished expeditions. Starting a new expedition never erases a saved one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use sim::wilds::{Checkpoint, Loadout, Plan};
use sim::{Map, RULES_VERSION, Seat, World};
use store::{Document, Store};

use crate::id::ExpeditionId;

pub const FILE: &str = "expedition.toml";
/// An expedition that was abandoned can be brought back for this long.
pub const ABANDONED_DAYS: u64 = 30;
/// How many finished expeditions are remembered, so that an import does not bring them back.
const MAX_ENDED: usize = 100;
/// Only this many of the most recent saves keep their snapshots, since the whole document is written every second.
const MAX_SNAPSHOTS: usize = 3;

/// The exact bytes of a world. Only the version of the rules that made a snapshot can resume from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Snapshot {
    rules: u16,
    /// The world's bytes, deflated and then encoded in base64.
    world: String,
}

impl Snapshot {
    fn of(world: &World) -> Self {
        let deflated = miniz_oxide::deflate::compress_to_vec(bytemuck::bytes_of(world), 1);
        Self { rules: RULES_VERSION, world: BASE64_STANDARD.encode(deflated) }
    }

    fn open(&self, trail_seed: u32) -> Option<Box<World>> {
        let deflated = BASE64_STANDARD
            .decode(&self.world)
            .ok()
            .filter(|_| (sim::OLDEST_RULES_WITH_THIS_WORLD..=RULES_VERSION).contains(&self.rules))?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, size_of::<World>()).ok()?;
        let (world, _) = sim::snapshot::open(&bytes, &Map::expedition(trail_seed)).ok()?;
        Some(world).filter(|world| world.mode().spec().has_expedition && world.outcome().is_none())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedExpedition {
    /// This time and `abandoned_at` are in Unix seconds.
    pub saved_at: u64,
    pub abandoned_at: Option<u64>,
    /// A save between fights has a snapshot, which keeps every monster and crate in place. Other saves resume from the
    /// checkpoint.
    snapshot: Option<Snapshot>,
    #[serde(rename = "bookmark")]
    pub checkpoint: Checkpoint,
}

impl SavedExpedition {
    /// `checkpoint` must be made from `world` for the player in `seat`. A resumed game puts the player in the first seat,
    /// so a snapshot is taken only if they are in that seat now.
    pub fn new(checkpoint: Checkpoint, world: &World, seat: Seat, unix_s: u64) -> Self {
        let is_exact = world.wilds.expedition.sealed().is_none() && seat == Seat::new(0);
        let snapshot = is_exact.then(|| Snapshot::of(world));
        Self { saved_at: unix_s, abandoned_at: None, snapshot, checkpoint }
    }

    pub fn id(&self) -> ExpeditionId {
        ExpeditionId(self.checkpoint.match_seed.into())
    }

    /// Builds the world to continue in. `loadout` must come from the player's collection as it is now.
    pub fn resume(&self, loadout: &Loadout) -> Box<World> {
        let exact = self
            .snapshot
            .as_ref()
            .zip(self.checkpoint.plan.seed)
            .and_then(|(snapshot, seed)| snapshot.open(seed));
        let Some(mut world) = exact else { return self.checkpoint.resume(loadout) };
        sim::wilds::limit_catches(&mut world, Seat::new(0), loadout);
        world
    }

    /// Orders two saves of one expedition by region, then by fights won, then by time played.
    fn distance_covered(&self) -> (u8, u8, u16) {
        let progress = self.checkpoint.plan.progress;
        (progress.region, self.checkpoint.fights_won, progress.seconds)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expeditions {
    ended: Vec<ExpeditionId>,
    saved: BTreeMap<ExpeditionId, SavedExpedition>,
    /// Format 1 held a single expedition, as `quests` and `plan`. `upgrade` moves it into `saved`.
    #[serde(skip_serializing)]
    quests: Vec<String>,
    #[serde(skip_serializing)]
    plan: Option<Plan>,
}

impl Document for Expeditions {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    /// Keeps the more advanced of two saves of one expedition. The expedition stays abandoned only if both saves say
    /// so.
    fn merge(&mut self, other: &Self) {
        other.ended.iter().for_each(|&id| self.end(id));
        for (id, theirs) in other.saved.iter().filter(|(id, _)| !self.ended.contains(id)) {
            let own = self.saved.entry(*id).or_insert_with(|| theirs.clone());
            let abandoned_at = theirs.abandoned_at.and(own.abandoned_at);
            if own.distance_covered() < theirs.distance_covered() {
                own.clone_from(theirs);
            }
            own.abandoned_at = abandoned_at;
        }
    }

    fn upgrade(&mut self, _version: u32) {
        let quests = std::mem::take(&mut self.quests);
        if let Some(plan) = self.plan.take() {
            let saved =
                SavedExpedition { checkpoint: Checkpoint::without_party(plan, quests), ..Default::default() };
            self.saved.insert(saved.id(), saved);
        }
    }
}

impl Expeditions {
    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    /// Every saved expedition, including the abandoned ones, with the most recently played first.
    pub fn all(&self) -> Vec<&SavedExpedition> {
        let mut all = Vec::from_iter(self.saved.values());
        all.sort_by_key(|saved| Reverse(saved.saved_at));
        all
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedExpedition> {
        self.all().into_iter().filter(|saved| saved.abandoned_at.is_none())
    }

    pub fn save(&mut self, saved: &SavedExpedition) {
        let is_recent = |at: u64| saved.saved_at.saturating_sub(at) < ABANDONED_DAYS * 24 * 60 * 60;
        self.saved.retain(|_, other| other.abandoned_at.is_none_or(is_recent));
        self.ended.retain(|&id| id != saved.id());
        self.saved.insert(saved.id(), saved.clone());
        for id in Vec::from_iter(self.all().into_iter().skip(MAX_SNAPSHOTS).map(SavedExpedition::id)) {
            self.saved.entry(id).and_modify(|older| older.snapshot = None);
        }
    }

    /// Deletes the save of an expedition that was won or lost.
    pub fn end(&mut self, id: ExpeditionId) {
        self.saved.remove(&id);
        if !self.ended.contains(&id) {
            self.ended.push(id);
            self.ended.drain(..self.ended.len().saturating_sub(MAX_ENDED));
        }
    }

    /// Abandons an expedition or brings it back, both in this copy and in the store.
    pub fn set_abandoned(&mut self, store: &Store, id: ExpeditionId, is_abandoned: bool) {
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
        let world = read::<Expeditions>(&store::to_text(&stored)).all()[0].resume(&Loadout::default());
        let (expedition, member) = (world.wilds.expedition, world.wilds.party[0]);
        assert_eq!(
            (expedition.seed, expedition.difficulty(), expedition.region()),
            (4711, Difficulty::Ordeal, 1)
        );
        assert_eq!(
            (world.clock / 60, member.revivals, member.quest_log.taken().contains(Quest::Matador)),
            (290, 0, true)
        );
    }

    #[test]
    fn a_new_expedition_erases_none_and_an_abandoned_one_lasts_a_month() {
        let saved = |match_seed, day: u64| {
            let mut saved = SavedExpedition { saved_at: day * 86_400, ..Default::default() };
            saved.checkpoint.match_seed = match_seed;
            saved
        };
        let ids = |stored: &Expeditions| Vec::from_iter(stored.all().iter().map(|saved| saved.id().0));
        let mut stored = Expeditions::default();
        [saved(1, 0), SavedExpedition { abandoned_at: Some(0), ..saved(2, 1) }, saved(3, 29)]
            .iter()
            .for_each(|saved| stored.save(saved));
        let export = stored.clone();
        assert_eq!(ids(&stored), [3, 2, 1]);
        stored.save(&saved(4, 900));
        stored.end(ExpeditionId(3));
        assert_eq!(ids(&stored), [4, 1]);
        stored.merge(&export);
        assert_eq!(ids(&stored), [4, 2, 1]);
    }
}
