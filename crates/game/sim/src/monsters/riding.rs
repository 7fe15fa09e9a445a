//! Riding: a player's input controls the monster in their seat's slot, and their fighter is carried along where
//! nothing can hurt it.

use super::{attack, motion};
use crate::combat::reactions;
use crate::input::{Button, Input};
use crate::math::{Angle, Fx, Vec2, wide};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{
    Context, Event, EventKind, Events, Monster, MonsterSlot, MonsterState, Pet, State, World,
};

/// For this long, the press that began a ride or a dig is not taken as another command.
const SETTLING_TICKS: u16 = 30;

/// Applies each rider's input to their monster, and begins the ride of a player who asks with a full meter.
pub fn steer(world: &mut World, events: &mut Events) {
    for seat in world.seats_in_turn() {
        let (slot, input) = (MonsterSlot::of(seat), world[seat].last_input);
        let member = &world.wilds.party[seat.index()];
        if world[seat].state() == State::Riding {
            obey(world, seat, input, events);
        } else if let Some(pet) = member.pet()
            && member.meter >= METER
            && input.holds_pet_button()
            && world[seat].is_alive()
        {
            world.wilds.party[seat.index()].meter = 0;
            mount(world, seat, &pet, BECOME_TICKS);
            events.push(world[slot].event(EventKind::Became, seat));
        }
    }
}

pub fn mount(world: &mut World, seat: Seat, pet: &Pet, ticks: u16) {
    let make = if world.mode().spec().has_expedition { Monster::companion } else { Monster::of };
    world.wilds.put(MonsterSlot::of(seat), Monster { aim: world[seat].aim, ..make(pet, world[seat].pos) });
    world[seat].enter(State::Riding, ticks);
}

fn obey(world: &mut World, seat: Seat, input: Input, events: &mut Events) {
    let slot = MonsterSlot::of(seat);
    let has_settled = world[seat].state_ticks < BECOME_TICKS - SETTLING_TICKS;
    let rolls = world[seat].buffered.roll > 0;
    let monster = &mut world[slot];
    let stick = input.movement();
    if monster.state() != MonsterState::Dodging {
        monster.course = if stick == Vec2::ZERO { monster.aim } else { Angle::of(stick) };
        monster.pace_pct = (wide(stick.length()) * 100 / wide(Fx::ONE)) as u8;
    }
    if !matches!(monster.state(), MonsterState::Dashing | MonsterState::Stunned) {
        monster.aim = input.aim();
        monster.wanted_aim = input.aim();
    }
    let guards = input.holds(Button::Shield);
    let has_pressed = std::mem::replace(&mut monster.was_guarding, guards.into()) == 0 && guards;
    monster.window_cooldown_ticks = monster.window_cooldown_ticks.saturating_sub(1);
    let is_under_way =
        monster.state() == MonsterState::Digging && monster.state_ticks + SETTLING_TICKS < DIG_TICKS;
    if is_under_way && !input.holds(Button::Fire) {
        return attack::surface(world, slot, events);
    }
    if !monster.is_free() && monster.state() != MonsterState::Recovering {
        return;
    }

    let known = monster.known_moves(false);
    let second = known.get(1).filter(|_| input.holds_pet_button() && has_settled);
    let wanted = second.or(known.first().filter(|_| input.holds(Button::Fire))).copied();
    let dodge_stamina =
        if monster.tuning().ability == Ability::Dodges { DODGE_STAMINA / 2 } else { DODGE_STAMINA };
    if has_pressed && monster.window_cooldown_ticks == 0 {
        monster.window_cooldown_ticks = REFLECT_COOLDOWN_TICKS;
        monster.enter(MonsterState::Reflecting, REFLECT_WINDOW_TICKS);
        events.push(monster.next_event(EventKind::Parry, seat));
    } else if !monster.is_free() {
        // Only a reflect window can cut a recovery short.
    } else if rolls && monster.spend(dodge_stamina) {
        monster.enter(MonsterState::Dodging, DODGE_TICKS);
        events.push(monster.next_event(EventKind::Dodged, seat));
        world[seat].buffered.roll = 0;
    } else if let Some(attack) = wanted.filter(|attack| !guards && monster.spend(attack.tuning().stamina)) {
        world[seat].protection_ticks = 0;
        reactions::wind_up(world, slot, attack, events);
    } else {
        let state = match monster.pace_pct {
            _ if guards => MonsterState::Blocking,
            _ if monster.tuning().ability == Ability::Flies => MonsterState::Flying,
            0 => MonsterState::Idle,
            _ => MonsterState::Running,
        };
        monster.enter(state, 0);
    }
}

/// Moves each riding fighter to where their monster is.
pub fn carry_riders(world: &mut World) {
    if !world.mode().spec().has_monsters {
        return;
    }
    for seat in Seat::all() {
        if world[seat].state() == State::Riding {
            let Monster { pos, vel, .. } = world[MonsterSlot::of(seat)];
            (world[seat].pos, world[seat].vel) = (pos, vel);
        }
    }
}

/// Gives players their fighters back when their time as a pet is up, or the pet has fainted.
pub fn end_rides(cx: &mut Context) {
    for seat in Seat::all() {
        let (fighter, monster) = (&cx.world[seat], &cx.world[MonsterSlot::of(seat)]);
        if fighter.state() == State::Riding && (!monster.is_up() || fighter.state_ticks == 0) {
            cx.events.push(Event { detail: 1, ..monster.event(EventKind::Became, seat) });
            let pos = motion::safe_ground(monster, cx.terrain);
            let fighter = &mut cx.world[seat];
            fighter.pos = pos;
            fighter.protection_ticks = PROTECTION_TICKS / 2;
            fighter.enter(State::Idle, 0);
        }
    }
}
