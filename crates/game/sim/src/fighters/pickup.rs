//! Pads. Each pad offers one thing, and is stocked again a while after that is taken.

use strum::VariantArray;

use crate::combat::nearby::{NEAR, NearbyFighters};
use crate::map::{Arena, TileBox};
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Fighter, State, World};

const _: () = assert!(PICKUP_RADIUS.to_bits() <= NEAR.to_bits(), "the broad phase finds who can reach a pad");

/// Whether pads of this kind are part of the match.
pub fn is_in_play(world: &World, pickup: Pickup) -> bool {
    let is_weapon_forced = world.has(Variant::OneWeapon) || world.has(Variant::Roulette);
    world.mode().spec().has_guns
        && match pickup {
            Pickup::Health => !world.has(Variant::OneHit) && !world.has(Variant::Vampire),
            Pickup::Ammo => !is_weapon_forced && !world.has(Variant::EndlessAmmo),
            Pickup::Weapon(_) => !is_weapon_forced,
        }
}

/// Whether `fighter` would gain anything from `pickup`. If not, the fighter leaves it on its pad.
pub(crate) fn helps(pickup: Pickup, fighter: &Fighter) -> bool {
    let has_room = |weapon: Weapon| fighter.reserves[weapon as usize] < weapon.tuning().reserve.unwrap_or(0);
    match pickup {
        Pickup::Health => fighter.health < HEALTH && !fighter.has(Upgrade::Siphon),
        Pickup::Ammo => Weapon::VARIANTS.iter().any(|&weapon| fighter.carries(weapon) && has_room(weapon)),
        Pickup::Weapon(weapon) => !fighter.carries(weapon) || has_room(weapon),
    }
}

pub(crate) fn give(pickup: Pickup, fighter: &mut Fighter) {
    match pickup {
        Pickup::Health => fighter.health = fighter.health.saturating_add(PICKUP_HEALTH).min(HEALTH),
        Pickup::Ammo => Weapon::VARIANTS.iter().for_each(|&weapon| add_rounds(fighter, weapon)),
        Pickup::Weapon(weapon) => {
            if !fighter.can_use(weapon) {
                fighter.arm(weapon);
                if fighter.state() != State::Attacking {
                    fighter.draw(weapon);
                }
            }
            add_rounds(fighter, weapon);
        }
    }
}

fn add_rounds(fighter: &mut Fighter, weapon: Weapon) {
    if let Some(most) = weapon.tuning().reserve.filter(|_| fighter.carries(weapon)) {
        let reserve = &mut fighter.reserves[weapon as usize];
        *reserve = reserve.saturating_add(weapon.tuning().magazine * PICKUP_MAGAZINES).min(most);
    }
}

pub(crate) fn update(world: &mut World, arena: &Arena, nearby: &NearbyFighters, events: &mut Events) {
    for (index, pad) in arena.pads.iter().enumerate() {
        if world.pad_ticks[index] > 0 {
            world.pad_ticks[index] -= 1;
            continue;
        }
        // The nearest fighter takes the pickup, and chance settles a tie.
        let taker = nearby
            .near(TileBox::of(pad.pos, pad.pos))
            .map(|seat| (seat, &world[seat]))
            .filter(|&(seat, fighter)| {
                fighter.is_alive()
                    && (fighter.pos - pad.pos).is_within(PICKUP_RADIUS)
                    && helps(pad.pickup, fighter)
                    && is_in_play(world, pad.pickup)
                    && (world.mode().spec().hooks.takes_pads)(seat)
            })
            .min_by_key(|&(seat, fighter)| {
                ((fighter.pos - pad.pos).length_squared(), world.chance(u32::MAX, seat, Purpose::TieBreak))
            });
        if let Some((seat, _)) = taker {
            give(pad.pickup, &mut world[seat]);
            world.pad_ticks[index] = pad.pickup.restock_ticks();
            events.push(Event { detail: index as u8, ..Event::new(EventKind::Pickup, seat, pad.pos) });
        }
    }
}
