//! The border, which closes in on the middle of the arena and hurts whoever is outside it. It hurries while the dead wait.

use crate::combat::damage;
use crate::combat::damage::Blow;
use crate::input::Button;
use crate::math::Angle;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Body, Context, DamageKind, Event, EventKind, Fighter, Phase, World, round};

/// How many more ticks than one the round ages by in this tick.
fn extra_ticks(world: &World) -> u16 {
    let (seated, living) = (world.seated().count() as u32, world.living().count() as u32);
    if seated == living {
        return 0;
    }
    let is_person = |(_, fighter): (Seat, &Fighter)| !fighter.last_input.holds(Button::Away);
    let are_only_bots_left = world.seated().any(is_person) && !world.living().any(is_person);
    let haste = (BORDER_TOP_PACE - 1) * if are_only_bots_left { seated } else { seated - living };
    ((haste + world.tick % seated) / seated) as u16
}

pub fn update(cx: &mut Context) {
    let arena = cx.terrain;
    let age_before = cx.world.round.age_ticks;
    if cx.world.round.phase() != Phase::Fight || age_before == 0 {
        return;
    }
    cx.world.round.age_ticks = age_before.saturating_add(extra_ticks(cx.world));
    let round = cx.world.round;
    if (age_before..=round.age_ticks).contains(&BORDER_WAIT_TICKS) {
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
