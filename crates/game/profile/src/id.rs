//! The permanent ids of the things in a collection. Each is stored, sent and shown as 16 hexadecimal digits.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sim::camp::Structure;
use sim::wilds::Pet;

/// A text that was expected to be an id.
#[derive(Debug)]
pub struct InvalidId(pub String);

/// The TOML and command-line parsers quote this text in their own errors.
impl fmt::Display for InvalidId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} is not an id, which is 16 hexadecimal digits", self.0)
    }
}

impl std::error::Error for InvalidId {}

macro_rules! hex_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(formatter, "{:016x}", self.0)
            }
        }

        impl FromStr for $name {
            type Err = InvalidId;

            fn from_str(text: &str) -> Result<Self, InvalidId> {
                u64::from_str_radix(text.trim(), 16).map(Self).map_err(|_| InvalidId(text.to_owned()))
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = InvalidId;

            fn try_from(text: String) -> Result<Self, InvalidId> {
                text.parse()
            }
        }
    };
}

hex_id! {
    /// Identifies a caught monster. The id stays the same when the monster is traded.
    MonsterId
}

hex_id! {
    /// Identifies a trade. The id is a hash of the trade's contract, so both sides compute the same one.
    TradeId
}

hex_id! {
    /// Identifies an expedition, or one player's part in it.
    ExpeditionId
}

hex_id! {
    /// Identifies the purchase, trade or expedition that earned or spent some materials, so that it counts only once.
    ReceiptId
}

impl MonsterId {
    pub fn of(pet: &Pet) -> Self {
        Self(pet.id())
    }
}

impl ReceiptId {
    /// The receipt for raising a structure. It is the same in every copy of a profile, so a tier is paid for once.
    pub(crate) fn of_tier(structure: Structure, tier: u8) -> Self {
        Self(0x7469_6572_0000_0000 | (structure as u64) << 8 | u64::from(tier))
    }
}

impl From<TradeId> for ReceiptId {
    fn from(trade: TradeId) -> Self {
        Self(trade.0)
    }
}

impl From<ExpeditionId> for ReceiptId {
    fn from(expedition: ExpeditionId) -> Self {
        Self(expedition.0)
    }
}
