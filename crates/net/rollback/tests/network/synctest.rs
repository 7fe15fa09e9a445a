//! SyncTest passes a deterministic game, and names the tick on which another goes wrong.

use std::cell::Cell;

use bytemuck::Zeroable;
use rollback::{Game, Input, Inputs, Mismatch, SyncTest};

use crate::coins::{Coins, World};

fn run(step: fn(&mut World, &(), &Inputs, &mut ()), check_distance: usize) -> Result<(), Mismatch> {
    let mut test = SyncTest::<Coins>::new(step, &World::zeroed(), (), 4, check_distance);
    (0..300).try_for_each(|tick| test.advance(&mut |_, seat| Input::from_bits(tick >> seat), &mut |_| {}))
}

/// Steps the game, but on one tick also reads something that is kept outside the world.
fn leaky_step(world: &mut World, map: &(), inputs: &Inputs, events: &mut ()) {
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
    Coins::step(world, map, inputs, events);
    if world.tick == 200 {
        world.walkers[1].coins = CALLS.replace(CALLS.get() + 1);
    }
}

#[test]
fn a_planted_non_determinism_is_caught_on_its_tick() {
    for check_distance in [2, 12] {
        assert!(run(Coins::step, check_distance).is_ok());
        assert_eq!(run(leaky_step, check_distance).unwrap_err().0, 200);
    }
}
