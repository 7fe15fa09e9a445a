//! Who is in which room. A room exists only while someone is in it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Message;
use matchbox_protocol::{JsonPeerEvent, PeerId};
use matchbox_signaling::SignalingState;
use matchbox_signaling::common_logic::SignalingChannel;

/// Sixteen players and eight spectators.
const MAX_ROOM_SIZE: usize = 24;
const MAX_NAME_BYTES: usize = 32;

type Room = HashMap<PeerId, SignalingChannel>;

#[derive(Clone, Default)]
pub struct Registry(Arc<Mutex<HashMap<String, Room>>>);

impl SignalingState for Registry {}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the room is full ({MAX_ROOM_SIZE} players and spectators)")]
    RoomFull,
    #[error("a room's name is 1 to {MAX_NAME_BYTES} letters, digits, dashes and underscores")]
    BadName,
    #[error("a message was too large")]
    TooLarge,
    #[error("the connection was silent for too long")]
    Idle,
}

/// One peer's presence in a room, which ends when this is dropped.
pub struct Presence {
    registry: Registry,
    room: String,
    peer: PeerId,
}

fn tell(channel: &SignalingChannel, event: &JsonPeerEvent) {
    channel.send(Ok(Message::text(event.to_string()))).ok();
}

impl Registry {
    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Room>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those present are told and the peer is added under one lock, so that simultaneous joiners all meet.
    pub fn enter(&self, name: &str, peer: PeerId, channel: SignalingChannel) -> Result<Presence, Refusal> {
        if name.len() > MAX_NAME_BYTES
            || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        {
            return Err(Refusal::BadName);
        }
        let name = name.to_ascii_lowercase();
        let mut rooms = self.rooms();
        let room = rooms.entry(name.clone()).or_default();
        if room.len() >= MAX_ROOM_SIZE {
            return Err(Refusal::RoomFull);
        }
        room.values().for_each(|other| tell(other, &JsonPeerEvent::NewPeer(peer)));
        room.insert(peer, channel);
        Ok(Presence { registry: self.clone(), room: name, peer })
    }
}

impl Presence {
    /// Only a peer in the same room can be reached.
    pub fn signal(&self, receiver: PeerId, data: serde_json::Value) {
        if let Some(channel) = self.registry.rooms().get(&self.room).and_then(|room| room.get(&receiver)) {
            tell(channel, &JsonPeerEvent::Signal { sender: self.peer, data });
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut rooms = self.registry.rooms();
        let Some(room) = rooms.get_mut(&self.room) else { return };
        room.remove(&self.peer);
        room.values().for_each(|other| tell(other, &JsonPeerEvent::PeerLeft(self.peer)));
        if room.is_empty() {
            rooms.remove(&self.room);
        }
    }
}
