//! Random schedules of faults, dealt to real peers on real meshes. Whatever the faults were, once they stop,
//! the living peers must end up in one epoch with one tail. The lobby's tests use this file too, on the real
//! game. `RIPOSTE_SEED=N` runs one schedule and prints each peer's decisions, and `RIPOSTE_SCHEDULES=N` sets
//! how many are run.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use link::memory::{Network, NodeState, PacketFaults, SimulatedPeer};
use link::{Channel, Connection, Identity, Impairment, Millis, NodeId};
use rollback::{Checkpoint, EpochId, Game, Notice, Output, Room, Tick};

/// A step is longer than a tick, to get through the schedules quickly.
const STEP_MS: Millis = 50;
const MOST_PEERS: usize = 6;
/// The time to settle allows for giving up on a link, making it again, and sitting out a spell on the bench.
const SETTLE_MS: Millis = 50_000;
/// The room must stay settled for longer than it takes to notice a silence.
const STAY_SETTLED_MS: Millis = 1500;

/// What a schedule needs from a game's peer.
pub trait ScheduledPeer: SimulatedPeer + AsRef<Room<Self::Game>> {
    type Game: Game;

    /// Makes a peer who starts matches as soon as it can. With `match_seconds`, each lasts only that long.
    fn start(me: NodeId, match_seconds: Option<u16>, now: Millis) -> Self;
    fn room_mut(&mut self) -> &mut Room<Self::Game>;
    fn input(random_bits: u32) -> Self::Input;
    /// Takes what the peer reported in the last step.
    fn finish_step(&mut self) -> Output;
}

struct Schedule<P> {
    network: Network<P>,
    rng: Rng,

    prints_decisions: bool,
    /// The secret of each node's player, and of each player who has gone and may come back.
    secrets: Vec<u32>,
    departed: Vec<u32>,
    /// The first checksum that anyone gave for each tick of each epoch.
    checksums: BTreeMap<(u32, NodeId, Tick), u64>,
    /// The tick of each peer's last checksum.
    checked: BTreeMap<NodeId, Tick>,
}

impl<P: ScheduledPeer> Schedule<P> {
    fn new(seed: u64, prints_decisions: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let impairment = Impairment { lag_ms: rng.u64(..200), ..Impairment::default() };
        Self {
            network: Network::new(impairment, seed),
            rng,
            prints_decisions,
            secrets: Vec::new(),
            departed: Vec::new(),
            checksums: BTreeMap::new(),
            checked: BTreeMap::new(),
        }
    }

    fn join(&mut self) {
        let returning = self.departed.pop().filter(|_| self.rng.bool());
        let secret = returning.unwrap_or(self.rng.u32(..) | 1);
        let identity =
            Identity::new(std::array::from_fn(|at| secret.to_le_bytes()[at % 4]), self.rng.u32(..));
        // Some peers play short matches, so that rematches meet the faults too.
        let peer = P::start(identity.node(), self.rng.bool().then_some(3), self.network.now);
        self.secrets.push(secret);
        self.network.connect(peer, identity, false);
    }

    fn end(&mut self, index: usize, says_goodbye: bool) {
        let is_last = self.network.running().count() <= 1;
        let node = &mut self.network.nodes[index];
        if node.state == NodeState::Dead || is_last {
            return;
        }
        if says_goodbye && node.state == NodeState::Running {
            node.peer.room_mut().leave();
        }
        node.state = NodeState::Dead;
        self.departed.push(self.secrets[index]);
    }

    fn fault(&mut self) {
        let Self { network, rng, .. } = self;
        let [one, other] = [(); 2].map(|()| rng.usize(..network.nodes.len()));
        let living = network.nodes.iter().filter(|node| node.state != NodeState::Dead).count();
        match rng.u32(..15) {
            0 => self.end(one, true),
            1 => self.end(one, false),
            2 => {
                let node = &mut network.nodes[one];
                node.state = match node.state {
                    NodeState::Running => NodeState::Asleep,
                    NodeState::Asleep => NodeState::Running,
                    NodeState::Dead => NodeState::Dead,
                };
            }
            3 => _ = network.cuts.insert((network.id(one), network.id(other))),
            4 => network.cut_off(&[one, other], rng.bool(), true),
            5 => network.cut_off(&[one], true, rng.bool()),
            6 if rng.bool() => network.cuts.clear(),
            6 => network.direct_cuts.clear(),
            7 => {
                network.faults = PacketFaults {
                    loss_pct: rng.u32(..40),
                    duplicate_pct: rng.u32(..30),
                    reorder_ms: rng.u64(..400),
                };
            }
            8 => network.internet.hang_up(network.id(one)),
            9 if rng.bool() => network.internet.stop_server(),
            9 => network.internet.start_server(),
            10 => network.cut_direct(one, &[Channel::Unreliable, Channel::Reliable], true, rng.bool()),
            11 => network.cut_direct(one, &[Channel::Reliable], rng.bool(), true),
            12 => network.nodes[one].peer.room_mut().preferences.wants_seat ^= true,
            _ if living < MOST_PEERS => self.join(),
            _ => {}
        }
    }

