//! The squares that can be built on, and what stands on each.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::ground::MARGIN;
use super::{MAX_ROAMERS, ROAMERS_PER_PEN, Structure};
use crate::{Arena, Cell, MAX_PROPS, Vec2};

pub const COLUMNS: i32 = 20;
pub const ROWS: i32 = 12;

const _: () = assert!(Plot::COUNT <= MAX_PROPS, "each is a prop");

/// Stored by its place in reading order, so [`COLUMNS`] may never change.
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

    /// By its column and row among the plots, each from 0.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        ((0..COLUMNS).contains(&column) && (0..ROWS).contains(&row))
            .then(|| Self((row * COLUMNS + column) as u8))
    }

    /// By its cell in the arena.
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

/// Each byte is 0, or one more than a [`Structure`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Plots([[u8; COLUMNS as usize]; ROWS as usize]);

impl Plots {
    pub fn get(&self, plot: Plot) -> Option<Structure> {
        let byte = self.0.as_flattened()[plot.index()];
        Structure::ALL.get(usize::from(byte).checked_sub(1)?).copied()
    }

    pub fn set(&mut self, plot: Plot, structure: Option<Structure>) {
        self.0.as_flattened_mut()[plot.index()] = structure.map_or(0, |structure| structure as u8 + 1);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Plot, Structure)> + Clone {
        Plot::all().filter_map(|plot| Some((plot, self.get(plot)?)))
    }

    pub fn has(&self, wanted: Structure) -> bool {
        self.iter().any(|(_, structure)| structure == wanted)
    }

    pub fn room_for_roamers(&self) -> usize {
        let pens = self.iter().filter(|&(_, structure)| structure == Structure::Pen).count();
        MAX_ROAMERS.min(ROAMERS_PER_PEN * (1 + pens))
    }
}

impl FromIterator<(Plot, Structure)> for Plots {
    fn from_iter<I: IntoIterator<Item = (Plot, Structure)>>(built: I) -> Self {
        let mut plots = Self::default();
        built.into_iter().for_each(|(plot, structure)| plots.set(plot, Some(structure)));
        plots
    }
}
