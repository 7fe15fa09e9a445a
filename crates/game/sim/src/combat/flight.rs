//! Moves the shots. Each shot is swept along its whole path, against walls, monsters and the movement of every
//! fighter, so that it passes through nothing at any speed.

use super::contact::{Contact, Travel};
use super::nearby::{NearbyFighters, NearbyMonsters};
use super::{blast, contact, homing, impact};
use crate::map::{Solids, TileBox};
use crate::math::Fx;
use crate::tuning::*;
use crate::world::{Context, EventKind, Projectile};

/// How far short of a wall a shot stops, so that a bounce or a blast starts in the open.
const WALL_GAP: Fx = Fx::lit("0.02");

/// What shots can meet in this tick, apart from walls.
pub struct Targets<'a> {
    pub travel: &'a Travel,
    pub fighters: &'a NearbyFighters,
    /// `None` if shots cannot hit monsters.
    pub monsters: Option<&'a NearbyMonsters>,
}

pub fn update(cx: &mut Context, targets: &Targets) {
    let (terrain, first_arena, wounds, events) =
        (cx.terrain, cx.first_arena, &mut *cx.wounds, &mut *cx.events);
    let (solids, fighters) = (&terrain.solids, targets.fighters);
    cx.world.retain_projectiles_in_runs(
        |shots| match targets.monsters {
            Some(monsters) => {
                coast(shots, solids, fighters, |shot, near| monsters.against(shot.side(), near).is_empty())
            }
            None => coast(shots, solids, fighters, |_, _| true),
        },
        |world, shot| fly(&mut Context { world, terrain, first_arena, wounds, events }, shot, targets),
    );
}

/// The quick way to move shots that fly straight on and are near nothing, as most shots are on most ticks. Stops at the
/// first shot that needs more, and returns how many have moved.
#[inline(never)]
fn coast(
    shots: &mut [Projectile],
    solids: &Solids,
    fighters: &NearbyFighters,
    is_clear_of_monsters: impl Fn(&Projectile, TileBox) -> bool,
) -> usize {
    for (index, shot) in shots.iter_mut().enumerate() {
        let tile_box = TileBox::of(shot.pos, shot.pos + shot.vel);
        let can_coast = shot.life_ticks > 1
            && solids.are_surely_outside(tile_box)
            && shot.age_ticks > 0
            && fighters.near(tile_box).is_empty()
            && !shot.has_target()
            && is_clear_of_monsters(shot, tile_box);
        if !can_coast {
            return index;
        }
        shot.pos += shot.vel;
        shot.grow_older();
    }
    shots.len()
}

/// Moves `shot` to the first monster, fighter or wall on its path, or to the path's end. Returns whether the shot flies
/// on.
#[inline(never)]
fn fly(cx: &mut Context, shot: &mut Projectile, targets: &Targets) -> bool {
    if shot.has_target() {
        if shot.rest_ticks > 0 {
            homing::rest(cx.world, shot);
            return true;
        }
        homing::curve(cx.world, shot);
    }
    let path = if shot.age_ticks == 0 { shot.vel + shot.vel.with_length(MUZZLE) } else { shot.vel };
    shot.grow_older();
    let (terrain, tile_box) = (cx.terrain, TileBox::of(shot.pos, shot.pos + path));
    let near = targets.fighters.near(tile_box);

    if let Some(monsters) = targets.monsters
        && let Some((slot, fraction)) =
            contact::first_monster(cx.world, shot, path, monsters.against(shot.side(), tile_box))
        && let to_monster = path.scaled(fraction)
        && terrain.cast(shot.pos, to_monster).is_none()
        && contact::first_fighter(cx.world, terrain, targets.travel, shot, to_monster, near).is_none()
    {
        shot.pos += to_monster;
        return impact::on_monster(cx, shot, slot);
    }
    if shot.flies_over_walls() && !terrain.contains(shot.pos + path) {
        return false;
    }
    let can_meet_tiles = !terrain.solids.are_surely_outside(tile_box) && !shot.flies_over_walls();
    let wall = if can_meet_tiles { terrain.cast(shot.pos, path) } else { None };
    let is_before_wall = |contact: &Contact| wall.is_none_or(|wall| contact.fraction < wall.fraction);
    if !near.is_empty()
        && let Some(contact) =
            contact::first_fighter(cx.world, terrain, targets.travel, shot, path, near).filter(is_before_wall)
    {
        shot.pos += path.scaled(contact.fraction);
        return impact::on_fighter(cx, shot, contact);
    }
    if let Some(wall) = wall {
        let struck = terrain.struck(shot.pos, path, wall);
        let reached = path.scaled(wall.fraction);
        shot.pos += reached - reached.at_most(WALL_GAP);
        return impact::on_wall(cx, shot, wall, struck);
    }
    shot.pos += path;
    if can_meet_tiles && let Some(jump) = terrain.gate_jump(shot.pos - path, shot.pos) {
        cx.events.push_gate_passage(shot.event(EventKind::GateEntered), jump);
        shot.pos += jump;
        shot.age_ticks = 1;
    }
    if shot.life_ticks == 0 {
        blast::explode_shot(cx, shot, None);
    }
    shot.life_ticks > 0
}
