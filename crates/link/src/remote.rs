//! One other peer, and the link to it, which is made again whenever it fails.

use matchbox_protocol::PeerId;
use room::wire::Packet;
use room::{Millis, Name, NodeId, Room};

use crate::server::{Server, Signal};
use crate::transport::{Link, LinkSignal, LinkState};

/// A link that has not opened by now is tried again, and its peer counts as unreachable.
const OPEN_MS: Millis = 10_000;
/// An open link that has been silent for this long is remade, if the server can still reach the peer.
const REMAKE_MS: Millis = 5000;
const REDIAL_MS: Millis = 1000;

pub struct Remote {
    pub name: Name,
    /// On the server, while both are connected to it.
    pub address: Option<PeerId>,
    link: Option<Box<dyn Link>>,
    /// Numbers the link, so that a late signal for an earlier one is told apart.
    attempt: u32,
    /// When the link was begun, or last brought a packet.
    alive_at: Millis,
    /// When the peer was met, until a link to it first opens.
    unlinked_since: Option<Millis>,
}

impl Remote {
    pub fn new(name: Name, now: Millis) -> Self {
        Self { name, address: None, link: None, attempt: 0, alive_at: 0, unlinked_since: Some(now) }
    }

    /// Neither a link nor the server leads to it any more.
    pub fn is_gone(&self) -> bool {
        self.address.is_none() && self.link.is_none()
    }

    /// Its first link is still expected to open.
    pub fn is_pending(&self, now: Millis) -> bool {
        self.unlinked_since.is_some_and(|since| now <= since + OPEN_MS)
    }

    pub fn is_unreachable(&self, now: Millis) -> bool {
        self.unlinked_since.is_some() && !self.is_pending(now)
    }

    pub fn is_relayed(&self) -> Option<bool> {
        self.link.as_ref()?.is_relayed()
    }

    /// Returns whether there was an open link to send it on.
    pub fn send(&mut self, packet: Packet) -> bool {
        let link = self.link.as_mut().filter(|link| link.state() == LinkState::Open);
        link.map(|link| link.send(packet)).is_some()
    }

    /// Hands the room what has arrived, and returns its size.
    pub fn receive(&mut self, node: NodeId, room: &mut Room, now: Millis) -> usize {
        let Some(link) = &mut self.link else { return 0 };
        let was_opening = link.state() == LinkState::Opening;
        let packets = link.receive();
        if (was_opening && link.state() == LinkState::Open) || !packets.is_empty() {
            self.alive_at = now;
            self.unlinked_since = None;
            room.meet(node);
        }
        for packet in &packets {
            room.receive(node, packet, now);
        }
        let is_spent = match link.state() {
            LinkState::Opening => now > self.alive_at + OPEN_MS,
            LinkState::Open => self.address.is_some() && now > self.alive_at + REMAKE_MS,
            LinkState::Closed => true,
        };
        if is_spent {
            self.link = None;
            room.forget(node);
        }
        packets.iter().map(|packet| packet.bytes.len()).sum()
    }

    /// Dials if this end `dials` and there is no link, and passes the link's signals on.
    pub fn maintain(&mut self, dials: bool, server: &Server, now: Millis) {
        let Some(address) = self.address else { return };
        if dials && self.link.is_none() && (self.attempt == 0 || now > self.alive_at + REDIAL_MS) {
            self.begin(self.attempt + 1, server.open_link(address, true), now);
        }
        while let Some(signal) = self.link.as_mut().and_then(|link| link.next_signal()) {
            server.signal(address, &Signal::Link { attempt: self.attempt, signal });
        }
    }

    pub fn begin(&mut self, attempt: u32, link: Option<Box<dyn Link>>, now: Millis) {
        self.attempt = attempt;
        self.link = link;
        self.alive_at = now;
    }

    pub fn take_signal(&mut self, attempt: u32, signal: &LinkSignal) {
        if let Some(link) = self.link.as_mut().filter(|_| self.attempt == attempt) {
            link.take_signal(signal);
        }
    }
}
