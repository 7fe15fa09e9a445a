//! What a room keeps for as long as it lasts, through every epoch, split and merge.

use serde::{Deserialize, Serialize};

use crate::{Cup, NodeId, PlayerId, ProfileId};

const MAX_BANS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    pub node: NodeId,
    /// `None` bans that one window alone, because it was one of the coordinator's own.
    pub profile: Option<ProfileId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineage {
    /// Made when the room is opened.
    pub id: u64,
    /// Newest first.
    pub bans: Vec<Ban>,
    /// A coordinator who has stepped out to watch, and coordinates again on taking a seat.
    pub crown: Option<PlayerId>,
    #[serde(default)]
    pub cup: Option<Cup>,
}

impl Lineage {
    pub fn opened_by(node: NodeId) -> Self {
        Self { id: node.player.0 ^ u64::from(node.run), ..Self::default() }
    }

    pub fn is_sound(&self) -> bool {
        self.bans.len() <= MAX_BANS && self.cup.as_ref().is_none_or(Cup::is_sound)
    }

    pub fn ban(&mut self, ban: Ban) {
        self.bans.insert(0, ban);
        self.bans.truncate(MAX_BANS);
    }

    /// Whether it was this very node that was kicked.
    pub fn has_kicked(&self, node: NodeId) -> bool {
        self.bans.iter().any(|ban| ban.node == node)
    }

    pub fn keeps_out(&self, node: NodeId, profile: ProfileId) -> bool {
        let is_same_person =
            |ban: &Ban| ban.profile.is_some_and(|banned| banned == profile || ban.node.player == node.player);
        self.has_kicked(node) || self.bans.iter().any(is_same_person)
    }
}
