//! The headless commands. Each prints its results as JSON lines. `bench` and `golden` also run in a page.

#[cfg(not(target_arch = "wasm32"))]
pub mod arena;
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
pub mod camper;
#[cfg(not(target_arch = "wasm32"))]
mod catches;
#[cfg(not(target_arch = "wasm32"))]
mod churn;
pub mod golden;
#[cfg(not(target_arch = "wasm32"))]
mod hits;
mod largest;
#[cfg(not(target_arch = "wasm32"))]
mod parallel;
#[cfg(not(target_arch = "wasm32"))]
pub mod peer;
#[cfg(not(target_arch = "wasm32"))]
pub mod record;
#[cfg(not(target_arch = "wasm32"))]
pub mod soak;
#[cfg(not(target_arch = "wasm32"))]
pub mod strokes;
#[cfg(not(target_arch = "wasm32"))]
pub mod synctest;
#[cfg(not(target_arch = "wasm32"))]
mod tally;
#[cfg(not(target_arch = "wasm32"))]
pub mod wilds;

/// Prints one flushed line. It fails, and so ends the command, when nobody is reading any more.
#[cfg(not(target_arch = "wasm32"))]
pub fn print(line: &serde_json::Value) -> std::io::Result<()> {
    use std::io::Write;
    let mut out = std::io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
