//! Practice: six short lessons with a trainer. Nobody can die.

use strum::{FromRepr, VariantArray};

use super::{Hooks, ModeSpec};
use crate::input::{Button, Input};
use crate::map::{Arena, Direction, Terrain, walking};
use crate::math::{Angle, Vec2};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Outcome, State, World};

pub const TRAINER_NAME: &str = "Trainer";

pub(super) const SPEC: ModeSpec = ModeSpec {
    key: "practice",
    stored_name: "Practice",
    is_offered: false,
    score_target: 1,
    has_lessons: true,
    has_killcam: false,
    bot_name: Some(TRAINER_NAME),
    hooks: Hooks {
        end_tick: |cx| update(cx.world, cx.terrain, cx.events),
        take_damage: |fighter, _, damage| fighter.health = fighter.health.saturating_sub(damage).max(1),
        // The trainer keeps its pistol, since a lance could be neither blocked nor sent back.
        takes_pads: |seat| seat == PUPIL,
        outcome: |world| (lesson(world) == Lesson::Done).then_some(Outcome::Fighter(PUPIL)),
        scripted_input: Some(bot_input),
        ..Hooks::DEFAULT
    },
    ..ModeSpec::DEFAULT
};

pub const PUPIL: Seat = Seat::new(0);
pub const TRAINER: Seat = Seat::new(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr, VariantArray)]
#[repr(u8)]
pub enum Lesson {
    #[default]
    Move,
    Fire,
    Roll,
    Block,
    Reflect,
    Rally,
    Done,
}

impl Lesson {
    /// How many ticks of moving, or how many of the lesson's events, pass the lesson.
    fn quota(self) -> u8 {
        match self {
            Self::Move => 75,
            Self::Fire => 3,
            Self::Roll | Self::Block | Self::Reflect => 2,
            Self::Rally | Self::Done => 1,
        }
    }

    fn counts(self, event: Event) -> bool {
        match (self, event.kind) {
            (Self::Fire, EventKind::Hit) | (Self::Roll, EventKind::Roll) => event.actor == PUPIL,
            (Self::Block, EventKind::Block) => event.victim == PUPIL,
            (Self::Reflect, EventKind::Reflect) => event.actor == PUPIL,
            (Self::Rally, EventKind::Reflect) => event.actor == PUPIL && event.rally >= 3,
            _ => false,
        }
    }
}

pub fn lesson(world: &World) -> Lesson {
    Lesson::from_repr(world.lesson).unwrap_or_default()
}

/// How much of the current lesson is done, and how much it takes.
pub fn lesson_progress(world: &World) -> (u8, u8) {
    (world.lesson_progress, lesson(world).quota())
}

/// For how many ticks the trainer has been winding up its next shot, if it is doing so.
pub fn wind_up_ticks(world: &World) -> Option<u8> {
    let ticks_to_shot = (TRAINER_SHOT_TICKS - world.clock % TRAINER_SHOT_TICKS) as u8;
    let will_fire = (Lesson::Roll..Lesson::Done).contains(&lesson(world))
        && world[TRAINER].fire_cooldown_ticks <= ticks_to_shot;
    TRAINER_WIND_UP_TICKS.checked_sub(ticks_to_shot).filter(|_| will_fire)
}

fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    restart_wind_up(world, terrain);
    let lesson = lesson(world);
    let moved = lesson == Lesson::Move && world[PUPIL].state() == State::Moving;
    if moved || events.iter().any(|event| lesson.counts(event)) {
        world.lesson_progress = world.lesson_progress.saturating_add(1);
    }
    // A lesson in returns ends once the pupil has seen the shot land.
    let watching = lesson >= Lesson::Reflect && world.projectiles().iter().any(|shot| shot.rally > 0);
    if world.lesson_progress >= lesson.quota() && !watching {
        (world.lesson, world.lesson_progress) = (lesson as u8 + 1, 0);
        world
            .fighters
            .iter_mut()
            .filter(|fighter| fighter.is_alive())
            .for_each(|fighter| fighter.health = HEALTH);
        events.push(Event { detail: lesson as u8, ..Event::new(EventKind::Lesson, PUPIL, world[PUPIL].pos) });
    }
}

