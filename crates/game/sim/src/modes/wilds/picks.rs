//! A build, from picks between fights. Each player picks in their own time, and the expedition waits for nobody: a pick
//! that is still owed when a fight begins is offered again after it.

use crate::input::{Button, Inputs};
use crate::modes::draft;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, State, World};

pub fn open_pick(world: &World, seat: Seat) -> Option<u32> {
    let member = &world.wilds.party[seat.index()];
    (member.pick_ticks >= PICK_DELAY_TICKS).then_some(member.picks_taken.into())
}

pub fn owe_everyone(world: &mut World) {
    for seat in Seat::all() {
        let is_seated = world[seat].state() != State::Vacant;
        let member = &mut world.wilds.party[seat.index()];
        member.picks_owed = member.picks_owed.saturating_add(is_seated.into());
    }
}

pub fn update(cx: &mut Context, inputs: &mut Inputs) {
    let world = &mut *cx.world;
    let is_calm = world.wilds.expedition.sealed().is_none();
    for (seat, &input) in Seat::all().zip(&*inputs) {
        if !world[seat].is_alive() && world.wilds.party[seat.index()].pick_ticks == 0 {
            continue;
        }
        let is_away = input.holds(Button::Away);
        let member = &mut world.wilds.party[seat.index()];
        member.is_persons |= u16::from(!is_away);
        member.pick_ticks =
            if is_calm && member.picks_owed > 0 { member.pick_ticks.saturating_add(1) } else { 0 };
        let key = match (member.is_persons != 0, member.pick_ticks) {
            (_, ..PICK_DELAY_TICKS) => continue,
            _ if !is_away => draft::pressed_key(world, seat, input),
            (true, ..PICK_PATIENCE_TICKS) => continue,
            _ => draft::at_random(world, seat),
        };
        if draft::take(world, seat, key, cx.events) || draft::offer(world, seat).next().is_none() {
            let member = &mut world.wilds.party[seat.index()];
            member.picks_owed -= 1;
            (member.picks_taken, member.pick_ticks) = (member.picks_taken.saturating_add(1), 0);
        }
    }
}
