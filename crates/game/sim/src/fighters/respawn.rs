//! Brings dead fighters back, somewhere safe and never on top of anyone.

use crate::map::{Terrain, walking};
use crate::math::{Angle, Vec2, Wide, squared};
use crate::modes::Respawn;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, State, World};

pub fn update(world: &mut World, arena: &Terrain, events: &mut Events) {
    let allows_spawns = match world.mode().spec().respawn {
        Respawn::AfterWait => true,
        Respawn::NextRound => world.round.age_ticks == 0,
        Respawn::ByRevival => false,
    };
    if !allows_spawns {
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

fn choose(world: &World, arena: &Terrain, seat: Seat) -> Option<Vec2> {
    let team = world.mode().has_teams().then(|| world[seat].team());
    let is_free = |pos: &Vec2| !world.living().any(|(_, other)| (other.pos - *pos).is_within(RADIUS * 2));
    let clearance = |pos: &Vec2| {
        let enemies = world.living().filter(|&(other, _)| world.are_enemies(seat, other));
        enemies.map(|(_, enemy)| (enemy.pos - *pos).length_squared()).min().unwrap_or(Wide::MAX)
    };
    let lonely = lonely_zone(world, arena, seat);
    let is_free = |pos: &Vec2| lonely.is_none_or(|zone| arena.zone_at(*pos) == zone) && is_free(pos);
    // Without teams, a fighter can use every spawn.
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
        // Waypoints serve when every spawn is taken. In a camp, something may have been built on a waypoint.
        .or_else(|| {
            let places = arena.navigation.waypoints().map(|pos| walking::room_near(arena, pos));
            places.filter(is_free).max_by_key(clearance)
        })
}

/// On a map with several zones, a zone in which an enemy of `seat` has nobody to fight.
fn lonely_zone(world: &World, arena: &Terrain, seat: Seat) -> Option<u16> {
    if arena.zone_count() < 2 {
        return None;
    }
    let living = world.living().map(|(other, fighter)| (other, arena.zone_at(fighter.pos)));
    let is_lonely = |&(one, zone): &(Seat, u16)| {
        !living.clone().any(|(other, at)| at == zone && world.are_enemies(one, other))
    };
    living.clone().filter(|&(other, _)| world.are_enemies(seat, other)).find(is_lonely).map(|(_, zone)| zone)
}
