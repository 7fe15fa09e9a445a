//! A monster's timers, and its attacks from the end of the wind-up to the recovery.

use super::{melee, spawn};
use crate::combat::targeting::Scope;
use crate::combat::{reactions, targeting};
use crate::map::Terrain;
use crate::math::{Angle, Fx};
use crate::tuning::*;
use crate::world::{
    Breed, Combatant, Context, Event, EventKind, Events, MonsterSlot, MonsterState, Projectile, World, party,
};

/// The damage of the move that the monster in `slot` is using.
pub fn damage(world: &World, slot: MonsterSlot) -> u8 {
    let pct = match slot.owner() {
        None => party::scale_pct(world, PARTY_DAMAGE_PCT),
        Some(_) if world.mode().spec().plays_as_monster => DUEL_DAMAGE_PCT,
        Some(_) if world.is_ridden(slot) => RIDDEN_DAMAGE_PCT,
        Some(_) => 100,
    };
    let monster = &world[slot];
    let damage =
        u32::from(monster.attack().tuning().damage) * monster.pct(DAMAGE_PCT_PER_LEVEL) * pct / 10_000;
    damage.min(u8::MAX.into()) as u8
}

pub fn update(cx: &mut Context, slot: MonsterSlot) {
    let (world, terrain, events) = (&mut *cx.world, cx.terrain, &mut *cx.events);
    let regained = if world.is_ridden(slot) { RIDDEN_STAMINA_PER_TICK } else { MONSTER_STAMINA_PER_TICK };
    let monster = &mut world[slot];
    for timer in [&mut monster.hurt_ticks, &mut monster.chill_ticks, &mut monster.burn_ticks] {
        *timer = timer.saturating_sub(1);
    }
    if monster.is_free() || monster.state() == MonsterState::Recovering {
        monster.stamina = monster.stamina.saturating_add(regained).min(MONSTER_STAMINA);
    }
    if monster.is_free() {
        monster.rest_ticks = monster.rest_ticks.saturating_sub(1);
        return;
    }
    // A daze does not wear off while someone is catching the monster.
    monster.state_ticks = monster.state_ticks.saturating_sub((monster.catch_ticks == 0).into());
    let is_over = monster.state_ticks == 0;
    match monster.state() {
        MonsterState::WindingUp if is_over => strike(cx, slot),
        MonsterState::Attacking if is_over => fire(world, terrain, slot, events),
        MonsterState::Dashing => melee::dash(cx, slot),
        MonsterState::Digging if is_over => surface(world, slot, events),
        MonsterState::Dazed if is_over => reactions::faint(world, slot, events),
        MonsterState::Fainted if is_over && slot.owner().is_none() => world.wilds.remove(slot),
        MonsterState::Fainted | MonsterState::Asleep => {}
        _ if is_over => monster.enter(MonsterState::Idle, 0),
        _ => {}
    }
}

/// Ends an attack, and sets the pause before the next.
pub fn recover(world: &mut World, slot: MonsterSlot) {
    let rest_pct =
        if slot.owner().is_some() { 100 } else { world.wilds.expedition.difficulty().tuning().rest_pct };
    let chance_pct = 60 + slot.chance(world, 80);
    let is_hastened = reactions::is_empowered(world, slot);
    let monster = &mut world[slot];
    let fury_pct = 100 - 20 * u32::from(monster.phase.min(2));
    let rest = u32::from(monster.tuning().rest_ticks) * rest_pct * chance_pct * fury_pct / 1_000_000;
    monster.rest_ticks = rest.min(u8::MAX.into()) as u8;
    let ticks = monster.attack().tuning().recovery_ticks;
    monster.enter(MonsterState::Recovering, if is_hastened { ticks / 3 } else { ticks });
}

/// Brings a digging monster up, facing its enemy, to bite.
pub fn surface(world: &mut World, slot: MonsterSlot, events: &mut Events) {
    let to_enemy = Combatant::from_byte(world[slot].enemy)
        .and_then(|enemy| enemy.position(world))
        .map(|pos| pos - world[slot].pos);
    let monster = &mut world[slot];
    monster.wanted_aim = to_enemy.map_or(monster.wanted_aim, Angle::of);
    monster.aim = monster.wanted_aim;
    reactions::wind_up(world, slot, Move::Bite, events);
}

