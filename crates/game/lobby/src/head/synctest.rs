//! GGRS's SyncTest: every tick is rolled back and simulated again, and must come out the same.

use ggrs::{GgrsError, SessionBuilder, SyncTestSession};

use super::rollback::{Config, Rollback, Step};
use crate::MatchEvent;
use crate::settings::WINDOW_TICKS;
use sim::{Arena, Input, Level, Map, Mode, Rules, Seat, Team, Tick, World};

/// GGRS compares nothing at a distance under 2.
pub const CHECK_DISTANCES: std::ops::RangeInclusive<u8> = 2..=*WINDOW_TICKS.end();

#[derive(Clone, Debug)]
pub struct Setup {
    pub players: usize,
    pub check_distance: usize,
    pub seed: u32,
    pub mode: Mode,
    pub variants: sim::Variants,
    pub map: Map,
    /// Whether each round has a new arena.
    pub rotates: bool,
    /// When to stop. The match itself has no end.
    pub ticks: Option<Tick>,
}

/// The tick that came out differently when it was simulated again.
#[derive(Debug)]
pub struct Mismatch(pub Tick);

pub struct SyncTest {
    pub setup: Setup,
    rollback: Rollback,
    session: SyncTestSession<Config>,
}

impl SyncTest {
    pub fn new(setup: Setup) -> Self {
        Self::with_step(setup, sim::step, |_| {})
    }

    fn with_step(mut setup: Setup, step: Step, prepare: impl FnOnce(&mut World)) -> Self {
        let seats: Vec<_> = Seat::all().take(setup.players).collect();
        let mut world =
            World::new(Rules { variants: setup.variants, ..Rules::endless(setup.mode) }, setup.seed, 0);
        for &seat in &seats {
            world.seat(seat, 1, Team::from_byte(seat.index() as u8 % 2), Level::Normal);
            world.equip(seat, &Default::default());
        }
        setup.map = world.first_map(&setup.map);
        if setup.rotates {
            world.rotate_arenas();
        }
        prepare(&mut world);
        let builder = SessionBuilder::new().with_num_players(seats.len()).expect("there is a player");
        let builder = builder
            .with_max_prediction_window(setup.check_distance + 1)
            .with_check_distance(setup.check_distance);
        let session = builder.start_synctest_session().expect("the window is wider than the check");
        let mut rollback = Rollback::new(step, true);
        rollback.restart(&world, seats);
        let mut test = Self { setup, rollback, session };
        test.advance(|_, _, _| Input::IDLE, &mut Vec::new()).expect("frame 0 is not stepped");
        test
    }

    pub fn world(&self) -> &World {
        &self.rollback.world
    }

    /// The world that many ticks ago, or the newest if that is not kept.
    pub fn ago(&self, ticks: usize) -> &World {
        self.rollback.ago(ticks as u32).unwrap_or(self.world())
    }

