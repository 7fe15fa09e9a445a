//! The first half of a trade: two players change their offers until both confirm the same contract. Nothing is stored
//! or signed yet. [`super::settlement`] takes over from there.

use lobby::NodeId;
use sim::Rng;

use super::context::{CampEvent, Context};
use super::message::{Proposal, Status};
use super::view::TradeView;
use crate::collection::Collection;
use crate::encoding::Validate;
use crate::id::TradeId;
use crate::keys::PublicKey;
use crate::trade::{Contract, Offer, Party, TradeRecord, TradeStage};
use crate::trading;

struct OpenTrade {
    partner: NodeId,
    own: Party,
    /// The contract that the player has confirmed.
    confirmed: Option<Contract>,
    /// Whether both players have confirmed. After that the offer cannot change.
    is_agreed: bool,
    /// Whether the partner's last status had a proposal. If the proposal disappears, the partner has left the trade.
    has_partner_joined: bool,
}

impl OpenTrade {
    /// The contract that the two present offers make, if they make a valid one.
    fn contract(&self, partner: Option<&Status>) -> Option<Contract> {
        let Status { first_key, proposal, .. } = partner?;
        let Proposal { offer, nonce, .. } = proposal.as_ref()?;
        let theirs = Party { key: first_key.key, nonce: *nonce, offer: offer.clone() };
        Some(Contract::between(self.own.clone(), theirs)).filter(Contract::is_valid)
    }
}

fn has_confirmed(partner: &Status, contract: &Contract) -> bool {
    partner.proposal.as_ref().is_some_and(|proposal| proposal.confirmed == Some(contract.id()))
}

/// Holds the one trade that a player can have open. In each method, `partner` is the partner's latest status.
pub struct Negotiator {
    own_key: PublicKey,
    nonces: Rng,
    trade: Option<OpenTrade>,
}

impl Negotiator {
    pub fn new(own_key: PublicKey, seed: u64) -> Self {
        Self { own_key, nonces: Rng::new(seed), trade: None }
    }

    pub fn partner(&self) -> Option<NodeId> {
        self.trade.as_ref().map(|trade| trade.partner)
    }

    /// Every offer gets a new nonce. That makes a new contract, which neither player has confirmed.
    pub fn offer(&mut self, partner: NodeId, offer: Offer) {
        let previous = self.trade.as_ref().filter(|trade| trade.partner == partner);
        if previous.is_some_and(|trade| trade.is_agreed) || !offer.is_valid() {
            return;
        }
        let has_partner_joined = previous.is_some_and(|trade| trade.has_partner_joined);
        let nonce = u64::from(self.nonces.bits()) << 32 | u64::from(self.nonces.bits());
        let own = Party { key: self.own_key, nonce, offer };
        self.trade = Some(OpenTrade { partner, own, confirmed: None, is_agreed: false, has_partner_joined });
    }

    /// Confirms the contract that the player was `shown`, unless an offer has changed since.
    pub fn confirm(&mut self, shown: Contract, partner: Option<&Status>) {
        if let Some(trade) = &mut self.trade
            && !trade.is_agreed
            && trade.contract(partner).as_ref() == Some(&shown)
        {
            trade.confirmed = Some(shown);
        }
    }

    /// Clears both players' confirmations, by making the same offer again.
    pub fn unconfirm(&mut self) {
        if let Some(trade) = &self.trade {
            self.offer(trade.partner, trade.own.offer.clone());
        }
    }

    pub fn leave(&mut self) {
        self.trade = None;
    }

    /// Closes the open trade if its confirmed contract is the one that has `ended`.
    pub fn close_if_confirmed(&mut self, ended: TradeId) {
        self.trade.take_if(|trade| trade.confirmed.as_ref().map(Contract::id) == Some(ended));
    }

    pub fn proposal_for(&self, node: NodeId) -> Option<Proposal> {
        let OpenTrade { own, confirmed, .. } = self.trade.as_ref().filter(|trade| trade.partner == node)?;
        Some(Proposal {
            offer: own.offer.clone(),
            nonce: own.nonce,
            confirmed: confirmed.as_ref().map(Contract::id),
        })
    }

    /// Reacts to the partner's status. Returns the trade to store, once, at the moment when both players have
    /// confirmed.
    pub fn update(&mut self, partner: Option<&Status>, context: &mut Context) -> Option<TradeRecord> {
        let trade = self.trade.as_mut()?;
        let Some(partner) = partner else {
            context.report(if trade.is_agreed {
                CampEvent::TradeInterrupted
            } else {
                CampEvent::PartnerLeftTrade
            });
            self.leave();
            return None;
        };
        if trade.is_agreed {
            return None;
        }
        if trade.has_partner_joined && partner.proposal.is_none() {
            context.report(CampEvent::PartnerLeftTrade);
            self.leave();
            return None;
        }
        trade.has_partner_joined = partner.proposal.is_some();
        if trade.confirmed != trade.contract(Some(partner)) {
            trade.confirmed = None;
        }
        if let Some(contract) = trade.confirmed.clone().filter(|contract| has_confirmed(partner, contract)) {
            trade.is_agreed = true;
            let partner_name = partner.name.clone();
            return Some(TradeRecord {
                contract,
                own_key: self.own_key,
                partner_name,
                stage: TradeStage::Pending,
            });
        }
        if !trading::can_give(context.collection, &trade.own.offer) {
            context.report(CampEvent::OfferUnavailable);
            let partner_node = trade.partner;
            self.offer(partner_node, Offer::default());
        }
        None
    }

    pub fn view(&self, partner: Option<&Status>, collection: &Collection) -> Option<TradeView> {
        let trade = self.trade.as_ref()?;
        let contract = trade.confirmed.clone().or_else(|| trade.contract(partner));
        let in_contract =
            contract.as_ref().and_then(|contract| Some(&contract.parties(self.own_key)?.partner.offer));
        let proposed = partner.and_then(|partner| Some(&partner.proposal.as_ref()?.offer));
        let gets = in_contract.or(proposed).cloned();
        let is_confirmed_in_status = partner
            .zip(contract.as_ref())
            .is_some_and(|(partner, contract)| has_confirmed(partner, contract));
        Some(TradeView {
            partner: trade.partner,
            gives: trade.own.offer.clone(),
            can_receive: gets
                .as_ref()
                .is_none_or(|gets| trading::can_receive(collection, gets, &trade.own.offer)),
            gets,
            contract,
            is_confirmed: trade.confirmed.is_some(),
            has_partner_confirmed: trade.is_agreed || is_confirmed_in_status,
            is_agreed: trade.is_agreed,
        })
    }
}
