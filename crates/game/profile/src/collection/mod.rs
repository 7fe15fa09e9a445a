//! Everything that a player owns, stored as one document so that one write changes any parts of it together.
//!
//! Every catch, payment and trade is stored under its own id, so applying the same edit twice changes nothing. Each
//! part of the collection has its own type. [`Collection`] itself has only the methods that need more than one part.

mod camp;
mod file;
mod memberships;
mod monsters;
mod rewards;
mod trades;
mod wallet;
mod wilds;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sim::camp::{Plots, Structure};
use sim::tuning::{MAX_CATCHES, TOP_LEVEL, TOP_TIER};
use sim::wilds::{Loadout, Materials, Pet, Quest, Species, Tiers};
use store::Document;
use strum::VariantArray;

use self::camp::Camp;
use self::file::CollectionFile;
pub use self::memberships::Memberships;
pub use self::monsters::{MAX_MONSTERS, MAX_RELEASED, Monsters};
pub use self::rewards::ExpeditionRewards;
pub use self::trades::Trades;
use self::wallet::{Balance, Wallet};
pub use self::wilds::WildsProgress;
use crate::id::{MonsterId, ReceiptId};
use crate::keys::Keyring;
use crate::layout::Layout;
use crate::trade::OfferedMonster;
use crate::trophies::{ExpeditionWin, Trophies};

/// How many quests can be taken from a board that has not been raised. Each tier adds one.
const QUESTS_ON_FIRST_BOARD: usize = 3;

/// A change to the stored collection. The store applies it under a lock, and may apply it more than once.
pub type CollectionEdit = Arc<dyn Fn(&mut Collection) + Send + Sync>;

/// Where a player can build.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BuildSite {
    /// The player's own camp.
    #[default]
    Camp,
    GuildHouse,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "CollectionFile", into = "CollectionFile")]
pub struct Collection {
    pub monsters: Monsters,
    pub wilds: WildsProgress,
    pub trades: Trades,
    pub guilds: Memberships,
    pub(crate) camp: Camp,
    pub(crate) wallet: Wallet,
}

impl Document for Collection {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;
    const KEEPS_OLDER_COPIES: bool = true;

    fn merge(&mut self, other: &Self) {
        self.merge_parts(None, other);
    }

    fn upgrade(&mut self, _version: u32) {
        self.forgive_debt();
    }
}

impl Collection {
    pub fn has_met(&self, species: Species) -> bool {
        self.wilds.has_seen(species) || self.monsters.has_caught(species)
    }

    /// What the player takes on their next expedition.
    pub fn loadout(&self) -> Loadout {
        Loadout {
            pets: self.monsters.team(),
            quests: self.wilds.quests_taken(),
            boon: self.wilds.dish(),
            tiers: self.tiers(),
            has_tent: self.has_built(Structure::Tent),
            places_lacking: MAX_CATCHES.saturating_sub(self.monsters.free_slots()) as u8,
        }
    }

    /// The highest tier of `structure` that the player has paid for. It is theirs wherever the structure stands, and is
    /// not lost when that is taken down.
    pub fn tier(&self, structure: Structure) -> u8 {
        let is_paid = |&tier: &u8| self.wallet.has_spent(ReceiptId::of_tier(structure, tier));
        (2..=TOP_TIER).take_while(is_paid).last().unwrap_or(1)
    }

    pub fn tiers(&self) -> Tiers {
        // The plots are slow to work out, and count only for a structure that has been raised.
        Tiers::new(|structure| {
            Some(self.tier(structure)).filter(|&tier| tier > 1 && self.has_built(structure)).unwrap_or(0)
        })
    }

    /// Takes a quest from the board or puts it back. Returns false, and does nothing, if the board allows no more.
    pub fn set_quest_taken(&mut self, quest: Quest, is_taken: bool) -> bool {
        let is_allowed = !is_taken || self.wilds.quests_taken().len() < self.most_quests();
        if is_allowed {
            self.wilds.set_quest_taken(quest, is_taken);
        }
        is_allowed
    }

    pub fn most_quests(&self) -> usize {
        QUESTS_ON_FIRST_BOARD + usize::from(self.tier(Structure::Board) - 1)
    }

    /// The monster that would be merged into the monster `id`: the least of its species that is common, no higher than
    /// it, not on the team and not in a trade.
    pub fn spare_for(&self, id: MonsterId) -> Option<Pet> {
        let (keeper, team) = (self.offerable_monster(id)?.pet, self.monsters.team());
        let is_spare = |pet: &Pet| {
            let is_alike =
                pet.species() == keeper.species() && pet.level <= keeper.level && pet.id() != keeper.id();
            is_alike
                && !pet.is_rare()
                && !team.contains(pet)
                && !self.trades.holds_monster(MonsterId::of(pet))
        };
        let spares = self.monsters.iter().filter(is_spare).filter(|_| keeper.level < TOP_LEVEL);
        spares.min_by_key(|pet| (pet.level, pet.experience))
    }

