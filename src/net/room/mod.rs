//! The room protocol, as a state machine with no I/O: packets and the time go in, packets and
//! [`Happening`]s come out. `docs/netcode.md` describes it.
//!
//! Nothing in it relies on a message arriving. Each peer publishes a [`Status`], and on every update acts
//! on the statuses that it has, so whatever is lost or late, the room settles once the faults stop.

mod change;
mod contact;
mod game;
mod guest;
mod happening;
mod install;
mod lobby;
mod pace;
mod social;
mod standing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

use std::collections::BTreeMap;

use self::change::Change;
use self::contact::Contact;
pub use self::game::Game;
pub use self::happening::Happening;
pub use self::pace::TICKS_PER_MS;
pub use self::view::{RoomView, SeatView, Sideline};
use super::budget::Budget;
use super::epoch::{Epoch, Profile};
use super::plan::{DEFAULT_DELAY_TICKS, Map, MapChoice, Plan};
use super::wire::{Channel, Commit, Lead, MAX_PEERS, Message, Packet, Place, Pulse, Status, Tag};
use super::{EpochId, Millis, NodeId};
use crate::sim::{Input, Tick};

/// A peer that has sent nothing for this long is gone. So is this one, if its own clock jumps as far.
const SILENCE_MS: Millis = 900;
/// How often peers who are not playing together exchange pulses.
const IDLE_PULSE_MS: Millis = 100;

/// What the player has chosen. It may be changed at any time.
#[derive(Clone, Debug)]
pub struct Choices {
    pub profile: Profile,
    pub wants_seat: bool,
    pub delay_ticks: u8,
    /// Counts while this peer coordinates. Otherwise it follows the coordinator's, ready to take over.
    pub plan: Plan,
    pub own_map: Option<Map>,
    pub countdown_ms: Millis,
    /// Whether to report all that a replay needs.
    pub records: bool,
}

impl Choices {
    /// The usual ones, with `own_map` chosen if there is one.
    pub fn new(profile: Profile, own_map: Option<Map>) -> Self {
        let plan = Plan { map: own_map.as_ref().map_or(MapChoice::Auto, Map::choice), ..Plan::default() };
        Self {
            profile,
            wants_seat: true,
            delay_ticks: DEFAULT_DELAY_TICKS,
            plan,
            own_map,
            countdown_ms: 3000,
            records: false,
        }
    }
}

enum Role {
    /// Seated in the epoch.
    Member,
    /// Watching the epoch of `host`, if there is one, and perhaps waiting for a seat in it.
    Guest {
        host: Option<NodeId>,
        since: Millis,
    },
    Gone,
}

/// This peer's word to a coordinator that it will hold its tail until epoch `id` begins.
#[derive(Clone, Copy)]
struct Promise {
    id: EpochId,
    expires: Millis,
}

pub struct Room {
    pub me: NodeId,
    pub choices: Choices,
    /// Whether links are still being made. A peer who is alone starts no match until they are.
    pub expects_company: bool,
    pub outbox: Vec<(NodeId, Packet)>,
    pub happenings: Vec<Happening>,
    born: Millis,
    now: Millis,
    contacts: BTreeMap<NodeId, Contact>,
    status: Status,
    turn: u32,
    role: Role,
    epoch: Epoch,
    game: Option<Game>,
    /// How the epoch began and when, for members who missed it.
    commit: Option<Box<Commit>>,
    installed_at: Millis,
    promise: Option<Promise>,
    /// For each would-be coordinator, its newest proposal's number and the tail tick that it was told.
    reported: BTreeMap<NodeId, (u32, Tick)>,
    change: Option<Change>,
    proposals: u32,
    broken_link_since: Option<Millis>,
    bid: Option<(Tick, u64)>,
    kicks: Vec<NodeId>,
    ready_for: u32,
    countdown_ends: Option<Millis>,
    chat_budget: Budget,
    graffiti: Option<(u64, Vec<Tag>)>,
}

impl Room {
    /// A lobby of one. To join others is to merge with them, exactly as after a split.
    pub fn new(me: NodeId, choices: Choices, now: Millis) -> Self {
        let mut room = Self {
            me,
            choices,
            expects_company: false,
            outbox: Vec::new(),
            happenings: Vec::new(),
            born: now,
            now,
            contacts: BTreeMap::new(),
            status: Status::default(),
            turn: 0,
            role: Role::Guest { host: None, since: now },
            epoch: Epoch::empty(EpochId { number: 0, coordinator: me }),
            game: None,
            commit: None,
            installed_at: now,
            promise: None,
            reported: BTreeMap::new(),
            change: None,
            proposals: 0,
            broken_link_since: None,
            bid: None,
            kicks: Vec::new(),
            ready_for: 0,
            countdown_ends: None,
            chat_budget: social::CHAT_BUDGET,
            graffiti: None,
        };
        if room.choices.wants_seat {
            room.found();
        }
        room
    }

