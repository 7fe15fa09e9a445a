//! The room protocol, as a state machine. [`Room`] owns the parts and calls them in order. Each part keeps its own
//! state, and reads the others' through a [`RoomState`].
//!
//! The protocol relies on no single message arriving. Each peer publishes a [`Status`], and on every update acts on
//! the statuses that it has. So whatever is lost or late, the room settles once the faults stop.

mod inbox;
mod invariants;
mod roles;
mod unseated;

use link::{LinkEvent, Millis, NodeId, Packet};

pub use self::unseated::Unseated;
use crate::change::Agreement;
use crate::contacts::Contacts;
use crate::decision::{Decision, Demotion};
use crate::election::Election;
use crate::epoch::{Epoch, ProfileId};
use crate::game::{Game, StateOf};
use crate::input::Input;
use crate::membership::{Membership, Role};
use crate::output::{Notice, Output};
use crate::play::Match;
use crate::spectators::Spectators;
use crate::state::RoomState;
use crate::timeouts::SILENCE_MS;
use crate::wire::{CoordinatorStatus, LiveState, Message, PeerRole, Status};
use crate::{delay, heartbeats};

/// A packet is never taken to have waited longer than this to be read.
const MAX_UNREAD_MS: Millis = 25;

/// One player's own choices, which may be changed at any time.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    /// With no profile id, the player's id stands in for one.
    pub profile_id: Option<ProfileId>,
    pub wants_seat: bool,
    /// How long the player's input waits. With `None`, that follows the round trip.
    pub delay_ticks: Option<u8>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { profile_id: None, wants_seat: true, delay_ticks: None }
    }
}

pub struct Room<G: Game> {
    pub preferences: Preferences,
    /// Whether this peer should carry the match on alone if it loses its coordinator, even though it only watches.
    pub keeps_match_alive: bool,
    /// While this is set, it goes to every peer in each heartbeat.
    pub live_state: Option<LiveState>,
    pub output: Output,
    contacts: Contacts<G::Status>,
    membership: Membership<G::Roster>,
    election: Election,
    agreement: Agreement<G>,
    spectators: Spectators,
    /// The peers that the next commit will ban.
    kicks: Vec<NodeId>,
    current: Option<Match<G>>,
    /// The game's [`Game::seat_limit`], as of the last update.
    seat_limit: usize,
    automatic_delay_ticks: u8,
    /// How long the packets of this update have waited to be read, on average: half the time since the last.
    unread_ms: Millis,
}

/// Borrows a room's [`RoomState`]. Unlike [`Room::state`], it leaves the room's other fields free to be changed.
macro_rules! state {
    ($room:expr) => {
        $crate::state::RoomState::new(&$room.contacts, &$room.membership, $room.agreement.promised())
    };
}
use state;

impl<G: Game> Room<G> {
    /// Opens a room with only this peer in it. Joining others is then a merge, exactly as after a split. `first`
    /// comes from [`Epoch::empty`], perhaps with the id, bans and roster of a room that is being reopened.
    pub fn new(game: &mut G, first: Epoch<G::Roster>, preferences: Preferences, now: Millis) -> Self {
        let mut room = Self {
            preferences,
            keeps_match_alive: false,
            live_state: None,
            output: Output::default(),
            contacts: Contacts::new(first.id.coordinator, now),
            election: Election::new(now, !first.bans.is_empty()),
            membership: Membership::new(first, now),
            agreement: Agreement::new(),
            spectators: Spectators::default(),
            kicks: Vec::new(),
            current: None,
            seat_limit: game.seat_limit(),
            automatic_delay_ticks: 0,
            unread_ms: 0,
        };
        if preferences.wants_seat {
            roles::found_epoch(&mut room, game, 0);
        }
        room
    }

