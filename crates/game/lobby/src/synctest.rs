//! A SyncTest of Riposte: a match with no end, in which every tick is rolled back and must come out the same
//! again.

use rollback::{Game, HeadStep, Mismatch};
use sim::{Arena, Input, Level, Map, Mode, Rules, Seat, Team, Tick, World};

use crate::lobby::Lobby;
use crate::output::MatchEvent;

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
    /// The number of ticks after which the test has passed.
    pub ticks: Option<Tick>,
}

pub struct SyncTest {
    pub setup: Setup,
    test: rollback::SyncTest<Lobby>,
}

impl SyncTest {
    pub fn new(setup: Setup) -> Self {
        Self::prepared(setup, |_| {})
    }

    /// `prepare` may change the world before the first tick.
    fn prepared(mut setup: Setup, prepare: impl FnOnce(&mut World)) -> Self {
        let mut world =
            World::new(Rules { variants: setup.variants, ..Rules::endless(setup.mode) }, setup.seed, 0);
        for seat in Seat::all().take(setup.players) {
            world.seat(seat, 1, Team::alternating(seat.index()), Level::Normal);
            sim::wilds::equip(&mut world, seat, &Default::default());
        }
        setup.map = world.first_map(&setup.map);
        if setup.rotates {
            world.rotate_arenas();
        }
        prepare(&mut world);
        let test = rollback::SyncTest::new(
            Lobby::step,
            &*world,
            setup.map.clone(),
            setup.players,
            setup.check_distance,
        );
        Self { setup, test }
    }

    pub fn world(&self) -> &World {
        self.test.world()
    }

    /// Returns the world of `ticks` ago, or the newest if that one is not kept.
    pub fn world_ticks_ago(&self, ticks: usize) -> &World {
        self.test.world_ticks_ago(ticks)
    }

    /// Plays one tick. Its events are reported as predicted and as confirmed, and those of the replayed ticks
    /// only as predicted.
    pub fn advance(
        &mut self,
        mut input: impl FnMut(&World, &Arena, Seat) -> Input,
        events: &mut Vec<MatchEvent>,
    ) -> Result<(), Mismatch> {
        let new_tick = self.world().tick + 1;
        let mut input =
            |world: &World, seat| bytemuck::must_cast(input(world, &self.setup.map.arena, Seat::new(seat)));
        self.test.advance(&mut input, &mut |step| {
            let HeadStep::Predicted { world, events: found } = step else { return };
            events.extend(found.iter().map(|event| MatchEvent::Predicted(world.tick, event)));
            if world.tick == new_tick {
                events.extend(found.iter().map(|event| MatchEvent::Confirmed(world.tick, event)));
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use sim::{DamageKind, Rng, Upgrade, Variant};

    /// Makes a test of a mode that `seed` picks, with random variants and random upgrades for each fighter.
    fn stacked(seed: u32, rng: &mut Rng) -> SyncTest {
        let modes =
            [Mode::Rounds, Mode::TeamRounds, Mode::Rounds, Mode::Volley, Mode::Deathmatch, Mode::Control];
        let mode = modes[seed as usize % modes.len()];
        let variants = Variant::VARIANTS.iter().copied().filter(|_| rng.one_in(3)).collect();
        let (players, map) = (2 + rng.below(7) as usize, Map::built_in(0));
        let setup =
            Setup { players, check_distance: 2, seed, mode, variants, map, rotates: true, ticks: None };
        SyncTest::prepared(setup, |world| {
            world.score_target = 2;
            for fighter in world.fighters.iter_mut().take(players).filter(|_| mode.spec().has_upgrades) {
                let odds = 1 + rng.below(4);
                fighter
                    .set_upgrades(Upgrade::VARIANTS.iter().copied().filter(|_| rng.one_in(odds)).collect());
            }
        })
    }

    /// Skips shots that may legally jump: one that bounced may have gone round a corner, one at rest moves
    /// with its holder, and one on a gate may have come from anywhere. Props come and go, so they do not
    /// count as walls.
    fn assert_no_shot_crossed_a_wall(before: &World, after: &World, arena: &Arena) {
        let mut props = sim::PropSet::default();
        (0..=u8::MAX).for_each(|prop| props.set(prop, true));
        let arena = arena.without(props);
        for shot in after
            .projectiles()
            .iter()
            .filter(|shot| !matches!(shot.damage_kind(), DamageKind::Lob | DamageKind::Volley))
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
                    world.variants()
                );
                assert_no_shot_crossed_a_wall(
                    test.world_ticks_ago(1),
                    world,
                    world.arena(&test.setup.map.arena),
                );
            }
        }
    }
}
