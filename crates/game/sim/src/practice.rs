//! Practice: six short lessons with a trainer. Nobody can die in it.

use super::tuning::*;
use super::{Angle, Button, Event, EventKind, Events, Input, Mode, Seat, State, Terrain, World, byte_enum};

pub const PUPIL: Seat = Seat::new(0);

byte_enum! {
    Lesson { Move, Fire, Roll, Block, Reflect, Rally, Done }
}

impl Lesson {
    /// How many ticks of moving, or how many of the other things, pass the lesson.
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

impl World {
    pub fn lesson(&self) -> Lesson {
        Lesson::from_byte(self.lesson)
    }

    /// What has been done of the lesson, and what it takes.
    pub fn lesson_progress(&self) -> (u8, u8) {
        (self.lesson_progress, self.lesson().quota())
    }
}

pub fn update(world: &mut World, events: &mut Events) {
    if world.mode() != Mode::Practice {
        return;
    }
    let lesson = world.lesson();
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

/// It leaves the pads alone: a lance, for one, could be neither blocked nor sent back.
pub fn is_trainer(world: &World, seat: Seat) -> bool {
    world.mode() == Mode::Practice && seat != PUPIL
}

/// The trainer keeps the pupil in sight, and from the roll lesson on fires one slow shot at a time. In the last
/// lesson it sends each first return back.
pub fn trainer_input(world: &World, terrain: &Terrain, seat: Seat) -> Input {
    let (from, to) = (world[seat].pos, world[PUPIL].pos);
    let input = Input::IDLE.aiming(Angle::of(to - from));
    if let Some(shot) = world.projectiles().iter().find(|shot| shot.rally > 0) {
        let is_landing = shot.rest_ticks == 0 && (shot.pos - from).is_within(TRAINER_PARRY_DISTANCE);
        input.with(Button::Shield, world.lesson() == Lesson::Rally && shot.rally == 1 && is_landing)
    } else if (to - from).is_within(TRAINER_DISTANCE) && terrain.is_clear(from, to) {
        input.with(
            Button::Fire,
            world.lesson() >= Lesson::Roll && world.clock.is_multiple_of(TRAINER_SHOT_TICKS),
        )
    } else {
        input.moving(terrain.navigation.heading(terrain, from, terrain.navigation.nearest(to)))
    }
}
