//! Shares the coordinator's saved graffiti with the room. Graffiti is not part of the world.

use std::collections::BTreeMap;

use link::NodeId;

use crate::message::{GraffitiTag, LobbyMessage};
use crate::status::RoomState;

#[derive(Default)]
pub struct GraffitiSharing {
    /// A map's fingerprint, and this player's tags for that map.
    offered: Option<(u64, Vec<GraffitiTag>)>,
    /// The fingerprint of the map whose tags each peer was last sent.
    sent: BTreeMap<NodeId, u64>,
}

impl GraffitiSharing {
    pub fn forget(&mut self, node: NodeId) {
        self.sent.remove(&node);
    }

    pub fn offer(&mut self, map: u64, tags: Vec<GraffitiTag>) {
        self.offered = Some((map, tags));
    }

    /// Returns the messages to send now. A coordinator sends its tags once to each peer that has entered its epoch.
    pub fn due_messages(&mut self, room: RoomState) -> Vec<(NodeId, LobbyMessage)> {
        let Some((map, tags)) = self.offered.as_ref().filter(|_| room.is_coordinator()) else {
            return Vec::new();
        };
        let epoch = room.epoch.id.tag();
        let mut messages = Vec::new();
        for (node, contact) in room.contacts.all_linked() {
            if contact.heartbeat_epoch == Some(epoch) && self.sent.insert(node, *map) != Some(*map) {
                messages.push((node, LobbyMessage::Graffiti { map: *map, tags: tags.clone() }));
            }
        }
        messages
    }
}
