//! Maps. A file's text is read into a [`MapDesign`], and a design with no flaws is made into an [`Arena`].

mod arena;
mod broad_phase;
mod built_in;
mod camp_ground;
mod check;
mod design;
mod error;
mod file;
mod navigation;
mod piece;
mod terrain;
mod text;
mod tile;
pub mod trail;
pub(crate) mod walking;
mod zones;

use std::sync::{Arc, OnceLock};

pub use self::arena::{Arena, Cell, MAX_PADS, MAX_PROPS, Pad, Spawn, Theme};
pub(crate) use self::broad_phase::{Extents, Solids, TileBox};
pub use self::built_in::{BUILT_IN, BuiltIn};
pub use self::camp_ground::{COLUMNS, Fixture, Plot, ROWS};
pub use self::design::{MapDesign, neighbours};
pub use self::error::{Flaw, Limited, MapError, Mistake, Problem, SyntaxProblem, TextProblem};
use self::file::File;
pub(crate) use self::navigation::{Navigation, Waypoint};
pub use self::piece::Piece;
pub use self::terrain::{PropSet, Terrain, WallHit};
pub use self::text::write;
pub use self::tile::{Direction, Tile};
use self::zones::Zones;

pub const FORMAT_VERSION: u32 = 2;
pub const MAX_FILE_BYTES: usize = 32 * 1024;

/// An arena with the text that it was read from. The text is what is sent to a room and kept in a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub source: Arc<str>,
    pub arena: Arc<Arena>,
}

impl Map {
    pub fn parse(source: &str) -> Result<Self, MapError> {
        Ok(Self { arena: Arc::new(parse(source)?), source: source.into() })
    }

    pub fn built_in(index: usize) -> Self {
        Self::shipped(index).clone()
    }

    /// A built-in map, which is parsed once, when it is first wanted.
    pub(crate) fn shipped(index: usize) -> &'static Self {
        static READ: [OnceLock<Map>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        let index = index % BUILT_IN.len();
        READ[index].get_or_init(|| Self::parse(BUILT_IN[index].source).expect("the built-in maps are tested"))
    }

    /// The index in [`BUILT_IN`] of the map that suits this many fighters.
    pub fn best_fit(fighters: usize) -> usize {
        match fighters {
            0..=4 => 0,
            5..=9 => 1,
            _ => 3,
        }
    }

    pub fn suited_to(fighters: usize) -> Self {
        Self::built_in(Self::best_fit(fighters))
    }

    pub fn is_built_in(&self) -> bool {
        BUILT_IN.iter().any(|map| *map.source == *self.source)
    }

    /// The map that every camp is on.
    pub fn camp() -> &'static Self {
        static CAMP: OnceLock<Map> = OnceLock::new();
        CAMP.get_or_init(camp_ground::map)
    }

    /// The first region of the expedition with this `seed`. Its arena holds the later regions.
    pub fn expedition(seed: u32) -> Self {
        trail::region(seed, 0)
    }

    /// A map that the game has made itself. `finish` adds to the arena what a map's text cannot say.
    fn generated(design: &MapDesign, finish: impl FnOnce(&mut Arena)) -> Self {
        let mut arena = Arena::new(design);
        finish(&mut arena);
        Self { source: write(design).into(), arena: Arc::new(arena) }
    }
}

pub fn parse(source: &str) -> Result<Arena, MapError> {
    let file = File::read(source)?;
    let mistakes = file.mistakes();
    file.design
        .filter(|_| mistakes.is_empty())
        .map(|design| Arena::new(&design))
        .ok_or(MapError::Mistakes(mistakes))
}

/// Reads a design that may have flaws. This fails only if a design cannot hold all that the text says.
pub fn parse_design(source: &str) -> Result<MapDesign, MapError> {
    let file = File::read(source)?;
    match &file.design {
        Some(design) if !file.has_syntax_problems() => Ok(design.clone()),
        _ => Err(MapError::Mistakes(file.mistakes())),
    }
}
