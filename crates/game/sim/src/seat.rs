//! Seats, which name the fighters of a match, and teams.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

pub const MAX_SEATS: usize = 16;

/// One of the [`MAX_SEATS`] places in a match.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct Seat(u8);

impl Seat {
    pub const fn new(index: usize) -> Self {
        Self((index % MAX_SEATS) as u8)
    }

    /// The index is always below [`MAX_SEATS`], whatever byte a peer has sent.
    pub const fn index(self) -> usize {
        self.0 as usize % MAX_SEATS
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SEATS).map(Self::new)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    FromRepr,
    VariantArray,
)]
#[repr(u8)]
pub enum Team {
    #[default]
    Red,
    Blue,
}

impl Team {
    /// Red for an even `index` and blue for an odd one.
    pub fn alternating(index: usize) -> Self {
        Self::VARIANTS[index % Self::VARIANTS.len()]
    }

    pub fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}
