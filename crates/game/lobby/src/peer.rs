//! One participant: its place in the room, and the head that it predicts. Offline play is a peer with no links.

use sim::{Fighter, Input, MAX_SEATS, Pilot, World};

use crate::head::Head;
use crate::{Millis, NodeId, Rollbacks, Room, RoomSetup};

pub struct Peer {
    pub room: Room,
    head: Option<Head>,
}

impl Peer {
    pub fn new(me: NodeId, setup: RoomSetup, now: Millis) -> Self {
        Self { room: Room::new(me, setup, now), head: Some(Head::new()) }
    }

    /// For a peer whose view is never drawn. It plays like any other, and predicts nothing.
    pub fn without_head(me: NodeId, setup: RoomSetup, now: Millis) -> Self {
        Self { room: Room::new(me, setup, now), head: None }
    }

    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.room.update(now, input);
        let mut events = std::mem::take(&mut self.room.output.events);
        if let Some(head) = &mut self.head
            && let Some(game) = self.room.game()
            && let Some(seat) = game.seat
        {
            head.follow(game, self.room.epoch().id, seat, &mut events);
        }
        self.room.output.events = events;
    }

    /// What there is to show: the world a tick ago, and now. A spectator is shown the tail.
    pub fn worlds(&self) -> Option<(&World, &World)> {
        let game = self.room.game()?;
        Some(match self.head.as_ref().filter(|_| game.seat.is_some()) {
            Some(head) => (head.previous(), head.world()),
            None => (&game.ledger.tail, &game.ledger.tail),
        })
    }

    /// Each fighter as it was on the newest tick for which its own input is known. Health and shields are shown
    /// from these, so that no wound is taken back.
    pub fn answered(&self) -> Option<[Fighter; MAX_SEATS]> {
        let game = self.room.game()?;
        let head = self.head.as_ref().filter(|_| game.seat.is_some());
        Some(head.map_or(game.ledger.tail.fighters, |head| head.answered(&game.ledger.tail)))
    }

    /// What `pilot` does in this peer's seat, if it has one.
    pub fn fly(&self, pilot: &mut Pilot) -> Input {
        let seated = self
            .room
            .game()
            .zip(self.worlds())
            .and_then(|(game, (_, world))| Some((game, world, game.seat?)));
        seated.map_or(Input::IDLE, |(game, world, seat)| pilot.input(world, &game.ledger.map.arena, seat))
    }

    pub fn rollbacks(&self) -> Rollbacks {
        self.head.as_ref().map(|head| head.rollbacks).unwrap_or_default()
    }
}
