//! The monsters, and the team.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use sim::wilds::tuning::TOP_LEVEL;
use sim::wilds::{Pet, Species, TEAM_SIZE};

use super::Collection;
use crate::{DRILL_COST, DRILL_EXPERIENCE, Id};

/// With this many, nothing more can be caught. What comes all the same, as by an import, is kept.
pub const CAPACITY: usize = 2000;
/// This many of the monsters that were last let go can be brought back.
pub const MAX_RELEASED: usize = 100;

/// One monster, as it is written. It stays so even if it was edited into one that cannot be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    species: String,
    level: i64,
    #[serde(default)]
    experience: i64,
    #[serde(default)]
    rare: bool,
    /// How often it has changed hands.
    #[serde(default)]
    pub trades: u32,
}

/// A monster that was let go, and can be brought back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Released {
    /// A later one has a higher number.
    number: u32,
    monster: Record,
}

impl Record {
    pub fn of(pet: &Pet, trades: u32) -> Self {
        let (level, experience) = (pet.level.into(), pet.experience.into());
        Self { species: pet.species().key().to_owned(), level, experience, rare: pet.is_rare(), trades }
    }

    /// The nearest that the rules allow. `None` if its species cannot be caught.
    fn pet(&self, id: Id) -> Option<Pet> {
        let species = Species::from_key(&self.species).filter(|species| !species.is_boss())?;
        let mut pet = Pet::new(id.0, species, self.level.clamp(1, TOP_LEVEL.into()) as u8, self.rare);
        pet.experience = self.experience.clamp(0, i64::from(pet.experience_needed()) - 1) as u8;
        Some(pet)
    }
}

impl Collection {
    pub fn pets(&self) -> impl Iterator<Item = Pet> {
        self.monsters.iter().filter_map(|(&id, record)| record.pet(id))
    }

    pub fn pet(&self, id: Id) -> Option<Pet> {
        self.monsters.get(&id)?.pet(id)
    }

    pub fn count(&self) -> usize {
        self.monsters.len()
    }

    pub fn is_full(&self) -> bool {
        self.free_places() == 0
    }

    pub fn free_places(&self) -> usize {
        CAPACITY.saturating_sub(self.count())
    }

    /// Whether it is the player's, or ever was.
    pub fn has_had(&self, id: Id) -> bool {
        self.monsters.contains_key(&id) || self.gone.contains_key(&id)
    }

    /// With none chosen, the best one stands in.
    pub fn team(&self) -> Vec<Pet> {
        let mut team: Vec<_> = self.team.iter().filter_map(|&id| self.pet(id)).take(TEAM_SIZE).collect();
        if team.is_empty() {
            team.extend(self.pets().max_by_key(|pet| (pet.level, pet.experience)));
        }
        team
    }

    /// All but the companion, in the order in which they are let out in a camp: the best of each kind first.
    pub fn roamers(&self) -> impl Iterator<Item = Pet> + use<> {
        let companion = self.team().first().map(Pet::id);
        let mut pets: Vec<_> = self.pets().filter(|pet| Some(pet.id()) != companion).collect();
        pets.sort_by_key(|pet| Reverse((pet.is_rare(), pet.level)));
        let mut seen = [0; Species::CATCHABLE.len()];
        let mut place_in_kind = |pet: &Pet| {
            seen[pet.species() as usize] += 1;
            seen[pet.species() as usize]
        };
        let mut ranked: Vec<_> = pets.into_iter().map(|pet| (place_in_kind(&pet), pet)).collect();
        ranked.sort_by_key(|&(place, _)| place);
        ranked.into_iter().map(|(_, pet)| pet)
    }

    /// Makes it the companion. The one that was stays on the team.
    pub fn lead_with(&mut self, id: Id) {
        let others = self.team().into_iter().map(|pet| Id(pet.id())).filter(|&other| other != id);
        self.team = [id].into_iter().chain(others).take(TEAM_SIZE).collect();
    }

