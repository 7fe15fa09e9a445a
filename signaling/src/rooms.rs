//! The registry of rooms and the peers in them. A room exists only while someone is in it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use relay::listing::Listing;
use relay::room_name::{self, is_private};
use relay::{Address, Delivery};

use crate::Config;
use crate::listing::{self, Entry};
use crate::outbox::{Backlog, Outbox};
use crate::refusal::Refusal;

/// A coordinator resends its listing every second, so one that has not for this long has stopped
/// coordinating.
const LISTING_LAPSE: Duration = Duration::from_secs(4);

/// Tells a peer that strangers can find its room, so that it hides its address from them.
const LISTED: &str = r#"{"Listed":true}"#;

/// Where a room's envelopes go. It has a lock of its own, so that the relay's threads never wait for the registry's.
type Backlogs = Arc<RwLock<Vec<(Address, Arc<Backlog>)>>>;

#[derive(Default)]
struct OpenRoom {
    /// The room's peers, longest present first.
    peers: Vec<(PeerId, Outbox)>,
    backlogs: Backlogs,
    listing: Listing,
    /// The peer who sent the listing, and when.
    lister: Option<(PeerId, Instant)>,
    /// Whether the room has a private name, and has been listed all the same. Strangers may then be in it.
    was_made_public: bool,
}

impl OpenRoom {
    /// Call whenever `peers` changes.
    fn list_backlogs(&self) {
        let backlogs = self.peers.iter().map(|(peer, outbox)| (peer.0.into(), outbox.backlog.clone()));
        *self.backlogs.write().unwrap_or_else(PoisonError::into_inner) = backlogs.collect();
    }

    fn outbox(&self, is_wanted: impl Fn(PeerId) -> bool) -> Option<&Outbox> {
        self.peers.iter().find(|(peer, _)| is_wanted(*peer)).map(|(_, outbox)| outbox)
    }

    /// Returns the listing. It is blank if its sender has gone and nobody has taken over, as when only
    /// spectators are left.
    fn listing(&self) -> Listing {
        let is_orphaned = |(lister, at): (PeerId, Instant)| {
            at.elapsed() >= LISTING_LAPSE && self.outbox(|peer| peer == lister).is_none()
        };
        if self.lister.is_some_and(is_orphaned) { Listing::default() } else { self.listing.clone() }
    }

    /// Returns whether to accept a listing from `claimant`. A room's coordinator is its longest-present
    /// player, so of two peers who send listings, the longer present is believed.
    fn accepts_listing_from(&self, claimant: PeerId) -> bool {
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

/// One peer's place in a room. Dropping it removes the peer from the room.
pub struct RoomMember<'a> {
    registry: &'a Registry,
    room: String,
    backlogs: Backlogs,
    peer: PeerId,
    origin: IpAddr,
}

impl Registry {
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a peer to a room. The peer is added and the others are told under one lock, so that peers who
    /// join at the same moment all meet.
    pub fn enter(
        &self,
        name: &str,
        peer: PeerId,
        origin: IpAddr,
        outbox: Outbox,
        limits: &Config,
    ) -> Result<RoomMember<'_>, Refusal> {
        let name = room_name::normalise(name).ok_or(Refusal::RoomName(room_name::MAX_CHARS))?;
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
        if room.was_made_public {
            outbox.tell(&LISTED);
        }
        outbox.tell(&JsonPeerEvent::IdAssigned(peer));
        room.peers.iter().for_each(|(_, other)| other.tell(&JsonPeerEvent::NewPeer(peer)));
        room.peers.push((peer, outbox));
        room.list_backlogs();
        Ok(RoomMember { registry: self, room: name, backlogs: room.backlogs.clone(), peer, origin })
    }

    /// Returns the number of rooms, and the number of connections.
    pub fn counts(&self) -> (usize, usize) {
        let tables = self.tables();
        (tables.rooms.len(), tables.connections.values().sum())
    }

    pub fn connections_in(&self, name: &str) -> usize {
        room_name::normalise(name)
            .and_then(|name| Some(self.tables().rooms.get(&name)?.peers.len()))
            .unwrap_or(0)
    }

    pub fn public_rooms(&self) -> Vec<Entry> {
        let tables = self.tables();
        let rooms = tables.rooms.iter().filter(|(name, room)| !is_private(name) || room.listing().is_public);
        let entry = |(name, room): (&String, &OpenRoom)| Entry {
            name: name.clone(),
            connections: room.peers.len(),
            listing: room.listing(),
        };
        listing::sort_and_trim(rooms.map(entry).collect())
    }
}

impl RoomMember<'_> {
    /// Returns the room's name, or a placeholder if the room is private.
    pub fn room_for_logs(&self) -> &str {
        if is_private(&self.room) { "(private)" } else { &self.room }
    }

    /// Passes a signal to `receiver`, if that peer is in the same room.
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

    /// Queues each envelope for its receiver, marked as from this peer. Returns how many stale envelopes they
    /// replaced.
    pub fn relay(&self, deliveries: &[Delivery]) -> usize {
        let backlogs = self.backlogs.read().unwrap_or_else(PoisonError::into_inner);
        let mut stale_envelopes = 0;
        for delivery in deliveries {
            if let Some((_, backlog)) =
                backlogs.iter().find(|(address, _)| *address == delivery.envelope.peer)
            {
                stale_envelopes += usize::from(backlog.add_envelope(self.peer.0.into(), delivery));
            }
        }
        stale_envelopes
    }

    pub fn list(&self, mut listing: Listing) {
        listing.is_public &= is_private(&self.room) && !room_name::is_long_code(&self.room);
        let mut tables = self.registry.tables();
        if let Some(room) =
            tables.rooms.get_mut(&self.room).filter(|room| room.accepts_listing_from(self.peer))
        {
            if listing.is_public && !std::mem::replace(&mut room.was_made_public, true) {
                room.peers.iter().for_each(|(_, outbox)| outbox.tell(&LISTED));
            }
            room.listing = listing;
            room.lister = Some((self.peer, Instant::now()));
        }
    }
}

impl Drop for RoomMember<'_> {
    fn drop(&mut self) {
        let mut tables = self.registry.tables();
        if *tables.connections.entry(self.origin).and_modify(|count| *count -= 1).or_default() == 0 {
            tables.connections.remove(&self.origin);
        }
        let Some(room) = tables.rooms.get_mut(&self.room) else { return };
        room.peers.retain(|(peer, _)| *peer != self.peer);
        room.list_backlogs();
        room.peers.iter().for_each(|(_, other)| other.tell(&JsonPeerEvent::PeerLeft(self.peer)));
        if room.peers.is_empty() {
            tables.rooms.remove(&self.room);
        }
    }
}
