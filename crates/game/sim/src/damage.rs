//! Damage, stuns and death. All damage passes through [`wound`]. Its results wait for [`settle`], after
//! every shot of the tick has landed, so a trade kills both and no seat gains from going first.

use super::random::Purpose;
use super::tuning::*;
use super::{
    Event, EventKind, Events, MAX_SEATS, Means, Mode, Projectile, Seat, State, Upgrade, Variant, Vec2, World,
    upgrade, variant,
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

/// Of a shot, if it can hurt `victim` at all.
pub fn deal(
    world: &mut World,
    harm: &mut Harm,
    victim: Seat,
    shot: &Projectile,
    amount: u8,
    events: &mut Events,
) {
    if world[victim].is_invulnerable() || !shot.can_hurt(world, victim) {
        return;
    }
    if world.variants.has(Variant::OnlyReturns) && shot.rally == 0 {
        return events.push(Event { victim, ..shot.event(EventKind::Impact) });
    }
    let amount =
        (u32::from(amount) * upgrade::damage_pct(shot, &world[shot.owner]) / 100).min(u8::MAX.into());
    // What the wild does is nobody's doing.
    let actor = if shot.is_wild() { victim } else { shot.owner };
    wound(world, harm, Event { actor, victim, ..shot.event(EventKind::Hit) }, amount as u8, events);
    if let Some(wound) = &mut harm.0[victim.index()] {
        wound.stuns |= shot.weapon().is_unblockable();
    }
}

/// Harm of any kind, which has been found to land.
pub fn wound(world: &mut World, harm: &mut Harm, hit: Event, amount: u8, events: &mut Events) {
    let mode = world.mode();
    let is_fatal =
        hit.means == Means::Volley || (world.variants.has(Variant::OneHit) && hit.means != Means::Border);
    let victim = &mut world[hit.victim];
    let pct =
        u32::from(victim.handicap().tuning().damage_pct * victim.pct_with(Upgrade::Plate, PLATE_DAMAGE_PCT));
    let is_softened = mode.has_upgrades() && hit.rally < KILLING_RALLY && hit.means != Means::Border;
    let pct = if is_softened { pct * ROUNDS_DAMAGE_PCT / 100 } else { pct };
    let amount =
        if is_fatal { u8::MAX } else { (u32::from(amount) * pct / 10_000).min(u8::MAX.into()) as u8 };
    match mode {
        Mode::WarmUp => victim.vel = hit.angle.unit().scaled(SHOVE_SPEED),
        Mode::Practice => victim.health = victim.health.saturating_sub(amount).max(1),
        _ => victim.health = victim.health.saturating_sub(amount),
    }
    let hit = Event { pos: victim.pos, ..hit };
    events.push(hit);

    let weight = (amount, world.chance(u32::MAX, hit.actor, Purpose::TieBreak));
    let wound = harm.0[hit.victim.index()].get_or_insert(Wound { hit, weight, stuns: false });
    if weight > wound.weight {
        (wound.hit, wound.weight) = (hit, weight);
    }
}

pub fn settle(world: &mut World, harm: &Harm, events: &mut Events) {
    let wounds = harm.0.iter().flatten();
    for Wound { hit, stuns, .. } in wounds.clone() {
        if world[hit.victim].health == 0 && !upgrade::rise(world, hit.victim, events) {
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
    let respawn_ticks = if world.mode().has_teams() && !world.mode().has_rounds() {
        TEAM_RESPAWN_TICKS
    } else {
        RESPAWN_TICKS
    };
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
    let is_enemy = world.are_enemies(hit.actor, hit.victim);
    // To fall to your own barrel or shot scores for the other team. To kill a friend scores nothing.
    if world.mode() == Mode::Teams && (is_enemy || hit.actor == hit.victim) {
        let team_score = &mut world.team_scores[1 - world[hit.victim].team() as usize];
        *team_score = team_score.saturating_add(1);
    }
    if !is_enemy {
        return;
    }
    let killer = &mut world[hit.actor];
    // A fire outlasts whoever lit it, and an empty seat stays empty.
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
