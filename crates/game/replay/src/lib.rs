//! Replays. A file holds two tracks: snapshots and inputs, which only the same rules can play again, and
//! scenes, which any later release can show. `docs/replays.md` gives the format.

mod codes;
mod container;
mod extras;
mod frame;
mod player;
mod props;
mod recorder;
mod scenes;
mod table;
#[cfg(test)]
mod tests;
mod verify;
mod wilds;

pub use container::{Error, FORMAT_VERSION, MAGIC, MAX_FILE_BYTES};
pub use frame::Frame;
pub use player::Replay;
pub use recorder::{BLOCK_TICKS, Recorder};
pub use verify::{Verified, verify};
