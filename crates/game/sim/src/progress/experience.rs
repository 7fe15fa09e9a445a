//! The experience that pets gain from beaten monsters.

use super::quests;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Monster, MonsterSlot, State, World, party};

/// Rewards the party for the monster in `beaten`, if that was a wild monster.
pub fn award(world: &mut World, beaten: MonsterSlot, events: &mut Events) {
    if beaten.owner().is_some() {
        return;
    }
    // A larger party meets more monsters, so each is worth less. The division rounds at random.
    let party_pct = party::scale_pct(world, PARTY_THREAT_PCT);
    let experience =
        (u32::from(world[beaten].tuning().threat) * 60 + beaten.chance(world, party_pct)) / party_pct;
    let killer = world[beaten].last_attacker;
    if world[killer].state() != State::Vacant {
        world[killer].score.kills = world[killer].score.kills.saturating_add(1);
    }
    give(world, experience as u8, events);
}

/// Gives each player's pet `experience`, which must be under 128.
pub fn give(world: &mut World, experience: u8, events: &mut Events) {
    for seat in Seat::all() {
        let member = &mut world.wilds.party[seat.index()];
        let experience = experience * (1 + u8::from(member.has(Boon::Wise)));
        if member.pet().is_some() && member.pets[0].train(experience) {
            level_up(world, seat, events);
        }
    }
}

fn level_up(world: &mut World, seat: Seat, events: &mut Events) {
    let pet = world.wilds.party[seat.index()].pets[0];
    let at_new_level = Monster::companion(&pet, world[seat].pos);
    let monster = &mut world[MonsterSlot::of(seat)];
    if monster.is_up() {
        monster.level = pet.level;
        monster.set_max_health(at_new_level.max_health.into());
    }
    let pos = if monster.is_up() { monster.pos } else { at_new_level.pos };
    events.push(Event { detail: pet.level, pos, ..at_new_level.event(EventKind::LevelUp, seat) });
    quests::count(world, seat, Quest::Schooling, events);
}
