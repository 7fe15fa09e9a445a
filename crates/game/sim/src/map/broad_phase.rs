//! The broad phase of collision: quick tests of what may be near a path. An answer takes a few loads, however many
//! things there are. It may name too many things, but never too few.

use std::ops::{BitAnd, BitXor, Not};

use bytemuck::{Pod, Zeroable};

use super::{Arena, Tile};
use crate::math::{Fx, Vec2};

/// Lines of tiles are numbered from this many tiles before the map's edge.
const BORDER: i32 = 2;
/// How many lines there are on each axis, which is more than any map needs.
const SPAN: usize = 128;

/// The first and last column, and the first and last row, of the tiles that a box touches.
#[derive(Clone, Copy)]
pub struct TileBox([(usize, usize); 2]);

impl TileBox {
    /// The box round a path. Both ends must be less than [`BORDER`] tiles before the map, and less than 29 tiles
    /// past it.
    pub fn of(from: Vec2, to: Vec2) -> Self {
        let line = |bits: i32| ((bits + (BORDER << 16)) >> 16) as usize % SPAN;
        let span = |a: Fx, b: Fx| (line(a.min(b).to_bits() - 1), line(a.max(b).to_bits()));
        Self([span(from.x, to.x), span(from.y, to.y)])
    }

    pub fn around(pos: Vec2, reach: Fx) -> Self {
        Self::of(pos - Vec2::new(reach, reach), pos + Vec2::new(reach, reach))
    }
}

/// For each square of two by two tiles, indexed by its top left tile, one bit for each tile that may stop a shot or
/// is a gate.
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

    /// Whether the box is sure to hold no solid tile. If this is false, [`super::Terrain::cast`] gives the exact
    /// answer.
    pub fn are_surely_outside(&self, TileBox([(left, right), (top, bottom)]): TileBox) -> bool {
        let (wide, tall) = (right.wrapping_sub(left), bottom.wrapping_sub(top));
        (wide | tall) <= 1 && self.0[top % SPAN][left % SPAN] & ((1 + 2 * wide) * (1 + 4 * tall)) as u8 == 0
    }
}

/// An index of boxes. For each line of tiles on each axis, it holds the boxes that have begun by that line, and the
/// boxes that have not ended before it. `Set` has one bit for each box.
#[repr(align(8))]
pub struct Extents<Set>([[[Set; 2]; 2]; SPAN]);

impl<Set: Pod + BitXor<Output = Set> + BitAnd<Output = Set> + Not<Output = Set>> Extents<Set> {
    /// Indexes `things`, each given as its bit and its box.
    pub fn of(things: impl Iterator<Item = (Set, TileBox)>) -> Self {
        // At first each line holds only what changes there.
        let mut extents = Self(Zeroable::zeroed());
        extents.0[0] = [[Set::zeroed(), !Set::zeroed()]; 2];
        let flip = |set: &mut Set, bit: Set| *set = *set ^ bit;
        for (bit, TileBox(spans)) in things {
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

    pub fn overlapping(&self, TileBox([columns, rows]): TileBox) -> Set {
        let along = |axis: usize, (first, last): (usize, usize)| {
            self.0[last % SPAN][axis][0] & self.0[first % SPAN][axis][1]
        };
        along(0, columns) & along(1, rows)
    }
}
