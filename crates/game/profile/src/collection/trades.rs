//! The player's stored trades. A completed trade is kept for good, so that its messages cannot be replayed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim::wilds::Materials;

use crate::encoding::Base64;
use crate::id::{MonsterId, TradeId};
use crate::trade::{OfferedMonster, TradeRecord, TradeStage};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Trades(BTreeMap<TradeId, Base64<TradeRecord>>);

impl Trades {
    pub fn iter(&self) -> impl Iterator<Item = (TradeId, &TradeRecord)> {
        self.0.iter().map(|(&id, Base64(trade))| (id, trade))
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = &TradeRecord> {
        self.iter().map(|(_, trade)| trade)
    }

    pub(crate) fn get(&self, id: TradeId) -> Option<&TradeRecord> {
        self.0.get(&id).map(|Base64(trade)| trade)
    }

    /// Whether the player has offered the monster in a pending trade.
    pub fn holds_monster(&self, id: MonsterId) -> bool {
        let pending = self.records().filter(|trade| trade.is_pending());
        pending.flat_map(|trade| &trade.gives().monsters).any(|monster| monster.id() == id)
    }

    /// The materials that the player has offered in each pending trade.
    pub(super) fn held_materials(&self) -> impl Iterator<Item = Materials> {
        self.records().filter(|trade| trade.is_pending()).map(|trade| trade.gives().materials)
    }

    /// The monsters that the player gave away in completed trades.
    pub(super) fn monsters_given(&self) -> impl Iterator<Item = &OfferedMonster> {
        self.records().filter(|trade| trade.is_completed()).flat_map(|trade| &trade.gives().monsters)
    }

    pub(crate) fn insert(&mut self, trade: TradeRecord) {
        self.0.insert(trade.contract.id(), Base64(trade));
    }

    /// Frees what the player offered in a trade that is not completed.
    pub fn take_back(&mut self, id: TradeId) {
        if let Some(Base64(trade)) = self.0.get_mut(&id).filter(|Base64(trade)| !trade.is_completed()) {
            trade.stage = TradeStage::TakenBack;
        }
    }

    /// Forgets a trade that the partner has refused, unless it is completed.
    pub(crate) fn call_off(&mut self, id: TradeId) {
        self.0.retain(|&other, Base64(trade)| other != id || trade.is_completed());
    }

    /// Notes that the partner, too, has completed a trade.
    pub(crate) fn acknowledge(&mut self, id: TradeId) {
        if let Some(Base64(trade)) = self.0.get_mut(&id)
            && let TradeStage::Completed { is_acknowledged, .. } = &mut trade.stage
        {
            *is_acknowledged = true;
        }
    }

    /// Adds `other`'s trades, and keeps the later stage of those that both have. If `other` is the partner's profile,
    /// its record is of the opposite side of the trade, and does not replace ours.
    pub(super) fn merge(&mut self, other: &Self) {
        for (id, theirs) in other.iter() {
            if self.get(id).is_none_or(|ours| ours.own_key == theirs.own_key && ours.stage < theirs.stage) {
                self.0.insert(id, Base64(theirs.clone()));
            }
        }
    }
}
