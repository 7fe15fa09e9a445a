//! A monster's timers, and its attacks from wind-up to recovery.

use super::harm::{self, Blow};
use super::tuning::*;
use super::{Body, Breed, Form, Monster, MonsterState, Move, Quest, Slot, director, quest, shots};
use crate::damage::Harm;
use crate::tuning::{HEALTH, RADIUS};
use crate::{Angle, EventKind, Events, Fx, Mode, Seat, State, Terrain, World};

impl World {
    /// What one of the attacks of the monster in `slot` does.
    pub(super) fn damage_of(&self, slot: Slot, attack: Move) -> u8 {
        let pct = match slot.owner() {
            None => {
                self.wilds.expedition.difficulty().tuning().damage_pct * self.party_pct(PARTY_DAMAGE_PCT)
                    / 100
            }
            Some(_) if self.mode() == Mode::Duel => DUEL_DAMAGE_PCT,
            Some(_) if self.is_ridden(slot) => RIDDEN_DAMAGE_PCT,
            Some(_) => 100,
        };
        let damage = u32::from(attack.tuning().damage) * self[slot].pct(DAMAGE_PCT_PER_LEVEL) * pct / 10_000;
        damage.min(u8::MAX.into()) as u8
    }

    /// The seat that an event about this monster names: its owner's, or else its foe's.
    pub(super) fn witness(&self, slot: Slot) -> Seat {
        slot.owner().or(Body::from_byte(self[slot].foe).and_then(Body::side)).unwrap_or_default()
    }
}

/// Its stamina has been seen to.
pub fn wind_up(world: &mut World, slot: Slot, attack: Move, events: &mut Events) {
    let is_hastened = world.is_ridden(slot) && world.mode() == Mode::Wilds;
    let ticks = attack.tuning().wind_up_ticks * if is_hastened { RIDDEN_WIND_UP_PCT } else { 100 } / 100;
    let seat = world.witness(slot);
    let monster = &mut world[slot];
    monster.attack = attack as u8;
    monster.enter(MonsterState::WindingUp, ticks);
    events.push(monster.act(EventKind::WindUp, seat));
}

pub fn update(world: &mut World, terrain: &Terrain, slot: Slot, harm: &mut Harm, events: &mut Events) {
    let regained = if world.is_ridden(slot) { RIDDEN_STAMINA_PER_TICK } else { MONSTER_STAMINA_PER_TICK };
    let monster = &mut world[slot];
    monster.hurt_ticks = monster.hurt_ticks.saturating_sub(1);
    if monster.is_free() || monster.state() == MonsterState::Recovering {
        monster.stamina = monster.stamina.saturating_add(regained).min(MONSTER_STAMINA);
    }
    if monster.is_free() {
        monster.rest_ticks = monster.rest_ticks.saturating_sub(1);
        return;
    }
    // While a shield is held to a dazed one, its time stands still.
    monster.state_ticks = monster.state_ticks.saturating_sub((monster.catch_ticks == 0).into());
    let is_over = monster.state_ticks == 0;
    match monster.state() {
        MonsterState::WindingUp if is_over => strike(world, terrain, slot, harm, events),
        MonsterState::Attacking if is_over => fire(world, slot, events),
        MonsterState::Dashing => dash(world, slot, harm, events),
        MonsterState::Digging if is_over => surface(world, slot, events),
        MonsterState::Dazed if is_over => harm::faint(world, slot, events),
        MonsterState::Fainted if is_over && slot.owner().is_none() => world.wilds.remove(slot),
        MonsterState::Fainted | MonsterState::Asleep => {}
        _ if is_over => monster.enter(MonsterState::Idle, 0),
        _ => {}
    }
}

pub fn recover(world: &mut World, slot: Slot) {
    let rest_pct =
        if slot.owner().is_some() { 100 } else { world.wilds.expedition.difficulty().tuning().rest_pct };
    let whim_pct = 60 + world.monster_chance(80, slot);
    let is_hastened = world.is_ridden(slot) && world.mode() == Mode::Wilds;
    let monster = &mut world[slot];
    let fury_pct = 100 - 20 * u32::from(monster.phase.min(2));
    let rest = u32::from(monster.tuning().rest_ticks) * rest_pct * whim_pct * fury_pct / 1_000_000;
    monster.rest_ticks = rest.min(u8::MAX.into()) as u8;
    let ticks = monster.attack().tuning().recovery_ticks;
    monster.enter(MonsterState::Recovering, if is_hastened { ticks / 3 } else { ticks });
}

pub fn surface(world: &mut World, slot: Slot, events: &mut Events) {
    let to_foe =
        Body::from_byte(world[slot].foe).and_then(|foe| world.place_of(foe)).map(|pos| pos - world[slot].pos);
    let monster = &mut world[slot];
    monster.gaze = to_foe.map_or(monster.gaze, Angle::of);
    monster.aim = monster.gaze;
    wind_up(world, slot, Move::Bite, events);
}

