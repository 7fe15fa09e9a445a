//! Random schedules of faults, dealt to real peers on real meshes. Whatever the faults were, once they stop the
//! living must end up on one roster and one tail. To run one alone and see what each peer decided:
//! `RIPOSTE_SEED=<seed> cargo test -p riposte-link schedule`.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use link::memory::{Life, Mayhem, Network};
use link::{Connection, Identity, Impairment};
use lobby::wire::Channel;
use lobby::{EpochId, MatchEvent, Millis, NodeId, Notice, Peer, Profile, RoomSetup};
use sim::{Button, Input, Map, Rng, Tick};

const SCHEDULES: u64 = 10_000;
/// Coarser than a tick, to get through them quickly.
const STEP_MS: Millis = 50;
const MOST_PEERS: usize = 6;
/// Long enough to give up on a link, make it again, and sit out a spell on the bench.
const SETTLE_MS: Millis = 50_000;
/// Longer than it takes to notice a silence.
const STAY_SETTLED_MS: Millis = 1500;

struct Schedule {
    network: Network,
    rng: Rng,
    map: Map,
    prints_decisions: bool,
    /// Each node's, and those of players who have gone and may come back.
    secrets: Vec<u32>,
    departed: Vec<u32>,
    /// The first checksum that anyone gave for each tick of each epoch.
    checksums: BTreeMap<(u32, NodeId, Tick), u64>,
    /// The last tick on which each peer gave one.
    checked: BTreeMap<NodeId, Tick>,
}

impl Schedule {
    fn new(seed: u64, map: Map, prints_decisions: bool) -> Self {
        let mut rng = Rng::new(seed);
        let impairment = Impairment { lag_ms: rng.below(200).into(), ..Impairment::default() };
        Self {
            network: Network::new(impairment, seed),
            rng,
            map,
            prints_decisions,
            secrets: Vec::new(),
            departed: Vec::new(),
            checksums: BTreeMap::new(),
            checked: BTreeMap::new(),
        }
    }

    fn join(&mut self) {
        let returning = self.departed.pop().filter(|_| self.rng.one_in(2));
        let secret = returning.unwrap_or(self.rng.bits() | 1);
        let identity =
            Identity::in_run(std::array::from_fn(|at| secret.to_le_bytes()[at % 4]), self.rng.bits());
        let mut setup = RoomSetup::new(Profile::default(), Some(self.map.clone()));
        setup.countdown_ms = 0;
        setup.settings.fill_to = 2;
        setup.settings.rules.score_target = 999;
        // Short matches, so that rematches are caught up in the faults too.
        setup.settings.rules.time_limit_s = if self.rng.one_in(2) { 3 } else { 0 };
        self.secrets.push(secret);
        self.network.connect(Peer::without_head(identity.node(), setup, self.network.now), identity, false);
    }

    fn end(&mut self, index: usize, says_goodbye: bool) {
        let is_last = self.network.running().count() <= 1;
        let node = &mut self.network.nodes[index];
        if node.life == Life::Dead || is_last {
            return;
        }
        if says_goodbye && node.life == Life::Running {
            node.peer.room.leave();
        }
        node.life = Life::Dead;
        self.departed.push(self.secrets[index]);
    }

