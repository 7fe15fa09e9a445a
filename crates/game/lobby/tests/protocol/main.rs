//! Tests of the room protocol and the lobby with the real game, over the network in memory.

mod cup;
mod decisions;
mod hostile;
mod joining;
mod orders;
mod samples;
mod scenarios;
#[path = "../../../../net/rollback/tests/network/schedule.rs"]
mod schedule;
mod scheduled_peer;

use std::collections::BTreeMap;

use link::memory::{Network, NodeState};
use link::{Channel, Endpoint, Impairment, LinkEvent, Packet};
use lobby::message::LobbyMessage;
use lobby::*;
use rollback::wire::{Commit, Heartbeat, RecentInputs};
use rollback::{Absence, Cause, Demotion, EpochId, Match};
use sim::{Input, Map, Rules, ScriptedPlayer, Seat, Tick, World};

type Message = rollback::wire::Message<Roster, PlayerStatus>;

const STEP_MS: Millis = 8;

fn setup(name: &str) -> RoomSetup {
    let mut setup = RoomSetup::new(PlayerInfo { name: Name::new(name), ..PlayerInfo::default() }, None);
    setup.countdown_ms = 0;
    setup.settings.rules.score_target = 999;
    setup
}

fn plant_desync(world: &mut World) {
    world.fighters[0].score.reflects += 1;
}

/// A room whose peers are named by their index, oldest first. A pilot plays for each peer, unless the peer is
/// given an input to hold.
struct TestRoom {
    network: Network<Peer>,
    pilot: ScriptedPlayer,
    held: BTreeMap<NodeId, Input>,
    /// Everything that each peer has reported.
    notices: Vec<Vec<Notice>>,
    decisions: Vec<Vec<Decision>>,
    checkpoints: Vec<Vec<(Tick, u64)>>,
    /// Every message that has been sent, and to whom.
    messages: Vec<(NodeId, Vec<u8>)>,
}

impl TestRoom {
    fn lobby(peers: usize, rtt_ms: Millis) -> Self {
        let network = Network::new(Impairment { lag_ms: rtt_ms / 2, ..Impairment::default() }, 1);
        let mut test_room = Self {
            network,
            pilot: ScriptedPlayer::new(1),
            held: BTreeMap::new(),
            notices: Vec::new(),
            decisions: Vec::new(),
            checkpoints: Vec::new(),
            messages: Vec::new(),
        };
        for count in 1..=peers {
            test_room.join();
            test_room.run_ms(50);
            test_room
                .until(|test_room| (0..count).all(|who| test_room.room(who).epoch().members.len() == count));
        }
        test_room
    }

    fn playing(peers: usize, rtt_ms: Millis) -> Self {
        Self::lobby(peers, rtt_ms).started()
    }

    fn started(mut self) -> Self {
        self.network.nodes.iter_mut().for_each(|node| node.peer.room.set_ready(true));
        self.settle().run_ms(1000);
        self
    }

    fn join(&mut self) -> usize {
        self.join_as(PlayerId(100 + self.notices.len() as u64))
    }

    fn join_as(&mut self, player: PlayerId) -> usize {
        let me = NodeId { player, run: self.notices.len() as u32 };
        let name = format!("P{}", self.notices.len());
        self.notices.push(Vec::new());
        self.decisions.push(Vec::new());
        self.checkpoints.push(Vec::new());
        self.network.add(Peer::new(me, setup(&name), self.network.now))
    }

    fn room(&mut self, who: usize) -> &mut Room {
        &mut self.network.nodes[who].peer.room
    }

    fn id(&self, who: usize) -> NodeId {
        self.network.id(who)
    }

    fn game(&self, who: usize) -> &Match<Lobby> {
        self.network.nodes[who].peer.room.current_match().unwrap()
    }

    fn seat(&self, who: usize) -> Seat {
        Seat::new(self.game(who).seat.unwrap())
    }

    fn is_settled(&self) -> bool {
        rollback::is_settled(&self.network)
    }

