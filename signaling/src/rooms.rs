//! Who is in which room. A room exists only while someone is in it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use relay::listing::is_private;
use relay::{Address, Envelope};

use crate::Config;
use crate::listing::{self, Entry, Listing};
use crate::outbox::Outbox;
use crate::refusal::Refusal;

const MAX_NAME_BYTES: usize = 32;
/// A coordinator repeats its listing every second. One that has not for this long has stopped coordinating.
const LISTING_LAPSE: Duration = Duration::from_secs(4);

#[derive(Default)]
struct OpenRoom {
    /// Longest present first.
    peers: Vec<(PeerId, Outbox)>,
    listing: Listing,
    /// Who sent it, and when.
    lister: Option<(PeerId, Instant)>,
}

impl OpenRoom {
    fn outbox(&self, is_wanted: impl Fn(PeerId) -> bool) -> Option<&Outbox> {
        self.peers.iter().find(|(peer, _)| is_wanted(*peer)).map(|(_, outbox)| outbox)
    }

    /// It is blank if its sender has gone and nobody has taken over, as when only spectators are left.
    fn listing(&self) -> Listing {
        let is_orphaned = |(lister, at): (PeerId, Instant)| {
            at.elapsed() >= LISTING_LAPSE && self.outbox(|peer| peer == lister).is_none()
        };
        if self.lister.is_some_and(is_orphaned) { Listing::default() } else { self.listing.clone() }
    }

    /// A room's coordinator is its longest-present player, so of those who claim to be, that one is believed.
    fn believes(&self, claimant: PeerId) -> bool {
        let lister = self.lister.filter(|(_, at)| at.elapsed() < LISTING_LAPSE).map(|(lister, _)| lister);
        let mut peers = self.peers.iter().map(|(peer, _)| *peer);
        peers.find(|&peer| peer == claimant || Some(peer) == lister) == Some(claimant)
    }
}

#[derive(Default)]
struct Tables {
    rooms: HashMap<String, OpenRoom>,
    connections: HashMap<IpAddr, usize>,
}

#[derive(Default)]
pub struct Registry(Mutex<Tables>);

/// One peer's presence in a room, which ends when this is dropped.
pub struct Presence<'a> {
    registry: &'a Registry,
    room: String,
    peer: PeerId,
    origin: IpAddr,
}

/// Names that differ only in case or spacing are one room's.
fn room_key(name: &str) -> String {
    name.split_whitespace().collect::<String>().to_ascii_lowercase()
}

impl Registry {
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those present are told and the peer is added under one lock, so that simultaneous joiners all meet.
    pub fn enter(
        &self,
        name: &str,
        peer: PeerId,
        origin: IpAddr,
        outbox: Outbox,
        limits: &Config,
    ) -> Result<Presence<'_>, Refusal> {
        let name = room_key(name);
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !is_plain || !(1..=MAX_NAME_BYTES).contains(&name.len()) {
            return Err(Refusal::RoomName(MAX_NAME_BYTES));
        }
        let mut tables = self.tables();
        if tables.connections.get(&origin).is_some_and(|&count| count >= limits.max_per_address) {
            return Err(Refusal::Address(limits.max_per_address));
        }
        match tables.rooms.get(&name) {
            Some(room) if room.peers.len() >= limits.max_room_size => {
                return Err(Refusal::RoomSize(limits.max_room_size));
            }
            None if tables.rooms.len() >= limits.max_rooms => return Err(Refusal::Rooms(limits.max_rooms)),
            _ => {}
        }
        *tables.connections.entry(origin).or_default() += 1;
        let room = tables.rooms.entry(name.clone()).or_default();
        outbox.tell(&JsonPeerEvent::IdAssigned(peer));
        room.peers.iter().for_each(|(_, other)| other.tell(&JsonPeerEvent::NewPeer(peer)));
        room.peers.push((peer, outbox));
        Ok(Presence { registry: self, room: name, peer, origin })
    }

    /// How many rooms there are, and how many connections.
    pub fn census(&self) -> (usize, usize) {
        let tables = self.tables();
        (tables.rooms.len(), tables.connections.values().sum())
    }

    pub fn connections_in(&self, name: &str) -> usize {
        self.tables().rooms.get(&room_key(name)).map_or(0, |room| room.peers.len())
    }

    pub fn public_rooms(&self) -> Vec<Entry> {
        let tables = self.tables();
        let rooms = tables.rooms.iter().filter(|(name, _)| !is_private(name));
        let entry = |(name, room): (&String, &OpenRoom)| Entry {
            name: name.clone(),
            connections: room.peers.len(),
            listing: room.listing(),
        };
        listing::shortlist(rooms.map(entry).collect())
    }
}

impl Presence<'_> {
    /// The room's name, unless it is a secret.
    pub fn room_for_logs(&self) -> &str {
        if is_private(&self.room) { "(private)" } else { &self.room }
    }

    /// Only a peer in the same room can be reached.
    pub fn signal(&self, receiver: PeerId, data: serde_json::Value) {
        let tables = self.registry.tables();
        if let Some(outbox) = tables.rooms[&self.room].outbox(|peer| peer == receiver) {
            outbox.tell(&JsonPeerEvent::Signal { sender: self.peer, data });
        }
    }

    pub fn tell_self(&self, text: String) {
        if let Some(outbox) = self.registry.tables().rooms[&self.room].outbox(|peer| peer == self.peer) {
            outbox.tell(&text);
        }
    }

    /// Readdresses each envelope as from this peer. Returns how many stale pulses were dropped for them.
    pub fn relay(&self, envelopes: &[Envelope]) -> usize {
        let tables = self.registry.tables();
        let room = &tables.rooms[&self.room];
        let mut stale_pulses = 0;
        for envelope in envelopes {
            if let Some(outbox) = room.outbox(|peer| Address::from(peer.0) == envelope.peer) {
                let readdressed = Envelope { peer: self.peer.0.into(), ..*envelope };
                stale_pulses += usize::from(outbox.backlog.add_envelope(readdressed));
            }
        }
        stale_pulses
    }

    pub fn list(&self, listing: Listing) {
        let mut tables = self.registry.tables();
        if let Some(room) = tables.rooms.get_mut(&self.room).filter(|room| room.believes(self.peer)) {
            room.listing = listing;
            room.lister = Some((self.peer, Instant::now()));
        }
    }
}

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        let mut tables = self.registry.tables();
        if *tables.connections.entry(self.origin).and_modify(|count| *count -= 1).or_default() == 0 {
            tables.connections.remove(&self.origin);
        }
        let Some(room) = tables.rooms.get_mut(&self.room) else { return };
        room.peers.retain(|(peer, _)| *peer != self.peer);
        room.peers.iter().for_each(|(_, other)| other.tell(&JsonPeerEvent::PeerLeft(self.peer)));
        if room.peers.is_empty() {
            tables.rooms.remove(&self.room);
        }
    }
}