    fn fault(&mut self) {
        let Self { network, rng, .. } = self;
        let [one, other] = [(); 2].map(|()| rng.below(network.nodes.len() as u32) as usize);
        let living = network.nodes.iter().filter(|node| node.life != Life::Dead).count();
        match rng.below(15) {
            0 => self.end(one, true),
            1 => self.end(one, false),
            2 => {
                let node = &mut network.nodes[one];
                node.life = match node.life {
                    Life::Running => Life::Asleep,
                    Life::Asleep => Life::Running,
                    Life::Dead => Life::Dead,
                };
            }
            3 => _ = network.cuts.insert((network.id(one), network.id(other))),
            4 => network.cut_off(&[one, other], rng.one_in(2), true),
            5 => network.cut_off(&[one], true, rng.one_in(2)),
            6 if rng.one_in(2) => network.cuts.clear(),
            6 => network.direct_cuts.clear(),
            7 => {
                network.mayhem = Mayhem {
                    loss_pct: rng.below(40),
                    duplicate_pct: rng.below(30),
                    reorder_ms: rng.below(400),
                };
            }
            8 => network.switchboard.hang_up(network.id(one)),
            9 if rng.one_in(2) => network.switchboard.stop_server(),
            9 => network.switchboard.start_server(),
            10 => network.cut_direct(one, &[Channel::Pulse, Channel::Message], true, rng.one_in(2)),
            11 => network.cut_direct(one, &[Channel::Message], rng.one_in(2), true),
            12 => network.nodes[one].peer.room.preferences.wants_seat ^= true,
            _ if living < MOST_PEERS => self.join(),
            _ => {}
        }
    }

    fn step(&mut self) {
        let mut input = |_: &Peer| Input::from_bits(self.rng.bits()).with(Button::Away, false);
        self.network.step(STEP_MS, &mut input, &mut |_, _| {});
        for node in &mut self.network.nodes {
            // A player who comes while the server is down is told so, and goes no further.
            if node.mesh.as_ref().is_some_and(|mesh| matches!(mesh.connection(), Connection::Failed(_))) {
                node.life = Life::Dead;
            }
            let room = &mut node.peer.room;
            room.set_ready(true);
            let output = room.output.take_reports();
            let EpochId { number, coordinator } = room.epoch().id;
            for decision in output.decisions.iter().filter(|_| self.prints_decisions) {
                println!("{} ms, {:?}: {decision:?}", self.network.now, room.me());
            }
            for event in output.events {
                if let MatchEvent::Checkpoint { tick, checksum, .. } = event {
                    let first = *self.checksums.entry((number, coordinator, tick)).or_insert(checksum);
                    assert_eq!(first, checksum, "one epoch has two tails");
                    self.checked.insert(room.me(), tick);
                }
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
        for _ in 0..2 + self.rng.below(4) {
            self.join();
        }
        // Some faults come while the links are being made, and most in a match.
        for _ in 0..self.rng.below(80) {
            self.step();
        }
        for _ in 0..40 + self.rng.below(80) {
            if self.rng.one_in(7) {
                self.fault();
            }
            self.step();
        }
        self.network.heal();
        self.network.nodes.iter_mut().for_each(|node| node.peer.room.preferences.wants_seat = true);
        self.settle();
    }

    /// Whether every tail is near its head, and near the others.
    fn is_in_step(&self) -> bool {
        let progress = |peer: &Peer| Some((*self.checked.get(&peer.room.me())?, peer.room.game()?.head));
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
            if self.network.is_settled() {
                settled_at.get_or_insert(self.network.now);
            } else if !self.is_starting() {
                settled_at = None;
            }
        }
    }

    /// Whether the peers differ only because some have yet to hear of a rematch.
    fn is_starting(&self) -> bool {
        let count = self.network.running().count();
        let mut rooms = self.network.running().map(|peer| &peer.room);
        rooms.all(|room| room.is_member() && room.game().is_some() && room.epoch().members.len() == count)
    }
}

#[test]
fn after_any_schedule_of_faults_the_living_share_one_roster_and_one_tail() {
    let map = Map::parse(include_str!("../../../../tests/samples/map-v1.toml")).unwrap();
    if let Ok(seed) = std::env::var("RIPOSTE_SEED") {
        return Schedule::new(seed.parse().unwrap(), map, true).run();
    }
    let fails = |&seed: &u64| {
        catch_unwind(AssertUnwindSafe(|| Schedule::new(seed, map.clone(), false).run())).is_err()
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let failed: Vec<_> = std::thread::scope(|scope| {
        let share = |first| {
            scope.spawn(move || (first..SCHEDULES).step_by(threads).filter(fails).collect::<Vec<_>>())
        };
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