    fn set_state(&mut self, who: usize, state: NodeState) -> &mut Self {
        self.network.nodes[who].state = state;
        self
    }

    fn step(&mut self) {
        let mut input = |peer: &Peer| {
            self.held.get(&peer.room.me()).copied().unwrap_or_else(|| peer.pilot_input(&mut self.pilot))
        };
        self.network.step(STEP_MS, &mut input, &mut |to, packet| {
            if packet.channel == Channel::Reliable {
                self.messages.push((to, packet.bytes.clone()));
            }
        });
        for (who, node) in self.network.nodes.iter_mut().enumerate() {
            let output = node.peer.room.take_output();
            self.notices[who].extend(output.notices);
            self.decisions[who].extend(output.decisions);
            for event in output.events {
                if let MatchEvent::Checkpoint { tick, checksum, .. } = event {
                    self.checkpoints[who].push((tick, checksum));
                }
            }
        }
    }

    /// Delivers what `who` has sent at once, each packet as `edit` leaves it.
    fn tamper(&mut self, who: usize, mut edit: impl FnMut(Packet) -> Packet) {
        while let Some((to, packet)) = self.network.nodes[who].outgoing.pop_due(Millis::MAX) {
            self.network.deliver(self.id(who), to, edit(packet));
        }
    }

    fn run_ms(&mut self, ms: Millis) -> &mut Self {
        (0..ms / STEP_MS).for_each(|_| self.step());
        self
    }

    /// Steps until `done`, and returns how long that took.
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
        self.until(|test_room| test_room.is_settled());
        self
    }

    fn checkpoints(&self, who: usize) -> &[(Tick, u64)] {
        &self.checkpoints[who]
    }

    /// Asserts that these peers play on for the next second, and that none has ever skipped a tick or played
    /// one twice.
    #[track_caller]
    fn assert_playing_on(&mut self, peers: &[usize]) {
        let before = self.game(peers[0]).tail.tick;
        self.run_ms(1000);
        for &who in peers {
            let checkpoints = self.checkpoints(who);
            assert!(
                checkpoints.windows(2).all(|pair| pair[1].0 == pair[0].0 + 10),
                "peer {who} skipped ticks"
            );
            assert!(checkpoints.last().unwrap().0 > before, "peer {who} has stopped");
        }
    }

    /// Asserts that two peers have the same checksum on every tick from `from` on that both have played, and
    /// that there are such ticks.
    #[track_caller]
    fn assert_agree_from(&self, from: Tick, one: usize, other: usize) {
        let reference: BTreeMap<_, _> = self.checkpoints(one).iter().copied().collect();
        let is_shared = |(tick, _): &&(Tick, u64)| *tick >= from && reference.contains_key(tick);
        let shared: Vec<_> = self.checkpoints(other).iter().filter(is_shared).collect();
        assert!(one != other && shared.len() >= 2, "peers {one} and {other} have nothing to compare");
        assert!(
            shared.iter().all(|(tick, checksum)| reference[tick] == *checksum),
            "peer {other} differs from {one}"
        );
    }

    /// Asserts that these peers have played the very same ticks from the start, and are still playing.
    #[track_caller]
    fn assert_one_history(&mut self, peers: &[usize]) {
        assert!(peers.len() >= 2, "one history is always the same as itself");
        self.assert_playing_on(peers);
        peers[1..].iter().for_each(|&other| self.assert_agree_from(0, peers[0], other));
    }

    /// Asserts that the `keeper`'s history is unbroken, and that from now on the `adopter` shares it.
    #[track_caller]
    fn assert_history_adopted(&mut self, keeper: usize, adopter: usize) {
        let from = self.game(keeper).tail.tick;
        // The adopter may have played past that tick on its own side of the split.
        self.checkpoints[adopter].clear();
        self.assert_playing_on(&[keeper, adopter]);
        self.assert_agree_from(from, keeper, adopter);
    }

    fn was_told(&self, who: usize, matches: impl Fn(&Notice) -> bool) -> bool {
        self.notices[who].iter().any(matches)
    }
}
