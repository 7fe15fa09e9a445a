//! Between rounds, all but the winners pick one of three upgrades. A pick is a number key, so it travels as any input.

use super::random::{self, Purpose};
use super::tuning::*;
use super::{Event, EventKind, Events, Input, Inputs, Phase, Seat, State, Upgrade, World};

impl World {
    /// What `seat` may pick from just now: three, or fewer when few are left, or none.
    pub fn offer(&self, seat: Seat) -> impl Iterator<Item = Upgrade> + Clone + use<> {
        let mut offer = [None; OFFERED];
        let fighter = &self[seat];
        let is_owed = self.round.phase() == Phase::Draft
            && fighter.state() != State::Vacant
            && fighter.picked_round != self.round.number as u8;
        for slot in 0..if is_owed { OFFERED } else { 0 } {
            let is_open = |&upgrade: &Upgrade| {
                !fighter.has(upgrade) && upgrade.suits(self.variants) && !offer.contains(&Some(upgrade))
            };
            let mut open = Upgrade::ALL.iter().copied().filter(is_open);
            offer[slot] = open.nth(self.draw(open.clone().count() as u32, seat, slot as u32) as usize);
        }
        offer.into_iter().flatten()
    }

    /// A number below `bound` that is the same all through one draft.
    fn draw(&self, bound: u32, seat: Seat, which: u32) -> u32 {
        random::below(bound, self.seed, u32::from(self.round.number) << 8 | which, seat, Purpose::Draft)
    }
}

/// The number key of a pick made by chance, as a bot's is, and that of a player who runs out of time.
fn at_random(world: &World, seat: Seat) -> u8 {
    1 + world.draw(world.offer(seat).count() as u32, seat, OFFERED as u32) as u8
}

/// A bot takes a moment over it.
pub fn bot_input(world: &World, seat: Seat) -> Input {
    let thought_ticks = BOT_PICK_TICKS + world.draw(BOT_PICK_TICKS.into(), seat, OFFERED as u32 + 1) as u16;
    let is_time = DRAFT_TICKS.saturating_sub(world.round.pause_ticks) == thought_ticks;
    Input::IDLE.aiming(world[seat].aim).choosing(if is_time { at_random(world, seat) } else { 0 })
}

pub fn update(world: &mut World, inputs: &Inputs, events: &mut Events) {
    if world.round.phase() != Phase::Draft {
        return;
    }
    let is_out_of_time = world.round.pause_ticks <= DRAFT_LINGER_TICKS;
    let mut is_anyone_thinking = false;
    for seat in Seat::all() {
        let mut offer = world.offer(seat);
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
        world[seat].upgrades = world[seat].upgrades.with(upgrade, true);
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
