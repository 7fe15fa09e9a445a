//! Keeps a WebRTC link to every other peer in a room, and carries a [`Room`]'s packets over them. Links are
//! judged by their traffic and outlive the server, which is only needed to make them.

use std::collections::BTreeMap;

use matchbox_socket::{PeerId, PeerSignal};

use super::directory::Listing;
use super::hail::{Hail, Version};
use super::impair::Outgoing;
use super::server::{News, Server, Signal};
use super::webrtc::{Link, LinkState};
use super::{Identity, Impairment, RoomName, ServerUrl};
use crate::net::budget::Budget;
use crate::net::room::Room;
use crate::net::session::Connection;
use crate::net::wire::MAX_PEERS;
use crate::net::{Happening, Millis, Name, NodeId, PlayerId};
use crate::platform;

/// A link that has not opened by now is tried again, and the player is told.
const OPEN_MS: Millis = 10_000;
/// An open link that has been silent for this long is remade, if the server can still reach the peer.
const REMAKE_MS: Millis = 5000;
const REDIAL_MS: Millis = 1000;
/// How long after getting in a peer allows for those already there to hail it.
const HAIL_MS: Millis = 1000;
/// Hails cost a signature check, and offers a whole WebRTC connection.
const HANDSHAKE_BUDGET: Budget = Budget::new(8.0, 0.5);

/// A room to go to, and who as.
#[derive(Clone)]
pub struct Destination {
    pub server: ServerUrl,
    pub room: RoomName,
    pub identity: Identity,
    pub impairment: Impairment,
}

/// Payload over all links, in the last whole second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub bytes_in: usize,
    pub bytes_out: usize,
    pub packets_out: usize,
}

struct Remote {
    name: Name,
    address: Option<PeerId>,
    link: Option<Link>,
    /// When the link was begun, or last brought a packet.
    alive_at: Millis,
    /// Since when there has been no open link, until the player is told.
    unlinked_at: Option<Millis>,
    attempts: u32,
}

/// An address in the room on the server.
struct Caller {
    /// Whether it was there before us.
    is_senior: bool,
    /// Whether it runs another version.
    is_foreign: Option<Version>,
    budget: Budget,
}

pub struct Mesh {
    identity: Identity,
    server: Server,
    callers: BTreeMap<PeerId, Caller>,
    remotes: BTreeMap<NodeId, Remote>,
    offenders: Vec<PlayerId>,
    /// The other players on this machine, who need no link.
    pub neighbours: Vec<NodeId>,
    outgoing: Outgoing,
    /// The second being counted, its count so far, and the count of the one before.
    traffic: (Millis, Traffic, Traffic),
}

impl Mesh {
    pub fn new(Destination { server, room, identity, impairment }: Destination) -> Self {
        let mut server = Server::new(server, room);
        server.failure = platform::check_network().err();
        let outgoing = Outgoing::new(impairment, identity.node().run.into());
        Self {
            identity,
            server,
            callers: BTreeMap::new(),
            remotes: BTreeMap::new(),
            offenders: Vec::new(),
            neighbours: Vec::new(),
            outgoing,
            traffic: Default::default(),
        }
    }

    pub fn me(&self) -> NodeId {
        self.identity.node()
    }

    pub fn traffic(&self) -> Traffic {
        self.traffic.2
    }

    /// Whether the link to `node` goes through TURN, where that is known.
    pub fn is_relayed(&self, node: NodeId) -> Option<bool> {
        self.remotes.get(&node)?.link.as_ref()?.is_relayed()
    }

    pub fn connection(&self) -> Connection {
        match &self.server {
            Server { failure: Some(failure), .. } => Connection::Failed(failure.clone()),
            Server { admitted_at: None, .. } => Connection::Connecting,
            Server { address: None, .. } => Connection::ServerLost,
            _ => Connection::Online {
                pending: self.remotes.values().filter(|remote| remote.unlinked_at.is_some()).count(),
            },
        }
    }

    pub fn receive(&mut self, room: &mut Room, now: Millis) {
        if now / 1000 != self.traffic.0 {
            self.traffic = (now / 1000, Traffic::default(), self.traffic.1);
        }
        for news in self.server.poll(now) {
            self.on_news(news, room, now);
        }
        let me = self.me();
        for (&node, remote) in &mut self.remotes {
            self.traffic.1.bytes_in += remote.receive(node, room, now);
            remote.maintain(me < node, &mut self.server, room, now);
        }
        self.remotes.retain(|_, remote| remote.address.is_some() || remote.link.is_some());

        let is_settled = self.server.admitted_at.is_some_and(|at| now >= at + HAIL_MS);
        room.expects_company =
            !is_settled || self.remotes.values().any(|remote| remote.unlinked_at.is_some());
        // Someone who has just come in coordinates a lobby of one, which is not the room.
        if room.is_coordinator() && (room.epoch().members.len() > 1 || !room.expects_company) {
            self.server.list(|| Listing::of(room), now);
        }
        let foreign =
            self.callers.values().find_map(|caller| caller.is_foreign.as_ref().filter(|_| caller.is_senior));
        if let Some(theirs) =
            foreign.filter(|_| is_settled && self.remotes.is_empty() && room.game().is_none())
        {
            let ours = Version::OURS;
            self.server.failure = Some(format!(
                "This room runs another version of Riposte ({theirs}; yours is {ours}). Whoever is behind needs to update."
            ));
        }
    }

