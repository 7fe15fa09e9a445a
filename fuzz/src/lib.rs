//! The game has no library to link to, so its pure parts are compiled here from their own files.

mod decoders;
#[allow(dead_code, unused_imports, reason = "the game uses the rest")]
mod net;
mod packets;
#[allow(dead_code, unused_imports, reason = "the game uses the rest")]
#[path = "../../src/scene/mod.rs"]
mod scene;
#[allow(dead_code, unused_imports, reason = "the game uses the rest")]
#[path = "../../src/sim/mod.rs"]
mod sim;
mod snapshots;

pub use decoders::decoders;
pub use packets::packets;
pub use snapshots::snapshots;
