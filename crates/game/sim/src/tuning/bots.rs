//! How well the bots play. The distances by which a bot ranks its goals are beside its code.

use serde::{Deserialize, Serialize};

use super::{degrees, tiles};
use crate::byte_enum;
use crate::enums::table;
use crate::math::Fx;

pub struct BotTuning {
    pub name: &'static str,
    /// From first seeing an enemy or a shot until acting on it.
    pub reaction_ticks: u8,
    /// It means to open its window in the middle of the time that it has, and is early or late by up to this much.
    pub timing_error_ticks: i32,
    pub aim_error: i32,
    pub turn_per_tick: i32,
    /// How much of a target's movement a shot allows for, in percent.
    pub lead_pct: i64,
    /// How much of the time the trigger is held on a clear target, in percent.
    pub trigger_pct: u32,
    /// What is done about a shot that will hit, in percent. The rest are ignored.
    pub reflect_pct: u32,
    pub block_pct: u32,
    pub roll_pct: u32,
}

table! {
    /// How well a bot plays.
    #[derive(Serialize, Deserialize)]
    Level: BotTuning {
        Easy => BotTuning {
            name: "Easy",
            reaction_ticks: 26,
            timing_error_ticks: 11,
            aim_error: degrees(13),
            turn_per_tick: degrees(5),
            lead_pct: 20,
            trigger_pct: 55,
            reflect_pct: 25,
            block_pct: 15,
            roll_pct: 10,
        },
        Normal => BotTuning {
            name: "Normal",
            reaction_ticks: 17,
            timing_error_ticks: 7,
            aim_error: degrees(7),
            turn_per_tick: degrees(9),
            lead_pct: 60,
            trigger_pct: 80,
            reflect_pct: 65,
            block_pct: 10,
            roll_pct: 15,
        },
        Hard => BotTuning {
            name: "Hard",
            reaction_ticks: 10,
            timing_error_ticks: 6,
            aim_error: degrees(3),
            turn_per_tick: degrees(16),
            lead_pct: 85,
            trigger_pct: 100,
            reflect_pct: 75,
            block_pct: 10,
            roll_pct: 20,
        },
    }
}

byte_enum! {
    /// How a bot uses its shield. Matches have only the first: the others are there to be measured against it.
    Style {
        Timed,
        /// It opens a window whenever it can while an enemy is in sight.
        Mash,
        /// It only blocks and rolls.
        Never,
    }
}

/// A bot at or under this health that cannot roll and has an enemy within [`BOT_DANGER_DISTANCE`] runs away.
pub const BOT_HURT: u8 = 40;
pub const BOT_DANGER_DISTANCE: Fx = tiles("8");
/// How long a bot remembers an enemy that it no longer sees.
pub const BOT_MEMORY_TICKS: u8 = 240;
/// How far ahead it minds the border.
pub const BOT_BORDER_TICKS: u16 = 150;
/// It picks an upgrade after between this long and twice this long.
pub const BOT_PICK_TICKS: u16 = 40;
/// What a bot counts a tile of its path as, in plain steps: a belt that runs against it, one that leads to a barrel
/// or a gate, and a crate or a barrel that it must shoot first.
pub const BOT_UPSTREAM_STEPS: u16 = 3;
pub const BOT_TROUBLE_STEPS: u16 = 4;
pub const BOT_CRATE_STEPS: u16 = 7;
pub const BOT_BARREL_STEPS: u16 = 60;
/// It minds a barrel that is within this many tiles of a fighter.
pub const BOT_BARREL_TILES: i32 = 2;
