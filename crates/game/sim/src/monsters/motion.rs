//! How a monster turns and moves in each of its states.

use crate::combat::reactions;
use crate::map::trail::Role;
use crate::map::{Arena, Terrain, Tile, walking};
use crate::math::{Fx, Vec2, ratio, wide};
use crate::tuning::*;
use crate::world::{Events, Monster, MonsterSlot, MonsterState, World};

fn wanted_velocity(monster: &Monster, is_ridden: bool) -> Vec2 {
    let speed = if is_ridden { monster.tuning().speed.max(RIDDEN_SPEED) } else { monster.tuning().speed };
    let speed = if monster.chill_ticks > 0 { ratio(speed, CHILLED_SPEED_PCT.into(), 100) } else { speed };
    let at = |speed, pct: u8| monster.course.unit().scaled(ratio(speed, pct.min(125).into(), 100));
    match monster.state() {
        MonsterState::Digging => at(DIG_SPEED, monster.pace_pct),
        MonsterState::Dodging => at(DODGE_SPEED, 100),
        _ if monster.pace_pct == 0 => Vec2::ZERO,
        MonsterState::Blocking
        | MonsterState::Reflecting
        | MonsterState::WindingUp
        | MonsterState::Attacking
            if is_ridden =>
        {
            at(speed / 2, monster.pace_pct)
        }
        MonsterState::Recovering if is_ridden => at(speed, monster.pace_pct),
        _ if monster.is_free() => at(speed, monster.pace_pct),
        _ => Vec2::ZERO,
    }
}

/// A place near `monster` where a fighter could stand.
pub fn safe_ground(monster: &Monster, terrain: &Terrain) -> Vec2 {
    let last_safe_cell =
        Arena::middle_of((monster.last_safe_cell[0].into(), monster.last_safe_cell[1].into()));
    let navigation = &terrain.navigation;
    let found = [monster.pos, last_safe_cell].into_iter().find(|&pos| walking::has_room(terrain, pos));
    found.unwrap_or_else(|| navigation.position(navigation.nearest(monster.pos)))
}

/// `pos`, or for a boss the nearest place to it on the open floor of its room.
fn within_roaming(monster: &Monster, terrain: &Terrain, pos: Vec2) -> Vec2 {
    let Some(boss) = monster.species().boss_tuning() else { return pos };
    let room =
        terrain.clearing(monster.home).filter(|clearing| clearing.role == Role::Boss(monster.species()));
    let Some(centre) = room.map(|room| room.centre) else { return pos };
    let (across, down) = boss.roaming;
    let stretched =
        |offset: Vec2, by: Fx, over: Fx| Vec2::new(offset.x, ratio(offset.y, wide(by), wide(over)));
    let on_circle = stretched(pos - centre, across, down);
    if on_circle.is_within(across) {
        pos
    } else {
        centre + stretched(on_circle.at_most(across), down, across)
    }
}

pub fn update(world: &mut World, terrain: &Terrain, slot: MonsterSlot, events: &mut Events) {
    let is_ridden = world.is_ridden(slot);
    let monster = &mut world[slot];
    if monster.aim != monster.wanted_aim && (monster.is_free() || monster.state() == MonsterState::WindingUp)
    {
        let most = monster.tuning().turn_per_tick * if monster.is_free() { 1 } else { 3 };
        monster.aim = monster.aim.turned(monster.aim.steps_to(monster.wanted_aim).clamp(-most, most));
    }
    let is_dashing = monster.state() == MonsterState::Dashing;
    monster.vel = match monster.attack().tuning().effect {
        MoveEffect::Charge { speed, .. } if is_dashing => monster.aim.unit().scaled(speed),
        _ => (monster.vel.ratio(3, 1) + wanted_velocity(monster, is_ridden)).ratio(1, 4),
    };

    let crosses_pits = monster.crosses_pits();
    let is_open = |tile: Tile| tile.is_walkable() || (crosses_pits && tile == Tile::Pit);
    let underfoot = terrain.tile_at(monster.pos);
    if !is_open(underfoot) {
        monster.pos = safe_ground(monster, terrain);
        return;
    }
    let carried = underfoot.belt().filter(|_| !crosses_pits).map(|way| way.unit().scaled(BELT_SPEED));
    if monster.vel == Vec2::ZERO && carried.is_none() {
        return;
    }
    if underfoot != Tile::Pit {
        let (x, y) = Arena::cell(monster.pos);
        monster.last_safe_cell = [x as u8, y as u8];
    }
    let aimed_at = monster.pos + (monster.vel + carried.unwrap_or_default()).at_most(MAX_TRAVEL);
    let pos = within_roaming(monster, terrain, walking::push_out(terrain, aimed_at, is_open));
    let has_crashed = is_dashing && !(pos - aimed_at).is_within(const { Fx::lit("0.1") });
    monster.pos =
        terrain.gate_jump(monster.pos, pos).map_or(pos, |jump| Arena::middle_of(Arena::cell(pos + jump)));
    if has_crashed {
        reactions::stagger(world, slot, events);
    }
}
