//! The lobby's settings: what the coordinator has chosen for the next match.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::text::Text;
use crate::sim::map::{self, MapError};
use crate::sim::{Arena, Level, Mode, Rules};

/// How many ticks the head may run ahead of the inputs that have arrived.
pub const WINDOW_TICKS: RangeInclusive<u8> = 8..=48;
pub const DEFAULT_WINDOW_TICKS: u8 = 30;
/// How many ticks a player's own input waits before it counts.
pub const DELAY_TICKS: RangeInclusive<u8> = 0..=8;
pub const DEFAULT_DELAY_TICKS: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapChoice {
    /// The built-in map that suits the number of fighters.
    Auto,
    BuiltIn(u8),
    /// The coordinator's own file, by its name.
    Own(Text<24>),
}

impl MapChoice {
    pub fn name(&self) -> &str {
        match self {
            Self::Auto => "Best fit",
            Self::BuiltIn(index) => {
                ["The Pit", "Foundry", "Night Gardens", "Citadel"][usize::from(*index) % map::BUILT_IN.len()]
            }
            Self::Own(name) => name,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub rules: Rules,
    pub map: MapChoice,
    /// Bots take empty seats until there are this many fighters.
    pub fill_to: u8,
    pub level: Level,
    pub window_ticks: u8,
}

impl Default for Plan {
    fn default() -> Self {
        let rules = Rules::usual(Mode::Deathmatch);
        Self {
            rules,
            map: MapChoice::Auto,
            fill_to: 0,
            level: Level::Normal,
            window_ticks: DEFAULT_WINDOW_TICKS,
        }
    }
}

/// A map with the text that it was read from, which is what is sent to the room.
#[derive(Clone, Debug)]
pub struct Map {
    pub source: Arc<str>,
    pub arena: Arc<Arena>,
}

impl Map {
    pub fn parse(source: &str) -> Result<Self, MapError> {
        Ok(Self { arena: Arc::new(map::parse(source)?), source: source.into() })
    }

    pub fn built_in(index: usize) -> Self {
        Self::parse(map::BUILT_IN[index % map::BUILT_IN.len()].1).expect("the built-in maps are tested")
    }

    pub fn suited_to(fighters: usize) -> Self {
        Self::built_in(match fighters {
            0..=4 => 0,
            5..=9 => 1,
            _ => 3,
        })
    }

    pub fn choice(&self) -> MapChoice {
        MapChoice::Own(Text::new(&self.arena.name))
    }

    pub fn supports(&self, mode: Mode) -> bool {
        mode != Mode::Control || !self.arena.points.is_empty()
    }
}

impl Plan {
    /// The map for a match of `fighters`. A built-in one stands in for an `own` map that is missing or
    /// lacks what the mode needs.
    pub fn pick_map(&self, own: Option<&Map>, fighters: usize) -> Map {
        match (&self.map, own) {
            (MapChoice::Own(_), Some(own)) if own.supports(self.rules.mode) => own.clone(),
            (MapChoice::BuiltIn(index), _) => Map::built_in(usize::from(*index)),
            _ => Map::suited_to(fighters),
        }
    }
}
