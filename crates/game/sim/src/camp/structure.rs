//! What can be built, as a table.

use crate::enums::table;
use crate::wilds::{Materials, Species};

pub struct StructureTuning {
    /// What profiles and commands know it by.
    pub key: &'static str,
    /// A profile keeps no receipts: what stands is charged at these prices. To raise one takes from every player.
    pub cost: Materials,
    pub is_solid: bool,
    /// Of whoever walks over it.
    pub pace_pct: u8,
    /// The kind of monster that comes to it.
    pub lures: Option<Species>,
    pub needs_workbench: bool,
}

/// `cost` is wood, stone, berries and amber.
const fn solid(key: &'static str, cost: [u16; 4]) -> StructureTuning {
    StructureTuning {
        key,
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

    const fn fine(self) -> Self {
        Self { needs_workbench: true, ..self }
    }
}

table! {
    /// Replays and guilds know one by its place here, so a new one goes at the end.
    Structure: StructureTuning {
        Tent => solid("tent", [14, 0, 4, 0]),
        Pot => solid("pot", [2, 8, 0, 0]),
        Pen => solid("pen", [8, 0, 2, 0]).walked_at(100),
        Post => solid("training-post", [10, 6, 0, 0]),
        Board => solid("quest-board", [8, 0, 0, 0]),
        Workbench => solid("workbench", [12, 10, 0, 1]),
        Fence => solid("fence", [1, 0, 0, 0]).luring(Species::Tusker),
        Path => solid("path", [0, 1, 0, 0]).walked_at(135),
        Flowers => solid("flowers", [0, 0, 1, 0]).walked_at(85).luring(Species::Mender),
        Campfire => solid("campfire", [3, 2, 0, 0]).luring(Species::Burr),
        Tree => solid("tree", [2, 0, 2, 0]).luring(Species::Puffcap),
        Boulder => solid("boulder", [0, 3, 0, 0]).luring(Species::Shellback),
        Bench => solid("bench", [4, 0, 0, 0]).luring(Species::Jink),
        Burrow => solid("burrow", [0, 1, 2, 0]).walked_at(70).luring(Species::Delver),
        Pond => solid("pond", [0, 2, 0, 0]).walked_at(50).luring(Species::Stilt).fine(),
        Lantern => solid("lantern", [2, 0, 0, 1]).luring(Species::Midge).fine(),
        Statue => solid("statue", [0, 12, 0, 2]).luring(Species::Glint).fine(),
        Flagpole => solid("flagpole", [5, 1, 2, 0]).luring(Species::Skimmer).fine(),
        Drum => solid("drum", [6, 0, 0, 1]).luring(Species::Thumper).fine(),
    }
}

impl Structure {
    /// Whether there is nothing to do at it.
    pub fn is_decoration(self) -> bool {
        self > Self::Workbench
    }

    pub fn key(self) -> &'static str {
        self.tuning().key
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|structure| structure.key().eq_ignore_ascii_case(key.trim()))
    }
}
