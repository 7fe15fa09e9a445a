//! Coaches Practice for someone who has never played. Each of the trainer's shots is shown winding up. In the
//! lessons on reflecting, time slows as the shot lands, and it slows further after each miss.

use glam::{Vec2, vec2};
use render::{Align, Canvas, theme};
use scene::point;
use sim::practice::{self, PUPIL, TRAINER};
use sim::tuning::{SHIELD_RADIUS, TRAINER_WIND_UP_TICKS};
use sim::{Event, EventKind, Lesson, World};
use text::tr;

/// Time slows when the shot is this many ticks from the pupil's shield.
const SLOW_TICKS: f32 = 17.0;
/// The share of full speed that time slows to, by the number of misses so far.
const SLOW_SPEEDS: [f32; 3] = [0.3, 0.2, 0.12];

#[derive(Default)]
pub struct PracticeCoach {
    misses: usize,
    advice: Option<&'static str>,
}

/// How far the trainer's next shot has wound up, from 0 to 1. `None` if no shot is about to be fired.
fn wind_up(world: &World) -> Option<f32> {
    let ticks = practice::wind_up_ticks(world).filter(|_| world.mode().spec().has_lessons)?;
    Some(f32::from(ticks) / f32::from(TRAINER_WIND_UP_TICKS))
}

/// In a lesson on reflecting, the ticks until the trainer's shot meets the pupil's shield.
fn ticks_to_land(world: &World) -> Option<f32> {
    let is_reflect_lesson = world.mode().spec().has_lessons && practice::lesson(world) >= Lesson::Reflect;
    let shot = world
        .projectiles()
        .iter()
        .find(|shot| is_reflect_lesson && shot.owner == TRAINER && shot.rest_ticks == 0)?;
    let (to_pupil, velocity) = (point(world[PUPIL].pos - shot.pos), point(shot.vel));
    let heading = velocity.try_normalize()?;
    let is_coming = to_pupil.dot(heading) > 0.0 && to_pupil.perp_dot(heading).abs() < 1.0;
    is_coming.then(|| (to_pupil.dot(heading) - SHIELD_RADIUS.to_num::<f32>()) / velocity.length())
}

/// A press reflects a shot that is at most this many ticks away.
fn cue_ticks(world: &World) -> f32 {
    f32::from(world[PUPIL].next_window_ticks() - 1)
}

/// Whether the pupil is being told to raise the shield now.
pub fn shows_cue(world: &World) -> bool {
    ticks_to_land(world).is_some_and(|ticks| ticks <= cue_ticks(world))
}

impl PracticeCoach {
    /// The share of full speed that the match should run at.
    pub fn speed(&self, world: &World) -> f32 {
        let is_landing = ticks_to_land(world).is_some_and(|ticks| ticks <= SLOW_TICKS);
        if is_landing { SLOW_SPEEDS[self.misses.min(SLOW_SPEEDS.len() - 1)] } else { 1.0 }
    }

    pub fn advice(&self) -> Option<&'static str> {
        self.advice
    }

    /// Updates the advice and the count of misses after an event.
    pub fn note(&mut self, event: &Event, world: &World) {
        let is_trainer_on_pupil = event.victim == PUPIL && event.actor == TRAINER;
        self.advice = match (event.kind, practice::lesson(world)) {
            (EventKind::Lesson | EventKind::Reflect, _) => None,
            (EventKind::Perfect, _) if event.actor == PUPIL => Some(tr!("room-practice-perfect")),
            (EventKind::Hit, Lesson::Block) if is_trainer_on_pupil => {
                Some(tr!("room-practice-keep-shield-up"))
            }
            (EventKind::Block, Lesson::Reflect | Lesson::Rally) if is_trainer_on_pupil => {
                Some(tr!("room-practice-blocked"))
            }
            (EventKind::Hit, Lesson::Reflect | Lesson::Rally) if is_trainer_on_pupil => {
                self.misses += 1;
                Some(tr!("room-practice-missed"))
            }
            _ => return,
        };
    }

    /// Draws the wind-up, the ring that closes as a shot lands, and the cue. The canvas must be in tiles.
    pub fn draw(&self, canvas: &mut Canvas, world: &World) {
        let [pupil, trainer]: [Vec2; 2] = [PUPIL, TRAINER].map(|seat| point(world[seat].pos));
        if let Some(share) = wind_up(world) {
            let forward = (pupil - trainer).normalize_or_zero();
            let muzzle = trainer + forward * 0.9;
            canvas.trail(
                muzzle,
                pupil - forward * 0.7,
                0.06 + 0.12 * share,
                theme::HOSTILE.glow(0.3 + share),
            );
            canvas.halo(muzzle, 0.3 + 0.6 * share, theme::HOSTILE.glow(1.0));
            canvas.ring(muzzle, 1.05 - share, 0.06, theme::HOSTILE.mix(theme::WHITE, share));
        }
        if let Some(ticks) = ticks_to_land(world) {
            let paint = if shows_cue(world) { theme::GREEN } else { theme::WHITE.faded(0.6) };
            canvas.ring(pupil, 0.8 + 0.12 * (ticks - cue_ticks(world)).max(0.0), 0.08, paint);
        }
        if shows_cue(world) {
            canvas.label(tr!("room-practice-cue"), pupil - vec2(0.0, 1.5), 0.9, Align::Centre, theme::GREEN);
        }
    }
}

