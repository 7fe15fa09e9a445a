//! One participant: its place in the room, and the head that it predicts. Offline play is a peer with no links.

use super::head::{Head, Rollbacks};
use super::room::{Choices, Room};
use super::{Millis, NodeId};
use crate::sim::{Input, World};

pub struct Peer {
    pub room: Room,
    head: Option<Head>,
}

impl Peer {
    pub fn new(me: NodeId, choices: Choices, now: Millis) -> Self {
        Self { room: Room::new(me, choices, now), head: Some(Head::new()) }
    }

    /// For tests of the protocol alone, which has no use for a head.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn without_head(me: NodeId, choices: Choices, now: Millis) -> Self {
        Self { room: Room::new(me, choices, now), head: None }
    }

    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.room.update(now, input);
        let mut happenings = std::mem::take(&mut self.room.happenings);
        if let (Some(head), Some(game)) = (&mut self.head, self.room.game())
            && let Some(seat) = game.seat
        {
            head.follow(game, self.room.epoch().id, seat, &mut happenings);
        }
        self.room.happenings = happenings;
    }

    /// What there is to show: the world a tick ago, and now. A spectator is shown the tail.
    pub fn worlds(&self) -> Option<(&World, &World)> {
        let game = self.room.game()?;
        Some(match self.head.as_ref().filter(|_| game.seat.is_some()) {
            Some(head) => (head.previous(), head.world()),
            None => (&game.ledger.tail, &game.ledger.tail),
        })
    }

    pub fn rollbacks(&self) -> Rollbacks {
        self.head.as_ref().map(|head| head.rollbacks).unwrap_or_default()
    }
}
