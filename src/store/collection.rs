//! The player's monsters, bestiary, quests and materials. Whatever is added has a key of its own, so adding it again
//! changes nothing. That is what makes a catch count exactly once.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use sim::wilds::tuning::TOP_LEVEL;
use sim::wilds::{Materials, Outfit, Pet, Quest, Species, TEAM_SIZE};

use super::Document;

pub const FILE: &str = "collection.toml";
/// With this many, nothing more can be caught. What comes all the same, as by an import, is kept.
pub const CAPACITY: usize = 2000;

/// Names a monster, or anything else that is kept, for good. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub u64);

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = u64::from_str_radix(text.trim(), 16);
        number.map(Self).map_err(|_| format!("{text:?} is not an id, which is 16 hexadecimal digits"))
    }
}

/// One monster, as it is written. It stays so even if it was edited into one that cannot be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    species: String,
    level: i64,
    #[serde(default)]
    experience: i64,
    #[serde(default)]
    rare: bool,
    /// How often it has changed hands.
    #[serde(default)]
    trades: u32,
}

impl Record {
    fn of(pet: &Pet, trades: u32) -> Self {
        let (level, experience) = (pet.level.into(), pet.experience.into());
        Self { species: pet.species().key(), level, experience, rare: pet.is_rare(), trades }
    }

    /// The nearest that the rules allow. `None` if its species cannot be caught.
    fn pet(&self, id: Id) -> Option<Pet> {
        let species = Species::from_key(&self.species).filter(|species| !species.is_boss())?;
        let mut pet = Pet::new(id.0, species, self.level.clamp(1, TOP_LEVEL.into()) as u8, self.rare);
        pet.experience = self.experience.clamp(0, i64::from(pet.experience_needed()) - 1) as u8;
        Some(pet)
    }
}

/// All that the tail has given one player in one expedition so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Haul {
    pub expedition: Id,
    pub catches: Vec<Pet>,
    pub companion: Option<Pet>,
    pub materials: Materials,
    pub quests: Vec<Quest>,
    pub met: BTreeSet<Species>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    version: u32,
    /// The companion, and then the rest of a duel's team.
    team: Vec<Id>,
    /// Each of these three is by key, those of later releases too.
    met: BTreeSet<String>,
    caught: BTreeSet<String>,
    quests_done: BTreeSet<String>,
    /// Wood, stone, berries and amber, by the expedition that gave them.
    earnings: BTreeMap<Id, Materials>,
    /// Those let go, each with how often it had changed hands by then. An older copy does not bring one back.
    gone: BTreeMap<Id, u32>,
    monsters: BTreeMap<Id, Record>,
}

impl Default for Collection {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            team: Vec::new(),
            met: BTreeSet::new(),
            caught: BTreeSet::new(),
            quests_done: BTreeSet::new(),
            earnings: BTreeMap::new(),
            gone: BTreeMap::new(),
            monsters: BTreeMap::new(),
        }
    }
}

impl Document for Collection {
    const VERSION: u32 = 1;

    fn read(text: &str) -> (Self, Option<String>) {
        super::salvage(text, Self::merge)
    }
}

impl Collection {
    pub fn load() -> Self {
        super::load(FILE)
    }

    /// Makes `edit` both here and in the store.
    pub fn change(&mut self, edit: impl Fn(&mut Self) + Send + Sync + 'static) {
        edit(self);
        super::change(FILE, edit);
    }

    pub fn keep(haul: Haul) {
        super::change(FILE, move |stored: &mut Self| stored.take_in(&haul));
    }

    pub fn pets(&self) -> impl Iterator<Item = Pet> {
        self.monsters.iter().filter_map(|(&id, record)| record.pet(id))
    }

    pub fn pet(&self, id: Id) -> Option<Pet> {
        self.monsters.get(&id)?.pet(id)
    }

    pub fn len(&self) -> usize {
        self.monsters.len()
    }

    pub fn is_in_trade(&self, _id: Id) -> bool {
        false
    }

    pub fn is_full(&self) -> bool {
        self.len() >= CAPACITY
    }

    /// With none chosen, the best one stands in.
    pub fn team(&self) -> Vec<Pet> {
        let mut team: Vec<_> = self.team.iter().filter_map(|&id| self.pet(id)).take(TEAM_SIZE).collect();
        if team.is_empty() {
            team.extend(self.pets().max_by_key(|pet| (pet.level, pet.experience)));
        }
        team
    }

    /// Makes it the companion. The one that was stays on the team.
    pub fn lead_with(&mut self, id: Id) {
        let others = self.team().into_iter().map(|pet| Id(pet.id())).filter(|&other| other != id);
        self.team = [id].into_iter().chain(others).take(TEAM_SIZE).collect();
    }

    pub fn release(&mut self, id: Id) {
        if let Some(record) = self.monsters.remove(&id) {
            self.gone.insert(id, record.trades);
        }
    }

    pub fn has_met(&self, species: Species) -> bool {
        self.met.contains(&species.key()) || self.has_caught(species)
    }

    pub fn has_caught(&self, species: Species) -> bool {
        self.caught.contains(&species.key())
    }

    pub fn has_done(&self, quest: Quest) -> bool {
        self.quests_done.contains(&quest.key())
    }

    pub fn materials(&self) -> Materials {
        self.earnings.values().fold(Materials::default(), |sum, &more| sum.plus(more))
    }

    pub fn outfit(&self) -> Outfit {
        Outfit { pets: self.team(), is_collection_full: self.is_full(), ..Outfit::default() }
    }

