//! All that a player owns, as one document, so that one write changes any of it together. Whatever is added has a key
//! of its own, so adding it again changes nothing. That is what makes a catch or a payment count exactly once.

mod deals;
mod home;
mod membership;
mod monsters;
mod purse;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sim::camp::Structure;
use sim::wilds::{Boon, Difficulty, Materials, Outfit, Pet, Quest, Species};

pub use self::home::{Change, MAX_QUESTS_TAKEN, Site, Unbuilt};
pub use self::monsters::CAPACITY;
use self::monsters::Record;
use crate::packing::Line;
use crate::{Deal, Id, Membership};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub difficulty: Difficulty,
    pub seconds: u16,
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
    /// Each of these two comes only at the end.
    pub eaten: Option<Boon>,
    pub win: Option<Win>,
}

impl Haul {
    pub fn empty(expedition: Id) -> Self {
        Self {
            expedition,
            catches: Vec::new(),
            companion: None,
            materials: Materials::default(),
            quests: Vec::new(),
            met: BTreeSet::new(),
            eaten: None,
            win: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    version: u32,
    /// The companion, and then the rest of a duel's team.
    team: Vec<Id>,
    /// Each of these four is by key, those of later releases too.
    met: BTreeSet<String>,
    caught: BTreeSet<String>,
    quests_done: BTreeSet<String>,
    quests_taken: BTreeSet<String>,
    /// From the pot, for the next expedition.
    dish: Option<Boon>,
    guild: Option<Line<Membership>>,
    /// Wood, stone, berries and amber, each by the expedition, trade or purchase that it came of.
    earnings: BTreeMap<Id, Materials>,
    spending: BTreeMap<Id, Materials>,
    /// The key of each structure, by its column and row.
    camp: BTreeMap<String, String>,
    /// Those let go or traded, each with how often it had changed hands by then. An older copy does not bring one back.
    gone: BTreeMap<Id, u32>,
    trades: BTreeMap<Id, Line<Deal>>,
    wins: BTreeMap<Id, Win>,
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
            quests_taken: BTreeSet::new(),
            dish: None,
            guild: None,
            earnings: BTreeMap::new(),
            spending: BTreeMap::new(),
            camp: BTreeMap::new(),
            gone: BTreeMap::new(),
            trades: BTreeMap::new(),
            wins: BTreeMap::new(),
            monsters: BTreeMap::new(),
        }
    }
}

impl Collection {
    pub const VERSION: u32 = 1;

    pub fn has_met(&self, species: Species) -> bool {
        self.met.contains(&species.key()) || self.has_caught(species)
    }

    pub fn has_caught(&self, species: Species) -> bool {
        self.caught.contains(&species.key())
    }

    pub fn has_done(&self, quest: Quest) -> bool {
        self.quests_done.contains(&quest.key())
    }

    pub fn outfit(&self) -> Outfit {
        Outfit {
            pets: self.team(),
            quests: self.quests_taken(),
            boon: self.dish,
            has_tent: self.has_built(Structure::Tent),
            is_collection_full: self.is_full(),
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
        purse::enter(&mut self.earnings, haul.expedition, haul.materials);
        for quest in &haul.quests {
            self.quests_taken.remove(&quest.key());
            self.quests_done.insert(quest.key());
        }
        self.met.extend(haul.met.iter().map(|species| species.key()));
        self.dish.take_if(|dish| haul.eaten == Some(*dish));
        self.wins.extend(haul.win.map(|win| (haul.expedition, win)));
    }

    /// Where the two have built on one plot, or are in different guilds, this one's stands.
    pub fn merge(&mut self, other: &Self) {
        other.gone.iter().for_each(|(&id, &trades)| self.part_with(id, trades));
        other.monsters.iter().for_each(|(&id, record)| self.put(id, record));
        other.earnings.iter().for_each(|(&id, &amount)| purse::enter(&mut self.earnings, id, amount));
        other.spending.iter().for_each(|(&id, &amount)| purse::enter(&mut self.spending, id, amount));
        for (id, deal) in &other.trades {
            if self.trades.get(id).is_none_or(|own| own.0.stage < deal.0.stage) {
                self.trades.insert(*id, deal.clone());
            }
        }
        for (plot, structure) in &other.camp {
            self.camp.entry(plot.clone()).or_insert_with(|| structure.clone());
        }
        other.guild.iter().for_each(|Line(membership)| self.take_membership(membership));
        self.wins.extend(&other.wins);
        self.met.extend(other.met.iter().cloned());
        self.caught.extend(other.caught.iter().cloned());
        self.quests_done.extend(other.quests_done.iter().cloned());
        self.dish = self.dish.or(other.dish);
        if self.team.is_empty() {
            self.team.clone_from(&other.team);
        }
        if self.quests_taken.is_empty() {
            self.quests_taken.clone_from(&other.quests_taken);
        }
    }
}
