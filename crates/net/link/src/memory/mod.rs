//! A whole room on a simulated clock and network. It runs the real peers, far faster than real time, and a
//! seed reproduces anything that happens in it.

mod switchboard;

use std::collections::BTreeSet;

use lobby::wire::{Channel, Packet};
use lobby::{Millis, NodeId, Peer};
use sim::{Input, Rng};

use self::switchboard::{DirectCut, Switchboard};
use crate::impair::Outgoing;
use crate::{Destination, Identity, Impairment, Mesh, RoomName};

/// Faults that a real reliable channel would hide, and that the room protocol must bear all the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mayhem {
    pub loss_pct: u32,
    pub duplicate_pct: u32,
    /// The most by which any packet is held back, to be overtaken by later ones.
    pub reorder_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Running,
    /// Its clock runs on and it does nothing. Packets that reach it are lost.
    Asleep,
    /// What it had sent still arrives.
    Dead,
}

pub struct Node {
    pub peer: Peer,
    pub life: Life,
    pub outgoing: Outgoing,
    /// How far its clock is ahead of the network's.
    pub clock_ahead_ms: Millis,
    /// `None` for a peer that is wired straight to the others.
    pub mesh: Option<Mesh>,
}

/// Its peers either all come through [`Network::add`], or all through [`Network::connect`].
pub struct Network {
    pub now: Millis,
    pub nodes: Vec<Node>,
    /// Pairs of sender and receiver between which nothing gets through.
    pub cuts: BTreeSet<(NodeId, NodeId)>,
    /// These leave the relay alone.
    pub direct_cuts: BTreeSet<DirectCut>,
    pub impairment: Impairment,
    pub mayhem: Mayhem,
    pub rng: Rng,
    pub switchboard: Switchboard,
}

impl Network {
    pub fn new(impairment: Impairment, seed: u64) -> Self {
        Self {
            now: 0,
            nodes: Vec::new(),
            cuts: BTreeSet::new(),
            direct_cuts: BTreeSet::new(),
            impairment,
            mayhem: Mayhem::default(),
            rng: Rng::new(seed),
            switchboard: Switchboard::new(impairment.lag_ms),
        }
    }

    pub fn id(&self, index: usize) -> NodeId {
        self.nodes[index].peer.room.me()
    }

    pub fn running(&self) -> impl Iterator<Item = &Peer> + Clone {
        self.nodes.iter().filter(|node| node.life == Life::Running).map(|node| &node.peer)
    }

    /// Wires `peer` to all the living at once, and returns its index.
    pub fn add(&mut self, mut peer: Peer) -> usize {
        for node in self.nodes.iter_mut().filter(|node| node.life != Life::Dead) {
            node.peer.room.meet(peer.room.me());
            peer.room.meet(node.peer.room.me());
        }
        self.push(peer, None)
    }

    /// Gives `peer` a real [`Mesh`], which must find the others through the switchboard's server and make
    /// links to them. Returns its index.
    pub fn connect(&mut self, peer: Peer, identity: Identity, relay_only: bool) -> usize {
        let transport = self.switchboard.transport(identity.node());
        let server = "memory".parse().expect("it is a host's name");
        let destination = Destination {
            server,
            room: RoomName::default(),
            identity,
            impairment: Impairment::default(),
            relay_only,
        };
        self.push(peer, Some(Mesh::new(destination, transport)))
    }

    fn push(&mut self, peer: Peer, mesh: Option<Mesh>) -> usize {
        let outgoing = Outgoing::new(self.impairment, self.rng.bits().into());
        self.nodes.push(Node { peer, life: Life::Running, outgoing, clock_ahead_ms: 0, mesh });
        self.nodes.len() - 1
    }