    /// Of two copies of one monster, the one that has come further stands.
    fn put(&mut self, id: Id, record: &Record) {
        let progress = |record: &Record| (record.trades, record.level, record.experience);
        let is_gone = self.gone.get(&id).is_some_and(|&trades| trades >= record.trades);
        if !is_gone && self.monsters.get(&id).is_none_or(|own| progress(own) < progress(record)) {
            self.caught.insert(record.species.clone());
            self.monsters.insert(id, record.clone());
        }
    }

    fn earn(&mut self, id: Id, materials: Materials) {
        if materials != Materials::default() {
            let earned = self.earnings.entry(id).or_default();
            earned.0 = std::array::from_fn(|index| earned.0[index].max(materials.0[index]));
        }
    }

    pub fn take_in(&mut self, haul: &Haul) {
        haul.catches.iter().for_each(|pet| self.put(Id(pet.id()), &Record::of(pet, 0)));
        if let Some(pet) = haul.companion
            && let Some(own) = self.monsters.get(&Id(pet.id()))
        {
            self.put(Id(pet.id()), &Record::of(&pet, own.trades));
            if self.team.is_empty() {
                self.team.push(Id(pet.id()));
            }
        }
        self.earn(haul.expedition, haul.materials);
        self.quests_done.extend(haul.quests.iter().map(|quest| quest.key()));
        self.met.extend(haul.met.iter().map(|species| species.key()));
    }

    pub fn merge(&mut self, other: &Self) {
        for (&id, &trades) in &other.gone {
            let known = self.gone.entry(id).or_default();
            *known = trades.max(*known);
            if self.monsters.get(&id).is_some_and(|own| own.trades <= trades) {
                self.monsters.remove(&id);
            }
        }
        other.monsters.iter().for_each(|(&id, record)| self.put(id, record));
        other.earnings.iter().for_each(|(&id, &materials)| self.earn(id, materials));
        self.met.extend(other.met.iter().cloned());
        self.caught.extend(other.caught.iter().cloned());
        self.quests_done.extend(other.quests_done.iter().cloned());
        if self.team.is_empty() {
            self.team.clone_from(&other.team);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store;

    const SAMPLE: &str = include_str!("../../tests/samples/collection-v1.toml");

    fn haul(catches: Vec<Pet>) -> Haul {
        let (companion, materials) = (catches.first().copied(), Materials([3, 0, 1, 0]));
        Haul {
            expedition: Id(9),
            catches,
            companion,
            materials,
            quests: vec![Quest::Hoard],
            met: BTreeSet::new(),
        }
    }

    fn summary(collection: &Collection) -> Vec<(u64, Species, u8)> {
        collection.pets().map(|pet| (pet.id(), pet.species(), pet.level)).collect()
    }

    #[test]
    fn the_format_1_sample_opens_whole() {
        let (collection, problem) = Collection::read(SAMPLE);
        assert_eq!(problem, None);
        assert_eq!(
            summary(&collection),
            [(0xa1, Species::Puffcap, 3), (0xb2, Species::Glint, 8), (0xc3, Species::Midge, 1)]
        );
        assert_eq!(collection.team().iter().map(Pet::is_rare).collect::<Vec<_>>(), [true, false]);
        assert_eq!(collection.materials(), Materials([42, 35, 16, 9]));
        assert!(collection.has_done(Quest::OwnMedicine) && collection.has_met(Species::Thornmother));
    }

    #[test]
    fn a_haul_counts_once_however_often_and_in_whatever_order_it_is_taken_in() {
        let first = Pet::new(1, Species::Jink, 2, false);
        let later = Haul { companion: Some(Pet::new(1, Species::Jink, 4, false)), ..haul(vec![first]) };
        let mut collection = Collection::default();
        [&haul(vec![first]), &later, &haul(vec![first]), &later]
            .into_iter()
            .for_each(|haul| collection.take_in(haul));
        assert_eq!(summary(&collection), [(1, Species::Jink, 4)]);
        assert_eq!(collection.materials(), Materials([3, 0, 1, 0]));

        let copy = collection.clone();
        collection.release(Id(1));
        collection.take_in(&later);
        collection.merge(&copy);
        assert_eq!(collection.len(), 0);
    }

    #[test]
    fn a_full_collection_says_so_and_drops_nothing() {
        let mut collection = Collection::default();
        collection
            .take_in(&haul((1..CAPACITY as u64).map(|id| Pet::new(id, Species::Burr, 1, false)).collect()));
        assert!(!collection.outfit().is_collection_full);
        collection.take_in(&haul([5000, 5001].map(|id| Pet::new(id, Species::Burr, 1, false)).into()));
        assert!(collection.outfit().is_collection_full);
        assert_eq!(Collection::read(&store::to_text(&collection)).0.len(), CAPACITY + 1);
    }

    #[test]
    fn an_edited_monster_is_held_to_the_rules_and_stays_as_it_was_written() {
        let edited =
            SAMPLE.replace("level = 3", "level = 999").replace("species = \"midge\"", "species = \"regent\"");
        let (collection, _) = Collection::read(&edited);
        assert_eq!(summary(&collection), [(0xa1, Species::Puffcap, 10), (0xb2, Species::Glint, 8)]);
        assert!(collection.outfit().is_sound() && store::to_text(&collection).contains("regent"));
    }

    #[test]
    fn damage_loses_only_the_part_that_it_is_in() {
        let (collection, problem) =
            Collection::read(&SAMPLE.replace("level = 8", "lev\0el 8").replace("[2, 5, 4, 1]", "[2, 5"));
        assert!(problem.is_some());
        assert_eq!(summary(&collection), [(0xa1, Species::Puffcap, 3), (0xc3, Species::Midge, 1)]);
        assert_eq!(collection.materials(), Materials([40, 30, 12, 8]));
    }
}
