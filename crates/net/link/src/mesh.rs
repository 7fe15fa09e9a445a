//! Keeps a link to every other peer in a room, and carries an [`Endpoint`]'s packets over them. Links are
//! judged by their traffic, so a direct one outlives the server.

use std::collections::BTreeMap;

use matchbox_protocol::PeerId;
use relay::{Envelope, EnvelopeKind};

use crate::copied::CopySender;
use crate::friend;
use crate::handshake::{Handshake, Introduction};
use crate::impair::Outgoing;
use crate::introductions::{Introductions, Outcome};
use crate::remote::Remote;
use crate::server::{RelayState, Server, ServerEvent, Signal};
use crate::uplink::{SendRate, Uplink};
use crate::{
    Channel, Endpoint, Identity, Impairment, JoinFailure, LinkEvent, MAX_PEERS, Millis, Name, NodeId,
    PlayerId, RoomName, Route, ServerUrl, Transport, Version,
};

/// After being admitted, a peer allows this long for greetings from those who are already in the room.
const INTRODUCTIONS_MS: Millis = 1000;

/// Where a peer makes direct links. A direct link shows the other end this machine's IP address. Without one, only the
/// server learns it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DirectLinks {
    Always,
    /// In a room that is not listed, and on a server of this machine's own network.
    AmongFriends,
    /// Only on a server of this machine's own network. This is for a room that was found in a list.
    OnOwnNetwork,
    Never,
}

/// A room to join, and the identity to join it with.
#[derive(Clone)]
pub struct Destination {
    pub server: ServerUrl,
    pub room: RoomName,
    pub identity: Identity,
    pub impairment: Impairment,
    pub direct_links: DirectLinks,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    Connecting,
    /// `pending` peers are in the room but not yet linked.
    Online {
        pending: usize,
    },
    /// The server is unreachable. Direct links carry on, but nobody new can join.
    ServerLost,
    /// This machine has lost its network.
    Offline,
    /// The room cannot be joined.
    Failed(JoinFailure),
}

/// The payload that all links together carried in one second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub bytes_in: usize,
    pub bytes_out: usize,
    pub packets_out: usize,
}

pub struct Mesh {
    /// The other players on this machine, who need no link.
    pub local_peers: Vec<NodeId>,
    direct_links: DirectLinks,
    server: Server,
    introductions: Introductions,
    has_seen_anyone: bool,
    remotes: BTreeMap<NodeId, Remote>,
    offenders: Vec<PlayerId>,
    outgoing: Outgoing,
    uplink: Uplink,
    copy_sender: CopySender,
    now: Millis,
    this_second: Traffic,
    last_second: Traffic,
}

