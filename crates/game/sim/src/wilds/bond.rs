//! Companions: they follow their fighters, come round after fainting, fill the meter and learn.

use super::tuning::*;
use super::{Boon, Monster, MonsterState, Quest, Slot, quest};
use crate::{Event, EventKind, Events, MAX_SEATS, Mode, Seat, State, Terrain, World};

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    for seat in Seat::all() {
        if let Some(pet) = world.wilds.rangers[seat.index()].companion().filter(|_| world[seat].is_alive()) {
            let (slot, pos) = (Slot::of(seat), world[seat].pos);
            let companion = &mut world[slot];
            match companion.state() {
                MonsterState::Vacant => world.wilds.put(slot, Monster::of(&pet, pos)),
                MonsterState::Fainted if companion.state_ticks == 0 => {
                    world.wilds.put(slot, Monster::of(&pet, pos))
                }
                _ if !(companion.pos - pos).is_within(LEASH_DISTANCE) && terrain.contains(pos) => {
                    companion.pos = pos
                }
                _ => {}
            }
        }
    }
    fill_meters(world, events);
}

/// A whole volley that is sent back at once counts as one return, and a perfect one as two.
fn fill_meters(world: &mut World, events: &mut Events) {
    let mut has_returned = [false; MAX_SEATS];
    let mut index = 0;
    while let Some(Event { kind, actor, .. }) = events.get(index) {
        index += 1;
        if kind == EventKind::Perfect {
            quest::count(world, actor, Quest::Perfectionist, events);
        } else if kind != EventKind::Reflect || std::mem::replace(&mut has_returned[actor.index()], true) {
            continue;
        }
        let is_riding = world[actor].state() == State::Riding;
        let ranger = &mut world.wilds.rangers[actor.index()];
        if ranger.companion().is_some() && !is_riding {
            let gain = METER_PER_RETURN * (1 + u8::from(ranger.has(Boon::Bonded)));
            ranger.meter = ranger.meter.saturating_add(gain).min(METER);
        }
    }
}

/// The monster in `beaten` is out of the fight. If it was wild, every companion learns from it.
pub fn learn(world: &mut World, beaten: Slot, events: &mut Events) {
    if beaten.owner().is_some() || world.mode() != Mode::Wilds {
        return;
    }
    // A larger party meets more, so each teaches less.
    let share = world.party_pct(PARTY_THREAT_PCT);
    let whim = world.monster_chance(share, beaten);
    let experience = (u32::from(world[beaten].tuning().threat) * 60 + whim) / share;
    let killer = world[beaten].rival;
    if world[killer].state() != State::Vacant {
        world[killer].score.kills = world[killer].score.kills.saturating_add(1);
    }
    for seat in Seat::all() {
        let ranger = &mut world.wilds.rangers[seat.index()];
        let experience = experience as u8 * (1 + u8::from(ranger.has(Boon::Wise)));
        if ranger.companion().is_some() && ranger.pets[0].train(experience) {
            level_up(world, seat, events);
        }
    }
}

fn level_up(world: &mut World, seat: Seat, events: &mut Events) {
    let pet = world.wilds.rangers[seat.index()].pets[0];
    let fresh = Monster::of(&pet, world[seat].pos);
    let companion = &mut world[Slot::of(seat)];
    if companion.is_up() {
        companion.level = pet.level;
        companion.set_whole_health(fresh.whole_health.into());
    }
    let pos = if companion.is_up() { companion.pos } else { fresh.pos };
    events.push(Event { detail: pet.level, pos, ..fresh.event(EventKind::LevelUp, seat) });
    quest::count(world, seat, Quest::Schooling, events);
}