fn strike(cx: &mut Context, slot: MonsterSlot) {
    let (world, terrain, events) = (&mut *cx.world, cx.terrain, &mut *cx.events);
    let seat = slot.event_seat(world);
    let monster = &mut world[slot];
    let effect = monster.attack().tuning().effect;
    if let MoveEffect::Shots(_) = effect {
        monster.bursts_fired = 0;
        return fire(world, terrain, slot, events);
    }
    events.push(monster.next_event(EventKind::Strike, seat));
    match effect {
        MoveEffect::Charge { ticks, .. } => return monster.enter(MonsterState::Dashing, ticks),
        MoveEffect::Dig => return monster.enter(MonsterState::Digging, DIG_TICKS),
        MoveEffect::Slam { radius } => melee::slam(cx, slot, radius),
        MoveEffect::Mend { radius } => mend(world, slot, radius, events),
        MoveEffect::Summon { species, count } => {
            (0..count).for_each(|_| spawn::arrive(world, terrain, species, Breed::Follower));
        }
        MoveEffect::Shots(_) => {}
    }
    recover(cx.world, slot);
}

fn fire(world: &mut World, terrain: &Terrain, slot: MonsterSlot, events: &mut Events) {
    let MoveEffect::Shots(salvo) = world[slot].attack().tuning().effect else { return recover(world, slot) };
    launch_salvo(world, terrain, slot, salvo);
    let seat = slot.event_seat(world);
    let monster = &mut world[slot];
    events.push(monster.next_event(EventKind::Strike, seat));
    monster.bursts_fired = monster.bursts_fired.saturating_add(1);
    if monster.bursts_fired < salvo.bursts {
        monster.enter(MonsterState::Attacking, salvo.gap_ticks.into());
    } else {
        recover(world, slot);
    }
}

fn launch_salvo(world: &mut World, terrain: &Terrain, slot: MonsterSlot, salvo: Salvo) {
    let (attack, seat) = (world[slot].attack(), slot.event_seat(world));
    let power = damage(world, slot).max(1);
    let weapon = if salvo.flight == Flight::Piercing { Weapon::Lance } else { Weapon::Repeater };
    let target = match salvo.flight {
        Flight::Homing if world.is_ridden(slot) => {
            targeting::nearest_to_aim(world, terrain, seat, Scope::InFront)
        }
        Flight::Homing => Combatant::from_byte(world[slot].enemy),
        _ => None,
    };
    let count = i32::from(salvo.count);
    let is_ring = (count + 1) * salvo.fan > Angle::STEPS;
    for index in 0..count {
        // The monster aims the middle of a fan, and the first shot of a ring.
        let fan = if is_ring { index * salvo.fan } else { (2 * index + 1 - count) * salvo.fan / 2 };
        let monster = &mut world[slot];
        let direction = monster.aim.turned(fan + salvo.sweep * i32::from(monster.bursts_fired));
        let shot = Projectile {
            vel: direction.unit().scaled(salvo.speed),
            life_ticks: salvo.life_ticks,
            bounces_left: (salvo.flight == Flight::Bouncing).into(),
            attack: attack as u8 + 1,
            power,
            homing_target: target.map_or(0, Combatant::to_byte),
            ..Projectile::new(seat, monster.next_serial(), weapon, monster.pos, direction)
        };
        world.launch(shot.of_monster(slot));
    }
}

/// Heals every friend within `radius`. A fighter gets a third of what a monster does.
fn mend(world: &mut World, slot: MonsterSlot, radius: Fx, events: &mut Events) {
    let (health, seat) = (damage(world, slot), slot.event_seat(world));
    let friends = melee::within(targeting::friends_of(world, slot.owner()), world[slot].pos, radius);
    for friend in melee::remember(friends) {
        let pos = friend.position(world).unwrap_or_default();
        match friend {
            Combatant::Fighter(seat) => {
                world[seat].health = world[seat].health.saturating_add(health / 3).min(HEALTH)
            }
            Combatant::Monster(other) if world[other].is_cornered() => continue,
            Combatant::Monster(other) => {
                let monster = &mut world[other];
                monster.health = monster.health.saturating_add(health.into()).min(monster.max_health);
            }
        }
        events.push(Event { pos, ..world[slot].next_event(EventKind::Mended, seat) });
    }
}
