//! What is signed is sent and stored as bytes: a version, and then postcard. In a profile those are one line of base64.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// It leaves room for what a room's message adds.
pub const MAX_BYTES: usize = 125_000;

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

/// What is sent or stored as bytes.
pub trait Packed: Serialize + DeserializeOwned {
    const VERSION: u8;

    /// The bytes of an older `version`, as this one would have written them.
    fn upgrade(_version: u8, _bytes: &[u8]) -> Option<Vec<u8>> {
        None
    }
}

pub fn pack<T: Packed>(value: &T) -> Vec<u8> {
    postcard::to_stdvec(&(T::VERSION, value)).expect("it is plain data")
}

pub fn unpack<T: Packed>(bytes: &[u8]) -> Result<T, Refusal> {
    let read = |bytes: &[u8]| postcard::from_bytes(bytes).map_err(|_| Refusal::Damaged);
    match *bytes {
        [version, ..] if version > T::VERSION => Err(Refusal::Newer),
        [version, ref rest @ ..] if version == T::VERSION => read(rest),
        [version, ref rest @ ..] if version > 0 => read(&T::upgrade(version, rest).ok_or(Refusal::Damaged)?),
        _ => Err(Refusal::Damaged),
    }
}

/// Equal for equal values.
pub fn digest(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(value).expect("it is plain data"))
}

pub trait Sound {
    /// Whether it is within every limit. Its signatures are another matter.
    fn is_sound(&self) -> bool;
}

/// A value as a profile holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<T>(pub T);

impl<T: Packed> Serialize for Line<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(pack(&self.0)))
    }
}

impl<'de, T: Packed + Sound> Deserialize<'de> for Line<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes =
            BASE64_STANDARD.decode(String::deserialize(deserializer)?.trim()).map_err(D::Error::custom)?;
        let value: T = unpack(&bytes).map_err(D::Error::custom)?;
        value.is_sound().then_some(Self(value)).ok_or(D::Error::custom(Refusal::Damaged))
    }
}
