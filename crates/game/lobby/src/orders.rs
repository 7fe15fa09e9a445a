//! What the coordinator can order, and which requests to change team are granted without asking it.

use link::NodeId;
use sim::{Handicap, Rng, Seat, Team};
use strum::VariantArray;

use crate::roster::{Epoch, team_of};
use crate::status::RoomState;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Move(Seat, Team),
    Shuffle,
    Handicap(Seat, Handicap),
    MakeCoordinator(NodeId),
    /// Ends the match with the scores as they stand.
    EndMatch,
    /// Starts the match without waiting for players who are not ready.
    StartNow,
}

impl Order {
    pub(crate) fn apply(self, epoch: &mut Epoch, rng: &mut Rng) {
        match self {
            Self::Move(seat, team) => epoch.roster.move_to(seat, team),
            Self::Shuffle => shuffle(epoch, rng),
            Self::Handicap(seat, handicap) => epoch.roster.set_handicap(seat, handicap),
            Self::MakeCoordinator(node) => epoch.promote(node),
            Self::EndMatch => epoch.roster.is_called_off = true,
            // This order only begins the lobby's countdown, and changes no epoch.
            Self::StartNow => {}
        }
    }
}

/// Deals out the players first and then the bots, so that each team has its share of both.
fn shuffle(epoch: &mut Epoch, rng: &mut Rng) {
    let mut seats: Vec<_> = epoch.roster.occupants().map(|(seat, _)| seat).collect();
    seats.sort_by_cached_key(|&seat| (epoch.holder(seat.index()).is_none(), rng.bits()));
    seats
        .into_iter()
        .zip(Team::VARIANTS.iter().cycle())
        .for_each(|(seat, &team)| epoch.roster.move_to(seat, team));
}

/// Returns the requested moves that need no approval: a swap of two players, or a move to the smaller team.
pub fn fair_team_changes(room: RoomState) -> Vec<Order> {
    let epoch = room.epoch;
    let seat_that_wants = |team: Team| {
        let member = epoch.members.iter().find(|member| {
            let wanted = room.contacts.status_of(member.node).and_then(|status| status.game.wants_team);
            wanted == Some(team) && team_of(epoch, member.node) != wanted
        });
        member.map(|member| Seat::new(member.seat))
    };
    let players_on =
        |team| epoch.members.iter().filter(|member| team_of(epoch, member.node) == Some(team)).count();
    let requests: Vec<_> =
        Team::VARIANTS.iter().filter_map(|&team| Some((seat_that_wants(team)?, team))).collect();
    let is_fair =
        |&&(_, team): &&(Seat, Team)| requests.len() == 2 || 2 * players_on(team) < epoch.members.len();
    requests.iter().filter(is_fair).map(|&(seat, team)| Order::Move(seat, team)).collect()
}
