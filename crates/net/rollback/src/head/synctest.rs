//! GGRS's SyncTest, which checks that a game is deterministic: every tick is rolled back and simulated again, and
//! must come out the same.

use std::ops::RangeInclusive;

use ggrs::{GgrsError, SessionBuilder, SyncTestSession};

use super::timeline::{Config, HeadStep, StepFn, Timeline};
use crate::epoch::WINDOW_TICKS_RANGE;
use crate::game::Game;
use crate::input::{Input, SeatIndex, Tick};

/// How many ticks a SyncTest may roll back. GGRS compares nothing at a distance under 2.
pub const CHECK_DISTANCES: RangeInclusive<u8> = 2..=*WINDOW_TICKS_RANGE.end();

/// The tick that came out differently when it was simulated again.
#[derive(Debug)]
pub struct Mismatch(pub Tick);

pub struct SyncTest<G: Game> {
    map: G::Map,
    timeline: Timeline<G>,
    session: SyncTestSession<Config>,
}

impl<G: Game> SyncTest<G> {
    /// Makes a test of `step`, which is usually [`Game::step`], with `players` in the first seats. `world` must be
    /// at tick 0.
    pub fn new(
        step: StepFn<G>,
        world: &G::World,
        map: G::Map,
        players: usize,
        check_distance: usize,
    ) -> Self {
        let session = SessionBuilder::new()
            .with_num_players(players)
            .expect("there is a player")
            .with_max_prediction_window(check_distance + 1)
            .with_check_distance(check_distance)
            .start_synctest_session()
            .expect("the window is wider than the check");
        let mut timeline = Timeline::with_checksums(step);
        timeline.restart(world, (0..players).collect());
        let mut test = Self { map, timeline, session };
        test.advance(&mut |_, _| Input::default(), &mut |_| {}).expect("frame 0 is not stepped");
        test
    }

    pub fn world(&self) -> &G::World {
        &self.timeline.world
    }

    /// Returns the world of `ticks` ago, or the newest if that one is not kept.
    pub fn world_ticks_ago(&self, ticks: usize) -> &G::World {
        self.timeline.world_ticks_ago(ticks as u32).unwrap_or(self.world())
    }

    /// Replays the last few ticks, and then plays a new one with each player's `input`.
    pub fn advance(
        &mut self,
        input: &mut dyn FnMut(&G::World, SeatIndex) -> Input,
        on_step: &mut dyn FnMut(HeadStep<G>),
    ) -> Result<(), Mismatch> {
        for (handle, &seat) in self.timeline.seats.iter().enumerate() {
            self.session
                .add_local_input(handle, input(&self.timeline.world, seat))
                .expect("every handle is local");
        }
        let requests = self.session.advance_frame().map_err(|error| match error {
            GgrsError::MismatchedChecksum { mismatched_frames, .. } => {
                Mismatch((mismatched_frames[0] - 1).max(0) as Tick)
            }
            other => panic!("SyncTest was misused: {other}"),
        })?;
        self.timeline.fulfil(requests, &self.map, on_step);
        Ok(())
    }
}
