//! The parts of a map that feet can get about in: past crates, by gates, and through each door whose plate
//! someone can get to.

use super::sketch::neighbours;
use super::{Piece, Sketch};
use crate::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Regions {
    width: i32,
    /// For each tile, from 1. It is 0 where no spawn leads.
    numbers: Vec<u16>,
    pub count: u16,
}

impl Regions {
    pub fn new(sketch: &Sketch) -> Self {
        let plates: Vec<_> = sketch.pieces().filter(|(_, piece)| matches!(piece, Piece::Plate(_))).collect();
        let mut opens = [false; Piece::DOORS as usize];
        loop {
            let regions = Self::with_doors(sketch, opens);
            let is_reached = |letter| {
                plates
                    .iter()
                    .any(|&(cell, piece)| piece == Piece::Plate(letter as u8) && regions.of(cell) > 0)
            };
            if std::mem::replace(&mut opens, std::array::from_fn(is_reached)) == opens {
                return regions;
            }
        }
    }

    /// `opens` says which letters' doors let through.
    fn with_doors(sketch: &Sketch, opens: [bool; Piece::DOORS as usize]) -> Self {
        let lets_through = |piece| match piece {
            Piece::Door(letter) => opens[usize::from(letter)],
            _ => piece.tile().is_ground(),
        };
        let gates: Vec<_> = sketch.pieces().filter(|(_, piece)| matches!(piece, Piece::Gate(_))).collect();
        let mut numbers = vec![0; (sketch.width() * sketch.height()) as usize];
        let (mut count, mut frontier) = (0, Vec::new());
        let mut has_entered = [false; Piece::GATES as usize];
        for (spawn, _) in sketch.pieces().filter(|(_, piece)| matches!(piece, Piece::Spawn(_))) {
            count += u16::from(sketch.index(spawn).is_some_and(|index| numbers[index] == 0));
            frontier.push(spawn);
            while let Some(cell) = frontier.pop() {
                let piece = sketch.get(cell);
                let Some(index) =
                    sketch.index(cell).filter(|&index| numbers[index] == 0 && lets_through(piece))
                else {
                    continue;
                };
                numbers[index] = count;
                frontier.extend(neighbours(cell));
                if let Piece::Gate(letter) = piece
                    && !std::mem::replace(&mut has_entered[usize::from(letter)], true)
                {
                    frontier.extend(gates.iter().filter(|(_, other)| *other == piece).map(|(twin, _)| twin));
                }
            }
        }
        Self { width: sketch.width(), numbers, count }
    }

    /// For a cell that is on the map.
    pub fn of(&self, (x, y): Cell) -> u16 {
        self.numbers.get((y * self.width + x) as usize).copied().unwrap_or(0)
    }
}
