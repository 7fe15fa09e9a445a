//! Peer-to-peer rollback for any deterministic [`Game`], with late joins, spectators, survival of any peer's crash,
//! and repair of desyncs.
//!
//! The *tail* is the newest world for which every input is known, and is the same on every peer. The [`Head`] is the
//! tail advanced to now on predicted inputs, by GGRS. A match is a chain of [`Epoch`]s, each with fixed members and
//! an agreed starting world. The crate has no I/O and no clock: packets and the time go in, and an [`Output`] comes
//! out. `docs/rollback.md` is the guide. Start reading at `game.rs`, and then `room/mod.rs`.

mod change;
mod contact;
mod contacts;
mod decision;
mod delay;
mod desync;
mod election;
mod epoch;
mod game;
mod head;
mod heartbeats;
mod input;
mod membership;
mod output;
mod peer;
mod play;
mod rank;
mod room;
mod spectators;
mod state;
mod timeouts;
pub mod wire;

pub use contact::Contact;
pub use decision::{Absence, Cause, Decision, Demotion};
pub use delay::DELAY_TICKS_RANGE;
pub use desync::DesyncReport;
pub use epoch::{
    Ban, Benching, DEFAULT_WINDOW_TICKS, Epoch, EpochId, EpochTag, Member, Offence, ProfileId,
    WINDOW_TICKS_RANGE,
};
pub use game::{Game, MissingInput, NewMatch, NextEpoch, Progress, StateOf};
pub use head::{CHECK_DISTANCES, Head, HeadStep, Mismatch, Rollbacks, SyncTest};
pub use input::{Input, Inputs, MAX_SEATS, SeatIndex, TICKS_PER_MS, TICKS_PER_SECOND, Tick};
pub use output::{Checkpoint, Notice, Output};
pub use peer::{Peer, is_settled};
pub use play::{MAX_INPUT_LEAD_TICKS, Match};
pub use room::{Preferences, Room, Unseated};
pub use state::RoomState;
