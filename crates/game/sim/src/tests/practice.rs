//! Practice can be passed from anywhere on its map.

use super::*;
use crate::practice::{self, PUPIL, TRAINER};

/// The pupil answers only a shot that has been in flight for this long. The game slows time as a shot lands,
/// so this is about half a second.
const REACTION_TICKS: u8 = 9;
const PATIENCE_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// The input of a pupil who faces the trainer and does what the lesson asks.
fn pupil_input(world: &World) -> Input {
    let pos = world[PUPIL].pos;
    let facing = Input::IDLE.aiming(Angle::of(world[TRAINER].pos - pos));
    let must_parry = |shot: &Projectile| {
        let is_landing = (shot.pos - pos).enters_circle(shot.vel.ratio(6, 1), SHIELD_RADIUS).is_some();
        shot.owner == TRAINER && shot.age_ticks >= REACTION_TICKS && is_landing
    };
    match practice::lesson(world) {
        Lesson::Move => facing.moving(EAST.unit()),
        Lesson::Fire => facing.with(Button::Fire, world.clock.is_multiple_of(30)),
        Lesson::Roll => facing.with(Button::Roll, world.clock.is_multiple_of(60)),
        Lesson::Block => facing.with(Button::Shield, true),
        Lesson::Reflect | Lesson::Rally | Lesson::Done => {
            facing.with(Button::Shield, world.projectiles().iter().any(must_parry))
        }
    }
}

/// Plays Practice with the pupil held at `place`, and returns the lesson that was reached.
fn lesson_reached(arena: &Arena, place: Vec2, seed: u32) -> Lesson {
    let (mut world, mut events) = (World::new(Rules::usual(Mode::Practice), seed, 0), Events::default());
    world.seat(PUPIL, 1, Team::Red, Level::Easy);
    world.seat(TRAINER, 1, Team::Blue, Level::Easy);
    let mut inputs = [Input::AWAY; MAX_SEATS];
    while world.outcome().is_none() && world.clock < PATIENCE_TICKS {
        world[PUPIL].pos = place;
        world[PUPIL].vel = Vec2::ZERO;
        inputs[PUPIL.index()] = pupil_input(&world);
        step(&mut world, arena, &inputs, &mut events);
    }
    practice::lesson(&world)
}

#[test]
fn a_pupil_who_stands_anywhere_and_faces_the_trainer_passes_every_lesson() {
    let (arena, mut rng) = (Map::built_in(0).arena, Rng::new(1));
    let mut places = Vec::new();
    for middle in arena.cells().map(Arena::middle_of).filter(|&middle| arena.tile_at(middle).is_walkable()) {
        let mut jitter = || Fx::from_bits(rng.below(1 << 16) as i32) - Fx::lit("0.5");
        let offsets: [Vec2; 2] = std::array::from_fn(|_| Vec2::new(jitter(), jitter()));
        // A place that is too near a wall becomes one that touches the wall.
        places.extend(
            offsets.map(|offset| walking::push_out(&arena.intact(), middle + offset, Tile::is_walkable)),
        );
        places.push(middle);
    }
    let results = places.iter().zip(0..).map(|(&place, seed)| (place, lesson_reached(&arena, place, seed)));
    let stuck: Vec<_> = results.filter(|&(_, lesson)| lesson != Lesson::Done).collect();
    assert!(stuck.is_empty(), "stuck at {} of {} places: {stuck:?}", stuck.len(), places.len());
}
