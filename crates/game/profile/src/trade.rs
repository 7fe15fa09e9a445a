//! The data of a trade: each player's offer, the contract that both sign, and the record that each of them stores.

use std::collections::BTreeSet;

use lobby::Name;
use serde::{Deserialize, Serialize};
use sim::wilds::{Materials, Pet};

use crate::encoding::{self, Validate, Versioned};
use crate::id::{MonsterId, TradeId};
use crate::keys::{PublicKey, Signature};

/// The most monsters that one player can offer in a trade.
pub const MAX_OFFERED_MONSTERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferedMonster {
    pub pet: Pet,
    /// How many times the monster was traded before this offer.
    pub trade_count: u32,
}

impl OfferedMonster {
    pub fn id(&self) -> MonsterId {
        MonsterId::of(&self.pet)
    }
}

/// What one player gives in a trade.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub monsters: Vec<OfferedMonster>,
    pub materials: Materials,
}

impl Validate for Offer {
    fn is_valid(&self) -> bool {
        self.monsters.len() <= MAX_OFFERED_MONSTERS
            && self.monsters.iter().all(|monster| monster.pet.is_valid() && monster.pet.id() != 0)
    }
}

/// One player's half of a contract.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub key: PublicKey,
    /// A random number that changes with every new offer, so that the signature on an old contract cannot be replayed.
    pub nonce: u64,
    pub offer: Offer,
}

/// The terms of a trade. The party with the lower key comes first, so both players sign the same bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contract([Party; 2]);

/// A contract as one of its parties sees it.
pub struct Parties<'a> {
    pub own: &'a Party,
    pub partner: &'a Party,
}

impl Contract {
    pub(crate) fn between(one: Party, other: Party) -> Self {
        Self(if one.key < other.key { [one, other] } else { [other, one] })
    }

    /// Stored trades are keyed by this id, so the way in which it is computed must never change.
    pub fn id(&self) -> TradeId {
        TradeId(encoding::digest(&(1u8, self)))
    }

    /// Returns `None` if `own_key` is not a party to the contract.
    pub(crate) fn parties(&self, own_key: PublicKey) -> Option<Parties<'_>> {
        let [first, second] = &self.0;
        let both_ways = [Parties { own: first, partner: second }, Parties { own: second, partner: first }];
        both_ways.into_iter().find(|parties| parties.own.key == own_key)
    }
}

impl Validate for Contract {
    fn is_valid(&self) -> bool {
        let [first, second] = &self.0;
        let mut seen = BTreeSet::new();
        let mut monsters = self.0.iter().flat_map(|party| &party.offer.monsters);
        first.key < second.key
            && self.0.iter().any(|party| party.offer != Offer::default())
            && self.0.iter().all(|party| party.offer.is_valid())
            && monsters.all(|monster| seen.insert(monster.id()))
    }
}

/// How far a trade has come for one player. When two copies of a profile are merged, the later stage wins.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum TradeStage {
    /// The player has signed and is waiting for the partner's signature. What they offered is held until then.
    Pending,
    /// The player has taken their offer back. The trade still completes if the partner had already completed it.
    TakenBack,
    /// The monsters and materials have been exchanged.
    Completed {
        partner_signature: Signature,
        /// Whether the partner has said that they completed the trade too.
        is_acknowledged: bool,
    },
}

/// A trade as one of its two players stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TradeRecord {
    pub(crate) contract: Contract,
    /// Says which of the contract's parties is this player.
    pub(crate) own_key: PublicKey,
    pub partner_name: Name,
    pub stage: TradeStage,
}

impl TradeRecord {
    fn parties(&self) -> Parties<'_> {
        self.contract.parties(self.own_key).expect("the owner of a valid record is a party to its contract")
    }

    pub fn gives(&self) -> &Offer {
        &self.parties().own.offer
    }

    pub fn gets(&self) -> &Offer {
        &self.parties().partner.offer
    }

    pub(crate) fn partner_key(&self) -> PublicKey {
        self.parties().partner.key
    }

    pub fn is_pending(&self) -> bool {
        self.stage == TradeStage::Pending
    }

    pub fn is_completed(&self) -> bool {
        matches!(self.stage, TradeStage::Completed { .. })
    }

    /// Whether both players are known to have completed the trade, so that it needs no more messages.
    pub(crate) fn is_settled(&self) -> bool {
        matches!(self.stage, TradeStage::Completed { is_acknowledged: true, .. })
    }
}

impl Versioned for TradeRecord {
    const VERSION: u8 = 1;
}

impl Validate for TradeRecord {
    fn is_valid(&self) -> bool {
        self.contract.is_valid() && self.contract.parties(self.own_key).is_some()
    }
}
