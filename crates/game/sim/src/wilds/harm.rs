//! What monsters suffer, and what they do to a body that they touch.

use super::tuning::*;
use super::{Body, Boon, Knack, MonsterState, Quest, Slot, Species, attack, bond, brain, director, quest};
use crate::damage::{self, Harm};
use crate::math::{ratio, wide};
use crate::tuning::*;
use crate::{
    Angle, Event, EventKind, Events, MAX_SEATS, Means, Mode, Projectile, Seat, State, Terrain, Vec2, World,
    reflect, shield,
};

const KNOCK_SPEED: crate::Fx = per_second("3");
const PHASES: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Gun,
    /// Its own shot, sent back, or its charge, parried.
    Riposte,
    Barrel,
    Monster,
}

#[derive(Clone, Copy)]
pub struct Blow {
    /// `None` is the wild.
    pub by: Option<Seat>,
    pub cause: Cause,
    pub damage: u16,
    pub angle: Angle,
    pub rally: u8,
}

impl Blow {
    pub fn of_monster(slot: Slot, damage: u8, angle: Angle) -> Self {
        Self { by: slot.owner(), cause: Cause::Monster, damage: damage.into(), angle, rally: 0 }
    }
}

/// All harm to a monster passes through here.
pub fn hurt(world: &mut World, slot: Slot, blow: Blow, events: &mut Events) {
    let is_protected =
        world.is_ridden(slot) && slot.owner().is_some_and(|seat| world[seat].protection_ticks > 0);
    if !world[slot].is_exposed() || is_protected {
        return;
    }
    let seat = blow.by.unwrap_or(world.witness(slot));
    let weak_pct = world.wilds.rangers[seat.index()].weak_pct();
    let is_riposte = blow.cause == Cause::Riposte && slot.owner().is_none();
    let is_spared = director::is_lesson(world)
        && blow.cause == Cause::Gun
        && world.wilds.expedition.fight_ticks < LESSON_TICKS
        && world.wilds.rangers[seat.index()].companion().is_none();
    let monster = &mut world[slot];
    let was_asleep = monster.state() == MonsterState::Asleep;
    let dazes = is_riposte && monster.is_weak(weak_pct);
    let damage = u32::from(blow.damage) * if monster.is_alert() { 100 } else { UNAWARE_DAMAGE_PCT } / 100;
    // No riposte faints what could be caught.
    let floor = ((is_riposte || is_spared) && monster.is_catchable()).into();
    monster.health = u32::from(monster.health).saturating_sub(damage).max(floor) as u16;
    monster.hurt_ticks = HURT_FLASH_TICKS;
    monster.rival = seat;
    monster.last_rally = blow.rally;
    if !monster.species().is_boss() {
        monster.vel = (monster.vel + blow.angle.unit().scaled(KNOCK_SPEED)).at_most(MAX_TRAVEL);
    }
    events.push(Event { angle: blow.angle, rally: blow.rally, ..monster.act(EventKind::MonsterHit, seat) });
    let flinches = monster.tuning().knack == Knack::Flinches && monster.state() == MonsterState::WindingUp;
    let is_down = monster.health == 0;

    brain::alert(world, slot, events);
    if slot.owner().is_none() {
        note_deeds(world, slot, seat, blow, (was_asleep, is_down || dazes), events);
    }
    if dazes {
        world[slot].enter(MonsterState::Dazed, DAZE_TICKS);
        events.push(world[slot].event(EventKind::Dazed, seat));
        bond::learn(world, slot, events);
    } else if is_down {
        faint(world, slot, events);
        bond::learn(world, slot, events);
    } else if world[slot].species().is_boss() {
        enter_phase(world, slot, events);
    } else if flinches {
        stagger(world, slot, events);
    }
}

fn note_deeds(
    world: &mut World,
    slot: Slot,
    seat: Seat,
    blow: Blow,
    (was_asleep, is_beaten): (bool, bool),
    events: &mut Events,
) {
    let species = world[slot].species();
    let deeds = [
        (Quest::RudeAwakening, was_asleep),
        (Quest::LongRally, blow.rally >= DEFLECT_RALLY_LIMIT),
        (Quest::OwnMedicine, is_beaten && blow.rally > 0),
        (Quest::Powder, is_beaten && blow.cause == Cause::Barrel),
        (Quest::Swatter, is_beaten && species == Species::Midge),
        (Quest::NoMending, is_beaten && species == Species::Mender),
        (Quest::Rampage, is_beaten && world[seat].state() == State::Riding),
    ];
    deeds
        .into_iter()
        .filter(|(_, is_done)| *is_done)
        .for_each(|(deed, _)| quest::count(world, seat, deed, events));
}

pub fn faint(world: &mut World, slot: Slot, events: &mut Events) {
    let monster = &mut world[slot];
    monster.health = 0;
    monster.catch_ticks = 0;
    monster.enter(
        MonsterState::Fainted,
        if slot.owner().is_some() { COMPANION_FAINT_TICKS } else { FAINT_TICKS },
    );
    events.push(monster.act(EventKind::Fainted, monster.rival));
}

/// Each third of a boss's health is a phase.
fn enter_phase(world: &mut World, slot: Slot, events: &mut Events) {
    let boss = &mut world[slot];
    let phase = (1..PHASES).filter(|thirds| boss.has_at_most(100 * thirds / PHASES)).count() as u8;
    if phase > boss.phase {
        boss.phase = phase;
        boss.stamina = MONSTER_STAMINA;
        boss.enter(MonsterState::Stunned, STAGGER_TICKS);
        events.push(Event { detail: phase, ..boss.event(EventKind::BossPhase, boss.rival) });
    }
}

