//! The headless commands. Each prints its results to standard output as JSON lines.

pub mod arena;
mod churn;
pub mod parallel;
pub mod peer;
pub mod pilot;
pub mod soak;
pub mod synctest;
mod tally;

use std::io::Write;

/// Prints one flushed line. It fails, and so ends the command, when nobody is reading any more.
fn print(line: &serde_json::Value) -> std::io::Result<()> {
    let mut out = std::io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}

/// Text, because JSON numbers lose bits past 53 in most readers.
fn hex(checksum: u64) -> String {
    format!("{checksum:016x}")
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
