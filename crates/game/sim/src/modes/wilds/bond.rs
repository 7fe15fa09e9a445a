//! What a companion does for its player's returns. Each species does something else, fainted or not. Those that change
//! what a return does when it lands are in `combat`: a Puffcap's bursts, a Tusker's staggers, and a Glint's hits harder.

use crate::combat::targeting::Scope;
use crate::combat::{bonus_shots, targeting};
use crate::fighters::upgrades;
use crate::math::Angle;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Combatant, Context, Event, EventKind, Projectile, World, party};

pub fn update(cx: &mut Context) {
    // Shots that are sent back on the same tick count as one return.
    let (mut has_returned, mut index) = ([false; MAX_SEATS], 0);
    while let Some(Event { kind, actor: seat, .. }) = cx.events.get(index) {
        index += 1;
        if kind == EventKind::Reflect
            && !std::mem::replace(&mut has_returned[seat.index()], true)
            && let Some(species) = party::bond(cx.world, seat)
        {
            on_return(cx, seat, species);
            cx.events
                .push(Event { species: Some(species), ..cx.world[seat].next_event(EventKind::Bond, seat) });
        }
    }
    for index in 0..cx.world.projectiles().len() {
        if cx.world.projectile_slots[index].is_leaving_shield() {
            on_leaving_shield(cx.world, index);
        }
    }
}

fn on_return(cx: &mut Context, seat: Seat, species: Species) {
    let fighter = &mut cx.world[seat];
    match species {
        Species::Shellback => {
            fighter.shield = SHIELD;
            fighter.protection_ticks = fighter.protection_ticks.max(SHELLBACK_PROTECTION_TICKS);
        }
        Species::Jink => fighter.stamina = STAMINA,
        Species::Delver => bonus_shots::drop_mine(cx.world, seat),
        Species::Burr => bonus_shots::fire_ring(cx.world, seat),
        Species::Thumper => upgrades::shake(cx, seat, THUMPER_REACH, THUMPER_DAMAGE),
        Species::Midge => sting(cx, seat),
        Species::Mender => {
            let pos = fighter.pos;
            for friend in cx
                .world
                .fighters
                .iter_mut()
                .filter(|it| it.health > 0 && (it.pos - pos).is_within(MENDER_REACH))
            {
                friend.health = friend.health.saturating_add(MENDER_HEALTH).min(HEALTH);
            }
        }
        _ => {}
    }
}

/// Fires a few stings that home on the monster that `seat` faces.
fn sting(cx: &mut Context, seat: Seat) {
    let Some(target) = targeting::nearest_to_aim(cx.world, cx.terrain, seat, Scope::InSight) else { return };
    for index in 0..MIDGE_STINGS {
        let fighter = &mut cx.world[seat];
        let heading = fighter.aim.turned((2 * index + 1 - MIDGE_STINGS) * Angle::steps_in(7));
        let mut shot = Projectile::new(seat, fighter.next_serial(), Weapon::Repeater, fighter.pos, heading);
        shot.hand_over(Combatant::Fighter(seat), target);
        cx.world.launch(shot);
    }
}

fn on_leaving_shield(world: &mut World, index: usize) {
    let shot = world.projectile_slots[index];
    match party::bond(world, shot.owner) {
        Some(Species::Skimmer) => bonus_shots::split(world, &shot, SKIMMER_FAN),
        // A boss would send its rally back just as fast.
        Some(Species::Stilt) if !shot.is_challenge() => {
            world.projectile_slots[index].vel = shot.vel.ratio(STILT_SPEED_PCT, 100).at_most(TOP_SHOT_SPEED)
        }
        _ => {}
    }
}
