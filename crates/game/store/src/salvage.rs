//! Gets what can be had from a text with mistakes in it, so that one bad line costs only that line.

use toml::{Table, Value};

use crate::document::Mistake;

/// With more bad lines than this, a table is given up.
const MAX_BAD_LINES_IN_A_TABLE: usize = 20;

#[derive(Default)]
pub struct Salvage {
    pub table: Table,
    pub mistakes: Vec<Mistake>,
}

pub fn is_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// Reads `text` a table at a time. `check` finds the first mistake in such a part.
pub fn salvage(text: &str, check: &dyn Fn(&str) -> Option<Mistake>) -> Salvage {
    let (mut salvage, mut lines_before) = (Salvage::default(), 0);
    for part in Vec::from_iter(text.lines()).chunk_by_mut(|_, next| !is_header(next)) {
        for _ in 0..=MAX_BAD_LINES_IN_A_TABLE {
            let part_text = part.join("\n");
            let Some(mistake) = check(&part_text) else {
                overlay(&mut salvage.table, part_text.parse().unwrap_or_default());
                break;
            };
            let bad_line = part.get_mut(mistake.line - 1).filter(|line| !line.is_empty() && !is_header(line));
            salvage.mistakes.push(Mistake { line: lines_before + mistake.line, ..mistake });
            let Some(bad_line) = bad_line else { break };
            *bad_line = "";
        }
        lines_before += part.len();
    }
    salvage
}

/// Lays the values of `top` over those of `base`. A text with a letter that could not be decoded replaces nothing.
pub fn overlay(base: &mut Table, top: Table) {
    for (key, value) in top {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(inner_top)) => overlay(inner, inner_top),
            (Some(_), Value::String(text)) if text.contains(char::REPLACEMENT_CHARACTER) => {}
            (_, value) => _ = base.insert(key, value),
        }
    }
}