fn strike(world: &mut World, terrain: &Terrain, slot: Slot, harm: &mut Harm, events: &mut Events) {
    let seat = world.witness(slot);
    let monster = &mut world[slot];
    let form = monster.attack().tuning().form;
    if let Form::Shots(_) = form {
        monster.volleys_fired = 0;
        return fire(world, slot, events);
    }
    events.push(monster.act(EventKind::Strike, seat));
    match form {
        Form::Charge { ticks, .. } => return monster.enter(MonsterState::Dashing, ticks),
        Form::Dig => return monster.enter(MonsterState::Digging, DIG_TICKS),
        Form::Slam { radius } => slam(world, terrain, slot, radius, harm, events),
        Form::Mend { radius } => mend(world, slot, radius, events),
        Form::Summon { species, count } => {
            (0..count).for_each(|_| director::send(world, terrain, species, Breed::Summoned));
        }
        Form::Shots(_) => {}
    }
    recover(world, slot);
}

fn fire(world: &mut World, slot: Slot, events: &mut Events) {
    let Form::Shots(salvo) = world[slot].attack().tuning().form else { return recover(world, slot) };
    shots::fire(world, slot, salvo);
    let seat = world.witness(slot);
    let monster = &mut world[slot];
    events.push(monster.act(EventKind::Strike, seat));
    monster.volleys_fired = monster.volleys_fired.saturating_add(1);
    if monster.volleys_fired < salvo.volleys {
        monster.enter(MonsterState::Attacking, salvo.gap_ticks.into());
    } else {
        recover(world, slot);
    }
}

/// The bodies that can be touched which `is_wanted` picks, by their sides and by how far their edges are from `slot`.
fn bodies_within(world: &World, slot: Slot, reach: Fx, are_foes: bool) -> impl Iterator<Item = Body> {
    let (pos, side) = (world[slot].pos, slot.owner());
    let is_wanted = move |body: Body, at, radius| {
        world.are_foes(side, body.side()) == are_foes && crate::Vec2::is_within(at - pos, reach + radius)
    };
    let fighters = world.living().filter(|(_, fighter)| fighter.state() != State::Riding);
    let fighters = fighters.map(|(seat, fighter)| (Body::Fighter(seat), fighter.pos, RADIUS));
    // A wild one's foes are all in the seats' own slots.
    let monsters =
        world.wilds.monsters().take_while(move |(other, _)| !are_foes || side.or(other.owner()).is_some());
    let monsters = monsters.filter(|(_, monster)| monster.is_exposed());
    let monsters =
        monsters.map(|(other, monster)| (Body::Monster(other), monster.pos, monster.tuning().radius));
    fighters
        .chain(monsters)
        .filter(move |&(body, at, radius)| is_wanted(body, at, radius))
        .map(|(body, ..)| body)
}

/// Calls `affect` for each body that [`bodies_within`] gives now.
fn for_bodies_within(
    world: &mut World,
    slot: Slot,
    reach: Fx,
    are_foes: bool,
    mut affect: impl FnMut(&mut World, Body),
) {
    let mut is_in = [false; u8::MAX as usize + 1];
    bodies_within(world, slot, reach, are_foes).for_each(|body| is_in[usize::from(body.to_byte())] = true);
    let found = (0..=u8::MAX).filter(|&byte| is_in[usize::from(byte)]);
    found.filter_map(Body::from_byte).for_each(|body| affect(world, body));
}

/// It ends on the first foe that it touches. One who is rolling is passed through.
fn dash(world: &mut World, slot: Slot, harm: &mut Harm, events: &mut Events) {
    let monster = &world[slot];
    let is_solid = |body: &Body| !matches!(*body, Body::Fighter(seat) if world[seat].is_invulnerable());
    let reach = monster.tuning().radius + const { Fx::lit("0.2") };
    let touched = bodies_within(world, slot, reach, true).find(is_solid);
    match touched {
        Some(body) => harm::ram(world, slot, body, harm, events),
        None if monster.state_ticks == 0 => recover(world, slot),
        None => {}
    }
}

fn slam(world: &mut World, terrain: &Terrain, slot: Slot, radius: Fx, harm: &mut Harm, events: &mut Events) {
    let Monster { pos, .. } = world[slot];
    let damage = world.damage_of(slot, world[slot].attack());
    for_bodies_within(world, slot, radius - RADIUS, true, |world, body| {
        let Some(at) = world.place_of(body).filter(|&at| terrain.is_clear(pos, at)) else { return };
        let angle = Angle::of(at - pos);
        match body {
            Body::Fighter(seat) if world[seat].is_invulnerable() => {
                quest::count(world, seat, Quest::Tumbler, events)
            }
            Body::Fighter(seat) => harm::maul(world, slot, seat, angle, harm, events),
            Body::Monster(other) => harm::hurt(world, other, Blow::of_monster(slot, damage, angle), events),
        }
    });
}

fn mend(world: &mut World, slot: Slot, radius: Fx, events: &mut Events) {
    let health = world.damage_of(slot, world[slot].attack());
    let seat = world.witness(slot);
    for_bodies_within(world, slot, radius, false, |world, body| {
        let pos = world.place_of(body).unwrap_or_default();
        match body {
            Body::Fighter(friend) => {
                world[friend].health = world[friend].health.saturating_add(health / 3).min(HEALTH)
            }
            Body::Monster(friend) => {
                let friend = &mut world[friend];
                friend.health = friend.health.saturating_add(health.into()).min(friend.whole_health);
            }
        }
        events.push(crate::Event { pos, ..world[slot].act(EventKind::Mended, seat) });
    });
}
