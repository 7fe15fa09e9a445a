//! The extra pistol shots that some upgrades and variants fire. They use no ammunition.

use crate::math::Angle;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Projectile, World};

/// Fires one shot from where `seat` stands.
pub fn fire_one(world: &mut World, seat: Seat, direction: Angle) {
    let shot = Projectile::new(seat, world[seat].next_serial(), Weapon::Pistol, world[seat].pos, direction);
    world.launch(shot);
}

/// Fires shots all round `seat`. Their order depends on which way the fighter faces, so that a mirrored match stays
/// mirrored.
pub fn fire_ring(world: &mut World, seat: Seat) {
    let step = if world[seat].aim.unit().x < 0 { -Angle::STEPS } else { Angle::STEPS } / RING_SHOTS;
    (0..RING_SHOTS).for_each(|index| fire_one(world, seat, Angle::new(Angle::STEPS / 4 + index * step)));
}
