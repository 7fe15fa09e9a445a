//! The clearing that every camp is in: its plots, the lane round them, and what is always there.

use std::sync::{Arc, OnceLock};

use super::{COLUMNS, Plot, ROWS};
use crate::map::{self, Piece, Sketch};
use crate::{Arena, Cell, Map, Team, Theme, Vec2, byte_enum};

/// The cell of the first plot. There is as much room past the last.
pub(super) const MARGIN: i32 = 3;
const WIDTH: i32 = COLUMNS + 2 * MARGIN;
const HEIGHT: i32 = ROWS + 2 * MARGIN;

byte_enum! {
    /// Replays know one by its place here.
    Fixture { Trail, Ring, Trophies }
}

impl Fixture {
    pub fn pos(self) -> Vec2 {
        Arena::middle_of(match self {
            Self::Trail => (WIDTH - 2, HEIGHT / 2),
            Self::Ring => (1, HEIGHT / 2),
            Self::Trophies => (WIDTH / 2, 1),
        })
    }
}

fn piece_at((x, y): Cell) -> Piece {
    let from_edge = (x.min(WIDTH - 1 - x), y.min(HEIGHT - 1 - y));
    match from_edge {
        (0, 0) => Piece::Void,
        (0, _) | (_, 0) | (1, 1) => Piece::Wall,
        (from_side, _) if y == HEIGHT - 3 && from_side >= WIDTH / 2 - 3 => {
            Piece::Spawn(Some(if x < WIDTH / 2 { Team::Red } else { Team::Blue }))
        }
        _ => Piece::Floor,
    }
}

impl Map {
    /// Each plot is a prop, which is gone while nothing solid stands there. The map's text has plain floor for them.
    pub fn camp() -> &'static Self {
        static CAMP: OnceLock<Map> = OnceLock::new();
        CAMP.get_or_init(|| {
            let mut sketch = Sketch::new(WIDTH, HEIGHT, piece_at);
            sketch.name = "Camp".to_owned();
            sketch.theme = Theme::Garden;
            let mut arena = Arena::new(&sketch);
            arena.lay_plots(Plot::all().map(Plot::cell));
            Self { source: map::write(&sketch).into(), arena: Arc::new(arena) }
        })
    }
}
