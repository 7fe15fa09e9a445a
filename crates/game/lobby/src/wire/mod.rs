//! Everything that peers send each other, and the limits on it. Nothing here is trusted.

mod pulse;

use serde::{Deserialize, Serialize};

use sim::{Inputs, Map, RULES_VERSION, Team, Tick, World};

pub use self::pulse::{MAX_PULSE_INPUTS, Play, Pulse, Stroll};
use crate::{ChatLine, Epoch, EpochId, MatchSettings, Millis, Name, NodeId, Profile, ProfileId};

/// Peers play together only when this matches. Raise it with any change to what they send: the sample of
/// every message in `tests/samples/protocol-vN.txt` enforces that.
pub const PROTOCOL_VERSION: u16 = 5;

/// Both before and after decompression.
pub const MAX_MESSAGE_BYTES: usize = 128 * 1024;
/// The most peers in one room, players and spectators together.
pub const MAX_PEERS: usize = 32;
pub const MAX_TAGS: usize = 200;

/// Every version must be able to read this much of any other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub protocol: u16,
    pub rules: u16,
}

impl Version {
    pub const OURS: Self = Self { protocol: PROTOCOL_VERSION, rules: RULES_VERSION };
}

/// What no honest peer would have sent.
#[derive(Debug)]
pub struct Unsound;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Channel {
    /// Unreliable and unordered: one [`Pulse`] to a datagram.
    Pulse,
    /// Reliable and ordered while its peer is in reach: [`Message`]s.
    Message,
}

#[derive(Clone, Debug)]
pub struct Packet {
    pub channel: Channel,
    pub bytes: Vec<u8>,
}

/// Each is repeated until its effect shows, or is of no lasting importance, so any may be lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    Status(Box<Status>),
    /// From the coordinator: hold your tail and report it.
    Propose {
        id: EpochId,
        parent: EpochId,
        tail: Tick,
    },
    Report(Report),
    Commit(Box<Commit>),
    /// From the coordinator to a spectator.
    Feed {
        epoch: EpochId,
        rows: Rows,
    },
    Chat {
        team_only: bool,
        line: ChatLine,
    },
    /// The coordinator's saved tags for the map with this fingerprint.
    Graffiti {
        map: u64,
        tags: Vec<Tag>,
    },
    /// What two players have to say of trades and guilds. The room only carries it.
    Parcel(Vec<u8>),
}

/// A sprayed tag. Its place is in sixteenths of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tag {
    pub x: u16,
    pub y: u16,
    pub design: u8,
    pub colour: u8,
}

/// All that a peer says of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub version: u32,
    /// Counts the epochs that it has entered and the coordinators that it has asked for a seat.
    pub turn: u32,
    pub place: Place,
    pub profile: Profile,
    pub profile_id: ProfileId,
    pub wants_seat: bool,
    /// The number of the match that it is ready to start.
    pub ready_for: u32,
    /// The number of a cup's match, and what on its ballot that should be.
    pub vote: Option<(u32, u8)>,
    pub wants_team: Option<Team>,
    pub hears: Vec<NodeId>,
    /// Who keeps stalling it.
    pub blames: Option<NodeId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Member {
        epoch: EpochId,
        coordinator: Name,
        coordinating: Option<CoordinatorStatus>,
    },
    Guest {
        host: Option<NodeId>,
    },
    #[default]
    Gone,
}

/// What only a coordinator says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoordinatorStatus {
    pub in_match: bool,
    /// Its group is only where newcomers wait to join those who were in the room before them.
    pub is_newcomer: bool,
    pub tiebreak: Option<Tiebreak>,
    pub settings: MatchSettings,
    pub counting_down: bool,
    /// Seconds until the match starts although some are not ready.
    pub patience_s: Option<u8>,
}

/// How far along a coordinator was when it first saw a rival group of its own size. It is frozen then, so that
/// both sides compare the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tiebreak {
    pub tail: Tick,
    pub age_ms: Millis,
}

/// Confirmed inputs, one row to a tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub first: Tick,
    pub inputs: Vec<Inputs>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub id: EpochId,
    pub turn: u32,
    /// Empty before the first match.
    pub tail: Vec<u8>,
    /// From the coordinator's tail to this one.
    pub rows: Rows,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commit {
    pub epoch: Epoch,
    /// `None` before the first match.
    pub opening: Option<Opening>,
}

/// The world that an epoch starts from, or that a spectator starts to watch from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub map: String,
    /// Before the epoch's roster is seated in it, so that each peer can compare it with its own tail.
    pub world: Vec<u8>,
    /// What leads from the hindmost survivor's tail to that world, so that nobody skips an event.
    pub rows: Rows,
    /// The coordinator's head, by which a newcomer sets its clock.
    pub head: Tick,
}

impl Opening {
    pub fn new(map: &Map, world: &World, rows: Rows, head: Tick) -> Self {
        Self { map: map.source.to_string(), world: bytemuck::bytes_of(world).to_vec(), rows, head }
    }
}

impl Message {
    pub fn encode(&self) -> Packet {
        let plain = postcard::to_stdvec(self).expect("a message is plain data");
        Packet { channel: Channel::Message, bytes: lz4_flex::compress_prepend_size(&plain) }
    }

    /// How much memory decoding takes, if that is within the limit.
    pub fn unpacked_size(bytes: &[u8]) -> Option<usize> {
        let (size, _) = lz4_flex::block::uncompressed_size(bytes).ok()?;
        (size <= MAX_MESSAGE_BYTES).then_some(size)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Self::unpacked_size(bytes)?;
        let message = postcard::from_bytes(&lz4_flex::decompress_size_prepended(bytes).ok()?).ok()?;
        let sound = match &message {
            Self::Status(status) => status.hears.len() <= MAX_PEERS && status.profile.outfit.is_sound(),
            Self::Commit(commit) => commit.epoch.is_sound(),
            Self::Graffiti { tags, .. } => tags.len() <= MAX_TAGS,
            _ => true,
        };
        sound.then_some(message)
    }
}
