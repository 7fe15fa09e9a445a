//! Shots that a monster fires, and any shot that meets one. They fly as all others do, in `projectile.rs`.

use super::harm::{self, Blow, Cause};
use super::tuning::*;
use super::{Body, Flight, Knack, MonsterState, Move, Salvo, Slot, Slots, attack};
use crate::math::{times, wide};
use crate::projectile::Mark;
use crate::tuning::*;
use crate::{Angle, Event, EventKind, Events, Fx, Mode, Projectile, Seat, Terrain, Vec2, World, reflect};

/// One that is about to dodge does so this much before a shot would touch it.
pub(super) const DODGE_REACH: Fx = Fx::lit("0.6");

impl Projectile {
    /// The move that it came from, if it did not come from a gun.
    pub fn attack(&self) -> Option<Move> {
        self.attack.checked_sub(1).map(Move::from_byte)
    }

    /// Whether a wild monster fired it, or was the last to send it back.
    pub fn is_wild(&self) -> bool {
        self.wild_source != 0
    }

    pub(crate) fn side(&self) -> Option<Seat> {
        (!self.is_wild()).then_some(self.owner)
    }

    /// Before returns make it grow.
    pub(crate) fn base_damage(&self) -> u8 {
        if self.power > 0 { self.power } else { self.weapon().tuning().damage }
    }

    /// Whoever a return would go back to.
    fn sender(&self, world: &World) -> Body {
        Body::from_byte(self.wild_source).unwrap_or(world.body_of(self.owner))
    }

    /// Makes it the shot of the monster in `slot`.
    pub fn of_monster(self, slot: Slot) -> Self {
        let owner = slot.owner().unwrap_or(self.owner);
        let wild_source = if slot.owner().is_some() { 0 } else { Body::Monster(slot).to_byte() };
        Self { owner, returning_to: owner, wild_source, ..self }
    }
}

pub(super) fn fire(world: &mut World, slot: Slot, salvo: Salvo) {
    let (attack, seat) = (world[slot].attack(), world.witness(slot));
    let power = world.damage_of(slot, attack).max(1);
    let weapon = if salvo.flight == Flight::Piercing { Weapon::Lance } else { Weapon::Repeater };
    let sought = if world.is_ridden(slot) {
        nearest_to_aim(world, seat, |_| true)
    } else {
        Body::from_byte(world[slot].foe)
    };
    for index in 0..i32::from(salvo.count) {
        let monster = &mut world[slot];
        // In a fan the middle is aimed, and in a ring the first.
        let is_ring = (i32::from(salvo.count) + 1) * salvo.fan > Angle::STEPS;
        let fan = if is_ring {
            index * salvo.fan
        } else {
            (2 * index + 1 - i32::from(salvo.count)) * salvo.fan / 2
        };
        let direction = monster.aim.turned(fan + salvo.sweep * i32::from(monster.volleys_fired));
        let shot = Projectile {
            vel: direction.unit().scaled(salvo.speed),
            life_ticks: salvo.life_ticks,
            bounces_left: (salvo.flight == Flight::Bouncing).into(),
            attack: attack as u8 + 1,
            power,
            quarry: sought.filter(|_| salvo.flight == Flight::Homing).map_or(0, Body::to_byte),
            ..Projectile::new(seat, monster.next_serial(), weapon, monster.pos, direction)
        };
        world.launch(shot.of_monster(slot));
    }
}

/// Of the monsters in front of `seat` that are against it, and whose place is `in_view`.
fn nearest_to_aim(world: &World, seat: Seat, in_view: impl Fn(Vec2) -> bool) -> Option<Body> {
    let (pos, aim) = (world[seat].pos, world[seat].aim.unit());
    let foes = world.wilds.monsters().filter(|(slot, monster)| {
        monster.is_exposed() && world.are_foes(Some(seat), slot.owner()) && (monster.pos - pos).dot(aim) > 0
    });
    let cosine = |offset: Vec2| offset.dot(aim) / wide(offset.length()).max(1);
    let best =
        foes.filter(|(_, monster)| in_view(monster.pos)).max_by_key(|(_, monster)| cosine(monster.pos - pos));
    best.map(|(slot, _)| Body::Monster(slot))
}

