//! Replays. A file holds two tracks: snapshots and inputs, which only the same rules can play again, and
//! scenes, which any later release can show. `docs/replays.md` gives the format.

mod container;
mod film;
mod library;
mod player;
mod recorder;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod verify;

pub use container::MAX_FILE_BYTES;
pub use film::Still;
pub use library::{Shelved, record_every_match};
pub use player::Replay;
#[cfg(not(target_arch = "wasm32"))]
pub use {recorder::Recorder, verify::verify};
