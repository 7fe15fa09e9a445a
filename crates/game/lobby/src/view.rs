//! The room as a player is shown it, with names in place of ids.

use link::{Millis, NodeId, Route};
use rollback::wire::PeerRole;
use rollback::{Contact, Match, Member, Offence, Room};
use sim::{Seat, Tick};

use crate::lobby::Lobby;
use crate::output::Notice;
use crate::player::Occupant;
use crate::record::RoomRecord;
use crate::roster::Epoch;
use crate::seat_view::SeatView;
use crate::settings::MatchSettings;
use crate::status::{PlayerStatus, RoomState};
use crate::text::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct LinkView {
    pub node: NodeId,
    pub name: Name,
    /// The round trip, or `None` while the peer is silent.
    pub ping_ms: Option<Millis>,
    pub is_seated: bool,
    /// The room does not know a link's route, so whoever holds the mesh fills it in.
    pub route: Option<Route>,
}

/// Why this peer is not playing with the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Unseated {
    Watching,
    /// This peer wants to watch, but nobody is playing.
    NothingToWatch,
    Joining,
    Full {
        seats: usize,
    },
    Unreachable(Vec<Name>),
    Benched {
        offence: Offence,
        seconds: u32,
    },
    Kicked,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomView {
    pub seats: Vec<SeatView>,
    pub links: Vec<LinkView>,
    pub own_seat: Option<Seat>,
    pub unseated: Option<Unseated>,
    pub is_coordinator: bool,
    pub has_enough_fighters: bool,
    pub settings: MatchSettings,
    pub epoch_number: u32,
    pub match_number: u32,
    pub countdown_ms: Option<Millis>,
    /// The seconds left until the match starts without waiting for those who are not ready.
    pub patience_s: Option<u8>,
    pub record: RoomRecord,
    /// The players whose inputs are overdue.
    pub waiting_for: Vec<Name>,
}

pub fn of(lobby: &Lobby, net: &Room<Lobby>) -> RoomView {
    let room = net.state();
    let epoch = room.epoch;
    let is_present = |&(node, contact): &(NodeId, &Contact<PlayerStatus>)| {
        contact.status.role != PeerRole::Gone && !room.is_banned(node)
    };
    let link = |(node, contact): (NodeId, &Contact<PlayerStatus>)| LinkView {
        node,
        name: contact.status.game.info.name.clone(),
        ping_ms: contact.is_heard.then(|| contact.rtt_ms()),
        is_seated: epoch.member(node).is_some(),
        route: None,
    };
    let is_overdue = |member: &&Member| {
        net.current_match().is_some_and(|current| current.is_waiting_for(member.seat, room.now))
    };
    let own = epoch.member(room.me).filter(|_| room.is_member() && net.preferences.wants_seat);
    RoomView {
        seats: seats(lobby, room, net.current_match()),
        links: room.contacts.iter().filter(is_present).map(link).collect(),
        own_seat: own.map(|member| Seat::new(member.seat)),
        unseated: unseated(lobby, net),
        is_coordinator: room.is_coordinator(),
        has_enough_fighters: lobby.has_enough_fighters(epoch),
        settings: lobby.settings.clone(),
        epoch_number: epoch.id.number,
        match_number: epoch.match_number,
        countdown_ms: lobby.countdown_left_ms(room),
        patience_s: lobby.patience_s(),
        record: RoomRecord::of(epoch),
        waiting_for: epoch
            .members
            .iter()
            .filter(is_overdue)
            .map(|member| epoch.roster.name_of(member))
            .collect(),
    }
}

pub fn seats(lobby: &Lobby, room: RoomState, current: Option<&Match<Lobby>>) -> Vec<SeatView> {
    let coordinator = room.coordinator();
    let view = |(seat, occupant): (Seat, &Occupant)| {
        let node = room.epoch.holder(seat.index()).map(|member| member.node);
        // A player's info can change within an epoch, so a published status is newer than the roster.
        let status = node.and_then(|node| room.contacts.status_of(node)).filter(|status| status.version > 0);
        SeatView {
            seat,
            team: occupant.team,
            info: status.map_or(&occupant.info, |status| &status.game.info).clone(),
            node,
            is_players: occupant.owner.is_some(),
            is_lagging: current.is_some_and(|current| current.is_lagging(seat.index())),
            is_ready: node.is_some_and(|node| lobby.is_ready(node, room)),
            is_coordinator: node.is_some() && node == coordinator,
            handicap: occupant.handicap,
            asks_to_switch: status
                .and_then(|status| status.game.wants_team)
                .is_some_and(|team| team != occupant.team),
            vote: node.and_then(|node| lobby.vote_of(node, room)),
            warm_up: node.and_then(|node| room.contacts.linked(node)?.live_state).map(bytemuck::must_cast),
        }
    };
    room.epoch.roster.occupants().map(view).collect()
}

pub fn unseated(lobby: &Lobby, net: &Room<Lobby>) -> Option<Unseated> {
    let RoomState { epoch, contacts, .. } = net.state();
    Some(match net.unseated()? {
        rollback::Unseated::Watching => Unseated::Watching,
        rollback::Unseated::NothingToWatch => Unseated::NothingToWatch,
        rollback::Unseated::Joining => Unseated::Joining,
        rollback::Unseated::Full => Unseated::Full { seats: lobby.seat_limit },
        rollback::Unseated::CannotReachMembers(nodes) => {
            let members = nodes.into_iter().filter_map(|node| epoch.member(node));
            Unseated::Unreachable(members.map(|member| epoch.roster.name_of(member)).collect())
        }
        rollback::Unseated::CannotReachCoordinator { via } => {
            Unseated::Unreachable(vec![contacts.get(via)?.status.game.coordinator_name.clone()])
        }
        rollback::Unseated::Benched { offence, seconds } => Unseated::Benched { offence, seconds },
        rollback::Unseated::Kicked => Unseated::Kicked,
    })
}

/// Returns a notice for each other player who has come or gone, if the room's epoch follows on from `previous`.
pub fn arrivals_and_departures(
    previous: &Epoch,
    room: RoomState,
    seat_limit: usize,
    tick: Tick,
) -> Vec<Notice> {
    let next = room.epoch;
    if next.parent != Some(previous.id) {
        return Vec::new();
    }
    let is_missing_from =
        |epoch: &Epoch, member: &Member| member.node != room.me && epoch.member(member.node).is_none();
    let arrivals = next.members.iter().filter(|member| is_missing_from(previous, member));
    let departures = previous.members.iter().filter(|member| is_missing_from(next, member));
    let departure = |member: &Member| {
        let name = previous.roster.name_of(member);
        let status = room.contacts.get(member.node).map(|contact| &contact.status);
        match (status, next.benching(member.node.player, tick)) {
            _ if next.has_kicked(member.node) => Notice::Kicked(name),
            (_, Some(benching)) => Notice::Benched(name, benching.offence),
            (Some(status), _) if status.role == PeerRole::Gone => Notice::Left(name),
            (Some(status), _) if !status.wants_seat || previous.members.len() > seat_limit => {
                Notice::Watches(name)
            }
            _ => Notice::Lost(name),
        }
    };
    arrivals
        .map(|member| Notice::Joined(next.roster.name_of(member)))
        .chain(departures.map(departure))
        .collect()
}
