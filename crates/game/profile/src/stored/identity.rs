//! The profile's secret keys, which all windows or tabs of one machine or browser share. They sign the player's trades
//! and their part of a guild, and no key is ever deleted. A kick bans the first key, and so the whole profile.

use lobby::ProfileId;
use serde::{Deserialize, Serialize};
use store::{Document, Store};
use system::System;
use xxhash_rust::xxh3::xxh3_64;

use crate::keys::{Keyring, Signer};

pub const FILE: &str = "profile.toml";

/// The bytes of a secret key. They are never all zero.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn new(system: &(dyn System + 'static)) -> Self {
        Self(system.random())
    }

    pub fn bytes(self) -> [u8; 32] {
        self.0
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        hex::encode(secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = hex::FromHex::from_hex(text.trim()).ok().filter(|bytes| *bytes != [0; 32]);
        bytes.map(Self).ok_or("a key is 64 hexadecimal digits, not all of them 0")
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfileKeys {
    /// The first key, which new trades and guilds use. It is `None` until the first run has made it.
    secret: Option<Secret>,
    /// The keys that imports have added, and those that Start afresh has replaced. Format 1 called them `former`.
    #[serde(alias = "former")]
    others: Vec<Secret>,
}

impl Document for ProfileKeys {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;
    const KEEPS_OLDER_COPIES: bool = true;

    fn merge(&mut self, other: &Self) {
        self.secret = self.secret.or(other.secret);
        for secret in other.secrets() {
            if self.secrets().all(|own| own != secret) {
                self.others.push(secret);
            }
        }
    }
}

impl ProfileKeys {
    /// Loads the keys, and makes one if there is none. If two windows each make one at once, both are kept.
    pub fn load(store: &Store) -> Identity {
        let mut stored: Self = store.load(FILE);
        if stored.secret.is_none() {
            let made = Self { secret: Some(Secret::new(store.system())), others: Vec::new() };
            stored.merge(&made);
            store.change(FILE, move |stored: &mut Self| stored.merge(&made));
        }
        let name_number = stored.secret.map_or(0, |secret| xxh3_64(&secret.0) % 900 + 100);
        Identity { keys: stored.keyring().expect("a key was just made if there was none"), name_number }
    }

    fn secrets(&self) -> impl Iterator<Item = Secret> {
        self.secret.into_iter().chain(self.others.iter().copied())
    }

    pub fn count(&self) -> usize {
        self.secrets().count()
    }

    pub fn keyring(&self) -> Option<Keyring> {
        let mut signers = self.secrets().map(|secret| Signer::new(secret.0));
        Some(Keyring::new(signers.next()?, signers))
    }

    /// Makes `secret` the first key. The others still sign for their own guilds and trades.
    pub fn make_first(&mut self, secret: Secret) {
        let earlier = std::mem::replace(self, Self { secret: Some(secret), others: Vec::new() });
        self.merge(&earlier);
    }
}

/// The profile's keys, ready to sign with.
pub struct Identity {
    pub keys: Keyring,
    /// A three-digit number for the default name of a player who has not chosen one.
    pub name_number: u64,
}

impl Identity {
    /// The profile's id in `room`. The id differs in every room, so that it cannot be used to follow a player between
    /// rooms.
    pub fn id_in(&self, room: &str) -> ProfileId {
        ProfileId(self.keys.first().alias(room))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use store::samples::read;

    fn keys(bytes: &[u8]) -> ProfileKeys {
        let mut secrets = bytes.iter().map(|&byte| Secret([byte; 32]));
        ProfileKeys { secret: secrets.next(), others: secrets.collect() }
    }

    fn first_bytes(keys: &ProfileKeys) -> Vec<u8> {
        keys.secrets().map(|secret| secret.0[0]).collect()
    }

    #[test]
    fn an_import_adds_keys_and_never_replaces_one() {
        let mut own = keys(&[1]);
        [keys(&[2, 1, 3]), keys(&[2]), keys(&[])].iter().for_each(|other| own.merge(other));
        assert_eq!(first_bytes(&own), [1, 2, 3]);
        own.make_first(Secret([4; 32]));
        assert_eq!(first_bytes(&own), [4, 1, 2, 3]);
    }

    #[test]
    fn the_format_1_sample_opens_whole_and_a_key_that_an_import_had_replaced_signs_again() {
        let sample = include_str!("../../../../../tests/samples/profile-v1.toml");
        let stored: ProfileKeys = read(&format!("{sample}former = ['{}']", "01".repeat(32)));
        assert_eq!(first_bytes(&stored), [9, 1]);
        let identity = Identity { keys: stored.keyring().unwrap(), name_number: 0 };
        assert_ne!(identity.id_in("a"), identity.id_in("b"));
    }
}
