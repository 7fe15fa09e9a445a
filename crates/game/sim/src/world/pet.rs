//! A monster that belongs to a player, and everything else that a player brings to a mode with monsters.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::tuning::*;

/// How many pets a player brings. A duel uses them all, and elsewhere only the first comes along.
pub const TEAM_SIZE: usize = 3;

/// A monster as its owner keeps it. All zero means no pet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Pet {
    id: [u8; 8],
    species: u8,
    pub level: u8,
    /// The experience gained toward the next level.
    pub experience: u8,
    is_rare: u8,
}

impl Pet {
    /// A borrowed pet has the id 0.
    pub fn new(id: u64, species: Species, level: u8, is_rare: bool) -> Self {
        Self { id: id.to_le_bytes(), species: species as u8, level, experience: 0, is_rare: is_rare.into() }
    }

    pub fn id(&self) -> u64 {
        u64::from_le_bytes(self.id)
    }

    pub fn is_borrowed(&self) -> bool {
        self.id() == 0
    }

    pub fn species(&self) -> Species {
        Species::from_repr(self.species).unwrap_or_default()
    }

    pub fn is_rare(&self) -> bool {
        self.is_rare != 0
    }

    /// Whether the pet has changed form.
    pub fn is_grown(&self) -> bool {
        self.level >= GROWN_LEVEL
    }

    /// Whether play could have produced this pet.
    pub fn is_valid(&self) -> bool {
        usize::from(self.species) < Species::CATCHABLE.len()
            && (1..=TOP_LEVEL).contains(&self.level)
            && self.experience < self.experience_needed()
            && self.is_rare <= 1
    }

    /// The experience that the next level takes.
    pub fn experience_needed(&self) -> u8 {
        30 + 22 * self.level.min(TOP_LEVEL)
    }

    /// Adds experience, and returns whether the pet has gained a level.
    pub fn train(&mut self, experience: u8) -> bool {
        if self.level >= TOP_LEVEL {
            return false;
        }
        let total = u16::from(self.experience) + u16::from(experience);
        let beyond = total.checked_sub(self.experience_needed().into());
        self.level += u8::from(beyond.is_some());
        self.experience = beyond.unwrap_or(total).min((self.experience_needed() - 1).into()) as u8;
        beyond.is_some()
    }
}

/// What a player brings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Loadout {
    pub pets: Vec<Pet>,
    /// The quests taken from the camp's board.
    pub quests: Quests,
    pub boon: Option<Boon>,
    /// A tent gives one more revival.
    pub has_tent: bool,
    /// How many of an expedition's [`MAX_CATCHES`] the player's collection has no room for.
    #[serde(default)]
    pub places_lacking: u8,
    /// The tiers of the player's structures.
    #[serde(default)]
    pub tiers: Tiers,
}

impl Loadout {
    /// Whether a loadout that came from a peer can be used.
    pub fn is_valid(&self) -> bool {
        self.pets.len() <= TEAM_SIZE && self.pets.iter().all(Pet::is_valid)
    }
}
