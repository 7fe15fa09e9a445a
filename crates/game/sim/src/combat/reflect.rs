//! Sends shots back, off a fighter's shield, a monster or a mirror.

use enumset::EnumSet;

use super::targeting;
use super::targeting::Scope;
use crate::map::{Terrain, WallHit};
use crate::math::{Fx, Vec2, times};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{
    Combatant, Context, Event, EventKind, Events, Fighter, Mark, MonsterSlot, MonsterState, Projectile,
    Score, World,
};

/// A monster that has sent a shot back holds its guard for at least this long.
const LEAST_GUARD_TICKS: u16 = 8;

#[derive(Clone, Copy)]
pub enum Reflector {
    /// The open reflect window of `seat`, which the shot met at `offset` from the fighter.
    Shield {
        seat: Seat,
        offset: Vec2,
    },
    Monster(MonsterSlot),
    MirrorTile(WallHit),
    /// The mirror that this seat's Mirror upgrade left behind a roll.
    MirrorUpgrade(Seat),
}

/// How a reflector sends one shot back.
struct Return {
    /// The shot's new sender and target. With `None`, the shot keeps its owner and flies straight.
    hand_over: Option<(Combatant, Combatant)>,
    /// Where the shot rests before it leaves, or `None` if it leaves at once.
    held_at: Option<Vec2>,
    vel: Vec2,
    marks: EnumSet<Mark>,
    life_ticks: u8,
}

/// Sends `shot` back as one more return of its rally.
pub fn send_back(cx: &mut Context, shot: &mut Projectile, reflector: Reflector) {
    let sender_before = shot.sender(cx.world);
    let Return { hand_over, held_at, vel, marks, life_ticks } = match reflector {
        Reflector::Shield { seat, .. } => off_shield(cx.world, cx.terrain, shot, seat),
        Reflector::Monster(slot) => off_monster(cx.world, shot, slot),
        Reflector::MirrorTile(wall) => off_mirror_tile(cx.world, cx.terrain, shot, wall),
        Reflector::MirrorUpgrade(seat) => off_mirror_upgrade(cx.world, shot, seat),
    };
    match hand_over {
        Some((sender, target)) => shot.hand_over(sender, target),
        None => (shot.returning_to, shot.homing_target) = (shot.owner, 0),
    }
    shot.rally = shot.rally.saturating_add(1);
    shot.vel = vel;
    shot.marks = marks.as_repr();
    shot.life_ticks = life_ticks;
    shot.age_ticks = held_at.is_none().into();
    if let Some(pos) = held_at {
        let least_rest_ticks = if shot.is_wild() {
            cx.world.wilds.expedition.difficulty().tuning().deflect_rest_ticks
        } else {
            0
        };
        shot.pos = pos;
        shot.rest_ticks = if shot.has_target() { shot.full_rest_ticks().max(least_rest_ticks) } else { 0 };
    }

    match reflector {
        Reflector::Shield { seat, offset } => {
            let holder = &mut cx.world[seat];
            let pos = holder.pos + offset.with_length(SHIELD_RADIUS);
            let event =
                Event { victim: shot.returning_to, pos, angle: holder.aim, ..shot.event(EventKind::Reflect) };
            reward_fighter(holder, event, cx.events);
        }
        Reflector::Monster(slot) => reward_monster(cx.world, slot, shot, sender_before, cx.events),
        Reflector::MirrorTile(_) => cx.events.push(shot.event(EventKind::Mirrored)),
        Reflector::MirrorUpgrade(seat) => {
            cx.events.push(cx.world[seat].upgrade_event(seat, Upgrade::Mirror, shot.pos))
        }
    }
}

/// The speed of `shot` after an ordinary return.
fn faster(shot: &Projectile) -> Fx {
    times(shot.vel.length(), REFLECT_SPEED_GAIN).min(REFLECT_SPEED_CAP)
}

/// A return goes to the shot's sender, or to the enemy that the fighter aims at if the return is perfect or the
/// shot has no sender to go back to.
fn off_shield(world: &World, terrain: &Terrain, shot: &Projectile, seat: Seat) -> Return {
    let holder = &world[seat];
    let (is_perfect, is_volley) = (holder.is_perfectly_timed(), shot.is(Mark::Volley));
    let is_aimed = (is_perfect || is_volley || shot.is(Mark::Lob) || shot.is_stray()) && !shot.is_challenge();
    let scope = if is_volley { Scope::Anywhere } else { Scope::InSight };
    let aimed_at = is_aimed.then(|| targeting::nearest_to_aim(world, terrain, seat, scope)).flatten();
    let target = aimed_at.unwrap_or(shot.sender(world));

    let (gain, cap) = match (is_volley, is_perfect) {
        (true, false) => (VOLLEY_SPEED_GAIN, VOLLEY_SPEED_CAP),
        (true, true) => (REFLECT_SPEED_GAIN, VOLLEY_SPEED_CAP),
        (false, _) if holder.has(Upgrade::Payload) => (Fx::ONE, REFLECT_SPEED_CAP),
        (false, _) => (REFLECT_SPEED_GAIN, REFLECT_SPEED_CAP),
    };
    // A lob or a mine would hardly move at its own speed.
    let is_slow = shot.is(Mark::Lob) || shot.is(Mark::Mine);
    let speed = times(if is_slow { shot.weapon().tuning().speed } else { shot.vel.length() }, gain).min(cap);

    // This heading matters only if the target is gone by the time that the shot leaves the shield.
    let normal = holder.aim.unit();
    let bounced = if shot.vel.dot(normal) < 0 { shot.vel.bounced(normal) } else { shot.vel };
    let is_for_another_fighter = matches!(target, Combatant::Fighter(other) if other != seat);
    let heading = if is_for_another_fighter && bounced != Vec2::ZERO { bounced } else { normal };

    let marks =
        [(is_perfect, Mark::Perfect), (is_volley, Mark::Volley), (holder.has(Upgrade::Whip), Mark::Whipped)];
    Return {
        hand_over: Some((Combatant::Fighter(seat), target)),
        held_at: Some(holder.pos),
        vel: heading.with_length(speed),
        marks: marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect(),
        life_ticks: shot.weapon().tuning().life_ticks.max(REFLECT_LIFE_TICKS),
    }
}

