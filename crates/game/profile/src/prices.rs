//! What the pot, the training post and the workbench ask. Each price is wood, stone, berries and amber.

use sim::wilds::{Boon, Materials};

pub const DRILL_COST: Materials = Materials([0, 0, 4, 0]);
pub const DRILL_EXPERIENCE: u8 = 50;

pub fn recipe(boon: Boon) -> Materials {
    Materials(match boon {
        Boon::Hearty => [2, 0, 8, 0],
        Boon::Calm => [1, 0, 5, 0],
        Boon::Sweet => [0, 0, 6, 0],
        Boon::Fiery => [6, 0, 4, 1],
        Boon::Bonded => [2, 0, 4, 0],
        Boon::Fragrant => [0, 0, 6, 2],
        Boon::Wise => [0, 2, 6, 0],
        Boon::Armed => [2, 5, 2, 0],
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barter {
    pub gives: Materials,
    pub gets: Materials,
}

const fn barter(gives: [u16; 4], gets: [u16; 4]) -> Barter {
    Barter { gives: Materials(gives), gets: Materials(gets) }
}

/// No round of them makes a profit.
pub const BARTERS: [Barter; 5] = [
    barter([6, 0, 0, 0], [0, 4, 0, 0]),
    barter([0, 6, 0, 0], [4, 0, 0, 0]),
    barter([6, 0, 0, 0], [0, 0, 3, 0]),
    barter([6, 6, 0, 0], [0, 0, 0, 1]),
    barter([0, 0, 0, 1], [4, 4, 0, 0]),
];
