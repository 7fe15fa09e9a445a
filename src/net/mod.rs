//! Playing together: the tail that everyone agrees on, the head that GGRS predicts from it, the room protocol
//! that changes who is playing, and the links that carry it all. `docs/netcode.md` is the guide.

mod budget;
mod desync;
mod epoch;
mod ggrs_feed;
mod head;
mod ids;
mod ledger;
pub mod link;
mod log;
mod peer;
pub mod plan;
mod rollback;
mod room;
pub mod session;
pub mod synctest;
pub mod text;
mod wire;

pub use desync::DesyncReport;
pub use epoch::Profile;
pub use ids::{EpochId, EpochTag, Millis, NodeId, PlayerId};
pub use peer::Peer;
pub use room::{Choices, Happening, RoomView, SeatView, Sideline};
pub use text::{ChatLine, Name};
pub use wire::{MAX_TAGS, Tag};
