//! Who the player is in every window or tab of one machine or browser. A kick bans this, and not just the window.

use link::RoomName;
use room::ProfileId;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

const FILE: &str = "profile.toml";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct ProfileKey {
    version: u32,
    #[serde(with = "hex")]
    secret: [u8; 32],
}

impl ProfileKey {
    /// The first run makes one. There is a notice if the file was not in order.
    pub fn load() -> (Self, Option<String>) {
        let loaded = super::load(FILE, VERSION, |text| match toml::from_str(text) {
            Ok(key) => (Some(key), None),
            Err(error) => (None, Some(super::explain(&error, text).1)),
        });
        let key = loaded.value.unwrap_or_else(|| {
            let key = Self { version: VERSION, secret: link::random() };
            if loaded.is_writable {
                super::save(FILE, &key);
            }
            key
        });
        (key, loaded.notice)
    }

    /// It differs in each room, so that nobody is followed from one to another by it.
    pub fn id_in(&self, room: &RoomName) -> ProfileId {
        ProfileId(xxh3_64(&[&self.secret, room.to_string().as_bytes()].concat()))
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
    fn the_format_1_sample_opens_whole_and_is_someone_else_in_each_room() {
        let sample = include_str!("../../../tests/samples/profile-v1.toml");
        let key: ProfileKey = toml::from_str(sample).unwrap();
        assert_eq!((key.secret, toml::to_string(&key).unwrap().as_str()), ([9; 32], sample));
        assert_ne!(key.id_in(&"a".parse().unwrap()), key.id_in(&"b".parse().unwrap()));
    }
}
