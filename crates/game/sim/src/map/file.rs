//! Reads a map's text, and finds every mistake in it. `docs/maps.md` describes the format.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};

use super::check::is_valid_label;
use super::{
    Cell, FORMAT_VERSION, MAX_FILE_BYTES, MapDesign, MapError, Mistake, Piece, Problem, SyntaxProblem,
    TextProblem, Theme,
};

const FENCE: &str = "```";

/// One row of the grid, and its offset in the file.
type Row<'a> = (usize, &'a str);

/// A map's text, as far as it could be read. Every position in the text is an offset in bytes.
#[derive(Default)]
pub struct File {
    text: String,
    /// `None` if there is no grid to be found.
    pub design: Option<MapDesign>,
    /// The problems that kept a part of the text out of the design.
    syntax_problems: Vec<(usize, SyntaxProblem)>,
    /// Oddities that are reported only if the map has a real mistake too.
    hints: Vec<(usize, SyntaxProblem)>,
    name_at: usize,
    author_at: usize,
    grid_at: usize,
    /// For each row, the offset of each of its tiles.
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
            file.report(
                error.span().map_or(0, |span| span.start),
                SyntaxProblem::Toml { message: error.message().to_owned() },
            );
        }
        file.read_table(table.get_ref(), &text, errors.is_empty());
        Ok(file)
    }

    pub fn has_syntax_problems(&self) -> bool {
        !self.syntax_problems.is_empty()
    }

    /// Every mistake, in the order of the text.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let as_text_problem =
            |(offset, problem): &(usize, SyntaxProblem)| (*offset, TextProblem::Syntax(problem.clone()));
        let mut found: Vec<_> = self.syntax_problems.iter().map(as_text_problem).collect();
        let unread: BTreeSet<_> = found.iter().map(|(offset, _)| *offset).collect();
        for flaw in self.design.iter().flat_map(MapDesign::flaws) {
            let offset = match (flaw.cell, flaw.problem) {
                (Some((x, y)), _) => self.tiles_at[y as usize][x as usize],
                (None, Problem::Name) => self.name_at,
                (None, Problem::Author) => self.author_at,
                (None, _) => self.grid_at,
            };
            if flaw.cell.is_none() || !unread.contains(&offset) {
                found.push((offset, TextProblem::Design(flaw.problem)));
            }
        }
        if !found.is_empty() {
            found.extend(self.hints.iter().map(as_text_problem));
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

    fn report(&mut self, offset: usize, problem: SyntaxProblem) {
        self.syntax_problems.push((offset, problem));
    }

    /// Reports each line of backticks and turns it into a comment, so that the rest is read and keeps its offsets.
    fn without_fences(&mut self, text: &str) -> String {
        let mut plain = String::new();
        for line in text.split_inclusive('\n') {
            if line.trim_start().starts_with(FENCE) {
                self.report(plain.len(), SyntaxProblem::CodeFence);
                plain += &line.replacen('`', "#", 1);
            } else {
                plain += line;
            }
        }
        plain
    }

    /// `is_valid` says whether the text is valid TOML. If not, a missing key is not reported, since the syntax error
    /// may have hidden it.
    fn read_table(&mut self, table: &DeTable, text: &str, is_valid: bool) {
        let value = |key: &str| table.get(key).map(|value| (value.span(), value.get_ref()));
        let version = match value("version") {
            None => 1,
            Some((span, value)) => match whole_number(value) {
                Some(newer) if newer > FORMAT_VERSION => {
                    return self.report(span.start, SyntaxProblem::NewerFormat { version: newer });
                }
                Some(version) => version,
                None => {
                    self.report(span.start, SyntaxProblem::VersionNotANumber);
                    FORMAT_VERSION
                }
            },
        };
        // Format 1 let any other key have any value.
        let string = |key: &str| {
            let (span, value) = value(key)?;
            Some((span.start, value.as_str().map(str::to_owned)))
        };
        let is_strict = version > 1;

        let name = match string("name") {
            Some((offset, name)) => {
                self.name_at = offset;
                if name.is_none() {
                    self.report(offset, SyntaxProblem::NameNotQuoted);
                }
                name
            }
            None if is_valid => Some(String::new()),
            None => None,
        };
        let name = name.unwrap_or_else(|| "Unread".to_owned());
        let mut author = String::new();
        match string("author") {
            Some((offset, Some(given))) if is_strict || is_valid_label(&given) => {
                (self.author_at, author) = (offset, given)
            }
            Some((offset, None)) if is_strict => self.report(offset, SyntaxProblem::AuthorNotQuoted),
            _ => {}
        }
        let mut theme = Theme::by_name(name.trim());
        if let Some((offset, given)) = string("theme") {
            match given.as_deref().and_then(Theme::from_key) {
                Some(named) => theme = named,
                None if is_strict => self.report(offset, SyntaxProblem::UnknownTheme),
                None => {}
            }
        }

        let span = value("grid").map(|(span, _)| span);
        self.grid_at = span.as_ref().map_or(0, |span| span.start);
        let quoted = span.and_then(|span| text.get(span)).unwrap_or_default();
        match ["'''", "\"\"\""].iter().find_map(|quotes| quoted.strip_prefix(quotes)?.strip_suffix(quotes)) {
            Some(inner) => {
                let mut design = self.read_grid(inner);
                (design.name, design.author, design.theme) = (name, author, theme);
                self.design = Some(design);
            }
            None if is_valid => self.report(self.grid_at, SyntaxProblem::NoGrid),
            None => {}
        }
    }

    /// The grid is read from the file's own text, so that each tile keeps its line and column. Blank lines, shared
    /// indentation and trailing spaces are left out.
    fn read_grid(&mut self, inner: &str) -> MapDesign {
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
        self.check_indentation(&rows, indent);

        let mut grid = Vec::new();
        for &(row_at, row) in &rows {
            let mut tiles = row.char_indices().skip(indent).map(|(at, symbol)| (row_at + at, symbol));
            let most =
                if grid.len() < MapDesign::MAX_HEIGHT as usize { MapDesign::MAX_WIDTH as usize } else { 0 };
            let kept: Vec<_> = tiles.by_ref().take(most).collect();
            if let Some((offset, _)) = tiles.next() {
                self.report(offset, SyntaxProblem::GridTooLarge);
            }
            if most == 0 {
                break;
            }
            self.tiles_at.push(kept.iter().map(|(offset, _)| *offset).collect());
            grid.push(Vec::from_iter(kept.into_iter().map(|(offset, symbol)| self.piece(offset, symbol))));
        }
        let width = grid.iter().map(Vec::len).max().unwrap_or(0);
        let piece_at = |(x, y): Cell| grid[y as usize].get(x as usize).copied().unwrap_or(Piece::Void);
        MapDesign::new(width as i32, grid.len() as i32, piece_at)
    }

    /// A tab is one character, however wide it looks, so rows that are indented in two ways do not line up.
    fn check_indentation(&mut self, rows: &[Row], indent: usize) {
        let margin = |row: &str| row.chars().take(indent).collect::<String>();
        if rows.windows(2).all(|pair| margin(pair[0].1) == margin(pair[1].1)) {
            return;
        }
        for &(row_at, row) in rows {
            if let Some((at, symbol)) = margin(row).char_indices().find(|(_, symbol)| *symbol != ' ') {
                let problem = SyntaxProblem::MixedIndentation { symbol };
                self.hints.push((row_at + at, problem));
            }
        }
    }

    /// An unknown symbol is reported and read as floor.
    fn piece(&mut self, offset: usize, symbol: char) -> Piece {
        Piece::from_symbol(symbol).unwrap_or_else(|| {
            self.report(offset, SyntaxProblem::NotATile { symbol });
            Piece::Floor
        })
    }
}

fn whole_number(value: &DeValue) -> Option<u32> {
    let number = value.as_integer()?;
    u32::from_str_radix(number.as_str(), number.radix()).ok()
}
