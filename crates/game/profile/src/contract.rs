//! A trade: what each of two players gives, and how far one of them has come with it.

use std::collections::BTreeSet;

use lobby::Name;
use serde::{Deserialize, Serialize};
use sim::wilds::{Materials, Pet};

use crate::keys::Signature;
use crate::packing::{self, Packed, Sound};
use crate::{Id, Key};

/// The most monsters that one side can offer.
pub const MAX_LOTS: usize = 6;

/// A monster on offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub pet: Pet,
    /// How often it has changed hands.
    pub trades: u32,
}

impl Lot {
    pub fn id(&self) -> Id {
        Id(self.pet.id())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub lots: Vec<Lot>,
    pub materials: Materials,
}

impl Sound for Offer {
    fn is_sound(&self) -> bool {
        self.lots.len() <= MAX_LOTS && self.lots.iter().all(|lot| lot.pet.is_sound() && lot.pet.id() != 0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub key: Key,
    /// It is new with every change, so no two contracts are alike and none can be played again.
    pub nonce: u64,
    pub offer: Offer,
}

/// The lower key comes first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contract([Side; 2]);

impl Contract {
    pub(crate) fn between(one: Side, other: Side) -> Self {
        Self(if one.key < other.key { [one, other] } else { [other, one] })
    }

    /// Collections file trades under it, so it may never change.
    pub fn id(&self) -> Id {
        Id(packing::digest(&(1u8, self)))
    }

    /// `me`'s and then the other's, if `me` is a party to it.
    pub(crate) fn sides(&self, me: Key) -> Option<(&Side, &Side)> {
        let [first, second] = &self.0;
        [(first, second), (second, first)].into_iter().find(|(own, _)| own.key == me)
    }
}

impl Sound for Contract {
    fn is_sound(&self) -> bool {
        let [first, second] = &self.0;
        let mut ids = BTreeSet::new();
        first.key < second.key
            && self.0.iter().any(|side| side.offer != Offer::default())
            && self.0.iter().all(|side| side.offer.is_sound())
            && self.0.iter().flat_map(|side| &side.offer.lots).all(|lot| ids.insert(lot.id()))
    }
}

/// Of two copies of one deal, the later stage stands.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Stage {
    /// The player has signed, and what they offered is held for the trade.
    Pledged,
    /// They have it back. If the other turns out to have finished the trade, it is finished here too.
    TakenBack,
    /// With the other's signature, which is shown to them until they say that they have finished too.
    Done { signature: Signature, is_answered: bool },
}

/// A contract as one of its parties keeps it. One that both have called off is forgotten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub(crate) contract: Contract,
    pub(crate) own_key: Key,
    pub partner: Name,
    pub stage: Stage,
}

impl Deal {
    fn sides(&self) -> (&Side, &Side) {
        self.contract.sides(self.own_key).expect("a deal is sound")
    }

    pub fn gives(&self) -> &Offer {
        &self.sides().0.offer
    }

    pub fn gets(&self) -> &Offer {
        &self.sides().1.offer
    }

    pub(crate) fn partner_key(&self) -> Key {
        self.sides().1.key
    }

    /// Whether there is still something to say to the partner about it.
    pub(crate) fn is_open(&self) -> bool {
        !matches!(self.stage, Stage::Done { is_answered: true, .. })
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done { .. })
    }
}

impl Packed for Deal {
    const VERSION: u8 = 1;
}

impl Sound for Deal {
    fn is_sound(&self) -> bool {
        self.contract.is_sound() && self.contract.sides(self.own_key).is_some()
    }
}
