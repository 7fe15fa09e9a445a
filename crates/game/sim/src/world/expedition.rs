//! The state of an expedition: how far the party has come, and the fight that it is in.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use strum::FromRepr;

use crate::map::Arena;
use crate::map::trail::{Clearing, REGIONS, Role};
use crate::math::Vec2;
use crate::tuning::*;

/// How far an expedition has come. Nothing here depends on the rules, so it can be saved and resumed under later
/// rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub region: u8,
    /// The clearing that the party is in.
    pub at: u8,
    /// One bit for each clearing that is won.
    pub cleared: u16,
    pub seconds: u16,
    /// The revivals by a pet that were used before the expedition was resumed.
    pub revivals_used: u8,
}

/// What is chosen before an expedition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// The same seed gives the same trail. With no seed, each expedition has a new trail.
    pub seed: Option<u32>,
    /// How many expeditions the leader has won, which decides the rank of a new trail.
    pub wins: u32,
    pub difficulty: Difficulty,
    /// Whether the expedition opens gently, for a player who has never been on one.
    pub is_first: bool,
    pub progress: Progress,
}

/// A set of a region's clearings.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Clearings(pub(crate) u16);

impl Clearings {
    pub fn has(self, index: u8) -> bool {
        self.0 & 1 << (index % 16) != 0
    }

    /// Returns whether the clearing was not yet in the set.
    pub(crate) fn add(&mut self, index: u8) -> bool {
        let is_new = !self.has(index);
        self.0 |= 1 << (index % 16);
        is_new
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Pace {
    #[default]
    BuildUp,
    Peak,
    Rest,
}

/// The state of the director, which sends monsters into a fight.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Director {
    /// The threat that the director has yet to send.
    pub threat: u16,
    pub initial_threat: u16,
    pub(crate) wait_ticks: u16,
    /// The party's health when this build-up began.
    pub(crate) health_before: u16,
    pub(crate) pace: u8,
    pub(crate) waves: u8,
}

impl Director {
    pub fn pace(&self) -> Pace {
        Pace::from_repr(self.pace).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Expedition {
    pub seed: u32,
    pub director: Director,
    pub visited: Clearings,
    pub cleared: Clearings,
    /// The clearings whose monsters have been put in them.
    pub(crate) stocked: Clearings,
    /// The clearings whose monsters know of the party.
    pub(crate) alarmed: Clearings,
    pub(crate) fight_ticks: u16,
    pub(crate) region: u8,
    /// The clearing that the party was last in.
    pub at: u8,
    /// One more than the index of the clearing that is sealed for a fight, or 0.
    pub(crate) sealed: u8,
    pub(crate) difficulty: u8,
    pub(crate) is_first: u8,
    pub fights_won: u8,
    /// For how long someone has stood in the way out.
    pub exit_ticks: u8,
    /// Before it was resumed.
    pub(crate) revivals_used: u8,
}

impl Expedition {
    /// A random seed is its rank's first, plus less than this, so that it is easy to pass on to a friend.
    const SEEDS: u32 = 1_000_000;

    pub(crate) fn new(Plan { seed, wins, difficulty, is_first, progress }: Plan, match_seed: u32) -> Self {
        Self {
            seed: seed.unwrap_or(Rank::after_wins(wins).seed(match_seed % Self::SEEDS)),
            difficulty: difficulty as u8,
            is_first: is_first.into(),
            region: progress.region,
            at: progress.at,
            visited: Clearings(progress.cleared),
            cleared: Clearings(progress.cleared),
            stocked: Clearings(progress.cleared),
            fights_won: (progress.cleared != 0).into(),
            revivals_used: progress.revivals_used,
            ..Self::zeroed()
        }
    }

    /// The index of the region that the party is in.
    pub fn region(&self) -> usize {
        usize::from(self.region).min(REGIONS.len() - 1)
    }

    pub fn rank(&self) -> Rank {
        Rank::of_seed(self.seed)
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::from_repr(self.difficulty).unwrap_or_default()
    }

    pub fn is_first(&self) -> bool {
        self.is_first != 0
    }

    /// The clearing that thorns have sealed for a fight.
    pub fn sealed(&self) -> Option<u8> {
        self.sealed.checked_sub(1)
    }

    /// Where the way on is, once the region's boss is beaten.
    pub fn exit(&self, arena: &Arena) -> Option<Vec2> {
        let is_beaten = |(index, clearing): &(u8, &Clearing)| {
            matches!(clearing.role, Role::Boss(_)) && self.cleared.has(*index)
        };
        arena.clearings().find(is_beaten).map(|(_, clearing)| clearing.centre)
    }

    /// Whether the party has yet to win the first fight of a first expedition, which is only a few puffcaps.
    pub(crate) fn is_tutorial_fight(&self) -> bool {
        self.is_first() && self.region == 0 && self.fights_won == 0
    }
}
