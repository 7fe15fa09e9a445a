//! The broad phase: which fighters and walls may be near a path. An answer is a few loads, however many
//! fighters there are. It may name too many, and never too few.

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
        let line = |bits: i32| ((bits >> 16) + BORDER) as usize % SPAN;
        let span = |a: Fx, b: Fx| (line(a.min(b).to_bits() - 1), line(a.max(b).to_bits()));
        Self([span(from.x, to.x), span(from.y, to.y)])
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

/// For each axis and each line of tiles: the seats whose surroundings have begun by that line, and those whose
/// surroundings have ended before it.
pub struct Vicinity([[[u16; 2]; SPAN]; 2]);

impl Vicinity {
    /// Of those of the living who are `wanted`.
    pub fn new(world: &World, wanted: impl Fn(Seat) -> bool) -> Self {
        Self::of(world.living().filter(|(seat, _)| wanted(*seat)).map(|(seat, fighter)| (seat, fighter.pos)))
    }

    /// Of one place for each of some seats.
    pub fn of(places: impl Iterator<Item = (Seat, Vec2)>) -> Self {
        let (mut axes, reach) = ([[[0; 2]; SPAN]; 2], Vec2::new(NEAR, NEAR));
        for (seat, pos) in places {
            for (lines, (first, last)) in axes.iter_mut().zip(Patch::of(pos - reach, pos + reach).0) {
                lines[first % SPAN][0] |= 1 << seat.index();
                lines[(last + 1) % SPAN][1] |= 1 << seat.index();
            }
        }
        for lines in &mut axes {
            let mut so_far = 0u32;
            for line in lines {
                so_far |= bytemuck::cast::<_, u32>(*line);
                *line = bytemuck::cast(so_far);
            }
        }
        Self(axes)
    }

    pub fn near(&self, Patch([columns, rows]): Patch) -> Seats {
        let overlapping = |lines: &[[u16; 2]; SPAN], (first, last): (usize, usize)| {
            lines[last % SPAN][0] & !lines[first % SPAN][1]
        };
        Seats(overlapping(&self.0[0], columns) & overlapping(&self.0[1], rows))
    }
}
