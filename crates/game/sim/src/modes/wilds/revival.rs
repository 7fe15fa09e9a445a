//! How fighters join an expedition, and how they are revived when they fall.

use crate::fighters::pickup;
use crate::map::{Terrain, walking};
use crate::math::{Angle, Vec2};
use crate::progress::quests;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, MonsterSlot, Outcome, State, World};

/// Ends the expedition with a loss once nobody is left who could be revived.
pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    for event in events.iter() {
        match event.kind {
            EventKind::Hit => world.wilds.party[event.victim.index()].was_hurt = 1,
            EventKind::Shot => world.wilds.party[event.actor.index()].has_fired = 1,
            _ => {}
        }
    }
    for seat in world.seats_in_turn() {
        if world.is_down(seat) {
            help(world, terrain, seat, events);
        } else if world[seat].state() == State::Dead {
            join(world, terrain, seat, events);
        }
    }
    let has_hope = |(seat, _): (Seat, _)| !world.is_down(seat) || can_be_saved_by_pet(world, seat);
    if world.seated().next().is_some() && !world.seated().any(has_hope) {
        world.end(Outcome::Expedition { is_won: false }, events);
    }
}

/// A place to stand near `pos`, which is different for each of a few seats.
pub fn beside(terrain: &Terrain, pos: Vec2, seat: Seat) -> Vec2 {
    let ways = (0..8).map(|eighth| Angle::new((3 * seat.index() as i32 + eighth) * Angle::STEPS / 8));
    let mut spots = ways
        .map(|way| pos + way.unit())
        .filter(|&spot| walking::can_walk_straight(terrain, pos, spot))
        .chain([pos]);
    let navigation = &terrain.navigation;
    spots
        .find(|&spot| walking::has_room(terrain, spot))
        .unwrap_or(navigation.position(navigation.nearest(pos)))
}

/// Spawns a new fighter beside the party.
pub fn join(world: &mut World, terrain: &Terrain, seat: Seat, events: &mut Events) {
    let friend = world.living().next().map(|(_, friend)| friend.pos);
    let camp = terrain.clearing(world.wilds.expedition.at).map(|clearing| clearing.centre);
    let pos = beside(terrain, friend.or(camp).unwrap_or(terrain.centre()), seat);
    let is_calm = world.wilds.party[seat.index()].has(Boon::Calm);
    let is_fiery = world.wilds.party[seat.index()].has(Boon::Fiery);
    let fighter = &mut world[seat];
    let mut upgrades = fighter.upgrades() - Upgrade::Patience - Upgrade::Twin;
    upgrades.extend(is_calm.then_some(Upgrade::Patience));
    upgrades.extend(is_fiery.then_some(Upgrade::Twin));
    fighter.set_upgrades(upgrades);
    fighter.revive(pos, Angle::default());
    rearm(world, seat);
    events.push(Event::new(EventKind::Spawn, seat, pos));
}

/// Gives the weapons that a player's dish and workbench promise for the start of each region.
pub fn rearm(world: &mut World, seat: Seat) {
    let raises = world.wilds.party[seat.index()].tiers.raises(Structure::Workbench);
    for weapon in [Weapon::Repeater, Weapon::Rocket].into_iter().take(raises.into()).rev() {
        pickup::give(Pickup::Weapon(weapon), &mut world[seat]);
    }
    if world.wilds.party[seat.index()].has(Boon::Armed) {
        pickup::give(Pickup::Weapon(Weapon::Scatter), &mut world[seat]);
    }
}

fn can_be_saved_by_pet(world: &World, seat: Seat) -> bool {
    let member = &world.wilds.party[seat.index()];
    member.revivals > 0 && member.pet().is_some()
}

/// Advances the revival of a fallen fighter, by a friend who stands near or else by their pet.
fn help(world: &mut World, terrain: &Terrain, seat: Seat, events: &mut Events) {
    let pos = world[seat].pos;
    let helper = world
        .living()
        .find(|(_, friend)| (friend.pos - pos).is_within(REVIVE_DISTANCE))
        .map(|(friend, _)| friend);
    let is_given_up =
        world.living().next().is_none() || world.wilds.party[seat.index()].down_ticks > PET_WAIT_TICKS;
    let by_pet = helper.is_none() && is_given_up && can_be_saved_by_pet(world, seat);
    let member = &mut world.wilds.party[seat.index()];
    member.down_ticks = member.down_ticks.saturating_add(1);
    let is_helped = helper.is_some() || by_pet;
    member.help_ticks =
        if is_helped { member.help_ticks.saturating_add(1) } else { member.help_ticks.saturating_sub(1) };
    if member.help_ticks < REVIVE_TICKS {
        return;
    }
    member.revivals -= u8::from(by_pet);
    raise(world, terrain, seat, helper.unwrap_or(seat), events);
    if let Some(friend) = helper {
        let rescuer = &mut world.wilds.party[friend.index()];
        rescuer.rescues = rescuer.rescues.saturating_add(1);
        quests::count(world, friend, Quest::HelpingHand, events);
    } else {
        world[seat].health = HEALTH;
        world.wilds.remove(MonsterSlot::of(seat));
        quests::count(world, seat, Quest::HelpingHand, events);
    }
}

/// Revives a fighter where they fell, with what they carried.
pub fn raise(world: &mut World, terrain: &Terrain, seat: Seat, helper: Seat, events: &mut Events) {
    let member = &mut world.wilds.party[seat.index()];
    member.down_ticks = 0;
    member.help_ticks = 0;
    let fighter = &mut world[seat];
    if !walking::has_room(terrain, fighter.pos) {
        fighter.pos = beside(terrain, fighter.pos, seat);
    }
    fighter.health = REVIVE_HEALTH;
    fighter.protection_ticks = PROTECTION_TICKS;
    fighter.enter(State::Idle, 0);
    let revived = Event::new(EventKind::Revived, helper, fighter.pos);
    events.push(Event { victim: seat, serial: fighter.score.deaths, ..revived });
}
