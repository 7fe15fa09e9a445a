//! A small game on the rollback crate: players walk around a board and race for a coin. `main` plays it on the
//! network in memory through a late join, a crash, a return and a desync. The game has no code for any of those.
//!
//! Run it with `cargo run -p riposte-rollback --example coins`. `docs/rollback.md` explains it.

use bytemuck::{Pod, Zeroable};
use link::memory::{Network, NodeState};
use link::{Impairment, Millis, NodeId, PlayerId, Version};
use rollback::{
    DEFAULT_WINDOW_TICKS, Epoch, Game, Input, Inputs, MAX_SEATS, NewMatch, NextEpoch, Notice, Peer,
    SeatIndex, StateOf, Tick,
};

/// The board is this many cells wide and high, and wraps around.
const BOARD: u32 = 32;
const CELLS: u32 = BOARD * BOARD;
/// Walkers move one cell in this many ticks, which is longer than any automatic input delay.
const TICKS_PER_MOVE: Tick = 4;
const RIGHT: Input = Input::from_bits(1);
const DOWN: Input = Input::from_bits(2);

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Walker {
    /// The id of the player whose seat this is, or zeroes for an empty seat.
    owner: [u8; 8],
    cell: u32,
    pub coins: u32,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct World {
    pub tick: Tick,
    coin_cell: u32,
    pub walkers: [Walker; MAX_SEATS],
}

/// The player that each seat belongs to. A seat stays theirs while they are away.
type Owners = [Option<PlayerId>; MAX_SEATS];

pub struct Coins {
    /// The first match waits until this time, so that peers who start together can meet first.
    pub first_match_at: Millis,
    /// If set, the coordinator starts a new match whenever the tail has run for this long.
    pub match_ticks: Option<Tick>,
    match_began: Tick,
}

impl Coins {
    pub fn new(now: Millis) -> Self {
        Self { first_match_at: now + 1000, match_ticks: None, match_began: 0 }
    }

    fn should_start_match(&self, room: StateOf<Self>, tail: Option<&World>) -> bool {
        match tail {
            None => room.now >= self.first_match_at && !room.is_about_to_join(),
            Some(tail) => self.match_ticks.is_some_and(|ticks| tail.tick >= self.match_began + ticks),
        }
    }
}

impl Game for Coins {
    type World = World;
    type Map = ();
    type Events = ();
    type Roster = Owners;
    type Status = ();

    const VERSION: Version = Version { protocol: 1, rules: 1 };
    const AWAY: Input = Input::from_bits(0);

    fn step(world: &mut World, _map: &(), inputs: &Inputs, _events: &mut ()) {
        world.tick += 1;
        if !world.tick.is_multiple_of(TICKS_PER_MOVE) {
            return;
        }
        for (walker, input) in world.walkers.iter_mut().zip(inputs).filter(|(_, input)| **input != Self::AWAY)
        {
            let holds = |button: Input| u32::from(input.bits() & button.bits() != 0);
            let column = (walker.cell + holds(RIGHT)) % BOARD;
            let row = (walker.cell / BOARD + holds(DOWN)) % BOARD;
            walker.cell = row * BOARD + column;
            if walker.cell == world.coin_cell {
                walker.coins = walker.coins.saturating_add(1);
                world.coin_cell = world.tick.wrapping_mul(0x9e37_79b9).rotate_left(10) % CELLS;
            }
        }
    }

    fn tick(world: &World) -> Tick {
        world.tick
    }

    fn load_world(bytes: &[u8], _map: &()) -> Option<Box<World>> {
        let world: World = bytemuck::try_pod_read_unaligned(bytes).ok()?;
        let is_valid = world.tick < 1 << 31 && world.walkers.iter().all(|walker| walker.cell < CELLS);
        is_valid.then(|| Box::new(world))
    }

    fn map_bytes(_map: &()) -> &[u8] {
        &[]
    }

    fn load_map(_bytes: &[u8], _world_bytes: &[u8], _current: Option<&()>) -> Option<()> {
        Some(())
    }

    fn apply_roster(epoch: &Epoch<Owners>, world: &mut World) {
        for (walker, owner) in world.walkers.iter_mut().zip(epoch.roster) {
            let owner = owner.map_or(0, |player| player.0).to_le_bytes();
            if walker.owner != owner {
                *walker = Walker { owner, cell: 0, coins: 0 };
            }
        }
    }

    fn assign_seat(&self, epoch: &mut Epoch<Owners>, node: NodeId, _room: StateOf<Self>) -> SeatIndex {
        // A player's own seat comes first, then an empty one, and then that of someone who is away.
        let unheld = (0..MAX_SEATS).filter(|&seat| epoch.holder(seat).is_none());
        let best = unheld
            .min_by_key(|&seat| (epoch.roster[seat] != Some(node.player), epoch.roster[seat].is_some()));
        let seat = best.expect("there is a seat that no member holds");
        epoch.roster[seat] = Some(node.player);
        seat
    }

    fn status(&mut self, _room: StateOf<Self>, _tail: Option<&World>) {}

    fn reasons_for_epoch(&self, room: StateOf<Self>, tail: Option<&World>) -> Vec<String> {
        Vec::from_iter(self.should_start_match(room, tail).then(|| "a match is due".to_owned()))
    }

    fn plan_epoch(&mut self, next: NextEpoch<Self>, room: StateOf<Self>) -> Option<NewMatch<Self>> {
        let tail = next.agreed.map(|(_, world)| world);
        if !next.may_start_match || !self.should_start_match(room, tail) {
            return None;
        }
        self.match_began = tail.map_or(0, |tail| tail.tick);
        let world = Box::new(World { tick: self.match_began, coin_cell: CELLS / 2, ..World::zeroed() });
        Some(NewMatch { map: (), world, window_ticks: DEFAULT_WINDOW_TICKS })
    }
}

/// Returns the input of a player who heads for the coin, as their own peer predicts the world.
pub fn chase_coin(peer: &Peer<Coins>) -> Input {
    let seat = peer.room.current_match().and_then(|current| current.seat);
    let Some((world, seat)) = peer.world().zip(seat) else { return Coins::AWAY };
    let is_in_coins_column = world.walkers[seat].cell % BOARD == world.coin_cell % BOARD;
    if is_in_coins_column { DOWN } else { RIGHT }
}

/// Some peers on a network with a round trip of 100 ms and 2% loss.
struct Demonstration {
    network: Network<Peer<Coins>>,
    repairs: u32,
}

impl Demonstration {
    const STEP_MS: Millis = 8;

    /// Starts a peer for `player`, and returns its index in the network.
    fn join(&mut self, player: u64) -> usize {
        let me = NodeId { player: PlayerId(player), run: self.network.nodes.len() as u32 };
        self.network.add(Peer::new(me, Coins::new(self.network.now), self.network.now))
    }

    fn tail(&self, index: usize) -> &World {
        &self.network.nodes[index].peer.room.current_match().expect("the match has begun").tail
    }

    /// Plays for five seconds. Then checks that every running peer is in one epoch with one history, and prints it.
    fn play(&mut self, what_happened: &str) {
        let mut checkpoints = Vec::new();
        for elapsed_ms in (0..5000).step_by(Self::STEP_MS as usize) {
            self.network.step(Self::STEP_MS, &mut chase_coin, &mut |_, _| {});
            for node in &mut self.network.nodes {
                let output = node.peer.room.output.take_reports();
                checkpoints.extend(output.checkpoints.into_iter().filter(|_| elapsed_ms > 4000));
                for notice in output.notices {
                    if let Notice::Repaired(report) = notice {
                        println!(
                            "  repaired {}: it was {}, not {}",
                            report.field, report.ours, report.agreed
                        );
                        self.repairs += 1;
                    }
                }
            }
        }
        assert!(rollback::is_settled(&self.network), "everyone is in one epoch");
        let agrees = |one: &rollback::Checkpoint| {
            checkpoints.iter().all(|other| other.tick != one.tick || other == one)
        };
        assert!(!checkpoints.is_empty() && checkpoints.iter().all(agrees), "the tails are equal");

        let peer = self.network.running().next().expect("a peer is running");
        let (epoch, world) = (peer.room.epoch(), peer.world().expect("the match has begun"));
        let score = |member: &rollback::Member| {
            format!("player {} has {}", member.node.player.0, world.walkers[member.seat].coins)
        };
        let scores: Vec<_> = epoch.members.iter().map(score).collect();
        println!(
            "{what_happened}: at tick {} of epoch {}, {}",
            world.tick,
            epoch.id.number,
            scores.join(", ")
        );
    }
}

pub fn main() {
    let impairment = Impairment { lag_ms: 50, jitter_ms: 5, loss_pct: 2.0 };
    let mut demonstration = Demonstration { network: Network::new(impairment, 1), repairs: 0 };

    let peers = [1, 2].map(|player| demonstration.join(player));
    demonstration.play("Two players met");

    let latecomer = demonstration.join(3);
    demonstration.play("Player 3 joined late");

    let is_coordinator =
        |&index: &usize| demonstration.network.nodes[index].peer.room.state().is_coordinator();
    let coordinator = peers.into_iter().find(is_coordinator).expect("one of the first two coordinates");
    let crashed = demonstration.network.nodes[coordinator].peer.room.epoch().members[0].clone();
    let coins_before = demonstration.tail(coordinator).walkers[crashed.seat].coins;
    demonstration.network.nodes[coordinator].state = NodeState::Dead;
    demonstration.play("The coordinator crashed");

    let returned = demonstration.join(crashed.node.player.0);
    demonstration.play("The same player came back");
    let seat =
        demonstration.network.nodes[returned].peer.room.current_match().and_then(|current| current.seat);
    assert_eq!(seat, Some(crashed.seat), "a player gets their own seat back");
    assert!(coins_before > 0 && demonstration.tail(returned).walkers[crashed.seat].coins >= coins_before);

    demonstration.network.nodes[latecomer].peer.room.corrupt_tail(|world| world.walkers[0].coins += 1000);
    demonstration.play("Player 3's world was corrupted");
    assert_eq!(demonstration.repairs, 1, "only the corrupted peer is repaired");
}
