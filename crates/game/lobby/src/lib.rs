//! Playing together: the tail that everyone agrees on, the head that GGRS predicts from it, and the protocol
//! that changes who is playing. Packets and the time go in, and an [`Output`] comes out. There is no I/O, no
//! clock, and nothing in words for a player. `docs/netcode.md` is the guide, and `room/mod.rs` the place to start.

mod change;
mod contact;
mod contacts;
mod crown;
mod cup;
mod decision;
mod desync;
mod election;
mod epoch;
mod game;
mod head;
mod ids;
mod lineage;
mod lobby;
mod membership;
mod output;
mod peer;
mod pulsing;
mod room;
pub mod settings;
mod spectators;
mod standing;
mod talk;
pub mod text;
mod timeouts;
pub mod wire;

pub use crown::Order;
pub use cup::{Award, BALLOT_SIZE, Cup, Entrant, Fixture};
pub use decision::{Absence, Cause, Decision, Demotion};
pub use desync::DesyncReport;
pub use epoch::{Epoch, Offence, Profile};
pub use game::{Game, REACH_TICKS, TICKS_PER_MS};
pub use head::{Rollbacks, synctest};
pub use ids::{EpochId, EpochTag, Millis, NodeId, PlayerId, ProfileId};
pub use lineage::{Ban, Lineage};
pub use output::{ChatRefusal, MatchEvent, Notice, Output, Recording};
pub use peer::Peer;
pub use room::{LinkView, Room, RoomView, Route, SeatView, Unseated};
pub use settings::{MapChoice, MatchSettings, Preferences, RoomSetup};
pub use text::{ChatLine, Name};
pub use wire::{MAX_TAGS, Stroll, Tag, Version};
