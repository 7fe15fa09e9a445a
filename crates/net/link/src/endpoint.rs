//! The layer above the links: whatever makes and reads the packets.

use relay::listing::Listing;
use relay::text::Name;

use crate::failure::RefusalText;
use crate::ids::{Millis, NodeId, Version};
use crate::packet::Packet;

/// What a [`crate::Mesh`] needs from the program that it carries packets for.
pub trait Endpoint {
    fn version(&self) -> Version;

    /// Returns the name that this peer gives in its handshakes.
    fn name(&self) -> Name {
        Name::default()
    }

    fn on_link_event(&mut self, event: LinkEvent);

    /// Handles a packet. The link has proved that it comes from `from`, but its bytes are untrusted.
    fn receive(&mut self, from: NodeId, packet: &Packet, now: Millis);

    fn outbox(&mut self) -> &mut Outbox;

    /// Returns the round trip to `node`, or 0 if it is unknown. The link uses it to time its resends.
    fn rtt_ms(&self, node: NodeId) -> Millis;

    /// Returns whether the endpoint has work under way that should go on even if the room proves unjoinable.
    fn has_started(&self) -> bool;

    /// Returns the room's entry for the server's list, if this peer speaks for the room. `has_met_everyone` is
    /// false until the peers who were in the room first have had time to introduce themselves.
    fn listing(&self, _has_met_everyone: bool) -> Option<Listing> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkEvent {
    /// There is now a link to `node`. The event is repeated if the peer reconnects.
    Met { node: NodeId, was_here_first: bool },
    /// The link to this peer is gone, with any packets that were waiting for it.
    Forgotten(NodeId),
    /// Says, on every poll, the least time to leave between unreliable packets to `node`. It is 0 unless a line is thin.
    /// While `is_queued`, packets are held up on the way, so their timing says nothing of the peer's clock.
    Paced { node: NodeId, gap_ms: Millis, is_queued: bool },
    /// Says, on every poll, whether links to peers who are already in the room may still open.
    ExpectingPeers(bool),
    /// A peer introduced itself, and was not linked because it runs another version.
    OtherVersion { name: Name, version: Version },
    /// The server has closed our connection, or its relay has turned us away.
    ServerRefused(RefusalText),
}

/// What an endpoint wants its links to do. The mesh empties it.
#[derive(Default)]
pub struct Outbox {
    /// Each packet to send, with its receiver.
    pub packets: Vec<(NodeId, Packet)>,
    /// Peers whose links are to be closed, and whose players are not to be linked again.
    pub cut_off: Vec<NodeId>,
}
