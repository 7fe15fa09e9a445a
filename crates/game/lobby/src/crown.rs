//! What whoever wears the crown can order, and what is granted to those who ask to change teams.

use sim::{Handicap, Rng, Seat, Team};

use crate::standing::Standing;
use crate::{Epoch, NodeId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Move(Seat, Team),
    Shuffle,
    Handicap(Seat, Handicap),
    GiveCrown(NodeId),
    /// As it stands.
    EndMatch,
    /// Without waiting for those who are not ready.
    StartNow,
}

impl Order {
    pub(crate) fn apply(self, epoch: &mut Epoch, rng: &mut Rng) {
        match self {
            Self::Move(seat, team) => epoch.move_to(seat, team),
            Self::Shuffle => shuffle(epoch, rng),
            Self::Handicap(seat, handicap) => epoch.set_handicap(seat, handicap),
            Self::GiveCrown(node) => {
                if let Some(place) = epoch.members.iter().position(|member| member.node == node) {
                    epoch.members[..=place].rotate_right(1);
                    epoch.lineage.crown = None;
                }
            }
            Self::EndMatch => epoch.is_called_off = true,
            // It changes no epoch: the lobby begins its countdown.
            Self::StartNow => {}
        }
    }
}

/// The players are dealt out first and the bots after them, so each team has its share of both.
fn shuffle(epoch: &mut Epoch, rng: &mut Rng) {
    let mut seats: Vec<_> = epoch.occupants().map(|(seat, _)| seat).collect();
    seats.sort_by_cached_key(|&seat| (epoch.holder(seat).is_none(), rng.bits()));
    seats.into_iter().zip(Team::ALL.iter().cycle()).for_each(|(seat, &team)| epoch.move_to(seat, team));
}

/// The moves that need no one's leave: two who want each other's places, or one who goes to the smaller team.
pub fn granted_wishes(standing: Standing) -> Vec<Order> {
    let epoch = standing.epoch;
    let wish_for = |team: Team| {
        epoch.members.iter().find(|member| {
            let wanted = standing.contacts.status_of(member.node).and_then(|status| status.wants_team);
            wanted == Some(team) && epoch.team_of(member.node) != wanted
        })
    };
    let players =
        |team| epoch.members.iter().filter(|member| epoch.team_of(member.node) == Some(team)).count();
    let wishes: Vec<_> = Team::ALL.iter().filter_map(|&team| Some((wish_for(team)?.seat, team))).collect();
    let is_fair = |&&(_, team): &&(Seat, Team)| wishes.len() == 2 || 2 * players(team) < epoch.members.len();
    wishes.iter().filter(is_fair).map(|&(seat, team)| Order::Move(seat, team)).collect()
}
