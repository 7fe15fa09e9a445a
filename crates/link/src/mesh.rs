//! Keeps a link to every other peer in a room, and carries a [`Room`]'s packets over them. Links are judged by
//! their traffic and outlive the server, which is only needed to make them.

use std::collections::BTreeMap;

use matchbox_protocol::PeerId;
use room::wire::MAX_PEERS;
use room::{Budget, Millis, Name, NodeId, Notice, PlayerId, Room, Version};

use crate::directory::Listing;
use crate::handshake::Handshake;
use crate::impair::Outgoing;
use crate::remote::Remote;
use crate::server::{News, Server, Signal};
use crate::transport::LinkSignal;
use crate::{Identity, Impairment, RoomName, ServerUrl, Transport, version_text};

/// How long after getting in a peer allows for the handshakes of those who are already there.
const INTRODUCTIONS_MS: Millis = 1000;
/// A handshake costs a signature check, and an offer a whole WebRTC connection.
const SIGNAL_BUDGET: Budget = Budget::new(8.0, 0.5);

/// A room to go to, and who as.
#[derive(Clone)]
pub struct Destination {
    pub server: ServerUrl,
    pub room: RoomName,
    pub identity: Identity,
    pub impairment: Impairment,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    Connecting,
    /// `pending` peers are in the room but not yet linked.
    Online {
        pending: usize,
    },
    /// A running match does not need it, but nobody new can join.
    ServerLost,
    /// This machine has lost its network.
    Offline,
    /// There is no getting into the room, for this reason.
    Failed(String),
}

/// Payload over all links, in one second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub bytes_in: usize,
    pub bytes_out: usize,
    pub packets_out: usize,
}

/// An address in the room on the server, whoever is behind it.
struct Attendee {
    was_here_first: bool,
    /// If it runs another than ours.
    other_version: Option<Version>,
    budget: Budget,
}

pub struct Mesh {
    /// The other players on this machine, who need no link.
    pub neighbours: Vec<NodeId>,
    identity: Identity,
    server: Server,
    attendees: BTreeMap<PeerId, Attendee>,
    remotes: BTreeMap<NodeId, Remote>,
    offenders: Vec<PlayerId>,
    outgoing: Outgoing,
    now: Millis,
    this_second: Traffic,
    last_second: Traffic,
}

impl Mesh {
    pub fn new(destination: Destination, transport: Box<dyn Transport>) -> Self {
        let Destination { server, room, identity, impairment } = destination;
        Self {
            neighbours: Vec::new(),
            outgoing: Outgoing::new(impairment, identity.node().run.into()),
            identity,
            server: Server::new(server, room, transport),
            attendees: BTreeMap::new(),
            remotes: BTreeMap::new(),
            offenders: Vec::new(),
            now: 0,
            this_second: Traffic::default(),
            last_second: Traffic::default(),
        }
    }

    pub fn me(&self) -> NodeId {
        self.identity.node()
    }

    pub fn traffic(&self) -> Traffic {
        self.last_second
    }

    /// Whether the link to `node` goes through TURN, where that is known.
    pub fn is_relayed(&self, node: NodeId) -> Option<bool> {
        self.remotes.get(&node)?.is_relayed()
    }

    /// Those in the room to whom no link has opened, though there has been time for one.
    pub fn unreachable(&self) -> Vec<Name> {
        let remotes = self.remotes.values().filter(|remote| remote.is_unreachable(self.now));
        remotes.map(|remote| remote.name.clone()).collect()
    }

    fn pending(&self) -> usize {
        self.remotes.values().filter(|remote| remote.is_pending(self.now)).count()
    }

    pub fn connection(&self) -> Connection {
        match &self.server {
            Server { failure: Some(failure), .. } => Connection::Failed(failure.clone()),
            Server { admitted_at: None, .. } => Connection::Connecting,
            Server { is_offline: true, .. } => Connection::Offline,
            Server { address: None, .. } => Connection::ServerLost,
            _ => Connection::Online { pending: self.pending() },
        }
    }

    /// Call before each of the room's updates.
    pub fn receive(&mut self, room: &mut Room, now: Millis) {
        if now / 1000 != self.now / 1000 {
            self.last_second = std::mem::take(&mut self.this_second);
        }
        self.now = now;
        for news in self.server.poll(now) {
            self.on_news(news, room);
        }
        let me = self.me();
        for (&node, remote) in &mut self.remotes {
            self.this_second.bytes_in += remote.receive(node, room, now);
            remote.maintain(dials(me, node), &self.server, now);
        }
        self.remotes.retain(|_, remote| !remote.is_gone());

        let has_met_everyone = self.server.admitted_at.is_some_and(|at| now >= at + INTRODUCTIONS_MS);
        room.lobby.expects_company = !has_met_everyone || self.pending() > 0;
        // Someone who has just come in coordinates a lobby of one, which is not the room.
        if room.is_coordinator() && (room.epoch().members.len() > 1 || !room.lobby.expects_company) {
            self.server.list(|| Listing::of(room), now);
        }
        if has_met_everyone && self.remotes.is_empty() && room.game().is_none() {
            self.give_way_to_other_version();
        }
    }

