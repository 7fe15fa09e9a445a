//! A whole room on a simulated clock and network. It runs the real peers, far faster than real time, and a
//! seed reproduces anything that happens in it.

use std::collections::BTreeSet;

use super::Impairment;
use super::impair::Outgoing;
use crate::net::wire::Packet;
use crate::net::{Millis, NodeId, Peer};
use crate::sim::{Input, Rng};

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
}

pub struct Network {
    pub now: Millis,
    pub nodes: Vec<Node>,
    /// Pairs of sender and receiver between which nothing gets through.
    pub cuts: BTreeSet<(NodeId, NodeId)>,
    pub impairment: Impairment,
    pub mayhem: Mayhem,
    pub rng: Rng,
}

impl Network {
    pub fn new(impairment: Impairment, seed: u64) -> Self {
        Self {
            now: 0,
            nodes: Vec::new(),
            cuts: BTreeSet::new(),
            impairment,
            mayhem: Mayhem::default(),
            rng: Rng::new(seed),
        }
    }

    pub fn running(&self) -> impl Iterator<Item = &Peer> + Clone {
        self.nodes.iter().filter(|node| node.life == Life::Running).map(|node| &node.peer)
    }

    /// Links `peer` to all the living, and returns its index.
    pub fn add(&mut self, mut peer: Peer) -> usize {
        for node in self.nodes.iter_mut().filter(|node| node.life != Life::Dead) {
            node.peer.room.meet(peer.room.me);
            peer.room.meet(node.peer.room.me);
        }
        self.nodes.push(Node {
            peer,
            life: Life::Running,
            outgoing: Outgoing::new(self.impairment, self.rng.bits().into()),
        });
        self.nodes.len() - 1
    }

    /// Drops the dead, as their links would in the end. The indices of the living change.
    pub fn bury(&mut self) {
        let dead: Vec<_> =
            self.nodes.extract_if(.., |node| node.life == Life::Dead).map(|node| node.peer.room.me).collect();
        self.nodes.iter_mut().for_each(|node| dead.iter().for_each(|&dead| node.peer.room.forget(dead)));
    }

    /// Cuts every link between `side` and the rest: from it, to it, or both.
    pub fn cut_off(&mut self, side: &[usize], outward: bool, inward: bool) {
        let id = |index: usize| self.nodes[index].peer.room.me;
        for (inner, outer) in
            side.iter().flat_map(|&inner| (0..self.nodes.len()).map(move |outer| (inner, outer)))
        {
            if !side.contains(&outer) {
                self.cuts.extend(
                    outward
                        .then_some((id(inner), id(outer)))
                        .into_iter()
                        .chain(inward.then_some((id(outer), id(inner)))),
                );
            }
        }
    }

    /// Lets `elapsed` pass. `input` plays for each peer, and `tap` sees every packet as it is sent.
    pub fn step(
        &mut self,
        elapsed: Millis,
        input: &mut dyn FnMut(&Peer) -> Input,
        tap: &mut dyn FnMut(NodeId, NodeId, &Packet),
    ) {
        self.now += elapsed;
        for sender in 0..self.nodes.len() {
            let from = self.nodes[sender].peer.room.me;
            while let Some((to, packet)) = self.nodes[sender].outgoing.pop_due(self.now) {
                let receiver =
                    self.nodes.iter_mut().find(|node| node.peer.room.me == to && node.life == Life::Running);
                if let Some(receiver) = receiver.filter(|_| !self.cuts.contains(&(from, to))) {
                    receiver.peer.room.receive(from, &packet, self.now);
                }
            }
        }
        for node in &mut self.nodes {
            if node.life == Life::Running {
                let input = input(&node.peer);
                node.peer.update(self.now, &mut || input);
            }
            for (to, packet) in node.peer.room.outbox.drain(..) {
                tap(node.peer.room.me, to, &packet);
                let Mayhem { loss_pct, duplicate_pct, reorder_ms } = self.mayhem;
                if self.rng.below(100) < duplicate_pct {
                    node.outgoing.push_at(
                        self.now + Millis::from(self.rng.below(reorder_ms + 1)),
                        to,
                        packet.clone(),
                    );
                }
                match self.rng.below(100) {
                    roll if roll < loss_pct => {}
                    _ if reorder_ms > 0 => {
                        node.outgoing.push_at(
                            self.now + self.impairment.lag_ms + Millis::from(self.rng.below(reorder_ms)),
                            to,
                            packet,
                        );
                    }
                    _ => node.outgoing.push(to, packet, self.now),
                }
            }
        }
    }

    /// Whether all who want a seat are playing in one epoch of one match, and nobody else is in it.
    pub fn is_settled(&self) -> bool {
        let players = self.running().filter(|peer| peer.room.choices.wants_seat);
        let Some(first) = players.clone().next() else { return true };
        let epoch = first.room.epoch();
        let is_in = |peer: &Peer| {
            peer.room.is_member() && peer.room.game().is_some() && peer.room.epoch().id == epoch.id
        };
        epoch.members.len() == players.clone().count() && players.clone().all(is_in)
    }
}
