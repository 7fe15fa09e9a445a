//! A profile's lasting keys, and what they sign.

use std::fmt;
use std::sync::Arc;

use ed25519_compact::{KeyPair, PublicKey, Seed};
use serde::{Deserialize, Serialize};

/// Who a player is to those that they trade with, and to their guild.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key([u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature([[u8; 32]; 2]);

/// It is signed too, so that a signature on one kind of thing is never good for another.
#[derive(Clone, Copy, Serialize)]
pub enum Purpose {
    Hello,
    Contract,
    Decree,
    Card,
    Alias,
    Dismissal,
    Secret,
}

fn message(purpose: Purpose, content: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(&("riposte camp", purpose, content)).expect("it is plain data")
}

impl Key {
    pub(crate) fn has_signed(
        &self,
        purpose: Purpose,
        content: &impl Serialize,
        signature: &Signature,
    ) -> bool {
        let signature = ed25519_compact::Signature::from_slice(signature.0.as_flattened());
        signature.and_then(|it| PublicKey::new(self.0).verify(message(purpose, content), &it)).is_ok()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

#[derive(Clone)]
pub struct Signer(KeyPair);

impl Signer {
    /// `secret` is not all zero.
    pub fn new(secret: [u8; 32]) -> Self {
        Self(KeyPair::from_seed(Seed::new(secret)))
    }

    pub fn key(&self) -> Key {
        Key(*self.0.pk)
    }

    /// The same content always gets the same signature.
    pub(crate) fn sign(&self, purpose: Purpose, content: &impl Serialize) -> Signature {
        let signature = self.0.sk.sign(message(purpose, content), None);
        let (halves, _) = signature.as_chunks();
        Signature([halves[0], halves[1]])
    }

    /// Bytes that are the same whenever `content` is, and that only the holder of this key can work out.
    pub(crate) fn secret_for(&self, content: &impl Serialize) -> [u8; 16] {
        let Signature([half, _]) = self.sign(Purpose::Secret, content);
        halves(half)[0]
    }

    /// A number that is the same whenever `place` is, and tells nothing of the key.
    pub fn alias(&self, place: &str) -> u64 {
        xxhash_rust::xxh3::xxh3_64(self.sign(Purpose::Alias, &place).0.as_flattened())
    }
}

pub(crate) fn halves(bytes: [u8; 32]) -> [[u8; 16]; 2] {
    let (halves, _) = bytes.as_chunks();
    [halves[0], halves[1]]
}

/// All of a profile's keys. A new trade or guild uses the first, and an older one goes on with its own.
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

    pub fn find(&self, key: Key) -> Option<&Signer> {
        self.iter().find(|signer| signer.key() == key)
    }
}
