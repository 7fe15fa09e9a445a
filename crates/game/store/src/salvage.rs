//! Parses as much as possible of a damaged TOML text, so that one bad line loses only that line.

use toml::{Table, Value};

use crate::document::ParseError;

/// With more bad lines than this, a table is given up.
const MAX_BAD_LINES_IN_A_TABLE: usize = 20;

#[derive(Default)]
pub struct Salvage {
    pub table: Table,
    pub parse_errors: Vec<ParseError>,
}

pub fn is_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// Parses `text` a table at a time, and skips the bad lines. `check` finds the first error in one table's text.
pub fn salvage(text: &str, check: &dyn Fn(&str) -> Option<ParseError>) -> Salvage {
    let (mut salvage, mut lines_before) = (Salvage::default(), 0);
    for part in Vec::from_iter(text.lines()).chunk_by_mut(|_, next| !is_header(next)) {
        for _ in 0..=MAX_BAD_LINES_IN_A_TABLE {
            let part_text = part.join("\n");
            let Some(parse_error) = check(&part_text) else {
                overlay(&mut salvage.table, part_text.parse().unwrap_or_default());
                break;
            };
            let bad_line =
                part.get_mut(parse_error.line - 1).filter(|line| !line.is_empty() && !is_header(line));
            salvage.parse_errors.push(ParseError { line: lines_before + parse_error.line, ..parse_error });
            let Some(bad_line) = bad_line else { break };
            *bad_line = "";
        }
        lines_before += part.len();
    }
    salvage
}

/// Copies the values of `top` into `base`. A string with a character that could not be decoded does not replace a
/// value.
pub fn overlay(base: &mut Table, top: Table) {
    for (key, value) in top {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(inner_top)) => overlay(inner, inner_top),
            (Some(_), Value::String(text)) if text.contains(char::REPLACEMENT_CHARACTER) => {}
            (_, value) => _ = base.insert(key, value),
        }
    }
}
