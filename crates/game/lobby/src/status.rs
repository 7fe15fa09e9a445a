//! Riposte's part of the status that each peer publishes about itself.

use serde::{Deserialize, Serialize};
use sim::Team;

use crate::player::PlayerInfo;
use crate::roster::Roster;
use crate::settings::MatchSettings;
use crate::text::Name;

pub type RoomState<'a> = rollback::RoomState<'a, Roster, PlayerStatus>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerStatus {
    pub info: PlayerInfo,
    /// The number of the match that the player is ready to start, or 0.
    pub ready_for: u32,
    pub vote: Option<Vote>,
    pub wants_team: Option<Team>,
    /// The name of this peer's coordinator, for telling a newcomer whom it cannot reach.
    pub coordinator_name: Name,
    pub coordinating: Option<CoordinatorStatus>,
}

/// A vote for what one match of a cup should be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub match_number: u32,
    /// An index into the cup's ballot.
    pub choice: u8,
}

/// What only a coordinator publishes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoordinatorStatus {
    pub settings: MatchSettings,
    pub is_counting_down: bool,
    /// The seconds left until the match starts without waiting for those who are not ready.
    pub patience_s: Option<u8>,
}