/// For a shot that has a quarry. Returns whether it is still resting on whoever sent it back.
pub(crate) fn steer(world: &World, shot: &mut Projectile) -> bool {
    let target = Body::from_byte(shot.quarry).and_then(|quarry| world.place_of(quarry));
    if shot.rest_ticks == 0 {
        let share = if shot.rally > 0 { REFLECT_CURVE } else { HOMING_CURVE };
        target.into_iter().for_each(|target| reflect::bend(shot, target, share));
        return false;
    }
    shot.rest_ticks -= 1;
    shot.pos = world.place_of(shot.sender(world)).unwrap_or(shot.pos);
    if let Some(target) = target.filter(|&target| shot.rest_ticks == 0 && target != shot.pos) {
        shot.vel = (target - shot.pos).with_length(shot.vel.length());
    }
    true
}

/// A wild shot has met the open window of `seat`. It goes back to its monster, or if perfect, to the one that is aimed at.
pub(crate) fn send_back(
    world: &mut World,
    terrain: &Terrain,
    seat: Seat,
    shot: &mut Projectile,
    offset: Vec2,
    events: &mut Events,
) {
    let (sender, pos) = (shot.sender(world), world[seat].pos);
    (shot.owner, shot.wild_source) = (seat, 0);
    reflect::send_back(world, terrain, seat, shot, offset, events);
    let aimed_at =
        shot.is(Mark::Perfect).then(|| nearest_to_aim(world, seat, |at| terrain.is_clear(pos, at)));
    shot.quarry = aimed_at.flatten().unwrap_or(sender).to_byte();
    shot.rest_ticks = shot.whole_rest_ticks();
}

fn would_dodge(world: &World, slot: Slot, shot: &Projectile) -> bool {
    let monster = &world[slot];
    monster.tuning().knack == Knack::Dodges
        && shot.rally == 0
        && monster.is_alert()
        && monster.is_free()
        && monster.stamina >= DODGE_STAMINA
        && !world.is_ridden(slot)
}

/// The first of those `near` that `shot` meets, and how far along its `path`.
pub(crate) fn first_contact(world: &World, shot: &Projectile, path: Vec2, near: Slots) -> Option<(Slot, Fx)> {
    let mut first: Option<(Slot, Fx)> = None;
    for slot in near {
        let monster = &world[slot];
        let reach = monster.tuning().radius + SHOT_RADIUS;
        let (offset, most) = (shot.pos - monster.pos, reach + DODGE_REACH);
        let is_in_play =
            || monster.is_exposed() && slot.owner().is_none_or(|seat| shot.can_hurt(world, seat));
        if offset.x.abs() <= most + path.x.abs() && offset.y.abs() <= most + path.y.abs() && is_in_play() {
            let reach = if would_dodge(world, slot, shot) { most } else { reach };
            let fraction = offset.enters_circle(path, reach);
            if let Some(fraction) =
                fraction.filter(|&fraction| first.is_none_or(|(_, least)| fraction < least))
            {
                first = Some((slot, fraction));
            }
        }
    }
    first
}

