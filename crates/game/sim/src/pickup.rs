//! Pads: each offers one thing, and is stocked again a while after it is taken.

use super::random::Purpose;
use super::tuning::*;
use super::vicinity::{NEAR, Patch, Vicinity};
use super::{Arena, Event, EventKind, Events, Fighter, Upgrade, Weapon, World, practice};

const _: () = assert!(PICKUP_RADIUS.to_bits() <= NEAR.to_bits(), "the broad phase finds who can reach a pad");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Health,
    Ammo,
    Weapon(Weapon),
}

impl Pickup {
    pub fn restock_ticks(self) -> u16 {
        match self {
            Self::Health => HEALTH_PAD_TICKS,
            Self::Ammo => AMMO_PAD_TICKS,
            Self::Weapon(_) => WEAPON_PAD_TICKS,
        }
    }

    /// A pad is left alone by anyone who would gain nothing from it.
    pub(super) fn helps(self, fighter: &Fighter) -> bool {
        let has_room =
            |weapon: Weapon| fighter.reserves[weapon as usize] < weapon.tuning().reserve.unwrap_or(0);
        match self {
            Self::Health => fighter.health < HEALTH && !fighter.has(Upgrade::Siphon),
            Self::Ammo => Weapon::ALL.iter().any(|&weapon| fighter.carries(weapon) && has_room(weapon)),
            Self::Weapon(weapon) => !fighter.carries(weapon) || has_room(weapon),
        }
    }

    pub(super) fn give(self, fighter: &mut Fighter) {
        match self {
            Self::Health => fighter.health = fighter.health.saturating_add(PICKUP_HEALTH).min(HEALTH),
            Self::Ammo => Weapon::ALL.iter().for_each(|&weapon| add_rounds(fighter, weapon)),
            Self::Weapon(weapon) => {
                if !fighter.can_use(weapon) {
                    fighter.arm(weapon);
                    if fighter.state() != super::State::Attacking {
                        fighter.draw(weapon);
                    }
                }
                add_rounds(fighter, weapon);
            }
        }
    }
}

fn add_rounds(fighter: &mut Fighter, weapon: Weapon) {
    if let Some(most) = weapon.tuning().reserve.filter(|_| fighter.carries(weapon)) {
        let reserve = &mut fighter.reserves[weapon as usize];
        *reserve = reserve.saturating_add(weapon.tuning().magazine * PICKUP_MAGAZINES).min(most);
    }
}

pub fn update(world: &mut World, arena: &Arena, vicinity: &Vicinity, events: &mut Events) {
    for (index, pad) in arena.pads.iter().enumerate() {
        if world.pad_ticks[index] > 0 {
            world.pad_ticks[index] -= 1;
            continue;
        }
        // The nearest takes it, and chance settles a tie.
        let taker = vicinity
            .near(Patch::of(pad.pos, pad.pos))
            .map(|seat| (seat, &world[seat]))
            .filter(|&(seat, fighter)| {
                fighter.is_alive()
                    && !practice::is_trainer(world, seat)
                    && (fighter.pos - pad.pos).is_within(PICKUP_RADIUS)
                    && pad.pickup.helps(fighter)
                    && world.offers(pad.pickup)
            })
            .min_by_key(|&(seat, fighter)| {
                ((fighter.pos - pad.pos).length_squared(), world.chance(u32::MAX, seat, Purpose::TieBreak))
            });
        if let Some((seat, _)) = taker {
            pad.pickup.give(&mut world[seat]);
            world.pad_ticks[index] = pad.pickup.restock_ticks();
            events.push(Event { detail: index as u8, ..Event::new(EventKind::Pickup, seat, pad.pos) });
        }
    }
}
