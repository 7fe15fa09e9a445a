//! What else is drawn when one tile is, so that both sides get the same map.

use sim::map::{Piece, Sketch};
use sim::{Cell, Team, Way};

sim::byte_enum! {
    Symmetry {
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
}

/// One copy of what is drawn.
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

    /// The other tiles that go with `piece` at `cell`. Red's spawn becomes blue's, and point A becomes C.
    pub fn twins(
        self,
        sketch: &Sketch,
        cell: Cell,
        piece: Piece,
    ) -> impl Iterator<Item = (Cell, Piece)> + use<> {
        let last = (sketch.width() - 1, sketch.height() - 1);
        let twin = move |(index, image): (usize, &Image)| {
            let place = (
                if image.flips_x { last.0 - cell.0 } else { cell.0 },
                if image.flips_y { last.1 - cell.1 } else { cell.1 },
            );
            let piece = match piece {
                Piece::Belt(way @ (Way::East | Way::West)) if image.flips_x => Piece::Belt(way.opposite()),
                Piece::Belt(way @ (Way::North | Way::South)) if image.flips_y => Piece::Belt(way.opposite()),
                Piece::Spawn(Some(team)) if image.is_other_side => {
                    Piece::Spawn(Some(Team::from_byte(1 - team as u8)))
                }
                Piece::Point(letter @ (0 | 2)) if index == 0 => Piece::Point(2 - letter),
                Piece::Point(_) => return None,
                _ => piece,
            };
            (place != cell).then_some((place, piece))
        };
        self.images().iter().enumerate().filter_map(twin)
    }

    /// The one that a sketch's tiles have, for going on as it was begun.
    pub fn of(sketch: &Sketch) -> Self {
        let fits = |symmetry: &Self| {
            sketch.pieces().all(|(cell, piece)| {
                symmetry.twins(sketch, cell, piece).all(|(at, twin)| sketch.get(at).tile() == twin.tile())
            })
        };
        [Self::Mirror, Self::Rotate, Self::Flip].into_iter().find(fits).unwrap_or(Self::None)
    }
}
