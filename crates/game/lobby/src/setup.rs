//! What a player opens or enters a room with.

use link::Millis;
use rollback::Preferences;
use sim::{Map, World};

use crate::player::PlayerInfo;
use crate::record::RoomRecord;
use crate::settings::{MapChoice, MatchSettings};

/// The default time from everyone being ready until the match starts.
const COUNTDOWN_MS: Millis = 3000;

#[derive(Clone, Debug)]
pub struct RoomSetup {
    pub player_info: PlayerInfo,
    pub preferences: Preferences,
    /// Whether to report everything that a replay needs.
    pub records_replay: bool,
    pub settings: MatchSettings,
    pub custom_map: Option<Map>,
    pub countdown_ms: Millis,
    /// The record of a room that this player is reopening, as after a reload.
    pub record: Option<RoomRecord>,
    /// A saved world for the first match to go on from. Bots take the seats that no player does.
    pub resumed: Option<Box<World>>,
}

impl RoomSetup {
    /// Makes the default setup, with `custom_map` chosen if there is one.
    pub fn new(player_info: PlayerInfo, custom_map: Option<Map>) -> Self {
        let map = custom_map.as_ref().map_or(MapChoice::Auto, MapChoice::custom);
        Self {
            player_info,
            preferences: Preferences::default(),
            records_replay: false,
            settings: MatchSettings { map, ..MatchSettings::default() },
            custom_map,
            countdown_ms: COUNTDOWN_MS,
            record: None,
            resumed: None,
        }
    }
}