    pub fn send(&mut self, room: &mut Room, now: Millis) {
        for happening in &room.happenings {
            if let Happening::Offender(node) = happening
                && self.remotes.remove(node).is_some()
            {
                self.offenders.insert(0, node.player);
                self.offenders.truncate(MAX_PEERS);
            }
        }
        room.outbox.drain(..).for_each(|(to, packet)| self.outgoing.push(to, packet, now));
        while let Some((to, packet)) = self.outgoing.pop_due(now) {
            if let Some(link) = self
                .remotes
                .get_mut(&to)
                .and_then(|remote| remote.link.as_mut())
                .filter(|link| link.state == LinkState::Open)
            {
                self.traffic.1.bytes_out += packet.bytes.len();
                self.traffic.1.packets_out += 1;
                link.send(packet);
            }
        }
    }

    fn on_news(&mut self, news: News, room: &mut Room, now: Millis) {
        match news {
            News::Reset => {
                self.callers.clear();
                self.remotes.values_mut().for_each(|remote| remote.address = None);
            }
            News::Arrived(address) => self.greet(address, false, room),
            News::Departed(address) => {
                self.callers.remove(&address);
                self.remotes
                    .values_mut()
                    .for_each(|remote| remote.address = remote.address.filter(|&known| known != address));
            }
            News::Signal(address, Signal::Hail(hail)) => self.on_hail(address, hail, room, now),
            News::Signal(address, Signal::Link { attempt, signal }) => {
                self.on_handshake(address, attempt, &signal, now)
            }
            News::Signal(_, Signal::Echo) => {}
        }
    }

    fn greet(&mut self, address: PeerId, is_senior: bool, room: &Room) {
        if let Some(own) = self
            .server
            .address
            .filter(|_| !self.callers.contains_key(&address) && self.callers.len() < 2 * MAX_PEERS)
        {
            self.callers.insert(address, Caller { is_senior, is_foreign: None, budget: HANDSHAKE_BUDGET });
            self.server.signal(
                address,
                &Signal::Hail(self.identity.hail(room.choices.profile.name.clone(), own, address)),
            );
        }
    }

    fn on_hail(&mut self, address: PeerId, hail: Hail, room: &mut Room, now: Millis) {
        self.greet(address, true, room);
        let (Some(caller), Some(own)) = (self.callers.get_mut(&address), self.server.address) else { return };
        if !caller.budget.spend(1.0, now)
            || self.remotes.values().any(|remote| remote.address == Some(address))
        {
            return;
        }
        if hail.version != Version::OURS {
            if caller.is_foreign.replace(hail.version.clone()).is_none() {
                let notice = format!(
                    "{} runs another version of Riposte ({}), and cannot be seated with you.",
                    hail.name, hail.version
                );
                room.happenings.push(Happening::Notice(notice));
            }
            return;
        }
        let is_welcome = |node: &NodeId| {
            *node != self.identity.node()
                && !self.neighbours.contains(node)
                && !self.offenders.contains(&node.player)
        };
        if let Some(node) = hail
            .verify(address, own)
            .filter(is_welcome)
            .filter(|node| self.remotes.len() < MAX_PEERS || self.remotes.contains_key(node))
        {
            let stranger = Remote {
                name: hail.name,
                address: None,
                link: None,
                alive_at: 0,
                unlinked_at: Some(now),
                attempts: 0,
            };
            self.remotes.entry(node).or_insert(stranger).address = Some(address);
        }
    }

    fn on_handshake(&mut self, address: PeerId, attempt: u32, signal: &PeerSignal, now: Millis) {
        let me = self.me();
        let Some((&node, remote)) =
            self.remotes.iter_mut().find(|(_, remote)| remote.address == Some(address))
        else {
            return;
        };
        if matches!(signal, PeerSignal::Offer(_)) {
            if me < node
                || !self.callers.get_mut(&address).is_some_and(|caller| caller.budget.spend(1.0, now))
            {
                return;
            }
            remote.link = Link::new(attempt, address, false, &self.server.ice);
            remote.alive_at = now;
        }
        if let Some(link) = remote.link.as_mut().filter(|link| link.attempt == attempt) {
            link.take_signal(signal);
        }
    }
}

impl Remote {
    /// Hands the room what has arrived, and returns its size.
    fn receive(&mut self, node: NodeId, room: &mut Room, now: Millis) -> usize {
        let Some(link) = &mut self.link else { return 0 };
        let was_opening = link.state == LinkState::Opening;
        let packets = link.receive();
        if (was_opening && link.state == LinkState::Open) || !packets.is_empty() {
            (self.alive_at, self.unlinked_at) = (now, None);
            room.meet(node);
        }
        packets.iter().for_each(|packet| room.receive(node, packet, now));
        let is_spent = match link.state {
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

    /// Of two peers, the one with the lower id `dials`.
    fn maintain(&mut self, dials: bool, server: &mut Server, room: &mut Room, now: Millis) {
        let Some(address) = self.address else { return };
        if dials && self.link.is_none() && (self.attempts == 0 || now > self.alive_at + REDIAL_MS) {
            (self.attempts, self.alive_at) = (self.attempts + 1, now);
            self.link = Link::new(self.attempts, address, true, &server.ice);
        }
        while let Some((attempt, signal)) =
            self.link.as_mut().and_then(|link| Some((link.attempt, link.next_signal()?)))
        {
            server.signal(address, &Signal::Link { attempt, signal });
        }
        if self.unlinked_at.take_if(|at| now > *at + OPEN_MS).is_some() {
            room.happenings.push(Happening::Notice(
                crate::net::Sideline::Unreachable(vec![self.name.clone()]).to_string(),
            ));
        }
    }
}
