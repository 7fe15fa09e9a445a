//! Finds the first fighter or monster that a shot's path touches.

use super::nearby::{NEAR, Seats, Slots};
use super::reactions;
use crate::map::Terrain;
use crate::math::{Fx, Vec2};
use crate::random::Purpose;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Mark, MonsterSlot, Projectile, World};

/// How near a shot's centre must come to a fighter's centre to hit.
const BODY_REACH: Fx = RADIUS.saturating_add(SHOT_RADIUS);

/// Where a shot meets a fighter.
#[derive(Clone, Copy)]
pub struct Contact {
    pub seat: Seat,
    /// How far along the shot's path the contact is, from 0 to 1.
    pub fraction: Fx,
    /// The offset from the fighter to the shot.
    pub offset: Vec2,
    pub on_shield: bool,
}

/// The first of the fighters who are `near` that `shot` meets along `path`.
pub fn first_fighter(
    world: &World,
    terrain: &Terrain,
    travel: &Travel,
    shot: &Projectile,
    path: Vec2,
    near: Seats,
) -> Option<Contact> {
    // Chance settles a dead heat, so that no seat is always the one that is hit.
    let order =
        |contact: Contact| (contact.fraction, world.chance(u32::MAX, contact.seat, Purpose::TieBreak));
    let (reach_x, reach_y) = (path.x.abs() + NEAR, path.y.abs() + NEAR);
    let mut first: Option<Contact> = None;
    for seat in near {
        let offset = world[seat].pos - shot.pos;
        if offset.x.abs() <= reach_x
            && offset.y.abs() <= reach_y
            && shot.can_hurt(world, seat)
            && let Some(contact) = with_fighter(world, terrain, seat, travel[seat.index()], shot, path)
            && first.is_none_or(|first| order(contact) < order(first))
        {
            first = Some(contact);
        }
    }
    first
}

/// Sweeps the shot as the fighter sees it, that is, with the fighter's own `travel` taken off.
fn with_fighter(
    world: &World,
    terrain: &Terrain,
    seat: Seat,
    travel: Vec2,
    shot: &Projectile,
    path: Vec2,
) -> Option<Contact> {
    let fighter = &world[seat];
    let (start, path) = (shot.pos - (fighter.pos - travel), path - travel);
    let at = |reach| {
        let fraction = start.enters_circle(path, reach)?;
        let offset = start + path.scaled(fraction);
        Some(Contact { seat, fraction, offset, on_shield: fighter.shield_covers(offset) })
    };
    if fighter.is_guarding()
        && let Some(contact) = at(SHIELD_REACH)
        && contact.on_shield
        && contact.offset.dot(path) < 0
        // A shield pokes into any wall that its holder leans on, and must not be hit there.
        && terrain.is_clear(fighter.pos, fighter.pos + contact.offset)
    {
        return Some(contact);
    }
    if fighter.is_invulnerable() {
        return None;
    }
    at(if shot.is(Mark::Mine) { SHIELD_REACH } else { BODY_REACH })
}

/// How far each fighter moved in this tick.
pub type Travel = [Vec2; MAX_SEATS];

/// The first of the monsters that are `near` that `shot` meets, and how far along `path` that is.
pub fn first_monster(world: &World, shot: &Projectile, path: Vec2, near: Slots) -> Option<(MonsterSlot, Fx)> {
    let mut first: Option<(MonsterSlot, Fx)> = None;
    for slot in near {
        let monster = &world[slot];
        let reach = monster.tuning().radius + SHOT_RADIUS;
        let (offset, most) = (shot.pos - monster.pos, reach + DODGE_REACH);
        let is_in_play = || {
            // A boss's rally is between the boss and the players, and passes every other monster by.
            let is_bystander = shot.is_challenge() && !monster.species().is_boss() && !world.is_ridden(slot);
            monster.is_exposed()
                && slot.owner().is_none_or(|seat| shot.can_hurt(world, seat))
                && !is_bystander
        };
        if offset.x.abs() <= most + path.x.abs() && offset.y.abs() <= most + path.y.abs() && is_in_play() {
            let reach = if reactions::would_dodge(world, slot, shot) { most } else { reach };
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