fn off_monster(world: &World, shot: &Projectile, slot: MonsterSlot) -> Return {
    Return {
        hand_over: Some((Combatant::Monster(slot), shot.sender(world))),
        held_at: Some(world[slot].pos),
        vel: (-shot.vel).with_length(faster(shot)),
        marks: EnumSet::empty(),
        life_ticks: REFLECT_LIFE_TICKS,
    }
}

/// A mirror tile sends a shot at its own owner. If the owner is out of sight, the shot only bounces.
fn off_mirror_tile(world: &World, terrain: &Terrain, shot: &Projectile, wall: WallHit) -> Return {
    let owner = &world[shot.owner];
    let is_in_sight = owner.is_alive() && owner.pos != shot.pos && terrain.is_clear(shot.pos, owner.pos);
    let heading = if is_in_sight { owner.pos - shot.pos } else { wall.turn(shot.vel) };
    Return {
        hand_over: None,
        held_at: None,
        vel: heading.with_length(faster(shot)),
        marks: Mark::Turned.into(),
        // Only the first of several mirrors extends a shot's life, or it could fly between two of them for ever.
        life_ticks: if shot.is_stray() { shot.life_ticks } else { shot.life_ticks.max(REFLECT_LIFE_TICKS) },
    }
}

fn off_mirror_upgrade(world: &World, shot: &Projectile, seat: Seat) -> Return {
    let back = shot.sender(world).position(world).map_or(Vec2::ZERO, |sender| sender - shot.pos);
    Return {
        hand_over: Some((Combatant::Fighter(seat), shot.sender(world))),
        held_at: None,
        vel: if back == Vec2::ZERO {
            -shot.vel
        } else {
            back.with_length(shot.vel.length().min(TOP_SHOT_SPEED))
        },
        marks: EnumSet::empty(),
        life_ticks: REFLECT_LIFE_TICKS,
    }
}

/// Rewards the fighter in `seat`, whose open window has met the monster's charge that `charge` is about.
pub fn parry_charge(world: &mut World, seat: Seat, charge: Event, events: &mut Events) {
    let holder = &mut world[seat];
    let pos = holder.pos + (charge.pos - holder.pos).with_length(SHIELD_RADIUS);
    let event = Event { pos, angle: holder.aim, rally: 1, serial: holder.score.reflects, ..charge };
    reward_fighter(holder, event, events);
}

/// Clears the costs of a window that has met something, and counts the return that `event` is about.
fn reward_fighter(holder: &mut Fighter, event: Event, events: &mut Events) {
    let is_first = std::mem::replace(&mut holder.window_has_met, 1) == 0;
    holder.reflect_cooldown_ticks = 0;
    holder.shaken_ticks = 0;
    holder.miss_ticks = 0;
    holder.protection_ticks = 0;
    count_return(&mut holder.score, event.rally);
    events.push(event);
    // A window that returns many pellets earns the perfect bonus only once.
    if is_first && holder.is_perfectly_timed() {
        holder.score.perfects = holder.score.perfects.saturating_add(1);
        holder.stamina = holder.stamina.saturating_add(PERFECT_STAMINA).min(STAMINA);
        let weapon = holder.weapon();
        let loaded = &mut holder.magazines[weapon as usize];
        *loaded = loaded.saturating_add(1).min(weapon.tuning().magazine);
        events.push(Event { kind: EventKind::Perfect, ..event });
    }
}

/// Keeps up the guard of a monster that has just sent `shot` back to `target`.
fn reward_monster(
    world: &mut World,
    slot: MonsterSlot,
    shot: &mut Projectile,
    target: Combatant,
    events: &mut Events,
) {
    if shot.is_wild() {
        shot.power = shot.base_damage().min(DEFLECTED_DAMAGE);
        shot.attack = 1 + shot.attack().unwrap_or(world[slot].tuning().moves[0]) as u8;
    }
    let is_ridden = world.is_ridden(slot);
    let monster = &mut world[slot];
    monster
        .enter(MonsterState::Reflecting, monster.state_ticks.clamp(LEAST_GUARD_TICKS, REFLECT_WINDOW_TICKS));
    monster.window_cooldown_ticks = 0;
    let kind = if is_ridden { EventKind::Reflect } else { EventKind::Deflected };
    let victim = target.side().unwrap_or(shot.owner);
    events.push(Event { serial: shot.serial, rally: shot.rally, victim, ..monster.event(kind, shot.owner) });
    if is_ridden && world.mode().spec().plays_as_monster {
        count_return(&mut world[shot.owner].score, shot.rally);
    }
}

fn count_return(score: &mut Score, rally: u8) {
    score.reflects = score.reflects.saturating_add(1);
    score.best_rally = score.best_rally.max(rally);
}
