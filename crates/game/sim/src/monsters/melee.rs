//! The attacks with which a monster hits bodies directly: charges and slams.

use super::attack;
use crate::combat::damage::{Blow, Cause};
use crate::combat::targeting::Target;
use crate::combat::{damage, reactions, reflect, targeting};
use crate::math::{Angle, Fx, Vec2, ratio};
use crate::progress::quests;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{
    Body, Combatant, Context, Event, EventKind, MAX_MONSTERS, MonsterSlot, MonsterState, Projectile, State,
};

/// A charge hits whatever comes this near to the monster's edge.
const CHARGE_REACH: Fx = tiles("0.2");
/// A hit with this much damage, or more, throws a fighter at the full [`SHOVE_SPEED`].
const FULL_SHOVE_DAMAGE: u8 = 25;

/// The `targets` whose edges are within `reach` of `pos`.
pub fn within(
    targets: impl Iterator<Item = Target>,
    pos: Vec2,
    reach: Fx,
) -> impl Iterator<Item = Combatant> {
    targets.filter(move |target| (target.pos - pos).is_within(reach + target.radius)).map(|target| target.who)
}

/// Copies `combatants` without allocating, so that the caller can change the world while going through them.
pub fn remember<I: Iterator<Item = Combatant>>(
    combatants: I,
) -> std::iter::Take<std::array::IntoIter<Combatant, MAX_COMBATANTS>> {
    let (mut list, mut count) = ([Combatant::Fighter(Seat::default()); MAX_COMBATANTS], 0);
    for combatant in combatants {
        list[count] = combatant;
        count += 1;
    }
    list.into_iter().take(count)
}

const MAX_COMBATANTS: usize = MAX_SEATS + MAX_MONSTERS;

/// One tick of a charge, which ends on the first enemy that it touches. A charge passes through a rolling fighter.
pub fn dash(cx: &mut Context, slot: MonsterSlot) {
    let (world, monster) = (&*cx.world, &cx.world[slot]);
    let is_solid =
        |who: &Combatant| !matches!(*who, Combatant::Fighter(seat) if world[seat].is_invulnerable());
    let enemies = targeting::enemies_of(world, slot.owner());
    let touched = within(enemies, monster.pos, monster.tuning().radius + CHARGE_REACH).find(is_solid);
    match touched {
        Some(victim) => ram(cx, slot, victim),
        None if monster.state_ticks == 0 => attack::recover(cx.world, slot),
        None => {}
    }
}

/// Hits every enemy within `radius` that is not behind a wall or rolling.
pub fn slam(cx: &mut Context, slot: MonsterSlot, radius: Fx) {
    let pos = cx.world[slot].pos;
    for victim in remember(within(targeting::enemies_of(cx.world, slot.owner()), pos, radius - RADIUS)) {
        let Some(at) = victim.position(cx.world).filter(|&at| cx.terrain.is_clear(pos, at)) else { continue };
        match victim {
            Combatant::Fighter(seat) if cx.world[seat].is_invulnerable() => {
                quests::count(cx.world, seat, Quest::Tumbler, cx.events);
            }
            _ => hit(cx, slot, victim, Angle::of(at - pos)),
        }
    }
}

/// The attack of the monster in `slot` lands on `victim`, along `angle`.
fn hit(cx: &mut Context, slot: MonsterSlot, victim: Combatant, angle: Angle) {
    let damage = attack::damage(cx.world, slot);
    let (body, event) = match victim {
        Combatant::Fighter(seat) => {
            let shove = ratio(SHOVE_SPEED, damage.min(FULL_SHOVE_DAMAGE).into(), FULL_SHOVE_DAMAGE.into());
            cx.world[seat].vel = angle.unit().scaled(shove);
            (Body::Fighter(seat), cx.world[slot].next_event(EventKind::Hit, seat))
        }
        Combatant::Monster(other) => {
            (Body::Monster(other), cx.world[slot].event(EventKind::Hit, Seat::default()))
        }
    };
    let blow =
        Blow { side: slot.owner(), cause: Cause::Monster, ..Blow::new(Event { angle, ..event }, damage) };
    damage::hurt(cx, body, blow);
}

/// The charge of the monster in `slot` has reached `victim`, who may parry it or block it.
fn ram(cx: &mut Context, slot: MonsterSlot, victim: Combatant) {
    let (pos, angle) = (cx.world[slot].pos, cx.world[slot].aim);
    match victim {
        Combatant::Fighter(seat) if cx.world[seat].shield_covers(pos - cx.world[seat].pos) => {
            if cx.world[seat].state() == State::Reflecting {
                reflect::parry_charge(
                    cx.world,
                    seat,
                    cx.world[slot].event(EventKind::Reflect, seat),
                    cx.events,
                );
                return be_parried(cx, slot, seat);
            }
            // A blocked charge wears the shield as a light or a heavy shot would.
            let weapon = if cx.world[slot].tuning().ability == Ability::Swarms {
                Weapon::Repeater
            } else {
                Weapon::Rocket
            };
            let plain = Projectile::new(seat, cx.world[slot].next_serial(), weapon, pos, angle);
            let as_a_shot = Projectile { attack: cx.world[slot].attack + 1, ..plain };
            damage::block(cx.world, seat, &as_a_shot, angle.unit(), cx.events);
        }
        Combatant::Fighter(_) => hit(cx, slot, victim, angle),
        Combatant::Monster(other) => {
            let rider = other.owner().filter(|_| cx.world.is_ridden(other));
            let defender = &mut cx.world[other];
            let faces_charge = defender.aim.faces(pos - defender.pos, GUARD_HALF_ARC);
            if let Some(seat) = rider.filter(|_| faces_charge && defender.state() == MonsterState::Reflecting)
            {
                cx.events.push(Event { rally: 1, ..defender.next_event(EventKind::Reflect, seat) });
                return be_parried(cx, slot, seat);
            } else if faces_charge
                && defender.state() == MonsterState::Blocking
                && defender.spend(4 * SHELL_STAMINA)
            {
                cx.events.push(defender.next_event(EventKind::Glanced, defender.last_attacker));
            } else {
                hit(cx, slot, victim, angle);
            }
        }
    }
    cx.world[slot].vel = -cx.world[slot].vel.ratio(1, 2);
    attack::recover(cx.world, slot);
}

/// Staggers and hurts a monster whose charge `seat` has parried. The rest of a swarm is staggered too.
fn be_parried(cx: &mut Context, slot: MonsterSlot, seat: Seat) {
    let parried = cx.world[slot];
    for other in cx.world.slots_in_turn() {
        let monster = &cx.world[other];
        let is_of_its_swarm = parried.tuning().ability == Ability::Swarms
            && other.owner().is_none()
            && monster.species() == parried.species()
            && monster.is_exposed()
            && (monster.pos - parried.pos).is_within(SWARM_STUN_DISTANCE);
        if other == slot || is_of_its_swarm {
            reactions::stagger(cx.world, other, cx.events);
        }
    }
    let event = Event { angle: cx.world[seat].aim, ..parried.event(EventKind::Hit, seat) };
    damage::hurt(cx, Body::Monster(slot), Blow { cause: Cause::Riposte, ..Blow::new(event, PARRY_DAMAGE) });
    quests::count(cx.world, seat, Quest::Matador, cx.events);
}
