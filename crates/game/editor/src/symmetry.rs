//! Symmetry: the copies that are drawn along with each tile, so that both teams get the same map.

use sim::map::{MapDesign, Piece};
use sim::{Cell, Direction};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Symmetry {
    None,
    /// Left and right.
    Mirror,
    /// Top and bottom.
    Flip,
    /// Half a turn.
    Rotate,
    /// Left and right, and top and bottom.
    Quarters,
}

/// How one copy is placed, and whether it belongs to the other team.
#[derive(Clone, Copy)]
struct Image {
    flips_x: bool,
    flips_y: bool,
    is_other_side: bool,
}

const ACROSS: Image = Image { flips_x: true, flips_y: false, is_other_side: true };
const TURNED: Image = Image { flips_x: true, flips_y: true, is_other_side: true };
const BELOW: Image = Image { flips_x: false, flips_y: true, is_other_side: true };

impl Symmetry {
    fn images(self) -> &'static [Image] {
        match self {
            Self::None => &[],
            Self::Mirror => &[ACROSS],
            Self::Flip => &[BELOW],
            Self::Rotate => &[TURNED],
            Self::Quarters => &[ACROSS, TURNED, Image { is_other_side: false, ..BELOW }],
        }
    }

    /// The copies of `piece` at `cell`. Red's spawn becomes blue's, and point A becomes C.
    pub fn copies(
        self,
        design: &MapDesign,
        cell: Cell,
        piece: Piece,
    ) -> impl Iterator<Item = (Cell, Piece)> + use<> {
        let last = (design.width() - 1, design.height() - 1);
        let copy = move |(index, image): (usize, &Image)| {
            let place = (
                if image.flips_x { last.0 - cell.0 } else { cell.0 },
                if image.flips_y { last.1 - cell.1 } else { cell.1 },
            );
            let piece = match piece {
                Piece::Belt(direction @ (Direction::East | Direction::West)) if image.flips_x => {
                    Piece::Belt(direction.opposite())
                }
                Piece::Belt(direction @ (Direction::North | Direction::South)) if image.flips_y => {
                    Piece::Belt(direction.opposite())
                }
                Piece::Spawn(Some(team)) if image.is_other_side => Piece::Spawn(Some(team.opponent())),
                Piece::Point(letter @ (0 | 2)) if index == 0 => Piece::Point(2 - letter),
                Piece::Point(_) => return None,
                _ => piece,
            };
            (place != cell).then_some((place, piece))
        };
        self.images().iter().enumerate().filter_map(copy)
    }

    /// The symmetry that a design's tiles already have.
    pub fn of(design: &MapDesign) -> Self {
        let fits = |symmetry: &Self| {
            design.pieces().all(|(cell, piece)| {
                symmetry.copies(design, cell, piece).all(|(at, copy)| design.get(at).tile() == copy.tile())
            })
        };
        [Self::Mirror, Self::Rotate, Self::Flip].into_iter().find(fits).unwrap_or(Self::None)
    }
}
