//! The game's content as tables, and the numbers that balance it. Lengths are in tiles and times in ticks, unless a
//! name says otherwise.
//!
//! Peers send an enum of this module as its position in the list, and files store it by a key that is written out,
//! so a variant can be renamed but not moved.

mod bosses;
mod bots;
mod companions;
mod materials;
mod moves;
mod quests;
mod ranks;
mod species;
mod structures;
mod upgrades;
mod variants;
mod weapons;
mod wilds;

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

pub use self::bosses::*;
pub use self::bots::*;
pub use self::companions::*;
pub use self::materials::*;
pub use self::moves::*;
pub use self::quests::*;
pub use self::ranks::*;
pub use self::species::*;
pub use self::structures::*;
pub use self::upgrades::*;
pub use self::variants::*;
pub use self::weapons::*;
pub use self::wilds::*;
use crate::math::{Angle, Fx, ratio};

pub type Tick = u32;

pub const TICKS_PER_SECOND: u32 = 60;

pub(crate) const fn tiles(length: &str) -> Fx {
    Fx::lit(length)
}

/// Converts a speed in tiles a second to tiles a tick.
pub(crate) const fn per_second(length: &str) -> Fx {
    ratio(Fx::lit(length), 1, TICKS_PER_SECOND as i64)
}

pub(crate) const fn degrees(degrees: i32) -> i32 {
    Angle::steps_in(degrees)
}

// Fighters

pub const RADIUS: Fx = tiles("0.4");
pub const HEALTH: u8 = 100;
pub const RUN_SPEED: Fx = per_second("7");
/// A fighter reaches full speed in five ticks, and stops in as many.
pub const ACCELERATION: Fx = ratio(RUN_SPEED, 1, 5);
/// Behind a shield, sneaking or charging, a fighter moves at this share of the run speed.
pub const SLOWED: Fx = Fx::lit("0.5");
/// The furthest that anything walks in one tick. Being less than [`RADIUS`], no push carries a fighter's centre into
/// a wall.
pub const MAX_TRAVEL: Fx = tiles("0.35");
/// How fast two overlapping fighters are eased apart.
pub const JOSTLE_SPEED: Fx = per_second("4");
/// A press that comes this early still counts.
pub const BUFFER_TICKS: u8 = 6;

/// Stamina and shield health are kept in tenths of a point, so that they can change slowly.
pub const STAMINA: u16 = 1000;
pub const STAMINA_PER_TICK: u16 = 5;
/// Stamina comes back only this long after it was last spent.
pub const STAMINA_REST_TICKS: u8 = 30;

// Roll

pub const ROLL_STAMINA: u16 = 350;
/// A fighter is invulnerable for the first half of a roll.
pub const ROLL_TICKS: u16 = 20;
pub const ROLL_SPEED: Fx = per_second("12");
pub const ROLL_RECOVERY_TICKS: u16 = 7;

// Shield

pub const SHIELD: u16 = 1000;
pub const SHIELD_RADIUS: Fx = tiles("0.66");
/// How near a shot's centre must come to a fighter to touch their raised shield.
pub const SHIELD_REACH: Fx = SHIELD_RADIUS.saturating_add(SHOT_RADIUS);
pub const SHIELD_HALF_ARC: i32 = degrees(60);
pub const SHIELD_STAMINA: u16 = 100;
/// A broken shield must mend this far before it can be raised.
pub const SHIELD_TO_RAISE: u16 = 150;
/// The wait between lowering the shield and raising it again.
pub const SHIELD_COOLDOWN_TICKS: u8 = 10;
pub const SHIELD_MEND_PER_TICK: u16 = 3;
pub const SHIELD_BREAK_STUN_TICKS: u16 = 60;

// Reflect

pub const REFLECT_WINDOW_TICKS: u16 = 12;
/// A return within this many ticks of the window's opening is perfect.
pub const PERFECT_TICKS: u8 = 4;
/// A perfect return gives back this much stamina, and one round of ammunition.
pub const PERFECT_STAMINA: u16 = 300;
/// The wait between the opening of one window and the next. A successful reflect ends the wait.
pub const REFLECT_COOLDOWN_TICKS: u8 = 30;
/// A window that meets nothing costs this much stamina.
pub const MISS_STAMINA: u16 = 150;
/// For this long after a miss, windows are half as long.
pub const SHAKEN_TICKS: u8 = 60;
/// A window opened by pressing fire that meets no shot lowers the shield for this long.
pub const REFLECT_MISS_TICKS: u8 = 15;
/// How long a shot rests on the shield before it leaves, for the first return, the second and so on. The pause
/// builds tension and hides a rollback.
pub const REFLECT_REST_TICKS: [u8; 6] = [11, 15, 18, 20, 22, 24];
/// However short its weapon's range, a returned shot lives this long.
pub const REFLECT_LIFE_TICKS: u8 = 120;
/// What each return multiplies damage by, in percent.
pub const REFLECT_DAMAGE_PCT: u32 = 160;
/// From this return on, a shot breaks a plain block. A perfect return always does.
pub const GUARD_BREAKING_RALLY: u8 = 2;
/// A returned shot turns toward its target by this share of its speed in each tick: about three degrees.
pub const REFLECT_CURVE: Fx = Fx::lit("0.055");
pub const REFLECT_SPEED_GAIN: Fx = Fx::lit("1.25");
pub const REFLECT_SPEED_CAP: Fx = per_second("42");

