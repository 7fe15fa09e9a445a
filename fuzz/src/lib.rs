//! The fuzz targets. Each of the programs in `bin` hands one of them to libFuzzer.

mod camps;
mod decoders;
mod documents;
mod frames;
mod links;
mod packets;
mod snapshots;

pub use camps::camps;
pub use decoders::decoders;
pub use documents::documents;
pub use frames::frames;
pub use links::links;
pub use packets::packets;
pub use snapshots::snapshots;
