//! The map as the rules use it. It never changes during a match, so it is not part of a snapshot.

use super::math::{Fx, ratio, wide};
use super::navigation::Navigation;
use super::vicinity::Solids;
use super::{Pickup, Team, Vec2, byte_enum};

byte_enum! {
    /// How an arena looks and sounds. The rules never read it.
    Theme { Forge, Garden, Glacier, Temple }
}

impl Theme {
    pub(super) fn by_name(name: &str) -> Self {
        Self::ALL[name.bytes().map(usize::from).sum::<usize>() % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Outside the walls.
    Void,
    Wall,
    /// Shots cross it, feet do not.
    Pit,
    Floor,
    Cover,
}

impl Tile {
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Cover)
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Void | Self::Wall)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    pub pos: Vec2,
    /// `None` is a backup spawn.
    pub team: Option<Team>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    pub pos: Vec2,
    pub pickup: Pickup,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    pub name: String,
    pub theme: Theme,
    pub width: i32,
    pub height: i32,
    pub(super) tiles: Vec<Tile>,
    pub spawns: Vec<Spawn>,
    pub pads: Vec<Pad>,
    /// A, B and C, or none on a map that is not made for Control.
    pub points: Vec<Vec2>,
    pub(super) navigation: Navigation,
    pub(super) solids: Solids,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallHit {
    /// How far along the path, from 0 to 1.
    pub fraction: Fx,
    /// Which parts of a velocity a bounce here reverses.
    pub turns_x: bool,
    pub turns_y: bool,
}

/// One axis of a ray's walk through the grid. Measured in distances, it is the same in a mirror.
struct Walk {
    /// The cells that the ray is in: two when it runs exactly along a grid line, else the same one twice.
    cells: [i32; 2],
    step: i32,
    to_next: i64,
    length: i64,
}

impl Walk {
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

impl Arena {
    pub fn cell(pos: Vec2) -> (i32, i32) {
        (pos.x.to_bits() >> 16, pos.y.to_bits() >> 16)
    }

    pub fn middle_of((x, y): (i32, i32)) -> Vec2 {
        Vec2::new(Fx::from_num(x) + const { Fx::lit("0.5") }, Fx::from_num(y) + const { Fx::lit("0.5") })
    }

    pub fn centre(&self) -> Vec2 {
        Vec2::new(Fx::from_num(self.width) / 2, Fx::from_num(self.height) / 2)
    }

    pub fn contains(&self, pos: Vec2) -> bool {
        let (x, y) = Self::cell(pos);
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    pub fn tile(&self, x: i32, y: i32) -> Tile {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside { self.tiles[(y * self.width + x) as usize] } else { Tile::Void }
    }

    pub fn tile_at(&self, pos: Vec2) -> Tile {
        let (x, y) = Self::cell(pos);
        self.tile(x, y)
    }

    /// Equal for two maps with the same tiles, however their files are written.
    pub fn fingerprint(&self) -> u64 {
        let tiles = self.tiles.iter().map(|&tile| tile as u8);
        xxhash_rust::xxh3::xxh3_64(&tiles.chain(self.width.to_le_bytes()).collect::<Vec<_>>())
    }

    /// Whether no wall stands between two places.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.cast(from, to - from).is_none()
    }

    /// The first wall that a point meets on its way along `path`. To touch one is to meet it.
    pub fn cast(&self, from: Vec2, path: Vec2) -> Option<WallHit> {
        let solid = |xs: [i32; 2], ys: [i32; 2]| {
            self.tile(xs[0], ys[0]).is_solid()
                || (xs[0] != xs[1] || ys[0] != ys[1]) && self.tile(xs[1], ys[1]).is_solid()
        };
        let (mut x, mut y) = (Walk::new(from.x, path.x), Walk::new(from.y, path.y));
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
