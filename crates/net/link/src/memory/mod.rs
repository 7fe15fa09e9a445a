//! A network in memory, on a simulated clock. It runs real peers far faster than real time, and its seed
//! reproduces anything that happens in it.

mod internet;
mod thin_line;

use std::collections::BTreeSet;

use fastrand::Rng;

use self::internet::DirectCut;
pub use self::internet::SimulatedInternet;
use crate::impair::Outgoing;
use crate::{
    Channel, Destination, DirectLinks, Endpoint, Identity, Impairment, LinkEvent, Mesh, Millis, NodeId,
    Packet, RoomName,
};

/// A peer that a [`Network`] can run.
pub trait SimulatedPeer {
    type Input;

    fn id(&self) -> NodeId;
    fn endpoint(&mut self) -> &mut dyn Endpoint;
    /// Updates the peer, with `input` held for every tick that has come due.
    fn update_with(&mut self, now: Millis, input: Self::Input);
}

/// Faults that are dealt to packets on both channels, although a real reliable channel would hide them.
#[derive(Clone, Copy, Debug, Default)]
pub struct PacketFaults {
    pub loss_pct: u32,
    pub duplicate_pct: u32,
    /// Each packet is delayed by up to this long, so that later ones overtake it.
    pub reorder_ms: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeState {
    Running,
    /// The node's clock runs on, but the node does nothing, and packets that reach it are lost.
    Asleep,
    /// The node has stopped for good. What it had already sent still arrives.
    Dead,
}

pub struct Node<P> {
    pub peer: P,
    pub state: NodeState,
    pub outgoing: Outgoing,
    /// How far the node's clock is ahead of the network's.
    pub clock_ahead_ms: Millis,
    /// The mesh is `None` for a peer that is wired straight to the others.
    pub mesh: Option<Mesh>,
}

/// A room's peers and the network between them. Add them all with [`Network::add`], or all with
/// [`Network::connect`].
pub struct Network<P> {
    pub now: Millis,
    pub nodes: Vec<Node<P>>,
    /// Pairs of sender and receiver between which nothing gets through.
    pub cuts: BTreeSet<(NodeId, NodeId)>,
    /// Cuts in direct links, which do not affect the relay.
    pub direct_cuts: BTreeSet<DirectCut>,
    pub impairment: Impairment,
    pub faults: PacketFaults,
    rng: Rng,
    pub internet: SimulatedInternet,
}

impl<P: SimulatedPeer> Network<P> {
    pub fn new(impairment: Impairment, seed: u64) -> Self {
        Self {
            now: 0,
            nodes: Vec::new(),
            cuts: BTreeSet::new(),
            direct_cuts: BTreeSet::new(),
            impairment,
            faults: PacketFaults::default(),
            rng: Rng::with_seed(seed),
            internet: SimulatedInternet::new(impairment.lag_ms),
        }
    }

    pub fn id(&self, index: usize) -> NodeId {
        self.nodes[index].peer.id()
    }

    pub fn running(&self) -> impl Iterator<Item = &P> + Clone {
        self.nodes.iter().filter(|node| node.state == NodeState::Running).map(|node| &node.peer)
    }

    /// Wires `peer` straight to every living peer, and returns its index.
    pub fn add(&mut self, mut peer: P) -> usize {
        for node in self.nodes.iter_mut().filter(|node| node.state != NodeState::Dead) {
            let met = |node| LinkEvent::Met { node, was_here_first: false };
            node.peer.endpoint().on_link_event(met(peer.id()));
            peer.endpoint().on_link_event(met(node.peer.id()));
        }
        self.push(peer, None)
    }

    /// Gives `peer` a real [`Mesh`], which must find the others through the simulated server and make links
    /// to them. Returns the peer's index.
    pub fn connect(&mut self, peer: P, identity: Identity, relay_only: bool) -> usize {
        let transport = self.internet.transport_of(identity.node());
        let server = "memory".parse().expect("it is a host's name");
        let destination = Destination {
            server,
            room: RoomName::default(),
            identity,
            impairment: Impairment::default(),
            direct_links: if relay_only { DirectLinks::Never } else { DirectLinks::Always },
        };
        self.push(peer, Some(Mesh::new(destination, transport)))
    }

    fn push(&mut self, peer: P, mesh: Option<Mesh>) -> usize {
        let outgoing = Outgoing::new(self.impairment, self.rng.u64(..));
        self.nodes.push(Node { peer, state: NodeState::Running, outgoing, clock_ahead_ms: 0, mesh });
        self.nodes.len() - 1
    }

    /// Removes the dead nodes, as their links would in the end. The indices of the living change.
    pub fn remove_dead(&mut self) {
        let dead: Vec<_> = self.nodes.extract_if(.., |node| node.state == NodeState::Dead).collect();
        for node in self.nodes.iter_mut().filter(|node| node.mesh.is_none()) {
            dead.iter()
                .for_each(|dead| node.peer.endpoint().on_link_event(LinkEvent::Forgotten(dead.peer.id())));
        }
    }

