//! The next match: its settings, who is ready, the vote, the countdown, and the coordinator's orders.

use link::{Millis, NodeId};
use rollback::EpochId;
use sim::camp::Furnishing;
use sim::{Map, Team, World};

use crate::cup::BALLOT_SIZE;
use crate::orders::{self, Order};
use crate::output::Output;
use crate::player::{PlayerInfo, WarmUpPose};
use crate::roster::{Epoch, team_of};
use crate::settings::MatchSettings;
use crate::setup::RoomSetup;
use crate::status::{CoordinatorStatus, PlayerStatus, RoomState, Vote};

/// How long the lobby waits for players who are not ready, once half of the players are.
const HALF_READY_MS: Millis = 30_000;
/// How long the lobby waits for players who are not ready, once anyone is.
const ANY_READY_MS: Millis = 60_000;

/// A wait for players who are not ready. It begins again when the epoch or the settings change.
struct Wait {
    since: Millis,
    epoch: EpochId,
    settings: MatchSettings,
}

#[derive(Clone, Copy)]
struct Countdown {
    match_number: u32,
    ends_at: Millis,
}

/// One peer's side of the lobby. It is Riposte's [`rollback::Game`].
pub struct Lobby {
    pub player_info: PlayerInfo,
    /// The settings count while this peer coordinates. Otherwise they copy the coordinator's, ready to take over.
    pub settings: MatchSettings,
    pub custom_map: Option<Map>,
    /// This player's camp, which is the one that everyone visits while this peer coordinates.
    pub furnishing: Furnishing,
    pub countdown_ms: Millis,
    /// Whether to wait without end for players who are not ready.
    pub waits_for_all: bool,
    /// Whether to have a room with a private name listed, for as long as this peer coordinates it.
    pub is_public: bool,
    /// The team that this player has asked to move to. It is cleared once they are on that team.
    pub wants_team: Option<Team>,
    /// The others see this pose between matches.
    pub warm_up: Option<WarmUpPose>,
    pub output: Output,
    /// See [`RoomSetup::records_replay`].
    pub(crate) records_replay: bool,
    /// See [`RoomSetup::resumed`].
    pub(crate) resumed: Option<Box<World>>,
    /// Whether links are still being made. A peer who is alone starts no match until they are.
    pub(crate) expects_peers: bool,
    /// How many players the match in play can have, or else the next match.
    pub(crate) seat_limit: usize,
    wait: Option<Wait>,
    vote: Option<Vote>,
    /// The orders that the next epoch will carry out.
    orders: Vec<Order>,
    /// The number of a match that the coordinator has ordered to start without waiting.
    hurried_match: Option<u32>,
    patience_s: Option<u8>,
    ready_for: u32,
    countdown: Option<Countdown>,
}

pub(crate) fn is_between_matches(tail: Option<&World>) -> bool {
    tail.is_none_or(|tail| tail.outcome().is_some())
}

impl Lobby {
    pub(crate) fn new(setup: RoomSetup) -> Self {
        Self {
            player_info: setup.player_info,
            settings: setup.settings,
            custom_map: setup.custom_map,
            furnishing: Furnishing::default(),
            countdown_ms: setup.countdown_ms,
            waits_for_all: false,
            is_public: false,
            wants_team: None,
            warm_up: None,
            output: Output::default(),
            records_replay: setup.records_replay,
            resumed: setup.resumed,
            expects_peers: false,
            seat_limit: sim::MAX_SEATS,
            wait: None,
            vote: None,
            orders: Vec::new(),
            hurried_match: None,
            patience_s: None,
            ready_for: 0,
            countdown: None,
        }
    }

    /// Returns the newest info of `node`. An unknown node is taken to be this peer.
    pub(crate) fn info_of<'a>(&'a self, node: NodeId, room: RoomState<'a>) -> &'a PlayerInfo {
        room.contacts.get(node).map_or(&self.player_info, |contact| &contact.status.game.info)
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool, epoch: &Epoch) {
        self.ready_for = if is_ready { epoch.next_match_number() } else { 0 };
        self.hurried_match.take_if(|_| !is_ready);
    }

    pub(crate) fn is_ready(&self, node: NodeId, room: RoomState) -> bool {
        let ready_for = if node == room.me {
            Some(self.ready_for)
        } else {
            room.contacts.linked(node).map(|contact| contact.status.game.ready_for)
        };
        ready_for == Some(room.epoch.next_match_number())
    }

    pub(crate) fn set_vote(&mut self, choice: u8, epoch: &Epoch) {
        self.vote = Some(Vote { match_number: epoch.next_match_number(), choice });
    }

    /// Returns the option on the cup's ballot that `node` wants as the next match.
    pub(crate) fn vote_of(&self, node: NodeId, room: RoomState) -> Option<usize> {
        let vote = if node == room.me { self.vote? } else { room.contacts.linked(node)?.status.game.vote? };
        let choice = usize::from(vote.choice);
        (vote.match_number == room.epoch.next_match_number() && choice < BALLOT_SIZE).then_some(choice)
    }

    pub(crate) fn order(&mut self, order: Order, room: RoomState) {
        match order {
            _ if !room.is_coordinator() => {}
            Order::StartNow => {
                self.set_ready(true, room.epoch);
                self.hurried_match = Some(room.epoch.next_match_number());
            }
            _ => self.orders.push(order),
        }
    }

