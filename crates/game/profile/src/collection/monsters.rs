//! The monsters that a player owns, their team, and the monsters that they have released or traded away.
//!
//! Every monster counts how many times it has been traded. Comparing that count tells whether an old copy of a profile
//! has a monster from before a trade or from after it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sim::tuning::TOP_LEVEL;
use sim::wilds::{Pet, Species, TEAM_SIZE};

use super::rewards::ExpeditionRewards;
use crate::id::MonsterId;
use crate::trade::OfferedMonster;

/// A player with this many monsters can catch no more. An import may take the count higher, since nothing is dropped.
pub const MAX_MONSTERS: usize = 2000;
/// How many of the most recently released monsters can be brought back.
pub const MAX_RELEASED: usize = 100;

/// A monster as the file has it. Values that the player has edited out of range are kept, and are clamped only when
/// used.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredMonster {
    species: String,
    level: i64,
    #[serde(default)]
    experience: i64,
    #[serde(default)]
    rare: bool,
    #[serde(default, rename = "trades")]
    trade_count: u32,
}

impl StoredMonster {
    fn new(pet: &Pet, trade_count: u32) -> Self {
        Self {
            species: pet.species().key().to_owned(),
            level: pet.level.into(),
            experience: pet.experience.into(),
            rare: pet.is_rare(),
            trade_count,
        }
    }

    /// The nearest monster that the rules allow. Returns `None` if the species is unknown or cannot be caught.
    fn to_pet(&self, id: MonsterId) -> Option<Pet> {
        let species = Species::from_key(&self.species).filter(|species| !species.is_boss())?;
        let mut pet = Pet::new(id.0, species, self.level.clamp(1, TOP_LEVEL.into()) as u8, self.rare);
        pet.experience = self.experience.clamp(0, i64::from(pet.experience_needed()) - 1) as u8;
        Some(pet)
    }

    /// Compares two copies of one monster. Its trade count, level and experience only ever grow.
    fn is_newer_than(&self, other: &Self) -> bool {
        (self.trade_count, self.level, self.experience) > (other.trade_count, other.level, other.experience)
    }
}

/// A monster that the player has let go, and can still bring back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ReleasedMonster {
    /// A monster that was released later has a higher number.
    number: u32,
    monster: StoredMonster,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Monsters {
    pub(super) owned: BTreeMap<MonsterId, StoredMonster>,
    /// The companion, and then the rest of the team for a duel.
    pub(super) chosen_team: Vec<MonsterId>,
    /// The trade count with which each released or traded monster left. This list keeps an expedition that is still
    /// running from adding the monster again.
    pub(super) gone: BTreeMap<MonsterId, u32>,
    /// The trade count of each monster that was merged into another. No import brings one back.
    pub(super) merged: BTreeMap<MonsterId, u32>,
    pub(super) released: BTreeMap<MonsterId, ReleasedMonster>,
    /// The key of every species that the player has ever owned.
    pub(super) species_caught: BTreeSet<String>,
}

impl Monsters {
    pub fn iter(&self) -> impl Iterator<Item = Pet> {
        self.owned.iter().filter_map(|(&id, monster)| monster.to_pet(id))
    }

    pub fn get(&self, id: MonsterId) -> Option<Pet> {
        self.owned.get(&id)?.to_pet(id)
    }

    pub(super) fn to_offer(&self, id: MonsterId) -> Option<OfferedMonster> {
        let monster = self.owned.get(&id)?;
        Some(OfferedMonster { pet: monster.to_pet(id)?, trade_count: monster.trade_count })
    }

    pub(crate) fn contains(&self, id: MonsterId) -> bool {
        self.owned.contains_key(&id)
    }

    pub fn has_ever_owned(&self, id: MonsterId) -> bool {
        self.contains(id) || self.gone.contains_key(&id)
    }

    pub fn has_caught(&self, species: Species) -> bool {
        self.species_caught.contains(species.key())
    }

    pub fn count(&self) -> usize {
        self.owned.len()
    }

    pub fn free_slots(&self) -> usize {
        MAX_MONSTERS.saturating_sub(self.count())
    }

    pub fn is_full(&self) -> bool {
        self.free_slots() == 0
    }

    /// The team, with the companion first. If the player has chosen none, the team is their most experienced monster.
    pub fn team(&self) -> Vec<Pet> {
        let mut team: Vec<_> =
            self.chosen_team.iter().filter_map(|&id| self.get(id)).take(TEAM_SIZE).collect();
        if team.is_empty() {
            team.extend(self.iter().max_by_key(|pet| (pet.level, pet.experience)));
        }
        team
    }

    /// Puts a monster at the head of the team. The previous companion moves to second place.
    pub fn set_companion(&mut self, id: MonsterId) {
        let team = self.team();
        let others = team.iter().map(MonsterId::of).filter(|&other| other != id);
        self.chosen_team = [id].into_iter().chain(others).take(TEAM_SIZE).collect();
    }

