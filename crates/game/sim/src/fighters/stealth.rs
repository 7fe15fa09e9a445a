//! Who can see whom. A fighter's threat level decides from how wide an angle and how far away they are noticed.

use crate::input::Button;
use crate::map::{Arena, Terrain, Tile};
use crate::math::{Fx, Vec2};
use crate::tuning::*;
use crate::world::{Fighter, World};

const HIGHEST: usize = SIGHT.len() - 1;

pub fn is_in_cover(fighter: &Fighter, arena: &Arena) -> bool {
    arena.tile_at(fighter.pos) == Tile::Cover
}

pub fn threat_level(fighter: &Fighter, arena: &Arena) -> usize {
    if fighter.loud_ticks > 0 {
        return HIGHEST;
    }
    let moving = fighter.last_input.stick() != Vec2::ZERO;
    let sneaking = fighter.last_input.holds(Button::Sneak);
    3 + usize::from(moving) - usize::from(sneaking) - usize::from(is_in_cover(fighter, arena))
}

/// The distance beyond which `fighter` goes unnoticed.
pub fn seen_within(fighter: &Fighter, arena: &Arena) -> Fx {
    SIGHT[threat_level(fighter, arena)].1
}

/// In darkness, a fighter is seen only from near, or by the flash of their gun.
pub fn is_in_the_dark(world: &World, watcher: &Fighter, other: &Fighter) -> bool {
    world.has(Variant::Darkness) && other.loud_ticks == 0 && !(other.pos - watcher.pos).is_within(DARK_SIGHT)
}

pub fn sees(watcher: &Fighter, other: &Fighter, terrain: &Terrain) -> bool {
    let (half_angle, distance) = SIGHT[threat_level(other, terrain)];
    let offset = other.pos - watcher.pos;
    offset.is_within(distance)
        && !other.is_cloaked()
        && watcher.aim.faces(offset, half_angle)
        && terrain.is_clear(watcher.pos, other.pos)
}
