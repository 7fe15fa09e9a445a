//! What one envoy sends another. A note is all that it has to say just now, so any may be lost or come twice.

use lobby::NodeId;
use serde::{Deserialize, Serialize};

use crate::guild::{Charter, DismissalProof};
use crate::keys::{Purpose, Signature};
use crate::packing::{self, Packed, Sound};
use crate::{Contract, Guild, Id, Key, Offer, Refusal, Signer, Style};

/// Unfinished trades with one player are asked about this many at a time.
pub const MAX_QUESTIONS: usize = 4;
pub const MAX_OTHER_KEYS: usize = 16;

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

/// Says which guild the sender is in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    pub charter: Charter,
    /// The key that the sender is a member under.
    pub member: Key,
    /// That of the sender's copy of the record.
    pub digest: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// With the key for anything new.
    pub hello: Hello,
    /// The sender's other keys that a guild or an unfinished trade still uses.
    pub other_hellos: Vec<Hello>,
    pub name: lobby::Name,
    pub bid: Option<Bid>,
    pub words: Vec<Word>,
    /// It is shown only to those whom the sender takes for members.
    pub badge: Option<Badge>,
    pub invites: Option<Invitation>,
    pub accepts: Option<Charter>,
    /// Shows that the receiver is no longer in the sender's guild.
    pub dismissal: Option<Box<DismissalProof>>,
}

impl Note {
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        [&self.hello].into_iter().chain(&self.other_hellos).map(|hello| hello.key)
    }

    /// The key that `guild` knows the sender by, or else would.
    pub fn key_for(&self, guild: &Guild) -> Key {
        let member = self.keys().find(|&key| guild.has_member(key));
        let former = || self.keys().find(|&key| guild.has_place_for(key) || guild.has_barred(key));
        self.badge_of(guild).map(|badge| badge.member).or(member).or_else(former).unwrap_or(self.hello.key)
    }

    /// The sender's, if it is that of `guild`, and for a key that they have.
    pub fn badge_of(&self, guild: &Guild) -> Option<Badge> {
        self.badge
            .filter(|badge| badge.charter == guild.charter() && self.keys().any(|key| key == badge.member))
    }
}

impl Packed for Parcel {
    const VERSION: u8 = 2;
}

impl Parcel {
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > packing::MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let parcel = packing::unpack(bytes)?;
        let is_sound = match &parcel {
            Self::Record(guild) => guild.is_sound(),
            Self::Note(note) => {
                note.bid.as_ref().is_none_or(|bid| bid.offer.is_sound())
                    && note.other_hellos.len() <= MAX_OTHER_KEYS
                    && note.dismissal.as_ref().is_none_or(|proof| proof.is_sound())
                    && note.words.len() <= 2 * MAX_QUESTIONS
                    && note.words.iter().all(|word| word.contract.is_sound())
            }
        };
        is_sound.then_some(parcel).ok_or(Refusal::Damaged)
    }
}
