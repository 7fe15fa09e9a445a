//! Who the player is in every window or tab of one machine or browser. It signs their trades and their part of a guild.
//! A kick bans this, and not just the window.

use camp::Signer;
use link::RoomName;
use room::ProfileId;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::store::{self, Document, queue};

pub const FILE: &str = "profile.toml";
const UNMADE: [u8; 32] = [0; 32];

#[derive(Clone, Serialize, Deserialize)]
pub struct ProfileKey {
    version: u32,
    #[serde(with = "hex")]
    secret: [u8; 32],
    /// The secrets that imports have replaced, in hex, so that an import can be undone by hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former: Vec<String>,
}

impl Default for ProfileKey {
    fn default() -> Self {
        Self { version: Self::VERSION, secret: UNMADE, former: Vec::new() }
    }
}

impl Document for ProfileKey {
    const VERSION: u32 = 1;
}

impl ProfileKey {
    /// The first run makes one. Of two first runs at once, the earlier's is kept.
    pub fn load() -> Self {
        let stored: Self = store::load(FILE);
        if stored.secret != UNMADE {
            return stored;
        }
        let secret = link::random();
        store::change(FILE, move |key: &mut Self| {
            if key.secret == UNMADE {
                key.secret = secret;
            }
        });
        Self { secret, ..stored }
    }

    /// `None` until it is written, since another window's may yet be kept in its place.
    pub fn written() -> Option<Self> {
        queue::is_written(FILE).then(Self::load).filter(|_| queue::is_written(FILE))
    }

    pub fn signer(&self) -> Signer {
        Signer::new(self.secret)
    }

    pub fn adopt(&mut self, other: &Self) {
        if other.secret != UNMADE && other.secret != self.secret {
            self.former.extend((self.secret != UNMADE).then(|| hex::encode(self.secret)));
            self.secret = other.secret;
        }
    }

    /// It differs in each room, so that nobody is followed from one to another by it.
    pub fn id_in(&self, room: &RoomName) -> ProfileId {
        ProfileId(self.signer().alias(&room.to_string()))
    }

    /// For the name of a player who has chosen none.
    pub fn number(&self) -> u64 {
        xxh3_64(&self.secret) % 900 + 100
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_keeps_the_secret_that_it_replaces() {
        let [mut own, other] = [1, 2].map(|byte| ProfileKey { secret: [byte; 32], ..ProfileKey::default() });
        [&other, &other, &ProfileKey::default()].into_iter().for_each(|other| own.adopt(other));
        assert_eq!((own.secret, own.former), ([2; 32], vec!["01".repeat(32)]));
    }

    #[test]
    fn the_format_1_sample_opens_whole_and_is_someone_else_in_each_room() {
        let sample = include_str!("../../tests/samples/profile-v1.toml");
        let key: ProfileKey = toml::from_str(sample).unwrap();
        assert_eq!((key.secret, toml::to_string(&key).unwrap().as_str()), ([9; 32], sample));
        assert_ne!(key.id_in(&"a".parse().unwrap()), key.id_in(&"b".parse().unwrap()));
    }
}
