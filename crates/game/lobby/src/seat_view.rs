//! One seat of a room, as a player is shown it.

use link::NodeId;
use sim::{Handicap, Seat, Team};

use crate::player::{PlayerInfo, WarmUpPose};

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    pub team: Team,
    pub info: PlayerInfo,
    /// The peer who is playing the seat, or `None` while a bot is.
    pub node: Option<NodeId>,
    /// Whether the seat belongs to a player, present or not.
    pub is_players: bool,
    /// Whether the head has run past the window without this seat's inputs.
    pub is_lagging: bool,
    pub is_ready: bool,
    pub is_coordinator: bool,
    pub handicap: Handicap,
    pub asks_to_switch: bool,
    /// The option on the cup's ballot that the player has voted for.
    pub vote: Option<usize>,
    pub warm_up: Option<WarmUpPose>,
}

impl SeatView {
    /// Makes the view of a bot's seat.
    pub fn new(seat: Seat, team: Team, info: PlayerInfo) -> Self {
        Self {
            seat,
            team,
            info,
            node: None,
            is_players: false,
            is_lagging: false,
            is_ready: false,
            is_coordinator: false,
            handicap: Handicap::None,
            asks_to_switch: false,
            vote: None,
            warm_up: None,
        }
    }
}