/// Returns whether the shot flies on.
pub(crate) fn meet(world: &mut World, slot: Slot, shot: &mut Projectile, events: &mut Events) -> bool {
    if would_dodge(world, slot, shot) {
        dodge(world, slot, shot, events);
        return true;
    }
    let is_ridden = world.is_ridden(slot);
    let monster = &mut world[slot];
    let is_faced =
        monster.is_alert() && monster.aim.faces(-shot.vel, GUARD_HALF_ARC) && !shot.weapon().is_unblockable();
    let by_nature = monster.tuning().knack == Knack::Reflects
        && shot.rally < DEFLECT_RALLY_LIMIT
        && (monster.is_free()
            || matches!(monster.state(), MonsterState::Reflecting | MonsterState::Recovering));
    let by_hand = is_ridden && monster.state() == MonsterState::Reflecting;
    if is_faced && (by_hand || (by_nature && monster.spend(DEFLECT_STAMINA))) {
        deflect(world, slot, shot, events);
        return true;
    }
    let was_blocking = is_faced && monster.state() == MonsterState::Blocking;
    let wear = if monster.tuning().knack == Knack::Blocks { SHELL_STAMINA } else { 2 * SHELL_STAMINA };
    if was_blocking && shot.rally == 0 && monster.spend(wear) {
        events.push(Event {
            pos: shot.pos,
            serial: shot.serial,
            ..monster.event(EventKind::Glanced, shot.owner)
        });
        return false;
    }

    let is_return = shot.rally > 0 && !shot.is_wild();
    let base = if is_return { shot.base_damage().max(LEAST_RETURN_DAMAGE) } else { shot.base_damage() };
    let cause = match shot.attack() {
        _ if is_return && shot.quarry == Body::Monster(slot).to_byte() => Cause::Riposte,
        None => Cause::Gun,
        Some(_) => Cause::Monster,
    };
    let blow = Blow {
        by: shot.side(),
        cause,
        damage: shot.force(base).into(),
        angle: Angle::of(shot.vel),
        rally: shot.rally,
    };
    harm::hurt(world, slot, blow, events);
    let monster = &mut world[slot];
    if was_blocking && monster.is_up() {
        harm::break_guard(world, slot, shot.side(), events);
    } else if monster.tuning().knack == Knack::Bristles && cause == Cause::Gun && monster.is_free() {
        let first = monster.tuning().moves[0];
        if monster.spend(first.tuning().stamina) {
            attack::wind_up(world, slot, first, events);
        }
    }
    false
}

fn dodge(world: &mut World, slot: Slot, shot: &Projectile, events: &mut Events) {
    let monster = &mut world[slot];
    let across = shot.vel.perpendicular();
    monster.course = Angle::of(if across.dot(monster.pos - shot.pos) < 0 { -across } else { across });
    monster.vel = monster.course.unit().scaled(DODGE_SPEED);
    monster.spend(DODGE_STAMINA);
    monster.enter(MonsterState::Dodging, DODGE_TICKS);
    events.push(monster.act(EventKind::Dodged, shot.owner));
}

fn deflect(world: &mut World, slot: Slot, shot: &mut Projectile, events: &mut Events) {
    let (sender, is_ridden) = (shot.sender(world), world.is_ridden(slot));
    shot.quarry = sender.to_byte();
    *shot = shot.of_monster(slot);
    shot.pos = world[slot].pos;
    shot.vel = (-shot.vel).with_length(times(shot.vel.length(), REFLECT_SPEED_GAIN).min(REFLECT_SPEED_CAP));
    shot.rally = shot.rally.saturating_add(1);
    shot.marks = 0;
    shot.age_ticks = 0;
    shot.life_ticks = REFLECT_LIFE_TICKS;
    // In the Wilds, whoever fired has as long to answer as after any wind-up.
    shot.rest_ticks = shot.whole_rest_ticks().max(if shot.is_wild() { 20 } else { 0 });
    if shot.is_wild() {
        shot.power = shot.base_damage().min(DEFLECTED_DAMAGE);
    }
    let monster = &mut world[slot];
    monster.enter(MonsterState::Reflecting, monster.state_ticks.clamp(8, REFLECT_WINDOW_TICKS));
    monster.window_cooldown_ticks = 0;
    let kind = if is_ridden { EventKind::Reflect } else { EventKind::Deflected };
    let victim = sender.side().unwrap_or(shot.owner);
    events.push(Event { serial: shot.serial, rally: shot.rally, victim, ..monster.event(kind, shot.owner) });
    if is_ridden && world.mode() == Mode::Duel {
        let score = &mut world[shot.owner].score;
        score.reflects = score.reflects.saturating_add(1);
        score.best_rally = score.best_rally.max(shot.rally);
    }
}
