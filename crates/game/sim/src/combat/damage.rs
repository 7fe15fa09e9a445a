//! Damage to fighters, monsters and props. A monster reacts at once. A fighter's death waits for `death::settle`, and
//! a prop's destruction for `props::update`.

use super::{boss, reactions};
use crate::map::Piece;
use crate::math::{Fx, Vec2};
use crate::progress::{experience, quests};
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{
    Body, Context, DamageKind, Event, EventKind, Events, Fighter, Mark, MonsterSlot, MonsterState,
    Projectile, State, World, Wound,
};

/// A vulnerability is the product of two percentages, so this value leaves damage unchanged.
const USUAL_VULNERABILITY: u32 = 100 * 100;
/// The speed at which a hit knocks a monster back.
const KNOCK_SPEED: Fx = per_second("3");

/// The kinds of attack that quests and catching tell apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Gun,
    /// A monster's own shot was sent back, or its charge was parried.
    Riposte,
    Barrel,
    Monster,
}

/// One attack that has reached a body.
#[derive(Clone, Copy)]
pub struct Blow {
    /// Says who attacked, with what, and from which direction.
    pub event: Event,
    /// The attacker's side, which is `None` for a wild monster.
    pub side: Option<Seat>,
    pub cause: Cause,
    pub damage: u16,
    pub stuns: bool,
}

impl Blow {
    /// A blow by the actor of `event`.
    pub fn new(event: Event, damage: impl Into<u16>) -> Self {
        let cause = if event.damage_kind == DamageKind::Barrel { Cause::Barrel } else { Cause::Gun };
        Self { event, side: Some(event.actor), cause, damage: damage.into(), stuns: false }
    }

    pub fn of_shot(shot: &Projectile, damage: u8) -> Self {
        Self {
            event: shot.event(EventKind::Hit),
            side: shot.side(),
            cause: if shot.attack().is_some() { Cause::Monster } else { Cause::Gun },
            damage: damage.into(),
            stuns: shot.weapon().is_unblockable(),
        }
    }
}

/// Damages `body`. Returns false if the body is immune to the blow.
pub fn hurt(cx: &mut Context, body: Body, blow: Blow) -> bool {
    if is_immune(cx.world, body, &blow) {
        return false;
    }
    let damage = u32::from(blow.damage) * vulnerability(cx.world, body) / USUAL_VULNERABILITY;
    let capped = |damage: u32| damage.min(u8::MAX.into()) as u8;
    match body {
        Body::Fighter(seat) => {
            let damage = (cx.world.mode().spec().hooks.scale_damage)(cx.world, &blow.event, damage);
            wound_fighter(cx, seat, &blow, capped(damage))
        }
        Body::Monster(slot) => wound_monster(cx.world, slot, &blow, damage, cx.events),
        Body::Prop(prop) => wound_prop(cx, prop, blow.event.actor, capped(damage)),
    }
    true
}

fn is_immune(world: &World, body: Body, blow: &Blow) -> bool {
    match body {
        Body::Fighter(_) => {
            let is_an_attack = !matches!(blow.event.damage_kind, DamageKind::Border | DamageKind::Fire);
            world.has(Variant::OnlyReturns) && is_an_attack && blow.event.rally == 0
        }
        Body::Monster(slot) => {
            let has_protected_rider =
                world.is_ridden(slot) && slot.owner().is_some_and(|seat| world[seat].protection_ticks > 0);
            let is_sleeping_boss = world[slot].species().is_boss() && !world[slot].is_alert();
            !world[slot].is_exposed() || has_protected_rider || is_sleeping_boss
        }
        Body::Prop(prop) => world.props.gone.has(prop),
    }
}

/// How much of a blow's damage `body` takes, where [`USUAL_VULNERABILITY`] is all of it.
fn vulnerability(world: &World, body: Body) -> u32 {
    match body {
        Body::Fighter(seat) => {
            let fighter = &world[seat];
            u32::from(
                fighter.handicap().tuning().damage_pct * fighter.pct_with(Upgrade::Plate, PLATE_DAMAGE_PCT),
            )
        }
        Body::Monster(slot) if !world[slot].is_alert() => UNAWARE_DAMAGE_PCT * 100,
        Body::Monster(slot) if slot.owner().is_some() && world.mode().spec().has_expedition => {
            PET_DAMAGE_PCT * 100
        }
        Body::Monster(_) | Body::Prop(_) => USUAL_VULNERABILITY,
    }
}

fn wound_fighter(cx: &mut Context, victim: Seat, blow: &Blow, damage: u8) {
    let is_fatal = match blow.event.damage_kind {
        DamageKind::Volley => true,
        DamageKind::Border => false,
        _ => cx.world.has(Variant::OneHit),
    };
    let damage = if is_fatal { u8::MAX } else { damage };
    // No player gets the credit for what a wild monster does.
    let actor = blow.side.unwrap_or(victim);
    let hit = Event { kind: EventKind::Hit, actor, victim, pos: cx.world[victim].pos, ..blow.event };
    (cx.world.mode().spec().hooks.take_damage)(&mut cx.world[victim], &hit, damage);
    cx.events.push(hit);
    let weight = (damage, cx.world.chance(u32::MAX, actor, Purpose::TieBreak));
    cx.wounds.add(Wound { hit, weight, stuns: blow.stuns });
}

