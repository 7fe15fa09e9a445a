//! Makes a blank design, and changes a design's size.

use sim::Team;
use sim::map::{MapDesign, Piece};

/// The smallest width and height that the editor offers.
pub const LEAST_SIDE: i32 = 7;

/// A walled floor with a spawn for each team, which can be played at once.
pub fn blank(width: i32, height: i32) -> MapDesign {
    let is_inside = |x, y| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
    let mut design =
        MapDesign::new(width, height, |(x, y)| if is_inside(x, y) { Piece::Floor } else { Piece::Wall });
    design.set((2, height / 2), Piece::Spawn(Some(Team::Red)));
    design.set((width - 3, height / 2), Piece::Spawn(Some(Team::Blue)));
    design
}

/// For each of `new` rows or columns, which of the `old` ones it comes from, and whether it is a copy. Lines are
/// added and removed just inside each end in turn, so that a closed border stays closed and a symmetric map stays
/// symmetric.
fn sources(old: i32, new: i32) -> Vec<(i32, bool)> {
    let mut lines: Vec<_> = (0..old.max(1)).map(|line| (line, false)).collect();
    while lines.len() < new as usize {
        let count = lines.len();
        let (model, at) = if count % 2 == 1 { (count.saturating_sub(2), count - 1) } else { (1, 1) };
        lines.insert(at, (lines[model].0, true));
    }
    while lines.len() > new as usize {
        lines.remove(if lines.len() % 2 == 0 { lines.len() - 2 } else { 1 });
    }
    lines
}

pub fn resized(design: &MapDesign, width: i32, height: i32) -> MapDesign {
    let (columns, rows) = (sources(design.width(), width), sources(design.height(), height));
    design.redrawn(width, height, |(x, y)| {
        let ((x, is_new_column), (y, is_new_row)) = (columns[x as usize], rows[y as usize]);
        let piece = design.get((x, y));
        if (is_new_column || is_new_row) && is_placed_singly(piece) { Piece::Floor } else { piece }
    })
}

/// Whether `piece` is placed one at a time, since a row of them could only be a mistake.
pub fn is_placed_singly(piece: Piece) -> bool {
    matches!(piece, Piece::Gate(_) | Piece::Point(_) | Piece::Spawn(_) | Piece::Pad(_))
}
