//! What the player has done in the Wilds, and the quests and the dish that they have prepared for the next expedition.

use std::collections::{BTreeMap, BTreeSet};

use sim::wilds::{Boon, Quest, Quests, Species};
use strum::VariantArray;

use super::rewards::ExpeditionRewards;
use crate::id::ExpeditionId;
use crate::trophies::ExpeditionWin;

/// No board allows more quests than this, whatever the file says.
const MAX_QUESTS_TAKEN: usize = 5;

/// Species and quests are held by their text keys, so that those of a later release are kept too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WildsProgress {
    pub(super) species_seen: BTreeSet<String>,
    pub(super) quests_done: BTreeSet<String>,
    pub(super) quests_taken: BTreeSet<String>,
    pub(super) dish: Option<Boon>,
    /// The expeditions that have used up a dish. One that is resumed does not use up another.
    pub(super) fed: BTreeSet<ExpeditionId>,
    pub(super) wins: BTreeMap<ExpeditionId, ExpeditionWin>,
}

impl WildsProgress {
    pub(super) fn has_seen(&self, species: Species) -> bool {
        self.species_seen.contains(species.key())
    }

    pub fn has_done(&self, quest: Quest) -> bool {
        self.quests_done.contains(quest.key())
    }

    /// The quests that go along on every expedition until they are done.
    pub fn quests_taken(&self) -> Quests {
        let taken = Quest::VARIANTS.iter().copied().filter(|quest| self.quests_taken.contains(quest.key()));
        taken.take(MAX_QUESTS_TAKEN).collect()
    }

    pub(super) fn set_quest_taken(&mut self, quest: Quest, is_taken: bool) {
        if is_taken {
            self.quests_taken.insert(quest.key().to_owned());
        } else {
            self.quests_taken.remove(quest.key());
        }
    }

    /// The dish that the player has cooked for the next expedition.
    pub fn dish(&self) -> Option<Boon> {
        self.dish
    }

    pub(crate) fn replace_dish(&mut self, boon: Boon) -> Option<Boon> {
        self.dish.replace(boon)
    }

    pub(super) fn add_rewards(&mut self, rewards: &ExpeditionRewards) {
        for quest in &rewards.quests {
            self.quests_taken.remove(quest.key());
            self.quests_done.insert(quest.key().to_owned());
        }
        self.species_seen.extend(rewards.met.iter().map(|species| species.key().to_owned()));
        if rewards.eaten.is_some() && self.fed.insert(rewards.expedition) {
            self.dish.take_if(|dish| rewards.eaten == Some(*dish));
        }
        self.wins.extend(rewards.win.map(|win| (rewards.expedition, win)));
    }

    /// Adds `other`'s achievements. Its dish and its quests are taken only if the player has prepared none here.
    pub(super) fn merge(&mut self, other: &Self) {
        self.wins.extend(&other.wins);
        self.fed.extend(&other.fed);
        self.species_seen.extend(other.species_seen.iter().cloned());
        self.quests_done.extend(other.quests_done.iter().cloned());
        self.dish = self.dish.or(other.dish);
        if self.quests_taken.is_empty() {
            self.quests_taken.clone_from(&other.quests_taken);
        }
    }
}
