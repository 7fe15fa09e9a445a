//! The upgrades of the shield.

use super::{against_monsters, trigger};
use crate::combat::damage::Blow;
use crate::combat::nearby::NearbyFighters;
use crate::combat::reflect::Reflector;
use crate::combat::{bonus_shots, damage, reflect};
use crate::map::{TileBox, walking};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Body, Context, DamageKind, Event, EventKind, Mark, State};

pub fn on_window(cx: &mut Context, seat: Seat) {
    for upgrade in [Upgrade::Tower, Upgrade::Patience, Upgrade::Razor] {
        trigger(cx, seat, upgrade);
    }
    if trigger(cx, seat, Upgrade::Ram) {
        let fighter = &mut cx.world[seat];
        fighter.vel += fighter.aim.unit().scaled(RAM_SPEED);
        fighter.effects.is_ramming = 1;
    }
}

pub fn on_block(cx: &mut Context, seat: Seat) {
    if cx.world[seat].effects.stored < BATTERY_SHOTS && trigger(cx, seat, Upgrade::Battery) {
        cx.world[seat].effects.stored += 1;
    }
}

pub fn on_return(cx: &mut Context, seat: Seat) {
    trigger(cx, seat, Upgrade::Payload);
    // A fighter whose health has run out in this tick is not saved.
    if cx.world[seat].health > 0 && trigger(cx, seat, Upgrade::Siphon) {
        cx.world[seat].health = cx.world[seat].health.saturating_add(SIPHON_HEALTH).min(HEALTH);
    }
    if trigger(cx, seat, Upgrade::Thunder) {
        clap(cx, seat);
    }
}

/// Thunder stuns the enemies nearby, and throws them back.
fn clap(cx: &mut Context, seat: Seat) {
    let holder = &mut cx.world[seat];
    holder.spend(THUNDER_STAMINA.min(holder.stamina));
    let pos = holder.pos;
    for other in Seat::all() {
        let offset = cx.world[other].pos - pos;
        let is_caught = cx.world[other].is_alive()
            && !cx.world[other].is_invulnerable()
            && offset.is_within(THUNDER_RADIUS)
            && cx.world.are_enemies(seat, other)
            && cx.terrain.is_clear(pos, pos + offset);
        if is_caught {
            cx.world[other].enter(State::Stunned, THUNDER_STUN_TICKS);
            cx.world[other].vel = offset.with_length(SHOVE_SPEED);
        }
    }
    against_monsters::shake(cx, seat, THUNDER_RADIUS, 0);
}

/// A blink crosses pits, and stops short of walls.
pub fn on_perfect(cx: &mut Context, seat: Seat) {
    if !trigger(cx, seat, Upgrade::Blink) {
        return;
    }
    let fighter = &mut cx.world[seat];
    let (from, path) = (fighter.pos, fighter.aim.unit().scaled(BLINK_DISTANCE));
    let mut places = (1..=8).rev().map(|eighths| from + path.ratio(eighths, 8));
    let landing = places.find(|&to| cx.terrain.is_clear(from, to) && walking::has_room(cx.terrain, to));
    fighter.pos = landing.unwrap_or(from);
    fighter.protection_ticks = BLINK_PROTECTION_TICKS;
}

pub fn ram(cx: &mut Context, seat: Seat) {
    let rammer = &cx.world[seat];
    if rammer.effects.is_ramming == 0 || rammer.state() != State::Reflecting {
        return;
    }
    let (pos, aim) = (rammer.pos, rammer.aim);
    let struck = cx.world.seats_in_turn().find(|&other| {
        let offset = cx.world[other].pos - pos;
        cx.world[other].is_alive()
            && offset.is_within(RAM_REACH)
            && rammer.shield_covers(offset)
            && cx.world.are_enemies(seat, other)
            && !cx.world[other].is_invulnerable()
            && cx.terrain.is_clear(pos, pos + offset)
    });
    if struck.is_none() && !against_monsters::ram(cx, seat) {
        return;
    }
    let rammer = &mut cx.world[seat];
    (rammer.effects.is_ramming, rammer.window_has_met, rammer.miss_ticks) = (0, 1, 0);
    let Some(victim) = struck else { return };
    let hit = Event { victim, damage_kind: DamageKind::Ram, ..rammer.next_event(EventKind::Hit, seat) };
    cx.world[victim].vel = aim.unit().scaled(SHOVE_SPEED);
    let is_shielded = cx.world[victim].shield_covers(pos - cx.world[victim].pos);
    if !is_shielded {
        damage::hurt(cx, Body::Fighter(victim), Blow::new(hit, RAM_DAMAGE));
    }
}

/// The shot at `index` is leaving the shield that sent it back.
pub fn on_leaving_shield(cx: &mut Context, index: usize) {
    let shot = cx.world.projectile_slots[index];
    if shot.is(Mark::Whipped) && trigger(cx, shot.owner, Upgrade::Whip) {
        cx.world.projectile_slots[index].returning_to = shot.owner;
    }
    if trigger(cx, shot.owner, Upgrade::Prism) {
        bonus_shots::split(cx.world, &shot, PRISM_TURN);
    }
}

/// The mirror that a roll leaves behind sends one shot back, and then is gone.
pub fn turn_shots_at_mirrors(cx: &mut Context) {
    let standing = cx.world.living().filter(|(_, fighter)| fighter.effects.mirror_ticks > 0);
    if standing.clone().next().is_none() {
        return;
    }
    let mirrors = NearbyFighters::of(standing.map(|(seat, fighter)| (seat, fighter.effects.mirror_pos)));
    for index in 0..cx.world.projectiles().len() {
        let shot = &cx.world.projectile_slots[index];
        let (pos, side) = (shot.pos, shot.side());
        for seat in mirrors.near(TileBox::of(pos, pos)) {
            let effects = &cx.world[seat].effects;
            if effects.mirror_ticks > 0
                && (pos - effects.mirror_pos).is_within(MIRROR_RADIUS)
                && cx.world.are_opposed(side, Some(seat))
                && turn_at_mirror(cx, index, seat)
            {
                break;
            }
        }
    }
}

/// Returns whether the mirror of `seat` has sent back the shot at `index`.
fn turn_at_mirror(cx: &mut Context, index: usize, seat: Seat) -> bool {
    let mut shot = cx.world.projectile_slots[index];
    if shot.weapon().is_unblockable()
        || !matches!(shot.damage_kind(), DamageKind::Shot | DamageKind::Monster)
        || shot.rest_ticks > 0
    {
        return false;
    }
    reflect::send_back(cx, &mut shot, Reflector::MirrorUpgrade(seat));
    cx.world.projectile_slots[index] = shot;
    cx.world[seat].effects.mirror_ticks = 0;
    true
}
