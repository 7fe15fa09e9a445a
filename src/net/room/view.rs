//! The room as a player should see it.

use super::Room;
use crate::net::epoch::{Offence, Profile};
use crate::net::plan::Plan;
use crate::net::wire::Place;
use crate::net::{Millis, Name, NodeId};
use crate::sim::tuning::TICKS_PER_SECOND;
use crate::sim::{MAX_SEATS, Seat, Team};

/// A stall shorter than this is not worth naming anyone for.
const WAITING_SHOWN_MS: Millis = 150;
/// Links take a moment to open, so a missing one is only reported after this.
const UNREACHABLE_SHOWN_MS: Millis = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    pub team: Team,
    pub profile: Profile,
    /// Who is playing it. `None` while a bot is.
    pub node: Option<NodeId>,
    /// Whether it is a player's, present or not.
    pub is_players: bool,
    pub is_ready: bool,
    pub is_coordinator: bool,
}

impl SeatView {
    pub fn bot(seat: Seat, team: Team, profile: Profile) -> Self {
        Self { seat, team, profile, node: None, is_players: false, is_ready: false, is_coordinator: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkView {
    pub node: NodeId,
    pub name: Name,
    /// `None` while it is silent.
    pub ping_ms: Option<Millis>,
    pub is_seated: bool,
    /// Whether it goes through TURN, where that is known.
    pub is_relayed: Option<bool>,
}

/// Why this peer is not playing with the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Sideline {
    Watching,
    Joining,
    Full,
    Unreachable(Vec<Name>),
    Benched { offence: Offence, seconds: u32 },
    Kicked,
}

impl std::fmt::Display for Sideline {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Watching => write!(formatter, "You are watching."),
            Self::Joining => write!(formatter, "Joining the others..."),
            Self::Full => write!(formatter, "The room is full: all {MAX_SEATS} seats are taken."),
            Self::Unreachable(names) => {
                let names: Vec<_> = names.iter().map(|name| &**name).collect();
                write!(
                    formatter,
                    "Cannot reach {}. A router or firewall is in the way: try another network, or ask the server's owner to add TURN.",
                    names.join(", ")
                )
            }
            Self::Benched { offence: Offence::Diverging, seconds } => {
                write!(formatter, "Benched for {seconds} s: your game kept disagreeing with the others'.")
            }
            Self::Benched { seconds, .. } => {
                write!(formatter, "Benched for {seconds} s: your connection kept stalling the others.")
            }
            Self::Kicked => write!(formatter, "The coordinator kicked you from this room."),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomView {
    pub seats: Vec<SeatView>,
    pub links: Vec<LinkView>,
    pub own_seat: Option<Seat>,
    pub sideline: Option<Sideline>,
    pub is_coordinator: bool,
    pub has_enough_fighters: bool,
    pub plan: Plan,
    pub epoch_number: u32,
    pub match_number: u32,
    pub countdown_ms: Option<Millis>,
    pub waiting_for: Vec<Name>,
}

impl Room {
    pub fn view(&self) -> RoomView {
        let coordinator = self.coordinator();
        let seats = self.epoch.tenants().map(|(seat, tenant)| {
            let node = self.epoch.holder(seat).map(|member| member.node);
            let status = node.and_then(|node| {
                if node == self.me {
                    Some(&self.status)
                } else {
                    self.linked(node).map(|contact| &contact.status)
                }
            });
            SeatView {
                seat,
                team: tenant.team,
                profile: status
                    .filter(|status| status.version > 0)
                    .map_or(&tenant.profile, |status| &status.profile)
                    .clone(),
                node,
                is_players: tenant.owner.is_some(),
                is_ready: node.is_some_and(|node| self.is_ready(node)),
                is_coordinator: node.is_some() && node == coordinator,
            }
        });
        let links = self.contacts.iter().filter(|(_, contact)| contact.status.place != Place::Gone).map(
            |(&node, contact)| LinkView {
                node,
                name: contact.status.profile.name.clone(),
                ping_ms: contact.is_heard.then(|| contact.rtt_ms()),
                is_seated: self.epoch.member(node).is_some(),
                is_relayed: None,
            },
        );
        let is_awaited = |seat| {
            self.game
                .as_ref()
                .is_some_and(|game| game.seat.is_some() && game.waited_for(seat, self.now) > WAITING_SHOWN_MS)
        };
        RoomView {
            seats: seats.collect(),
            links: links.collect(),
            own_seat: self.epoch.member(self.me).filter(|_| self.is_member()).map(|member| member.seat),
            sideline: self.sideline(),
            is_coordinator: coordinator == Some(self.me),
            has_enough_fighters: self.has_enough_fighters(),
            plan: self.choices.plan.clone(),
            epoch_number: self.epoch.id.number,
            match_number: self.epoch.match_number,
            countdown_ms: self.countdown_ends.map(|ends| ends.saturating_sub(self.now)),
            waiting_for: self
                .epoch
                .members
                .iter()
                .filter(|member| is_awaited(member.seat))
                .map(|member| self.epoch.name_of(member))
                .collect(),
        }
    }

    pub fn sideline(&self) -> Option<Sideline> {
        let unreachable = self.unreachable();
        if self.is_member() {
            return (!unreachable.is_empty()).then_some(Sideline::Unreachable(unreachable));
        }
        Some(match self.epoch.bar(self.me.player, self.tail_tick()) {
            Some((Offence::Kicked, _)) => Sideline::Kicked,
            Some((offence, ticks)) => {
                Sideline::Benched { offence, seconds: ticks.div_ceil(TICKS_PER_SECOND) }
            }
            None if !self.choices.wants_seat => Sideline::Watching,
            None if self.epoch.members.len() == MAX_SEATS && self.epoch.member(self.me).is_none() => {
                Sideline::Full
            }
            None if !unreachable.is_empty() => Sideline::Unreachable(unreachable),
            None => Sideline::Joining,
        })
    }

    /// For a guest, the members whom it cannot reach. For a player left alone, the coordinator of those
    /// whom it can.
    fn unreachable(&self) -> Vec<Name> {
        let mut settled = self
            .contacts
            .values()
            .filter(|contact| contact.is_linked && self.now > contact.met_at + UNREACHABLE_SHOWN_MS);
        if !self.is_member() {
            let is_missing = |node| node != self.me && self.linked(node).is_none();
            let missing = self
                .epoch
                .members
                .iter()
                .filter(|member| is_missing(member.node))
                .map(|member| self.epoch.name_of(member));
            return if self.coordinator().is_some() && settled.next().is_some() {
                missing.collect()
            } else {
                Vec::new()
            };
        }
        let out_of_reach = settled.find_map(|contact| match &contact.status.place {
            Place::Member { epoch, coordinator, .. }
                if epoch.coordinator != self.me && self.linked(epoch.coordinator).is_none() =>
            {
                Some(coordinator.clone())
            }
            _ => None,
        });
        out_of_reach.filter(|_| self.epoch.members.len() == 1).into_iter().collect()
    }
}
