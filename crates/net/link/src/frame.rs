//! The frames that one end of a link sends the other, on either path. A decoded frame is still untrusted.

use serde::{Deserialize, Serialize};

use crate::{Channel, Millis, NodeId, Packet, SendRate};

/// The size of the pieces that a message is cut into. It is well under the limits of WebRTC and the relay.
pub const CHUNK_BYTES: usize = 4 * 1024;
const HEARS_DIRECTLY: u16 = 0x8000;
const IS_FOR_FRIEND: u16 = 0x4000;
/// The part of a chunk's number that a [`Datagram`] has room for.
pub const ACK_MASK: u16 = !(HEARS_DIRECTLY | IS_FOR_FRIEND);
/// A queue is reported in six bits, as a number of these.
const QUEUE_UNIT_MS: Millis = 16;

/// A frame of the unreliable channel: a header of four bytes, the endpoint's packet, and the time. The time comes last,
/// so that it is part of the end that one tick's datagrams have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Datagram {
    /// Numbers the datagrams on the direct path, so that its loss can be measured.
    pub count: u8,
    /// The number of the first chunk that the sender has not received.
    pub ack: u16,
    /// Whether the receiver's datagrams reach the sender on the direct path.
    pub hears_directly: bool,
    /// Whether the payload is a [`FriendFrame`], and not the endpoint's.
    pub is_for_friend: bool,
    pub rate: SendRate,
    /// How long the receiver's newest datagram waited in queues.
    pub queue_ms: Millis,
    /// The low bits of the sender's clock.
    pub sent_ms: u16,
    /// The payload is empty in a datagram that only tests a path.
    pub payload: Vec<u8>,
}

/// A frame of the reliable channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReliableFrame {
    Chunk(Chunk),
    /// Tests the direct path with packets of full size, which some paths lose while they pass small ones.
    Probe(Probe),
    /// The probe, sent back whole.
    Answer(Probe),
    Friend(FriendFrame),
}

/// A frame between two peers who have no path of their own, as a friend of both passes it on. It is encrypted with
/// keys that only those two have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FriendFrame {
    /// Asks the friend to pass the frame on.
    To(NodeId, Vec<u8>),
    /// The friend says that this peer sent the frame. Only decrypting it proves that.
    From(NodeId, Vec<u8>),
}

/// A message, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    pub number: u64,
    /// How many earlier chunks the sender still holds. Chunks older than those will never arrive.
    pub held_before: u8,
    pub is_first: bool,
    pub is_last: bool,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub number: u32,
    pub padding: Vec<u8>,
}

impl Datagram {
    pub fn encode(&self) -> Packet {
        let flags =
            u16::from(self.hears_directly) * HEARS_DIRECTLY + u16::from(self.is_for_friend) * IS_FOR_FRIEND;
        let [high, low] = (self.ack & ACK_MASK | flags).to_be_bytes();
        let line = ((self.queue_ms / QUEUE_UNIT_MS).min(63) as u8) << 2 | self.rate as u8;
        let bytes = [&[self.count, high, low, line][..], &self.payload, &self.sent_ms.to_be_bytes()].concat();
        Packet { channel: Channel::Unreliable, bytes }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (&[count, high, low, line], rest) = bytes.split_first_chunk()?;
        let (payload, &sent_ms) = rest.split_last_chunk()?;
        let word = u16::from_be_bytes([high, low]);
        Some(Self {
            count,
            ack: word & ACK_MASK,
            hears_directly: word & HEARS_DIRECTLY != 0,
            is_for_friend: word & IS_FOR_FRIEND != 0,
            rate: SendRate::ALL[usize::from(line & 3)],
            queue_ms: Millis::from(line >> 2) * QUEUE_UNIT_MS,
            sent_ms: u16::from_be_bytes(sent_ms),
            payload: payload.to_vec(),
        })
    }
}

impl ReliableFrame {
    pub fn encode(&self) -> Packet {
        Packet {
            channel: Channel::Reliable,
            bytes: postcard::to_stdvec(self).expect("a frame is plain data"),
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        /// Enough for a chunk's own header, its encryption, and a friend's frame around those.
        const MAX_HEADER_BYTES: usize = 64;
        (bytes.len() <= CHUNK_BYTES + MAX_HEADER_BYTES).then(|| postcard::from_bytes(bytes).ok())?
    }
}
