//! Map files: a TOML document with a name and a text grid, described in `docs/maps.md`.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use toml::Spanned;

use super::arena::{Pad, Spawn};
use super::navigation::Navigation;
use super::vicinity::Solids;
use super::world::MAX_PADS;
use super::{Arena, Mode, Pickup, Team, Theme, Tile, Weapon};

pub const FORMAT_VERSION: u32 = 1;
pub const MAX_FILE_BYTES: usize = 32 * 1024;
const MAX_WIDTH: usize = 96;
const MAX_HEIGHT: usize = 64;
const MAX_SPAWNS: usize = 64;
const MAX_NAME_CHARS: usize = 24;
const POINT_LETTERS: [char; 3] = ['A', 'B', 'C'];

pub struct BuiltIn {
    /// What it is called on the command line.
    pub key: &'static str,
    pub name: &'static str,
    /// Whether it suits rounds of a few fighters.
    pub is_small: bool,
    pub source: &'static str,
}

macro_rules! built_in {
    ($key:literal, $name:literal, is_small: $is_small:literal) => {
        BuiltIn {
            key: $key,
            name: $name,
            is_small: $is_small,
            source: include_str!(concat!("../../../assets/maps/", $key, ".toml")),
        }
    };
}

/// The maps that ship. Peers and saved rooms name one by its place here, so a new one goes at the end.
pub const BUILT_IN: [BuiltIn; 9] = [
    built_in!("pit", "The Pit", is_small: true),
    built_in!("foundry", "Foundry", is_small: false),
    built_in!("gardens", "Night Gardens", is_small: false),
    built_in!("citadel", "Citadel", is_small: false),
    built_in!("well", "The Well", is_small: true),
    built_in!("pillars", "Pillars", is_small: true),
    built_in!("thicket", "Thicket", is_small: true),
    built_in!("bridges", "Bridges", is_small: true),
    built_in!("cloister", "Cloister", is_small: true),
];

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

    pub fn supports(&self, mode: Mode) -> bool {
        mode != Mode::Control || !self.arena.points.is_empty()
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MapError {
    #[error("the map is larger than the limit of {} kB", MAX_FILE_BYTES / 1024)]
    TooLarge,
    #[error("line {line}, column {column}: {problem}")]
    At { line: usize, column: usize, problem: String },
}

/// Read on its own first, since a newer file may have keys that this version does not know.
#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
struct File {
    name: Spanned<String>,
    grid: Spanned<String>,
}

/// One character of the grid, and where it is in the file.
#[derive(Clone, Copy)]
struct Mark {
    symbol: char,
    cell: (i32, i32),
    offset: usize,
}

/// A problem, and its offset in the file.
type Flaw = (usize, String);

pub fn parse(source: &str) -> Result<Arena, MapError> {
    if source.len() > MAX_FILE_BYTES {
        return Err(MapError::TooLarge);
    }
    let source = source.trim_start_matches('\u{feff}');
    read(source).map_err(|(offset, problem)| {
        let before = &source[..source.floor_char_boundary(offset)];
        let column = before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1;
        MapError::At { line: before.matches('\n').count() + 1, column, problem }
    })
}

fn read(source: &str) -> Result<Arena, Flaw> {
    let syntax =
        |error: toml::de::Error| (error.span().map_or(0, |span| span.start), error.message().to_owned());
    let header: Header = toml::from_str(source).map_err(syntax)?;
    if let Some(version) = header.version.filter(|version| *version.get_ref() > FORMAT_VERSION) {
        let problem = format!("this map is in format {}, so it needs a newer Riposte", version.get_ref());
        return Err((version.span().start, problem));
    }
    let file: File = toml::from_str(source).map_err(syntax)?;
    let name = file.name.get_ref().trim();
    if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err((
            file.name.span().start,
            format!("the name must be 1 to {MAX_NAME_CHARS} printable characters"),
        ));
    }

    let grid_offset = file.grid.span().start;
    let marks = marks(&source[file.grid.span()], grid_offset)?;
    let mut arena = lay_out(name, &marks)?;
    check_border(&arena, &marks)?;
    for (team, symbol) in [(Team::Red, 'r'), (Team::Blue, 'b')] {
        if !arena.spawns.iter().any(|spawn| spawn.team == Some(team)) {
            let team = team.name().to_lowercase();
            return Err((grid_offset, format!("the grid has no {team} spawn: add at least one '{symbol}'")));
        }
    }
    (arena.navigation, arena.solids) = (Navigation::new(&arena), Solids::new(&arena));
    check_reach(&arena, &marks)?;
    Ok(arena)
}

