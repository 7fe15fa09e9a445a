//! The room as a player should see it.

use sim::tuning::TICKS_PER_SECOND;
use sim::{Handicap, MAX_SEATS, Seat, Team};

use super::{Room, standing};
use crate::contact::Contact;
use crate::epoch::{Member, Occupant};
use crate::game::tail_tick;
use crate::standing::Standing;
use crate::timeouts::{UNREACHABLE_SHOWN_MS, WAITING_SHOWN_MS};
use crate::wire::Place;
use crate::{Epoch, Lineage, MatchSettings, Millis, Name, NodeId, Notice, Offence, Profile, Stroll};

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    pub team: Team,
    pub profile: Profile,
    /// Who is playing it. `None` while a bot is.
    pub node: Option<NodeId>,
    /// Whether it is a player's, present or not.
    pub is_players: bool,
    /// The head is running on without its inputs.
    pub is_lagging: bool,
    pub is_ready: bool,
    pub is_coordinator: bool,
    pub handicap: Handicap,
    pub asks_to_switch: bool,
    /// For one of the matches on the cup's ballot.
    pub vote: Option<usize>,
    pub stroll: Option<Stroll>,
}

impl SeatView {
    /// As a bot has it.
    pub fn new(seat: Seat, team: Team, profile: Profile) -> Self {
        Self {
            seat,
            team,
            profile,
            node: None,
            is_players: false,
            is_lagging: false,
            is_ready: false,
            is_coordinator: false,
            handicap: Handicap::None,
            asks_to_switch: false,
            vote: None,
            stroll: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkView {
    pub node: NodeId,
    pub name: Name,
    /// `None` while it is silent.
    pub ping_ms: Option<Millis>,
    pub is_seated: bool,
    /// The links fill this in.
    pub route: Option<Route>,
}

/// The way that a link goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Direct,
    /// Only a browser can tell this from a direct one.
    Turn,
    /// Through the signaling server.
    Relay,
}

/// Why this peer is not playing with the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Unseated {
    Watching,
    /// It wants to watch, and nobody plays.
    NothingToWatch,
    Joining,
    Full,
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
    /// Seconds until the match starts although some are not ready.
    pub patience_s: Option<u8>,
    pub lineage: Lineage,
    pub waiting_for: Vec<Name>,
}

pub fn of(room: &Room) -> RoomView {
    let Standing { me, now, epoch, .. } = standing!(room);
    let link = |(node, contact): (NodeId, &Contact)| LinkView {
        node,
        name: contact.status.profile.name.clone(),
        ping_ms: contact.is_heard.then(|| contact.rtt_ms()),
        is_seated: epoch.member(node).is_some(),
        route: None,
    };
    let is_awaited = |member: &&Member| {
        room.game().is_some_and(|game| game.waited_for(member.seat, now) > WAITING_SHOWN_MS)
    };
    RoomView {
        seats: seats(room),
        links: room
            .contacts
            .iter()
            .filter(|&(node, contact)| {
                contact.status.place != Place::Gone && !standing!(room).is_banned(node)
            })
            .map(link)
            .collect(),
        own_seat: epoch
            .member(me)
            .filter(|_| room.is_member() && room.preferences.wants_seat)
            .map(|member| member.seat),
        unseated: unseated(room),
        is_coordinator: room.is_coordinator(),
        has_enough_fighters: room.lobby.has_enough_fighters(epoch),
        settings: room.lobby.settings.clone(),
        epoch_number: epoch.id.number,
        match_number: epoch.match_number,
        countdown_ms: room.lobby.countdown_left_ms(now),
        patience_s: room.lobby.patience_s(),
        lineage: epoch.lineage.clone(),
        waiting_for: epoch.members.iter().filter(is_awaited).map(|member| epoch.name_of(member)).collect(),
    }
}

pub fn seats(room: &Room) -> Vec<SeatView> {
    let standing = standing!(room);
    let coordinator = standing.coordinator();
    let view = |(seat, occupant): (Seat, &Occupant)| {
        let node = standing.epoch.holder(seat).map(|member| member.node);
        // A profile can change within an epoch, so a status is newer than the roster.
        let status = node.and_then(|node| room.contacts.status_of(node)).filter(|status| status.version > 0);
        SeatView {
            seat,
            team: occupant.team,
            profile: status.map_or(&occupant.profile, |status| &status.profile).clone(),
            node,
            is_players: occupant.owner.is_some(),
            is_lagging: room.game().is_some_and(|game| game.is_lagging(seat)),
            is_ready: node.is_some_and(|node| room.lobby.is_ready(node, standing)),
            is_coordinator: node.is_some() && node == coordinator,
            handicap: occupant.handicap,
            asks_to_switch: status
                .and_then(|status| status.wants_team)
                .is_some_and(|team| team != occupant.team),
            vote: node.and_then(|node| room.lobby.vote_of(node, standing)),
            stroll: node.and_then(|node| room.contacts.linked(node)?.stroll),
        }
    };
    standing.epoch.occupants().map(view).collect()
}

pub fn unseated(room: &Room) -> Option<Unseated> {
    let standing = standing!(room);
    let Standing { me, epoch, .. } = standing;
    if room.is_member() && !room.preferences.wants_seat {
        return Some(Unseated::Watching);
    }
    if room.is_member() {
        return unreachable_coordinator(standing).map(|name| Unseated::Unreachable(vec![name]));
    }
    let unreachable = unreachable_members(standing);
    Some(match epoch.bar(me.player, tail_tick(room.game())) {
        _ if standing.is_banned(me) => Unseated::Kicked,
        Some((offence, ticks)) => Unseated::Benched { offence, seconds: ticks.div_ceil(TICKS_PER_SECOND) },
        None if !room.preferences.wants_seat && standing.coordinator().is_none() => Unseated::NothingToWatch,
        None if !room.preferences.wants_seat => Unseated::Watching,
        None if epoch.members.len() == MAX_SEATS && epoch.member(me).is_none() => Unseated::Full,
        None if !unreachable.is_empty() => Unseated::Unreachable(unreachable),
        None => Unseated::Joining,
    })
}

/// Those who have been linked for so long that every other link should be open too.
fn settled_contacts(standing: Standing<'_>) -> impl Iterator<Item = &Contact> {
    let linked = standing.contacts.all_linked().map(|(_, contact)| contact);
    linked.filter(move |contact| standing.now > contact.met_at + UNREACHABLE_SHOWN_MS)
}

/// For a guest, the members whom it cannot reach.
fn unreachable_members(standing: Standing) -> Vec<Name> {
    if standing.coordinator().is_none() || settled_contacts(standing).next().is_none() {
        return Vec::new();
    }
    let is_missing =
        |member: &&Member| member.node != standing.me && standing.contacts.linked(member.node).is_none();
    standing.epoch.members.iter().filter(is_missing).map(|member| standing.epoch.name_of(member)).collect()
}

/// For a player who is left alone, the coordinator of those whom it can reach.
fn unreachable_coordinator(standing: Standing) -> Option<Name> {
    if standing.epoch.members.len() > 1 {
        return None;
    }
    let is_missing = |node| node != standing.me && standing.contacts.linked(node).is_none();
    settled_contacts(standing).find_map(|contact| match &contact.status.place {
        Place::Member { epoch, coordinator, .. } if is_missing(epoch.coordinator) => {
            Some(coordinator.clone())
        }
        _ => None,
    })
}

/// Who came and who went, if `next` follows on from this epoch.
pub fn roster_changes(standing: Standing, next: &Epoch) -> Vec<Notice> {
    let last = standing.epoch;
    if next.parent != Some(last.id) {
        return Vec::new();
    }
    let is_missing_from =
        |epoch: &Epoch, member: &Member| member.node != standing.me && epoch.member(member.node).is_none();
    let arrivals = next.members.iter().filter(|member| is_missing_from(last, member));
    let departures = last.members.iter().filter(|member| is_missing_from(next, member));
    let farewell = |member: &Member| {
        let name = last.name_of(member);
        if next.lineage.has_kicked(member.node) { Notice::Kicked(name) } else { Notice::Left(name) }
    };
    arrivals.map(|member| Notice::Joined(next.name_of(member))).chain(departures.map(farewell)).collect()
}
