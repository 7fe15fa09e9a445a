//! What happens when a shot meets a fighter, a monster or a wall. Each function returns whether the shot flies on.

use super::contact::Contact;
use super::damage::{Blow, Cause};
use super::reflect::Reflector;
use super::{blast, boss, damage, reactions, reflect};
use crate::map::{Cell, Tile, WallHit};
use crate::math::Vec2;
use crate::progress::quests;
use crate::tuning::*;
use crate::world::{
    Body, Combatant, Context, Event, EventKind, Fighter, Mark, MonsterSlot, MonsterState, Projectile, State,
    party,
};

pub fn on_fighter(cx: &mut Context, shot: &mut Projectile, contact: Contact) -> bool {
    let Contact { seat, offset, on_shield, .. } = contact;
    let is_block_enough =
        || shot.is_challenge() && cx.world.wilds.expedition.difficulty().tuning().blocks_wear_armour;
    if on_shield
        && !shot.weapon().is_unblockable()
        && (cx.world[seat].state() == State::Reflecting || is_block_enough())
    {
        reflect::send_back(cx, shot, Reflector::Shield { seat, offset });
        return true;
    }
    if on_shield {
        damage::block(cx.world, seat, shot, shot.vel, cx.events);
    }
    if !shot.breaks_guards() && !on_shield && moon_covers(&cx.world[seat], offset, cx.world.tick) {
        cx.events.push(cx.world[seat].upgrade_event(seat, Upgrade::Moons, shot.pos));
    } else if shot.breaks_guards() || !on_shield {
        damage::hurt_with_shot(cx, seat, shot, shot.grown_damage(shot.base_damage()));
    }
    blast::explode_shot(cx, shot, Some(seat));
    false
}

/// Whether one of the moons of `fighter` is between the fighter and something at `offset`.
fn moon_covers(fighter: &Fighter, offset: Vec2, tick: Tick) -> bool {
    fighter.has(Upgrade::Moons) && moons(tick).iter().any(|moon| moon.faces(offset, MOON_HALF_ARC))
}

pub fn on_monster(cx: &mut Context, shot: &mut Projectile, slot: MonsterSlot) -> bool {
    if shot.is_challenge() && cx.world[slot].is_cornered() {
        return meet_challenge(cx, shot, slot);
    }
    if reactions::would_dodge(cx.world, slot, shot) {
        reactions::dodge(cx.world, slot, shot, cx.events);
        return true;
    }
    let is_ridden = cx.world.is_ridden(slot);
    let monster = &mut cx.world[slot];
    let faces_shot =
        monster.is_alert() && monster.aim.faces(-shot.vel, GUARD_HALF_ARC) && !shot.weapon().is_unblockable();
    let can_reflect = monster.tuning().ability == Ability::Reflects
        && shot.rally < DEFLECT_RALLY_LIMIT
        && (monster.is_free()
            || matches!(monster.state(), MonsterState::Reflecting | MonsterState::Recovering));
    let has_open_window = is_ridden && monster.state() == MonsterState::Reflecting;
    if faces_shot && (has_open_window || (can_reflect && monster.spend(DEFLECT_STAMINA))) {
        reflect::send_back(cx, shot, Reflector::Monster(slot));
        return true;
    }
    let is_blocking = faces_shot && monster.state() == MonsterState::Blocking;
    let block_stamina =
        if monster.tuning().ability == Ability::Blocks { SHELL_STAMINA } else { 2 * SHELL_STAMINA };
    if is_blocking && shot.rally == 0 && monster.spend(block_stamina) {
        cx.events.push(Event {
            pos: shot.pos,
            serial: shot.serial,
            ..monster.event(EventKind::Glanced, shot.owner)
        });
    } else {
        hit_monster(cx, shot, slot, is_blocking);
    }
    blast::explode_shot(cx, shot, None);
    false
}

/// The shot of its own rally has come back to a boss.
fn meet_challenge(cx: &mut Context, shot: &mut Projectile, slot: MonsterSlot) -> bool {
    let has_lost = boss::loses_rally(cx.world, slot, shot);
    if has_lost {
        quests::count(cx.world, shot.owner, Quest::LongRally, cx.events);
        boss::end_phase(cx.world, slot, shot, cx.events);
    } else {
        reflect::send_back(cx, shot, Reflector::Monster(slot));
    }
    !has_lost
}

fn hit_monster(cx: &mut Context, shot: &Projectile, slot: MonsterSlot, breaks_block: bool) {
    let is_return = shot.rally > 0 && !shot.is_wild();
    let base_damage =
        if is_return { shot.base_damage().max(LEAST_RETURN_DAMAGE) } else { shot.base_damage() };
    let bond = party::bond(cx.world, shot.owner).filter(|_| is_return);
    let pct = match bond {
        Some(Species::Glint) => GLINT_DAMAGE_PCT,
        Some(Species::Stilt) => STILT_DAMAGE_PCT,
        _ => damage::upgrade_pct(shot, &cx.world[shot.owner]),
    };
    let mut blow = Blow::of_shot(shot, 0);
    blow.damage = (u32::from(shot.grown_damage(base_damage)) * pct / 100) as u16;
    let is_for_it = shot.target() == Some(Combatant::Monster(slot));
    if is_return && (is_for_it || (cx.world[slot].species().is_boss() && !shot.is(Mark::Splinter))) {
        blow.cause = Cause::Riposte;
    }
    damage::hurt(cx, Body::Monster(slot), blow);
    if bond == Some(Species::Tusker) {
        reactions::jolt(cx.world, slot, cx.events);
    }

    let monster = &mut cx.world[slot];
    if breaks_block && monster.is_up() {
        reactions::stagger(cx.world, slot, cx.events);
        if let Some(seat) = shot.side() {
            quests::count(cx.world, seat, Quest::Nutcracker, cx.events);
        }
    } else if monster.tuning().ability == Ability::Bristles && blow.cause == Cause::Gun && monster.is_free() {
        let first_move = monster.tuning().moves[0];
        if monster.spend(first_move.tuning().stamina) {
            reactions::wind_up(cx.world, slot, first_move, cx.events);
        }
    }
}

/// `struck` are the tiles that the shot has met: one, or two at a joint.
pub fn on_wall(
    cx: &mut Context,
    shot: &mut Projectile,
    wall: WallHit,
    struck: impl Iterator<Item = Cell> + Clone,
) -> bool {
    let terrain = cx.terrain;
    let is_mirror = |(x, y): Cell| terrain.tile(x, y) == Tile::Mirror;
    if terrain.has_mirrors && shot.life_ticks > 0 && struck.clone().any(is_mirror) {
        reflect::send_back(cx, shot, Reflector::MirrorTile(wall));
        return true;
    }
    if !terrain.props.is_empty() {
        for prop in struck.filter_map(|cell| terrain.prop_at(cell)) {
            damage::hurt(cx, Body::Prop(prop), Blow::of_shot(shot, shot.grown_damage(shot.base_damage())));
        }
    }
    if shot.bounces_left == 0 || shot.life_ticks == 0 {
        cx.events.push(shot.event(EventKind::Impact));
        blast::explode_shot(cx, shot, None);
        return false;
    }
    *shot = Projectile { bounces_left: shot.bounces_left - 1, ..shot.marked(Mark::Bounced) };
    shot.vel = wall.turn(shot.vel);
    cx.events.push(Event { detail: shot.bounces_left, ..shot.event(EventKind::Bounce) });
    true
}
