//! The materials that expeditions and quests pay in, and that a camp is built from.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Material {
    Wood,
    Stone,
    Berry,
    Amber,
}

/// An amount of each [`Material`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Materials(pub [u16; 4]);

impl Materials {
    pub fn of(self, material: Material) -> u16 {
        self.0[material as usize]
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_add(other.0[index])))
    }

    /// Each material whose amount is not zero, with the amount.
    pub fn iter(self) -> impl Iterator<Item = (Material, u16)> {
        Material::VARIANTS.iter().copied().zip(self.0).filter(|&(_, amount)| amount > 0)
    }
}
