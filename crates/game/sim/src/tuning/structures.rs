//! The table of what can be built in a camp.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Materials, Species};

pub const TOP_TIER: u8 = 3;

/// For each tier of the pot past the first, a fight that is won heals this much more.
pub const POT_HEALING: u8 = 12;
/// For each tier of the pen past the first, a return fills this much more of the meter.
pub const PEN_METER: u8 = 7;

/// The tier of each structure that has a use, in the order of [`Structure`]. A structure that is not built has 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Tiers([u8; Structure::Workbench as usize + 1]);

impl Tiers {
    pub fn new(tier_of: impl Fn(Structure) -> u8) -> Self {
        Self(std::array::from_fn(|index| tier_of(Structure::VARIANTS[index])))
    }

    /// How many times `structure` has been raised.
    pub fn raises(self, structure: Structure) -> u8 {
        self.0.get(structure as usize).map_or(0, |tier| tier.clamp(&1, &TOP_TIER) - 1)
    }
}

pub struct StructureTuning {
    /// Profiles do not record what was paid: whatever stands is charged at today's cost. Raising a cost therefore
    /// takes materials from every player who has built the structure.
    pub cost: Materials,
    pub is_solid: bool,
    /// Scales the speed of whoever walks over the structure.
    pub pace_pct: u8,
    /// The species that is drawn to the structure.
    pub lures: Option<Species>,
    pub needs_workbench: bool,
}

/// `cost` is wood, stone, berries and amber.
const fn solid(cost: [u16; 4]) -> StructureTuning {
    StructureTuning {
        cost: Materials(cost),
        is_solid: true,
        pace_pct: 100,
        lures: None,
        needs_workbench: false,
    }
}

impl StructureTuning {
    const fn walked_at(self, pace_pct: u8) -> Self {
        Self { is_solid: false, pace_pct, ..self }
    }

    const fn luring(self, species: Species) -> Self {
        Self { lures: Some(species), ..self }
    }

    const fn needing_workbench(self) -> Self {
        Self { needs_workbench: true, ..self }
    }
}

/// Replays and guilds store a structure as its position here, so a new structure goes at the end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Structure {
    #[strum(serialize = "tent")]
    Tent,
    #[strum(serialize = "pot")]
    Pot,
    #[strum(serialize = "pen")]
    Pen,
    #[strum(serialize = "training-post")]
    Post,
    #[strum(serialize = "quest-board")]
    Board,
    #[strum(serialize = "workbench")]
    Workbench,
    #[strum(serialize = "fence")]
    Fence,
    #[strum(serialize = "path")]
    Path,
    #[strum(serialize = "flowers")]
    Flowers,
    #[strum(serialize = "campfire")]
    Campfire,
    #[strum(serialize = "tree")]
    Tree,
    #[strum(serialize = "boulder")]
    Boulder,
    #[strum(serialize = "bench")]
    Bench,
    #[strum(serialize = "burrow")]
    Burrow,
    #[strum(serialize = "pond")]
    Pond,
    #[strum(serialize = "lantern")]
    Lantern,
    #[strum(serialize = "statue")]
    Statue,
    #[strum(serialize = "flagpole")]
    Flagpole,
    #[strum(serialize = "drum")]
    Drum,
}

impl Structure {
    #[inline]
    pub const fn tuning(self) -> &'static StructureTuning {
        match self {
            Self::Tent => &const { solid([14, 0, 4, 0]) },
            Self::Pot => &const { solid([2, 8, 0, 0]) },
            Self::Pen => &const { solid([8, 0, 2, 0]).walked_at(100) },
            Self::Post => &const { solid([10, 6, 0, 0]) },
            Self::Board => &const { solid([8, 0, 0, 0]) },
            Self::Workbench => &const { solid([12, 10, 0, 1]) },
            Self::Fence => &const { solid([1, 0, 0, 0]).luring(Species::Tusker) },
            Self::Path => &const { solid([0, 1, 0, 0]).walked_at(135) },
            Self::Flowers => &const { solid([0, 0, 1, 0]).walked_at(85).luring(Species::Mender) },
            Self::Campfire => &const { solid([3, 2, 0, 0]).luring(Species::Burr) },
            Self::Tree => &const { solid([2, 0, 2, 0]).luring(Species::Puffcap) },
            Self::Boulder => &const { solid([0, 3, 0, 0]).luring(Species::Shellback) },
            Self::Bench => &const { solid([4, 0, 0, 0]).luring(Species::Jink) },
            Self::Burrow => &const { solid([0, 1, 2, 0]).walked_at(70).luring(Species::Delver) },
            Self::Pond => {
                &const { solid([0, 2, 0, 0]).walked_at(50).luring(Species::Stilt).needing_workbench() }
            }
            Self::Lantern => &const { solid([2, 0, 0, 1]).luring(Species::Midge).needing_workbench() },
            Self::Statue => &const { solid([0, 12, 0, 2]).luring(Species::Glint).needing_workbench() },
            Self::Flagpole => &const { solid([5, 1, 2, 0]).luring(Species::Skimmer).needing_workbench() },
            Self::Drum => &const { solid([6, 0, 0, 1]).luring(Species::Thumper).needing_workbench() },
        }
    }

    /// The name by which files and commands know this structure. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }

    /// What it costs to raise the structure to `tier`, which is 2 or [`TOP_TIER`]. A decoration has no tiers.
    pub fn tier_cost(self, tier: u8) -> Option<Materials> {
        let second = match self {
            Self::Tent => [26, 8, 12, 3],
            Self::Pot => [8, 22, 16, 2],
            Self::Pen => [20, 8, 20, 2],
            Self::Post => [16, 16, 10, 2],
            Self::Board => [18, 12, 6, 2],
            Self::Workbench => [16, 28, 4, 3],
            _ => return None,
        };
        (2..=TOP_TIER).contains(&tier).then(|| Materials(second.map(|amount| amount * u16::from(tier - 1))))
    }

    /// Whether the structure has no use but to be looked at.
    pub fn is_decoration(self) -> bool {
        self > Self::Workbench
    }
}
