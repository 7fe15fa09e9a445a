//! The headless commands that need threads, files or sockets, and the parts that they share.

pub mod arena;
pub mod camp_bot;
mod catches;
mod churn;
mod habits;
mod hits;
mod parallel;
pub mod peer;
pub mod record;
pub mod soak;
pub mod strokes;
pub mod synctest;
mod tally;
pub mod wilds;

use std::io::{self, Write};

use super::{largest, rounded};

/// Prints one line of JSON, and flushes it. Printing fails, and so ends the command, when the output has no reader.
pub fn print(line: &serde_json::Value) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}
