//! The broad phase: which fighters and walls may be near a path. An answer is a few loads, however many
//! fighters there are. It may name too many, and never too few.

use std::ops::{BitAnd, BitXor, Not};

use bytemuck::{Pod, Zeroable};

use super::tuning::MAX_TRAVEL;
use super::{Arena, Fx, Seat, Tile, Vec2, World, shield};

/// Lines of tiles are numbered from this far before the map, and there are more than any map needs.
const BORDER: i32 = 2;
const SPAN: usize = 128;
/// A shot further than this from where a fighter ends its move cannot touch it or its shield.
pub const NEAR: Fx = shield::REACH.saturating_add(MAX_TRAVEL);

/// The first and last column, and row, of the tiles that a path's box touches, edges included.
#[derive(Clone, Copy)]
pub struct Patch([(usize, usize); 2]);

impl Patch {
    /// Both ends must be less than [`BORDER`] tiles before the map, and less than 29 past it.
    pub fn of(from: Vec2, to: Vec2) -> Self {
        let line = |bits: i32| ((bits + (BORDER << 16)) >> 16) as usize % SPAN;
        let span = |a: Fx, b: Fx| (line(a.min(b).to_bits() - 1), line(a.max(b).to_bits()));
        Self([span(from.x, to.x), span(from.y, to.y)])
    }

    pub fn around(pos: Vec2, reach: Fx) -> Self {
        Self::of(pos - Vec2::new(reach, reach), pos + Vec2::new(reach, reach))
    }
}

/// For each two by two tiles, named by the top left one, a bit for each that may stop a shot, or is a gate.
#[derive(Clone, Debug, PartialEq)]
pub struct Solids(Box<[[u8; SPAN]; SPAN]>);

impl Default for Solids {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl Solids {
    pub fn new(arena: &Arena) -> Self {
        let mut solids = Self::default();
        for (y, row) in (-BORDER..).zip(solids.0.iter_mut()) {
            for (x, bits) in (-BORDER..).zip(row) {
                let tiles = (0..4).map(|bit| (bit, arena.tile(x + bit % 2, y + bit / 2)));
                *bits = tiles.map(|(bit, tile)| u8::from(tile.is_solid() || tile == Tile::Gate) << bit).sum();
            }
        }
        solids
    }

    /// When this says no, [`super::Terrain::cast`] must be asked.
    pub fn are_surely_outside(&self, Patch([(left, right), (top, bottom)]): Patch) -> bool {
        let (wide, tall) = (right.wrapping_sub(left), bottom.wrapping_sub(top));
        (wide | tall) <= 1 && self.0[top % SPAN][left % SPAN] & ((1 + 2 * wide) * (1 + 4 * tall)) as u8 == 0
    }
}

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
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Seat::new(lowest as usize))
    }
}

/// For each line of tiles and each axis: the things that have begun by that line, and those that have not ended before it.
/// `Set` has a bit for each thing.
#[repr(align(8))]
pub struct Extents<Set>([[[Set; 2]; 2]; SPAN]);

impl<Set: Pod + BitXor<Output = Set> + BitAnd<Output = Set> + Not<Output = Set>> Extents<Set> {
    /// From each thing's bit, and the tiles that it covers.
    pub fn of(things: impl Iterator<Item = (Set, Patch)>) -> Self {
        // At first each line holds only what changes there.
        let mut extents = Self(Zeroable::zeroed());
        extents.0[0] = [[Set::zeroed(), !Set::zeroed()]; 2];
        let flip = |set: &mut Set, bit: Set| *set = *set ^ bit;
        for (bit, Patch(spans)) in things {
            for (axis, (first, last)) in spans.into_iter().enumerate() {
                flip(&mut extents.0[first % SPAN][axis][0], bit);
                flip(&mut extents.0[(last + 1) % SPAN][axis][1], bit);
            }
        }
        // Each line takes in the one before it, a word at a time.
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut extents.0);
        let per_line = words.len() / SPAN;
        for index in per_line..words.len() {
            words[index] ^= words[index - per_line];
        }
        extents
    }

    pub fn overlapping(&self, Patch([columns, rows]): Patch) -> Set {
        let along = |axis: usize, (first, last): (usize, usize)| {
            self.0[last % SPAN][axis][0] & self.0[first % SPAN][axis][1]
        };
        along(0, columns) & along(1, rows)
    }
}

/// The surroundings of some seats.
pub struct Vicinity(Extents<u16>);

impl Vicinity {
    /// Of those of the living who are `wanted`.
    pub fn new(world: &World, wanted: impl Fn(Seat) -> bool) -> Self {
        Self::of(world.living().filter(|(seat, _)| wanted(*seat)).map(|(seat, fighter)| (seat, fighter.pos)))
    }

    /// Of one place for each of some seats.
    pub fn of(places: impl Iterator<Item = (Seat, Vec2)>) -> Self {
        Self(Extents::of(places.map(|(seat, pos)| (1 << seat.index(), Patch::around(pos, NEAR)))))
    }

    pub fn near(&self, patch: Patch) -> Seats {
        Seats(self.0.overlapping(patch))
    }
}