    /// Unless it is in a trade.
    pub fn release(&mut self, id: Id) {
        let Some(monster) = self.lot(id).and_then(|_| self.monsters.remove(&id)) else { return };
        self.mark_gone(id, monster.trades);
        let number =
            self.released.values().map(|released| released.number.saturating_add(1)).max().unwrap_or(0);
        self.released.insert(id, Released { number, monster });
        self.released.retain(|_, released| number - released.number < MAX_RELEASED as u32);
    }

    /// Those that can be brought back, the last to go first.
    pub fn released(&self) -> Vec<Pet> {
        let mut released = Vec::from_iter(&self.released);
        released.sort_by_key(|(_, released)| Reverse(released.number));
        released.into_iter().filter_map(|(&id, released)| released.monster.pet(id)).collect()
    }

    /// Unless the collection is full.
    pub fn bring_back(&mut self, id: Id) {
        if let Some(Released { monster, .. }) = self.released.get(&id).cloned().filter(|_| !self.is_full()) {
            self.gone.remove(&id);
            self.put(id, &monster);
        }
    }

    /// Adds `other`'s monsters, those that were let go here too. One that either has traded away stays away.
    pub(super) fn merge_monsters(&mut self, other: &Self) {
        let traded: Vec<_> = self.traded_away().chain(other.traded_away()).collect();
        for (&id, record) in &other.monsters {
            if traded.iter().all(|&(other, trades)| other != id || trades < record.trades) {
                // It may have been trained since the other copy was made.
                let released = self.released.get(&id).map(|released| released.monster.clone());
                self.gone.remove(&id);
                released.iter().chain([record]).for_each(|record| self.put(id, record));
            }
        }
        for (&id, &trades) in
            other.gone.iter().filter(|(id, _)| !self.monsters.contains_key(id)).collect::<Vec<_>>()
        {
            self.mark_gone(id, trades);
            if let Some(released) = other.released.get(&id).filter(|_| self.released.len() < MAX_RELEASED) {
                self.released.entry(id).or_insert_with(|| released.clone());
            }
        }
        traded.into_iter().for_each(|(id, trades)| self.remove_traded(id, trades));
    }

    pub fn can_drill(&self, id: Id) -> bool {
        self.lot(id).is_some_and(|lot| lot.pet.level < TOP_LEVEL) && self.affords(DRILL_COST)
    }

    /// At the training post. `receipt` is new for each drill.
    pub fn drill(&mut self, receipt: Id, id: Id) {
        if let Some(mut lot) = self.lot(id).filter(|_| self.can_drill(id))
            && self.pay(receipt, DRILL_COST)
        {
            lot.pet.train(DRILL_EXPERIENCE);
            self.put(id, &Record::of(&lot.pet, lot.trades));
        }
    }

    /// Keeps an expedition that is still running from adding the monster again.
    fn mark_gone(&mut self, id: Id, trade_count: u32) {
        let known = self.gone.entry(id).or_default();
        *known = trade_count.max(*known);
    }

    /// Removes a monster that was traded away. `trade_count` is its count at that trade: if ours is higher, a later
    /// trade has brought it back, and it stays.
    pub(super) fn remove_traded(&mut self, id: Id, trade_count: u32) {
        if self.monsters.get(&id).is_none_or(|own| own.trades <= trade_count) {
            self.mark_gone(id, trade_count);
            self.monsters.remove(&id);
        }
        if self.released.get(&id).is_some_and(|released| released.monster.trades <= trade_count) {
            self.released.remove(&id);
        }
    }

    /// Of two copies of one monster, the one that has come further stands.
    pub(super) fn put(&mut self, id: Id, record: &Record) {
        let progress = |record: &Record| (record.trades, record.level, record.experience);
        let is_gone = self.gone.get(&id).is_some_and(|&trades| trades >= record.trades);
        if !is_gone && self.monsters.get(&id).is_none_or(|own| progress(own) < progress(record)) {
            self.caught.insert(record.species.clone());
            self.monsters.insert(id, record.clone());
            self.released.remove(&id);
        }
    }
}
