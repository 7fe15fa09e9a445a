//! Talking a trade over, up to the moment at which it is written down.

use lobby::NodeId;

use super::note::Bid;
use super::{Envoy, Errands, News};
use crate::contract::Side;
use crate::packing::Sound;
use crate::{Collection, Contract, Deal, Offer, Stage};

pub struct Table {
    pub partner: NodeId,
    pub offer: Offer,
    nonce: u64,
    pub confirmed: Option<Contract>,
    /// From here on nothing can be changed.
    pub is_pledged: bool,
    has_partner_sat: bool,
}

impl Envoy {
    pub(super) fn offer(&mut self, partner: NodeId, offer: Offer) {
        let old = self.table.as_ref().filter(|table| table.partner == partner);
        if old.is_some_and(|table| table.is_pledged) || !offer.is_sound() {
            return;
        }
        let has_partner_sat = old.is_some_and(|table| table.has_partner_sat);
        let nonce = u64::from(self.rng.bits()) << 32 | u64::from(self.rng.bits());
        self.table =
            Some(Table { partner, offer, nonce, confirmed: None, is_pledged: false, has_partner_sat });
    }

    /// The same offer under a new nonce is a new contract, which neither side has confirmed.
    pub(super) fn reconsider(&mut self) {
        if let Some(table) = &self.table {
            self.offer(table.partner, table.offer.clone());
        }
    }

    pub(super) fn confirm(&mut self, shown: Contract) {
        let is_current = self.contract().as_ref() == Some(&shown);
        if let Some(table) = self.table.as_mut().filter(|table| is_current && !table.is_pledged) {
            table.confirmed = Some(shown);
        }
    }

    pub(super) fn partners_bid(&self) -> Option<&Bid> {
        self.note_of(self.table.as_ref()?.partner)?.bid.as_ref()
    }

    /// What is on the table, if that could be a trade.
    pub(super) fn contract(&self) -> Option<Contract> {
        let (table, bid) = (self.table.as_ref()?, self.partners_bid()?);
        let own = Side { key: self.keys.first().key(), nonce: table.nonce, offer: table.offer.clone() };
        let theirs =
            Side { key: self.note_of(table.partner)?.hello.key, nonce: bid.nonce, offer: bid.offer.clone() };
        Some(Contract::between(own, theirs)).filter(Contract::is_sound)
    }

    pub(super) fn bid_to(&self, node: NodeId) -> Option<Bid> {
        let table = self.table.as_ref().filter(|table| table.partner == node)?;
        Some(Bid {
            offer: table.offer.clone(),
            nonce: table.nonce,
            confirms: table.confirmed.as_ref().map(Contract::id),
        })
    }

    pub(super) fn mind_the_table(&mut self, kept: &Collection, errands: &mut Errands) {
        let (contract, bid) = (self.contract(), self.partners_bid().cloned());
        let Some(table) = &mut self.table else { return };
        let Some(note) = self.guests.get(&table.partner).and_then(|guest| guest.note.as_ref()) else {
            self.news.push(if table.is_pledged { News::CutShort } else { News::WalkedAway });
            return self.table = None;
        };
        if table.is_pledged {
            return;
        }
        if std::mem::replace(&mut table.has_partner_sat, bid.is_some()) && bid.is_none() {
            self.news.push(News::WalkedAway);
            return self.table = None;
        }
        table.confirmed.take_if(|confirmed| Some(&*confirmed) != contract.as_ref());
        if let Some(contract) =
            table.confirmed.clone().filter(|it| bid.is_some_and(|bid| bid.confirms == Some(it.id())))
        {
            table.is_pledged = true;
            self.awaited.insert(contract.id());
            let deal = Deal {
                contract,
                own_key: self.keys.first().key(),
                partner: note.name.clone(),
                stage: Stage::Pledged,
            };
            errands.edit(move |collection| collection.pledge(&deal));
        } else if !kept.can_give(&table.offer) {
            // Another window has traded or spent some of it.
            let partner = table.partner;
            self.news.push(News::OfferGone);
            self.offer(partner, Offer::default());
        }
    }
}
