//! Who is who, and when.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Milliseconds on this peer's own clock. Two peers' clocks are never compared.
pub type Millis = u64;

/// A player, across reloads and restarts: the start of a public key, which only its holder can prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

/// Whoever is behind all the windows or tabs of one machine or browser, as far as one room can tell. It is only a claim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileId(pub u64);

/// One run of the game by one player.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId {
    pub player: PlayerId,
    pub run: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EpochId {
    pub number: u32,
    pub coordinator: NodeId,
}

/// An [`EpochId`] hashed down to what every datagram can afford to carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EpochTag([u8; 4]);

/// Short, since the log is full of these.
impl fmt::Debug for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04x}.{:04x}", self.player.0 as u16, self.run as u16)
    }
}

impl fmt::Debug for EpochId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}@{:?}", self.number, self.coordinator)
    }
}

impl EpochId {
    pub fn tag(self) -> EpochTag {
        let words =
            [self.coordinator.player.0, self.coordinator.run.into(), self.number.into()].map(u64::to_le);
        EpochTag((xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&words)) as u32).to_le_bytes())
    }
}
