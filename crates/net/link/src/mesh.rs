//! Keeps a link to every other peer in a room, and carries a [`Room`]'s packets over them. Links are judged by
//! their traffic and a direct one outlives the server.

use std::collections::BTreeMap;

use lobby::wire::{Channel, MAX_PEERS};
use lobby::{Millis, Name, NodeId, Notice, PlayerId, Room, Route, Version};
use matchbox_protocol::PeerId;
use relay::Envelope;

use crate::directory::listing_of;
use crate::handshake::{About, Handshake};
use crate::impair::Outgoing;
use crate::introductions::{Introductions, Outcome};
use crate::remote::Remote;
use crate::server::{News, Server, Signal};
use crate::{Identity, Impairment, RoomName, ServerUrl, Transport, version_text};

/// How long after getting in a peer allows for the handshakes of those who are already there.
const INTRODUCTIONS_MS: Millis = 1000;

/// A room to go to, and who as.
#[derive(Clone)]
pub struct Destination {
    pub server: ServerUrl,
    pub room: RoomName,
    pub identity: Identity,
    pub impairment: Impairment,
    /// Makes no direct link and gathers no address, so that only the server learns it.
    pub relay_only: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    Connecting,
    /// `pending` peers are in the room but not yet linked.
    Online {
        pending: usize,
    },
    /// Direct links do not need it, but nobody new can join.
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

pub struct Mesh {
    /// The other players on this machine, who need no link.
    pub neighbours: Vec<NodeId>,
    relay_only: bool,
    server: Server,
    introductions: Introductions,
    has_had_company: bool,
    remotes: BTreeMap<NodeId, Remote>,
    offenders: Vec<PlayerId>,
    outgoing: Outgoing,
    now: Millis,
    this_second: Traffic,
    last_second: Traffic,
}

impl Mesh {
    pub fn new(destination: Destination, transport: Box<dyn Transport>) -> Self {
        let Destination { server, room, identity, impairment, relay_only } = destination;
        Self {
            neighbours: Vec::new(),
            outgoing: Outgoing::new(impairment, identity.node().run.into()),
            relay_only,
            server: Server::new(server, room, transport),
            introductions: Introductions::new(identity),
            has_had_company: false,
            remotes: BTreeMap::new(),
            offenders: Vec::new(),
            now: 0,
            this_second: Traffic::default(),
            last_second: Traffic::default(),
        }
    }

    pub fn me(&self) -> NodeId {
        self.introductions.identity.node()
    }

    pub fn traffic(&self) -> Traffic {
        self.last_second
    }

    /// `None` while no path leads to `node`.
    pub fn route(&self, node: NodeId) -> Option<Route> {
        self.remotes.get(&node)?.route(&self.server, self.now)
    }

    /// How many links are on the relay.
    pub fn relayed(&self) -> usize {
        self.remotes.keys().filter(|&&node| self.route(node) == Some(Route::Relay)).count()
    }

    /// Whether the room was empty, and nobody has come since.
    pub fn has_found_nobody(&self) -> bool {
        self.has_met_everyone() && !self.has_had_company
    }

    fn has_met_everyone(&self) -> bool {
        self.server.admitted_at.is_some_and(|at| self.now >= at + INTRODUCTIONS_MS)
    }

    /// Those in the room who have never been heard, though there has been time.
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
        self.has_had_company |= self.introductions.is_anybody_here();
        for (&node, remote) in &mut self.remotes {
            for packet in remote.receive(now) {
                self.this_second.bytes_in += packet.bytes.len();
                room.receive(node, &packet, now);
            }
            remote.maintain(&self.server, now);
        }
        for (node, _) in self.remotes.extract_if(.., |_, remote| remote.is_gone(now)) {
            room.forget(node);
        }

        room.lobby.expects_company = !self.has_met_everyone() || self.pending() > 0;
        // Someone who has just come in coordinates a lobby of one, which is not the room.
        let speaks_for_room = || room.epoch().members.len() > 1 || self.has_met_everyone();
        if room.is_coordinator() && speaks_for_room() && !room.is_newcomer() {
            self.server.list(|| listing_of(room), now);
        }
        if self.has_met_everyone() && self.server.failure.is_none() && room.game().is_none() {
            self.server.failure = self.why_nobody_can_be_reached();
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
            if let Some(remote) = self.remotes.get_mut(&to) {
                self.this_second.bytes_out += packet.bytes.len();
                self.this_second.packets_out += 1;
                remote.send(packet, &mut self.server, now);
            }
        }
        for (&node, remote) in &mut self.remotes {
            remote.flush(room.rtt_ms(node), &mut self.server, now);
        }
        self.server.flush();
    }

