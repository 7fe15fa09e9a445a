//! One player's place in a room of Riposte: the room protocol, with the lobby, chat and graffiti on top of it.

use link::{Endpoint, LinkEvent, Millis, NodeId, Outbox, Packet, Version};
use relay::listing::Listing;
use rollback::{Checkpoint, Match};
use sim::{Input, Mode, Seat};

use crate::chat::Chat;
use crate::graffiti::GraffitiSharing;
use crate::listing;
use crate::lobby::Lobby;
use crate::message::{GraffitiTag, LobbyMessage, VERSION};
use crate::orders::Order;
use crate::output::{MatchEvent, Notice, Output};
use crate::roster::{Epoch, team_of};
use crate::setup::RoomSetup;
use crate::text::{ChatLine, Name};
use crate::view::{self, RoomView, Unseated};

pub struct Room {
    pub lobby: Lobby,
    /// The room protocol, which has the player's preferences and can kick or leave.
    pub net: rollback::Room<Lobby>,
    chat: Chat,
    graffiti: GraffitiSharing,
}

impl Room {
    pub fn new(me: NodeId, mut setup: RoomSetup, now: Millis) -> Self {
        let first = setup.record.take().map_or_else(|| Epoch::empty(me), |record| record.into_epoch(me));
        let preferences = setup.preferences;
        let mut lobby = Lobby::new(setup);
        let net = rollback::Room::new(&mut lobby, first, preferences, now);
        Self { lobby, net, chat: Chat::new(), graffiti: GraffitiSharing::default() }
    }

    pub fn me(&self) -> NodeId {
        self.net.me()
    }

    pub fn epoch(&self) -> &Epoch {
        self.net.epoch()
    }

    /// Returns the latest match, even if it is over, or `None` before the first.
    pub fn current_match(&self) -> Option<&Match<Lobby>> {
        self.net.current_match()
    }

    /// Returns the current match, unless it is over.
    pub fn match_in_play(&self) -> Option<&Match<Lobby>> {
        self.current_match().filter(|current| current.tail.outcome().is_none())
    }

    /// Returns the seat that this peer plays in the current match.
    pub fn seat(&self) -> Option<Seat> {
        self.current_match()?.seat.map(Seat::new)
    }

    pub fn is_coordinator(&self) -> bool {
        self.net.state().is_coordinator()
    }

    pub fn is_ready(&self) -> bool {
        self.lobby.is_ready(self.me(), self.net.state())
    }

    /// Returns the mode of the match in play, or else of the next match.
    pub fn mode(&self) -> Mode {
        self.match_in_play().map_or(self.lobby.settings.rules.mode, |current| current.tail.mode())
    }

    /// Returns every peer that is heard just now, seated or not.
    pub fn heard_peers(&self) -> Vec<NodeId> {
        self.net.state().contacts.heard()
    }

    pub fn view(&self) -> RoomView {
        view::of(&self.lobby, &self.net)
    }

    pub fn unseated(&self) -> Option<Unseated> {
        view::unseated(&self.lobby, &self.net)
    }

