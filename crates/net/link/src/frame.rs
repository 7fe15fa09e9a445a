//! What one end of a link sends the other, on either path. Nothing here is trusted.

use lobby::wire::{Channel, Packet};
use serde::{Deserialize, Serialize};

/// Well under the limits of both WebRTC and the relay.
pub const CHUNK_BYTES: usize = 4 * 1024;
const HEARS_DIRECTLY: u16 = 0x8000;
/// The part of a chunk's number that a [`Datagram`] has room for.
pub const ACK_MASK: u16 = !HEARS_DIRECTLY;

/// What goes on the unreliable channel: three bytes of the link's own, and a pulse.
#[derive(Clone, Debug, PartialEq)]
pub struct Datagram {
    /// Counts those sent on the direct path, so that its loss can be measured.
    pub count: u8,
    /// The first chunk that the sender lacks.
    pub ack: u16,
    /// Whether the receiver's datagrams reach the sender on the direct path.
    pub hears_directly: bool,
    /// Empty in one that only tests the direct path.
    pub pulse: Vec<u8>,
}

/// What goes on the reliable channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Parcel {
    Chunk(Chunk),
    /// Tests the direct path with packets of full size, which some paths lose while they pass small ones.
    Probe(Probe),
    /// The probe, sent back whole.
    Answer(Probe),
}

/// A message, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    pub number: u64,
    /// How many before it the sender still holds. Any that are older will never come.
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
        let flag = if self.hears_directly { HEARS_DIRECTLY } else { 0 };
        let [high, low] = (self.ack & ACK_MASK | flag).to_be_bytes();
        Packet { channel: Channel::Pulse, bytes: [&[self.count, high, low][..], &self.pulse].concat() }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (&[count, high, low], pulse) = bytes.split_first_chunk()?;
        let word = u16::from_be_bytes([high, low]);
        Some(Self {
            count,
            ack: word & ACK_MASK,
            hears_directly: word & HEARS_DIRECTLY != 0,
            pulse: pulse.to_vec(),
        })
    }
}

impl Parcel {
    pub fn encode(&self) -> Packet {
        Packet {
            channel: Channel::Message,
            bytes: postcard::to_stdvec(self).expect("a parcel is plain data"),
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        const MAX_HEADER_BYTES: usize = 16;
        (bytes.len() <= CHUNK_BYTES + MAX_HEADER_BYTES).then(|| postcard::from_bytes(bytes).ok())?
    }
}
