//! A game with its room and head, ready to be put on a [`link::Mesh`] or on the network in memory.

use link::memory::{Network, SimulatedPeer};
use link::{Endpoint, LinkEvent, Millis, NodeId, Outbox, Packet, Version};

use crate::epoch::Epoch;
use crate::game::Game;
use crate::head::Head;
use crate::input::Input;
use crate::room::{Preferences, Room};

/// The simplest way to run a game. One that needs more, such as the head's events or a name in its handshakes,
/// holds a [`Room`] and a [`Head`] itself and implements [`Endpoint`] in the same way.
pub struct Peer<G: Game> {
    pub game: G,
    pub room: Room<G>,
    /// Set the head to `None` for a peer that draws nothing.
    pub head: Option<Head<G>>,
}

impl<G: Game> Peer<G> {
    pub fn new(me: NodeId, mut game: G, now: Millis) -> Self {
        let room = Room::new(&mut game, Epoch::empty(me), Preferences::default(), now);
        Self { game, room, head: Some(Head::default()) }
    }

    /// Call at least once a tick. `input` is asked once for each tick that is played.
    pub fn update(&mut self, now: Millis, input: &mut dyn FnMut() -> Input) {
        self.room.update(&mut self.game, now, input);
        if let Some((head, current)) = self.head.as_mut().zip(self.room.current_match()) {
            head.catch_up(current, self.room.epoch().id, &mut |_| {});
        }
    }

    /// Returns the world to draw: the head for a player, and the tail for a spectator.
    pub fn world(&self) -> Option<&G::World> {
        let current = self.room.current_match()?;
        Some(self.head.as_ref().filter(|_| current.seat.is_some()).map_or(&current.tail, Head::world))
    }
}

impl<G: Game> Endpoint for Peer<G> {
    fn version(&self) -> Version {
        G::VERSION
    }

    fn on_link_event(&mut self, event: LinkEvent) {
        self.room.on_link_event(&event);
    }

    fn receive(&mut self, from: NodeId, packet: &Packet, now: Millis) {
        self.room.receive(&mut self.game, from, packet, now);
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.room.output.outbox
    }

    fn rtt_ms(&self, node: NodeId) -> Millis {
        self.room.state().rtt_ms(node)
    }

    fn has_started(&self) -> bool {
        self.room.current_match().is_some()
    }
}

impl<G: Game> SimulatedPeer for Peer<G> {
    type Input = Input;

    fn id(&self) -> NodeId {
        self.room.me()
    }

    fn endpoint(&mut self) -> &mut dyn Endpoint {
        self
    }

    fn update_with(&mut self, now: Millis, input: Input) {
        self.update(now, &mut || input);
    }
}

impl<G: Game> AsRef<Room<G>> for Peer<G> {
    fn as_ref(&self) -> &Room<G> {
        &self.room
    }
}

/// Returns whether all the running peers who want a seat are playing in one epoch, and nobody else is in it.
pub fn is_settled<G: Game, P: SimulatedPeer + AsRef<Room<G>>>(network: &Network<P>) -> bool {
    let mut players = network.running().map(P::as_ref).filter(|room| room.preferences.wants_seat);
    let Some(epoch) = players.clone().next().map(Room::epoch) else { return true };
    epoch.members.len() == players.clone().count()
        && players
            .all(|room| room.is_member() && room.current_match().is_some() && room.epoch().id == epoch.id)
}
