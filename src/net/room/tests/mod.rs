//! The room protocol, with real worlds, over the in-memory network.

mod endurance;
mod hostile;
mod scenarios;
mod schedules;

use std::collections::BTreeMap;

use super::*;
use crate::lab::pilot::Pilot;
use crate::net::link::Impairment;
use crate::net::link::memory::{Life, Network};
use crate::net::{Name, Peer, PlayerId};
use crate::sim::{Rules, Seat};

const STEP_MS: Millis = 8;

fn choices(name: &str) -> Choices {
    let mut choices = Choices::new(Profile { name: Name::new(name), ..Profile::default() }, None);
    choices.countdown_ms = 0;
    choices.plan.rules = Rules { score_target: 999, ..choices.plan.rules };
    choices
}

/// A room whose peers are named by their index, in order of seniority. Each is played by a pilot, unless
/// it is given an input to hold.
struct Table {
    network: Network,
    pilot: Pilot,
    held: BTreeMap<NodeId, Input>,
    /// Everything that each peer has been told.
    told: Vec<Vec<Happening>>,
    /// Every message that has been sent, and to whom.
    messages: Vec<(NodeId, Vec<u8>)>,
}

impl Table {
    fn lobby(peers: usize, rtt_ms: Millis) -> Self {
        let network = Network::new(Impairment { lag_ms: rtt_ms / 2, ..Impairment::default() }, 1);
        let mut table = Self {
            network,
            pilot: Pilot::new(1),
            held: BTreeMap::new(),
            told: Vec::new(),
            messages: Vec::new(),
        };
        for count in 1..=peers {
            table.join();
            table.run(50);
            table.until(|table| (0..count).all(|who| table.room(who).epoch.members.len() == count));
        }
        table
    }

    fn playing(peers: usize, rtt_ms: Millis) -> Self {
        Self::lobby(peers, rtt_ms).started()
    }

    fn started(mut self) -> Self {
        self.network.nodes.iter_mut().for_each(|node| node.peer.room.set_ready(true));
        self.settle().run(1000);
        self
    }

    fn join(&mut self) -> usize {
        self.join_as(PlayerId(100 + self.told.len() as u64))
    }

    fn join_as(&mut self, player: PlayerId) -> usize {
        let (me, name) = (NodeId { player, run: self.network.rng.bits() }, format!("P{}", self.told.len()));
        self.told.push(Vec::new());
        self.network.add(Peer::new(me, choices(&name), self.network.now))
    }

    fn room(&mut self, who: usize) -> &mut Room {
        &mut self.network.nodes[who].peer.room
    }

    fn id(&self, who: usize) -> NodeId {
        self.network.nodes[who].peer.room.me
    }

    fn game(&self, who: usize) -> &Game {
        self.network.nodes[who].peer.room.game().unwrap()
    }

    fn seat(&self, who: usize) -> Seat {
        self.game(who).seat.unwrap()
    }

    fn set_life(&mut self, who: usize, life: Life) -> &mut Self {
        self.network.nodes[who].life = life;
        self
    }

    fn step(&mut self) {
        let mut input =
            |peer: &Peer| self.held.get(&peer.room.me).copied().unwrap_or_else(|| self.pilot.fly(peer));
        self.network.step(STEP_MS, &mut input, &mut |_, to, packet| {
            if packet.channel == Channel::Message {
                self.messages.push((to, packet.bytes.clone()));
            }
        });
        for (node, told) in self.network.nodes.iter_mut().zip(&mut self.told) {
            told.extend(
                node.peer
                    .room
                    .happenings
                    .drain(..)
                    .filter(|happening| !matches!(happening, Happening::Predicted(..))),
            );
        }
    }

    fn run(&mut self, ms: Millis) -> &mut Self {
        (0..ms / STEP_MS).for_each(|_| self.step());
        self
    }

    /// Returns how long it took.
    #[track_caller]
    fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> Millis {
        let began = self.network.now;
        while !done(self) {
            assert!(self.network.now < began + 60_000, "it never happened");
            self.step();
        }
        self.network.now - began
    }

    #[track_caller]
    fn settle(&mut self) -> &mut Self {
        self.until(|table| table.network.is_settled());
        self
    }

    fn checkpoints(&self, who: usize) -> Vec<(Tick, u64)> {
        let checkpoint = |happening: &Happening| match *happening {
            Happening::Checkpoint { tick, checksum, .. } => Some((tick, checksum)),
            _ => None,
        };
        self.told[who].iter().filter_map(checkpoint).collect()
    }

    /// These peers have played the very same ticks, each once and with none skipped, and are still playing.
    #[track_caller]
    fn assert_one_history(&mut self, peers: &[usize]) {
        let before = self.game(peers[0]).ledger.tail.tick;
        self.run(1000);
        let reference: BTreeMap<_, _> = self.checkpoints(peers[0]).into_iter().collect();
        for &who in peers {
            let checkpoints = self.checkpoints(who);
            assert!(
                checkpoints.windows(2).all(|pair| pair[1].0 == pair[0].0 + 10),
                "peer {who} skipped ticks"
            );
            assert!(
                checkpoints
                    .iter()
                    .all(|(tick, checksum)| reference.get(tick).is_none_or(|first| first == checksum)),
                "peer {who} differs"
            );
            assert!(checkpoints.last().unwrap().0 > before, "peer {who} has stopped");
        }
    }

    fn was_told(&self, who: usize, matches: impl Fn(&Happening) -> bool) -> bool {
        self.told[who].iter().any(matches)
    }
}
