//! A map as it is drawn or typed. It need not be one that can be played.

use super::Piece;
use crate::{Cell, Theme};

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub name: String,
    pub author: String,
    pub theme: Theme,
    width: i32,
    height: i32,
    pieces: Vec<Piece>,
}

impl Sketch {
    pub const MAX_WIDTH: i32 = 96;
    pub const MAX_HEIGHT: i32 = 64;
    /// Of the name, and of the author's.
    pub const MAX_NAME_CHARS: usize = 24;

    /// With no name. `piece_at` gives each tile.
    pub fn new(width: i32, height: i32, piece_at: impl FnMut(Cell) -> Piece) -> Self {
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pieces = cells.map(piece_at).collect();
        Self { name: String::new(), author: String::new(), theme: Theme::ALL[0], width, height, pieces }
    }

    /// The same name, author and theme, on another grid.
    pub fn redrawn(&self, width: i32, height: i32, piece_at: impl FnMut(Cell) -> Piece) -> Self {
        Self {
            name: self.name.clone(),
            author: self.author.clone(),
            theme: self.theme,
            ..Self::new(width, height, piece_at)
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Its place in reading order, if it is on the grid.
    pub fn index(&self, (x, y): Cell) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, cell: Cell) -> Piece {
        self.index(cell).map_or(Piece::Void, |index| self.pieces[index])
    }

    /// Off the grid it does nothing.
    pub fn set(&mut self, cell: Cell, piece: Piece) {
        if let Some(index) = self.index(cell) {
            self.pieces[index] = piece;
        }
    }

    /// In reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + Clone {
        let rows = (0..).zip(self.pieces.chunks(self.width.max(1) as usize));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &piece)| ((x, y), piece)))
    }

    pub fn find(&self, wanted: Piece) -> impl Iterator<Item = Cell> + Clone {
        self.pieces().filter(move |&(_, piece)| piece == wanted).map(|(cell, _)| cell)
    }
}

pub fn neighbours((x, y): Cell) -> [Cell; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}
