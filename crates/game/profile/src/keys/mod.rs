//! A profile's permanent Ed25519 keys, which sign its trades and its part of a guild.

use std::fmt;
use std::sync::Arc;

use ed25519_compact::{KeyPair, Seed};
use serde::{Deserialize, Serialize};

#[cfg(test)]
use self::cached_ed25519 as backend;
#[cfg(not(test))]
use self::ed25519 as backend;
use crate::encoding;

#[cfg(test)]
mod cached_ed25519;
mod ed25519;

/// Identifies a player to their trading partners and to their guild.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PublicKey([u8; 32]);

/// The 64 bytes are held in two halves, because serde supports arrays of at most 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature([[u8; 32]; 2]);

/// What a signature is for. The purpose is signed along with the content, so a signature on one kind of content is
/// never valid for another.
#[derive(Clone, Copy, Serialize)]
pub enum Purpose {
    KeyProof,
    Contract,
    LeaderRecord,
    MemberRecord,
    Alias,
    RemovalNotice,
    Secret,
}

fn bytes_to_sign(purpose: Purpose, content: &impl Serialize) -> Vec<u8> {
    encoding::to_bytes(&("riposte camp", purpose, content))
}

impl PublicKey {
    pub(crate) fn has_signed(
        &self,
        purpose: Purpose,
        content: &impl Serialize,
        signature: &Signature,
    ) -> bool {
        backend::verify(self.0, &bytes_to_sign(purpose, content), signature.0)
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

/// A secret key, with its public key.
#[derive(Clone)]
pub struct Signer(KeyPair);

impl Signer {
    /// Panics if `secret` is all zeros.
    pub fn new(secret: [u8; 32]) -> Self {
        Self(KeyPair::from_seed(Seed::new(secret)))
    }

    pub fn key(&self) -> PublicKey {
        PublicKey(*self.0.pk)
    }

    /// Signing is deterministic: the same content always gets the same signature.
    pub(crate) fn sign(&self, purpose: Purpose, content: &impl Serialize) -> Signature {
        Signature(backend::sign(&self.0, &bytes_to_sign(purpose, content)))
    }

    /// Derives bytes from `content` that only the holder of this key can compute.
    pub(crate) fn derive_secret(&self, content: &impl Serialize) -> [u8; 16] {
        let Signature([first_half, _]) = self.sign(Purpose::Secret, content);
        split_in_half(first_half)[0]
    }

    /// Derives a number that identifies this player in one room, and cannot be linked to their key or to other rooms.
    pub fn alias(&self, room_name: &str) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.sign(Purpose::Alias, &room_name).0.as_flattened())
    }
}

pub fn split_in_half(bytes: [u8; 32]) -> [[u8; 16]; 2] {
    let (halves, _) = bytes.as_chunks();
    [halves[0], halves[1]]
}

/// All of a profile's keys. A new trade or guild uses the first key. An existing one keeps the key that it began with.
#[derive(Clone)]
pub struct Keyring(Arc<[Signer]>);

impl Keyring {
    pub fn new(first: Signer, others: impl IntoIterator<Item = Signer>) -> Self {
        Self([first].into_iter().chain(others).collect())
    }

    pub fn first(&self) -> &Signer {
        &self.0[0]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Signer> {
        self.0.iter()
    }

    pub fn find(&self, key: PublicKey) -> Option<&Signer> {
        self.iter().find(|signer| signer.key() == key)
    }
}
