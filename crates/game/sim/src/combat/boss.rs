//! How a boss takes harm. Its armour stops everything, and only returns and parries break that. Its health then falls
//! as far as the end of its phase, which only a rally gets past.

use super::damage::{Blow, Cause};
use super::reactions;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, MonsterSlot, MonsterState, Projectile, World, party};

/// Gives a boss the armour of its present phase.
pub fn arm(world: &mut World, slot: MonsterSlot) {
    let pct = party::scale_pct(world, PARTY_ARMOUR_PCT)
        * world.wilds.expedition.difficulty().tuning().armour_pct
        / 100;
    let boss = &mut world[slot];
    let Some(tuning) = boss.species().boss_tuning() else { return };
    let plates = u32::from(tuning.plates) + u32::from(tuning.plates_per_phase) * u32::from(boss.phase);
    boss.full_armour = (plates * pct / 100).min(u8::MAX.into()) as u8;
    boss.armour = boss.full_armour;
}

/// Returns whether the armour of the boss in `slot`, or the end of its phase, has stopped a blow from `seat`.
pub fn stops(world: &mut World, slot: MonsterSlot, seat: Seat, blow: &Blow, events: &mut Events) -> bool {
    let boss = &mut world[slot];
    if boss.armour == 0 && !boss.is_cornered() {
        return false;
    }
    match blow.cause {
        Cause::Riposte if boss.armour > 0 => {
            let is_parry = blow.event.rally == 0;
            break_plates(world, slot, seat, if is_parry { PLATES_PER_PARRY } else { 1 }, events);
        }
        _ => events.push(Event { angle: blow.event.angle, ..boss.next_event(EventKind::Glanced, seat) }),
    }
    true
}

pub fn break_plates(world: &mut World, slot: MonsterSlot, seat: Seat, plates: u8, events: &mut Events) {
    let boss = &mut world[slot];
    boss.armour = boss.armour.saturating_sub(plates);
    boss.last_attacker = seat;
    events.push(Event { detail: boss.armour, ..boss.next_event(EventKind::ArmourHit, seat) });
    if boss.armour == 0 {
        boss.enter(MonsterState::Stunned, BOSS_REEL_TICKS);
    }
}

/// Whether `shot`, which has come back to the boss in `slot`, has been returned often enough to end the phase.
pub fn loses_rally(world: &World, slot: MonsterSlot, shot: &Projectile) -> bool {
    let by_phase = world.wilds.expedition.difficulty().tuning().rally_returns;
    shot.rally.div_ceil(2) >= by_phase[usize::from(world[slot].phase.min(BOSS_PHASES - 1))]
}

/// Ends the phase of a boss that has lost its rally to `shot`, or after the last phase the boss itself.
pub fn end_phase(world: &mut World, slot: MonsterSlot, shot: &Projectile, events: &mut Events) {
    let boss = &mut world[slot];
    (boss.last_attacker, boss.last_rally, boss.hurt_ticks) = (shot.owner, shot.rally, HURT_FLASH_TICKS);
    if boss.phase >= BOSS_PHASES - 1 {
        return reactions::faint(world, slot, events);
    }
    boss.phase += 1;
    boss.stamina = MONSTER_STAMINA;
    boss.enter(MonsterState::Stunned, BOSS_REEL_TICKS);
    events.push(Event {
        detail: boss.phase,
        rally: shot.rally,
        ..boss.event(EventKind::BossPhase, shot.owner)
    });
    arm(world, slot);
}
