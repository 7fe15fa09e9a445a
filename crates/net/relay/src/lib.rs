//! What the game and the signaling server share: the relay's envelopes, the names and listings of rooms, the
//! cleaning of players' text, and a rate limiter.

mod envelope;
pub mod listing;
mod private_address;
pub mod room_name;
pub mod text;
mod token_bucket;

pub use self::envelope::{Address, BATCH_BYTES, Delivery, Envelope, EnvelopeKind, MAX_CONTENTS_BYTES};
pub use self::private_address::is_private_address;
pub use self::token_bucket::TokenBucket;

/// The TCP and UDP port that a server uses unless it is given another.
pub const DEFAULT_PORT: u16 = 3536;
