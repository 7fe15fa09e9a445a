//! The room protocol, as a state machine. [`Room`] owns the parts and calls them in order; each part keeps its
//! own state, and reads the others' through a [`Standing`].
//!
//! Nothing in it relies on a message arriving. Each peer publishes a [`Status`], and on every update acts
//! on the statuses that it has, so whatever is lost or late, the room settles once the faults stop.

mod inbox;
mod invariants;
mod roles;
mod view;

use sim::{Input, Mode, World};

pub use self::view::{LinkView, RoomView, Route, SeatView, Unseated};
use crate::change::Agreement;
use crate::contacts::Contacts;
use crate::election::Election;
use crate::game::Game;
use crate::lobby::Lobby;
use crate::membership::{Membership, Role};
use crate::spectators::Spectators;
use crate::standing::Standing;
use crate::talk::Talk;
use crate::timeouts::SILENCE_MS;
use crate::wire::{CoordinatorStatus, Message, Place, Status, Tag};
use crate::{
    ChatLine, Demotion, Epoch, Millis, NodeId, Order, Output, Preferences, ProfileId, RoomSetup, pulsing,
};

pub struct Room {
    pub preferences: Preferences,
    pub lobby: Lobby,
    pub output: Output,
    contacts: Contacts,
    membership: Membership,
    election: Election,
    agreement: Agreement,
    spectators: Spectators,
    talk: Talk,
    /// `None` before the first match.
    game: Option<Game>,
}

/// A room's [`Standing`]. Unlike a method, it leaves the room's other parts free to be changed.
macro_rules! standing {
    ($room:expr) => {
        Standing::new(&$room.contacts, &$room.membership, $room.agreement.promised())
    };
}
use standing;

impl Room {
    /// A lobby of one. To join others is to merge with them, exactly as after a split.
    pub fn new(me: NodeId, setup: RoomSetup, now: Millis) -> Self {
        let mut room = Self {
            preferences: setup.preferences,
            lobby: Lobby::new(setup.settings, setup.custom_map, setup.countdown_ms),
            output: Output::default(),
            contacts: Contacts::new(me, now),
            membership: Membership::new(me, setup.lineage, now),
            election: Election::new(now),
            agreement: Agreement::default(),
            spectators: Spectators::default(),
            talk: Talk::new(),
            game: None,
        };
        room.lobby.resumed = setup.resumed;
        if room.preferences.wants_seat {
            room.found(0);
        }
        room
    }

    pub fn me(&self) -> NodeId {
        self.contacts.me
    }

    pub fn epoch(&self) -> &Epoch {
        self.membership.epoch()
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn is_member(&self) -> bool {
        self.membership.is_member()
    }

    pub fn is_coordinator(&self) -> bool {
        standing!(self).is_coordinator()
    }

    /// Whether it has yet to join those who were in the room before it.
    pub fn is_newcomer(&self) -> bool {
        self.election.is_newcomer(standing!(self))
    }

    pub fn is_ready(&self) -> bool {
        self.lobby.is_ready(self.me(), standing!(self))
    }

    /// The round trip to `node`, or 0 if that is not known.
    pub fn rtt_ms(&self, node: NodeId) -> Millis {
        self.contacts.get(node).map_or(0, |contact| contact.rtt_ms())
    }

    /// `None` in the first lobby, and on the results screen.
    pub fn match_in_play(&self) -> Option<&Game> {
        self.game().filter(|game| game.ledger.tail.outcome().is_none())
    }

    /// That of the match in play, or else of the next.
    pub fn mode(&self) -> Mode {
        self.match_in_play().map_or(self.lobby.settings.rules.mode, |game| game.ledger.tail.mode())
    }

    pub fn view(&self) -> RoomView {
        view::of(self)
    }

    pub fn unseated(&self) -> Option<Unseated> {
        view::unseated(self)
    }

    /// There is a link to `node`. The link vouches that what comes over it is from that node.
    pub fn meet(&mut self, node: NodeId) {
        self.contacts.meet(node);
    }

    /// `node`, which has been met, was in the room before this peer.
    pub fn note_earlier(&mut self, node: NodeId) {
        if self.contacts.get(node).is_some() {
            self.election.note_earlier(node);
        }
    }

    pub fn forget(&mut self, node: NodeId) {
        self.election.forget(node);
        self.contacts.forget(node);
        self.spectators.forget(node);
        self.talk.forget(node);
    }

    /// It counts for the next match only.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.lobby.set_ready(is_ready, self.membership.epoch());
    }

    /// Only the coordinator's kick counts. That player or spectator cannot return to this room.
    pub fn kick(&mut self, node: NodeId) {
        self.lobby.kick(node, standing!(self));
    }

    /// Only the coordinator's counts.
    pub fn order(&mut self, order: Order) {
        self.lobby.order(order, standing!(self));
    }

    /// For one of the matches on the cup's ballot.
    pub fn vote(&mut self, choice: u8) {
        self.lobby.set_vote(choice, self.membership.epoch());
    }

    pub fn say(&mut self, line: ChatLine, team_only: bool) {
        let name = self.preferences.profile.name.clone();
        self.talk.say(name, line, team_only, self.mode(), standing!(self), &mut self.output);
    }

