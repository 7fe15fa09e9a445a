//! Riposte on top of the `rollback` crate: the lobby and its settings, teams, the cup, chat and graffiti, and what a
//! player is shown of a room. The crate has no I/O, no clock and no words for a player. `game.rs` is where Riposte
//! implements [`rollback::Game`], and `room.rs` is what the program calls.

mod chat;
mod cup;
mod game;
mod graffiti;
mod listing;
mod lobby;
pub mod message;
mod orders;
mod output;
mod peer;
mod plan;
mod player;
mod record;
mod room;
mod roster;
mod seat_view;
mod settings;
mod setup;
mod status;
pub mod synctest;
pub mod text;
mod threats;
mod unanswered;
mod view;

pub use cup::{Award, BALLOT_SIZE, BallotOption, Cup, Entrant};
pub use link::{Millis, NodeId, PlayerId};
pub use lobby::Lobby;
pub use message::{GraffitiTag, MAX_TAGS, VERSION};
pub use orders::Order;
pub use output::{ChatRefusal, MatchEvent, Notice, Output, Recording};
pub use peer::Peer;
pub use player::{Occupant, PlayerInfo, WarmUpPose};
pub use record::RoomRecord;
pub use rollback::{Decision, DesyncReport, Offence, Preferences, ProfileId, Rollbacks, TICKS_PER_MS};
pub use room::Room;
pub use roster::{Epoch, Roster};
pub use seat_view::SeatView;
pub use settings::{MapChoice, MatchSettings};
pub use setup::RoomSetup;
pub use status::{CoordinatorStatus, PlayerStatus, Vote};
pub use text::{ChatLine, Name};
pub use view::{LinkView, RoomView, Unseated};
