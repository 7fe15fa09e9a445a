//! The steps of a trade that are written down. Each checks what is stored now, so two windows cannot both take one.

use super::monsters::Record;
use super::{Collection, purse};
use crate::keys::Signature;
use crate::packing::Line;
use crate::{Deal, Id, Lot, Offer, Stage};

impl Collection {
    /// Those that are done are kept for good, so that none can be done again.
    pub fn deals(&self) -> impl Iterator<Item = (Id, &Deal)> {
        self.trades.iter().map(|(&id, Line(deal))| (id, deal))
    }

    pub(crate) fn deal(&self, id: Id) -> Option<&Deal> {
        self.trades.get(&id).map(|Line(deal)| deal)
    }

    pub fn is_in_trade(&self, id: Id) -> bool {
        let holds =
            |deal: &Deal| deal.stage == Stage::Pledged && deal.gives().lots.iter().any(|lot| lot.id() == id);
        self.deals().any(|(_, deal)| holds(deal))
    }

    /// `None` unless it is the player's to give.
    pub fn lot(&self, id: Id) -> Option<Lot> {
        let lot = Lot { pet: self.pet(id)?, trades: self.monsters.get(&id)?.trades };
        (!self.is_in_trade(id)).then_some(lot)
    }

    pub(crate) fn can_give(&self, offer: &Offer) -> bool {
        offer.lots.iter().all(|lot| self.lot(lot.id()) == Some(*lot)) && self.affords(offer.materials)
    }

    /// Unless the player has one of those monsters already, or has no room for them.
    pub(crate) fn can_take(&self, gets: &Offer, gives: &Offer) -> bool {
        let has_room = gets.lots.len() <= gives.lots.len() + self.free_places();
        has_room && gets.lots.iter().all(|lot| !self.monsters.contains_key(&lot.id()))
    }

    pub(crate) fn pledge(&mut self, deal: &Deal) {
        if self.can_give(deal.gives()) && self.can_take(deal.gets(), deal.gives()) {
            self.trades.entry(deal.contract.id()).or_insert_with(|| Line(deal.clone()));
        }
    }

    pub fn take_back(&mut self, id: Id) {
        if let Some(Line(deal)) = self.trades.get_mut(&id).filter(|Line(deal)| !deal.is_done()) {
            deal.stage = Stage::TakenBack;
        }
    }

    /// The other side has refused it.
    pub(crate) fn call_off(&mut self, id: Id) {
        self.trades.retain(|&other, Line(deal)| other != id || deal.is_done());
    }

    /// The other side has signed. If they have finished too, so must this side, whatever it has said since.
    pub(crate) fn finish(&mut self, deal: &Deal, signature: Signature, has_partner_finished: bool) {
        let id = deal.contract.id();
        match self.trades.get_mut(&id).map(|Line(own)| &mut own.stage) {
            Some(Stage::Done { is_answered, .. }) => return *is_answered |= has_partner_finished,
            Some(Stage::Pledged) => {}
            Some(Stage::TakenBack) | None if has_partner_finished => {}
            Some(Stage::TakenBack) | None => return,
        }
        deal.gives().lots.iter().for_each(|lot| self.remove_traded(lot.id(), lot.trades));
        for lot in &deal.gets().lots {
            let trades = self.gone.remove(&lot.id()).unwrap_or(0).max(lot.trades);
            self.put(lot.id(), &Record::of(&lot.pet, trades.saturating_add(1)));
        }
        purse::enter(&mut self.spending, id, deal.gives().materials);
        purse::enter(&mut self.earnings, id, deal.gets().materials);
        let stage = Stage::Done { signature, is_answered: has_partner_finished };
        self.trades.insert(id, Line(Deal { stage, ..deal.clone() }));
        // What was taken back may have been spent since.
        self.forgive_debt();
    }

    /// Takes the later stage of each of `other`'s trades. The other side's copy of a trade is no stage of this one's.
    pub(super) fn merge_deals(&mut self, other: &Self) {
        for (id, deal) in other.deals() {
            if self.deal(id).is_none_or(|own| own.own_key == deal.own_key && own.stage < deal.stage) {
                self.trades.insert(id, Line(deal.clone()));
            }
        }
    }

    /// Each monster that a finished trade has taken, with how often it had changed hands before.
    pub(super) fn traded_away(&self) -> impl Iterator<Item = (Id, u32)> {
        let done = self.deals().filter(|(_, deal)| deal.is_done());
        done.flat_map(|(_, deal)| &deal.gives().lots).map(|lot| (lot.id(), lot.trades))
    }
}
