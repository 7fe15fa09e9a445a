//! Zones: the parts of a map within which a fighter can walk. A walk may go through crates, through gates, and
//! through any door whose plate can be reached.

use super::neighbours;
use super::{Cell, MapDesign, Piece};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zones {
    width: i32,
    /// The zone of each tile, counted from 1, or 0 where no spawn leads.
    numbers: Vec<u16>,
    pub count: u16,
}

impl Zones {
    pub fn new(design: &MapDesign) -> Self {
        let plates: Vec<_> = design.pieces().filter(|(_, piece)| matches!(piece, Piece::Plate(_))).collect();
        let mut opens = [false; Piece::DOORS as usize];
        loop {
            let zones = Self::with_doors(design, opens);
            let is_reached = |letter| {
                plates.iter().any(|&(cell, piece)| piece == Piece::Plate(letter as u8) && zones.of(cell) > 0)
            };
            if std::mem::replace(&mut opens, std::array::from_fn(is_reached)) == opens {
                return zones;
            }
        }
    }

    /// `opens` says, for each letter, whether its doors can be opened.
    fn with_doors(design: &MapDesign, opens: [bool; Piece::DOORS as usize]) -> Self {
        let lets_through = |piece| match piece {
            Piece::Door(letter) => opens[usize::from(letter)],
            _ => piece.tile().is_ground(),
        };
        let gates: Vec<_> = design.pieces().filter(|(_, piece)| matches!(piece, Piece::Gate(_))).collect();
        let mut numbers = vec![0; (design.width() * design.height()) as usize];
        let (mut count, mut frontier) = (0, Vec::new());
        let mut has_entered = [false; Piece::GATES as usize];
        for (spawn, _) in design.pieces().filter(|(_, piece)| matches!(piece, Piece::Spawn(_))) {
            count += u16::from(design.index(spawn).is_some_and(|index| numbers[index] == 0));
            frontier.push(spawn);
            while let Some(cell) = frontier.pop() {
                let piece = design.get(cell);
                let Some(index) =
                    design.index(cell).filter(|&index| numbers[index] == 0 && lets_through(piece))
                else {
                    continue;
                };
                numbers[index] = count;
                frontier.extend(neighbours(cell));
                if let Piece::Gate(letter) = piece
                    && !std::mem::replace(&mut has_entered[usize::from(letter)], true)
                {
                    frontier.extend(
                        gates.iter().filter(|(_, other)| *other == piece).map(|(other_gate, _)| other_gate),
                    );
                }
            }
        }
        Self { width: design.width(), numbers, count }
    }

    /// The zone of a cell that is on the map.
    pub fn of(&self, (x, y): Cell) -> u16 {
        self.numbers.get((y * self.width + x) as usize).copied().unwrap_or(0)
    }
}
