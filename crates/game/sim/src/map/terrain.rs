//! The arena as it stands on one tick, without the crates and barrels that are gone or the doors that are open.

use std::ops::Deref;

use bytemuck::{Pod, Zeroable};

use super::{Arena, Cell, MAX_PROPS, Tile};
use crate::math::{Fx, Vec2, ratio, wide};

/// A point this near to a tile touches the tile.
const TOUCH: Fx = Fx::lit("0.01");

/// A set of an arena's props, by their indices in [`Arena::props`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct PropSet([u32; MAX_PROPS / 32]);

impl PropSet {
    pub fn has(&self, prop: u8) -> bool {
        self.0[usize::from(prop / 32)] & 1 << (prop % 32) != 0
    }

    pub fn set(&mut self, prop: u8, is_in: bool) {
        let word = &mut self.0[usize::from(prop / 32)];
        *word = *word & !(1 << (prop % 32)) | u32::from(is_in) << (prop % 32);
    }
}

/// A terrain holds its own copy of which props are gone, so all the shots of a tick meet the same crates, in
/// whatever order they fly.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    arena: &'a Arena,
    gone: PropSet,
}

impl Deref for Terrain<'_> {
    type Target = Arena;

    fn deref(&self) -> &Arena {
        self.arena
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallHit {
    /// How far along the path the wall is, from 0 to 1.
    pub fraction: Fx,
    /// Which parts of a velocity a bounce here reverses.
    pub turns_x: bool,
    pub turns_y: bool,
}

impl WallHit {
    pub(crate) fn turn(self, vel: Vec2) -> Vec2 {
        Vec2::new(if self.turns_x { -vel.x } else { vel.x }, if self.turns_y { -vel.y } else { vel.y })
    }
}

/// One axis of a ray's walk through the grid. The walk is measured in distances, so that a mirrored ray gives the
/// mirrored result.
struct RayAxis {
    /// The cells that the ray is in: two when it runs exactly along a grid line, else the same one twice.
    cells: [i32; 2],
    step: i32,
    to_next: i64,
    length: i64,
}

impl RayAxis {
    fn new(from: Fx, along: Fx) -> Self {
        let (ahead, behind) = (from.to_bits() >> 16, (from.to_bits() - 1) >> 16);
        let (cells, to_next) = match along.to_bits().signum() {
            1 => ([ahead; 2], (i64::from(ahead + 1) << 16) - wide(from)),
            -1 => ([behind; 2], wide(from) - (i64::from(behind) << 16)),
            _ => ([behind, ahead], wide(Fx::ONE)),
        };
        Self { cells, step: along.to_bits().signum(), to_next, length: wide(along).abs() }
    }

    fn next_cells(&self) -> [i32; 2] {
        self.cells.map(|cell| cell + self.step)
    }

    fn cross(&mut self) {
        (self.cells, self.to_next) = (self.next_cells(), self.to_next + wide(Fx::ONE));
    }
}

impl<'a> Terrain<'a> {
    pub(super) fn new(arena: &'a Arena, gone: PropSet) -> Self {
        Self { arena, gone }
    }

    /// If a move from `from` to `to` enters a gate, the offset from that gate to its other end. Something that
    /// starts on a gate has just come out of it, and is not carried back.
    pub(crate) fn gate_jump(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let cell = Arena::cell(to);
        if self.arena.tile_at(to) != Tile::Gate || Arena::cell(from) == cell {
            return None;
        }
        Some(Arena::middle_of(self.other_gate(cell)?) - Arena::middle_of(cell))
    }

    /// The tile at a cell, which is floor where a prop is gone.
    pub fn tile(&self, x: i32, y: i32) -> Tile {
        let tile = self.arena.tile(x, y);
        if tile.is_prop() && self.is_gone((x, y)) { Tile::Floor } else { tile }
    }

    #[cold]
    fn is_gone(&self, cell: Cell) -> bool {
        self.prop_at(cell).is_some_and(|prop| self.gone.has(prop))
    }

    pub fn tile_at(&self, pos: Vec2) -> Tile {
        let (x, y) = Arena::cell(pos);
        self.tile(x, y)
    }

    fn is_solid(&self, x: i32, y: i32) -> bool {
        self.tile(x, y).is_solid()
    }

    /// The tiles that a path ends on where it meets a wall: one, or at a joint, those on both sides.
    pub(crate) fn struck(
        &self,
        from: Vec2,
        path: Vec2,
        wall: WallHit,
    ) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (pos, reach) = (from + path.scaled(wall.fraction), Vec2::new(TOUCH, TOUCH));
        let ((left, top), (right, bottom)) = (Arena::cell(pos - reach), Arena::cell(pos + reach));
        (top..=bottom).flat_map(move |y| (left..=right).map(move |x| (x, y)))
    }

    /// Whether nothing stands between `from` and a tile, which may itself be solid.
    pub(crate) fn reaches(&self, from: Vec2, cell: Cell) -> bool {
        let path = Arena::middle_of(cell) - from;
        self.cast(from, path).is_none_or(|wall| self.struck(from, path, wall).any(|struck| struck == cell))
    }

    /// Whether no wall stands between two places.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.cast(from, to - from).is_none()
    }

    /// The first wall that a point meets or touches on its way along `path`.
    pub fn cast(&self, from: Vec2, path: Vec2) -> Option<WallHit> {
        let solid = |xs: [i32; 2], ys: [i32; 2]| {
            self.is_solid(xs[0], ys[0]) || (xs[0] != xs[1] || ys[0] != ys[1]) && self.is_solid(xs[1], ys[1])
        };
        let (mut x, mut y) = (RayAxis::new(from.x, path.x), RayAxis::new(from.y, path.y));
        if solid(x.cells, y.cells) {
            return Some(WallHit { fraction: Fx::ZERO, turns_x: true, turns_y: true });
        }
        while x.to_next <= x.length || y.to_next <= y.length {
            let order = (x.to_next * y.length).cmp(&(y.to_next * x.length));
            let (crosses_x, crosses_y) = (order.is_le(), order.is_ge());
            let mut turns_x = crosses_x && solid(x.next_cells(), y.cells);
            let mut turns_y = crosses_y && solid(x.cells, y.next_cells());
            if order.is_eq() && !turns_x && !turns_y && solid(x.next_cells(), y.next_cells()) {
                (turns_x, turns_y) = (true, true);
            }
            if turns_x || turns_y {
                let walk = if crosses_x { &x } else { &y };
                return Some(WallHit {
                    fraction: ratio(Fx::ONE, walk.to_next, walk.length),
                    turns_x,
                    turns_y,
                });
            }
            if crosses_x {
                x.cross();
            }
            if crosses_y {
                y.cross();
            }
        }
        None
    }
}
