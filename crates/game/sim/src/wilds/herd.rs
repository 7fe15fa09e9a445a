//! The broad phase for monsters: which of them may touch a box. It may name too many, and never too few.

use super::shots::DODGE_REACH;
use super::{Knack, MAX_MONSTERS, Slot};
use crate::tuning::SHOT_RADIUS;
use crate::vicinity::{Extents, Patch};
use crate::{Fx, MAX_SEATS, Seat, World};

const _: () = assert!(MAX_MONSTERS <= u128::BITS as usize, "each needs a bit");

/// A set of slots, which is also an iterator over them in order.
#[derive(Clone, Copy)]
pub struct Slots(u128);

impl Slots {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Slots {
    type Item = Slot;

    fn next(&mut self) -> Option<Slot> {
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Slot::new(lowest as usize))
    }
}

/// Where the exposed monsters are, as far out as a shot can touch them or make them dodge.
pub struct Herd(Extents<u128>);

impl Herd {
    pub fn new(world: &World) -> Self {
        let exposed = world.wilds.monsters().filter(|(_, monster)| monster.is_exposed());
        Self(Extents::of(exposed.map(|(slot, monster)| {
            let tuning = monster.tuning();
            let wariness = if tuning.knack == Knack::Dodges { DODGE_REACH } else { Fx::ZERO };
            (1 << slot.index(), Patch::around(monster.pos, tuning.radius + SHOT_RADIUS + wariness))
        })))
    }

    pub fn near(&self, patch: Patch) -> Slots {
        Slots(self.0.overlapping(patch))
    }

    /// Without the wild ones, if `side` is theirs.
    pub fn against(&self, side: Option<Seat>, patch: Patch) -> Slots {
        Slots(self.near(patch).0 & if side.is_none() { (1 << MAX_SEATS) - 1 } else { u128::MAX })
    }
}
