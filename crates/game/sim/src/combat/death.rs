//! Stuns, deaths and the credit for kills, which are settled once all of a tick's damage is done.

use super::bonus_shots;
use crate::math::Vec2;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, State, World, Wound, Wounds};

pub fn settle(world: &mut World, wounds: &Wounds, events: &mut Events) {
    if wounds.iter().next().is_none() {
        return;
    }
    for Wound { hit, stuns, .. } in wounds.iter() {
        if world[hit.victim].health == 0 && !rise_as_phoenix(world, hit.victim, events) {
            credit_kill(world, hit, events);
            continue;
        }
        let victim = &mut world[hit.victim];
        victim.memory.startle(hit.angle);
        if *stuns && (victim.state() != State::Stunned || victim.state_ticks < LANCE_STUN_TICKS) {
            victim.enter(State::Stunned, LANCE_STUN_TICKS);
        }
    }
    // Streaks end only after all kills are credited, or a double kill would depend on the order of the seats.
    let respawn_ticks = world.mode().spec().respawn_ticks;
    for wound in wounds.iter() {
        let victim = &mut world[wound.hit.victim];
        if victim.health == 0 {
            victim.enter(State::Dead, respawn_ticks);
            victim.vel = Vec2::ZERO;
            (victim.score.deaths, victim.score.streak) = (victim.score.deaths.saturating_add(1), 0);
        }
    }
    for Wound { hit, .. } in wounds.iter() {
        if !world[hit.victim].is_alive() {
            apply_variants(world, hit, events);
        }
    }
}

/// Under Vampire a kill heals the killer, and under Last word the victim fires a ring of shots.
fn apply_variants(world: &mut World, kill: &Event, events: &mut Events) {
    let Event { actor, victim, pos, .. } = *kill;
    if world.has(Variant::Vampire) && world[actor].is_alive() {
        world[actor].health = HEALTH;
        events.push(Event { kind: EventKind::Feast, pos: world[actor].pos, ..*kill });
    }
    if world.has(Variant::LastWord) {
        events
            .push(Event { serial: world[victim].shot_count, ..Event::new(EventKind::LastWord, victim, pos) });
        bonus_shots::fire_ring(world, victim);
    }
}

/// Returns whether a phoenix has saved `seat`, whose health is gone.
fn rise_as_phoenix(world: &mut World, seat: Seat, events: &mut Events) -> bool {
    let fighter = &mut world[seat];
    if !fighter.has(Upgrade::Phoenix) || fighter.effects.has_risen != 0 {
        return false;
    }
    (fighter.health, fighter.protection_ticks) = (PHOENIX_HEALTH, PHOENIX_PROTECTION_TICKS);
    (fighter.effects.has_risen, fighter.effects.burn_ticks) = (1, 0);
    events.push(fighter.upgrade_event(seat, Upgrade::Phoenix, fighter.pos));
    true
}

fn credit_kill(world: &mut World, hit: &Event, events: &mut Events) {
    events.push(Event { kind: EventKind::Kill, ..*hit });
    (world.mode().spec().hooks.on_kill)(world, hit);
    if !world.are_enemies(hit.actor, hit.victim) {
        return;
    }
    let killer = &mut world[hit.actor];
    // A fire can kill after the player who lit it has left, and an empty seat must stay all zero.
    if killer.state() == State::Vacant {
        return;
    }
    killer.score.kills = killer.score.kills.saturating_add(1);
    let tally = &mut killer.score.kills_of[hit.victim.index()];
    *tally = tally.saturating_add(1);
    if killer.is_alive() {
        killer.score.streak = killer.score.streak.saturating_add(1);
        if STREAKS.contains(&killer.score.streak) {
            events.push(Event { kind: EventKind::Streak, detail: killer.score.streak, ..*hit });
        }
    }
}
