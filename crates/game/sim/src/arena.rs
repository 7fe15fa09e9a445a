//! The map as the rules use it. It never changes during a match, so it is not part of a snapshot.

use super::map::{Piece, Regions, Sketch};
use super::navigation::Navigation;
use super::prop::MAX_PROPS;
use super::vicinity::Solids;
use super::wilds::trail::Trail;
use super::{Fx, MAX_SEATS, Pickup, Team, Tile, Vec2, byte_enum};

/// The floor that one fighter is given, when their number is left to the map.
const TILES_PER_FIGHTER: usize = 85;

/// A column and a row.
pub type Cell = (i32, i32);

byte_enum! {
    /// How an arena looks and sounds. The rules never read it.
    Theme { Forge, Garden, Glacier, Temple }
}

impl Theme {
    /// For a map that names none.
    pub(super) fn by_name(name: &str) -> Self {
        Self::ALL[name.bytes().map(usize::from).sum::<usize>() % Self::ALL.len()]
    }
}

crate::enums::keys! {
    /// What a map's file calls it.
    Theme {
        Forge = "forge", Garden = "garden", Glacier = "glacier", Temple = "temple",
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
    pub author: String,
    pub theme: Theme,
    pub width: i32,
    pub height: i32,
    tiles: Vec<Tile>,
    pieces: Vec<Piece>,
    pub spawns: Vec<Spawn>,
    pub pads: Vec<Pad>,
    /// A, B and C, or none on a map that is not made for Control.
    pub points: Vec<Vec2>,
    /// The crates, barrels and doors, in reading order.
    pub props: Vec<Cell>,
    /// For each tile that is one of those, its place among them.
    prop_places: Vec<u8>,
    gates: Vec<Cell>,
    pub(super) has_mirrors: bool,
    pub(super) regions: Regions,
    pub(super) navigation: Navigation,
    pub(super) solids: Solids,
    pub(super) trail: Trail,
}

impl Arena {
    /// Of a sketch that has no flaws.
    pub(super) fn new(sketch: &Sketch) -> Self {
        let mut arena = Self::preview(sketch);
        arena.regions = Regions::new(sketch);
        arena.navigation = Navigation::new(&arena);
        arena.solids = Solids::new(&arena);
        arena
    }

    /// Of any sketch, and quickly. It can be drawn, but not played on.
    pub fn preview(sketch: &Sketch) -> Self {
        let mut arena = Self {
            name: sketch.name.trim().to_owned(),
            author: sketch.author.trim().to_owned(),
            theme: sketch.theme,
            width: sketch.width(),
            height: sketch.height(),
            tiles: sketch.pieces().map(|(_, piece)| piece.tile()).collect(),
            pieces: sketch.pieces().map(|(_, piece)| piece).collect(),
            spawns: Vec::new(),
            pads: Vec::new(),
            points: (0..Piece::POINTS)
                .flat_map(|letter| sketch.find(Piece::Point(letter)))
                .map(Self::middle_of)
                .collect(),
            props: Vec::new(),
            prop_places: Vec::new(),
            gates: Vec::new(),
            has_mirrors: false,
            regions: Regions::default(),
            navigation: Navigation::default(),
            solids: Solids::default(),
            trail: Trail::default(),
        };
        for (cell, piece) in sketch.pieces() {
            let pos = Self::middle_of(cell);
            arena.prop_places.push(arena.props.len() as u8);
            match piece {
                Piece::Spawn(team) => arena.spawns.push(Spawn { pos, team }),
                Piece::Pad(pickup) => arena.pads.push(Pad { pos, pickup }),
                Piece::Gate(_) => arena.gates.push(cell),
                Piece::Mirror => arena.has_mirrors = true,
                _ if piece.tile().is_prop() && arena.props.len() < MAX_PROPS => arena.props.push(cell),
                _ => {}
            }
        }
        arena
    }

    /// Makes props of `cells`, which are floor and in reading order, on an arena that has no others.
    pub(super) fn lay_plots(&mut self, cells: impl Iterator<Item = Cell>) {
        for (index, cell) in cells.filter_map(|cell| Some((self.index(cell)?, cell))).collect::<Vec<_>>() {
            self.tiles[index] = Tile::Plot;
            self.prop_places[index] = self.props.len() as u8;
            self.props.push(cell);
        }
        self.solids = Solids::new(self);
    }

    pub fn cell(pos: Vec2) -> Cell {
        (pos.x.to_bits() >> 16, pos.y.to_bits() >> 16)
    }

    pub fn middle_of((x, y): Cell) -> Vec2 {
        Vec2::new(Fx::from_num(x) + const { Fx::lit("0.5") }, Fx::from_num(y) + const { Fx::lit("0.5") })
    }

    pub fn centre(&self) -> Vec2 {
        Vec2::new(Fx::from_num(self.width) / 2, Fx::from_num(self.height) / 2)
    }

    pub fn contains(&self, pos: Vec2) -> bool {
        self.index(Self::cell(pos)).is_some()
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Its place in reading order, if it is on the map.
    pub(super) fn index(&self, (x, y): Cell) -> Option<usize> {
        ((x as u32) < self.width as u32 && (y as u32) < self.height as u32)
            .then(|| (y * self.width + x) as usize)
    }

    pub fn tile(&self, x: i32, y: i32) -> Tile {
        self.index((x, y)).map_or(Tile::Void, |index| self.tiles[index])
    }

    pub fn tile_at(&self, pos: Vec2) -> Tile {
        let (x, y) = Self::cell(pos);
        self.tile(x, y)
    }

    /// A tile, with its letter or what lies on it.
    pub fn piece(&self, cell: Cell) -> Piece {
        self.index(cell).map_or(Piece::Void, |index| self.pieces[index])
    }

    /// Its place in [`Arena::props`].
    pub fn prop_at(&self, cell: Cell) -> Option<u8> {
        self.index(cell).filter(|&index| self.tiles[index].is_prop()).map(|index| self.prop_places[index])
    }

    /// The other end, if `cell` is a gate.
    pub fn twin(&self, cell: Cell) -> Option<Cell> {
        let gate = Some(self.piece(cell)).filter(|piece| matches!(piece, Piece::Gate(_)))?;
        self.gates.iter().copied().find(|&other| other != cell && self.piece(other) == gate)
    }

    /// An even number.
    pub fn suited_fighters(&self) -> usize {
        let floor = self.tiles.iter().filter(|tile| tile.is_walkable()).count();
        (floor / TILES_PER_FIGHTER / 2 * 2).clamp(2, MAX_SEATS)
    }

    /// Equal for two maps with the same tiles, however their files are written.
    pub fn fingerprint(&self) -> u64 {
        let tiles = self.tiles.iter().map(|&tile| tile as u8);
        xxhash_rust::xxh3::xxh3_64(&tiles.chain(self.width.to_le_bytes()).collect::<Vec<_>>())
    }
}
