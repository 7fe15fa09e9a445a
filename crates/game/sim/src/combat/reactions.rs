//! The changes of state that combat causes in a monster.

use crate::math::Angle;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, MonsterSlot, MonsterState, Projectile, World};

/// Alerts a monster that has noticed someone or been hurt. The other monsters of its clearing follow when they next
/// think.
pub fn alert(world: &mut World, slot: MonsterSlot, events: &mut Events) {
    let seat = slot.event_seat(world);
    let rest_ticks = 20 + slot.chance(world, 70) as u8;
    let monster = &mut world[slot];
    if std::mem::replace(&mut monster.is_alert, 1) == 0 {
        monster.rest_ticks = rest_ticks;
        if monster.state() == MonsterState::Asleep {
            monster.enter(MonsterState::Idle, 0);
        }
        events.push(monster.event(EventKind::Noticed, seat));
        let home = monster.home;
        world.wilds.expedition.alarmed.add(home);
    }
}

/// Changes the state of a monster that has just been damaged. `dazes` says whether the hit makes it catchable.
pub fn react_to_hit(world: &mut World, slot: MonsterSlot, dazes: bool, events: &mut Events) {
    let monster = &mut world[slot];
    if dazes {
        monster.enter(MonsterState::Dazed, DAZE_TICKS);
        events.push(monster.event(EventKind::Dazed, monster.last_attacker));
    } else if monster.health == 0 {
        faint(world, slot, events);
    } else if monster.is_cornered() {
        events.push(Event {
            detail: monster.phase,
            ..monster.event(EventKind::Cornered, monster.last_attacker)
        });
    } else if monster.tuning().ability == Ability::Flinches && monster.state() == MonsterState::WindingUp {
        stagger(world, slot, events);
    }
}

pub fn faint(world: &mut World, slot: MonsterSlot, events: &mut Events) {
    let monster = &mut world[slot];
    monster.health = 0;
    monster.catch_ticks = 0;
    let ticks = match slot.owner() {
        Some(_) => PET_FAINT_TICKS,
        None if monster.species().is_boss() => BOSS_DEATH_TICKS,
        None => FAINT_TICKS,
    };
    monster.enter(MonsterState::Fainted, ticks);
    events.push(Event {
        rally: monster.last_rally,
        ..monster.next_event(EventKind::Fainted, monster.last_attacker)
    });
}

pub fn stagger(world: &mut World, slot: MonsterSlot, events: &mut Events) {
    let seat = slot.event_seat(world);
    let is_ridden = world.is_ridden(slot);
    let monster = &mut world[slot];
    monster.vel = -monster.vel.ratio(1, 2);
    monster.enter(MonsterState::Stunned, if is_ridden { STAGGER_TICKS / 2 } else { STAGGER_TICKS });
    events.push(monster.next_event(EventKind::Staggered, seat));
}

/// Staggers a monster, unless it is a boss or is already reeling.
pub fn jolt(world: &mut World, slot: MonsterSlot, events: &mut Events) {
    let monster = &world[slot];
    if monster.is_exposed() && !monster.species().is_boss() && monster.state() != MonsterState::Stunned {
        stagger(world, slot, events);
    }
}

pub fn would_dodge(world: &World, slot: MonsterSlot, shot: &Projectile) -> bool {
    let monster = &world[slot];
    monster.tuning().ability == Ability::Dodges
        && shot.rally == 0
        && monster.is_alert()
        && monster.is_free()
        && monster.stamina >= DODGE_STAMINA
        && !world.is_ridden(slot)
}

pub fn dodge(world: &mut World, slot: MonsterSlot, shot: &Projectile, events: &mut Events) {
    let monster = &mut world[slot];
    let across = shot.vel.perpendicular();
    monster.course = Angle::of(if across.dot(monster.pos - shot.pos) < 0 { -across } else { across });
    monster.vel = monster.course.unit().scaled(DODGE_SPEED);
    monster.spend(DODGE_STAMINA);
    monster.enter(MonsterState::Dodging, DODGE_TICKS);
    events.push(monster.next_event(EventKind::Dodged, shot.owner));
}

/// Begins an attack. The caller has already spent any stamina that it costs.
pub fn wind_up(world: &mut World, slot: MonsterSlot, attack: Move, events: &mut Events) {
    let ticks = attack.tuning().wind_up_ticks
        * if is_empowered(world, slot) { RIDDEN_WIND_UP_PCT } else { 100 }
        / 100;
    let seat = slot.event_seat(world);
    let monster = &mut world[slot];
    monster.attack = attack as u8;
    monster.enter(MonsterState::WindingUp, ticks);
    events.push(monster.next_event(EventKind::WindUp, seat));
}

/// Whether the monster is a pet that its player has become for a short while. Such a pet attacks faster and harder.
pub fn is_empowered(world: &World, slot: MonsterSlot) -> bool {
    world.is_ridden(slot) && !world.mode().spec().plays_as_monster
}
