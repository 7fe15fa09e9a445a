//! Between rounds the match waits, while everyone but the winners picks an upgrade.

use crate::input::{Input, Inputs};
use crate::modes::draft;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Events, Phase, State, World};

pub fn open_pick(world: &World, seat: Seat) -> Option<u32> {
    let is_owed =
        world[seat].state() != State::Vacant && world[seat].picked_round != world.round.number as u8;
    (world.round.phase() == Phase::Draft && is_owed).then_some(world.round.number.into())
}

/// A bot waits a moment, and then picks at random.
pub fn bot_input(world: &World, seat: Seat) -> Input {
    let thought_ticks =
        BOT_PICK_TICKS + draft::draw(world, BOT_PICK_TICKS.into(), seat, OFFERED as u32 + 1) as u16;
    let is_time = DRAFT_TICKS.saturating_sub(world.round.pause_ticks) == thought_ticks;
    Input::IDLE.aiming(world[seat].aim).choosing(if is_time { draft::at_random(world, seat) } else { 0 })
}

pub fn update(world: &mut World, inputs: &Inputs, events: &mut Events) {
    if world.round.phase() != Phase::Draft {
        return;
    }
    let is_out_of_time = world.round.pause_ticks <= DRAFT_LINGER_TICKS;
    let mut is_anyone_thinking = false;
    for seat in Seat::all() {
        if draft::offer(world, seat).next().is_none() {
            continue;
        }
        let pressed = draft::pressed_key(world, seat, inputs[seat.index()]);
        if draft::take(
            world,
            seat,
            if is_out_of_time { draft::at_random(world, seat) } else { pressed },
            events,
        ) {
            world[seat].picked_round = world.round.number as u8;
        } else {
            is_anyone_thinking = true;
        }
    }
    if !is_anyone_thinking {
        world.round.pause_ticks = world.round.pause_ticks.min(DRAFT_LINGER_TICKS);
    }
}
