//! Damage, stuns and death. All damage passes through [`deal`]. Its results wait for [`settle`], after
//! every shot of the tick has landed, so a trade kills both and no seat gains from going first.

use super::random::Purpose;
use super::tuning::*;
use super::{
    Event, EventKind, Events, MAX_SEATS, Mode, Projectile, Seat, State, Variant, Vec2, World, variant,
};

/// What each fighter suffered in this tick.
#[derive(Default)]
pub struct Harm([Option<Wound>; MAX_SEATS]);

#[derive(Clone, Copy)]
struct Wound {
    /// The heaviest hit, which gets the credit for a kill. Chance settles a tie.
    hit: Event,
    weight: (u8, u32),
    stuns: bool,
}

pub fn deal(
    world: &mut World,
    harm: &mut Harm,
    victim: Seat,
    shot: &Projectile,
    amount: u8,
    events: &mut Events,
) {
    if world[victim].is_invulnerable() || !world.can_hurt(shot.owner, victim) {
        return;
    }
    if world.variants.has(Variant::OnlyReturns) && shot.rally == 0 {
        return events.push(Event { victim, ..shot.event(EventKind::Impact) });
    }
    let amount = if world.variants.has(Variant::OneHit) { u8::MAX } else { amount };
    let floor = u8::from(world.mode() == Mode::Practice);
    let fighter = &mut world[victim];
    fighter.health = fighter.health.saturating_sub(amount).max(floor);
    let hit = Event { victim, pos: fighter.pos, ..shot.event(EventKind::Hit) };
    events.push(hit);

    let weight = (amount, world.chance(u32::MAX, shot.owner, Purpose::TieBreak));
    let wound = harm.0[victim.index()].get_or_insert(Wound { hit, weight, stuns: false });
    wound.stuns |= shot.weapon().is_unblockable();
    if weight > wound.weight {
        (wound.hit, wound.weight) = (hit, weight);
    }
}

pub fn settle(world: &mut World, harm: &Harm, events: &mut Events) {
    let wounds = harm.0.iter().flatten();
    for Wound { hit, stuns, .. } in wounds.clone() {
        if world[hit.victim].health == 0 {
            credit(world, hit, events);
            continue;
        }
        let victim = &mut world[hit.victim];
        victim.mind.startle(hit.angle);
        if *stuns && (victim.state() != State::Stunned || victim.state_ticks < LANCE_STUN_TICKS) {
            victim.enter(State::Stunned, LANCE_STUN_TICKS);
        }
    }
    // Streaks end only after all kills are credited, or a trade would depend on the order of seats.
    let respawn_ticks = if world.mode().has_teams() { TEAM_RESPAWN_TICKS } else { RESPAWN_TICKS };
    for wound in wounds.clone() {
        let victim = &mut world[wound.hit.victim];
        if victim.health == 0 {
            victim.enter(State::Dead, respawn_ticks);
            victim.vel = Vec2::ZERO;
            (victim.score.deaths, victim.score.streak) = (victim.score.deaths.saturating_add(1), 0);
        }
    }
    for Wound { hit, .. } in wounds {
        if world[hit.victim].is_alive() {
            continue;
        }
        if world.variants.has(Variant::Vampire) && world[hit.actor].is_alive() {
            world[hit.actor].health = HEALTH;
            events.push(Event { kind: EventKind::Feast, pos: world[hit.actor].pos, ..*hit });
        }
        if world.variants.has(Variant::LastWord) {
            variant::say_last_word(world, hit, events);
        }
    }
}

fn credit(world: &mut World, hit: &Event, events: &mut Events) {
    events.push(Event { kind: EventKind::Kill, ..*hit });
    // To kill a friend scores nothing.
    if !world.are_enemies(hit.actor, hit.victim) {
        return;
    }
    if world.mode() == Mode::Teams {
        let team_score = &mut world.team_scores[world[hit.actor].team() as usize];
        *team_score = team_score.saturating_add(1);
    }
    let killer = &mut world[hit.actor];
    killer.score.kills = killer.score.kills.saturating_add(1);
    if killer.is_alive() {
        killer.score.streak = killer.score.streak.saturating_add(1);
        if STREAKS.contains(&killer.score.streak) {
            events.push(Event { kind: EventKind::Streak, detail: killer.score.streak, ..*hit });
        }
    }
}
