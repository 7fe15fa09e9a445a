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
use sim::wilds::tuning::MAX_CATCHES;
use sim::wilds::{Boon, Difficulty, Materials, Outfit, Pet, Quest, Species};
use store::Document;

pub use self::home::{MAX_QUESTS_TAKEN, Site, Unbuilt};
pub use self::monsters::{CAPACITY, MAX_RELEASED};
use self::monsters::{Record, Released};
use crate::packing::Line;
use crate::{Deal, Id, Keyring, Membership};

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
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
    other_guilds: Vec<Line<Membership>>,
    /// Wood, stone, berries and amber that were spent twice.
    forgiven: [u32; 4],
    /// Wood, stone, berries and amber, each by the expedition, trade or purchase that it came of.
    earnings: BTreeMap<Id, Materials>,
    spending: BTreeMap<Id, Materials>,
    /// The key of each structure, by its column and row.
    camp: BTreeMap<String, String>,
    /// Those let go or traded, each with how often it had changed hands by then.
    gone: BTreeMap<Id, u32>,
    released: BTreeMap<Id, Released>,
    trades: BTreeMap<Id, Line<Deal>>,
    wins: BTreeMap<Id, Win>,
    monsters: BTreeMap<Id, Record>,
}

impl Document for Collection {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;
    const KEEPS_OLDER_COPIES: bool = true;

    fn merge(&mut self, other: &Self) {
        self.merge_with(None, other);
    }

    fn upgrade(&mut self, _version: u32) {
        self.forgive_debt();
    }
}

impl Collection {
    pub fn has_met(&self, species: Species) -> bool {
        self.met.contains(species.key()) || self.has_caught(species)
    }

    pub fn has_caught(&self, species: Species) -> bool {
        self.caught.contains(species.key())
    }

    pub fn has_done(&self, quest: Quest) -> bool {
        self.quests_done.contains(quest.key())
    }

    pub fn outfit(&self) -> Outfit {
        Outfit {
            pets: self.team(),
            quests: self.quests_taken(),
            boon: self.dish,
            has_tent: self.has_built(Structure::Tent),
            places_lacking: MAX_CATCHES.saturating_sub(self.free_places()) as u8,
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
            self.quests_taken.remove(quest.key());
            self.quests_done.insert(quest.key().to_owned());
        }
        self.met.extend(haul.met.iter().map(|species| species.key().to_owned()));
        self.dish.take_if(|dish| haul.eaten == Some(*dish));
        self.wins.extend(haul.win.map(|win| (haul.expedition, win)));
    }

    /// Adds all that `other` has, and brings back what was let go or taken down here. Where the two have built on one
    /// plot, or are in different guilds, this one's stands. `keys` has the keys of both.
    pub fn import(&mut self, keys: &Keyring, other: &Self) {
        self.merge_with(Some(keys), other);
    }

    fn merge_with(&mut self, keys: Option<&Keyring>, other: &Self) {
        self.merge_deals(other);
        self.merge_monsters(other);
        other.earnings.iter().for_each(|(&id, &amount)| purse::enter(&mut self.earnings, id, amount));
        other.spending.iter().for_each(|(&id, &amount)| purse::enter(&mut self.spending, id, amount));
        self.merge_camp(other);
        other.memberships().for_each(|membership| self.take_membership(keys, membership));
        self.forgiven = std::array::from_fn(|kind| self.forgiven[kind].max(other.forgiven[kind]));
        self.forgive_debt();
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
