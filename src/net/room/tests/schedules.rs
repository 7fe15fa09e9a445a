//! Random schedules of faults. Whatever they were, once they stop the living must end up on one roster and one
//! tail. To run one alone: `RIPOSTE_SEED=<seed> cargo test --bin riposte schedules`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;
use crate::net::link::memory::Mayhem;
use crate::sim::{Button, Rng};

const SCHEDULES: u64 = 10_000;
/// Coarser than a tick, to get through them quickly.
const STEP_MS: Millis = 50;
const MOST_PEERS: usize = 6;
/// Long enough to sit out a spell on the bench.
const SETTLE_MS: Millis = 40_000;

struct Schedule {
    network: Network,
    rng: Rng,
    map: Map,
    departed: Vec<PlayerId>,
    /// The first checksum that anyone gave for each tick of each epoch.
    checksums: BTreeMap<(u32, NodeId, Tick), u64>,
    /// The last tick on which each peer gave one.
    checked: BTreeMap<NodeId, Tick>,
}

impl Schedule {
    fn join(&mut self) {
        let player =
            self.departed.pop().filter(|_| self.rng.one_in(2)).unwrap_or(PlayerId(self.rng.bits().into()));
        let mut choices = Choices { own_map: Some(self.map.clone()), ..choices("P") };
        (choices.plan.map, choices.plan.fill_to) = (self.map.choice(), 2);
        // Short matches, so that rematches are caught up in the faults too.
        choices.plan.rules.time_limit_s = [0, 3][self.rng.below(2) as usize];
        self.network.add(Peer::without_head(
            NodeId { player, run: self.rng.bits() },
            choices,
            self.network.now,
        ));
    }

    fn fault(&mut self) {
        let count = self.network.nodes.len() as u32;
        let [one, other] = [(); 2].map(|()| self.rng.below(count) as usize);
        let (is_alone, node) = (self.network.running().count() <= 1, &mut self.network.nodes[one]);
        match self.rng.below(10) {
            kind @ (0 | 1) if node.life != Life::Dead && !is_alone => {
                if kind == 0 && node.life == Life::Running {
                    node.peer.room.leave();
                }
                node.life = Life::Dead;
                self.departed.push(node.peer.room.me.player);
            }
            2 if node.life != Life::Dead => {
                node.life = if node.life == Life::Asleep { Life::Running } else { Life::Asleep }
            }
            3 => drop(
                self.network
                    .cuts
                    .insert((self.network.nodes[one].peer.room.me, self.network.nodes[other].peer.room.me)),
            ),
            4 => self.network.cut_off(&[one, other], self.rng.one_in(2), true),
            5 => self.network.cut_off(&[one], true, self.rng.one_in(2)),
            6 => self.network.cuts.clear(),
            7 => {
                self.network.mayhem = Mayhem {
                    loss_pct: self.rng.below(40),
                    duplicate_pct: self.rng.below(30),
                    reorder_ms: self.rng.below(400),
                }
            }
            _ if self.network.nodes.iter().filter(|node| node.life != Life::Dead).count() < MOST_PEERS => {
                self.join()
            }
            _ => {}
        }
    }

    fn step(&mut self) {
        let mut input = |_: &Peer| Input::from_bits(self.rng.bits()).with(Button::Away, false);
        self.network.step(STEP_MS, &mut input, &mut |_, _, _| {});
        for room in self.network.nodes.iter_mut().map(|node| &mut node.peer.room) {
            room.set_ready(true);
            let EpochId { number, coordinator } = room.epoch.id;
            for happening in room.happenings.drain(..) {
                match happening {
                    Happening::Checkpoint { tick, checksum, .. } => {
                        assert_eq!(
                            *self.checksums.entry((number, coordinator, tick)).or_insert(checksum),
                            checksum,
                            "one epoch has two tails"
                        );
                        self.checked.insert(room.me, tick);
                    }
                    Happening::Repaired(_) | Happening::Offender(_) => {
                        panic!("{happening:?} among honest peers")
                    }
                    _ => {}
                }
            }
        }
    }

    fn run(seed: u64, map: &Map) {
        let mut rng = Rng::new(seed);
        let network =
            Network::new(Impairment { lag_ms: rng.below(200).into(), ..Impairment::default() }, seed);
        let mut this = Self {
            network,
            rng,
            map: map.clone(),
            departed: Vec::new(),
            checksums: BTreeMap::new(),
            checked: BTreeMap::new(),
        };
        (0..2 + this.rng.below(4)).for_each(|_| this.join());
        let calm_steps = this.rng.below(50);
        for step in 0..calm_steps + 40 + this.rng.below(80) {
            if step >= calm_steps && this.rng.one_in(8) {
                this.fault();
            }
            this.step();
        }

        (this.network.cuts, this.network.mayhem) = Default::default();
        this.network
            .nodes
            .iter_mut()
            .filter(|node| node.life == Life::Asleep)
            .for_each(|node| node.life = Life::Running);
        let deadline = this.network.now + SETTLE_MS;
        // Settled, and staying so for longer than it takes to notice a silence.
        let mut settled_at = None;
        while settled_at.is_none_or(|at| this.network.now < at + 1500) {
            assert!(this.network.now < deadline, "the room never came together");
            this.step();
            settled_at = if this.network.is_settled() {
                settled_at.or(Some(this.network.now))
            } else {
                settled_at.filter(|_| this.is_starting())
            };
        }
        let tails: Vec<_> = this
            .network
            .running()
            .map(|peer| (this.checked[&peer.room.me], peer.room.game().unwrap().head))
            .collect();
        assert!(
            tails.iter().all(|(checked, head)| head - checked < 90 && checked.abs_diff(tails[0].0) <= 60),
            "tails and heads at {tails:?}"
        );
    }

    /// Whether the peers differ only because some have yet to hear of a rematch.
    fn is_starting(&self) -> bool {
        let count = self.network.running().count();
        self.network.running().all(|peer| {
            peer.room.is_member() && peer.room.game().is_some() && peer.room.epoch.members.len() == count
        })
    }
}

#[test]
fn after_any_schedule_of_faults_the_living_share_one_roster_and_one_tail() {
    let only = std::env::var("RIPOSTE_SEED").ok().map(|seed| seed.parse::<u64>().unwrap());
    let map = Map::parse(include_str!("../../../../tests/samples/map-v1.toml")).unwrap();
    let fails = |seed| catch_unwind(AssertUnwindSafe(|| Schedule::run(seed, &map))).is_err().then_some(seed);
    let failed: Vec<_> = crate::lab::parallel::map(only.map_or(SCHEDULES as u32, |_| 1), |index| {
        fails(only.unwrap_or(index.into()))
    });
    let failed: Vec<_> = failed.into_iter().flatten().collect();
    assert!(
        failed.is_empty(),
        "{} schedules failed, with seeds {:?}",
        failed.len(),
        &failed[..failed.len().min(20)]
    );
}