    fn why_nobody_can_be_reached(&self) -> Option<String> {
        // A room belongs to the version that was in it first.
        if let Some(theirs) = self.introductions.earlier_version().filter(|_| self.remotes.is_empty()) {
            let [theirs, ours] = [theirs, Version::OURS].map(version_text);
            return Some(format!(
                "This room runs another version of Riposte ({theirs}; yours is {ours}). Whoever is behind needs to update."
            ));
        }
        let needs_relay = self.server.lacks_relay() && self.relay_only;
        needs_relay.then(|| "This server has no relay, and you need one to hide your address.".to_owned())
    }

    fn about(&self, room: &Room) -> About {
        About {
            name: room.preferences.profile.name.clone(),
            links: !self.relay_only && self.server.can_link(),
        }
    }

    fn remote_at(&mut self, is_wanted: impl Fn(PeerId) -> bool) -> Option<(&mut Remote, &Server)> {
        let remote = self.remotes.values_mut().find(|remote| remote.address().is_some_and(&is_wanted))?;
        Some((remote, &self.server))
    }

    fn on_news(&mut self, news: News, room: &mut Room) {
        let now = self.now;
        match news {
            News::Reset => {
                self.introductions.forget_all();
                self.remotes.values_mut().for_each(Remote::depart);
            }
            News::Arrived(address) => self.introductions.greet(address, self.about(room), &self.server),
            News::Departed(address) => {
                self.introductions.forget(address);
                if let Some((remote, _)) = self.remote_at(|known| known == address) {
                    remote.depart();
                }
            }
            News::Signal(address, Signal::Handshake(handshake)) => {
                self.on_handshake(address, handshake, room)
            }
            News::Signal(address, Signal::Sealed(frame)) => {
                if let Some((remote, server)) = self.remote_at(|known| known == address) {
                    remote.take_signal(&frame, server, now);
                }
            }
            News::Signal(_, Signal::Echo) => {}
            News::Relayed(batch) => {
                for Envelope { peer, is_pulse, contents } in Envelope::unpack(&batch).unwrap_or_default() {
                    if let Some((remote, _)) = self.remote_at(|known| peer == known.0.into()) {
                        remote.take_sealed(
                            if is_pulse { Channel::Pulse } else { Channel::Message },
                            contents,
                            now,
                        );
                    }
                }
            }
            News::Refused(reason) => room.output.notices.push(Notice::ServerRefused(reason)),
        }
    }

    fn on_handshake(&mut self, address: PeerId, handshake: Handshake, room: &mut Room) {
        let ours = self.about(room);
        let we_link = ours.links;
        match self.introductions.take(address, handshake, ours, &self.server) {
            Some(Outcome::Met(mut met)) if self.is_welcome(met.node) && self.make_room(met.node, room) => {
                // Of two peers, the one with the lower id dials.
                let dials = self.me() < met.node;
                let remote = self.remotes.entry(met.node).or_insert_with(|| Remote::new(dials, self.now));
                met.about.links &= we_link;
                remote.arrive(address, met.cipher, met.about);
                room.meet(met.node);
                // After a reconnection, the order of arrival says nothing of who opened the room.
                if met.was_here_first && !self.server.has_reconnected {
                    room.note_earlier(met.node);
                }
            }
            Some(Outcome::OtherVersion(name, version)) => {
                room.output.notices.push(Notice::OtherVersion { name, version })
            }
            Some(Outcome::Met(_)) | None => {}
        }
    }

    fn is_welcome(&self, node: NodeId) -> bool {
        node != self.me() && !self.neighbours.contains(&node) && !self.offenders.contains(&node.player)
    }

    /// Those who have gone are remembered for a while, but never at the cost of someone who is here.
    fn make_room(&mut self, node: NodeId, room: &mut Room) -> bool {
        let is_full = |mesh: &Self| mesh.remotes.len() + mesh.neighbours.len() >= MAX_PEERS;
        if self.remotes.contains_key(&node) || !is_full(self) {
            return true;
        }
        let absent = self.remotes.iter().filter_map(|(&node, remote)| Some((remote.absent_since()?, node)));
        if let Some((_, longest_gone)) = absent.min() {
            self.remotes.remove(&longest_gone);
            room.forget(longest_gone);
        }
        !is_full(self)
    }
}
