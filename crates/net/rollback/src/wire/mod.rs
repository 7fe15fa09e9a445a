//! Everything that peers send each other, and the limits on it. A decoded message is still untrusted.
//! `R` is the game's roster, and `S` is the game's part of a status.

mod heartbeat;

use std::fmt::Debug;

use link::{Channel, MAX_MESSAGE_BYTES, MAX_PEERS, Millis, NodeId, Packet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::heartbeat::{Heartbeat, LiveState, MAX_HEARTBEAT_INPUTS, RecentInputs};
use crate::epoch::{Epoch, EpochId, ProfileId};
use crate::input::{Inputs, Tick};

/// What a game's own data must implement to travel in messages.
pub trait WireData: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned> WireData for T {}

/// The error for something that no honest peer would have sent.
#[derive(Debug)]
pub(crate) struct Invalid;

/// A packet on the reliable channel. The protocol survives the loss of any of its own messages, because each is
/// repeated until its effect shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message<R, S> {
    Status(Box<Status<S>>),
    /// The coordinator asks a member to freeze its tail and report it. `tail` is the coordinator's own.
    Propose {
        id: EpochId,
        parent: EpochId,
        tail: Tick,
    },
    Report(TailReport),
    Commit(Box<Commit<R>>),
    /// The coordinator sends confirmed inputs to a spectator.
    SpectatorInputs {
        epoch: EpochId,
        rows: InputRows,
    },
    /// The room only carries these bytes, for the game.
    Game(Vec<u8>),
}

/// Everything that a peer publishes about itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status<S> {
    /// Rises with each change, so that an older status never replaces a newer one.
    pub version: u32,
    /// Rises each time that the peer takes a seat in an epoch or turns to another coordinator.
    pub generation: u32,
    pub role: PeerRole,
    pub profile_id: ProfileId,
    pub wants_seat: bool,
    pub hears: Vec<NodeId>,
    /// The member who keeps stalling this peer, if any.
    pub blames: Option<NodeId>,
    pub game: S,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum PeerRole {
    Member {
        epoch: EpochId,
        coordinating: Option<CoordinatorStatus>,
    },
    Guest {
        host: Option<NodeId>,
    },
    #[default]
    Gone,
}

/// What a coordinator says about its group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoordinatorStatus {
    pub in_match: bool,
    /// Whether the group is only newcomers, waiting to join those who were in the room before them.
    pub is_newcomer: bool,
    pub tiebreak: Option<Tiebreak>,
}

/// How far along a coordinator was when it first saw a rival group of the same rank. The values are frozen then,
/// so that both coordinators compare the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tiebreak {
    pub tail: Tick,
    pub age_ms: Millis,
}

/// Confirmed inputs, with one row for each tick from `first` on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InputRows {
    pub first: Tick,
    pub inputs: Vec<Inputs>,
}

/// A member's answer to the proposal of epoch `id`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TailReport {
    pub id: EpochId,
    pub generation: u32,
    /// The bytes of the member's tail. There are none before the first match.
    pub tail: Vec<u8>,
    /// The inputs that lead from the coordinator's tail to this one.
    pub rows: InputRows,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commit<R> {
    pub epoch: Epoch<R>,
    /// There is no snapshot before the first match.
    pub snapshot: Option<Snapshot>,
}

/// The world that an epoch starts from, or that a spectator starts to watch from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub map: Vec<u8>,
    /// The world before the epoch's roster is applied, so that each member can compare it with its own tail.
    pub world: Vec<u8>,
    /// The inputs that lead from the oldest survivor's tail to `world`, so that no peer skips an event.
    pub rows: InputRows,
    /// The tick of the coordinator's head, by which a newcomer sets its clock.
    pub head: Tick,
}

/// Returns how much memory it takes to decompress a message, if that is within the limit.
pub(crate) fn unpacked_size(bytes: &[u8]) -> Option<usize> {
    let (size, _) = lz4_flex::block::uncompressed_size(bytes).ok()?;
    (size <= MAX_MESSAGE_BYTES).then_some(size)
}

impl<R: WireData, S: WireData> Message<R, S> {
    pub fn encode(&self) -> Packet {
        let plain = postcard::to_stdvec(self).expect("a message is plain data");
        Packet { channel: Channel::Reliable, bytes: lz4_flex::compress_prepend_size(&plain) }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        unpacked_size(bytes)?;
        let message = postcard::from_bytes(&lz4_flex::decompress_size_prepended(bytes).ok()?).ok()?;
        let is_valid = match &message {
            Self::Status(status) => status.hears.len() <= MAX_PEERS,
            Self::Commit(commit) => commit.epoch.is_valid(),
            _ => true,
        };
        is_valid.then_some(message)
    }
}