    /// Call after each of the room's updates.
    pub fn send(&mut self, room: &mut Room, now: Millis) {
        for node in room.output.cut_off.drain(..) {
            if self.remotes.remove(&node).is_some() {
                self.offenders.insert(0, node.player);
                self.offenders.truncate(MAX_PEERS);
            }
        }
        for (to, packet) in room.output.packets.drain(..) {
            self.outgoing.push(to, packet, now);
        }
        while let Some((to, packet)) = self.outgoing.pop_due(now) {
            let bytes = packet.bytes.len();
            if self.remotes.get_mut(&to).is_some_and(|remote| remote.send(packet)) {
                self.this_second.bytes_out += bytes;
                self.this_second.packets_out += 1;
            }
        }
    }

    /// A room belongs to the version that was in it first.
    fn give_way_to_other_version(&mut self) {
        let mut earlier = self.attendees.values().filter(|attendee| attendee.was_here_first);
        if let Some(theirs) = earlier.find_map(|attendee| attendee.other_version) {
            let [theirs, ours] = [theirs, Version::OURS].map(version_text);
            self.server.failure = Some(format!(
                "This room runs another version of Riposte ({theirs}; yours is {ours}). Whoever is behind needs to update."
            ));
        }
    }

    fn on_news(&mut self, news: News, room: &mut Room) {
        match news {
            News::Reset => {
                self.attendees.clear();
                self.remotes.values_mut().for_each(|remote| remote.address = None);
            }
            News::Arrived(address) => self.greet(address, false, room),
            News::Departed(address) => {
                self.attendees.remove(&address);
                for remote in self.remotes.values_mut() {
                    remote.address.take_if(|known| *known == address);
                }
            }
            News::Signal(address, Signal::Handshake(handshake)) => {
                self.on_handshake(address, handshake, room)
            }
            News::Signal(address, Signal::Link { attempt, signal }) => {
                self.on_link_signal(address, attempt, &signal)
            }
            News::Signal(_, Signal::Echo) => {}
        }
    }

    fn greet(&mut self, address: PeerId, was_here_first: bool, room: &Room) {
        let Some(own_address) = self.server.address else { return };
        if self.attendees.contains_key(&address) || self.attendees.len() >= 2 * MAX_PEERS {
            return;
        }
        self.attendees
            .insert(address, Attendee { was_here_first, other_version: None, budget: SIGNAL_BUDGET });
        let name = room.preferences.profile.name.clone();
        self.server.signal(address, &Signal::Handshake(self.identity.handshake(name, own_address, address)));
    }

    fn on_handshake(&mut self, address: PeerId, handshake: Handshake, room: &mut Room) {
        self.greet(address, true, room);
        let Some(own_address) = self.server.address else { return };
        let Some(attendee) = self.attendees.get_mut(&address) else { return };
        let is_known = self.remotes.values().any(|remote| remote.address == Some(address));
        if !attendee.budget.spend(1.0, self.now) || is_known {
            return;
        }
        if handshake.version != Version::OURS {
            if attendee.other_version.replace(handshake.version).is_none() {
                room.output
                    .notices
                    .push(Notice::OtherVersion { name: handshake.name, version: handshake.version });
            }
            return;
        }
        if let Some(node) = handshake.verify(address, own_address).filter(|&node| self.is_welcome(node)) {
            let remote = self.remotes.entry(node).or_insert_with(|| Remote::new(handshake.name, self.now));
            remote.address = Some(address);
        }
    }

    fn is_welcome(&self, node: NodeId) -> bool {
        let has_room = self.remotes.len() < MAX_PEERS || self.remotes.contains_key(&node);
        has_room
            && node != self.me()
            && !self.neighbours.contains(&node)
            && !self.offenders.contains(&node.player)
    }

    fn on_link_signal(&mut self, address: PeerId, attempt: u32, signal: &LinkSignal) {
        let me = self.me();
        let Some((&node, remote)) =
            self.remotes.iter_mut().find(|(_, remote)| remote.address == Some(address))
        else {
            return;
        };
        if matches!(signal, LinkSignal::Offer(_)) {
            let attendee = self.attendees.get_mut(&address);
            if dials(me, node) || !attendee.is_some_and(|attendee| attendee.budget.spend(1.0, self.now)) {
                return;
            }
            remote.begin(attempt, self.server.open_link(address, false), self.now);
        }
        remote.take_signal(attempt, signal);
    }
}

/// Of two peers, the one with the lower id dials.
fn dials(me: NodeId, other: NodeId) -> bool {
    me < other
}