    /// Says whether this player is ready for the next match. It does not carry over to the match after.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.lobby.set_ready(is_ready, self.net.epoch());
    }

    /// Gives an order, which is ignored unless this peer coordinates.
    pub fn order(&mut self, order: Order) {
        self.lobby.order(order, self.net.state());
    }

    /// Votes for one of the options on the cup's ballot.
    pub fn vote(&mut self, choice: u8) {
        self.lobby.set_vote(choice, self.net.epoch());
    }

    pub fn say(&mut self, line: ChatLine, team_only: bool) {
        let notice = match self.chat.address_line(team_only, self.mode(), self.net.state()) {
            Ok(receivers) => {
                let message = LobbyMessage::Chat { team_only, line: line.clone() };
                receivers.into_iter().for_each(|to| self.net.send(to, message.encode()));
                Notice::Chat { from: self.me(), name: self.name(), team_only, line }
            }
            Err(refusal) => Notice::ChatRefused(refusal),
        };
        self.lobby.output.notices.push(notice);
    }

    /// Gives this player's tags for the map in play. The room is shown them while this peer coordinates.
    pub fn offer_graffiti(&mut self, map: u64, tags: Vec<GraffitiTag>) {
        self.graffiti.offer(map, tags);
    }

    /// Sends a message about trades or guilds, which may be lost.
    pub fn send_profile_message(&mut self, to: NodeId, bytes: Vec<u8>) {
        self.net.send(to, LobbyMessage::Profile(bytes).encode());
    }

    /// Call at least once a tick. `input` is asked once for each tick that is played.
    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        let is_playing = self.match_in_play().is_some();
        self.net.keeps_match_alive = is_playing && team_of(self.epoch(), self.me()).is_some();
        self.net.live_state = self.lobby.warm_up.filter(|_| !is_playing).map(bytemuck::must_cast);
        self.net.update(&mut self.lobby, now, &mut || bytemuck::must_cast(input()));
        for (to, message) in self.graffiti.due_messages(self.net.state()) {
            self.net.send(to, message.encode());
        }
        self.collect_reports();
        debug_assert!(
            self.current_match().is_none_or(|current| self.epoch().roster.matches(&current.tail)),
            "the tail's fighters are the roster's occupants"
        );
        debug_assert!(
            self.match_in_play().is_none() || self.lobby.countdown_left_ms(self.net.state()).is_none(),
            "there is no countdown during a match"
        );
    }

    /// Takes everything that the room has reported since the last call.
    pub fn take_output(&mut self) -> Output {
        let decisions = std::mem::take(&mut self.net.output.decisions);
        Output { decisions, ..std::mem::take(&mut self.lobby.output) }
    }

    /// Moves the room protocol's checkpoints and notices into the lobby's output, and handles the peers' messages.
    fn collect_reports(&mut self) {
        for Checkpoint { tick, checksum, players } in self.net.output.checkpoints.drain(..) {
            self.lobby.output.events.push(MatchEvent::Checkpoint { tick, checksum, players });
        }
        for notice in std::mem::take(&mut self.net.output.notices) {
            let notice = match notice {
                rollback::Notice::Repaired(report) => Some(Notice::Repaired(report)),
                rollback::Notice::Merged => Some(Notice::Merged),
                rollback::Notice::Slept => Some(Notice::Slept),
                rollback::Notice::MatchDamaged => Some(Notice::MatchDamaged),
                rollback::Notice::CutOff(node) => {
                    self.forget(node);
                    Some(Notice::CutOff(node))
                }
                rollback::Notice::Message { from, bytes } => self.on_message(from, &bytes),
            };
            self.lobby.output.notices.extend(notice);
        }
    }

    fn on_message(&mut self, from: NodeId, bytes: &[u8]) -> Option<Notice> {
        let Some(message) = LobbyMessage::decode(bytes) else {
            self.net.report_malformed(from);
            return None;
        };
        match message {
            LobbyMessage::Chat { team_only, line } => {
                self.chat.receive(from, line, team_only, self.net.state())
            }
            LobbyMessage::Graffiti { map, tags } => {
                (self.net.state().coordinator() == Some(from)).then_some(Notice::Graffiti { map, tags })
            }
            LobbyMessage::Profile(bytes) => Some(Notice::ProfileMessage { from, bytes }),
        }
    }

    fn forget(&mut self, node: NodeId) {
        self.chat.forget(node);
        self.graffiti.forget(node);
    }
}

impl Endpoint for Room {
    fn version(&self) -> Version {
        VERSION
    }

    fn name(&self) -> Name {
        self.lobby.player_info.name.clone()
    }

    fn on_link_event(&mut self, event: LinkEvent) {
        self.net.on_link_event(&event);
        match event {
            LinkEvent::Met { .. } | LinkEvent::Paced { .. } => {}
            LinkEvent::Forgotten(node) => self.forget(node),
            LinkEvent::ExpectingPeers(expects_peers) => self.lobby.expects_peers = expects_peers,
            LinkEvent::OtherVersion { name, version } => {
                self.lobby.output.notices.push(Notice::OtherVersion { name, version })
            }
            LinkEvent::ServerRefused(reason) => self.lobby.output.notices.push(Notice::ServerRefused(reason)),
        }
    }

    fn receive(&mut self, from: NodeId, packet: &Packet, now: Millis) {
        self.net.receive(&mut self.lobby, from, packet, now);
        self.collect_reports();
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.net.output.outbox
    }

    fn rtt_ms(&self, node: NodeId) -> Millis {
        self.net.state().rtt_ms(node)
    }

    fn has_started(&self) -> bool {
        self.current_match().is_some()
    }

    fn listing(&self, has_met_everyone: bool) -> Option<Listing> {
        // A peer who has just come in coordinates a lobby of one, and that is not the room to list.
        let is_the_room = self.epoch().members.len() > 1 || has_met_everyone;
        let speaks_for_room = is_the_room && self.is_coordinator() && !self.net.state().is_newcomer();
        speaks_for_room.then(|| listing::describe(&self.lobby, &self.net))
    }
}