    /// Cuts every link between `side` and the rest: from it, to it, or both.
    pub fn cut_off(&mut self, side: &[usize], outward: bool, inward: bool) {
        for &inner in side {
            for outer in (0..self.nodes.len()).filter(|outer| !side.contains(outer)) {
                let [inner, outer] = [inner, outer].map(|index| self.id(index));
                self.cuts.extend(outward.then_some((inner, outer)));
                self.cuts.extend(inward.then_some((outer, inner)));
            }
        }
    }

    /// Cuts these `channels` of every direct link of one peer's: from it, to it, or both.
    pub fn cut_direct(&mut self, index: usize, channels: &[Channel], outward: bool, inward: bool) {
        let inner = self.id(index);
        for outer in self.nodes.iter().map(|node| node.peer.id()) {
            for &channel in channels {
                self.direct_cuts.extend(outward.then_some((inner, outer, channel)));
                self.direct_cuts.extend(inward.then_some((outer, inner, channel)));
            }
        }
    }

    /// Cuts the direct link between two peers, and no other.
    pub fn cut_direct_between(&mut self, one: usize, other: usize) {
        let [one, other] = [one, other].map(|index| self.id(index));
        for channel in [Channel::Unreliable, Channel::Reliable] {
            self.direct_cuts.extend([(one, other, channel), (other, one, channel)]);
        }
    }

    /// Mends every cut, ends the packet faults, wakes the sleeping nodes and starts the server.
    pub fn heal(&mut self) {
        self.cuts.clear();
        self.direct_cuts.clear();
        self.faults = PacketFaults::default();
        self.internet.start_server();
        for node in self.nodes.iter_mut().filter(|node| node.state == NodeState::Asleep) {
            node.state = NodeState::Running;
        }
    }

    /// Advances the clock and updates every running peer. `input` plays for each peer, and `tap` sees every
    /// packet that is sent, with its receiver.
    pub fn step(
        &mut self,
        elapsed: Millis,
        input: &mut dyn FnMut(&P) -> P::Input,
        tap: &mut dyn FnMut(NodeId, &Packet),
    ) {
        self.now += elapsed;
        self.internet.advance(self.now, &self.cuts, &self.direct_cuts);
        for ((from, to), packet) in self.internet.take_sent() {
            tap(to, &packet);
            if let Some(sender) = self.nodes.iter().position(|node| node.peer.id() == from) {
                self.post(sender, to, packet);
            }
        }
        for sender in 0..self.nodes.len() {
            while let Some((to, packet)) = self.nodes[sender].outgoing.pop_due(self.now) {
                self.deliver(self.id(sender), to, packet);
            }
        }
        for index in 0..self.nodes.len() {
            for (to, packet) in self.run(index, input) {
                tap(to, &packet);
                self.post(index, to, packet);
            }
            self.internet.take_relayed().iter().for_each(|(to, frame)| tap(*to, frame));
        }
    }

    /// Delivers `packet` at once, unless there is a cut or the receiver is not running.
    pub fn deliver(&mut self, from: NodeId, to: NodeId, packet: Packet) {
        let receiver =
            self.nodes.iter_mut().find(|node| node.peer.id() == to && node.state == NodeState::Running);
        match receiver.filter(|_| !self.cuts.contains(&(from, to))) {
            Some(Node { mesh: Some(_), .. }) => self.internet.deliver(from, to, packet),
            Some(node) => node.peer.endpoint().receive(from, &packet, self.now + node.clock_ahead_ms),
            None => {}
        }
    }

    /// Updates one peer if it is running, and returns what it has sent.
    fn run(&mut self, index: usize, input: &mut dyn FnMut(&P) -> P::Input) -> Vec<(NodeId, Packet)> {
        let Node { peer, state, clock_ahead_ms, mesh, .. } = &mut self.nodes[index];
        let now = self.now + *clock_ahead_ms;
        if *state == NodeState::Running {
            if let Some(mesh) = mesh {
                mesh.receive(peer.endpoint(), now);
            }
            let input = input(peer);
            peer.update_with(now, input);
        }
        let Some(mesh) = mesh else { return std::mem::take(&mut peer.endpoint().outbox().packets) };
        // A stopped peer sends nothing, except a goodbye that it has already queued.
        if *state == NodeState::Running || !peer.endpoint().outbox().packets.is_empty() {
            mesh.send(peer.endpoint(), now);
        }
        if *state == NodeState::Dead {
            self.internet.hang_up(mesh.me());
        }
        self.internet.take_sent().into_iter().map(|((_, to), packet)| (to, packet)).collect()
    }

    fn post(&mut self, sender: usize, to: NodeId, packet: Packet) {
        let PacketFaults { loss_pct, duplicate_pct, reorder_ms } = self.faults;
        let outgoing = &mut self.nodes[sender].outgoing;
        if self.rng.u32(..100) < duplicate_pct {
            let held_ms = self.rng.u64(..=reorder_ms);
            outgoing.push_at(self.now + held_ms, to, packet.clone());
        }
        if self.rng.u32(..100) < loss_pct {
            return;
        }
        if reorder_ms > 0 {
            let held_ms = self.rng.u64(..reorder_ms);
            outgoing.push_at(self.now + self.impairment.lag_ms + held_ms, to, packet);
        } else {
            outgoing.push(to, packet, self.now);
        }
    }
}
