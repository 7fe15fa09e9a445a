//! How well the bots play. The worth that a bot gives to each goal is in `bots/goals.rs`.

use serde::{Deserialize, Serialize};
use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

use super::{degrees, tiles};
use crate::math::Fx;

#[derive(Clone, Copy)]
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

const NOVICE: BotTuning =
    BotTuning { reaction_ticks: 29, aim_error: degrees(15), trigger_pct: 48, reflect_pct: 20, ..EASY };

const EASY: BotTuning = BotTuning {
    reaction_ticks: 26,
    timing_error_ticks: 11,
    aim_error: degrees(13),
    turn_per_tick: degrees(5),
    lead_pct: 20,
    trigger_pct: 55,
    reflect_pct: 25,
    block_pct: 15,
    roll_pct: 10,
};

const NORMAL: BotTuning = BotTuning {
    reaction_ticks: 17,
    timing_error_ticks: 7,
    aim_error: degrees(7),
    turn_per_tick: degrees(9),
    lead_pct: 60,
    trigger_pct: 80,
    reflect_pct: 65,
    block_pct: 10,
    roll_pct: 15,
};

const HARD: BotTuning = BotTuning {
    reaction_ticks: 10,
    timing_error_ticks: 6,
    aim_error: degrees(3),
    turn_per_tick: degrees(16),
    lead_pct: 85,
    trigger_pct: 100,
    reflect_pct: 75,
    block_pct: 10,
    roll_pct: 20,
};

const MASTER: BotTuning =
    BotTuning { timing_error_ticks: 5, aim_error: degrees(2), turn_per_tick: degrees(20), ..HARD };

/// No level reacts sooner than this.
pub const QUICKEST_REACTION_TICKS: u8 = MASTER.reaction_ticks;

/// The skill that is `pct` of the way from `weak` to `strong`.
const fn between(weak: BotTuning, strong: BotTuning, pct: i32) -> BotTuning {
    macro_rules! blend {
        ($($field:ident),*) => {
            BotTuning { $($field: ((weak.$field as i32 * (100 - pct) + strong.$field as i32 * pct + 50) / 100) as _),* }
        };
    }
    blend!(
        reaction_ticks,
        timing_error_ticks,
        aim_error,
        turn_per_tick,
        lead_pct,
        trigger_pct,
        reflect_pct,
        block_pct,
        roll_pct
    )
}

/// How well a bot plays, from weakest to strongest. Each level beats the one below it in about three duels of four.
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
    EnumString,
    FromRepr,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum Level {
    #[serde(rename = "Novice")]
    #[strum(serialize = "novice")]
    Novice,
    #[default]
    #[serde(rename = "Easy")]
    #[strum(serialize = "easy")]
    Easy,
    #[serde(rename = "Easy2")]
    #[strum(serialize = "easy-2")]
    Easy2,
    #[serde(rename = "Easy3")]
    #[strum(serialize = "easy-3")]
    Easy3,
    #[serde(rename = "Easy4")]
    #[strum(serialize = "easy-4")]
    Easy4,
    #[serde(rename = "Easy5")]
    #[strum(serialize = "easy-5")]
    Easy5,
    #[serde(rename = "Normal")]
    #[strum(serialize = "normal")]
    Normal,
    #[serde(rename = "Normal2")]
    #[strum(serialize = "normal-2")]
    Normal2,
    #[serde(rename = "Hard")]
    #[strum(serialize = "hard")]
    Hard,
    #[serde(rename = "Master")]
    #[strum(serialize = "master")]
    Master,
}

impl Level {
    #[inline]
    pub const fn tuning(self) -> &'static BotTuning {
        match self {
            Self::Novice => &NOVICE,
            Self::Easy => &EASY,
            Self::Easy2 => &const { between(EASY, NORMAL, 20) },
            Self::Easy3 => &const { between(EASY, NORMAL, 40) },
            Self::Easy4 => &const { between(EASY, NORMAL, 60) },
            Self::Easy5 => &const { between(EASY, NORMAL, 80) },
            Self::Normal => &NORMAL,
            Self::Normal2 => &const { between(NORMAL, HARD, 47) },
            Self::Hard => &HARD,
            Self::Master => &MASTER,
        }
    }

    /// The name by which commands know this level. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The level that is `steps` up the ladder, or at its end.
    pub fn climbed(self, steps: isize) -> Self {
        Self::VARIANTS[(self as usize).saturating_add_signed(steps).min(Self::VARIANTS.len() - 1)]
    }
}

/// How a bot likes to fight. It changes what the bot chooses to do, and not its aim, reaction or timing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum Character {
    /// A bot that holds a player's seat has no character.
    #[default]
    Plain,
    /// The bot closes in, rolling, and never runs away.
    Rusher,
    /// The bot fires seldom, and tries to send back all that comes.
    Rallier,
    /// The bot keeps far off, and stands still to fire.
    Sniper,
    /// The bot creeps, lies in wait, and slips away to reload.
    Hider,
}

impl Character {
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The distance that the bot likes to fight at, with a weapon that suits `usual`.
    pub fn range(self, usual: Fx) -> Fx {
        match self {
            Self::Rusher => usual.min(const { tiles("2.8") }),
            Self::Sniper => (usual * 2).min(const { tiles("10.5") }),
            Self::Plain | Self::Rallier | Self::Hider => usual,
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
