//! A monster that belongs to a player, and all else that a player brings into the Wilds.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Quests, Species};
use crate::byte_enum;

/// A duel's team. The first is the companion.
pub const TEAM_SIZE: usize = 3;

/// All zero is no pet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Pet {
    id: [u8; 8],
    species: u8,
    pub level: u8,
    /// Toward the next level.
    pub experience: u8,
    is_rare: u8,
}

impl Pet {
    /// A borrowed one has the id 0.
    pub fn new(id: u64, species: Species, level: u8, is_rare: bool) -> Self {
        Self { id: id.to_le_bytes(), species: species as u8, level, experience: 0, is_rare: is_rare.into() }
    }

    pub fn id(&self) -> u64 {
        u64::from_le_bytes(self.id)
    }

    pub fn species(&self) -> Species {
        Species::from_byte(self.species)
    }

    pub fn is_rare(&self) -> bool {
        self.is_rare != 0
    }

    /// Whether it has changed form.
    pub fn is_grown(&self) -> bool {
        self.level >= GROWN_LEVEL
    }

    /// Whether play could have made it.
    pub fn is_sound(&self) -> bool {
        usize::from(self.species) < Species::CATCHABLE.len()
            && (1..=TOP_LEVEL).contains(&self.level)
            && self.experience < self.experience_needed()
            && self.is_rare <= 1
    }

    /// For the next level.
    pub fn experience_needed(&self) -> u8 {
        30 + 22 * self.level.min(TOP_LEVEL)
    }

    /// Returns whether it has gained a level.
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

byte_enum! {
    /// What a dish from the camp's pot does, for one expedition.
    #[derive(Serialize, Deserialize)]
    Boon {
        /// Each clearing that is won heals fully.
        #[serde(rename = "Hearty")]
        Hearty,
        /// The reflect window is longer.
        #[serde(rename = "Calm")]
        Calm,
        /// A monster can be dazed at three quarters of its health, and is caught twice as fast.
        #[serde(rename = "Sweet")]
        Sweet,
        /// The gun has two barrels.
        #[serde(rename = "Fiery")]
        Fiery,
        /// The companion's meter fills twice as fast.
        #[serde(rename = "Bonded")]
        Bonded,
        /// Rare monsters are four times as common.
        #[serde(rename = "Fragrant")]
        Fragrant,
        /// The companion learns twice as fast.
        #[serde(rename = "Wise")]
        Wise,
        /// Each region begins with a loaded scatter.
        #[serde(rename = "Armed")]
        Armed,
    }
}

/// What a player brings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit {
    pub pets: Vec<Pet>,
    /// Those taken from the camp's board.
    pub quests: Quests,
    pub boon: Option<Boon>,
    /// It gives one more revival.
    pub has_tent: bool,
    /// How many of an expedition's [`MAX_CATCHES`] the player's collection has no room for.
    #[serde(default)]
    pub places_lacking: u8,
}

impl Outfit {
    /// Whether one that came from a peer can be used.
    pub fn is_sound(&self) -> bool {
        self.pets.len() <= TEAM_SIZE && self.pets.iter().all(Pet::is_sound)
    }
}
