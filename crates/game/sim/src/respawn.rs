//! Bringing the dead back, somewhere safe and never on top of anyone.

use super::math::{Wide, squared};
use super::random::Purpose;
use super::tuning::*;
use super::{Angle, Arena, Event, EventKind, Events, Seat, State, Vec2, World, movement};

pub fn update(world: &mut World, arena: &Arena, events: &mut Events) {
    if !world.allows_spawns() {
        return;
    }
    for seat in world.seats_in_turn() {
        if world[seat].state() != State::Dead {
            continue;
        }
        world[seat].state_ticks = world[seat].state_ticks.saturating_sub(1);
        if world[seat].state_ticks == 0
            && let Some(pos) = choose(world, arena, seat)
        {
            let fighter = &mut world[seat];
            fighter.revive(pos, Angle::of(arena.centre() - pos));
            events.push(Event { serial: fighter.score.deaths, ..Event::new(EventKind::Spawn, seat, pos) });
        }
    }
}

fn choose(world: &World, arena: &Arena, seat: Seat) -> Option<Vec2> {
    let team = world.mode().has_teams().then(|| world[seat].team());
    let is_free = |pos: &Vec2| !world.living().any(|(_, other)| (other.pos - *pos).is_within(RADIUS * 2));
    let clearance = |pos: &Vec2| {
        let enemies = world.living().filter(|&(other, _)| world.are_enemies(seat, other));
        enemies.map(|(_, enemy)| (enemy.pos - *pos).length_squared()).min().unwrap_or(Wide::MAX)
    };
    let waiting = lonely_region(world, arena, seat);
    let is_free = |pos: &Vec2| {
        waiting.is_none_or(|region| arena.regions.of(Arena::cell(*pos)) == region) && is_free(pos)
    };
    // Without teams, every spawn is anyone's own.
    let of = |owner| {
        let spawns = arena.spawns.iter().filter(move |spawn| team.is_none() || spawn.team == owner);
        spawns.map(|spawn| spawn.pos).filter(is_free)
    };
    let any_safe = |owner| {
        let mut safe = of(owner).filter(|pos| clearance(pos) > squared(SAFE_SPAWN_DISTANCE));
        safe.nth(world.chance(safe.clone().count() as u32, seat, Purpose::Spawn) as usize)
    };
    any_safe(team)
        .or_else(|| any_safe(None))
        .or_else(|| of(team).chain(of(None)).max_by_key(clearance))
        // A crowd on a map with few spawns. In a camp, something may have been built on one of these places.
        .or_else(|| {
            let terrain = world.terrain(arena);
            let places = arena.navigation.places().map(|pos| movement::room_near(&terrain, pos));
            places.filter(is_free).max_by_key(clearance)
        })
}

/// On a map of separate arenas: one in which an enemy of `seat` has nobody to fight.
fn lonely_region(world: &World, arena: &Arena, seat: Seat) -> Option<u16> {
    if arena.regions.count < 2 {
        return None;
    }
    let living = world.living().map(|(other, fighter)| (other, arena.regions.of(Arena::cell(fighter.pos))));
    let is_lonely = |&(one, region): &(Seat, u16)| {
        !living.clone().any(|(other, at)| at == region && world.are_enemies(one, other))
    };
    living
        .clone()
        .filter(|&(other, _)| world.are_enemies(seat, other))
        .find(is_lonely)
        .map(|(_, region)| region)
}
