//! The settings that a guild's leader chooses.

use lobby::text::Text;
use serde::{Deserialize, Serialize};
use sim::camp::Banner;

pub const MAX_GUILD_NAME_CHARS: usize = 24;
pub const MAX_MOTTO_CHARS: usize = 60;
pub const MAX_SERVER_CHARS: usize = 120;

pub type GuildName = Text<MAX_GUILD_NAME_CHARS>;
pub type Motto = Text<MAX_MOTTO_CHARS>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GuildSettings {
    pub name: GuildName,
    pub motto: Motto,
    pub banner: Banner,
    /// The URL of the server that has the guild's hall, the private room in which its members meet.
    pub server: Text<MAX_SERVER_CHARS>,
}
