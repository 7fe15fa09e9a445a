//! What one character of a map's grid stands for.

use strum::VariantArray;

use super::{Direction, Tile};
use crate::seat::Team;
use crate::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Void,
    Wall,
    Floor,
    Pit,
    Cover,
    Ice,
    Mirror,
    Crate,
    Barrel,
    Belt(Direction),
    /// A gate, a door, a plate and a point each hold the index of their letter.
    Gate(u8),
    Door(u8),
    Plate(u8),
    Point(u8),
    /// `None` is a backup spawn.
    Spawn(Option<Team>),
    Pad(Pickup),
}

impl Piece {
    /// How many letters there are for gates. The next two constants say the same of doors and points.
    pub const GATES: u8 = 6;
    pub const DOORS: u8 = 3;
    pub const POINTS: u8 = 3;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Piece::*;
        let weapons = Weapon::VARIANTS.iter().filter(|weapon| weapon.pad_symbol().is_some());
        let pickups = [Pickup::Health, Pickup::Ammo].into_iter().chain(weapons.copied().map(Pickup::Weapon));
        [Wall, Floor, Pit, Void, Cover, Ice, Mirror, Crate, Barrel]
            .into_iter()
            .chain((0..Self::GATES).map(Gate))
            .chain(Direction::VARIANTS.iter().copied().map(Belt))
            .chain((0..Self::DOORS).flat_map(|letter| [Door(letter), Plate(letter)]))
            .chain([Some(Team::Red), Some(Team::Blue), None].map(Spawn))
            .chain((0..Self::POINTS).map(Point))
            .chain(pickups.map(Pad))
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Void => ' ',
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Pit => '~',
            Self::Cover => '%',
            Self::Ice => '_',
            Self::Mirror => 'M',
            Self::Crate => 'X',
            Self::Barrel => 'O',
            Self::Belt(way) => ['>', 'v', '<', '^'][way as usize],
            Self::Gate(letter) => char::from(b'G' + letter),
            Self::Door(letter) => char::from(b'D' + letter),
            Self::Plate(letter) => char::from(b'd' + letter),
            Self::Point(letter) => char::from(b'A' + letter),
            Self::Spawn(Some(Team::Red)) => 'r',
            Self::Spawn(Some(Team::Blue)) => 'b',
            Self::Spawn(None) => 's',
            Self::Pad(Pickup::Health) => '+',
            Self::Pad(Pickup::Ammo) => '=',
            Self::Pad(Pickup::Weapon(weapon)) => weapon.pad_symbol().unwrap_or('.'),
        }
    }

    /// A second symbol for the outside, for where a space would be taken for indentation or a blank line.
    pub const PLAIN_VOID: char = '-';

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == Self::PLAIN_VOID { Self::Void.symbol() } else { symbol };
        Self::all().find(|piece| piece.symbol() == symbol)
    }

    pub fn tile(self) -> Tile {
        match self {
            Self::Void => Tile::Void,
            Self::Wall => Tile::Wall,
            Self::Floor | Self::Point(_) | Self::Spawn(_) | Self::Pad(_) => Tile::Floor,
            Self::Pit => Tile::Pit,
            Self::Cover => Tile::Cover,
            Self::Ice => Tile::Ice,
            Self::Mirror => Tile::Mirror,
            Self::Crate => Tile::Crate,
            Self::Barrel => Tile::Barrel,
            Self::Belt(way) => Tile::belt_going(way),
            Self::Gate(_) => Tile::Gate,
            Self::Door(_) => Tile::Door,
            Self::Plate(_) => Tile::Plate,
        }
    }
}
