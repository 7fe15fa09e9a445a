//! Catching: a shield that is held to a dazed monster for a second makes it the holder's.

use xxhash_rust::xxh3::xxh3_64;

use super::tuning::*;
use super::{Boon, Breed, MonsterState, Pet, Quest, Slot, quest};
use crate::{EventKind, Events, Seat, World, shield};

pub fn update(world: &mut World, events: &mut Events) {
    for slot in world.slots_in_turn() {
        if world[slot].state() != MonsterState::Dazed {
            continue;
        }
        let monster = &world[slot];
        let is_holding = |&seat: &Seat| {
            let offset = monster.pos - world[seat].pos;
            offset.is_within(CATCH_DISTANCE)
                && shield::covers(&world[seat], offset)
                && world.wilds.rangers[seat.index()].can_catch()
        };
        // Whoever dazed it, or has begun, comes first.
        let Some(seat) = [monster.rival].into_iter().chain(world.seats_in_turn()).find(is_holding) else {
            world[slot].catch_ticks = 0;
            continue;
        };
        let pace = 1 + u8::from(world.wilds.rangers[seat.index()].has(Boon::Sweet));
        let monster = &mut world[slot];
        monster.catch_ticks =
            if monster.rival == seat { monster.catch_ticks.saturating_add(pace) } else { 1 };
        monster.rival = seat;
        if monster.catch_ticks >= CATCH_TICKS {
            catch(world, slot, seat, events);
        }
    }
}

/// Its id comes of what was caught by whom, and not of when, so it is the same on either side of a split.
fn catch(world: &mut World, slot: Slot, seat: Seat, events: &mut Events) {
    let monster = world[slot];
    let (species, is_rare) = (monster.species(), monster.breed() == Breed::Rare);
    let facts =
        [world.seed, world[seat].occupant.into(), monster.serial.into(), species as u32, is_rare.into()];
    let id = xxh3_64(bytemuck::bytes_of(&facts.map(u32::to_le))).max(1);
    world.wilds.rangers[seat.index()].keep(Pet::new(id, species, monster.level.clamp(1, TOP_LEVEL), is_rare));
    world.wilds.remove(slot);
    events.push(crate::Event { detail: is_rare.into(), ..monster.event(EventKind::Caught, seat) });
    quest::count(world, seat, Quest::Collector, events);
    if is_rare {
        quest::count(world, seat, Quest::RareSight, events);
    }
}
