//! Guilds, which have no server. Each member stores a whole copy of the guild, and members merge their copies whenever
//! they meet.
//!
//! A guild is made of signed records: one from the leader, and one from each member. A record has a single author, who
//! signs all of it again after each change, so a merge only keeps the newer version of each record. Copies therefore
//! merge to the same result in any order, and a guild's size depends on its members and plots, not on how often it was
//! edited.

mod editor;
mod house;
mod house_edits;
mod leader_record;
mod member_record;
mod removal;
mod settings;
mod signed;
mod state;
mod succession;
mod verification;

pub use self::editor::GuildEditor;
pub use self::member_record::MAX_MEMBERS;
pub use self::removal::RemovalProof;
pub use self::settings::{
    GuildName, GuildSettings, MAX_GUILD_NAME_CHARS, MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Motto,
};
pub use self::signed::GuildId;
pub use self::state::{Guild, InviteError, Member, Membership};
pub use self::verification::verify_signatures;