/// The grid's characters, without blank lines, shared indentation or trailing spaces. It is read from the
/// file's own text, so that each keeps its line and column.
fn marks(quoted: &str, quoted_offset: usize) -> Result<Vec<Mark>, Flaw> {
    let inner = ["'''", "\"\"\""].iter().find_map(|quotes| quoted.strip_prefix(quotes)?.strip_suffix(quotes));
    let inner =
        inner.ok_or((quoted_offset, "put the grid between ''' and ''', one row to a line".to_owned()))?;
    let mut rows = Vec::new();
    let mut offset = quoted_offset + 3;
    for line in inner.split_inclusive('\n') {
        if !line.trim_end().is_empty() {
            rows.push((offset, line.trim_end()));
        }
        offset += line.len();
    }
    let indent =
        rows.iter().map(|(_, row)| row.chars().take_while(|symbol| symbol.is_whitespace()).count()).min();

    let mut marks = Vec::new();
    for (y, (row_offset, row)) in rows.into_iter().enumerate() {
        for (x, (at, symbol)) in row.char_indices().skip(indent.unwrap_or(0)).enumerate() {
            if x >= MAX_WIDTH || y >= MAX_HEIGHT {
                return Err((
                    row_offset + at,
                    format!("a grid is at most {MAX_WIDTH} by {MAX_HEIGHT} tiles"),
                ));
            }
            marks.push(Mark { symbol, cell: (x as i32, y as i32), offset: row_offset + at });
        }
    }
    Ok(marks)
}

/// What the pad that `symbol` stands for offers.
fn pickup(symbol: char) -> Option<Pickup> {
    match symbol {
        '+' => Some(Pickup::Health),
        '=' => Some(Pickup::Ammo),
        '0'..='9' => {
            Weapon::ALL.iter().copied().find(|weapon| weapon.pad_symbol() == Some(symbol)).map(Pickup::Weapon)
        }
        _ => None,
    }
}

fn unknown_tile(symbol: char) -> String {
    let digits: String =
        Weapon::ALL.iter().filter_map(|weapon| weapon.pad_symbol()).flat_map(|digit| [' ', digit]).collect();
    format!("{symbol:?} is not a tile: use one of # . ~ % r b s A B C + ={digits}")
}

fn lay_out(name: &str, marks: &[Mark]) -> Result<Arena, Flaw> {
    let width = marks.iter().map(|mark| mark.cell.0 + 1).max().unwrap_or(0);
    let height = marks.last().map_or(0, |mark| mark.cell.1 + 1);
    let mut tiles = vec![Tile::Void; (width * height) as usize];
    let (mut spawns, mut pads) = (Vec::new(), Vec::new());
    for &Mark { symbol, cell, offset } in marks {
        let pos = Arena::middle_of(cell);
        tiles[(cell.1 * width + cell.0) as usize] = match symbol {
            ' ' => Tile::Void,
            '#' => Tile::Wall,
            '~' => Tile::Pit,
            '%' => Tile::Cover,
            '.' | 'A'..='C' | 'r' | 'b' | 's' => Tile::Floor,
            _ if pickup(symbol).is_some() => Tile::Floor,
            _ => return Err((offset, unknown_tile(symbol))),
        };
        match symbol {
            'r' => spawns.push(Spawn { pos, team: Some(Team::Red) }),
            'b' => spawns.push(Spawn { pos, team: Some(Team::Blue) }),
            's' => spawns.push(Spawn { pos, team: None }),
            _ => pads.extend(pickup(symbol).map(|pickup| Pad { pos, pickup })),
        }
        if spawns.len() > MAX_SPAWNS || pads.len() > MAX_PADS {
            return Err((offset, format!("a map has at most {MAX_SPAWNS} spawns and {MAX_PADS} pads")));
        }
    }
    let points = points(marks)?.iter().map(|mark| Arena::middle_of(mark.cell)).collect();
    Ok(Arena {
        name: name.to_owned(),
        theme: Theme::by_name(name),
        width,
        height,
        tiles,
        spawns,
        pads,
        points,
        navigation: Navigation::default(),
        solids: Solids::default(),
    })
}

/// A, B and C once each, or none at all.
fn points(marks: &[Mark]) -> Result<Vec<Mark>, Flaw> {
    let Some(any) = marks.iter().find(|mark| POINT_LETTERS.contains(&mark.symbol)) else {
        return Ok(Vec::new());
    };
    let only = |letter: char| {
        let mut found = marks.iter().filter(|mark| mark.symbol == letter);
        match (found.next(), found.next()) {
            (Some(&mark), None) => Ok(mark),
            (None, _) => Err((any.offset, format!("there is a point {} but no point {letter}", any.symbol))),
            (_, Some(again)) => Err((again.offset, format!("there is already a point {letter}"))),
        }
    };
    POINT_LETTERS.into_iter().map(only).collect()
}

fn check_border(arena: &Arena, marks: &[Mark]) -> Result<(), Flaw> {
    let is_open = |mark: &&Mark| {
        let (x, y) = mark.cell;
        let outside = |(dx, dy)| arena.tile(x + dx, y + dy) == Tile::Void;
        !arena.tile(x, y).is_solid() && [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(outside)
    };
    match marks.iter().find(is_open) {
        Some(mark) => Err((mark.offset, "the border is open here: close it with '#'".to_owned())),
        None => Ok(()),
    }
}

fn check_reach(arena: &Arena, marks: &[Mark]) -> Result<(), Flaw> {
    let first_spawn = (arena.pads.len() + arena.points.len()) as u8;
    for mark in marks {
        let what = match mark.symbol {
            'A'..='C' => "point",
            'r' | 'b' | 's' => "spawn",
            symbol if pickup(symbol).is_some() => "pad",
            _ => continue,
        };
        if arena.navigation.steps(Arena::middle_of(mark.cell), first_spawn).is_none() {
            return Err((
                mark.offset,
                format!("{what} '{}' cannot be reached on foot from the first spawn", mark.symbol),
            ));
        }
    }
    Ok(())
}
