//! The map that every camp is on: the plots that can be built on, the lane round them, and the fixtures.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Arena, Cell, MAX_PROPS, Map, MapDesign, Piece, Theme};
use crate::math::Vec2;
use crate::seat::Team;

pub const COLUMNS: i32 = 20;
pub const ROWS: i32 = 12;

/// How many tiles lie between the plots and each edge of the map.
const MARGIN: i32 = 3;
const WIDTH: i32 = COLUMNS + 2 * MARGIN;
const HEIGHT: i32 = ROWS + 2 * MARGIN;

const _: () = assert!(Plot::COUNT <= MAX_PROPS, "each plot is a prop");

/// A square that can be built on. Files store a plot as its index in reading order, so [`COLUMNS`] may never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Plot(u8);

impl TryFrom<u8> for Plot {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (usize::from(index) < Self::COUNT).then_some(Self(index)).ok_or("there is no such plot")
    }
}

impl Plot {
    pub const COUNT: usize = (COLUMNS * ROWS) as usize;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The plot in this column and row of the plots, each counted from 0.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        ((0..COLUMNS).contains(&column) && (0..ROWS).contains(&row))
            .then(|| Self((row * COLUMNS + column) as u8))
    }

    /// The plot at a cell of the arena.
    pub fn at((x, y): Cell) -> Option<Self> {
        Self::new(x.saturating_sub(MARGIN), y.saturating_sub(MARGIN))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column_and_row(self) -> (i32, i32) {
        (i32::from(self.0) % COLUMNS, i32::from(self.0) / COLUMNS)
    }

    pub fn cell(self) -> Cell {
        let (column, row) = self.column_and_row();
        (column + MARGIN, row + MARGIN)
    }

    pub fn middle(self) -> Vec2 {
        Arena::middle_of(self.cell())
    }
}

/// The things that every camp has. Replays store a fixture as its position here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Fixture {
    Trail,
    Ring,
    Trophies,
    /// A fire, and the forager who lives by it.
    Hearth,
}

impl Fixture {
    pub fn pos(self) -> Vec2 {
        Arena::middle_of(match self {
            Self::Trail => (WIDTH - 2, HEIGHT / 2),
            Self::Ring => (1, HEIGHT / 2),
            Self::Trophies => (WIDTH / 2, 1),
            Self::Hearth => (WIDTH / 2 - 6, HEIGHT - 3),
        })
    }
}

fn piece_at((x, y): Cell) -> Piece {
    let from_edge = (x.min(WIDTH - 1 - x), y.min(HEIGHT - 1 - y));
    match from_edge {
        (0, 0) => Piece::Void,
        (0, _) | (_, 0) | (1, 1) => Piece::Wall,
        (from_side, _) if y == HEIGHT - 3 && from_side >= WIDTH / 2 - 3 => {
            Piece::Spawn(Some(if x < WIDTH / 2 { Team::Red } else { Team::Blue }))
        }
        _ => Piece::Floor,
    }
}

/// Each plot is a prop, which is gone while nothing solid stands there. The map's text has plain floor for the plots.
pub fn map() -> Map {
    let mut design = MapDesign::new(WIDTH, HEIGHT, piece_at);
    design.name = "Camp".to_owned();
    design.theme = Theme::Garden;
    Map::generated(&design, |arena| arena.lay_plots(Plot::all().map(Plot::cell)))
}
