//! Whatever can be attacked, and who is on whose side.

use super::{MAX_MONSTERS, Monster};
use crate::{MAX_SEATS, Seat, State, Vec2, World};

/// A place in the pool of monsters. The first [`MAX_SEATS`] are the seats' own, and the rest are wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const fn new(index: usize) -> Self {
        let last = MAX_MONSTERS - 1;
        Self(if index < last { index as u8 } else { last as u8 })
    }

    pub const fn of(seat: Seat) -> Self {
        Self::new(seat.index())
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// `None` for a wild one.
    pub fn owner(self) -> Option<Seat> {
        (self.index() < MAX_SEATS).then(|| Seat::new(self.index()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Fighter(Seat),
    Monster(Slot),
}

impl Body {
    /// 0 is nobody.
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        let index = usize::from(byte.checked_sub(1)?);
        Some(
            index
                .checked_sub(MAX_SEATS)
                .map_or(Self::Fighter(Seat::new(index)), |slot| Self::Monster(Slot::new(slot))),
        )
    }

    pub(crate) fn to_byte(self) -> u8 {
        1 + match self {
            Self::Fighter(seat) => seat.index() as u8,
            Self::Monster(slot) => MAX_SEATS as u8 + slot.0,
        }
    }

    /// Whose side it is on. `None` is the wild's.
    pub fn side(self) -> Option<Seat> {
        match self {
            Self::Fighter(seat) => Some(seat),
            Self::Monster(slot) => slot.owner(),
        }
    }
}

impl std::ops::Index<Slot> for World {
    type Output = Monster;

    fn index(&self, slot: Slot) -> &Monster {
        &self.wilds.monsters[slot.index()]
    }
}

impl std::ops::IndexMut<Slot> for World {
    fn index_mut(&mut self, slot: Slot) -> &mut Monster {
        &mut self.wilds.monsters[slot.index()]
    }
}

impl World {
    /// What the player in `seat` is just now.
    pub fn body_of(&self, seat: Seat) -> Body {
        if self[seat].state() == State::Riding { Body::Monster(Slot::of(seat)) } else { Body::Fighter(seat) }
    }

    /// Whether a player is this monster just now.
    pub fn is_ridden(&self, slot: Slot) -> bool {
        slot.owner().is_some_and(|seat| self[seat].state() == State::Riding)
    }

    /// `None` once it is out of the fight.
    pub fn place_of(&self, body: Body) -> Option<Vec2> {
        match body {
            Body::Fighter(seat) => self[seat].is_alive().then_some(self[seat].pos),
            Body::Monster(slot) => self[slot].is_up().then_some(self[slot].pos),
        }
    }

    /// Each is a seat's side, or with `None` the wild's.
    pub fn are_foes(&self, one: Option<Seat>, other: Option<Seat>) -> bool {
        match (one, other) {
            (Some(one), Some(other)) => self.are_enemies(one, other),
            _ => one != other,
        }
    }
}