    /// Plays one tick. What happened in it is reported as confirmed, and its repeats as predicted.
    pub fn advance(
        &mut self,
        mut input: impl FnMut(&World, &Arena, Seat) -> Input,
        events: &mut Vec<MatchEvent>,
    ) -> Result<(), Mismatch> {
        for (handle, &seat) in self.rollback.seats.iter().enumerate() {
            self.session
                .add_local_input(handle, input(&self.rollback.world, &self.setup.map.arena, seat))
                .expect("every handle is local");
        }
        let requests = self.session.advance_frame().map_err(|error| match error {
            GgrsError::MismatchedChecksum { mismatched_frames, .. } => {
                Mismatch((mismatched_frames[0] - 1).max(0) as Tick)
            }
            other => panic!("SyncTest was misused: {other}"),
        })?;
        let before = events.len();
        self.rollback.fulfil(requests, &self.setup.map.arena, events);
        let now = self.rollback.world.tick;
        let newest = events[before..].iter().filter_map(|found| match *found {
            MatchEvent::Predicted(tick, event) if tick == now => Some(MatchEvent::Confirmed(tick, event)),
            _ => None,
        });
        events.extend(newest.collect::<Vec<_>>());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use sim::{Events, Inputs, Means, Rng, Upgrade, Variant};

    fn run(step: Step, check_distance: usize) -> Result<(), Mismatch> {
        let setup = Setup {
            players: 4,
            check_distance,
            seed: 1,
            variants: sim::Variants::NONE,
            mode: Mode::Teams,
            map: Map::built_in(0),
            rotates: false,
            ticks: None,
        };
        let mut test = SyncTest::with_step(setup, step, |_| {});
        (0..300).try_for_each(|_| test.advance(|_, _, _| Input::AWAY, &mut Vec::new()))
    }

    /// Of every mode in turn, with each variant and each fighter's each upgrade left to chance.
    fn stacked(seed: u32, rng: &mut Rng) -> SyncTest {
        let modes =
            [Mode::Rounds, Mode::TeamRounds, Mode::Rounds, Mode::Volley, Mode::Deathmatch, Mode::Control];
        let mode = modes[seed as usize % modes.len()];
        let variants = Variant::ALL.iter().copied().filter(|_| rng.one_in(3)).collect();
        let (players, map) = (2 + rng.below(7) as usize, Map::built_in(0));
        let setup =
            Setup { players, check_distance: 2, seed, mode, variants, map, rotates: true, ticks: None };
        SyncTest::with_step(setup, sim::step, |world| {
            world.score_target = 2;
            for fighter in world.fighters.iter_mut().take(players).filter(|_| mode.has_upgrades()) {
                let odds = 1 + rng.below(4);
                fighter.upgrades = Upgrade::ALL.iter().copied().filter(|_| rng.one_in(odds)).collect();
            }
        })
    }

    /// A shot that bounced may have gone round a corner, one that rests goes with its holder, and one on a gate may
    /// have come from anywhere. Props come and go, so they are left out.
    fn assert_no_shot_crossed_a_wall(before: &World, after: &World, arena: &Arena) {
        let mut props = sim::PropSet::default();
        (0..=u8::MAX).for_each(|prop| props.set(prop, true));
        let arena = arena.without(props);
        for shot in
            after.projectiles().iter().filter(|shot| !matches!(shot.means(), Means::Lob | Means::Volley))
        {
            assert!(!arena.tile_at(shot.pos).is_solid(), "{shot:?} is in a wall");
            let name = |shot: &sim::Projectile| (shot.shooter, shot.serial, shot.rally, shot.bounces_left);
            let earlier = before.projectiles().iter().find(|earlier| name(earlier) == name(shot));
            if let Some(earlier) = earlier
                .filter(|earlier| earlier.rest_ticks == 0 && arena.tile_at(shot.pos) != sim::Tile::Gate)
            {
                assert!(arena.is_clear(earlier.pos, shot.pos), "{earlier:?} became {shot:?}");
            }
        }
    }

    #[test]
    fn any_stack_of_upgrades_and_variants_rolls_back_to_the_same_world_keeps_to_the_walls_and_ends() {
        let mut rng = Rng::new(3);
        for seed in 0..36 {
            let mut test = stacked(seed, &mut rng);
            while test.world().outcome().is_none() {
                let wild = Input::from_bits(rng.bits());
                let played = test.advance(
                    |_, _, seat| if seat.index() == 0 { wild } else { Input::AWAY },
                    &mut Vec::new(),
                );
                let world = test.world();
                assert!(
                    played.is_ok() && world.tick < 60_000,
                    "{played:?} at {}: {:?}",
                    world.tick,
                    world.variants
                );
                assert_no_shot_crossed_a_wall(test.ago(1), world, world.arena(&test.setup.map.arena));
            }
        }
    }

    /// A rule that, on one tick, reads something kept outside the world.
    fn leaky_step(world: &mut World, arena: &Arena, inputs: &Inputs, events: &mut Events) {
        thread_local!(static CALLS: Cell<u16> = const { Cell::new(0) });
        sim::step(world, arena, inputs, events);
        if world.tick == 200 {
            world.fighters[1].shots = CALLS.replace(CALLS.get() + 1);
        }
    }

    #[test]
    fn a_planted_non_determinism_is_caught_on_its_tick() {
        for check_distance in [2, 12] {
            assert!(run(sim::step, check_distance).is_ok());
            assert_eq!(run(leaky_step, check_distance).unwrap_err().0, 200);
        }
    }
}
