//! Picking one of three upgrades, in any mode that has them. A pick is a number key, so it travels like any other input.

use strum::VariantArray;

use crate::input::Input;
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, World};

/// The upgrades that `seat` may pick from just now: three, or fewer when few are left, or none if no pick is open.
pub fn offer(world: &World, seat: Seat) -> impl Iterator<Item = Upgrade> + Clone + use<> {
    let (mut offer, fighter) = ([None; OFFERED], &world[seat]);
    for slot in 0..if open_pick(world, seat).is_some() { OFFERED } else { 0 } {
        let is_open = |&upgrade: &Upgrade| {
            !fighter.has(upgrade) && upgrade.suits(world.variants()) && !offer.contains(&Some(upgrade))
        };
        let mut open = Upgrade::VARIANTS.iter().copied().filter(is_open);
        offer[slot] = open.nth(draw(world, open.clone().count() as u32, seat, slot as u32) as usize);
    }
    offer.into_iter().flatten()
}

fn open_pick(world: &World, seat: Seat) -> Option<u32> {
    (world.mode().spec().hooks.open_pick)(world, seat)
}

/// A random number below `bound` that stays the same all through one pick.
pub(super) fn draw(world: &World, bound: u32, seat: Seat, which: u32) -> u32 {
    random::below(bound, world.seed, open_pick(world, seat).unwrap_or(0) << 8 | which, seat, Purpose::Draft)
}

/// The number key of a random pick, for a bot or for a player who runs out of time.
pub(crate) fn at_random(world: &World, seat: Seat) -> u8 {
    1 + draw(world, offer(world, seat).count() as u32, seat, OFFERED as u32) as u8
}

/// The number key that `input` has just pressed, or 0.
pub(super) fn pressed_key(world: &World, seat: Seat, input: Input) -> u8 {
    if input.choice() == world[seat].last_input.choice() { 0 } else { input.choice() }
}

/// Gives `seat` the upgrade that this number `key` stands for. Returns whether there is one.
pub(super) fn take(world: &mut World, seat: Seat, key: u8, events: &mut Events) -> bool {
    let Some(upgrade) = key.checked_sub(1).and_then(|index| offer(world, seat).nth(index.into())) else {
        return false;
    };
    let fighter = &mut world[seat];
    fighter.set_upgrades(fighter.upgrades() | upgrade);
    // The key counts as held already, so that it does not change the weapon too.
    fighter.last_input = fighter.last_input.choosing(key);
    events.push(Event { detail: upgrade as u8, ..Event::new(EventKind::Picked, seat, fighter.pos) });
    true
}