    /// This player's tags for the map in play. They are shown to the room while this peer coordinates.
    pub fn offer_graffiti(&mut self, map: u64, tags: Vec<Tag>) {
        self.talk.offer_graffiti(map, tags);
    }

    /// It may be lost.
    pub fn send_parcel(&mut self, to: NodeId, bytes: Vec<u8>) {
        self.output.send(to, &Message::Parcel(bytes));
    }

    /// Every peer that is heard just now, seated or not.
    pub fn company(&self) -> Vec<NodeId> {
        self.contacts.heard()
    }

    /// Says goodbye, so that the others need not wait to find out.
    pub fn leave(&mut self) {
        self.membership.leave();
        self.publish_status();
    }

    /// Changes this peer's tail as a bug would, to exercise the repair.
    pub fn corrupt_tail(&mut self, corrupt: impl FnOnce(&mut World)) {
        if let Some(game) = &mut self.game {
            corrupt(&mut game.ledger.tail);
        }
    }

    /// Throws away the time until `now` as a cheat would, so that no tick comes due for it.
    pub fn skip_ticks_until(&mut self, now: Millis) {
        if let Some(game) = &mut self.game {
            game.restart_clock(now);
        }
    }

    /// Call at least once a tick. `input` is asked once for each tick that is played.
    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.set_time(now);
        self.judge_contacts();
        self.election.note_company(standing!(self));
        match self.membership.role() {
            Role::Member => self.act_as_member(),
            Role::Guest { host, since } => self.act_as_guest(host, since),
            Role::Gone => return,
        }
        let is_at_the_door = self.election.is_at_the_door(standing!(self));
        self.lobby.update(standing!(self), self.match_in_play().is_none(), is_at_the_door);
        let has_ticked = self.play(input);
        self.spectators.serve(standing!(self), self.game.as_ref(), &mut self.output);
        self.talk.share_graffiti(standing!(self), &mut self.output);
        self.publish_status();
        let stroll = self.lobby.stroll.filter(|_| self.match_in_play().is_none());
        pulsing::send(
            &mut self.contacts,
            self.membership.epoch(),
            self.game.as_ref(),
            stroll,
            has_ticked,
            &mut self.output,
        );
        if cfg!(debug_assertions) {
            invariants::check(self);
        }
    }

    /// A peer whose own clock jumped was asleep. The others have moved on, so it evicts nobody and asks to
    /// be let back in.
    fn set_time(&mut self, now: Millis) {
        let elapsed_ms = now.saturating_sub(self.contacts.now);
        self.contacts.now += elapsed_ms;
        if elapsed_ms > SILENCE_MS && self.is_member() && self.epoch().members.len() > 1 {
            self.become_guest(Demotion::Slept { ms: elapsed_ms });
        }
    }

    fn judge_contacts(&mut self) {
        let now = self.contacts.now;
        // During a change, a stall is nobody's fault.
        let game = self.game.as_ref().filter(|_| self.agreement.promised().is_none());
        self.contacts.judge(|node| {
            let member = self.membership.epoch().member(node);
            game.zip(member).map_or(0, |(game, member)| game.waited_for(member.seat, now))
        });
    }

    /// Returns whether a tick came due.
    fn play(&mut self, input: &mut dyn FnMut() -> Input) -> bool {
        let Some(game) = &mut self.game else { return false };
        let Preferences { wants_seat, delay_ticks, .. } = self.preferences;
        let mut input = || if wants_seat { input() } else { Input::AWAY };
        let has_ticked = game.advance_head(delay_ticks, self.contacts.now, &mut input);
        if self.agreement.promised().is_none() {
            game.advance_tail(game.head, self.membership.epoch().members.len(), &mut self.output);
        }
        game.compare_checksums();
        has_ticked
    }

    fn publish_status(&mut self) {
        let epoch = self.epoch();
        let place = match self.membership.role() {
            Role::Member => Place::Member {
                epoch: epoch.id,
                coordinator: epoch.name_of(&epoch.members[0]),
                coordinating: self.is_coordinator().then(|| CoordinatorStatus {
                    in_match: self.game.is_some(),
                    is_newcomer: self.is_newcomer(),
                    patience_s: self.lobby.patience_s(),
                    tiebreak: self.election.tiebreak(),
                    settings: self.lobby.settings.clone(),
                    counting_down: self.lobby.countdown_left_ms(self.contacts.now).is_some(),
                }),
            },
            Role::Guest { host, .. } => Place::Guest { host },
            Role::Gone => Place::Gone,
        };
        let blamed =
            self.game().and_then(|game| epoch.members.iter().find(|member| game.blames(member.seat)));
        let status = Status {
            version: 0,
            turn: self.membership.turn(),
            place,
            profile: self.preferences.profile.clone(),
            profile_id: self.preferences.profile_id.unwrap_or(ProfileId(self.me().player.0)),
            wants_seat: self.preferences.wants_seat,
            ready_for: self.lobby.ready_for(),
            vote: self.lobby.vote(),
            wants_team: self.lobby.wants_team,
            hears: self.contacts.heard(),
            blames: blamed.map(|member| member.node),
        };
        self.contacts.publish(status, &mut self.output);
    }
}