// Pickups

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Health,
    Ammo,
    Weapon(Weapon),
}

impl Pickup {
    pub fn restock_ticks(self) -> u16 {
        match self {
            Self::Health => HEALTH_PAD_TICKS,
            Self::Ammo => AMMO_PAD_TICKS,
            Self::Weapon(_) => WEAPON_PAD_TICKS,
        }
    }
}

pub const PICKUP_RADIUS: Fx = tiles("0.8");
pub const PICKUP_HEALTH: u8 = 50;
/// A weapon comes loaded, with this many magazines to spare. An ammunition pad gives as many for each weapon.
pub const PICKUP_MAGAZINES: u8 = 2;
pub const HEALTH_PAD_TICKS: u16 = 15 * 60;
pub const AMMO_PAD_TICKS: u16 = 10 * 60;
pub const WEAPON_PAD_TICKS: u16 = 10 * 60;

// Respawn

pub const RESPAWN_TICKS: u16 = 3 * 60;
pub const TEAM_RESPAWN_TICKS: u16 = 5 * 60;
/// How long a fighter is invulnerable after spawning. Firing ends the protection early.
pub const PROTECTION_TICKS: u8 = 90;
/// A spawn with an enemy this near is not used while a safer one is free.
pub const SAFE_SPAWN_DISTANCE: Fx = tiles("10");

// Modes

pub const STREAKS: [u8; 4] = [3, 5, 7, 9];
pub const POINT_RADIUS: Fx = tiles("2.3");
/// A point's progress runs from minus this (red) to this (blue).
pub const POINT_FULL: i16 = 600;
/// A point fills by a tenth each second. An empty point drifts back at the same rate.
pub const POINT_FILL_PER_TICK: i16 = 1;
pub const POINT_DRAIN_PER_TICK: i16 = 2;

// Rounds

/// The pause after a round is decided, which is long enough to show the last kill again.
pub const ROUND_BREAK_TICKS: u16 = 215;
/// In Rounds, fighters take this share of the damage of anything that has not been sent back, apart from the border.
pub const ROUNDS_DAMAGE_PCT: u32 = 25;
/// The share that they take of a first return. Any later one does its usual damage.
pub const ROUNDS_RETURN_DAMAGE_PCT: u32 = 140;
/// In Rounds, each return mends its fighter by this much.
pub const ROUNDS_RETURN_HEALTH: u8 = 4;
/// How long a round goes on before its weapon pads are stocked.
pub const ROUND_UNARMED_TICKS: u16 = 14 * 60;
/// How many upgrades a draft offers each player.
pub const OFFERED: usize = 3;
/// A draft gives eight seconds to pick, and then a moment to see what everyone took.
pub const DRAFT_TICKS: u16 = 8 * 60 + DRAFT_LINGER_TICKS;
pub const DRAFT_LINGER_TICKS: u16 = 70;
pub const BORDER_WAIT_TICKS: u16 = 20 * 60;
/// How long the border takes from starting to move until nothing is left inside it.
pub const BORDER_CLOSING_TICKS: u16 = 24 * 60;
/// The border's clock would run this many times as fast if everyone were dead, and does once every person is.
pub const BORDER_TOP_PACE: u32 = 4;
pub const BORDER_PULSE_TICKS: u32 = 24;
/// Each pulse does one more damage for this much of the round's age.
pub const BORDER_TICKS_PER_DAMAGE: u16 = 240;
pub const GHOST_SPEED: Fx = per_second("9");
pub const LOB_SPEED: Fx = per_second("6");
pub const LOB_INTERVAL_TICKS: u8 = 150;

// Handicaps