    /// Returns the coordinator's orders, and between matches, the changes of team that need no approval.
    pub(crate) fn pending_orders(&self, room: RoomState, tail: Option<&World>) -> Vec<Order> {
        let mut pending = if is_between_matches(tail) { orders::fair_team_changes(room) } else { Vec::new() };
        pending.extend(&self.orders);
        pending
    }

    pub(crate) fn clear_coordinators_orders(&mut self) {
        self.orders.clear();
    }

    pub(crate) fn has_enough_fighters(&self, epoch: &Epoch) -> bool {
        self.settings.rules.mode.is_cooperative()
            || epoch.members.len().max(self.settings.fill_to.into()) >= 2
    }

    /// Runs the countdown if this peer coordinates, and otherwise copies the coordinator's countdown and settings.
    pub(crate) fn update(&mut self, room: RoomState, tail: Option<&World>) {
        self.wants_team.take_if(|team| team_of(room.epoch, room.me) == Some(*team));
        let is_between_matches = is_between_matches(tail);
        let mode = tail.filter(|_| !is_between_matches).map_or(self.settings.rules.mode, World::mode);
        self.seat_limit = mode.spec().max_players.into();
        let is_counting_down = if room.is_coordinator() {
            self.should_count_down(room, is_between_matches)
        } else {
            self.copy_coordinator(room) && is_between_matches
        };
        let full_ms = if self.settings.rules.mode.spec().is_match { self.countdown_ms } else { 0 };
        let ends_at = room.now + self.countdown_left_ms(room).unwrap_or(full_ms);
        self.countdown =
            is_counting_down.then_some(Countdown { match_number: room.epoch.next_match_number(), ends_at });
    }

    fn should_count_down(&mut self, room: RoomState, is_between_matches: bool) -> bool {
        let members = &room.epoch.members;
        let is_alone_for_now = self.expects_peers && members.len() == 1;
        let may_start = is_between_matches
            && self.has_enough_fighters(room.epoch)
            && members.len() <= self.seat_limit
            && !is_alone_for_now
            && !room.is_about_to_join();
        let ready = members.iter().filter(|member| may_start && self.is_ready(member.node, room)).count();
        self.patience_s = self.wait_for_the_rest(ready, room);
        let is_hurried = may_start && self.hurried_match == Some(room.epoch.next_match_number());
        ready == members.len() || is_hurried || self.patience_s == Some(0)
    }

    /// Returns whether the coordinator is counting down.
    fn copy_coordinator(&mut self, room: RoomState) -> bool {
        let coordinator = room.coordinator().and_then(|node| room.contacts.linked(node));
        let status = coordinator.and_then(|contact| contact.status.game.coordinating.as_ref());
        if let Some(status) = status {
            self.settings.clone_from(&status.settings);
        }
        self.wait = None;
        self.orders.clear();
        self.patience_s = status.and_then(|status| status.patience_s);
        status.is_some_and(|status| status.is_counting_down)
    }

    /// Returns the seconds left to wait, if some members are `ready` and others are not.
    fn wait_for_the_rest(&mut self, ready: usize, room: RoomState) -> Option<u8> {
        let RoomState { now, epoch, .. } = room;
        let is_waiting = (1..epoch.members.len()).contains(&ready) && !self.waits_for_all;
        self.wait.take_if(|wait| !is_waiting || wait.epoch != epoch.id || wait.settings != self.settings);
        if !is_waiting {
            return None;
        }
        let wait = self.wait.get_or_insert_with(|| Wait {
            since: now,
            epoch: epoch.id,
            settings: self.settings.clone(),
        });
        let patience_ms = if 2 * ready >= epoch.members.len() { HALF_READY_MS } else { ANY_READY_MS };
        Some((wait.since + patience_ms).saturating_sub(now).div_ceil(1000) as u8)
    }

    /// See [`CoordinatorStatus::patience_s`].
    pub(crate) fn patience_s(&self) -> Option<u8> {
        self.patience_s
    }

    /// Returns the time left until the next match, if it is being counted down to.
    pub(crate) fn countdown_left_ms(&self, room: RoomState) -> Option<Millis> {
        let countdown =
            self.countdown.filter(|countdown| countdown.match_number == room.epoch.next_match_number())?;
        Some(countdown.ends_at.saturating_sub(room.now))
    }

    pub(crate) fn is_time_to_start(&self, room: RoomState) -> bool {
        self.countdown_left_ms(room) == Some(0)
    }

    pub(crate) fn own_status(&self, room: RoomState) -> PlayerStatus {
        let coordinator = room.epoch.members.first().filter(|_| room.is_member());
        PlayerStatus {
            info: self.player_info.clone(),
            ready_for: self.ready_for,
            vote: self.vote,
            wants_team: self.wants_team,
            coordinator_name: coordinator.map(|member| room.epoch.roster.name_of(member)).unwrap_or_default(),
            coordinating: room.is_coordinator().then(|| CoordinatorStatus {
                settings: self.settings.clone(),
                is_counting_down: self.countdown.is_some(),
                patience_s: self.patience_s,
            }),
        }
    }
}
