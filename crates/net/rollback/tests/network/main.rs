//! Tests of the net crates together, on the example game and the network in memory.

#[path = "../../examples/coins.rs"]
mod coins;
mod paths;
mod schedule;
mod synctest;

use link::{Millis, NodeId};
use rollback::{Input, Output, Peer, Room};

use self::coins::Coins;

impl schedule::ScheduledPeer for Peer<Coins> {
    type Game = Coins;

    fn start(me: NodeId, match_seconds: Option<u16>, now: Millis) -> Self {
        let mut game = Coins::new(now);
        game.match_ticks = match_seconds.map(|seconds| u32::from(seconds) * rollback::TICKS_PER_SECOND);
        Self { head: None, ..Peer::new(me, game, now) }
    }

    fn room_mut(&mut self) -> &mut Room<Coins> {
        &mut self.room
    }

    fn input(random_bits: u32) -> Input {
        Input::from_bits(random_bits)
    }

    fn finish_step(&mut self) -> Output {
        self.room.output.take_reports()
    }
}

#[test]
fn after_any_schedule_of_faults_the_living_share_one_epoch_and_one_tail() {
    schedule::run_many::<Peer<Coins>>(2000);
}

#[test]
fn the_example_game_survives_a_late_join_a_crash_a_return_and_a_desync() {
    coins::main();
}
