//! What a player owns, and all that changes it outside an expedition: building, cooking, trades and guilds. There is
//! no I/O and no clock. A change is an [`Edit`], which the store makes under its lock, and may make more than once.

mod builder;
mod collection;
mod contract;
mod envoy;
mod guild;
mod id;
mod keys;
mod layout;
mod packing;
mod prices;
pub mod stored;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::builder::{Builder, Tool};
pub use self::collection::{CAPACITY, Collection, Haul, MAX_QUESTS_TAKEN, MAX_RELEASED, Site, Unbuilt, Win};
pub use self::contract::{Contract, Deal, Lot, MAX_LOTS, Offer, Stage};
pub use self::envoy::{Envoy, Errands, GuestView, Invitation, News, Outlook, TableView, Wish};
pub use self::guild::{
    Guild, GuildName, MAX_GUILD_NAME_CHARS, MAX_MEMBERS, MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Member,
    Membership, Motto, Style, Trophies, Uninvitable,
};
pub use self::id::Id;
pub use self::keys::{Key, Keyring, Signer};
pub use self::layout::{Change, Layout, Piece};
pub use self::packing::Refusal;
pub use self::prices::{BARTERS, Barter, DRILL_COST, DRILL_EXPERIENCE, recipe};

pub type Edit = Arc<dyn Fn(&mut Collection) + Send + Sync>;
