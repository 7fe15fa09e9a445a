//! The second half of a trade: each player stores the contract, sends their signature, and completes the trade on
//! receiving the other's. The steps are the same whether the trade was stored a moment ago or before a crash.
//!
//! A player who has taken their offer back completes the trade only if the partner proves that they already have. So
//! both players always end with the same outcome.

use std::collections::BTreeSet;

use super::context::{CampEvent, Context};
use super::message::{ContractState, ContractStatus, MAX_CONTRACT_STATUSES, MAX_TRADE_QUERIES, Status};
use super::peer::RemotePeer;
use crate::encoding::Rejection;
use crate::id::TradeId;
use crate::keys::{Keyring, PublicKey, Purpose, Signer};
use crate::trade::{Contract, TradeRecord, TradeStage};
use crate::trading;

/// What a partner's status of a contract led to.
enum Reaction {
    /// The collection is being edited, and any reply must wait until the edit is stored.
    Edited,
    Unchanged,
}

#[derive(Default)]
pub struct Settlement {
    /// The trades whose outcome the player has yet to be told.
    in_progress: BTreeSet<TradeId>,
}

impl Settlement {
    /// Stores a trade that both players have confirmed.
    pub fn begin(&mut self, trade: TradeRecord, context: &mut Context) {
        self.in_progress.insert(trade.contract.id());
        context.edit(move |collection, _| trading::begin(collection, &trade));
    }

    /// Tells the player of each trade that has been completed or called off since the last update, and returns their
    /// ids.
    pub fn report_ended_trades(&mut self, context: &mut Context) -> Vec<TradeId> {
        let trades = &context.collection.trades;
        self.in_progress.extend(trades.iter().filter(|(_, trade)| trade.is_pending()).map(|(id, _)| id));
        let mut ended = Vec::new();
        for &id in &self.in_progress {
            match trades.get(id) {
                Some(trade) if trade.is_pending() => continue,
                Some(trade) if trade.is_completed() => {
                    context.report(CampEvent::Traded(Box::new(trade.clone())))
                }
                _ => context.report(CampEvent::TradeCalledOff),
            }
            ended.push(id);
        }
        self.in_progress.retain(|id| !ended.contains(id));
        ended
    }

    /// Acts on the contracts in the peer's status. Returns the player's queries about their own unsettled trades with
    /// that peer, followed by their replies to the peer's queries.
    pub fn exchange(&mut self, peer: &mut RemotePeer, context: &mut Context) -> Vec<ContractStatus> {
        let Some(theirs) = peer.status.clone() else { return Vec::new() };
        let Context { keys, collection, .. } = *context;
        let unsettled = collection
            .trades
            .records()
            .filter(|trade| !trade.is_settled() && theirs.has_key(trade.partner_key()));
        let queries = unsettled.filter_map(|trade| own_status(keys, trade, Some(trade.stage)));
        let mut ours: Vec<_> = queries
            .map(|status| ContractStatus { is_query: true, ..status })
            .take(MAX_TRADE_QUERIES)
            .collect();

        for ContractStatus { contract, state, is_query } in &theirs.contracts {
            let stored = collection.trades.get(contract.id());
            let is_being_stored = stored.is_none() && self.in_progress.contains(&contract.id());
            let has_colliding_id = stored.is_some_and(|stored| stored.contract != *contract);
            if is_being_stored || has_colliding_id {
                continue;
            }
            let Some(own_key) = own_key_in(contract, stored, keys, &theirs) else { continue };
            let partner_name = theirs.name.clone();
            let trade =
                TradeRecord { contract: contract.clone(), own_key, partner_name, stage: TradeStage::Pending };
            let stored_stage = stored.map(|stored| stored.stage);
            match self.react(&trade, stored_stage, *state, context) {
                Ok(Reaction::Unchanged) if *is_query && ours.len() < MAX_CONTRACT_STATUSES => {
                    ours.extend(own_status(keys, &trade, stored_stage));
                }
                Ok(_) => {}
                Err(rejection) => peer.report_rejection(rejection, &mut context.output.events),
            }
        }
        ours
    }

    /// Completes or calls off `trade`, if the partner's state requires it. `stored_stage` is `None` for an unknown
    /// trade.
    fn react(
        &mut self,
        trade: &TradeRecord,
        stored_stage: Option<TradeStage>,
        partner_state: ContractState,
        context: &mut Context,
    ) -> Result<Reaction, Rejection> {
        let id = trade.contract.id();
        let (partner_signature, own_signature) = match (partner_state, stored_stage) {
            (ContractState::Refused, Some(TradeStage::Pending | TradeStage::TakenBack)) => {
                context.edit(move |collection, _| collection.trades.call_off(id));
                return Ok(Reaction::Edited);
            }
            (_, Some(TradeStage::Completed { is_acknowledged: true, .. })) => return Ok(Reaction::Unchanged),
            (ContractState::Signed(signature), Some(TradeStage::Pending)) => (signature, None),
            (ContractState::Completed { senders_signature, receivers_signature }, _) => {
                (senders_signature, Some(receivers_signature))
            }
            (ContractState::Signed(_) | ContractState::Refused, _) => return Ok(Reaction::Unchanged),
        };
        let is_signed =
            |key: PublicKey, signature| key.has_signed(Purpose::Contract, &trade.contract, &signature);
        if !is_signed(trade.partner_key(), partner_signature)
            || own_signature.is_some_and(|signature| !is_signed(trade.own_key, signature))
        {
            return Err(Rejection::Forged);
        }
        if !matches!(stored_stage, Some(TradeStage::Completed { .. })) {
            self.in_progress.insert(id);
        }
        let (trade, has_partner_completed) = (trade.clone(), own_signature.is_some());
        context.edit(move |collection, _| {
            trading::complete(collection, &trade, partner_signature, has_partner_completed)
        });
        Ok(Reaction::Edited)
    }
}

/// The player's key in `contract`, if the contract is between the player and the sender of `theirs`. After an import, a
/// profile may hold the keys of both parties. It then stays on the side that it has `stored`.
fn own_key_in(
    contract: &Contract,
    stored: Option<&TradeRecord>,
    keys: &Keyring,
    theirs: &Status,
) -> Option<PublicKey> {
    keys.iter().map(Signer::key).find(|&key| {
        stored.is_none_or(|stored| stored.own_key == key)
            && contract.parties(key).is_some_and(|parties| theirs.has_key(parties.partner.key))
    })
}

/// What the player tells the partner about `trade`. Returns `None` if the player has lost the key that it was made
/// with.
fn own_status(
    keys: &Keyring,
    trade: &TradeRecord,
    stored_stage: Option<TradeStage>,
) -> Option<ContractStatus> {
    let signer = keys.find(trade.own_key)?;
    let sign = || signer.sign(Purpose::Contract, &trade.contract);
    let state = match stored_stage {
        Some(TradeStage::Pending) => ContractState::Signed(sign()),
        Some(TradeStage::Completed { partner_signature, .. }) => {
            ContractState::Completed { senders_signature: sign(), receivers_signature: partner_signature }
        }
        Some(TradeStage::TakenBack) | None => ContractState::Refused,
    };
    Some(ContractStatus { contract: trade.contract.clone(), state, is_query: false })
}
