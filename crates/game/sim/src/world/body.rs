//! Names for the things that take part in combat.

use super::{MAX_MONSTERS, World};
use crate::math::Vec2;
use crate::random;
use crate::random::Purpose;
use crate::seat::{MAX_SEATS, Seat};

/// Anything that can be damaged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Fighter(Seat),
    Monster(MonsterSlot),
    /// A prop, by its index in [`crate::Arena::props`].
    Prop(u8),
}

/// A body that has a side, and that can attack and be aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Combatant {
    Fighter(Seat),
    Monster(MonsterSlot),
}

impl Combatant {
    /// Reads a combatant as a world stores it, where 0 means nobody.
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        let index = usize::from(byte.checked_sub(1)?);
        Some(
            index
                .checked_sub(MAX_SEATS)
                .map_or(Self::Fighter(Seat::new(index)), |slot| Self::Monster(MonsterSlot::new(slot))),
        )
    }

    pub(crate) fn to_byte(self) -> u8 {
        1 + match self {
            Self::Fighter(seat) => seat.index() as u8,
            Self::Monster(slot) => MAX_SEATS as u8 + slot.0,
        }
    }

    /// The seat whose side the combatant is on, or `None` for a wild monster.
    pub fn side(self) -> Option<Seat> {
        match self {
            Self::Fighter(seat) => Some(seat),
            Self::Monster(slot) => slot.owner(),
        }
    }

    /// What the player in `seat` controls just now: their fighter, or the monster that they have become.
    pub fn played_by(world: &World, seat: Seat) -> Self {
        let slot = MonsterSlot::of(seat);
        if world.is_ridden(slot) { Self::Monster(slot) } else { Self::Fighter(seat) }
    }

    /// Where the combatant is, or `None` once it is out of the fight.
    pub fn position(self, world: &World) -> Option<Vec2> {
        match self {
            Self::Fighter(seat) => world[seat].is_alive().then_some(world[seat].pos),
            Self::Monster(slot) => world[slot].is_up().then_some(world[slot].pos),
        }
    }
}

/// An index into the pool of monsters. The first [`MAX_SEATS`] slots are the seats' pets, and the rest are wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonsterSlot(u8);

impl MonsterSlot {
    pub const fn new(index: usize) -> Self {
        let last = MAX_MONSTERS - 1;
        Self(if index < last { index as u8 } else { last as u8 })
    }

    /// The slot of the pet of `seat`.
    pub const fn of(seat: Seat) -> Self {
        Self::new(seat.index())
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat whose pet has this slot, or `None` for a wild monster.
    pub fn owner(self) -> Option<Seat> {
        (self.index() < MAX_SEATS).then(|| Seat::new(self.index()))
    }

    /// The seat that is named in an event about this monster: the seat of its owner, or else that of its enemy.
    pub(crate) fn event_seat(self, world: &World) -> Seat {
        self.owner().or(Combatant::from_byte(world[self].enemy).and_then(Combatant::side)).unwrap_or_default()
    }

    /// A random number below `bound` for this monster and this tick.
    pub(crate) fn chance(self, world: &World, bound: u32) -> u32 {
        self.chance_on(world, bound, world.tick)
    }

    /// A random number below `bound` for this monster, which is the same whenever `occasion` is.
    pub(crate) fn chance_on(self, world: &World, bound: u32, occasion: u32) -> u32 {
        let seed = world.seed ^ u32::from(world[self].serial) << 16;
        random::below(bound, seed, occasion, Seat::default(), Purpose::Monster)
    }
}
