//! Catching: a player who holds their shield to a dazed monster for a second catches it.

use xxhash_rust::xxh3::xxh3_64;

use crate::progress::quests;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Breed, Event, EventKind, Events, MonsterSlot, MonsterState, Pet, World};

pub fn update(world: &mut World, events: &mut Events) {
    for slot in world.slots_in_turn() {
        if world[slot].state() != MonsterState::Dazed {
            continue;
        }
        let monster = &world[slot];
        let is_holding = |&seat: &Seat| {
            let offset = monster.pos - world[seat].pos;
            offset.is_within(CATCH_DISTANCE)
                && world[seat].shield_covers(offset)
                && world.wilds.party[seat.index()].can_catch()
        };
        // The player who dazed the monster, or has begun to catch it, comes first.
        let Some(seat) = [monster.last_attacker].into_iter().chain(world.seats_in_turn()).find(is_holding)
        else {
            world[slot].catch_ticks = 0;
            continue;
        };
        let pace = 1 + u8::from(world.wilds.party[seat.index()].has(Boon::Sweet));
        let monster = &mut world[slot];
        monster.catch_ticks =
            if monster.last_attacker == seat { monster.catch_ticks.saturating_add(pace) } else { 1 };
        monster.last_attacker = seat;
        if monster.catch_ticks >= CATCH_TICKS {
            catch(world, slot, seat, events);
        }
    }
}

/// A pet's id depends on what was caught by whom, and not on when, so it is the same on both sides of a split room.
fn catch(world: &mut World, slot: MonsterSlot, seat: Seat, events: &mut Events) {
    let monster = world[slot];
    let (species, is_rare) = (monster.species(), monster.breed() == Breed::Rare);
    let facts =
        [world.seed, world[seat].occupant.into(), monster.serial.into(), species as u32, is_rare.into()];
    let id = xxh3_64(bytemuck::bytes_of(&facts.map(u32::to_le))).max(1);
    if !world.wilds.party[seat.index()].has_own_pet() && !world.is_ridden(MonsterSlot::of(seat)) {
        world.wilds.remove(MonsterSlot::of(seat));
    }
    world.wilds.party[seat.index()].keep(Pet::new(id, species, monster.level.clamp(1, TOP_LEVEL), is_rare));
    world.wilds.remove(slot);
    events.push(Event { detail: is_rare.into(), ..monster.event(EventKind::Caught, seat) });
    quests::count(world, seat, Quest::Collector, events);
    if is_rare {
        quests::count(world, seat, Quest::RareSight, events);
    }
}