    pub fn epoch(&self) -> &Epoch {
        &self.epoch
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn is_member(&self) -> bool {
        matches!(self.role, Role::Member)
    }

    /// A link to `node` has opened. The link vouches that what comes over it is from that node.
    pub fn meet(&mut self, node: NodeId) {
        if node != self.me && self.contacts.len() < MAX_PEERS {
            self.contacts.entry(node).or_insert_with(|| Contact::new(self.now));
        }
    }

    pub fn forget(&mut self, node: NodeId) {
        self.contacts.remove(&node);
    }

    /// Says goodbye, so that the others need not wait to find out.
    pub fn leave(&mut self) {
        self.role = Role::Gone;
        self.publish_status();
    }

    pub fn receive(&mut self, from: NodeId, packet: &Packet, now: Millis) {
        self.set_time(now);
        let Some(contact) = self.contacts.get_mut(&from) else { return };
        let accepted = contact.affords(packet, now)
            && match packet.channel {
                Channel::Pulse => Pulse::decode(&packet.bytes).map(|pulse| self.on_pulse(from, &pulse)),
                Channel::Message => {
                    Message::decode(&packet.bytes).and_then(|message| self.on_message(from, message))
                }
            }
            .is_some();
        if !accepted && self.contacts.get_mut(&from).is_some_and(|contact| !contact.forgive(now)) {
            self.forget(from);
            self.happenings.push(Happening::Offender(from));
        }
    }

    /// Call at least once a tick. `input` is asked once for each tick that is played.
    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.set_time(now);
        self.judge_contacts();
        match self.role {
            Role::Member => self.act_as_member(),
            Role::Guest { .. } => self.act_as_guest(),
            Role::Gone => return,
        }
        self.update_lobby();
        let ticked = self.play(input);
        self.serve_guests();
        self.share_graffiti();
        self.publish_status();
        self.send_pulses(ticked);
    }

    fn act_as_member(&mut self) {
        if !self.choices.wants_seat || self.is_outranked() {
            return self.become_guest();
        }
        self.promise = self.promise.filter(|promise| self.now < promise.expires);
        self.remind_members();
        if self.is_coordinator() {
            self.coordinate();
        } else if self.change.take().is_some() {
            self.promise = self.promise.filter(|promise| promise.id.coordinator != self.me);
        }
    }

    /// A peer whose own clock jumped was asleep. The others have moved on, so it evicts nobody and asks to
    /// be let back in.
    fn set_time(&mut self, now: Millis) {
        let slept = now.saturating_sub(self.now) > SILENCE_MS;
        self.now = self.now.max(now);
        if slept && self.is_member() && self.epoch.members.len() > 1 {
            self.become_guest();
        }
    }

    fn on_pulse(&mut self, from: NodeId, pulse: &Pulse) {
        let Some(contact) = self.contacts.get_mut(&from) else { return };
        contact.on_pulse(pulse, self.now);
        let rtt_ms = contact.rtt_ms();
        if let (Some(game), Some(member), Some(tag)) = (&mut self.game, self.epoch.member(from), pulse.epoch)
        {
            let promised = self.promise.is_some_and(|promise| promise.id.tag() == tag);
            game.on_pulse(member.seat, pulse, promised, rtt_ms, self.now);
        }
    }

    /// `None` if no honest peer would have sent it.
    fn on_message(&mut self, from: NodeId, message: Message) -> Option<()> {
        match message {
            Message::Status(status) => self.contacts.get_mut(&from)?.on_status(status),
            Message::Propose { id, parent, tail } => self.on_propose(from, id, parent, tail),
            Message::Report(report) => return self.on_report(from, report),
            Message::Commit(commit) => return self.on_commit(from, commit),
            Message::Feed { epoch, rows } => self.on_feed(from, epoch, &rows),
            Message::Chat { team_only, line } => self.on_chat(from, team_only, line),
            Message::Graffiti { map, tags } => self.on_graffiti(from, map, tags),
        }
        Some(())
    }

    fn send(&mut self, to: NodeId, message: &Message) {
        self.outbox.push((to, message.encode()));
    }

    fn place(&self) -> Place {
        match self.role {
            Role::Member => Place::Member {
                epoch: self.epoch.id,
                coordinator: self.epoch.name_of(&self.epoch.members[0]),
                lead: self.is_coordinator().then(|| Lead {
                    in_match: self.game.is_some(),
                    bid: self.bid,
                    plan: self.choices.plan.clone(),
                    counting_down: self.countdown_ends.is_some(),
                }),
            },
            Role::Guest { host, .. } => Place::Guest { host },
            Role::Gone => Place::Gone,
        }
    }

    fn publish_status(&mut self) {
        let status = Status {
            version: self.status.version,
            turn: self.turn,
            place: self.place(),
            profile: self.choices.profile.clone(),
            wants_seat: self.choices.wants_seat,
            ready_for: self.ready_for,
            hears: self
                .contacts
                .iter()
                .filter(|(_, contact)| contact.is_heard)
                .map(|(&node, _)| node)
                .collect(),
            blames: self.blamed(),
        };
        if status != self.status {
            self.status = Status { version: status.version + 1, ..status };
        }
        let mut packet = None;
        for (&node, contact) in &mut self.contacts {
            if contact.is_due_status(self.status.version, self.now) {
                let packet = packet.get_or_insert_with(|| Message::Status(self.status.clone()).encode());
                self.outbox.push((node, packet.clone()));
            }
        }
    }

    fn send_pulses(&mut self, ticked: bool) {
        let tag = self.game.as_ref().is_none_or(|game| !game.is_lost()).then(|| self.epoch.id.tag());
        for (&node, contact) in &mut self.contacts {
            let seat = self.epoch.member(node).map(|member| member.seat);
            let fellow = seat.filter(|_| self.game.as_ref().is_some_and(|game| game.seat.is_some()));
            if (fellow.is_some() && ticked) || self.now >= contact.pulsed_at + IDLE_PULSE_MS {
                let mut pulse = contact.pulse(tag, self.now);
                if let Some(game) = &self.game {
                    game.fill_pulse(&mut pulse, fellow);
                }
                self.outbox.push((node, pulse.encode()));
            }
        }
    }
}
