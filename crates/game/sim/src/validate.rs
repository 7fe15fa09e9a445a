//! Vets a world that came from another machine. Whatever passes can be stepped and drawn without a panic,
//! and still passes afterwards.
//! Only positions, speeds and counts need it: every other field is legal at any value.

use super::tuning::*;
use super::world::MAX_PROJECTILES;
use super::{Arena, Fx, Map, State, Tick, Vec2, World, movement};

/// A year of play, which leaves room to add to a tick without overflow.
const MAX_TICK: Tick = 1 << 31;
/// Pushes add to a velocity until the next tick caps it, so this is far above any real speed.
const MAX_FIGHTER_SPEED: Fx = Fx::lit("128");

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the snapshot has an impossible {0}")]
pub struct InvalidWorld(&'static str);

fn require(holds: bool, what: &'static str) -> Result<(), InvalidWorld> {
    if holds { Ok(()) } else { Err(InvalidWorld(what)) }
}

impl World {
    fn unvetted(bytes: &[u8]) -> Result<Box<Self>, InvalidWorld> {
        require(bytes.len() == size_of::<Self>(), "size")?;
        let mut world: Box<Self> = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut *world).copy_from_slice(bytes);
        Ok(world)
    }

    /// The world, and the map that its match began on: the one that came with it, or an expedition's own.
    pub fn open(bytes: &[u8], map: &Map) -> Result<(Box<Self>, Map), InvalidWorld> {
        let map = Self::unvetted(bytes)?.first_map(map);
        Ok((Self::from_bytes(bytes, &map.arena)?, map))
    }

    /// `arena` is the one that the match began on.
    pub fn from_bytes(bytes: &[u8], arena: &Arena) -> Result<Box<Self>, InvalidWorld> {
        let world = Self::unvetted(bytes)?;

        let arena = world.arena(arena);
        let under = |vel: Vec2, most: Fx| [vel.x, vel.y].iter().all(|part| (-most..=most).contains(part));
        require(world.tick < MAX_TICK, "tick")?;
        require(world.projectile_count as usize <= MAX_PROJECTILES, "number of shots")?;
        for point in &world.points {
            require((-POINT_FULL..=POINT_FULL).contains(&point.progress), "capture")?;
        }
        for fighter in &world.fighters {
            let is_carried = fighter.state() == State::Riding;
            require(!is_carried || world.mode().has_monsters(), "rider")?;
            require(arena.contains(fighter.pos) && arena.contains(fighter.mind.last_seen), "position")?;
            require(
                !fighter.is_alive() || is_carried || movement::has_room(&world.terrain(arena), fighter.pos),
                "position",
            )?;
            require(arena.contains(fighter.charms.mirror_pos), "position")?;
            require(under(fighter.vel, MAX_FIGHTER_SPEED), "speed")?;
        }
        for shot in world.projectiles() {
            require(
                arena.contains(shot.pos) && under(shot.vel, Fx::ONE) && shot.vel.is_within(Fx::ONE),
                "shot",
            )?;
        }
        let unused = &bytemuck::bytes_of(&world.wilds)[world.live_wilds_len()..];
        require(unused.iter().all(|&byte| byte == 0), "number of monsters")?;
        for monster in world.wilds.pool() {
            require(arena.contains(monster.pos) && under(monster.vel, Fx::ONE), "monster")?;
        }
        Ok(world)
    }
}