fn wound_monster(world: &mut World, slot: MonsterSlot, blow: &Blow, damage: u32, events: &mut Events) {
    let seat = blow.side.unwrap_or(slot.event_seat(world));
    if world[slot].species().is_boss() && boss::stops(world, slot, seat, blow, events) {
        return;
    }
    let (member, expedition) = (&world.wilds.party[seat.index()], &world.wilds.expedition);
    let is_riposte = blow.cause == Cause::Riposte && slot.owner().is_none();
    let is_spared_for_tutorial =
        expedition.is_tutorial_fight() && expedition.fight_ticks < TUTORIAL_TICKS && !member.has_own_pet();
    let dazes = is_riposte && world[slot].is_weak(member.weak_pct());

    let monster = &mut world[slot];
    let was_asleep = monster.state() == MonsterState::Asleep;
    // A riposte never faints a monster that could be caught.
    let is_spared = (is_riposte || is_spared_for_tutorial) && monster.is_catchable();
    let least_health =
        if monster.species().is_boss() { monster.health_floor().into() } else { is_spared.into() };
    monster.health = u32::from(monster.health).saturating_sub(damage).max(least_health) as u16;
    let is_beaten = dazes || monster.health == 0;
    let Event { angle, rally, damage_kind, .. } = blow.event;
    monster.hurt_ticks = HURT_FLASH_TICKS;
    monster.last_attacker = seat;
    monster.last_rally = rally;
    if !monster.species().is_boss() {
        monster.vel = (monster.vel + angle.unit().scaled(KNOCK_SPEED)).at_most(MAX_TRAVEL);
    }
    events.push(Event { angle, rally, damage_kind, ..monster.next_event(EventKind::MonsterHit, seat) });
    reactions::alert(world, slot, events);

    if slot.owner().is_none() {
        let species = world[slot].species();
        let deeds = [
            (Quest::RudeAwakening, was_asleep),
            (Quest::LongRally, rally >= DEFLECT_RALLY_LIMIT),
            (Quest::OwnMedicine, is_beaten && rally > 0),
            (Quest::Powder, is_beaten && blow.cause == Cause::Barrel),
            (Quest::Swatter, is_beaten && species == Species::Midge),
            (Quest::NoMending, is_beaten && species == Species::Mender),
            (Quest::Rampage, is_beaten && world[seat].state() == State::Riding),
        ];
        quests::count_each(world, seat, &deeds, events);
    }
    reactions::react_to_hit(world, slot, dazes, events);
    if is_beaten {
        experience::award(world, slot, events);
    }
}

/// Damage wears a crate down, and lights a barrel's fuse.
fn wound_prop(cx: &mut Context, index: u8, by: Seat, damage: u8) {
    let prop = &mut cx.world.props.all[usize::from(index)];
    match cx.terrain.piece(cx.terrain.props[usize::from(index)]) {
        Piece::Crate => (prop.wear, prop.by) = (prop.wear.saturating_add(damage), by),
        Piece::Barrel if prop.ticks == 0 => {
            (prop.ticks, prop.by) = (FUSE_TICKS, by);
            cx.events.push(Event::of_prop(EventKind::Fuse, by, cx.terrain, index));
        }
        _ => {}
    }
}

/// Hurts the fighter in `victim` with a shot or its blast, as changed by the upgrades of the shot's owner.
pub fn hurt_with_shot(cx: &mut Context, victim: Seat, shot: &Projectile, damage: u8) {
    if cx.world[victim].is_invulnerable() || !shot.can_hurt(cx.world, victim) {
        return;
    }
    let damage = u32::from(damage) * upgrade_pct(shot, &cx.world[shot.owner]) / 100;
    if !hurt(cx, Body::Fighter(victim), Blow::of_shot(shot, damage.min(u8::MAX.into()) as u8)) {
        cx.events.push(Event { victim, ..shot.event(EventKind::Impact) });
    }
}

/// How the upgrades of its `owner` scale a shot's damage.
pub fn upgrade_pct(shot: &Projectile, owner: &Fighter) -> u32 {
    match shot.rally {
        _ if owner.upgrades().is_empty() || shot.damage_kind() != DamageKind::Shot => 100,
        0 if shot.is(Mark::Bounced) => {
            owner.pct_from(&SHOT_DAMAGE_PCT)
                * u32::from(owner.pct_with(Upgrade::Ricochet, RICOCHET_DAMAGE_PCT))
                / 100
        }
        0 => owner.pct_from(&SHOT_DAMAGE_PCT),
        _ => 100,
    }
}

/// Takes `shot`, which is moving along `direction`, on the shield of `seat`. The shield wears down and its holder is
/// pushed back.
pub fn block(world: &mut World, seat: Seat, shot: &Projectile, direction: Vec2, events: &mut Events) {
    let (holder, tuning) = (&mut world[seat], shot.weapon().tuning());
    if holder.protection_ticks == 0 {
        let wear = if holder.has(Upgrade::Tower) { 2 * tuning.shield_wear } else { tuning.shield_wear };
        holder.shield = if shot.breaks_guards() { 0 } else { holder.shield.saturating_sub(wear) };
    }
    holder.vel += direction.with_length(tuning.push);
    let pos = holder.pos - direction.with_length(SHIELD_RADIUS);
    events.push(Event { victim: seat, pos, ..shot.event(EventKind::Block) });
}
