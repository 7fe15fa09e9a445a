//! Maps: from a file's text to a [`Sketch`], and from one that has no flaws to an [`Arena`].

mod built_in;
mod check;
mod file;
mod piece;
mod regions;
mod sketch;
mod text;

use std::sync::{Arc, OnceLock};

pub use self::built_in::{BUILT_IN, BuiltIn};
pub use self::check::{Flaw, Problem};
use self::file::File;
pub use self::piece::Piece;
pub(super) use self::regions::Regions;
pub use self::sketch::{Sketch, neighbours};
pub use self::text::write;
use super::{Arena, Mode};

pub const FORMAT_VERSION: u32 = 2;
pub const MAX_FILE_BYTES: usize = 32 * 1024;

/// A map with the text that it was read from, which is what is sent to a room and kept in a replay.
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

    /// Each is read once, when it is first wanted.
    pub(super) fn shipped(index: usize) -> &'static Self {
        static READ: [OnceLock<Map>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        let index = index % BUILT_IN.len();
        READ[index].get_or_init(|| Self::parse(BUILT_IN[index].source).expect("the built-in maps are tested"))
    }

    /// The place in [`BUILT_IN`] of the map that suits this many fighters.
    pub fn best_fit(mode: Mode, fighters: usize) -> usize {
        // With one life each, a long search for one another is a dull one.
        match if mode.has_rounds() { fighters / 2 } else { fighters } {
            0..=4 => 0,
            5..=9 => 1,
            _ => 3,
        }
    }

    pub fn suited_to(fighters: usize) -> Self {
        Self::built_in(Self::best_fit(Mode::Deathmatch, fighters))
    }

    pub fn is_built_in(&self) -> bool {
        BUILT_IN.iter().any(|map| *map.source == *self.source)
    }

    pub fn supports(&self, mode: Mode) -> bool {
        mode != Mode::Control || !self.arena.points.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct Mistake {
    pub line: usize,
    pub column: usize,
    pub problem: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MapError {
    #[error("the map is larger than the limit of {} kB", MAX_FILE_BYTES / 1024)]
    TooLarge,
    /// Never none. They are shown one to a line.
    #[error("{}", Vec::from_iter(.0.iter().map(Mistake::to_string)).join("\n"))]
    Mistakes(Vec<Mistake>),
}

pub fn parse(source: &str) -> Result<Arena, MapError> {
    let file = File::read(source)?;
    let mistakes = file.mistakes();
    file.sketch
        .filter(|_| mistakes.is_empty())
        .map(|sketch| Arena::new(&sketch))
        .ok_or(MapError::Mistakes(mistakes))
}

/// It may have flaws. This fails only if the sketch could not hold all that the text says.
pub fn sketch(source: &str) -> Result<Sketch, MapError> {
    let file = File::read(source)?;
    match &file.sketch {
        Some(sketch) if !file.is_misread() => Ok(sketch.clone()),
        _ => Err(MapError::Mistakes(file.mistakes())),
    }
}
