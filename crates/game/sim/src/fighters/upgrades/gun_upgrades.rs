//! The upgrades of the gun and its shots. A shot has the upgrades of its owner, so they change when it is sent back.

use super::shield_upgrades;
use super::{announce, trigger};
use crate::combat::damage::Blow;
use crate::combat::{bonus_shots, damage};
use crate::math::Vec2;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Body, Context, DamageKind, Event, EventKind, Mark, Projectile};

/// The upgrades that make a sound when the gun is fired.
const HEARD_ON_FIRING: [Upgrade; 5] =
    [Upgrade::Twin, Upgrade::Ricochet, Upgrade::Hound, Upgrade::Cannon, Upgrade::Needle];

pub fn on_shot(cx: &mut Context, seat: Seat) {
    let fighter = &cx.world[seat];
    // The upgrades take turns to be announced, since all at once would be too loud.
    let held = HEARD_ON_FIRING.into_iter().filter(|&upgrade| fighter.has(upgrade));
    if let Some(upgrade) = held.cycle().nth(usize::from(fighter.event_count) % HEARD_ON_FIRING.len()) {
        trigger(cx, seat, upgrade);
    }
    let stored = i32::from(std::mem::take(&mut cx.world[seat].effects.stored).min(BATTERY_SHOTS));
    if stored > 0 && trigger(cx, seat, Upgrade::Battery) {
        for turn in (1..=stored).flat_map(|step| [step * BATTERY_FAN, -step * BATTERY_FAN]) {
            let aim = cx.world[seat].aim.turned(turn);
            bonus_shots::fire_one(cx.world, seat, aim);
        }
    }
}

pub fn on_reload(cx: &mut Context, seat: Seat) {
    let fighter = &cx.world[seat];
    let is_empty = fighter.magazines[fighter.weapon() as usize] == 0;
    if is_empty {
        nova(cx, seat);
    }
}

pub fn nova(cx: &mut Context, seat: Seat) {
    if trigger(cx, seat, Upgrade::Nova) {
        bonus_shots::fire_splinter_ring(cx.world, seat);
    }
}

pub fn on_hit(cx: &mut Context, hit: &Event) {
    let (seat, victim) = (hit.actor, hit.victim);
    if cx.world[seat].has(Upgrade::Cannon) {
        cx.world[victim].vel = hit.angle.unit().scaled(SHOVE_SPEED);
    }
    if cx.world[seat].has(Upgrade::Frost) {
        if cx.world[victim].effects.chill_ticks == 0 {
            announce(cx, seat, Upgrade::Frost, hit.pos);
        }
        cx.world[victim].effects.chill_ticks = CHILL_TICKS;
    }
    if cx.world[seat].has(Upgrade::Ember) && cx.world[victim].effects.burn_ticks == 0 {
        let effects = &mut cx.world[victim].effects;
        (effects.burn_ticks, effects.burnt_by) = (BURN_TICKS, seat);
        announce(cx, seat, Upgrade::Ember, hit.pos);
    }
    if cx.world[victim].has(Upgrade::Plate) {
        announce(cx, victim, Upgrade::Plate, hit.pos);
    }
}

/// Damages a burning fighter every so often. A roll puts the fire out.
pub fn burn(cx: &mut Context, victim: Seat) {
    let fighter = &mut cx.world[victim];
    if fighter.is_invulnerable() {
        fighter.effects.burn_ticks = 0;
    }
    if fighter.is_alive() && fighter.effects.burn_ticks % BURN_PULSE_TICKS == 1 {
        let actor = fighter.effects.burnt_by;
        let hit =
            Event { actor, damage_kind: DamageKind::Fire, ..fighter.next_event(EventKind::Hit, victim) };
        damage::hurt(cx, Body::Fighter(victim), Blow::new(hit, BURN_DAMAGE));
    }
}

/// A mine uses one round from the magazine.
pub fn drop_mine(cx: &mut Context, seat: Seat) {
    let slot = cx.world[seat].weapon() as usize;
    if cx.world[seat].magazines[slot] > 0 && trigger(cx, seat, Upgrade::Mines) {
        cx.world[seat].magazines[slot] -= 1;
        bonus_shots::drop_mine(cx.world, seat);
    }
}

pub fn steer_shots(cx: &mut Context) {
    for index in 0..cx.world.projectiles().len() {
        let shot = &cx.world.projectile_slots[index];
        if shot.is_leaving_shield() {
            shield_upgrades::on_leaving_shield(cx, index);
        } else if (shot.age_ticks == BOOMERANG_TICKS || shot.life_ticks == 1) && shot.rally == 0 {
            turn_boomerang(cx, index);
        }
    }
}

fn turn_boomerang(cx: &mut Context, index: usize) {
    let shot = cx.world.projectile_slots[index];
    let home = cx.world[shot.owner].pos - shot.pos;
    if cx.world[shot.owner].has(Upgrade::Boomerang)
        && shot.damage_kind() == DamageKind::Shot
        && !shot.is(Mark::Turned)
        && home != Vec2::ZERO
    {
        let vel = home.with_length(shot.vel.length().min(TOP_SHOT_SPEED));
        let turned = Projectile { vel, life_ticks: 2 * BOOMERANG_TICKS, ..shot };
        cx.world.projectile_slots[index] = turned.marked(Mark::Turned);
        announce(cx, shot.owner, Upgrade::Boomerang, shot.pos);
    }
}
