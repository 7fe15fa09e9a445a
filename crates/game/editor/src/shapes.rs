//! The tiles that each tool covers.

use sim::Cell;
use sim::map::{MapDesign, neighbours};

/// A box of tiles, its corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { first: (a.0.min(b.0), a.1.min(b.1)), last: (a.0.max(b.0), a.1.max(b.1)) }
    }

    pub fn contains(self, (x, y): Cell) -> bool {
        (self.first.0..=self.last.0).contains(&x) && (self.first.1..=self.last.1).contains(&y)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.1..=self.last.1).flat_map(move |y| (self.first.0..=self.last.0).map(move |x| (x, y)))
    }

    pub fn edge(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| neighbours(cell).iter().any(|&beside| !self.contains(beside)))
    }

    pub fn moved(self, (dx, dy): Cell) -> Self {
        Self { first: (self.first.0 + dx, self.first.1 + dy), last: (self.last.0 + dx, self.last.1 + dy) }
    }
}

pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = dx.abs().max(dy.abs()).max(1);
    let rounded = move |along: i32| (2 * along + along.signum() * steps) / (2 * steps);
    (0..=steps).map(move |step| (from.0 + rounded(dx * step), from.1 + rounded(dy * step)))
}

/// The cells that hold the same piece as `start` and are connected to it.
pub fn connected_area(design: &MapDesign, start: Cell) -> Vec<Cell> {
    let mut is_taken = vec![false; (design.width() * design.height()) as usize];
    let (mut area, mut frontier, wanted) = (Vec::new(), vec![start], design.get(start));
    while let Some(cell) = frontier.pop() {
        if design.get(cell) == wanted
            && design.index(cell).is_some_and(|index| !std::mem::replace(&mut is_taken[index], true))
        {
            area.push(cell);
            frontier.extend(neighbours(cell));
        }
    }
    area
}
