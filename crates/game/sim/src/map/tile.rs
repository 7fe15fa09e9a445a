//! What a square of an arena is made of.

use strum::VariantArray;

use crate::math::{Fx, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
#[repr(u8)]
pub enum Direction {
    East,
    South,
    West,
    North,
}

impl Direction {
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
            Self::North => (0, -1),
        }
    }

    pub fn unit(self) -> Vec2 {
        let (x, y) = self.step();
        Vec2::new(Fx::from_num(x), Fx::from_num(y))
    }

    pub fn opposite(self) -> Self {
        Self::VARIANTS[(self as usize + 2) % 4]
    }
}

/// The order of the tiles decides which are walkable and which are solid. Their numbers go into the fingerprint
/// under which a map's graffiti is stored, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    /// Outside the walls.
    Void,
    Wall,
    /// Shots cross a pit, and fighters do not.
    Pit,
    Floor,
    Cover,
    Ice,
    BeltEast,
    BeltSouth,
    BeltWest,
    BeltNorth,
    Plate,
    Gate,
    Mirror,
    Crate,
    Barrel,
    Door,
    /// A square of a camp, which is solid while something solid is built on it.
    Plot,
}

impl Tile {
    const BELTS: [Self; 4] = [Self::BeltEast, Self::BeltSouth, Self::BeltWest, Self::BeltNorth];

    pub fn belt_going(direction: Direction) -> Self {
        Self::BELTS[direction as usize]
    }

    /// If this tile is a belt, the direction in which it carries.
    pub fn belt(self) -> Option<Direction> {
        Direction::VARIANTS.get(usize::from((self as u8).wrapping_sub(Self::BeltEast as u8))).copied()
    }

    pub fn is_walkable(self) -> bool {
        (Self::Floor..=Self::Gate).contains(&self)
    }

    /// Whether this tile stops a shot.
    pub fn is_solid(self) -> bool {
        !(Self::Pit..=Self::Gate).contains(&self)
    }

    /// Whether this tile is solid only at times.
    pub fn is_prop(self) -> bool {
        self >= Self::Crate
    }

    /// Whether a fighter can ever stand on this tile.
    pub fn is_ground(self) -> bool {
        self.is_walkable() || self.is_prop()
    }
}