    /// Drops the dead, as their links would in the end. The indices of the living change.
    pub fn bury(&mut self) {
        let dead: Vec<_> = self.nodes.extract_if(.., |node| node.life == Life::Dead).collect();
        for node in self.nodes.iter_mut().filter(|node| node.mesh.is_none()) {
            dead.iter().for_each(|dead| node.peer.room.forget(dead.peer.room.me()));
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
        for outer in self.nodes.iter().map(|node| node.peer.room.me()) {
            for &channel in channels {
                self.direct_cuts.extend(outward.then_some((inner, outer, channel)));
                self.direct_cuts.extend(inward.then_some((outer, inner, channel)));
            }
        }
    }

    /// Mends every cut, ends the mayhem, wakes the sleepers and starts the server.
    pub fn heal(&mut self) {
        self.cuts.clear();
        self.direct_cuts.clear();
        self.mayhem = Mayhem::default();
        self.switchboard.start_server();
        for node in self.nodes.iter_mut().filter(|node| node.life == Life::Asleep) {
            node.life = Life::Running;
        }
    }

    /// Lets `elapsed` pass. `input` plays for each peer, and `tap` sees every packet as it is sent, and to whom.
    pub fn step(
        &mut self,
        elapsed: Millis,
        input: &mut dyn FnMut(&Peer) -> Input,
        tap: &mut dyn FnMut(NodeId, &Packet),
    ) {
        self.now += elapsed;
        self.switchboard.advance(self.now, &self.cuts, &self.direct_cuts);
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
            self.switchboard.take_relayed().iter().for_each(|(to, frame)| tap(*to, frame));
        }
    }

    /// Hands `packet` over now, unless there is a cut or nobody to take it.
    pub fn deliver(&mut self, from: NodeId, to: NodeId, packet: Packet) {
        let receiver =
            self.nodes.iter_mut().find(|node| node.peer.room.me() == to && node.life == Life::Running);
        match receiver.filter(|_| !self.cuts.contains(&(from, to))) {
            Some(Node { mesh: Some(_), .. }) => self.switchboard.deliver(from, to, packet),
            Some(node) => node.peer.room.receive(from, &packet, self.now + node.clock_ahead_ms),
            None => {}
        }
    }

    /// Updates one peer if it is running, and returns what it has sent.
    fn run(&mut self, index: usize, input: &mut dyn FnMut(&Peer) -> Input) -> Vec<(NodeId, Packet)> {
        let Node { peer, life, clock_ahead_ms, mesh, .. } = &mut self.nodes[index];
        let now = self.now + *clock_ahead_ms;
        if *life == Life::Running {
            if let Some(mesh) = mesh {
                mesh.receive(&mut peer.room, now);
            }
            let input = input(peer);
            peer.update(now, &mut || input);
        }
        let Some(mesh) = mesh else { return std::mem::take(&mut peer.room.output.packets) };
        // One that has stopped sends nothing but the goodbye that it may have said.
        if *life == Life::Running || !peer.room.output.packets.is_empty() {
            mesh.send(&mut peer.room, now);
        }
        if *life == Life::Dead {
            self.switchboard.hang_up(mesh.me());
        }
        self.switchboard.take_sent()
    }

    fn post(&mut self, sender: usize, to: NodeId, packet: Packet) {
        let Mayhem { loss_pct, duplicate_pct, reorder_ms } = self.mayhem;
        let outgoing = &mut self.nodes[sender].outgoing;
        if self.rng.below(100) < duplicate_pct {
            let held_ms = Millis::from(self.rng.below(reorder_ms + 1));
            outgoing.push_at(self.now + held_ms, to, packet.clone());
        }
        if self.rng.below(100) < loss_pct {
            return;
        }
        if reorder_ms > 0 {
            let held_ms = Millis::from(self.rng.below(reorder_ms));
            outgoing.push_at(self.now + self.impairment.lag_ms + held_ms, to, packet);
        } else {
            outgoing.push(to, packet, self.now);
        }
    }

    /// Whether all who want a seat are playing in one epoch of one match, and nobody else is in it.
    pub fn is_settled(&self) -> bool {
        let mut players = self.running().map(|peer| &peer.room).filter(|room| room.preferences.wants_seat);
        let Some(epoch) = players.clone().next().map(|room| room.epoch()) else { return true };
        epoch.members.len() == players.clone().count()
            && players.all(|room| room.is_member() && room.game().is_some() && room.epoch().id == epoch.id)
    }
}
