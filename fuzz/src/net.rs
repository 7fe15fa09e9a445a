//! The game's `net`, without what does I/O.

#[path = "../../src/net/budget.rs"]
pub mod budget;
#[path = "../../src/net/desync.rs"]
pub mod desync;
#[path = "../../src/net/epoch.rs"]
pub mod epoch;
#[path = "../../src/net/ggrs_feed.rs"]
pub mod ggrs_feed;
#[path = "../../src/net/head.rs"]
pub mod head;
#[path = "../../src/net/ids.rs"]
pub mod ids;
#[path = "../../src/net/ledger.rs"]
pub mod ledger;
#[path = "../../src/net/peer.rs"]
pub mod peer;
#[path = "../../src/net/plan.rs"]
pub mod plan;
#[path = "../../src/net/rollback.rs"]
pub mod rollback;
#[path = "../../src/net/room/mod.rs"]
pub mod room;
#[path = "../../src/net/text.rs"]
pub mod text;
#[path = "../../src/net/wire.rs"]
pub mod wire;

#[path = "../../src/net/link"]
pub mod link {
    mod impair;
    pub mod memory;

    pub use impair::Impairment;
}

pub use desync::DesyncReport;
pub use epoch::Profile;
pub use ids::{EpochId, EpochTag, Millis, NodeId, PlayerId};
pub use peer::Peer;
pub use room::{Choices, Happening, SeatView};
pub use text::{ChatLine, Name};
pub use wire::Tag;
