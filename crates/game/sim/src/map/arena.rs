//! A map as the rules use it. An arena never changes, so it is not part of a snapshot.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::trail::{Clearing, Trail};
use super::{MapDesign, Navigation, Piece, PropSet, Solids, Terrain, Tile, Zones};
use crate::math::{Fx, Vec2};
use crate::seat::{MAX_SEATS, Team};
use crate::tuning::*;

pub const MAX_PADS: usize = 32;
pub const MAX_PROPS: usize = 256;

/// How much floor each fighter gets when the map decides how many fighters there are.
const TILES_PER_FIGHTER: usize = 85;

/// A column and a row.
pub type Cell = (i32, i32);

/// How an arena looks and sounds. The rules never read it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Theme {
    #[strum(serialize = "forge")]
    Forge,
    #[strum(serialize = "garden")]
    Garden,
    #[strum(serialize = "glacier")]
    Glacier,
    #[strum(serialize = "temple")]
    Temple,
}

impl Theme {
    /// The name by which files and commands know this theme. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }

    /// The theme of a map whose file names none.
    pub(crate) fn by_name(name: &str) -> Self {
        Self::VARIANTS[name.bytes().map(usize::from).sum::<usize>() % Self::VARIANTS.len()]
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
    pieces_hash: u64,
    pub spawns: Vec<Spawn>,
    pub pads: Vec<Pad>,
    /// The control points A, B and C, or none.
    pub points: Vec<Vec2>,
    /// The crates, barrels and doors, in reading order.
    pub props: Vec<Cell>,
    /// For each tile that holds a prop, the prop's index in `props`.
    prop_indices: Vec<u8>,
    gates: Vec<Cell>,
    pub(crate) has_mirrors: bool,
    pub(super) zones: Zones,
    pub(crate) navigation: Navigation,
    pub(crate) solids: Solids,
    pub(crate) trail: Trail,
}

impl Arena {
    /// `design` must have no flaws.
    pub(crate) fn new(design: &MapDesign) -> Self {
        let mut arena = Self::preview(design);
        arena.zones = Zones::new(design);
        arena.navigation = Navigation::new(&arena);
        arena.solids = Solids::new(&arena);
        arena
    }

    /// A quickly made arena of any design, which can be drawn but not played on.
    pub fn preview(design: &MapDesign) -> Self {
        let mut arena = Self {
            name: design.name.trim().to_owned(),
            author: design.author.trim().to_owned(),
            theme: design.theme,
            width: design.width(),
            height: design.height(),
            tiles: design.pieces().map(|(_, piece)| piece.tile()).collect(),
            pieces: design.pieces().map(|(_, piece)| piece).collect(),
            pieces_hash: xxhash_rust::xxh3::xxh3_64(
                String::from_iter(design.pieces().map(|(_, piece)| piece.symbol())).as_bytes(),
            ),
            spawns: Vec::new(),
            pads: Vec::new(),
            points: (0..Piece::POINTS)
                .flat_map(|letter| design.find(Piece::Point(letter)))
                .map(Self::middle_of)
                .collect(),
            props: Vec::new(),
            prop_indices: Vec::new(),
            gates: Vec::new(),
            has_mirrors: false,
            zones: Zones::default(),
            navigation: Navigation::default(),
            solids: Solids::default(),
            trail: Trail::default(),
        };
        for (cell, piece) in design.pieces() {
            let pos = Self::middle_of(cell);
            arena.prop_indices.push(arena.props.len() as u8);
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

    /// Makes a prop of each of `cells`, which must be floor and in reading order. The arena must have no other
    /// props.
    pub(crate) fn lay_plots(&mut self, cells: impl Iterator<Item = Cell>) {
        for (index, cell) in cells.filter_map(|cell| Some((self.index(cell)?, cell))).collect::<Vec<_>>() {
            self.tiles[index] = Tile::Plot;
            self.prop_indices[index] = self.props.len() as u8;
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

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The index of a cell in reading order, if the cell is on the map.
    pub(crate) fn index(&self, (x, y): Cell) -> Option<usize> {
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

    /// The index in [`Arena::props`] of the prop at `cell`.
    pub fn prop_at(&self, cell: Cell) -> Option<u8> {
        self.index(cell).filter(|&index| self.tiles[index].is_prop()).map(|index| self.prop_indices[index])
    }

    /// If `cell` is a gate, the cell of the gate's other end.
    pub fn other_gate(&self, cell: Cell) -> Option<Cell> {
        let gate = Some(self.piece(cell)).filter(|piece| matches!(piece, Piece::Gate(_)))?;
        self.gates.iter().copied().find(|&other| other != cell && self.piece(other) == gate)
    }

    /// How many fighters the arena suits, which is always an even number.
    pub fn suited_fighters(&self) -> usize {
        let floor = self.tiles.iter().filter(|tile| tile.is_walkable()).count();
        (floor / TILES_PER_FIGHTER / 2 * 2).clamp(2, MAX_SEATS)
    }

    /// A hash that is equal for two maps with the same tiles, however their files are written.
    pub fn fingerprint(&self) -> u64 {
        let tiles = self.tiles.iter().map(|&tile| tile as u8);
        xxhash_rust::xxh3::xxh3_64(&tiles.chain(self.width.to_le_bytes()).collect::<Vec<_>>())
    }

    /// A hash that is equal for two arenas that look the same. It is quick enough to ask for on every frame.
    pub fn look_hash(&self) -> u64 {
        self.pieces_hash ^ ((self.theme as u64) << 48 | (self.props.len() as u64) << 24 | self.width as u64)
    }

    /// The terrain with every prop in place.
    pub fn intact(&self) -> Terrain<'_> {
        self.without(PropSet::default())
    }

    /// The terrain without the props that are `gone`.
    pub fn without(&self, gone: PropSet) -> Terrain<'_> {
        Terrain::new(self, gone)
    }

    /// How many parts the map has between which nobody can walk.
    pub fn zone_count(&self) -> u16 {
        self.zones.count
    }

    /// The number of the zone that `pos` is in, from 1, or 0 where no spawn leads.
    pub fn zone_at(&self, pos: Vec2) -> u16 {
        self.zones.of(Self::cell(pos))
    }

    /// Only a region of an expedition has clearings.
    pub fn clearing(&self, index: u8) -> Option<&Clearing> {
        self.trail.clearings.get(usize::from(index))
    }

    pub fn clearings(&self) -> impl Iterator<Item = (u8, &Clearing)> + Clone {
        (0..).zip(&self.trail.clearings)
    }
}
