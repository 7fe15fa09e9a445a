//! What a player owns, and everything that changes it outside an expedition: building, cooking, trades and guilds.
//!
//! [`Collection`] is the data. The functions of [`building`], [`stations`] and [`membership`] are the rules
//! for changing it, and [`CampProtocol`] carries out trades and guild business with other players. None of these does
//! I/O or reads a clock. Only [`stored`] touches the store.

mod builder;
pub mod building;
mod collection;
mod encoding;
mod guild;
mod id;
mod keys;
mod layout;
pub mod membership;
mod protocol;
pub mod stations;
pub mod stored;
#[cfg(test)]
mod tests;
mod trade;
mod trading;
mod trophies;

pub use self::builder::{BuildTool, Builder};
pub use self::building::BuildError;
pub use self::collection::{
    BuildSite, Collection, CollectionEdit, ExpeditionRewards, MAX_MONSTERS, MAX_RELEASED, Memberships,
    Monsters, Trades, WildsProgress,
};
pub use self::encoding::{MAX_MESSAGE_BYTES, Rejection};
pub use self::guild::{
    Guild, GuildId, GuildName, GuildSettings, InviteError, MAX_GUILD_NAME_CHARS, MAX_MEMBERS,
    MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Member, Membership, Motto,
};
pub use self::id::{ExpeditionId, InvalidId, MonsterId, ReceiptId, TradeId};
pub use self::keys::{Keyring, PublicKey, Signer};
pub use self::layout::{Layout, LayoutChange, PlacedStructure};
pub use self::protocol::{
    CampEvent, CampOutput, CampProtocol, CampRequest, CampView, Invitation, PeerView, TradeView,
};
pub use self::trade::{Contract, MAX_OFFERED_MONSTERS, Offer, OfferedMonster, TradeRecord, TradeStage};
pub use self::trophies::{ExpeditionWin, Trophies};
