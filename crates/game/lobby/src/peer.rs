//! One participant: a room, and the head that is predicted from it. Offline play is a peer with no links.

use link::memory::SimulatedPeer;
use link::{Endpoint, Millis, NodeId};
use rollback::{Head, HeadStep, Rollbacks};
use sim::{Fighter, Input, MAX_SEATS, ScriptedPlayer, Seat, Vec2, World};

use crate::lobby::Lobby;
use crate::output::MatchEvent;
use crate::room::Room;
use crate::setup::RoomSetup;
use crate::unanswered::UnansweredHits;

/// Tells one life of one fighter from any other. A correction is smoothed only within a life.
#[derive(Clone, Copy, PartialEq)]
struct Life {
    occupant: u16,
    deaths: u16,
    is_alive: bool,
}

impl Life {
    fn of(fighter: &Fighter) -> Self {
        Self { occupant: fighter.occupant, deaths: fighter.score.deaths, is_alive: fighter.is_alive() }
    }
}

pub struct Peer {
    pub room: Room,
    head: Option<Head<Lobby>>,
    unanswered: UnansweredHits,
}

impl Peer {
    pub fn new(me: NodeId, setup: RoomSetup, now: Millis) -> Self {
        Self { head: Some(Head::default()), ..Self::without_head(me, setup, now) }
    }

    /// Makes a peer whose view is never drawn. It plays like any other, but predicts nothing.
    pub fn without_head(me: NodeId, setup: RoomSetup, now: Millis) -> Self {
        Self { room: Room::new(me, setup, now), head: None, unanswered: UnansweredHits::default() }
    }

    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.room.update(now, input);
        self.predict();
    }

    /// Brings the head up to date, and reports its events and how far it moved each fighter that was already shown.
    fn predict(&mut self) {
        let Room { net, lobby, .. } = &mut self.room;
        let playing = net.current_match().filter(|current| current.seat.is_some());
        let Some((head, current)) = self.head.as_mut().zip(playing) else { return };
        let reported = &mut lobby.output.events;
        let shown_tick = head.world().tick;
        let shown = head.world().fighters.each_ref().map(|fighter| (fighter.pos, Life::of(fighter)));

        let has_changed = head.catch_up(current, net.epoch().id, &mut |step| match step {
            HeadStep::Restarted => self.unanswered = UnansweredHits::default(),
            HeadStep::RolledBack(tick) => self.unanswered.roll_back(tick),
            HeadStep::Predicted { world, events } => {
                events.iter().for_each(|event| self.unanswered.hold_or_report(world.tick, event, reported));
            }
        });
        self.unanswered.release(|seat| head.known_until(seat.index()), reported);

        let ticks_since = head.world().tick.checked_sub(shown_tick).filter(|_| has_changed);
        let Some(resimulated) = ticks_since.and_then(|ticks| head.world_ticks_ago(ticks)) else { return };
        for (seat, fighter) in resimulated.living() {
            let (shown_at, shown_life) = shown[seat.index()];
            let offset = shown_at - fighter.pos;
            if shown_life == Life::of(fighter) && offset != Vec2::ZERO {
                reported.push(MatchEvent::Corrected(seat, offset));
            }
        }
    }

    /// Returns the head, if this peer has one and is playing.
    fn live_head(&self) -> Option<&Head<Lobby>> {
        self.head.as_ref().filter(|_| self.room.seat().is_some())
    }

    /// Returns the two worlds to draw between: that of a tick ago, and the newest. A spectator is shown the tail.
    pub fn worlds(&self) -> Option<(&World, &World)> {
        let tail = &self.room.current_match()?.tail;
        Some(match self.live_head() {
            Some(head) => (head.world_ticks_ago(1).unwrap_or(head.world()), head.world()),
            None => (tail, tail),
        })
    }

    /// Returns each fighter as it was on the newest tick for which its own input is known. Health and shields are
    /// drawn from these, so that no wound is shown and then taken back.
    pub fn answered(&self) -> Option<[Fighter; MAX_SEATS]> {
        let tail: &World = &self.room.current_match()?.tail;
        let Some(head) = self.live_head() else { return Some(tail.fighters) };
        Some(std::array::from_fn(|index| {
            head.world_ticks_ago(head.world().tick - head.known_until(index)).unwrap_or(tail)
                [Seat::new(index)]
        }))
    }

    /// Returns the input that `pilot` gives for this peer's seat, or an idle one if it has no seat.
    pub fn pilot_input(&self, pilot: &mut ScriptedPlayer) -> Input {
        match (self.room.current_match(), self.worlds(), self.room.seat()) {
            (Some(current), Some((_, world)), Some(seat)) => pilot.input(world, &current.map.arena, seat),
            _ => Input::IDLE,
        }
    }

    pub fn rollbacks(&self) -> Rollbacks {
        self.head.as_ref().map(|head| head.rollbacks).unwrap_or_default()
    }
}

impl SimulatedPeer for Peer {
    type Input = Input;

    fn id(&self) -> NodeId {
        self.room.me()
    }

    fn endpoint(&mut self) -> &mut dyn Endpoint {
        &mut self.room
    }

    fn update_with(&mut self, now: Millis, input: Input) {
        self.update(now, &mut || input);
    }
}

impl AsRef<rollback::Room<Lobby>> for Peer {
    fn as_ref(&self) -> &rollback::Room<Lobby> {
        &self.room.net
    }
}
