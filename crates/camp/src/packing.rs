//! What is signed is sent and stored as bytes: a version, and then postcard. In a profile those are one line of base64.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Of trades, guild records and parcels alike.
const VERSION: u8 = 1;
pub const MAX_BYTES: usize = 90_000;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("it is over the limit of {} kB", MAX_BYTES / 1000)]
    TooLarge,
    #[error("it is from a newer Riposte")]
    Newer,
    #[error("it is damaged")]
    Damaged,
    #[error("its signature is forged")]
    Forged,
}

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(&(VERSION, value)).expect("it is plain data")
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(Refusal::TooLarge),
        [VERSION, rest @ ..] => postcard::from_bytes(rest).map_err(|_| Refusal::Damaged),
        [version, ..] if *version > VERSION => Err(Refusal::Newer),
        _ => Err(Refusal::Damaged),
    }
}

pub trait Sound {
    /// Whether it is within every limit. Its signatures are another matter.
    fn is_sound(&self) -> bool;
}

/// A value as a profile holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<T>(pub T);

impl<T: Serialize> Serialize for Line<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(pack(&self.0)))
    }
}

impl<'de, T: DeserializeOwned + Sound> Deserialize<'de> for Line<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes =
            BASE64_STANDARD.decode(String::deserialize(deserializer)?.trim()).map_err(D::Error::custom)?;
        let value: T = unpack(&bytes).map_err(D::Error::custom)?;
        value.is_sound().then_some(Self(value)).ok_or(D::Error::custom(Refusal::Damaged))
    }
}
