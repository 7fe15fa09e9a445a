//! The draft: between rounds, everyone but the winners picks one of three upgrades. A pick is a number key, so it
//! travels like any other input.

use strum::VariantArray;

use crate::input::{Input, Inputs};
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Phase, State, World};

/// The upgrades that `seat` may pick from just now: three, or fewer when few are left, or none if no pick is owed.
pub fn offer(world: &World, seat: Seat) -> impl Iterator<Item = Upgrade> + Clone + use<> {
    let mut offer = [None; OFFERED];
    let fighter = &world[seat];
    let is_owed = world.round.phase() == Phase::Draft
        && fighter.state() != State::Vacant
        && fighter.picked_round != world.round.number as u8;
    for slot in 0..if is_owed { OFFERED } else { 0 } {
        let is_open = |&upgrade: &Upgrade| {
            !fighter.has(upgrade) && upgrade.suits(world.variants()) && !offer.contains(&Some(upgrade))
        };
        let mut open = Upgrade::VARIANTS.iter().copied().filter(is_open);
        offer[slot] = open.nth(draw(world, open.clone().count() as u32, seat, slot as u32) as usize);
    }
    offer.into_iter().flatten()
}

/// A random number below `bound` that stays the same all through one draft.
fn draw(world: &World, bound: u32, seat: Seat, which: u32) -> u32 {
    random::below(bound, world.seed, u32::from(world.round.number) << 8 | which, seat, Purpose::Draft)
}

/// The number key of a random pick, for a bot or for a player who runs out of time.
fn at_random(world: &World, seat: Seat) -> u8 {
    1 + draw(world, offer(world, seat).count() as u32, seat, OFFERED as u32) as u8
}

/// A bot waits a moment, and then picks at random.
pub(super) fn bot_input(world: &World, seat: Seat) -> Input {
    let thought_ticks = BOT_PICK_TICKS + draw(world, BOT_PICK_TICKS.into(), seat, OFFERED as u32 + 1) as u16;
    let is_time = DRAFT_TICKS.saturating_sub(world.round.pause_ticks) == thought_ticks;
    Input::IDLE.aiming(world[seat].aim).choosing(if is_time { at_random(world, seat) } else { 0 })
}

pub(super) fn update(world: &mut World, inputs: &Inputs, events: &mut Events) {
    if world.round.phase() != Phase::Draft {
        return;
    }
    let is_out_of_time = world.round.pause_ticks <= DRAFT_LINGER_TICKS;
    let mut is_anyone_thinking = false;
    for seat in Seat::all() {
        let mut offer = offer(world, seat);
        let is_owed = offer.clone().next().is_some();
        let key = match inputs[seat.index()].choice() {
            _ if is_out_of_time && is_owed => at_random(world, seat),
            key if key != world[seat].last_input.choice() => key,
            _ => 0,
        };
        let Some(upgrade) = key.checked_sub(1).and_then(|index| offer.nth(index.into())) else {
            is_anyone_thinking |= is_owed;
            continue;
        };
        let upgrades = world[seat].upgrades() | upgrade;
        world[seat].set_upgrades(upgrades);
        world[seat].picked_round = world.round.number as u8;
        events.push(Event {
            detail: upgrade as u8,
            ..world.round.event(EventKind::Picked, seat, world[seat].pos)
        });
    }
    if !is_anyone_thinking {
        world.round.pause_ticks = world.round.pause_ticks.min(DRAFT_LINGER_TICKS);
    }
}
