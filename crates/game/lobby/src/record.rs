//! What a room remembers for as long as it lasts, in the form in which a player's game saves it.

use link::{NodeId, PlayerId};
use rollback::Ban;
use serde::{Deserialize, Serialize};

use crate::cup::Cup;
use crate::roster::Epoch;

/// With this, a room's only player can reopen it after a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomRecord {
    pub id: u64,
    pub bans: Vec<Ban>,
    #[serde(rename = "crown")]
    pub former_coordinator: Option<PlayerId>,
    #[serde(default)]
    pub cup: Option<Cup>,
}

impl RoomRecord {
    pub(crate) fn of(epoch: &Epoch) -> Self {
        Self {
            id: epoch.room_id,
            bans: epoch.bans.clone(),
            former_coordinator: epoch.former_coordinators.first().copied(),
            cup: epoch.roster.cup.clone(),
        }
    }

    /// Returns the epoch with which `founder` reopens the room. A cup that is damaged is left out.
    pub(crate) fn into_epoch(self, founder: NodeId) -> Epoch {
        let mut epoch = Epoch::empty(founder);
        epoch.room_id = self.id;
        self.bans.into_iter().rev().for_each(|ban| epoch.ban(ban));
        epoch.former_coordinators.extend(self.former_coordinator);
        epoch.roster.cup = self.cup.filter(Cup::is_valid);
        epoch
    }
}