pub struct HandicapTuning {
    /// Scales all the damage that the fighter takes.
    pub damage_pct: u16,
    /// Is added to the length of the reflect window.
    pub window_ticks: i16,
}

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
pub enum Handicap {
    #[default]
    #[serde(rename = "None")]
    None,
    #[serde(rename = "Light")]
    Light,
    #[serde(rename = "Heavy")]
    Heavy,
    #[serde(rename = "Helped")]
    Helped,
}

impl Handicap {
    #[inline]
    pub const fn tuning(self) -> &'static HandicapTuning {
        match self {
            Self::None => &HandicapTuning { damage_pct: 100, window_ticks: 0 },
            Self::Light => &HandicapTuning { damage_pct: 130, window_ticks: -2 },
            Self::Heavy => &HandicapTuning { damage_pct: 170, window_ticks: -4 },
            Self::Helped => &HandicapTuning { damage_pct: 60, window_ticks: 5 },
        }
    }
}

// Volley

/// Volley has one shot, and one more for each this many living fighters.
pub const FIGHTERS_PER_VOLLEY: usize = 4;
pub const SERVE_DISTANCE: Fx = tiles("8");
/// The wait from the start of a round, or the end of a shot, until the next shot is served.
pub const SERVE_TICKS: u16 = 50;
/// How long a served shot rests before it leaves.
pub const SERVE_REST_TICKS: u8 = 60;
pub const VOLLEY_REST_TICKS: u8 = 12;
pub const VOLLEY_SPEED: Fx = per_second("8.5");
/// The shot gains this much speed on each tick, so that nobody outruns it for long.
pub const VOLLEY_ACCELERATION: Fx = per_second("0.012");
pub const VOLLEY_SPEED_GAIN: Fx = Fx::lit("1.1");
pub const VOLLEY_SPEED_CAP: Fx = per_second("55");

// Variants

pub const ROULETTE_TICKS: u32 = 15 * 60;
pub const EXTRA_BOUNCES: u8 = 2;
pub const DARK_SIGHT: Fx = tiles("4.5");
pub const HASTE: Fx = Fx::lit("1.45");
pub const ICE_ACCELERATION: Fx = ratio(ACCELERATION, 1, 8);
/// A seeking shot turns toward its target by this share of its speed in each tick.
pub const SEEKER_CURVE: Fx = Fx::lit("0.02");
/// How many shots are in the ring that Last word and Nova fire.
pub const RING_SHOTS: i32 = 8;
/// A shot throws its shooter back this many times as fast as it would push whoever blocked it.
pub const RECOIL: Fx = Fx::lit("3.5");

// Tiles

pub const CRATE_HEALTH: u8 = 60;
pub const CRATE_RETURN_TICKS: u16 = 14 * 60;
/// A barrel's fuse is long enough to roll or to raise a shield.
pub const FUSE_TICKS: u16 = 30;
pub const BARREL_RADIUS: Fx = tiles("3");
/// The damage at the middle of a barrel's blast. The edge does a third of this.
pub const BARREL_DAMAGE: u8 = 120;
pub const BARREL_RETURN_TICKS: u16 = 16 * 60;
pub const BELT_SPEED: Fx = per_second("4");
/// A door stays open for this long after its plate is left, so that one player can run through.
pub const DOOR_LINGER_TICKS: u16 = 50;
/// How long a door is shown sliding. The rules open it at once.
pub const DOOR_SLIDE_TICKS: u8 = 6;

// Practice

pub const TRAINER_DISTANCE: Fx = tiles("7");
/// From nearer than this, a second return would be in flight for less than a whole reflect window.
pub const TRAINER_LEAST_DISTANCE: Fx = tiles("5.5");
pub const TRAINER_PARRY_DISTANCE: Fx = tiles("3");
/// The time between the trainer's shots, in which the pupil's shield mends and the reflect cools down.
pub const TRAINER_SHOT_TICKS: u32 = 100;
/// The trainer stands ready for at least this long before each shot.
pub const TRAINER_WIND_UP_TICKS: u8 = 50;

// Stealth

/// Firing raises the threat level to its highest for this long.
pub const LOUD_TICKS: u8 = 45;
/// For each threat level: the half-angle and the distance within which it is seen.
pub const SIGHT: [(i32, Fx); 5] = [
    (degrees(30), tiles("1")),
    (degrees(40), tiles("2.5")),
    (degrees(50), tiles("5")),
    (degrees(70), tiles("20")),
    (degrees(90), tiles("40")),
];

// Graffiti

pub const TAGS: u8 = 5;
pub const SPRAY_REACH: Fx = tiles("5");
pub const SPRAY_COOLDOWN_TICKS: u8 = 45;
