//! Vets a world that came from another machine. Whatever passes can be stepped and drawn without a panic,
//! and still passes afterwards.
//! Only positions, speeds and counts need it: every other field is legal at any value.

use super::tuning::*;
use super::world::MAX_PROJECTILES;
use super::{Arena, Fx, Tick, Vec2, World, movement};

/// A year of play, which leaves room to add to a tick without overflow.
const MAX_TICK: Tick = 1 << 31;
/// Pushes add to a velocity until the next tick caps it, so this is far above any real speed.
const MAX_FIGHTER_SPEED: Fx = Fx::lit("128");

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the snapshot has an impossible {0}")]
pub struct InvalidWorld(&'static str);

impl World {
    /// `arena` is the one that the match began on.
    pub fn from_bytes(bytes: &[u8], arena: &Arena) -> Result<Box<Self>, InvalidWorld> {
        let require = |holds: bool, what| if holds { Ok(()) } else { Err(InvalidWorld(what)) };
        require(bytes.len() == size_of::<Self>(), "size")?;
        let mut world: Box<Self> = bytemuck::zeroed_box();
        bytemuck::bytes_of_mut(&mut *world).copy_from_slice(bytes);

        let arena = world.arena(arena);
        let under = |vel: Vec2, most: Fx| [vel.x, vel.y].iter().all(|part| (-most..=most).contains(part));
        require(world.tick < MAX_TICK, "tick")?;
        require(world.projectile_count as usize <= MAX_PROJECTILES, "number of shots")?;
        for point in &world.points {
            require((-POINT_FULL..=POINT_FULL).contains(&point.progress), "capture")?;
        }
        for fighter in &world.fighters {
            require(arena.contains(fighter.pos) && arena.contains(fighter.mind.last_seen), "position")?;
            require(
                !fighter.is_alive() || movement::has_room(&world.terrain(arena), fighter.pos),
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
        Ok(world)
    }
}
