//! Checks the bytes of a world that came from another machine or from a file. A world that passes can be stepped and
//! drawn without a panic, and still passes afterwards. Only positions, speeds and counts need checking, since every
//! other field is legal at any value.

use super::{MAX_PROJECTILES, State, World};
use crate::map::{Arena, Map, walking};
use crate::math::{Fx, Vec2};
use crate::tuning::*;

/// A year of play. The limit leaves room to add to a tick without overflow.
const MAX_TICK: Tick = 1 << 31;
/// Pushes add to a velocity until the next tick caps it, so this is far above any real speed.
const MAX_FIGHTER_SPEED: Fx = Fx::lit("128");

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the snapshot has an impossible {0}")]
pub struct InvalidWorld(&'static str);

fn require(holds: bool, what: &'static str) -> Result<(), InvalidWorld> {
    if holds { Ok(()) } else { Err(InvalidWorld(what)) }
}

fn unchecked(bytes: &[u8]) -> Result<Box<World>, InvalidWorld> {
    require(bytes.len() == size_of::<World>(), "size")?;
    let mut world: Box<World> = bytemuck::zeroed_box();
    bytemuck::bytes_of_mut(&mut *world).copy_from_slice(bytes);
    Ok(world)
}

/// Returns the world, and the map that its match began on: `map`, unless the mode brings its own.
pub fn open(bytes: &[u8], map: &Map) -> Result<(Box<World>, Map), InvalidWorld> {
    let map = unchecked(bytes)?.first_map(map);
    Ok((from_bytes(bytes, &map.arena)?, map))
}

/// `arena` is the arena that the match began on.
pub fn from_bytes(bytes: &[u8], arena: &Arena) -> Result<Box<World>, InvalidWorld> {
    let world = unchecked(bytes)?;

    let arena = world.arena(arena);
    let under = |vel: Vec2, most: Fx| [vel.x, vel.y].iter().all(|part| (-most..=most).contains(part));
    require(world.tick < MAX_TICK, "tick")?;
    require(world.projectile_count as usize <= MAX_PROJECTILES, "number of shots")?;
    for point in &world.points {
        require((-POINT_FULL..=POINT_FULL).contains(&point.progress), "capture")?;
    }
    for fighter in &world.fighters {
        let is_carried = fighter.state() == State::Riding;
        require(!is_carried || world.mode().spec().has_monsters, "rider")?;
        require(arena.contains(fighter.pos) && arena.contains(fighter.memory.last_seen), "position")?;
        require(
            !fighter.is_alive() || is_carried || walking::has_room(&world.terrain(arena), fighter.pos),
            "position",
        )?;
        require(arena.contains(fighter.effects.mirror_pos), "position")?;
        require(under(fighter.vel, MAX_FIGHTER_SPEED), "speed")?;
    }
    for shot in world.projectiles() {
        require(arena.contains(shot.pos) && under(shot.vel, Fx::ONE) && shot.vel.is_within(Fx::ONE), "shot")?;
    }
    let unused = &bytemuck::bytes_of(&world.wilds)[world.live_wilds_len()..];
    require(unused.iter().all(|&byte| byte == 0), "number of monsters")?;
    for monster in world.wilds.pool() {
        require(arena.contains(monster.pos) && under(monster.vel, Fx::ONE), "monster")?;
    }
    Ok(world)
}
