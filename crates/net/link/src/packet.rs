//! What a link carries, and the limits on it.

/// The largest packet on the reliable channel.
pub const MAX_MESSAGE_BYTES: usize = 128 * 1024;
/// The most peers that one peer is linked to.
pub const MAX_PEERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Channel {
    /// Packets may be lost or reordered, and each must fit one datagram. They also carry the acknowledgements
    /// of the reliable channel, so an endpoint must send several a second to every peer.
    Unreliable,
    /// Packets arrive once and in order, for as long as the peer stays reachable.
    Reliable,
}

impl From<Channel> for relay::EnvelopeKind {
    fn from(channel: Channel) -> Self {
        match channel {
            Channel::Unreliable => Self::Unreliable,
            Channel::Reliable => Self::Reliable,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Packet {
    pub channel: Channel,
    pub bytes: Vec<u8>,
}
