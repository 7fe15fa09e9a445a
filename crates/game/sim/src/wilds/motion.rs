//! How a monster turns and moves in the state that it is in.

use super::tuning::*;
use super::{Form, Monster, MonsterState, Slot, harm};
use crate::math::ratio;
use crate::tuning::{BELT_SPEED, MAX_TRAVEL};
use crate::{Arena, Events, Fx, Terrain, Tile, Vec2, World, gate, movement};

fn wanted_velocity(monster: &Monster, is_ridden: bool) -> Vec2 {
    let speed = if is_ridden { monster.tuning().speed.max(RIDDEN_SPEED) } else { monster.tuning().speed };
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

impl Monster {
    /// The nearest that it knows of where a fighter could stand.
    pub(super) fn safe_ground(&self, terrain: &Terrain) -> Vec2 {
        let footing = Arena::middle_of((self.footing[0].into(), self.footing[1].into()));
        let navigation = &terrain.navigation;
        let found = [self.pos, footing].into_iter().find(|&pos| movement::has_room(terrain, pos));
        found.unwrap_or_else(|| navigation.position(navigation.nearest(self.pos)))
    }
}

pub fn update(world: &mut World, terrain: &Terrain, slot: Slot, events: &mut Events) {
    let is_ridden = world.is_ridden(slot);
    let monster = &mut world[slot];
    if monster.aim != monster.gaze && (monster.is_free() || monster.state() == MonsterState::WindingUp) {
        let most = monster.tuning().turn_per_tick * if monster.is_free() { 1 } else { 3 };
        monster.aim = monster.aim.turned(monster.aim.steps_to(monster.gaze).clamp(-most, most));
    }
    let is_dashing = monster.state() == MonsterState::Dashing;
    monster.vel = match monster.attack().tuning().form {
        Form::Charge { speed, .. } if is_dashing => monster.aim.unit().scaled(speed),
        _ => (monster.vel.ratio(3, 1) + wanted_velocity(monster, is_ridden)).ratio(1, 4),
    };

    let crosses_pits = monster.crosses_pits();
    let is_open = |tile: Tile| tile.is_walkable() || (crosses_pits && tile == Tile::Pit);
    let underfoot = terrain.tile_at(monster.pos);
    if !is_open(underfoot) {
        monster.pos = monster.safe_ground(terrain);
        return;
    }
    let carried = underfoot.belt().filter(|_| !crosses_pits).map(|way| way.unit().scaled(BELT_SPEED));
    if monster.vel == Vec2::ZERO && carried.is_none() {
        return;
    }
    if underfoot != Tile::Pit {
        let (x, y) = Arena::cell(monster.pos);
        monster.footing = [x as u8, y as u8];
    }
    let aimed_at = monster.pos + (monster.vel + carried.unwrap_or_default()).at_most(MAX_TRAVEL);
    let pos = movement::push_out(terrain, aimed_at, is_open);
    let has_crashed = is_dashing && !(pos - aimed_at).is_within(const { Fx::lit("0.1") });
    monster.pos = gate::exit(terrain, monster.pos, pos).unwrap_or(pos);
    if has_crashed {
        harm::stagger(world, slot, events);
    }
}
