//! Signed, versioned records, from which a guild is built.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::keys::{PublicKey, Purpose, Signature, Signer};

/// Identifies a guild. Every signature covers this id, so a record cannot be moved from one guild to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuildId {
    pub founder: PublicKey,
    pub nonce: [u8; 16],
}

pub trait Signable: Clone + PartialEq + Serialize {
    const PURPOSE: Purpose;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signed<T> {
    pub version: u64,
    pub content: T,
    signature: Signature,
}

/// Orders the copies of one record from older to newer. Two devices that share a key may each sign the same version,
/// and the signature breaks that tie in the same way for every member.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Recency {
    version: u64,
    signature: Signature,
}

impl<T: Signable> Signed<T> {
    pub fn new(signer: &Signer, guild: GuildId, version: u64, content: T) -> Self {
        Self { signature: signer.sign(T::PURPOSE, &(guild, version, &content)), version, content }
    }

    pub fn is_signed_by(&self, author: PublicKey, guild: GuildId) -> bool {
        author.has_signed(T::PURPOSE, &(guild, self.version, &self.content), &self.signature)
    }

    pub fn recency(&self) -> Recency {
        Recency { version: self.version, signature: self.signature }
    }

    /// Signs `content` as the next version of this record, unless it is the same as the present content.
    pub fn replace(&mut self, signer: &Signer, guild: GuildId, content: T) {
        if content != self.content {
            *self = Self::new(signer, guild, self.version.saturating_add(1), content);
        }
    }
}

/// Merges `theirs` into `ours`, keeping the newer record for each key.
pub fn keep_newer<T: Signable>(
    ours: &mut BTreeMap<PublicKey, Signed<T>>,
    theirs: &BTreeMap<PublicKey, Signed<T>>,
) {
    for (key, their_record) in theirs {
        if ours.get(key).is_none_or(|our_record| our_record.recency() < their_record.recency()) {
            ours.insert(*key, their_record.clone());
        }
    }
}
