//! What a square of an arena is made of.

use super::{Fx, Vec2, byte_enum};

byte_enum! {
    Way { East, South, West, North }
}

impl Way {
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
        Self::from_byte((self as u8 + 2) % 4)
    }
}

/// Their numbers go into a map's fingerprint, by which its graffiti is kept, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    /// Outside the walls.
    Void,
    Wall,
    /// Shots cross it, feet do not.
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
    /// In a camp. It is solid while something solid is built on it.
    Plot,
}

impl Tile {
    const BELTS: [Self; 4] = [Self::BeltEast, Self::BeltSouth, Self::BeltWest, Self::BeltNorth];

    pub fn belt_going(way: Way) -> Self {
        Self::BELTS[way as usize]
    }

    /// The way that it carries, if it is a belt.
    pub fn belt(self) -> Option<Way> {
        Way::ALL.get(usize::from((self as u8).wrapping_sub(Self::BeltEast as u8))).copied()
    }

    pub fn is_walkable(self) -> bool {
        (Self::Floor..=Self::Gate).contains(&self)
    }

    /// Whether it stops a shot.
    pub fn is_solid(self) -> bool {
        !(Self::Pit..=Self::Gate).contains(&self)
    }

    /// Whether it is solid only at times.
    pub fn is_prop(self) -> bool {
        self >= Self::Crate
    }

    /// Whether feet can ever be on it.
    pub fn is_ground(self) -> bool {
        self.is_walkable() || self.is_prop()
    }
}
