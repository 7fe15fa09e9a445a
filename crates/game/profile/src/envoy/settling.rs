//! Finishing a trade that is written down. It is the same whether that was a moment ago, or before a crash.
//!
//! A side finishes when it has the other's signature. Once it has taken its offer back, or refused, it finishes only
//! if the other shows that they already have. So the two always end alike.

use lobby::NodeId;

use super::note::{MAX_QUESTIONS, Stand, Word};
use super::{Envoy, Errands, News};
use crate::keys::Purpose;
use crate::{Collection, Contract, Deal, Key, Refusal, Signer, Stage};

impl Envoy {
    pub(super) fn report_endings(&mut self, kept: &Collection) {
        self.awaited.extend(kept.deals().filter(|(_, deal)| deal.stage == Stage::Pledged).map(|(id, _)| id));
        for id in self.awaited.clone() {
            match kept.deal(id) {
                Some(deal) if deal.stage == Stage::Pledged => continue,
                Some(deal) if deal.is_done() => self.news.push(News::Traded(Box::new(deal.clone()))),
                _ => self.news.push(News::CalledOff),
            }
            self.awaited.remove(&id);
            self.table.take_if(|table| table.confirmed.as_ref().map(Contract::id) == Some(id));
        }
    }

    /// `None` if the player does not have the key that the deal was made with.
    fn word_on(&self, deal: &Deal, stage: Option<Stage>, is_question: bool) -> Option<Word> {
        let (contract, signer) = (&deal.contract, self.keys.find(deal.own_key)?);
        let own = || signer.sign(Purpose::Contract, contract);
        let stand = match stage {
            Some(Stage::Pledged) => Stand::Signed(own()),
            Some(Stage::Done { signature, .. }) => Stand::Finished { own: own(), yours: signature },
            Some(Stage::TakenBack) | None => Stand::Refused,
        };
        Some(Word { contract: contract.clone(), stand, is_question })
    }

    /// Acts on what `node` has said, and returns what to say to them.
    pub(super) fn settle_with(
        &mut self,
        node: NodeId,
        kept: &Collection,
        errands: &mut Errands,
    ) -> Vec<Word> {
        let Some(note) = self.note_of(node).cloned() else { return Vec::new() };
        let is_theirs = |key| note.keys().any(|other| other == key);
        let open =
            kept.deals().map(|(_, deal)| deal).filter(|deal| deal.is_open() && is_theirs(deal.partner_key()));
        let mut words: Vec<_> =
            open.filter_map(|deal| self.word_on(deal, Some(deal.stage), true)).take(MAX_QUESTIONS).collect();

        for Word { contract, stand, is_question } in note.words.clone() {
            let id = contract.id();
            let known = kept.deal(id);
            // After an import a profile may have the keys of both sides. It stays on the side that it wrote down.
            let is_own_side = |&key: &Key| {
                known.is_none_or(|deal| deal.own_key == key)
                    && contract.sides(key).is_some_and(|(_, other)| is_theirs(other.key))
            };
            let Some(own_key) = self.keys.iter().map(Signer::key).find(is_own_side) else { continue };
            let is_being_written = known.is_none() && self.awaited.contains(&id);
            if is_being_written || known.is_some_and(|deal| deal.contract != contract) {
                continue;
            }
            let stage = known.map(|deal| deal.stage);
            let deal = Deal { contract, own_key, partner: note.name.clone(), stage: Stage::Pledged };
            match self.act_on(&deal, stage, stand, errands) {
                Ok(false) if is_question && words.len() < 2 * MAX_QUESTIONS => {
                    words.extend(self.word_on(&deal, stage, false))
                }
                Ok(_) => {}
                Err(refusal) => self.refuse(node, refusal),
            }
        }
        words
    }

    /// Returns whether there is something to write, which an answer must wait for.
    fn act_on(
        &mut self,
        deal: &Deal,
        stage: Option<Stage>,
        stand: Stand,
        errands: &mut Errands,
    ) -> Result<bool, Refusal> {
        let id = deal.contract.id();
        let (signature, own) = match (stand, stage) {
            (Stand::Refused, Some(Stage::Pledged | Stage::TakenBack)) => {
                errands.edit(move |collection| collection.call_off(id));
                return Ok(true);
            }
            (_, Some(Stage::Done { is_answered: true, .. })) => return Ok(false),
            (Stand::Signed(signature), Some(Stage::Pledged)) => (signature, None),
            (Stand::Finished { own, yours }, _) => (own, Some(yours)),
            (Stand::Signed(_) | Stand::Refused, _) => return Ok(false),
        };
        if !deal.partner_key().has_signed(Purpose::Contract, &deal.contract, &signature)
            || own.is_some_and(|own| !deal.own_key.has_signed(Purpose::Contract, &deal.contract, &own))
        {
            return Err(Refusal::Forged);
        }
        self.awaited.extend((!matches!(stage, Some(Stage::Done { .. }))).then_some(id));
        let deal = deal.clone();
        errands.edit(move |collection| collection.finish(&deal, signature, own.is_some()));
        Ok(true)
    }
}
