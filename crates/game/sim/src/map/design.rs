//! A map as it is drawn in the editor or typed in a file. A design may have flaws that keep it from being played.

use strum::VariantArray;

use super::{Cell, Flaw, Piece, Theme, check};

#[derive(Clone, Debug, PartialEq)]
pub struct MapDesign {
    pub name: String,
    pub author: String,
    pub theme: Theme,
    width: i32,
    height: i32,
    pieces: Vec<Piece>,
}

impl MapDesign {
    pub const MAX_WIDTH: i32 = 96;
    pub const MAX_HEIGHT: i32 = 64;
    /// The longest that a map's name, or its author's name, can be.
    pub const MAX_NAME_CHARS: usize = 24;

    /// A design with no name, whose pieces come from `piece_at`.
    pub fn new(width: i32, height: i32, piece_at: impl FnMut(Cell) -> Piece) -> Self {
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pieces = cells.map(piece_at).collect();
        Self { name: String::new(), author: String::new(), theme: Theme::VARIANTS[0], width, height, pieces }
    }

    /// A design with the same name, author and theme, and another grid.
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

    /// The index of a cell in reading order, if the cell is on the grid.
    pub fn index(&self, (x, y): Cell) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, cell: Cell) -> Piece {
        self.index(cell).map_or(Piece::Void, |index| self.pieces[index])
    }

    /// A cell that is off the grid is ignored.
    pub fn set(&mut self, cell: Cell, piece: Piece) {
        if let Some(index) = self.index(cell) {
            self.pieces[index] = piece;
        }
    }

    /// Every cell with its piece, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + Clone {
        let rows = (0..).zip(self.pieces.chunks(self.width.max(1) as usize));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &piece)| ((x, y), piece)))
    }

    pub fn find(&self, wanted: Piece) -> impl Iterator<Item = Cell> + Clone {
        self.pieces().filter(move |&(_, piece)| piece == wanted).map(|(cell, _)| cell)
    }

    /// Everything that keeps this design from being played.
    pub fn flaws(&self) -> Vec<Flaw> {
        check::flaws(self)
    }
}

pub fn neighbours((x, y): Cell) -> [Cell; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}