    pub fn state(&self) -> RoomState<'_, G::Roster, G::Status> {
        state!(self)
    }

    pub fn me(&self) -> NodeId {
        self.contacts.me
    }

    pub fn epoch(&self) -> &Epoch<G::Roster> {
        self.membership.epoch()
    }

    /// Returns the latest match, whether or not the game considers it over, or `None` before the first.
    pub fn current_match(&self) -> Option<&Match<G>> {
        self.current.as_ref()
    }

    pub fn is_member(&self) -> bool {
        self.membership.is_member()
    }

    /// Returns the input delay that is in use.
    pub fn delay_ticks(&self) -> u8 {
        self.preferences.delay_ticks.unwrap_or(self.automatic_delay_ticks)
    }

    /// Returns why this peer is not playing with the others, if it is not.
    pub fn unseated(&self) -> Option<Unseated> {
        unseated::reason(self.state(), self.preferences.wants_seat, self.seat_limit, self.current_match())
    }

    /// Notes the peers that the links have met or forgotten, and how often each may be sent to. Other events are ignored.
    pub fn on_link_event(&mut self, event: &LinkEvent) {
        match *event {
            LinkEvent::Met { node, was_here_first } => self.contacts.meet(node, was_here_first),
            LinkEvent::Forgotten(node) => self.forget(node),
            LinkEvent::Paced { node, gap_ms, is_queued }
                if let Some(contact) = self.contacts.get_mut(node) =>
            {
                (contact.gap_ms, contact.is_queued) = (gap_ms, is_queued)
            }
            _ => {}
        }
    }

    fn forget(&mut self, node: NodeId) {
        self.contacts.forget(node);
        self.spectators.forget(node);
    }

    /// Handles a packet that the link has proved to be from `from`.
    pub fn receive(&mut self, game: &mut G, from: NodeId, packet: &Packet, now: Millis) {
        self.set_time(now);
        let Some(contact) = self.contacts.get_mut(from) else { return };
        if !contact.affords(packet, now) || inbox::on_packet(self, game, from, packet).is_err() {
            self.report_malformed(from);
        }
    }

    /// Counts a bad packet against `from`, who is cut off after too many. The game calls this for its own messages.
    pub fn report_malformed(&mut self, from: NodeId) {
        let now = self.contacts.now;
        if self.contacts.get_mut(from).is_some_and(|contact| !contact.forgive(now)) {
            self.forget(from);
            self.output.outbox.cut_off.push(from);
            self.output.notices.push(Notice::CutOff(from));
            self.output.log(Decision::CutOff(from));
        }
    }

    /// Sends the game's own bytes to one peer, where they come out as a [`Notice::Message`]. They are lost if the
    /// peer stays unreachable for long.
    pub fn send(&mut self, to: NodeId, bytes: Vec<u8>) {
        self.output.send(to, Message::<G::Roster, G::Status>::Game(bytes).encode());
    }

    /// Bans a player or a spectator from this room. It does nothing unless this peer coordinates.
    pub fn kick(&mut self, node: NodeId) {
        let is_here =
            node != self.me() && (self.epoch().member(node).is_some() || self.contacts.get(node).is_some());
        if self.state().is_coordinator() && is_here && !self.kicks.contains(&node) {
            self.kicks.push(node);
        }
    }

    /// Says goodbye, so that the others need not wait for a timeout.
    pub fn leave(&mut self) {
        self.membership.leave();
        self.publish_status(self.contacts.own_status().game.clone());
    }

    /// Changes this peer's tail as a bug would, to exercise the repair.
    pub fn corrupt_tail(&mut self, corrupt: impl FnOnce(&mut G::World)) {
        if let Some(current) = &mut self.current {
            corrupt(&mut current.tail);
        }
    }

    /// Discards the time until `now` as a cheat would, so that no tick comes due for it.
    pub fn skip_ticks_until(&mut self, now: Millis) {
        if let Some(current) = &mut self.current {
            current.restart_clock(now);
        }
    }

    /// Call at least once a tick. `input` is asked once for each tick that is played.
    pub fn update(&mut self, game: &mut G, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.set_time(now);
        self.seat_limit = game.seat_limit();
        self.judge_contacts();
        self.forget_joined_peers();
        match self.membership.role() {
            Role::Member => roles::act_as_member(self, game),
            Role::Guest { host, since } => roles::act_as_guest(self, game, host, since),
            Role::Gone => return,
        }
        let has_ticked = self.play(game, input);
        self.spectators.serve(state!(self), self.current.as_ref(), &mut self.output);
        let game_status = game.status(self.state(), self.current_match().map(|current| &*current.tail));
        self.publish_status(game_status);
        heartbeats::send(
            &mut self.contacts,
            self.membership.epoch(),
            self.current.as_ref(),
            self.live_state,
            has_ticked,
            &mut self.output,
        );
        if cfg!(debug_assertions) {
            invariants::check(self);
        }
    }

    /// Advances the clock. If it has jumped, this peer was asleep and the others have moved on. So it drops nobody,
    /// and asks to be let back in.
    fn set_time(&mut self, now: Millis) {
        let elapsed_ms = now.saturating_sub(self.contacts.now);
        self.contacts.now += elapsed_ms;
        if elapsed_ms > 0 {
            self.unread_ms = (elapsed_ms / 2).min(MAX_UNREAD_MS);
        }
        if elapsed_ms > SILENCE_MS && self.is_member() && self.epoch().members.len() > 1 {
            self.output.notices.push(Notice::Slept);
            roles::become_guest(self, Demotion::Slept { ms: elapsed_ms });
        }
    }

    fn judge_contacts(&mut self) {
        let now = self.contacts.now;
        // During a change of epoch, a stall is nobody's fault.
        let current = self.current.as_ref().filter(|_| self.agreement.promised().is_none());
        self.contacts.judge(|node| {
            let member = self.membership.epoch().member(node);
            current.zip(member).map_or(0, |(current, member)| current.waited_for(member.seat, now))
        });
    }

    /// Clears [`crate::Contact::is_awaited`] for the peers that we have joined. Having a seat in a group that is not
    /// one of newcomers counts as having joined them all.
    fn forget_joined_peers(&mut self) {
        if self.is_member() && self.contacts.iter().any(|(_, contact)| contact.is_awaited) {
            let has_arrived = self.state().coordinator_status().is_some_and(|status| !status.is_newcomer);
            for (node, contact) in self.contacts.iter_mut() {
                contact.is_awaited &= !has_arrived && self.membership.epoch().member(node).is_none();
            }
        }
    }

    /// Advances the match, and returns whether a tick came due.
    fn play(&mut self, game: &mut G, input: &mut dyn FnMut() -> Input) -> bool {
        let (wants_seat, delay_ticks) = (self.preferences.wants_seat, self.delay_ticks());
        let Some(current) = &mut self.current else { return false };
        let mut input = || if wants_seat { input() } else { G::AWAY };
        let has_ticked = current.advance_head(delay_ticks, self.contacts.now, &mut input);
        if self.agreement.promised().is_none() {
            current.advance_tail(game, current.head, self.membership.epoch().members.len(), &mut self.output);
        }
        current.compare_checksums();
        if has_ticked {
            let fellows =
                self.membership.epoch().members.iter().filter_map(|member| self.contacts.linked(member.node));
            let round_trips_ms = fellows.map(|contact| contact.rtt_ms()).collect();
            self.automatic_delay_ticks = delay::automatic(self.automatic_delay_ticks, round_trips_ms);
        }
        has_ticked
    }

    fn publish_status(&mut self, game: G::Status) {
        let state: StateOf<G> = self.state();
        let role = match self.membership.role() {
            Role::Member => PeerRole::Member {
                epoch: state.epoch.id,
                coordinating: state.is_coordinator().then(|| CoordinatorStatus {
                    in_match: self.current.is_some(),
                    is_newcomer: state.is_newcomer(),
                    tiebreak: self.election.tiebreak(),
                }),
            },
            Role::Guest { host, .. } => PeerRole::Guest { host },
            Role::Gone => PeerRole::Gone,
        };
        let mut members = state.epoch.members.iter();
        let blamed =
            self.current_match().and_then(|current| members.find(|member| current.blames(member.seat)));
        let status = Status {
            version: 0,
            generation: self.membership.generation(),
            role,
            profile_id: self.preferences.profile_id.unwrap_or(ProfileId(state.me.player.0)),
            wants_seat: self.preferences.wants_seat,
            hears: self.contacts.heard(),
            blames: blamed.map(|member| member.node),
            game,
        };
        self.contacts.publish::<G::Roster>(status, &mut self.output);
    }
}
