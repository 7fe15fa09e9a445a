//! What players choose: each for themselves, and the coordinator for the next match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sim::{Level, Map, Mode, Rules, World};

use crate::text::Text;
use crate::timeouts::COUNTDOWN_MS;
use crate::{Lineage, Millis, Profile, ProfileId};

/// How many ticks GGRS predicts past the inputs that have arrived. Beyond that a player is lagging.
pub const WINDOW_TICKS: RangeInclusive<u8> = 8..=48;
pub const DEFAULT_WINDOW_TICKS: u8 = 30;
/// How many ticks a player's own input waits before it counts.
pub const DELAY_TICKS: RangeInclusive<u8> = 0..=8;
pub const DEFAULT_DELAY_TICKS: u8 = 2;

/// One player's own. They may be changed at any time.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub profile: Profile,
    /// `None` for a player who keeps nothing between runs.
    pub profile_id: Option<ProfileId>,
    pub wants_seat: bool,
    pub delay_ticks: u8,
    /// Whether to report all that a replay needs.
    pub records: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapChoice {
    /// The built-in map that suits the number of fighters. With rounds, each has another.
    Auto,
    BuiltIn(u8),
    /// The coordinator's own file, by its name.
    Custom(Text<24>),
}

impl MapChoice {
    pub fn custom(map: &Map) -> Self {
        Self::Custom(Text::new(&map.arena.name))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSettings {
    pub rules: Rules,
    pub map: MapChoice,
    /// Bots take empty seats until there are this many fighters.
    pub fill_to: u8,
    pub level: Level,
    pub window_ticks: u8,
    /// How many matches a cup has, or 0 for no cup.
    #[serde(default)]
    pub cup_matches: u8,
}

impl Default for MatchSettings {
    fn default() -> Self {
        Self {
            rules: Rules::usual(Mode::Deathmatch),
            map: MapChoice::Auto,
            fill_to: 0,
            level: Level::Normal,
            window_ticks: DEFAULT_WINDOW_TICKS,
            cup_matches: 0,
        }
    }
}

impl MatchSettings {
    /// The map for a match of `fighters`. A built-in one stands in for a `custom` map that is missing or
    /// lacks what the mode needs.
    pub fn pick_map(&self, custom: Option<&Map>, fighters: usize) -> Map {
        match (&self.map, custom) {
            (MapChoice::Custom(_), Some(custom)) if custom.supports(self.rules.mode) => custom.clone(),
            (MapChoice::BuiltIn(index), _) => Map::built_in(usize::from(*index)),
            _ => Map::built_in(Map::best_fit(self.rules.mode, fighters)),
        }
    }
}

/// What a room starts with.
#[derive(Clone, Debug)]
pub struct RoomSetup {
    pub preferences: Preferences,
    pub settings: MatchSettings,
    pub custom_map: Option<Map>,
    pub countdown_ms: Millis,
    /// That of a room which this player is opening again, as after a reload.
    pub lineage: Option<Lineage>,
    /// A match that was left, for the first match to go on from. Bots take the seats that no player does.
    pub resumed: Option<Box<World>>,
}

impl RoomSetup {
    /// The usual one, with `custom_map` chosen if there is one.
    pub fn new(profile: Profile, custom_map: Option<Map>) -> Self {
        let map = custom_map.as_ref().map_or(MapChoice::Auto, MapChoice::custom);
        Self {
            preferences: Preferences {
                profile,
                profile_id: None,
                wants_seat: true,
                delay_ticks: DEFAULT_DELAY_TICKS,
                records: false,
            },
            settings: MatchSettings { map, ..MatchSettings::default() },
            custom_map,
            countdown_ms: COUNTDOWN_MS,
            lineage: None,
            resumed: None,
        }
    }
}
