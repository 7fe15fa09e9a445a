//! The broad phase for monsters: which of them may touch a box. It may name too many, and never too few.

use super::{MAX_MONSTERS, Slot};
use crate::{Fx, MAX_SEATS, Seat, Vec2, World};

/// Each covers two tiles.
const LINES: usize = 64;
/// Added to a monster's radius: a shot's own, and the reach of a dodge.
const MARGIN: Fx = Fx::lit("0.75");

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

fn lines(from: Fx, to: Fx) -> std::ops::Range<usize> {
    let line = |part: Fx| ((part.to_bits() >> 17).max(0) as usize).min(LINES - 1);
    line(from.min(to))..line(from.max(to)) + 1
}

/// For each column and each row, the exposed monsters that reach into it.
pub struct Herd {
    columns: [u128; LINES],
    rows: [u128; LINES],
}

impl Herd {
    pub fn new(world: &World) -> Self {
        let mut herd = Self { columns: [0; LINES], rows: [0; LINES] };
        for (slot, monster) in world.wilds.monsters().filter(|(_, monster)| monster.is_exposed()) {
            let (Vec2 { x, y }, reach, bit) =
                (monster.pos, monster.tuning().radius + MARGIN, 1 << slot.index());
            herd.columns[lines(x - reach, x + reach)].iter_mut().for_each(|column| *column |= bit);
            herd.rows[lines(y - reach, y + reach)].iter_mut().for_each(|row| *row |= bit);
        }
        herd
    }

    /// Of the box between two corners.
    #[inline]
    pub fn near(&self, from: Vec2, to: Vec2) -> Slots {
        let any = |lines: &[u128]| lines.iter().fold(0, |all, line| all | line);
        Slots(any(&self.columns[lines(from.x, to.x)]) & any(&self.rows[lines(from.y, to.y)]))
    }

    /// Without the wild ones, if `side` is theirs.
    #[inline]
    pub fn against(&self, side: Option<Seat>, from: Vec2, to: Vec2) -> Slots {
        Slots(self.near(from, to).0 & if side.is_none() { (1 << MAX_SEATS) - 1 } else { u128::MAX })
    }
}
