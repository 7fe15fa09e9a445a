//! How well the bots play. The worth that a bot gives to each goal is in `bots/goals.rs`.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

use super::{degrees, tiles};
use crate::math::Fx;

pub struct BotTuning {
    /// The delay between first seeing an enemy or a shot and acting.
    pub reaction_ticks: u8,
    /// A bot tries to meet a shot in the middle of its window, and is early or late by up to this much.
    pub timing_error_ticks: i32,
    pub aim_error: i32,
    pub turn_per_tick: i32,
    /// How much of a target's movement a shot allows for, in percent.
    pub lead_pct: i64,
    /// How much of the time the trigger is held on a clear target, in percent.
    pub trigger_pct: u32,
    /// How often a shot that will hit is reflected, blocked or rolled through. The other shots are ignored.
    pub reflect_pct: u32,
    pub block_pct: u32,
    pub roll_pct: u32,
}

/// How well a bot plays.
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
pub enum Level {
    #[default]
    #[serde(rename = "Easy")]
    Easy,
    #[serde(rename = "Normal")]
    Normal,
    #[serde(rename = "Hard")]
    Hard,
}

impl Level {
    #[inline]
    pub const fn tuning(self) -> &'static BotTuning {
        match self {
            Self::Easy => {
                &const {
                    BotTuning {
                        reaction_ticks: 26,
                        timing_error_ticks: 11,
                        aim_error: degrees(13),
                        turn_per_tick: degrees(5),
                        lead_pct: 20,
                        trigger_pct: 55,
                        reflect_pct: 25,
                        block_pct: 15,
                        roll_pct: 10,
                    }
                }
            }
            Self::Normal => {
                &const {
                    BotTuning {
                        reaction_ticks: 17,
                        timing_error_ticks: 7,
                        aim_error: degrees(7),
                        turn_per_tick: degrees(9),
                        lead_pct: 60,
                        trigger_pct: 80,
                        reflect_pct: 65,
                        block_pct: 10,
                        roll_pct: 15,
                    }
                }
            }
            Self::Hard => {
                &const {
                    BotTuning {
                        reaction_ticks: 10,
                        timing_error_ticks: 6,
                        aim_error: degrees(3),
                        turn_per_tick: degrees(16),
                        lead_pct: 85,
                        trigger_pct: 100,
                        reflect_pct: 75,
                        block_pct: 10,
                        roll_pct: 20,
                    }
                }
            }
        }
    }
}

/// How a bot uses its shield. Real matches use only `Timed`, and the other styles exist to measure it against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Style {
    #[default]
    Timed,
    /// The bot opens a window whenever it can while an enemy is in sight.
    Mash,
    /// The bot only blocks and rolls.
    Never,
}

/// A bot at or under this health that cannot roll and has an enemy within [`BOT_DANGER_DISTANCE`] runs away.
pub const BOT_HURT: u8 = 40;
pub const BOT_DANGER_DISTANCE: Fx = tiles("8");
/// How long a bot remembers an enemy that it no longer sees.
pub const BOT_MEMORY_TICKS: u8 = 240;
/// A bot keeps inside where the border will be in this long.
pub const BOT_BORDER_TICKS: u16 = 150;
/// A bot picks an upgrade after between this long and twice this long.
pub const BOT_PICK_TICKS: u16 = 40;
/// In a path, a belt that runs the wrong way costs as much as this many plain steps.
pub const BOT_UPSTREAM_STEPS: u16 = 3;
/// The cost of a belt that leads to a barrel or a gate.
pub const BOT_HAZARD_STEPS: u16 = 4;
/// The cost of a crate, which must be shot first.
pub const BOT_CRATE_STEPS: u16 = 7;
pub const BOT_BARREL_STEPS: u16 = 60;
/// A bot takes notice of a barrel that is within this many tiles of a fighter.
pub const BOT_BARREL_TILES: i32 = 2;
