//! The modes. Each is a module that defines one [`ModeSpec`]: what the mode has, and its hooks into a tick. Code
//! outside this folder reads those, and does not ask which mode is being played.

pub mod camp;
mod control;
mod deathmatch;
pub mod draft;
mod duel;
mod elimination;
pub(crate) mod ending;
pub mod practice;
mod rounds;
mod rules;
mod spec;
mod teams;
mod volley;
mod warm_up;
pub mod wilds;

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

pub use self::rules::Rules;
pub(crate) use self::spec::Hooks;
pub use self::spec::{ModeSpec, Respawn, Sides};
use crate::map::{Arena, Map};
use crate::math::Vec2;

/// Peers and snapshots store a mode as its position here, so a new mode goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    FromRepr,
    VariantArray,
)]
#[repr(u8)]
pub enum Mode {
    #[default]
    #[serde(rename = "Deathmatch")]
    Deathmatch,
    #[serde(rename = "Teams")]
    Teams,
    #[serde(rename = "Control")]
    Control,
    #[serde(rename = "Practice")]
    Practice,
    #[serde(rename = "Volley")]
    Volley,
    #[serde(rename = "Rounds")]
    Rounds,
    #[serde(rename = "TeamRounds")]
    TeamRounds,
    #[serde(rename = "WarmUp")]
    WarmUp,
    #[serde(rename = "Wilds")]
    Wilds,
    #[serde(rename = "Duel")]
    Duel,
    #[serde(rename = "Camp")]
    Camp,
}

impl Mode {
    #[inline]
    pub const fn spec(self) -> &'static ModeSpec {
        match self {
            Self::Deathmatch => &deathmatch::SPEC,
            Self::Teams => &teams::SPEC,
            Self::Control => &control::SPEC,
            Self::Practice => &practice::SPEC,
            Self::Volley => &volley::SPEC,
            Self::Rounds => &rounds::SPEC,
            Self::TeamRounds => &rounds::TEAM_SPEC,
            Self::WarmUp => &warm_up::SPEC,
            Self::Wilds => &wilds::SPEC,
            Self::Duel => &duel::SPEC,
            Self::Camp => &camp::SPEC,
        }
    }

    /// The modes that a lobby and the command line offer.
    pub fn offered() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied().filter(|mode| mode.spec().is_offered)
    }

    pub fn key(self) -> &'static str {
        self.spec().key
    }

    pub fn has_teams(self) -> bool {
        self.spec().sides == Sides::Teams
    }

    /// Whether all players are on one side, so that one player is enough.
    pub fn is_cooperative(self) -> bool {
        self.spec().sides == Sides::Together
    }

    /// Whether the mode is played in rounds of one life each.
    pub fn has_rounds(self) -> bool {
        self.spec().respawn == Respawn::NextRound
    }

    /// Whether the fallen wait to be revived.
    pub fn has_revivals(self) -> bool {
        self.spec().respawn == Respawn::ByRevival
    }

    pub fn has_points(self) -> bool {
        !self.spec().points.is_empty()
    }

    /// The index and the position of each control point of `arena` that this mode uses.
    pub fn points_in(self, arena: &Arena) -> impl Iterator<Item = (usize, Vec2)> {
        self.spec().points.clone().filter_map(|index| Some((index, *arena.points.get(index)?)))
    }

    pub fn can_play_on(self, map: &Map) -> bool {
        !self.has_points() || !map.arena.points.is_empty()
    }

    /// The index in [`crate::map::BUILT_IN`] of the map that suits this mode with this many fighters.
    pub fn best_map(self, fighters: usize) -> usize {
        // With one life each, a long search for one another is dull, so rounds get smaller maps.
        Map::best_fit(if self.has_rounds() { fighters / 2 } else { fighters })
    }
}
