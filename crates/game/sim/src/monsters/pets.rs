//! Keeps each player's pet out and near them, and fills the meter that lets the player become the pet.

use crate::map::Terrain;
use crate::progress::quests;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Monster, MonsterSlot, MonsterState, State, World};

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    for seat in Seat::all() {
        if let Some(pet) = world.wilds.party[seat.index()].pet().filter(|_| world[seat].is_alive()) {
            let (slot, pos) = (MonsterSlot::of(seat), world[seat].pos);
            let monster = &mut world[slot];
            let has_come_round = monster.state() == MonsterState::Fainted && monster.state_ticks == 0;
            if monster.state() == MonsterState::Vacant || has_come_round {
                world.wilds.put(slot, Monster::companion(&pet, pos));
            } else if !(monster.pos - pos).is_within(LEASH_DISTANCE) && terrain.contains(pos) {
                monster.pos = pos;
            }
        }
    }
    fill_meters(world, events);
}

/// Shots that are sent back on the same tick count as one return, and a perfect return counts as two.
fn fill_meters(world: &mut World, events: &mut Events) {
    let mut has_returned = [false; MAX_SEATS];
    let mut index = 0;
    while let Some(Event { kind, actor, .. }) = events.get(index) {
        index += 1;
        if kind == EventKind::Perfect {
            quests::count(world, actor, Quest::Perfectionist, events);
        } else if kind != EventKind::Reflect || std::mem::replace(&mut has_returned[actor.index()], true) {
            continue;
        }
        let is_riding = world[actor].state() == State::Riding;
        let member = &mut world.wilds.party[actor.index()];
        if member.pet().is_some() && !is_riding {
            let per_return = METER_PER_RETURN + PEN_METER * member.tiers.raises(Structure::Pen);
            let gain = per_return * (1 + u8::from(member.has(Boon::Bonded)));
            member.meter = member.meter.saturating_add(gain).min(METER);
        }
    }
}