/// A trainer who could not fire just now must wind up from the start, so that every shot has its whole warning.
fn restart_wind_up(world: &mut World, terrain: &Terrain) {
    let is_rally_on = world.projectiles().iter().any(|shot| shot.rally > 0);
    if is_rally_on || !is_good_firing_spot(terrain, world[TRAINER].pos, world[PUPIL].pos) {
        let trainer = &mut world[TRAINER];
        trainer.fire_cooldown_ticks = if trainer.is_alive() { TRAINER_WIND_UP_TICKS + 1 } else { 0 };
    }
}

/// Whether a shot from `from` would reach the pupil, and be in flight for long enough to be answered.
fn is_good_firing_spot(terrain: &Terrain, from: Vec2, pupil: Vec2) -> bool {
    let offset = pupil - from;
    // Aim is rounded to a step, so a line that only just clears a corner will not do.
    let margin = || offset.perpendicular().with_length(SHOT_RADIUS);
    offset.is_within(TRAINER_DISTANCE)
        && !offset.is_within(TRAINER_LEAST_DISTANCE)
        && [margin(), -margin()].into_iter().all(|side| terrain.is_clear(from + side, pupil + side))
}

/// The good firing spot that is nearest to the arena's middle. The choice does not depend on where the trainer is,
/// so the trainer cannot dither between two spots.
fn best_firing_spot(terrain: &Terrain, pupil: Vec2) -> Option<Vec2> {
    // The trainer does not stop exactly on a spot, so the ground round the spot must be good too.
    let is_good = |&spot: &Vec2| {
        terrain.tile_at(spot).is_walkable()
            && Direction::VARIANTS
                .iter()
                .all(|way| is_good_firing_spot(terrain, spot + way.unit().ratio(1, 8), pupil))
    };
    let spots = terrain.cells().map(Arena::middle_of).filter(is_good);
    spots.min_by_key(|&spot| (spot - terrain.centre()).length_squared())
}

/// No bot takes the lessons for a pupil who is away.
fn bot_input(world: &World, terrain: &Terrain, seat: Seat) -> Option<Input> {
    let is_trainer = seat != PUPIL && world[seat].is_alive();
    Some(if is_trainer { trainer_input(world, terrain, seat) } else { Input::IDLE.aiming(world[seat].aim) })
}

/// The trainer walks to a good firing spot, and from the roll lesson on fires one slow shot at a time. In the last
/// lesson it sends each first return back.
fn trainer_input(world: &World, terrain: &Terrain, seat: Seat) -> Input {
    let (from, to) = (world[seat].pos, world[PUPIL].pos);
    let input = Input::IDLE.aiming(Angle::of(to - from));
    let is_armed = lesson(world) >= Lesson::Roll;
    // Until it has to fire, the trainer is a target, and lets the pupil come as near as they like.
    let is_near_target =
        !is_armed && (to - from).is_within(TRAINER_LEAST_DISTANCE) && terrain.is_clear(from, to);
    if let Some(shot) = world.projectiles().iter().find(|shot| shot.rally > 0) {
        let is_landing = shot.rest_ticks == 0 && (shot.pos - from).is_within(TRAINER_PARRY_DISTANCE);
        input.with(Button::Shield, lesson(world) == Lesson::Rally && shot.rally == 1 && is_landing)
    } else if is_near_target || is_good_firing_spot(terrain, from, to) {
        let is_due = world.clock.is_multiple_of(TRAINER_SHOT_TICKS) && world[seat].fire_cooldown_ticks == 0;
        input.with(Button::Fire, is_armed && is_due)
    } else {
        input.moving(walking::way_to(terrain, from, best_firing_spot(terrain, to).unwrap_or(to)))
    }
}