    /// Merges the monster `spare` into `keeper`, for good. The keeper gains a level, and one more for every three of
    /// the spare's.
    pub fn merge_monsters(&mut self, keeper: MonsterId, spare: MonsterId) {
        let Some((kept, spent)) = self.offerable_monster(keeper).zip(self.offerable_monster(spare)) else {
            return;
        };
        let mut pet = kept.pet;
        if keeper != spare && pet.species() == spent.pet.species() && pet.level < TOP_LEVEL {
            pet.level = (pet.level + 1 + spent.pet.level / 3).min(TOP_LEVEL);
            self.monsters.update(&pet);
            self.monsters.remove_merged(spare, spent.trade_count);
        }
    }

    pub fn wins(&self) -> u32 {
        self.wilds.wins.len() as u32
    }

    pub fn trophies(&self) -> Trophies {
        Trophies {
            wins: self.wins(),
            best_win: ExpeditionWin::best(self.wilds.wins.values().copied()),
            species_caught: Species::VARIANTS
                .iter()
                .filter(|&&species| self.monsters.has_caught(species))
                .count() as u8,
            rare_monsters: self.monsters.iter().filter(|pet| pet.is_rare()).count() as u32,
            quests_done: Quest::VARIANTS.iter().filter(|&&quest| self.wilds.has_done(quest)).count() as u8,
        }
    }

    /// Returns `None` if the player does not own the monster, or a pending trade holds it.
    pub fn offerable_monster(&self, id: MonsterId) -> Option<OfferedMonster> {
        self.monsters.to_offer(id).filter(|_| !self.trades.holds_monster(id))
    }

    /// Lets a monster go, unless a pending trade holds it. [`Monsters::bring_back`] undoes this.
    pub fn release_monster(&mut self, id: MonsterId) {
        if self.offerable_monster(id).is_some() {
            self.monsters.release(id);
        }
    }

    /// The guild's house is empty for a player who is in no guild.
    pub fn layout(&self, site: BuildSite) -> Layout {
        match site {
            BuildSite::Camp => self.camp.layout(),
            BuildSite::GuildHouse => {
                self.guilds.current().map(|membership| membership.guild.house()).unwrap_or_default()
            }
        }
    }

    pub fn plots(&self, site: BuildSite) -> Plots {
        self.layout(site).plots()
    }

    /// Whether `structure` stands in the player's camp or in their guild's house.
    pub(crate) fn has_built(&self, structure: Structure) -> bool {
        [BuildSite::Camp, BuildSite::GuildHouse].into_iter().any(|site| self.plots(site).has(structure))
    }

    /// The wallet's balance, less the cost of the player's standing structures and the materials that trades hold.
    ///
    /// Because structures are never paid for from the wallet, taking one down needs no refund that could be lost.
    pub(crate) fn balance(&self) -> Balance {
        let camp = self.camp.layout();
        let structures = camp.kinds().chain(self.guilds.own_structures());
        let costs = structures.map(|structure| structure.tuning().cost);
        self.wallet.balance_without(costs.chain(self.trades.held_materials()))
    }

    /// Raises a negative balance to zero. Call this after any change that can reveal that the same materials were spent
    /// twice, as two copies of one profile can do.
    pub(crate) fn forgive_debt(&mut self) {
        self.wallet.forgive_debt(self.balance());
    }

    /// The materials that the player can spend.
    pub fn materials(&self) -> Materials {
        Materials(self.balance().map(|amount| amount.clamp(0, u16::MAX.into()) as u16))
    }

    pub fn can_afford(&self, cost: Materials) -> bool {
        self.materials().0.into_iter().zip(cost.0).all(|(owned, needed)| owned >= needed)
    }

    /// Adds an expedition's rewards. Adding the same rewards again, or an earlier state of them, changes nothing.
    pub fn add_rewards(&mut self, rewards: &ExpeditionRewards) {
        self.monsters.add_rewards(rewards);
        self.wallet.earn(rewards.expedition.into(), rewards.materials);
        self.wilds.add_rewards(rewards);
    }

    /// Adds everything that `other` has, including monsters and structures that this collection let go or took down.
    /// Where the two conflict, over a plot or the current guild, this one wins. `keys` must hold both profiles' keys.
    pub fn import(&mut self, keys: &Keyring, other: &Self) {
        self.merge_parts(Some(keys), other);
    }

    fn merge_parts(&mut self, keys: Option<&Keyring>, other: &Self) {
        self.trades.merge(&other.trades);
        let traded_away: Vec<_> = self.trades.monsters_given().chain(other.trades.monsters_given()).collect();
        self.monsters.merge(&other.monsters, &traded_away);
        self.wallet.merge(&other.wallet);
        self.camp.merge(&other.camp);
        self.guilds.merge(keys, &other.guilds);
        self.wilds.merge(&other.wilds);
        self.forgive_debt();
    }
}
