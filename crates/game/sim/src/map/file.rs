//! Reads a map's text, and finds every mistake in it. `docs/maps.md` describes the format.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};

use super::check::is_a_label;
use super::{FORMAT_VERSION, MAX_FILE_BYTES, MapError, Mistake, Piece, Problem, Sketch};
use crate::{Cell, Theme};

const FENCE: &str = "```";

/// One row of the grid, and its offset in the file.
type Row<'a> = (usize, &'a str);

/// A text, as far as it could be read. Places in it are offsets in bytes.
#[derive(Default)]
pub struct File {
    text: String,
    /// `None` if there is no grid to be found.
    pub sketch: Option<Sketch>,
    /// What kept a part of the text out of the sketch.
    misreadings: Vec<(usize, String)>,
    /// What matters only if something else is wrong.
    suspicions: Vec<(usize, String)>,
    name_at: usize,
    author_at: usize,
    grid_at: usize,
    /// For each row, where each of its tiles is.
    tiles_at: Vec<Vec<usize>>,
}

impl File {
    pub fn read(source: &str) -> Result<Self, MapError> {
        if source.len() > MAX_FILE_BYTES {
            return Err(MapError::TooLarge);
        }
        let mut file = Self { text: source.trim_start_matches('\u{feff}').to_owned(), ..Self::default() };
        let text = file.text.clone();
        // Lines of backticks can only be part of a good file inside a string.
        let text = if DeTable::parse(&text).is_ok() { text } else { file.without_fences(&text) };
        let (table, errors) = DeTable::parse_recoverable(&text);
        for error in &errors {
            file.misread(error.span().map_or(0, |span| span.start), error.message());
        }
        file.take_table(table.get_ref(), &text, errors.is_empty());
        Ok(file)
    }

    pub fn is_misread(&self) -> bool {
        !self.misreadings.is_empty()
    }

    /// In the order of the text.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut found = self.misreadings.clone();
        let misread: BTreeSet<_> = found.iter().map(|(offset, _)| *offset).collect();
        for flaw in self.sketch.iter().flat_map(Sketch::flaws) {
            let offset = match (flaw.cell, flaw.problem) {
                (Some((x, y)), _) => self.tiles_at[y as usize][x as usize],
                (None, Problem::Name) => self.name_at,
                (None, Problem::Author) => self.author_at,
                (None, _) => self.grid_at,
            };
            if flaw.cell.is_none() || !misread.contains(&offset) {
                found.push((offset, flaw.problem.to_string()));
            }
        }
        if !found.is_empty() {
            found.extend(self.suspicions.clone());
        }
        found.sort_by_key(|(offset, _)| *offset);

