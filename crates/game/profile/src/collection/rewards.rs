//! What a player brings home from an expedition.

use std::collections::BTreeSet;

use sim::wilds::{Boon, Materials, Pet, Quest, Species};

use crate::id::ExpeditionId;
use crate::trophies::ExpeditionWin;

/// Everything that one player has gained in one expedition so far. The amounts are totals, not increments.
#[derive(Clone, Debug, PartialEq)]
pub struct ExpeditionRewards {
    pub expedition: ExpeditionId,
    pub catches: Vec<Pet>,
    /// The monster that follows the player, with the experience that it has gained.
    pub companion: Option<Pet>,
    pub materials: Materials,
    /// The quests that the player has completed.
    pub quests: Vec<Quest>,
    /// The species that the player has encountered.
    pub met: BTreeSet<Species>,
    /// The dish that the player set out with.
    pub eaten: Option<Boon>,
    pub win: Option<ExpeditionWin>,
}

impl ExpeditionRewards {
    pub fn empty(expedition: ExpeditionId) -> Self {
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
