//! The binary format of trades, guilds and messages between players: a version byte, and then postcard.
//!
//! Postcard writes fields and enum variants by position. Renaming one is safe, but reordering changes the format and
//! invalidates stored signatures.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The largest message that is accepted from another player. The limit leaves space for the room's own header.
pub const MAX_MESSAGE_BYTES: usize = 125_000;

/// Why some bytes were not accepted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    /// The message is longer than [`MAX_MESSAGE_BYTES`].
    TooLarge,
    /// A newer release of the game wrote the bytes.
    NewerVersion,
    /// The bytes do not decode, or the decoded value breaks a limit.
    Damaged,
    /// A signature is wrong.
    Forged,
}

/// A type that is encoded with a version byte in front.
pub trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u8;

    /// Converts the bytes of an older version to the current one. Returns `None` if that version cannot be read.
    fn upgrade(_version: u8, _bytes: &[u8]) -> Option<Vec<u8>> {
        None
    }
}

/// A type whose values must be checked after they are decoded.
pub trait Validate {
    /// Whether the value keeps to all of its limits. Signatures are checked separately.
    fn is_valid(&self) -> bool;
}

/// Encodes a value without a version byte.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always serializes")
}

pub fn encode<T: Versioned>(value: &T) -> Vec<u8> {
    to_bytes(&(T::VERSION, value))
}

/// Decodes and validates a value of the current version or an older one.
pub fn decode<T: Versioned + Validate>(bytes: &[u8]) -> Result<T, Rejection> {
    let read = |body: &[u8]| postcard::from_bytes(body).ok().filter(T::is_valid);
    let value = match *bytes {
        [version, ..] if version > T::VERSION => return Err(Rejection::NewerVersion),
        [version, ref body @ ..] if version == T::VERSION => read(body),
        [version, ref body @ ..] if version > 0 => T::upgrade(version, body).and_then(|body| read(&body)),
        _ => None,
    };
    value.ok_or(Rejection::Damaged)
}

/// A hash of the value's encoding. It is not cryptographic.
pub fn digest(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&to_bytes(value))
}

/// Stores a binary value in a TOML file, as one string of base64.
#[derive(Clone, Debug, PartialEq)]
pub struct Base64<T>(pub T);

impl<T: Versioned> Serialize for Base64<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(encode(&self.0)))
    }
}

impl<'de, T: Versioned + Validate> Deserialize<'de> for Base64<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let bytes = BASE64_STANDARD.decode(text.trim()).map_err(D::Error::custom)?;
        // Serde can report an error only as text, which the TOML parser puts after the line's number.
        decode(&bytes).map(Self).map_err(|rejection| match rejection {
            Rejection::NewerVersion => D::Error::custom("it is from a newer Riposte"),
            _ => D::Error::custom("it is damaged"),
        })
    }
}
