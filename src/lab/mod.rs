//! The headless commands. Each prints its results as JSON lines. `bench` and `golden` also run in a page.

pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod frames;
pub mod golden;
mod largest;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;

/// Rounds to two decimal places.
fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
