//! The upgrades that make something happen, which respond here to the tick's events. An upgrade that only changes a
//! number is read where that number is used.

mod against_monsters;
mod gun_upgrades;
mod shield_upgrades;

pub use self::against_monsters::shake;
use crate::math::Vec2;
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Context, DamageKind, EventKind, Fighter, Phase};

/// Runs after the shots have flown, and before deaths are settled.
pub fn update(cx: &mut Context) {
    if !cx.world.mode().spec().has_upgrades
        || cx.world.fighters.iter().all(|fighter| fighter.upgrades().is_empty())
    {
        return;
    }
    run_timers(cx);
    if cx.world.round.phase() != Phase::Fight {
        return;
    }
    gun_upgrades::steer_shots(cx);
    shield_upgrades::turn_shots_at_mirrors(cx);
    for seat in cx.world.seats_in_turn() {
        shield_upgrades::ram(cx, seat);
        gun_upgrades::burn(cx, seat);
    }
    against_monsters::burn(cx);
    answer_events(cx);
}

fn announce(cx: &mut Context, seat: Seat, upgrade: Upgrade, pos: Vec2) {
    cx.events.push(cx.world[seat].upgrade_event(seat, upgrade, pos));
}

/// If the fighter in `seat` is alive and has `upgrade`, announces the upgrade and returns true.
fn trigger(cx: &mut Context, seat: Seat, upgrade: Upgrade) -> bool {
    let fighter = &cx.world[seat];
    let (is_used, pos) = (fighter.has(upgrade) && fighter.is_alive(), fighter.pos);
    if is_used {
        announce(cx, seat, upgrade, pos);
    }
    is_used
}

fn run_timers(cx: &mut Context) {
    for Fighter { effects, .. } in &mut cx.world.fighters {
        for timer in [
            &mut effects.mirror_ticks,
            &mut effects.chill_ticks,
            &mut effects.burn_ticks,
            &mut effects.cloak_ticks,
        ] {
            *timer = timer.saturating_sub(1);
        }
    }
}

fn answer_events(cx: &mut Context) {
    // Pellets that are sent back on the same tick count as one return.
    let mut has_returned = [false; MAX_SEATS];
    let mut index = 0;
    while let Some(event) = cx.events.get(index) {
        index += 1;
        let seat = event.actor;
        match event.kind {
            EventKind::Reflect if !std::mem::replace(&mut has_returned[seat.index()], true) => {
                shield_upgrades::on_return(cx, seat)
            }
            EventKind::Perfect => {
                shield_upgrades::on_perfect(cx, seat);
                gun_upgrades::nova(cx, seat);
            }
            EventKind::Parry => shield_upgrades::on_window(cx, seat),
            EventKind::Block => shield_upgrades::on_block(cx, event.victim),
            EventKind::Roll => on_roll(cx, seat),
            EventKind::Shot => gun_upgrades::on_shot(cx, seat),
            EventKind::Reload => gun_upgrades::on_reload(cx, seat),
            EventKind::Hit if event.damage_kind == DamageKind::Shot => gun_upgrades::on_hit(cx, &event),
            EventKind::MonsterHit if event.damage_kind == DamageKind::Shot => {
                against_monsters::on_hit(cx, &event)
            }
            _ => {}
        }
    }
}

fn on_roll(cx: &mut Context, seat: Seat) {
    if trigger(cx, seat, Upgrade::Mirror) {
        let fighter = &mut cx.world[seat];
        (fighter.effects.mirror_pos, fighter.effects.mirror_ticks) = (fighter.pos, MIRROR_TICKS);
    }
    if trigger(cx, seat, Upgrade::Cloak) {
        let fighter = &mut cx.world[seat];
        (fighter.effects.cloak_ticks, fighter.loud_ticks) = (CLOAK_TICKS, 0);
    }
    gun_upgrades::drop_mine(cx, seat);
}
