//! Mirrors: walls that send a shot back at whoever it belongs to, as a reflect would.

use super::math::times;
use super::projectile::Mark;
use super::terrain::WallHit;
use super::tuning::*;
use super::{Event, EventKind, Events, Projectile, Seat, Terrain, World};

impl Projectile {
    /// Whether a mirror was the last to send it back. Then it is still its owner's, and can hurt them too.
    pub fn is_stray(&self) -> bool {
        self.is(Mark::Turned) && self.rally > 0
    }

    pub fn can_hurt(&self, world: &World, victim: Seat) -> bool {
        self.is_wild() || world.can_hurt(self.owner, victim) || (victim == self.owner && self.is_stray())
    }
}

/// With its owner out of sight, it only bounces.
pub fn send_back(
    world: &World,
    terrain: &Terrain,
    shot: &mut Projectile,
    wall: WallHit,
    events: &mut Events,
) {
    let owner = &world[shot.owner];
    let is_in_sight = owner.is_alive() && owner.pos != shot.pos && terrain.is_clear(shot.pos, owner.pos);
    let heading = if is_in_sight { owner.pos - shot.pos } else { wall.turn(shot.vel) };
    shot.vel = heading.with_length(times(shot.vel.length(), REFLECT_SPEED_GAIN).min(REFLECT_SPEED_CAP));
    // Or it would go between two mirrors for ever.
    if !shot.is_stray() {
        shot.life_ticks = shot.life_ticks.max(REFLECT_LIFE_TICKS);
    }
    shot.marks = 0;
    shot.quarry = 0;
    *shot = shot.marked(Mark::Turned);
    shot.returning_to = shot.owner;
    shot.rally = shot.rally.saturating_add(1);
    shot.age_ticks = 1;
    events.push(Event { victim: shot.owner, ..shot.event(EventKind::Mirrored) });
}
