//! The settings of a match, which the coordinator chooses.

use rollback::DEFAULT_WINDOW_TICKS;
use serde::{Deserialize, Serialize};
use sim::map::BUILT_IN;
use sim::{Level, Map, Mode, Rules};

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapChoice {
    /// The built-in map that suits the number of fighters. In a mode with rounds, each round has another map.
    Auto,
    BuiltIn(u8),
    /// One of the coordinator's own maps, by name.
    Custom(Text<24>),
}

impl MapChoice {
    pub fn custom(map: &Map) -> Self {
        Self::Custom(Text::new(&map.arena.name))
    }

    /// Returns the name under which the server's list shows this choice.
    pub fn name(&self) -> &str {
        match self {
            Self::Auto => "Best fit",
            Self::BuiltIn(index) => BUILT_IN[usize::from(*index) % BUILT_IN.len()].name,
            Self::Custom(name) => name,
        }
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
    /// Returns the map for a match of `fighters`. A built-in map stands in for a `custom` one that is missing
    /// or lacks what the mode needs.
    pub fn pick_map(&self, custom: Option<&Map>, fighters: usize) -> Map {
        match (&self.map, custom) {
            (MapChoice::Custom(_), Some(custom)) if self.rules.mode.can_play_on(custom) => custom.clone(),
            (MapChoice::BuiltIn(index), _) => Map::built_in(usize::from(*index)),
            _ => Map::built_in(self.rules.mode.best_map(fighters)),
        }
    }
}