pub fn stagger(world: &mut World, slot: Slot, events: &mut Events) {
    let seat = world.witness(slot);
    let is_ridden = world.is_ridden(slot);
    let monster = &mut world[slot];
    monster.vel = -monster.vel.ratio(1, 2);
    monster.enter(MonsterState::Stunned, if is_ridden { STAGGER_TICKS / 2 } else { STAGGER_TICKS });
    events.push(monster.act(EventKind::Staggered, seat));
}

pub fn break_guard(world: &mut World, slot: Slot, by: Option<Seat>, events: &mut Events) {
    stagger(world, slot, events);
    by.into_iter().for_each(|seat| quest::count(world, seat, Quest::Nutcracker, events));
}

/// The monster in `slot` lands its attack on a fighter.
pub fn maul(world: &mut World, slot: Slot, seat: Seat, angle: Angle, harm: &mut Harm, events: &mut Events) {
    let damage = world.damage_of(slot, world[slot].attack());
    let hit = Event { angle, ..world[slot].act(EventKind::Hit, seat) };
    world[seat].vel = angle.unit().scaled(ratio(SHOVE_SPEED, damage.min(25).into(), 25));
    damage::wound(world, harm, hit, damage, events);
}

/// The charge of the monster in `slot` has reached `body`.
pub fn ram(world: &mut World, slot: Slot, body: Body, harm: &mut Harm, events: &mut Events) {
    let (pos, angle) = (world[slot].pos, world[slot].aim);
    match body {
        Body::Fighter(seat) if shield::covers(&world[seat], pos - world[seat].pos) => {
            if world[seat].state() == State::Reflecting {
                reflect::parry(world, seat, world[slot].event(EventKind::Reflect, seat), events);
                return be_parried(world, slot, seat, events);
            }
            let weight =
                if world[slot].tuning().knack == Knack::Swarms { Weapon::Repeater } else { Weapon::Rocket };
            let as_a_shot = Projectile::new(seat, world[slot].next_serial(), weight, pos, angle);
            shield::block(world, seat, &as_a_shot, angle.unit(), events);
        }
        Body::Fighter(seat) => maul(world, slot, seat, angle, harm, events),
        Body::Monster(other) => {
            let damage = world.damage_of(slot, world[slot].attack());
            let is_ridden = world.is_ridden(other);
            let victim = &mut world[other];
            let is_faced = victim.aim.faces(pos - victim.pos, GUARD_HALF_ARC);
            match other
                .owner()
                .filter(|_| is_ridden && is_faced && victim.state() == MonsterState::Reflecting)
            {
                Some(seat) => {
                    events.push(Event { rally: 1, ..victim.act(EventKind::Reflect, seat) });
                    return be_parried(world, slot, seat, events);
                }
                None if is_faced
                    && victim.state() == MonsterState::Blocking
                    && victim.spend(4 * SHELL_STAMINA) =>
                {
                    events.push(victim.act(EventKind::Glanced, victim.rival));
                }
                None => hurt(world, other, Blow::of_monster(slot, damage, angle), events),
            }
        }
    }
    world[slot].vel = -world[slot].vel.ratio(1, 2);
    attack::recover(world, slot);
}

fn be_parried(world: &mut World, slot: Slot, seat: Seat, events: &mut Events) {
    let pos = world[slot].pos;
    for other in world.slots_in_turn() {
        let is_flock = world[slot].tuning().knack == Knack::Swarms
            && other.owner().is_none()
            && world[other].species() == world[slot].species()
            && (world[other].pos - pos).is_within(SWARM_STUN_DISTANCE);
        if other == slot || (is_flock && world[other].is_exposed()) {
            stagger(world, other, events);
        }
    }
    let angle = world[seat].aim;
    hurt(
        world,
        slot,
        Blow { by: Some(seat), cause: Cause::Riposte, damage: PARRY_DAMAGE, angle, rally: 0 },
        events,
    );
    quest::count(world, seat, Quest::Matador, events);
}

/// Rockets and barrels hurt monsters as they do fighters.
pub fn answer_blasts(world: &mut World, terrain: &Terrain, events: &mut Events) {
    let mut index = 0;
    while let Some(blast) = events.get(index) {
        index += 1;
        if blast.kind == EventKind::Blast {
            scorch(world, terrain, &blast, events);
        }
    }
}

fn scorch(world: &mut World, terrain: &Terrain, blast: &Event, events: &mut Events) {
    let (cause, radius, damage) = match blast.means {
        Means::Barrel => (Cause::Barrel, BARREL_RADIUS, BARREL_DAMAGE),
        _ => (Cause::Gun, SPLASH_RADIUS, blast.weapon.tuning().splash),
    };
    // Companions come first, and only in a duel can a blast hurt them.
    let spared = if world.mode() == Mode::Duel { 0 } else { MAX_SEATS };
    for slot in world.slots_in_turn().skip(spared) {
        let outward: Vec2 = world[slot].pos - blast.pos;
        if outward.is_within(radius) && terrain.is_clear(blast.pos, world[slot].pos) {
            let falloff = 2 * i64::from(damage) * wide(outward.length()) / (3 * wide(radius));
            let damage = u16::from(damage) - falloff as u16;
            let blow = Blow { by: Some(blast.actor), cause, damage, angle: Angle::of(outward), rally: 0 };
            hurt(world, slot, blow, events);
        }
    }
}

impl super::Ranger {
    /// At this share of its health, a monster can be dazed by this player.
    pub fn weak_pct(&self) -> u32 {
        if self.has(Boon::Sweet) { 75 } else { WEAK_PCT }
    }
}
