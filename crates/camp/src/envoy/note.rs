//! What one envoy sends another. A note is all that it has to say just now, so any may be lost or come twice.

use room::NodeId;
use serde::{Deserialize, Serialize};

use crate::guild::Charter;
use crate::keys::{Purpose, Signature};
use crate::packing::{self, Sound};
use crate::{Contract, Guild, Id, Key, Offer, Refusal, Signer, Style};

/// Unfinished trades with one player are asked about this many at a time.
pub const MAX_QUESTIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Parcel {
    Note(Box<Note>),
    Record(Box<Guild>),
}

/// Ties a profile's key to the two ends of one link, so that it is no good on any other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub key: Key,
    signature: Signature,
}

impl Hello {
    pub fn new(signer: &Signer, from: NodeId, to: NodeId) -> Self {
        Self { key: signer.key(), signature: signer.sign(Purpose::Hello, &(from, to)) }
    }

    pub fn is_genuine(&self, from: NodeId, to: NodeId) -> bool {
        self.key.has_signed(Purpose::Hello, &(from, to), &self.signature)
    }
}

/// One side of a trade that is being talked over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bid {
    pub offer: Offer,
    pub nonce: u64,
    /// The contract that the player has said yes to.
    pub confirms: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stand {
    Signed(Signature),
    /// With the sender's signature, and the receiver's.
    Finished {
        own: Signature,
        yours: Signature,
    },
    Refused,
}

/// Where the sender stands on one contract.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Word {
    pub contract: Contract,
    pub stand: Stand,
    pub is_question: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub(crate) charter: Charter,
    pub style: Style,
    pub members: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub hello: Hello,
    pub name: room::Name,
    pub bid: Option<Bid>,
    pub words: Vec<Word>,
    /// The sender's guild and the digest of their copy, if the receiver is in it or is asked to be.
    pub badge: Option<(Charter, u64)>,
    pub invites: Option<Invitation>,
    pub accepts: Option<Charter>,
    /// From a founder: the receiver is no longer in this guild.
    pub dismisses: Option<Charter>,
}

impl Parcel {
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        let parcel = packing::unpack(bytes)?;
        let is_sound = match &parcel {
            Self::Record(guild) => guild.is_sound(),
            Self::Note(note) => {
                note.bid.as_ref().is_none_or(|bid| bid.offer.is_sound())
                    && note.words.len() <= 2 * MAX_QUESTIONS
                    && note.words.iter().all(|word| word.contract.is_sound())
            }
        };
        is_sound.then_some(parcel).ok_or(Refusal::Damaged)
    }
}