impl Mesh {
    pub fn new(destination: Destination, transport: Box<dyn Transport>) -> Self {
        let Destination { server, room, identity, impairment, direct_links } = destination;
        Self {
            local_peers: Vec::new(),
            outgoing: Outgoing::new(impairment, identity.node().run.into()),
            uplink: Uplink::default(),
            copy_sender: CopySender::new(),
            direct_links,
            server: Server::new(server, room, transport),
            introductions: Introductions::new(identity),
            has_seen_anyone: false,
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

    /// The server's address. Once the server has answered, it is the one at which it did.
    pub fn server(&self) -> &ServerUrl {
        &self.server.url
    }

    pub fn relay_state(&self) -> RelayState {
        self.server.relay_state(self.now)
    }

    /// Returns whether this peer stays on the relay only because strangers can join the room.
    pub fn hides_from_strangers(&self) -> bool {
        let is_listed = match self.direct_links {
            DirectLinks::AmongFriends => self.server.is_listed(),
            DirectLinks::OnOwnNetwork => true,
            DirectLinks::Always | DirectLinks::Never => false,
        };
        is_listed && !self.server.url.is_private()
    }

    /// Links directly from now on. Peers learn that from a handshake, so this peer enters the room again.
    pub fn allow_direct_links(&mut self, endpoint: &mut dyn Endpoint) {
        if self.hides_from_strangers() {
            self.direct_links = DirectLinks::Always;
            let reset = self.server.reconnect(self.now);
            self.on_server_event(reset, endpoint);
        }
    }

    pub fn traffic(&self) -> Traffic {
        self.last_second
    }

    pub fn send_rate(&self) -> SendRate {
        self.uplink.rate
    }

    /// Returns the path that messages to `node` take, or `None` while there is none.
    pub fn route(&self, node: NodeId) -> Option<Route> {
        self.remotes.get(&node)?.route(&self.server, self.now)
    }

    /// How many links take `route`.
    pub fn count_links(&self, route: Route) -> usize {
        self.remotes.keys().filter(|&&node| self.route(node) == Some(route)).count()
    }

    /// Whether the room was empty, and nobody has come since.
    pub fn has_found_nobody(&self) -> bool {
        self.has_met_everyone() && !self.has_seen_anyone
    }

    fn has_met_everyone(&self) -> bool {
        self.server.admitted_at.is_some_and(|at| self.now >= at + INTRODUCTIONS_MS)
    }

    /// Returns the names of peers who are in the room but have never been heard, although there has been
    /// time.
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

    /// Polls the network, and gives `endpoint` what has arrived. Call before each of the endpoint's updates.
    pub fn receive(&mut self, endpoint: &mut dyn Endpoint, now: Millis) {
        if now / 1000 != self.now / 1000 {
            self.last_second = std::mem::take(&mut self.this_second);
        }
        self.now = now;
        let silences = self.remotes.values().filter_map(|remote| remote.is_silent(now));
        let are_peers_silent = silences.reduce(|one, other| one && other).unwrap_or(false);
        for event in self.server.poll(are_peers_silent, now) {
            self.on_server_event(event, endpoint);
        }
        self.has_seen_anyone |= self.introductions.is_anybody_here();
        self.remotes.values_mut().for_each(|remote| remote.poll_direct_path(now));
        friend::receive(&mut self.remotes, now);
        self.fit_to_line(now);
        for (&node, remote) in &mut self.remotes {
            let (gap_ms, is_queued) = (remote.lines.gap_ms(), remote.lines.is_queued());
            endpoint.on_link_event(LinkEvent::Paced { node, gap_ms, is_queued });
            for packet in remote.take_arrivals() {
                self.this_second.bytes_in += packet.bytes.len();
                endpoint.receive(node, &packet, now);
            }
            remote.maintain(&self.server, now);
        }
        for (node, _) in self.remotes.extract_if(.., |_, remote| remote.is_gone(now)) {
            endpoint.on_link_event(LinkEvent::Forgotten(node));
        }

        let has_met_everyone = self.has_met_everyone();
        endpoint.on_link_event(LinkEvent::ExpectingPeers(!has_met_everyone || self.pending() > 0));
        self.server.list(|| endpoint.listing(has_met_everyone), now);
        if has_met_everyone && self.server.failure.is_none() && !endpoint.has_started() {
            self.server.failure = self.why_nobody_can_be_reached(endpoint.version());
        }
    }

    fn fit_to_line(&mut self, now: Millis) {
        self.uplink
            .update(self.remotes.values().filter_map(|remote| remote.lines.own_queue_ms(now)).min(), now);
        let rate = self.uplink.rate;
        self.remotes.values_mut().for_each(|remote| remote.lines.set_own_rate(rate, now));
        self.server.ask_for_spacing(if rate >= SendRate::Copied { SendRate::Copied.gap_ms() } else { 0 });
    }

    /// Sends what `endpoint` has queued. Call after each of the endpoint's updates.
    pub fn send(&mut self, endpoint: &mut dyn Endpoint, now: Millis) {
        for node in endpoint.outbox().cut_off.drain(..) {
            if self.remotes.remove(&node).is_some() {
                self.offenders.insert(0, node.player);
                self.offenders.truncate(MAX_PEERS);
            }
        }
        for (to, packet) in endpoint.outbox().packets.drain(..) {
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
            remote.flush(endpoint.rtt_ms(node), &mut self.server, now);
        }
        friend::send(&mut self.remotes, now);
        self.copy_sender.send(&mut self.remotes, &mut self.server);
        self.server.flush();
    }

    fn why_nobody_can_be_reached(&self, ours: Version) -> Option<JoinFailure> {
        // A room belongs to the version that was in it first.
        if let Some(theirs) = self.introductions.earlier_version().filter(|_| self.remotes.is_empty()) {
            return Some(JoinFailure::OtherVersion { theirs, ours });
        }
        let needs_relay = self.relay_state() == RelayState::Off && self.direct_links == DirectLinks::Never;
        needs_relay.then_some(JoinFailure::NoRelay)
    }

    fn introduction(&self, endpoint: &dyn Endpoint) -> Introduction {
        Introduction {
            version: endpoint.version(),
            name: endpoint.name(),
            links: self.direct_links != DirectLinks::Never
                && !self.hides_from_strangers()
                && self.server.can_link(),
        }
    }

    fn remote_at(&mut self, is_wanted: impl Fn(PeerId) -> bool) -> Option<(&mut Remote, &Server)> {
        let remote = self.remotes.values_mut().find(|remote| remote.address().is_some_and(&is_wanted))?;
        Some((remote, &self.server))
    }

    fn on_server_event(&mut self, event: ServerEvent, endpoint: &mut dyn Endpoint) {
        let now = self.now;
        match event {
            ServerEvent::Reset => {
                self.introductions.forget_all();
                self.remotes.values_mut().for_each(Remote::depart);
            }
            ServerEvent::Arrived(address) => {
                self.introductions.greet(address, self.introduction(endpoint), &self.server)
            }
            ServerEvent::Departed(address) => {
                self.introductions.forget(address);
                if let Some((remote, _)) = self.remote_at(|known| known == address) {
                    remote.depart();
                }
            }
            ServerEvent::Signal(address, Signal::Handshake(handshake)) => {
                self.on_handshake(address, handshake, endpoint)
            }
            ServerEvent::Signal(address, Signal::Sealed(frame)) => {
                if let Some((remote, server)) = self.remote_at(|known| known == address) {
                    remote.take_signal(&frame, server, now);
                }
            }
            ServerEvent::Signal(address, Signal::CopyKeys(frame)) => {
                if let Some((remote, _)) = self.remote_at(|known| known == address) {
                    remote.take_copy_keys(&frame);
                }
            }
            ServerEvent::Signal(_, Signal::Echo) => {}
            ServerEvent::Relayed(batch) => {
                for Envelope { peer, kind, contents } in Envelope::unpack(&batch).unwrap_or_default() {
                    let Some((remote, _)) = self.remote_at(|known| peer == known.0.into()) else { continue };
                    match kind {
                        EnvelopeKind::Reliable => remote.take_sealed(Channel::Reliable, contents, now),
                        EnvelopeKind::Unreliable => remote.take_sealed(Channel::Unreliable, contents, now),
                        EnvelopeKind::Copied => remote.take_copied(contents, now),
                        EnvelopeKind::Common => {}
                    }
                }
            }
            ServerEvent::Refused(reason) => endpoint.on_link_event(LinkEvent::ServerRefused(reason)),
        }
    }

    fn on_handshake(&mut self, address: PeerId, handshake: Handshake, endpoint: &mut dyn Endpoint) {
        let ours = self.introduction(endpoint);
        let we_link = ours.links;
        match self.introductions.take(address, handshake, ours, &self.server) {
            Some(Outcome::Met(mut met))
                if self.is_welcome(met.node) && self.make_space_for(met.node, endpoint) =>
            {
                // Of two peers, the one with the lower id dials.
                let dials = self.me() < met.node;
                let remote = self.remotes.entry(met.node).or_insert_with(|| Remote::new(dials, self.now));
                met.introduction.links &= we_link;
                remote.arrive(address, met.cipher, met.introduction);
                // After a reconnection, the order of arrival says nothing about who opened the room.
                let was_here_first = met.was_here_first && !self.server.has_reconnected;
                endpoint.on_link_event(LinkEvent::Met { node: met.node, was_here_first });
            }
            Some(Outcome::OtherVersion(name, version)) => {
                endpoint.on_link_event(LinkEvent::OtherVersion { name, version })
            }
            Some(Outcome::Met(_)) | None => {}
        }
    }

    fn is_welcome(&self, node: NodeId) -> bool {
        node != self.me() && !self.local_peers.contains(&node) && !self.offenders.contains(&node.player)
    }

    /// Returns whether there is space for a link to `node`. If need be, the peer that left longest ago is
    /// forgotten.
    fn make_space_for(&mut self, node: NodeId, endpoint: &mut dyn Endpoint) -> bool {
        let is_full = |mesh: &Self| mesh.remotes.len() + mesh.local_peers.len() >= MAX_PEERS;
        if self.remotes.contains_key(&node) || !is_full(self) {
            return true;
        }
        let absent = self.remotes.iter().filter_map(|(&node, remote)| Some((remote.absent_since()?, node)));
        if let Some((_, longest_gone)) = absent.min() {
            self.remotes.remove(&longest_gone);
            endpoint.on_link_event(LinkEvent::Forgotten(longest_gone));
        }
        !is_full(self)
    }
}
