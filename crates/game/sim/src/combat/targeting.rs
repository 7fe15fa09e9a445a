//! Chooses targets among the fighters and the monsters.

use crate::map::Terrain;
use crate::math::{Fx, Vec2, wide};
use crate::random::Purpose;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Combatant, MonsterSlot, State, World};

/// Which enemies can be chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Anywhere,
    InFront,
    /// In front, with no wall between.
    InSight,
}

/// A combatant that attacks can reach.
#[derive(Clone, Copy)]
pub struct Target {
    pub who: Combatant,
    pub pos: Vec2,
    pub radius: Fx,
}

/// Every combatant that attacks can reach, among the fighters and the first `monster_slots` of the monsters.
fn targets(world: &World, monster_slots: usize) -> impl Iterator<Item = Target> {
    let fighters = world.living().filter(|(_, fighter)| fighter.state() != State::Riding);
    let fighters = fighters.map(|(seat, fighter)| Target {
        who: Combatant::Fighter(seat),
        pos: fighter.pos,
        radius: RADIUS,
    });
    let monsters =
        world.wilds.pool()[..monster_slots].iter().enumerate().filter(|(_, monster)| monster.is_exposed());
    fighters.chain(monsters.map(|(index, monster)| Target {
        who: Combatant::Monster(MonsterSlot::new(index)),
        pos: monster.pos,
        radius: monster.tuning().radius,
    }))
}

/// The targets that fight against `side`, which is a seat, or `None` for the wild monsters.
pub fn enemies_of(world: &World, side: Option<Seat>) -> impl Iterator<Item = Target> {
    let monster_slots = match side {
        _ if !world.mode().spec().has_monsters => 0,
        // The only monsters that fight the wild are the pets, which have the first slots.
        None => MAX_SEATS,
        Some(_) => world.wilds.slots_in_use(),
    };
    targets(world, monster_slots).filter(move |target| world.are_opposed(side, target.who.side()))
}

/// The targets that fight for `side`.
pub fn friends_of(world: &World, side: Option<Seat>) -> impl Iterator<Item = Target> {
    targets(world, world.wilds.slots_in_use())
        .filter(move |target| !world.are_opposed(side, target.who.side()))
}

/// The enemy in `scope` whose direction is nearest to where `seat` aims. Chance settles a tie between fighters.
pub fn nearest_to_aim(world: &World, terrain: &Terrain, seat: Seat, scope: Scope) -> Option<Combatant> {
    let (pos, aim) = (world[seat].pos, world[seat].aim.unit());
    let is_in_scope = |target: &Target| match scope {
        Scope::Anywhere => true,
        Scope::InFront => (target.pos - pos).dot(aim) > 0,
        Scope::InSight => (target.pos - pos).dot(aim) > 0 && terrain.is_clear(pos, target.pos),
    };
    let closeness = |target: &Target| {
        let offset = target.pos - pos;
        let tie_break = match target.who {
            Combatant::Fighter(other) => world.chance(u32::MAX, other, Purpose::TieBreak),
            Combatant::Monster(_) => 0,
        };
        (offset.dot(aim) / wide(offset.length()).max(1), tie_break)
    };
    enemies_of(world, Some(seat)).filter(is_in_scope).max_by_key(closeness).map(|target| target.who)
}

/// The offset from `seat` to the nearest living enemy fighter.
pub fn to_nearest_enemy(world: &World, seat: Seat) -> Option<Vec2> {
    let enemies = world.living().filter(|&(other, _)| world.are_enemies(seat, other));
    enemies.map(|(_, enemy)| enemy.pos - world[seat].pos).min_by_key(|offset| offset.length_squared())
}
