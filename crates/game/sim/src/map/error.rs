//! Everything that can be wrong with a map, as data. The program puts it into words.

use super::{Cell, Piece};
use crate::seat::Team;

#[derive(Debug, PartialEq)]
pub enum MapError {
    /// The text is longer than [`super::MAX_FILE_BYTES`].
    TooLarge,
    /// At least one mistake, in the order of the text.
    Mistakes(Vec<Mistake>),
}

/// A problem at a place in a map's text. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub column: usize,
    pub problem: TextProblem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TextProblem {
    Syntax(SyntaxProblem),
    /// The text was understood, but the map that it describes cannot be played.
    Design(Problem),
}

/// Why a part of a map's text could not be read.
#[derive(Clone, Debug, PartialEq)]
pub enum SyntaxProblem {
    /// The text is not TOML. The message is the TOML parser's.
    Toml {
        message: String,
    },
    /// A line of backticks, as chat programs put round code.
    CodeFence,
    NewerFormat {
        version: u32,
    },
    VersionNotANumber,
    NameNotQuoted,
    AuthorNotQuoted,
    UnknownTheme,
    /// The grid is missing, or is not in triple quotes.
    NoGrid,
    GridTooLarge,
    /// This row is indented with `symbol`, and other rows are not.
    MixedIndentation {
        symbol: char,
    },
    NotATile {
        symbol: char,
    },
}

/// A problem at a place in a design.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flaw {
    /// `None` for a problem of the map as a whole.
    pub cell: Option<Cell>,
    pub problem: Problem,
}

/// Why a design cannot be played. Each `char` is a symbol of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    /// The name is empty, too long or unprintable.
    Name,
    /// The author's name is too long or unprintable.
    Author,
    OpenBorder,
    NoSpawn(Team),
    /// A spawn is in a part of the map that has no spawn of this team.
    OneSided(Team),
    /// No spawn leads to this pad, point or plate.
    Unreachable(Piece),
    NoPoint {
        present: char,
        missing: char,
    },
    SecondPoint(char),
    LoneGate(char),
    ThirdGate(char),
    NoPlate {
        door: char,
        plate: char,
    },
    NoDoor {
        plate: char,
        door: char,
    },
    TooMany {
        what: Limited,
        most: usize,
    },
}

/// The things of which a map can have only so many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limited {
    Spawns,
    Pads,
    Props,
}
