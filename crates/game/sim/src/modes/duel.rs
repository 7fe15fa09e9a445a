//! Monster duel: a deathmatch in which each player fights as their three pets in turn.

use super::{Hooks, ModeSpec};
use crate::combat::damage;
use crate::combat::damage::Blow;
use crate::monsters::riding;
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Body, Context, Event, EventKind, MonsterSlot, Pet, State, TEAM_SIZE, World};

pub const SPEC: ModeSpec = ModeSpec {
    key: "monster-duel",
    stored_name: "Monster duel",
    score_target: 6,
    time_limit_s: 600,
    has_guns: false,
    has_monsters: true,
    plays_as_monster: true,
    hooks: Hooks { before_deaths: share_health, end_tick: |cx| send_out(cx.world), ..Hooks::DEFAULT },
    ..ModeSpec::DEFAULT
};

/// Gives each fighter the same share of health as their monster, and kills a fighter whose monster has fainted.
fn share_health(cx: &mut Context) {
    for seat in Seat::all() {
        if cx.world[seat].state() != State::Riding {
            continue;
        }
        let monster = cx.world[MonsterSlot::of(seat)];
        let health =
            (u32::from(monster.health) * u32::from(HEALTH)).div_ceil(monster.max_health.max(1).into());
        cx.world[seat].health = health.clamp(1, HEALTH.into()) as u8;
        if !monster.is_up() {
            let victor = monster.last_attacker;
            let hit = cx.world[MonsterSlot::of(victor)].event(EventKind::Hit, victor);
            let hit = Event { rally: monster.last_rally, serial: monster.serial, ..hit };
            damage::hurt(cx, Body::Fighter(seat), Blow::new(hit, u8::MAX));
            cx.world.wilds.remove(MonsterSlot::of(seat));
        }
    }
}

/// The pet that `seat` fights as after this many `faints`. A player with too few pets borrows random ones.
fn duellist(world: &World, seat: Seat, faints: u16) -> Pet {
    let place = usize::from(faints) % TEAM_SIZE;
    let own = world.wilds.party[seat.index()].pets[place];
    let first = random::below(1 << 16, world.seed, 0, seat, Purpose::Monster) as usize;
    let borrowed = Species::CATCHABLE[(first + 5 * place) % Species::CATCHABLE.len()];
    Pet::new(own.id(), if own.is_valid() { own.species() } else { borrowed }, DUEL_LEVEL, own.is_rare())
}

/// Turns each fighter who has just spawned into their next pet.
fn send_out(world: &mut World) {
    for seat in Seat::all() {
        if world[seat].is_alive() && world[seat].state() != State::Riding {
            riding::mount(world, seat, &duellist(world, seat, world[seat].score.deaths), 0);
            let monster = &mut world[MonsterSlot::of(seat)];
            monster.set_max_health(u32::from(DUEL_HEALTH) + u32::from(monster.max_health) / 2);
        }
    }
}
