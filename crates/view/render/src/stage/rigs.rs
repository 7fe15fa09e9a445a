//! What bodies remember from frame to frame: scarves and tails that trail, limbs on springs, and how far each has walked.

use glam::Vec2;
use rustc_hash::FxHashMap;
use scene::Scene;
use sim::{MAX_SEATS, Seat};

const TAIL_LINKS: usize = 3;
/// A tail goes back to lying straight behind at this rate, a second.
const TAIL_STIFFNESS: f32 = 3.5;
/// The trailing of a tail is worked out for links of this many tiles, whatever length it is drawn at.
const LINK_TILES: f32 = 0.3;
const SPRING_STIFFNESS: f32 = 170.0;
const SPRING_DAMPING: f32 = 11.0;
/// A flinch dies away at this rate, a second.
const FLINCH_FADING: f32 = 9.0;
/// A foot comes down once in this many tiles.
pub const STEP_TILES: f32 = 0.75;

#[derive(Clone, Copy, Default)]
pub struct Rig {
    /// The direction of each link of the tail, from the body outward.
    pub tail: [Vec2; TAIL_LINKS],
    /// The tiles that the body has moved.
    pub walked: f32,
    /// How far the wings and the body lag behind a turn, in radians.
    pub lag: f32,
    /// The flinch is 1 at a hit, and dies away.
    pub flinch: f32,
    /// Whether a foot has come down in this frame.
    pub has_stepped: bool,
    lag_speed: f32,
    /// The place and the aim of the last frame.
    last: Option<(Vec2, f32)>,
    was_hurt: bool,
}

impl Rig {
    /// The rig of a body that has never moved.
    pub fn at_rest(aim: f32) -> Self {
        Self { tail: [-Vec2::from_angle(aim); TAIL_LINKS], ..Self::default() }
    }

    fn follow(&mut self, pos: Vec2, aim: f32, is_hurt: bool, elapsed_s: f32) {
        let Some((last_pos, last_aim)) =
            self.last.replace((pos, aim)).filter(|(last, _)| last.distance(pos) < 2.0)
        else {
            return self.tail = Self::at_rest(aim).tail;
        };
        let (forward, elapsed_s) = (Vec2::from_angle(aim), elapsed_s.min(0.05));
        let (mut moved, mut straight) = (pos - last_pos, -forward);
        for link in &mut self.tail {
            let dragged = (*link * LINK_TILES - moved).normalize_or(straight);
            let next = dragged.lerp(straight, TAIL_STIFFNESS * elapsed_s).normalize_or(straight);
            (moved, straight, *link) = (moved + (next - *link) * LINK_TILES, next, next);
        }

        let walked = (self.walked + pos.distance(last_pos)) % (1000.0 * STEP_TILES);
        self.has_stepped = (walked / STEP_TILES) as u32 != (self.walked / STEP_TILES) as u32;
        self.walked = walked;
        self.lag_speed -= (SPRING_STIFFNESS * self.lag + SPRING_DAMPING * self.lag_speed) * elapsed_s;
        self.lag = (self.lag - Vec2::from_angle(last_aim).angle_between(forward)
            + self.lag_speed * elapsed_s)
            .clamp(-0.7, 0.7);
        let is_newly_hurt = is_hurt && !self.was_hurt;
        (self.flinch, self.was_hurt) =
            (if is_newly_hurt { 1.0 } else { self.flinch * (1.0 - FLINCH_FADING * elapsed_s) }, is_hurt);
    }

    /// Where a foot is along the line of travel, from -1 to 1, and how high it is lifted, from 0 to 1. While it is down
    /// it goes back exactly as fast as the body goes forward, if 1 is half of `step_tiles`.
    pub fn foot(&self, step_tiles: f32, is_second: bool) -> (f32, f32) {
        let phase = (self.walked / step_tiles + f32::from(u8::from(is_second))) % 2.0;
        if phase < 1.0 {
            (1.0 - 2.0 * phase, 0.0)
        } else {
            (2.0 * phase - 3.0, 4.0 * (phase - 1.0) * (2.0 - phase))
        }
    }

    /// The points of a tail of this `length` from `root`. `wave` bends each link a little more than the last.
    pub fn tail_points(&self, root: Vec2, length: f32, wave: impl Fn(f32) -> f32) -> [Vec2; TAIL_LINKS + 1] {
        let mut points = [root; TAIL_LINKS + 1];
        for (index, link) in self.tail.iter().enumerate() {
            points[index + 1] =
                points[index] + (*link + link.perp() * wave(index as f32)) * length / TAIL_LINKS as f32;
        }
        points
    }
}

#[derive(Default)]
pub struct Rigs {
    fighters: [Rig; MAX_SEATS],
    /// Each monster's rig, by its id, and whether the monster is in the newest scene.
    monsters: FxHashMap<u16, (Rig, bool)>,
}

impl Rigs {
    pub fn update(&mut self, scene: &Scene, elapsed_s: f32) {
        for fighter in &scene.fighters {
            self.fighters[fighter.seat.index()].follow(fighter.pos, fighter.aim, false, elapsed_s);
        }
        for monster in &scene.wilds.monsters {
            let (rig, is_present) = self.monsters.entry(monster.id).or_default();
            rig.follow(monster.pos, monster.aim, monster.is_hurt, elapsed_s);
            *is_present = true;
        }
        self.monsters.retain(|_, (_, is_present)| std::mem::take(is_present));
    }

    pub fn fighter(&self, seat: Seat) -> &Rig {
        &self.fighters[seat.index()]
    }

    pub fn monster(&self, id: u16) -> Rig {
        self.monsters.get(&id).map(|&(rig, _)| rig).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_foot_that_is_down_stays_where_it_was_put_and_a_tail_trails_behind_a_sidestep() {
        let mut rig = Rig::default();
        let places = [0.0, 0.1, 0.3, 0.5, 0.7].map(|y| {
            rig.follow(Vec2::new(0.0, y), 0.0, false, 0.016);
            y + rig.foot(STEP_TILES, false).0 * STEP_TILES / 2.0
        });
        assert!(places.iter().all(|place| (place - places[0]).abs() < 1e-4), "{places:?}");
        assert!(rig.tail[0].y < -0.8);
    }
}
