//! The border, which closes in on the middle of the arena and hurts whoever is outside it.

use crate::combat::damage;
use crate::combat::damage::Blow;
use crate::math::Angle;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Body, Context, DamageKind, Event, EventKind, Phase, round};

pub fn update(cx: &mut Context) {
    let arena = cx.terrain;
    let round = cx.world.round;
    if round.phase() != Phase::Fight {
        return;
    }
    if round.age_ticks == BORDER_WAIT_TICKS {
        cx.events.push(round.event(EventKind::BorderClosing, Seat::default(), arena.centre()));
    }
    if !cx.world.tick.is_multiple_of(BORDER_PULSE_TICKS) {
        return;
    }
    // The damage grows with the round's age, so that no healing outlasts it. The random part keeps two fighters from
    // always dying together.
    let least = (round.age_ticks / BORDER_TICKS_PER_DAMAGE).min(HEALTH.into()) as u8;
    for seat in Seat::all() {
        let pos = cx.world[seat].pos;
        if cx.world[seat].is_alive() && round::is_outside_in(cx.world, 0, pos, arena) {
            let amount = least + cx.world.chance(5, seat, Purpose::Border) as u8;
            let hit = Event {
                serial: cx.world.tick as u16,
                damage_kind: DamageKind::Border,
                angle: Angle::of(arena.centre() - pos),
                ..Event::new(EventKind::Hit, seat, pos)
            };
            damage::hurt(cx, Body::Fighter(seat), Blow::new(hit, amount));
        }
    }
}
