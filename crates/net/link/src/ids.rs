//! How players, peers and versions are identified, and the unit of time.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Milliseconds on this peer's own clock. Two peers' clocks are never compared.
pub type Millis = u64;

/// Identifies a player across reloads and restarts. The id is the start of a public key, so only the holder of
/// the secret key can claim it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

/// Identifies a peer: one run of the program by one player.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId {
    pub player: PlayerId,
    pub run: u32,
}

/// Prints only eight digits, since logs are full of node ids.
impl fmt::Debug for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04x}.{:04x}", self.player.0 as u16, self.run as u16)
    }
}

/// Two peers are linked only if their versions are equal. This type's JSON must never change, because every
/// version has to read it from every other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    /// The version of what peers send.
    pub protocol: u16,
    /// The version of what the game's simulation computes.
    pub rules: u16,
}

/// Writes the version as it appears in a room's listing, where peers compare it as text.
impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "protocol {}, rules {}", self.protocol, self.rules)
    }
}
