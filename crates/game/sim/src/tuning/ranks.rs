//! What wins open in the Wilds. A trail's rank is how many wins it takes, and is part of its seed, so a seed gives the
//! same trail to everyone.

use super::Species;

/// A seed's rank is how many of these it holds.
const SEEDS_PER_RANK: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    Species(Species),
    /// Each region has a clearing that elite monsters guard.
    EliteClearings,
    /// A rare clearing, where rare monsters are common.
    Groves,
    /// A rare clearing that is walled with mirrors.
    MirrorHalls,
    /// Elites come with the waves of any fight.
    RoamingElites,
    /// A rare clearing full of barrels.
    PowderStores,
    /// Monsters are a level higher, and every fight pays more.
    HardTrails,
    /// An elite guards each boss.
    BossGuards,
}

/// Each opening, with the wins that it takes.
pub const OPENINGS: [(u8, Opening); 12] = [
    (1, Opening::Species(Species::Shellback)),
    (1, Opening::Species(Species::Mender)),
    (1, Opening::EliteClearings),
    (2, Opening::Species(Species::Stilt)),
    (2, Opening::Groves),
    (3, Opening::Species(Species::Glint)),
    (4, Opening::Species(Species::Burr)),
    (5, Opening::MirrorHalls),
    (6, Opening::RoamingElites),
    (7, Opening::PowderStores),
    (8, Opening::HardTrails),
    (9, Opening::BossGuards),
];

/// With roaming elites, one monster in this many is one.
pub const ELITE_ONE_IN: u32 = 14;
pub const ELITE_HEALTH_PCT: u32 = 230;
pub const ELITE_LEVELS: u8 = 2;
pub const GROVE_RARE_ONE_IN: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const TOP: Self = Self(OPENINGS[OPENINGS.len() - 1].0);

    pub fn after_wins(wins: u32) -> Self {
        Self(wins.min(Self::TOP.0.into()) as u8)
    }

    pub fn of_seed(seed: u32) -> Self {
        Self::after_wins(seed / SEEDS_PER_RANK)
    }

    pub fn wins(self) -> u8 {
        self.0
    }

    /// The seed of this rank that ends in `number`.
    pub fn seed(self, number: u32) -> u32 {
        u32::from(self.0) * SEEDS_PER_RANK + number % SEEDS_PER_RANK
    }

    pub fn has(self, opening: Opening) -> bool {
        Self::needed_for(opening) <= self
    }

    pub fn needed_for(opening: Opening) -> Self {
        Self(OPENINGS.iter().find(|(_, other)| *other == opening).map_or(0, |&(wins, _)| wins))
    }

    /// What one more win opens.
    pub fn next_openings(self) -> impl Iterator<Item = Opening> + Clone {
        OPENINGS.into_iter().filter(move |&(wins, _)| wins == self.0 + 1).map(|(_, opening)| opening)
    }

    /// `species` if it is open, and otherwise the species that takes its place.
    pub fn admit(self, species: Species) -> Species {
        match species {
            _ if self.has(Opening::Species(species)) => species,
            Species::Shellback => Species::Puffcap,
            Species::Stilt | Species::Glint => Species::Jink,
            Species::Burr => Species::Thumper,
            _ => Species::Delver,
        }
    }
}
