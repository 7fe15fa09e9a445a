//! What the upgrades that act on an enemy do when that enemy is a wild monster.

use super::announce;
use crate::combat::damage::Blow;
use crate::combat::{damage, reactions};
use crate::math::{Fx, Vec2};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Body, Context, DamageKind, Event, EventKind, MonsterSlot};

/// `hit` is a gun's hit on a monster.
pub fn on_hit(cx: &mut Context, hit: &Event) {
    let upgrades = cx.world[hit.actor].upgrades();
    if upgrades.is_disjoint(Upgrade::Cannon | Upgrade::Frost | Upgrade::Ember) {
        return;
    }
    let Some((slot, _)) = cx.world.wilds.wild().find(|(_, monster)| monster.serial == hit.monster) else {
        return;
    };
    let monster = &mut cx.world[slot];
    if upgrades.contains(Upgrade::Cannon) && !monster.species().is_boss() {
        monster.vel = hit.angle.unit().scaled(SHOVE_SPEED);
    }
    let catches_fire = upgrades.contains(Upgrade::Ember) && monster.burn_ticks == 0;
    if catches_fire {
        monster.burn_ticks = BURN_TICKS;
    }
    if upgrades.contains(Upgrade::Frost) && std::mem::replace(&mut monster.chill_ticks, CHILL_TICKS) == 0 {
        announce(cx, hit.actor, Upgrade::Frost, hit.pos);
    }
    if catches_fire {
        announce(cx, hit.actor, Upgrade::Ember, hit.pos);
    }
}

pub fn burn(cx: &mut Context) {
    if !cx.world.mode().spec().has_monsters || !cx.world.fighters.iter().any(|it| it.has(Upgrade::Ember)) {
        return;
    }
    for slot in cx.world.slots_in_turn() {
        let monster = &cx.world[slot];
        if monster.burn_ticks % BURN_PULSE_TICKS == 1 {
            let hit = Event {
                damage_kind: DamageKind::Fire,
                ..monster.event(EventKind::Hit, monster.last_attacker)
            };
            damage::hurt(cx, Body::Monster(slot), Blow::new(hit, MONSTER_BURN_DAMAGE));
        }
    }
}

/// The first wild monster whose edge is within `reach` of `pos`, with no wall between, and for which `is_wanted`.
fn find_near(
    cx: &Context,
    pos: Vec2,
    reach: Fx,
    is_wanted: impl Fn(MonsterSlot, Vec2) -> bool,
) -> Option<MonsterSlot> {
    let mut wild = cx.world.wilds.wild().filter(|(_, monster)| monster.is_exposed());
    let found = wild.find(|&(slot, monster)| {
        let offset = monster.pos - pos;
        offset.is_within(reach + monster.tuning().radius)
            && is_wanted(slot, offset)
            && cx.terrain.is_clear(pos, monster.pos)
    });
    found.map(|(slot, _)| slot)
}

/// Staggers each wild monster within `reach` of `seat`, and does it `damage`.
pub fn shake(cx: &mut Context, seat: Seat, reach: Fx, damage: u8) {
    let (pos, mut first) = (cx.world[seat].pos, 0);
    while let Some(slot) = find_near(cx, pos, reach, |slot, _| slot.index() >= first) {
        first = slot.index() + 1;
        if damage > 0 {
            damage::hurt(
                cx,
                Body::Monster(slot),
                Blow::new(cx.world[slot].event(EventKind::Hit, seat), damage),
            );
        }
        reactions::jolt(cx.world, slot, cx.events);
    }
}

/// Returns whether the ram of `seat` has met a monster.
pub fn ram(cx: &mut Context, seat: Seat) -> bool {
    let rammer = &cx.world[seat];
    let struck = find_near(cx, rammer.pos, RAM_REACH - RADIUS, |_, offset| rammer.shield_covers(offset));
    let Some(slot) = struck else { return false };
    let hit = Event { damage_kind: DamageKind::Ram, ..cx.world[seat].next_event(EventKind::Hit, seat) };
    damage::hurt(cx, Body::Monster(slot), Blow::new(hit, RAM_DAMAGE))
}
