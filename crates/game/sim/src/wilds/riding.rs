//! Being a monster: for a while in the Wilds, and all through a duel. The player's input steers the monster in their
//! seat's slot, and their fighter is carried along, out of harm's way.

use super::tuning::*;
use super::{Knack, Monster, MonsterState, Pet, Slot, Species, TEAM_SIZE, attack};
use crate::damage::{self, Harm};
use crate::math::wide;
use crate::random::{self, Purpose};
use crate::tuning::{HEALTH, PROTECTION_TICKS, REFLECT_COOLDOWN_TICKS, REFLECT_WINDOW_TICKS};
use crate::{Angle, Button, Event, EventKind, Events, Fx, Input, Mode, Seat, State, Terrain, Vec2, World};

/// The press that made the change is not also the second move.
const SETTLING_TICKS: u16 = 30;

pub fn steer(world: &mut World, events: &mut Events) {
    for seat in world.seats_in_turn() {
        let (slot, input) = (Slot::of(seat), world[seat].last_input);
        let ranger = &world.wilds.rangers[seat.index()];
        if world[seat].state() == State::Riding {
            obey(world, seat, input, events);
        } else if let Some(pet) = ranger.companion()
            && ranger.meter >= METER
            && input.bonds()
            && world[seat].is_alive()
            && world.mode() == Mode::Wilds
        {
            world.wilds.rangers[seat.index()].meter = 0;
            mount(world, seat, &pet, BECOME_TICKS);
            events.push(world[slot].event(EventKind::Became, seat));
        }
    }
}

fn mount(world: &mut World, seat: Seat, pet: &Pet, ticks: u16) {
    world.wilds.put(Slot::of(seat), Monster { aim: world[seat].aim, ..Monster::of(pet, world[seat].pos) });
    world[seat].enter(State::Riding, ticks);
}

fn obey(world: &mut World, seat: Seat, input: Input, events: &mut Events) {
    let slot = Slot::of(seat);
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
        monster.gaze = input.aim();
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
    let second = known.get(1).filter(|_| input.bonds() && has_settled);
    let wanted = second.or(known.first().filter(|_| input.holds(Button::Fire))).copied();
    let dodge_stamina =
        if monster.tuning().knack == Knack::Dodges { DODGE_STAMINA / 2 } else { DODGE_STAMINA };
    if has_pressed && monster.window_cooldown_ticks == 0 {
        monster.window_cooldown_ticks = REFLECT_COOLDOWN_TICKS;
        monster.enter(MonsterState::Reflecting, REFLECT_WINDOW_TICKS);
        events.push(monster.act(EventKind::Parry, seat));
    } else if !monster.is_free() {
        // Only the window can cut a recovery short.
    } else if rolls && monster.spend(dodge_stamina) {
        monster.enter(MonsterState::Dodging, DODGE_TICKS);
        events.push(monster.act(EventKind::Dodged, seat));
        world[seat].buffered.roll = 0;
    } else if let Some(attack) = wanted.filter(|attack| !guards && monster.spend(attack.tuning().stamina)) {
        world[seat].protection_ticks = 0;
        attack::wind_up(world, slot, attack, events);
    } else {
        let state = match monster.pace_pct {
            _ if guards => MonsterState::Blocking,
            _ if monster.tuning().knack == Knack::Flies => MonsterState::Flying,
            0 => MonsterState::Idle,
            _ => MonsterState::Running,
        };
        monster.enter(state, 0);
    }
}

/// Carries each rider along, and ends the rides that are over.
pub fn update(world: &mut World, terrain: &Terrain, harm: &mut Harm, events: &mut Events) {
    for seat in Seat::all() {
        if world[seat].state() != State::Riding {
            continue;
        }
        let (monster, is_duel) = (world[Slot::of(seat)], world.mode() == Mode::Duel);
        let fighter = &mut world[seat];
        fighter.pos = monster.pos;
        fighter.vel = monster.vel;
        if is_duel {
            let share = u32::from(monster.health) * u32::from(HEALTH);
            fighter.health = share.div_ceil(monster.whole_health.max(1).into()).clamp(1, HEALTH.into()) as u8;
        }
        if is_duel && !monster.is_up() {
            let victor = world[Slot::of(monster.rival)].event(EventKind::Hit, monster.rival);
            let hit = Event { victim: seat, rally: monster.last_rally, serial: monster.serial, ..victor };
            damage::wound(world, harm, hit, u8::MAX, events);
            world.wilds.remove(Slot::of(seat));
        } else if !is_duel && (!monster.is_up() || fighter.state_ticks == 0) {
            fighter.pos = monster.safe_ground(terrain);
            fighter.protection_ticks = PROTECTION_TICKS / 2;
            fighter.enter(State::Idle, 0);
            events.push(Event { detail: 1, ..monster.event(EventKind::Became, seat) });
        }
    }
}

impl World {
    /// The one that `seat` fights as in a duel, after that many faints. A team that is short borrows the rest.
    pub fn duellist(&self, seat: Seat, faints: u16) -> Pet {
        let place = usize::from(faints) % TEAM_SIZE;
        let own = self.wilds.rangers[seat.index()].pets[place];
        let first = random::below(1 << 16, self.seed, 0, seat, Purpose::Monster) as usize;
        let borrowed = Species::CATCHABLE[(first + 5 * place) % Species::CATCHABLE.len()];
        Pet::new(own.id(), if own.is_sound() { own.species() } else { borrowed }, DUEL_LEVEL, own.is_rare())
    }
}

/// In a duel, whoever has just spawned does so as their next monster.
pub fn send_out(world: &mut World) {
    for seat in Seat::all() {
        if world[seat].is_alive() && world[seat].state() != State::Riding {
            mount(world, seat, &world.duellist(seat, world[seat].score.deaths), 0);
            let monster = &mut world[Slot::of(seat)];
            monster.set_whole_health(u32::from(DUEL_HEALTH) + u32::from(monster.whole_health) / 2);
        }
    }
}