#[cfg(test)]
mod tests {
    use sim::tuning::TICKS_PER_SECOND;
    use sim::{Angle, Button, Events, Fx, Input, Level, MAX_SEATS, Map, Mode, Rules, Team};

    use super::*;

    /// The input that passes each lesson before those on reflecting.
    fn lesson_input(world: &World) -> Input {
        let facing = Input::IDLE.aiming(Angle::of(world[TRAINER].pos - world[PUPIL].pos));
        let way = sim::Vec2::new(Fx::ZERO, if world.clock % 120 < 60 { Fx::ONE } else { -Fx::ONE });
        match practice::lesson(world) {
            Lesson::Move => facing.moving(way),
            Lesson::Fire => facing.with(Button::Fire, world.clock.is_multiple_of(30)),
            Lesson::Roll => facing.moving(way).with(Button::Roll, world.clock.is_multiple_of(60)),
            Lesson::Block => facing.with(Button::Shield, true),
            Lesson::Reflect | Lesson::Rally | Lesson::Done => facing,
        }
    }

    /// How many shots it takes to pass the two lessons on reflecting, for a pupil who presses `reaction_s` after
    /// each cue.
    fn shots_needed(reaction_s: f32) -> usize {
        let (map, mut world) = (Map::built_in(0), World::new(Rules::usual(Mode::Practice), 1, 0));
        world.seat(PUPIL, 1, Team::Red, Level::Easy);
        world.seat(TRAINER, 1, Team::Blue, Level::Easy);
        let (mut coach, mut events) = (PracticeCoach::default(), Events::default());
        let (mut cued_s, mut shots, mut warned_ticks) = (0.0, 0, 0);
        while world.outcome().is_none() {
            assert!(world.clock < 60 * TICKS_PER_SECOND, "stuck at {:?}", practice::lesson(&world));
            let tick_s = 1.0 / (TICKS_PER_SECOND as f32 * coach.speed(&world));
            cued_s = if shows_cue(&world) { cued_s + tick_s } else { 0.0 };
            warned_ticks += u32::from(wind_up(&world).is_some());
            let mut inputs = [Input::AWAY; MAX_SEATS];
            inputs[0] = if cued_s > reaction_s {
                lesson_input(&world).with(Button::Shield, true)
            } else {
                lesson_input(&world)
            };
            sim::step(&mut world, &map.arena, &inputs, &mut events);
            for event in events.iter() {
                coach.note(&event, &world);
                if event.kind == EventKind::Shot && practice::lesson(&world) >= Lesson::Reflect {
                    assert!(
                        warned_ticks >= u32::from(TRAINER_WIND_UP_TICKS),
                        "{warned_ticks} ticks of warning"
                    );
                    (shots, warned_ticks) = (shots + 1, 0);
                }
            }
        }
        shots
    }

    #[test]
    fn a_pupil_who_takes_over_a_second_to_react_still_passes() {
        assert_eq!([0.1, 0.3, 0.5, 0.8, 1.3].map(shots_needed), [3, 3, 3, 4, 5]);
    }
}
