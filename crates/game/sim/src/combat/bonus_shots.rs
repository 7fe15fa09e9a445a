//! The extra pistol shots that some upgrades and variants fire. They use no ammunition.

use crate::math::{Angle, Vec2};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Mark, Projectile, World};

/// Fires one shot from where `seat` stands.
pub fn fire_one(world: &mut World, seat: Seat, direction: Angle) {
    let shot = Projectile::new(seat, world[seat].next_serial(), Weapon::Pistol, world[seat].pos, direction);
    world.launch(shot);
}

/// The directions of a ring of shots. Their order depends on which way the fighter faces, so that a mirrored match stays
/// mirrored.
fn ring(world: &World, seat: Seat) -> impl Iterator<Item = Angle> + use<> {
    let step = if world[seat].aim.unit().x < 0 { -Angle::STEPS } else { Angle::STEPS } / RING_SHOTS;
    (0..RING_SHOTS).map(move |index| Angle::new(Angle::STEPS / 4 + index * step))
}

pub fn fire_ring(world: &mut World, seat: Seat) {
    ring(world, seat).for_each(|direction| fire_one(world, seat, direction));
}

/// Fires a ring of shots that hurt as returns do.
pub fn fire_splinter_ring(world: &mut World, seat: Seat) {
    for direction in ring(world, seat) {
        let plain =
            Projectile::new(seat, world[seat].next_serial(), Weapon::Pistol, world[seat].pos, direction);
        world.launch(Projectile { rally: 1, ..plain }.marked(Mark::Splinter));
    }
}

/// Leaves a mine where `seat` stands.
pub fn drop_mine(world: &mut World, seat: Seat) {
    let plain =
        Projectile::new(seat, world[seat].next_serial(), Weapon::Pistol, world[seat].pos, Angle::default());
    world.launch(
        Projectile { vel: Vec2::ZERO, life_ticks: u8::MAX, age_ticks: 1, ..plain }.marked(Mark::Mine),
    );
}

/// Fires a splinter to each side of a return that is leaving its shield, `turn` away from it.
pub fn split(world: &mut World, shot: &Projectile, turn: i32) {
    for heading in [-turn, turn].map(|turn| Angle::of(shot.vel).turned(turn)) {
        let plain =
            Projectile::new(shot.owner, world[shot.owner].next_serial(), Weapon::Pistol, shot.pos, heading);
        let vel = heading.unit().scaled(shot.vel.length().min(TOP_SHOT_SPEED));
        world.launch(Projectile { vel, rally: 1, ..plain }.marked(Mark::Splinter));
    }
}