        let (mut symbols, mut line, mut column) = (self.text.char_indices().peekable(), 1, 1);
        let locate = |(offset, problem)| {
            while let Some((_, symbol)) = symbols.next_if(|&(at, _)| at < offset) {
                (line, column) = if symbol == '\n' { (line + 1, 1) } else { (line, column + 1) };
            }
            Mistake { line, column, problem }
        };
        found.into_iter().map(locate).collect()
    }

    fn misread(&mut self, offset: usize, problem: impl Into<String>) {
        self.misreadings.push((offset, problem.into()));
    }

    /// They become comments, so that the rest is read, and keeps its places.
    fn without_fences(&mut self, text: &str) -> String {
        let mut plain = String::new();
        for line in text.split_inclusive('\n') {
            if line.trim_start().starts_with(FENCE) {
                self.misread(plain.len(), "remove the lines of backticks: they are not part of the map");
                plain += &line.replacen('`', "#", 1);
            } else {
                plain += line;
            }
        }
        plain
    }

    /// Where the syntax is not sound, a key that is missing may only have been lost to that.
    fn take_table(&mut self, table: &DeTable, text: &str, is_sound: bool) {
        let value = |key: &str| table.get(key).map(|value| (value.span(), value.get_ref()));
        let version = match value("version") {
            None => 1,
            Some((span, value)) => match whole_number(value) {
                Some(newer) if newer > FORMAT_VERSION => {
                    return self.misread(
                        span.start,
                        format!("this map is in format {newer}, so it needs a newer Riposte"),
                    );
                }
                Some(version) => version,
                None => {
                    self.misread(
                        span.start,
                        format!("the version must be a number, such as {FORMAT_VERSION}"),
                    );
                    FORMAT_VERSION
                }
            },
        };
        // Format 1 let any other key have any value.
        let words = |key: &str| {
            let (span, value) = value(key)?;
            Some((span.start, value.as_str().map(str::to_owned).ok_or(format!("put the {key} in quotes"))))
        };
        let is_strict = version > 1;

        let name = match words("name") {
            Some((offset, name)) => {
                self.name_at = offset;
                name.map_err(|problem| self.misread(offset, problem)).ok()
            }
            None if is_sound => Some(String::new()),
            None => None,
        };
        let name = name.unwrap_or_else(|| "Unread".to_owned());
        let mut author = String::new();
        match words("author") {
            Some((offset, Ok(given))) if is_strict || is_a_label(&given) => {
                (self.author_at, author) = (offset, given)
            }
            Some((offset, Err(problem))) if is_strict => self.misread(offset, problem),
            _ => {}
        }
        let mut theme = Theme::by_name(name.trim());
        if let Some((offset, given)) = words("theme") {
            let is_named =
                |theme: &Theme| given.as_ref().is_ok_and(|key| key.trim().eq_ignore_ascii_case(theme.key()));
            match Theme::ALL.iter().copied().find(is_named) {
                Some(named) => theme = named,
                None if is_strict => {
                    let keys: Vec<_> =
                        Theme::ALL.iter().map(|theme| format!("\"{}\"", theme.key())).collect();
                    self.misread(offset, format!("the theme must be one of {}", keys.join(", ")));
                }
                None => {}
            }
        }

        let span = value("grid").map(|(span, _)| span);
        self.grid_at = span.as_ref().map_or(0, |span| span.start);
        let quoted = span.and_then(|span| text.get(span)).unwrap_or_default();
        match ["'''", "\"\"\""].iter().find_map(|quotes| quoted.strip_prefix(quotes)?.strip_suffix(quotes)) {
            Some(inner) => {
                let mut sketch = self.take_grid(inner);
                (sketch.name, sketch.author, sketch.theme) = (name, author, theme);
                self.sketch = Some(sketch);
            }
            None if is_sound => {
                self.misread(self.grid_at, "write grid = ''', then one row to a line, and then '''")
            }
            None => {}
        }
    }

    /// It is read from the file's own text, so that each tile keeps its line and column. Blank lines, shared
    /// indentation and trailing spaces are left out.
    fn take_grid(&mut self, inner: &str) -> Sketch {
        let mut rows: Vec<Row> = Vec::new();
        let mut offset = self.grid_at + 3;
        for line in inner.split_inclusive('\n') {
            rows.extend(Some((offset, line.trim_end())).filter(|(_, row)| !row.is_empty()));
            offset += line.len();
        }
        let indent = rows
            .iter()
            .map(|(_, row)| row.chars().take_while(|symbol| symbol.is_whitespace()).count())
            .min()
            .unwrap_or(0);
        self.suspect_indentation(&rows, indent);

        let mut grid = Vec::new();
        for &(row_at, row) in &rows {
            let mut tiles = row.char_indices().skip(indent).map(|(at, symbol)| (row_at + at, symbol));
            let most = if grid.len() < Sketch::MAX_HEIGHT as usize { Sketch::MAX_WIDTH as usize } else { 0 };
            let kept: Vec<_> = tiles.by_ref().take(most).collect();
            if let Some((offset, _)) = tiles.next() {
                self.misread(
                    offset,
                    format!("a grid is at most {} by {} tiles", Sketch::MAX_WIDTH, Sketch::MAX_HEIGHT),
                );
            }
            if most == 0 {
                break;
            }
            self.tiles_at.push(kept.iter().map(|(offset, _)| *offset).collect());
            grid.push(Vec::from_iter(kept.into_iter().map(|(offset, symbol)| self.piece(offset, symbol))));
        }
        let width = grid.iter().map(Vec::len).max().unwrap_or(0);
        let piece_at = |(x, y): Cell| grid[y as usize].get(x as usize).copied().unwrap_or(Piece::Void);
        Sketch::new(width as i32, grid.len() as i32, piece_at)
    }

    /// A tab is one character, however wide it looks, so rows that are indented in two ways do not line up.
    fn suspect_indentation(&mut self, rows: &[Row], indent: usize) {
        let margin = |row: &str| row.chars().take(indent).collect::<String>();
        if rows.windows(2).all(|pair| margin(pair[0].1) == margin(pair[1].1)) {
            return;
        }
        for &(row_at, row) in rows {
            if let Some((at, symbol)) = margin(row).char_indices().find(|(_, symbol)| *symbol != ' ') {
                let problem = format!(
                    "this row is indented with {} and others are not: use plain spaces",
                    describe(symbol)
                );
                self.suspicions.push((row_at + at, problem));
            }
        }
    }

    /// Floor stands in for what is no tile, and is not blamed for more.
    fn piece(&mut self, offset: usize, symbol: char) -> Piece {
        Piece::from_symbol(symbol).unwrap_or_else(|| {
            let advice = if symbol.is_whitespace() {
                "use a plain space for outside, or '.' for floor".to_owned()
            } else {
                format!(
                    "use one of {}",
                    Piece::all().map(Piece::symbol).filter(|&symbol| symbol != ' ').collect::<String>()
                )
            };
            self.misread(offset, format!("{} is not a tile: {advice}", describe(symbol)));
            Piece::Floor
        })
    }
}

fn whole_number(value: &DeValue) -> Option<u32> {
    let number = value.as_integer()?;
    u32::from_str_radix(number.as_str(), number.radix()).ok()
}

/// In words, where it could not be seen or would be taken for another.
fn describe(symbol: char) -> String {
    match symbol {
        '\t' => "a tab".to_owned(),
        '\u{a0}' | '\u{202f}' => "a non-breaking space".to_owned(),
        '\u{2026}' => "an ellipsis, which was three dots,".to_owned(),
        _ if symbol.is_whitespace() => format!("an unusual space (U+{:04X})", u32::from(symbol)),
        _ if symbol.is_ascii_graphic() || symbol.escape_debug().len() == 1 => format!("'{symbol}'"),
        _ => format!("an invisible character (U+{:04X})", u32::from(symbol)),
    }
}
