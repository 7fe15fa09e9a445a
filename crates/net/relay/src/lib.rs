//! What the game and the server share: the relay's envelopes, the list of rooms, and the limiting of rates.

mod envelope;
pub mod listing;
mod token_bucket;

pub use self::envelope::{Address, BATCH_BYTES, Envelope, MAX_CONTENTS_BYTES};
pub use self::token_bucket::TokenBucket;
