//! A camera for spectators, which finds the action by itself.

use glam::Vec2;
use sim::Seat;

use crate::{FighterView, Scene};

/// Anything further than this from a fighter does not count as action round them.
const REACH_TILES: f32 = 10.0;
/// The camera stays with a fighter for at least this long.
const LEAST_STAY_S: f32 = 2.5;
/// The camera leaves a fighter only for another who is this many times as busy.
const BUSIER: f32 = 1.35;
/// The camera stays for this long where its fighter died.
const LINGER_S: f32 = 1.0;
/// How quickly the camera closes on its target: the distance left shrinks by e to this power each second.
const GLIDE: f32 = 3.0;

#[derive(Default)]
pub struct AutoCamera {
    subject: Option<Seat>,
    /// The time since the subject was chosen, or since they died.
    held_s: f32,
    was_alive: bool,
    corners: Option<(Vec2, Vec2)>,
}

/// How much is going on round `fighter`. Rallies count most, and being near death doubles the total.
fn activity(fighter: &FighterView, scene: &Scene) -> f32 {
    let nearness = |pos: Vec2| (1.0 - pos.distance(fighter.pos) / REACH_TILES).max(0.0);
    let others = scene.fighters.iter().filter(|other| other.seat != fighter.seat);
    let company: f32 = others.map(|other| 2.0 * nearness(other.pos)).sum();
    let fire: f32 =
        scene.shots.iter().map(|shot| nearness(shot.pos) * (0.6 + 4.0 * f32::from(shot.rally))).sum();
    (company + fire) * (2.0 - fighter.health)
}

impl AutoCamera {
    /// The corners of what should be in view, once there has been anyone to look at.
    pub fn frame(&mut self, scene: &Scene, elapsed_s: f32) -> Option<(Vec2, Vec2)> {
        self.choose(scene, elapsed_s);
        if let Some(subject) = self.subject.and_then(|seat| scene.fighter(seat)) {
            let mut near: Vec<_> = scene.fighters.iter().map(|fighter| fighter.pos).collect();
            near.sort_by(|a, b| a.distance(subject.pos).total_cmp(&b.distance(subject.pos)));
            let shown = near.into_iter().take(3).filter(|pos| pos.distance(subject.pos) < 1.3 * REACH_TILES);
            let (low, high) =
                (shown.clone().fold(subject.pos, Vec2::min), shown.fold(subject.pos, Vec2::max));
            let (was_low, was_high) = self.corners.unwrap_or((low, high));
            let share = 1.0 - (-GLIDE * elapsed_s).exp();
            self.corners = Some((was_low.lerp(low, share), was_high.lerp(high, share)));
        }
        self.corners
    }

    fn choose(&mut self, scene: &Scene, elapsed_s: f32) {
        let current = self.subject.and_then(|seat| scene.fighter(seat));
        let has_just_died = std::mem::replace(&mut self.was_alive, current.is_some()) && current.is_none();
        self.held_s = if has_just_died { 0.0 } else { self.held_s + elapsed_s };
        let activities = scene.fighters.iter().map(|fighter| (fighter.seat, activity(fighter, scene)));
        let Some((busiest, most)) = activities.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
        let moves_on = match current {
            Some(current) => self.held_s > LEAST_STAY_S && most > BUSIER * activity(current, scene),
            None => self.subject.is_none() || self.held_s > LINGER_S,
        };
        if moves_on {
            (self.subject, self.held_s) = (Some(busiest), 0.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use sim::{EventKind, Events, Input, Level, MAX_SEATS, Map, Mode, Rules, Team, World};

    use super::*;
    use crate::{RecordedTick, point};

    #[test]
    fn the_camera_sees_three_kills_in_four_and_more_than_one_that_follows_one_fighter() {
        let (map, mut world) = (Map::built_in(3), World::new(Rules::endless(Mode::Deathmatch), 1, 0));
        Seat::all().take(8).for_each(|seat| world.seat(seat, 1, Team::Red, Level::Normal));
        let (mut camera, mut events, mut seen) = (AutoCamera::default(), Events::default(), [0, 0]);
        let mut kills = 0;
        for _ in 0..20_000 {
            sim::step(&mut world, &map.arena, &[Input::AWAY; MAX_SEATS], &mut events);
            let scene = RecordedTick::of(&map.arena, &world, Vec::new()).scene;
            let (low, high) = camera.frame(&scene, 1.0 / 60.0).unwrap_or_default();
            for kill in events.iter().filter(|event| event.kind == EventKind::Kill) {
                kills += 1;
                for (count, middle) in seen.iter_mut().zip([(low + high) / 2.0, point(world.fighters[0].pos)])
                {
                    *count += u32::from((point(kill.pos) - middle).abs().cmplt(Vec2::new(11.0, 7.0)).all());
                }
            }
        }
        assert!(4 * seen[0] > 3 * kills && 4 * seen[0] > 5 * seen[1], "{seen:?} of {kills}");
    }
}
