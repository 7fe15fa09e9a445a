//! Quick tests of which fighters and monsters may be near a path. They may name too many, but never too few.

use std::num::NonZero;

use crate::map::{Extents, TileBox};
use crate::math::{Fx, Vec2};
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{MAX_MONSTERS, MonsterSlot, World};

/// A shot that is further than this from where a fighter ends their move cannot touch the fighter or their shield.
pub const NEAR: Fx = SHIELD_REACH.saturating_add(MAX_TRAVEL);

/// A set of seats, which is also an iterator over them in order.
#[derive(Clone, Copy)]
pub struct Seats(u16);

impl Seats {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Seats {
    type Item = Seat;

    fn next(&mut self) -> Option<Seat> {
        let lowest = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Seat::new(lowest as usize))
    }
}

/// An index of one place for each of some seats.
pub struct NearbyFighters(Extents<u16>);

impl NearbyFighters {
    /// Indexes the living fighters who are `wanted`.
    pub fn new(world: &World, wanted: impl Fn(Seat) -> bool) -> Self {
        Self::of(world.living().filter(|(seat, _)| wanted(*seat)).map(|(seat, fighter)| (seat, fighter.pos)))
    }

    /// Indexes any `places`, at most one for each seat.
    pub fn of(places: impl Iterator<Item = (Seat, Vec2)>) -> Self {
        Self(Extents::of(places.map(|(seat, pos)| (1 << seat.index(), TileBox::around(pos, NEAR)))))
    }

    pub fn near(&self, tile_box: TileBox) -> Seats {
        Seats(self.0.overlapping(tile_box))
    }
}

const _: () = assert!(MAX_MONSTERS <= u128::BITS as usize, "each monster needs a bit");

/// A set of slots, which is also an iterator over them in order.
#[derive(Clone, Copy)]
pub struct Slots(u128);

impl Slots {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Slots {
    type Item = MonsterSlot;

    fn next(&mut self) -> Option<MonsterSlot> {
        let lowest = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(MonsterSlot::new(lowest as usize))
    }
}

/// An index of the exposed monsters, each as far out as a shot can touch it or make it dodge.
pub struct NearbyMonsters(Extents<u128>);

impl NearbyMonsters {
    pub fn new(world: &World) -> Self {
        let exposed = world.wilds.monsters().filter(|(_, monster)| monster.is_exposed());
        Self(Extents::of(exposed.map(|(slot, monster)| {
            let tuning = monster.tuning();
            let dodge_reach = if tuning.ability == Ability::Dodges { DODGE_REACH } else { Fx::ZERO };
            (1 << slot.index(), TileBox::around(monster.pos, tuning.radius + SHOT_RADIUS + dodge_reach))
        })))
    }

    pub fn near(&self, tile_box: TileBox) -> Slots {
        Slots(self.0.overlapping(tile_box))
    }

    /// Like [`NearbyMonsters::near`], but without the wild monsters if `side` is theirs.
    pub fn against(&self, side: Option<Seat>, tile_box: TileBox) -> Slots {
        Slots(self.near(tile_box).0 & if side.is_none() { (1 << MAX_SEATS) - 1 } else { u128::MAX })
    }
}