    fn step(&mut self) {
        let mut input = |_: &P| P::input(self.rng.u32(..));
        self.network.step(STEP_MS, &mut input, &mut |_, _| {});
        for node in &mut self.network.nodes {
            // A player who comes while the server is down is told so, and goes no further.
            if node.mesh.as_ref().is_some_and(|mesh| matches!(mesh.connection(), Connection::Failed(_))) {
                node.state = NodeState::Dead;
            }
            let output = node.peer.finish_step();
            let room = node.peer.as_ref();
            let EpochId { number, coordinator } = room.epoch().id;
            for decision in output.decisions.iter().filter(|_| self.prints_decisions) {
                println!("{} ms, {:?}: {decision:?}", self.network.now, room.me());
            }
            // A peer that has just changed epoch may also report ticks of the old one, which it played out first.
            // Those ticks cannot be compared under the new epoch's id. A member that got them wrong reports a repair.
            let epoch_start = room.current_match().map_or(0, |current| current.inputs.start);
            let in_this_epoch =
                output.checkpoints.into_iter().filter(|checkpoint| checkpoint.tick > epoch_start);
            for Checkpoint { tick, checksum, .. } in in_this_epoch {
                let first = *self.checksums.entry((number, coordinator, tick)).or_insert(checksum);
                assert_eq!(first, checksum, "one epoch has two tails");
                self.checked.insert(room.me(), tick);
            }
            for notice in output.notices {
                assert!(
                    !matches!(notice, Notice::Repaired(_) | Notice::CutOff(_)),
                    "{notice:?} among honest peers"
                );
            }
        }
    }

    fn run(mut self) {
        for _ in 0..2 + self.rng.u32(..4) {
            self.join();
        }
        // Some faults come while the links are being made, and most in a match.
        for _ in 0..self.rng.u32(..80) {
            self.step();
        }
        for _ in 0..40 + self.rng.u32(..80) {
            if self.rng.u32(..7) == 0 {
                self.fault();
            }
            self.step();
        }
        self.network.heal();
        self.network.nodes.iter_mut().for_each(|node| node.peer.room_mut().preferences.wants_seat = true);
        self.settle();
    }

    /// Whether every tail is near its head, and near the others.
    fn is_in_step(&self) -> bool {
        let progress = |peer: &P| Some((*self.checked.get(&peer.id())?, peer.as_ref().current_match()?.head));
        let Some(tails) = self.network.running().map(progress).collect::<Option<Vec<_>>>() else {
            return false;
        };
        tails.iter().all(|&(tail, head)| head.abs_diff(tail) < 90 && tail.abs_diff(tails[0].0) <= 60)
    }

    fn settle(&mut self) {
        let deadline = self.network.now + SETTLE_MS;
        let mut settled_at = None;
        while settled_at.is_none_or(|at| self.network.now < at + STAY_SETTLED_MS) || !self.is_in_step() {
            assert!(self.network.now < deadline, "the room never came together");
            self.step();
            if rollback::is_settled(&self.network) {
                settled_at.get_or_insert(self.network.now);
            } else if !self.is_starting() {
                settled_at = None;
            }
        }
    }

    /// Whether the peers differ only because some have yet to hear of a rematch.
    fn is_starting(&self) -> bool {
        let count = self.network.running().count();
        let mut rooms = self.network.running().map(P::as_ref);
        rooms.all(|room| {
            room.is_member() && room.current_match().is_some() && room.epoch().members.len() == count
        })
    }
}

/// Runs the schedules with the seeds below `usual_count`, and panics with the seeds of those that fail.
pub fn run_many<P: ScheduledPeer>(usual_count: u64) {
    let setting = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    if let Some(seed) = setting("RIPOSTE_SEED") {
        return Schedule::<P>::new(seed, true).run();
    }
    let count = setting("RIPOSTE_SCHEDULES").unwrap_or(usual_count);
    let fails =
        |&seed: &u64| catch_unwind(AssertUnwindSafe(|| Schedule::<P>::new(seed, false).run())).is_err();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let failed: Vec<_> = std::thread::scope(|scope| {
        let share =
            |first| scope.spawn(move || (first..count).step_by(threads).filter(fails).collect::<Vec<_>>());
        let workers: Vec<_> = (0..threads as u64).map(share).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(
        failed.is_empty(),
        "{} schedules failed, among them {:?}",
        failed.len(),
        &failed[..failed.len().min(20)]
    );
}