    /// Every monster but the companion, in the order in which they get a place to roam in a camp: the best of each
    /// species, then the second best of each, and so on.
    pub fn roamers(&self) -> impl Iterator<Item = Pet> + use<> {
        let companion = self.team().first().map(Pet::id);
        let mut pets: Vec<_> = self.iter().filter(|pet| Some(pet.id()) != companion).collect();
        pets.sort_by_key(|pet| Reverse((pet.is_rare(), pet.level)));
        let mut seen = [0; Species::CATCHABLE.len()];
        let mut rank_in_species = |pet: &Pet| {
            seen[pet.species() as usize] += 1;
            seen[pet.species() as usize]
        };
        let mut ranked: Vec<_> = pets.into_iter().map(|pet| (rank_in_species(&pet), pet)).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, pet)| pet)
    }

    /// Adds an expedition's catches and the companion's experience. A player's first companion becomes their team.
    pub(super) fn add_rewards(&mut self, rewards: &ExpeditionRewards) {
        for pet in &rewards.catches {
            self.insert_if_newer(MonsterId::of(pet), &StoredMonster::new(pet, 0));
        }
        if let Some(companion) = rewards.companion.filter(|pet| self.contains(MonsterId::of(pet))) {
            self.update(&companion);
            if self.chosen_team.is_empty() {
                self.chosen_team.push(MonsterId::of(&companion));
            }
        }
    }

    /// Stores the level and experience that an owned monster has gained.
    pub(crate) fn update(&mut self, pet: &Pet) {
        let id = MonsterId::of(pet);
        if let Some(stored) = self.owned.get(&id) {
            self.insert_if_newer(id, &StoredMonster::new(pet, stored.trade_count));
        }
    }

    pub(super) fn release(&mut self, id: MonsterId) {
        let Some(monster) = self.owned.remove(&id) else { return };
        self.mark_gone(id, monster.trade_count);
        let number =
            self.released.values().map(|released| released.number.saturating_add(1)).max().unwrap_or(0);
        self.released.insert(id, ReleasedMonster { number, monster });
        self.released.retain(|_, released| number - released.number < MAX_RELEASED as u32);
    }

    /// The released monsters that can be brought back, the most recent first.
    pub fn released(&self) -> Vec<Pet> {
        let mut released = Vec::from_iter(&self.released);
        released.sort_by_key(|(_, released)| Reverse(released.number));
        released.into_iter().filter_map(|(&id, released)| released.monster.to_pet(id)).collect()
    }

    /// Undoes the release of a monster, unless the collection is full.
    pub fn bring_back(&mut self, id: MonsterId) {
        if let Some(released) = self.released.get(&id).cloned().filter(|_| !self.is_full()) {
            self.gone.remove(&id);
            self.insert_if_newer(id, &released.monster);
        }
    }

    /// Adds a monster that the player received in a trade.
    pub(crate) fn add_traded(&mut self, received: &OfferedMonster) {
        let earlier_trades = self.gone.remove(&received.id()).unwrap_or(0).max(received.trade_count);
        self.insert_if_newer(
            received.id(),
            &StoredMonster::new(&received.pet, earlier_trades.saturating_add(1)),
        );
    }

    /// Removes a monster that was traded away. If our copy has a higher trade count than it had in that trade, a later
    /// trade has brought the monster back, and it stays.
    pub(crate) fn remove_traded(&mut self, given: &OfferedMonster) {
        self.remove_for_good(given.id(), given.trade_count);
    }

    pub(super) fn remove_merged(&mut self, id: MonsterId, trade_count: u32) {
        let known = self.merged.entry(id).or_default();
        *known = trade_count.max(*known);
        self.remove_for_good(id, trade_count);
    }

    fn remove_for_good(&mut self, id: MonsterId, trade_count: u32) {
        if self.owned.get(&id).is_none_or(|ours| ours.trade_count <= trade_count) {
            self.mark_gone(id, trade_count);
            self.owned.remove(&id);
        }
        if self.released.get(&id).is_some_and(|released| released.monster.trade_count <= trade_count) {
            self.released.remove(&id);
        }
    }

    /// Adds `other`'s monsters, including those that were released here. `traded_away` lists the monsters that either
    /// profile has given in a trade, and those stay away.
    pub(super) fn merge(&mut self, other: &Self, traded_away: &[&OfferedMonster]) {
        for (&id, theirs) in &other.owned {
            let was_traded_since =
                |given: &&OfferedMonster| given.id() == id && given.trade_count >= theirs.trade_count;
            if !traded_away.iter().any(was_traded_since) {
                // The copy that was released here may have been trained further than theirs.
                let released = self.released.get(&id).map(|released| released.monster.clone());
                self.gone.remove(&id);
                released.iter().chain([theirs]).for_each(|monster| self.insert_if_newer(id, monster));
            }
        }
        for (&id, &trade_count) in &other.gone {
            if self.contains(id) {
                continue;
            }
            self.mark_gone(id, trade_count);
            if let Some(released) = other.released.get(&id).filter(|_| self.released.len() < MAX_RELEASED) {
                self.released.entry(id).or_insert_with(|| released.clone());
            }
        }
        traded_away.iter().for_each(|given| self.remove_traded(given));
        for (id, trade_count) in self.merged.clone().into_iter().chain(other.merged.clone()) {
            self.remove_merged(id, trade_count);
        }
        self.species_caught.extend(other.species_caught.iter().cloned());
        if self.chosen_team.is_empty() {
            self.chosen_team.clone_from(&other.chosen_team);
        }
    }

    fn mark_gone(&mut self, id: MonsterId, trade_count: u32) {
        let known = self.gone.entry(id).or_default();
        *known = trade_count.max(*known);
    }

    /// Stores a monster, unless the player has a newer copy of it or has parted with it since.
    fn insert_if_newer(&mut self, id: MonsterId, monster: &StoredMonster) {
        let is_gone = self.gone.get(&id).is_some_and(|&trade_count| trade_count >= monster.trade_count);
        if !is_gone && self.owned.get(&id).is_none_or(|ours| monster.is_newer_than(ours)) {
            self.species_caught.insert(monster.species.clone());
            self.owned.insert(id, monster.clone());
            self.released.remove(&id);
        }
    }
}
