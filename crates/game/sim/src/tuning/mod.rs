//! The numbers that balance the game. Lengths are in tiles and times in ticks, unless a name says otherwise.

mod bots;
mod upgrades;
mod weapons;

use serde::{Deserialize, Serialize};

pub use self::bots::*;
pub use self::upgrades::*;
pub use self::weapons::*;
use super::enums::table;
use super::math::{Angle, Fx, ratio};

/// Peers play together only when this matches. Raise it with any change to what [`crate::step`] computes.
pub const RULES_VERSION: u16 = 4;

pub const TICKS_PER_SECOND: u32 = 60;

pub(crate) const fn tiles(length: &str) -> Fx {
    Fx::lit(length)
}

/// A speed in tiles a second, as tiles a tick.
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
/// Full speed in five ticks, and the same to stop.
pub const ACCELERATION: Fx = ratio(RUN_SPEED, 1, 5);
/// Behind a shield, sneaking or charging, a fighter moves at this share of the run speed.
pub const SLOWED: Fx = Fx::lit("0.5");
/// Less than [`RADIUS`], so that no push carries a fighter's centre into a wall.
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
/// Invulnerable for the first half.
pub const ROLL_TICKS: u16 = 20;
pub const ROLL_SPEED: Fx = per_second("12");
pub const ROLL_RECOVERY_TICKS: u16 = 7;

// Shield

pub const SHIELD: u16 = 1000;
pub const SHIELD_RADIUS: Fx = tiles("0.66");
pub const SHIELD_HALF_ARC: i32 = degrees(60);
pub const SHIELD_STAMINA: u16 = 100;
/// A broken shield must mend this far before it can be raised.
pub const SHIELD_TO_RAISE: u16 = 150;
/// From lowering the shield until it can be raised again.
pub const SHIELD_COOLDOWN_TICKS: u8 = 10;
pub const SHIELD_MEND_PER_TICK: u16 = 3;
pub const SHIELD_BREAK_STUN_TICKS: u16 = 60;

// Reflect

pub const REFLECT_WINDOW_TICKS: u16 = 12;
/// A return in this many of a window's first ticks is perfect, and gives back a round and this much stamina.
pub const PERFECT_TICKS: u8 = 4;
pub const PERFECT_STAMINA: u16 = 300;
/// From the opening of a window until the next can open. A successful reflect clears it.
pub const REFLECT_COOLDOWN_TICKS: u8 = 30;
/// A window that meets nothing costs this much stamina, and halves any that opens within this long.
pub const MISS_STAMINA: u16 = 150;
pub const SHAKEN_TICKS: u8 = 60;
/// A window opened by pressing fire that meets no shot lowers the shield for this long.
pub const REFLECT_MISS_TICKS: u16 = 15;
/// A reflected shot rests on the shield first, which builds the moment and hides a rollback. By return, from the first.
pub const REFLECT_REST_TICKS: [u8; 6] = [11, 15, 18, 20, 22, 24];
/// However short its weapon's range, a returned shot lives this long.
pub const REFLECT_LIFE_TICKS: u8 = 120;
/// What each return multiplies damage by, in percent.
pub const REFLECT_DAMAGE_PCT: u32 = 160;
/// From this return on, a shot breaks a plain block. So does any perfect one.
pub const GUARD_BREAKING_RALLY: u8 = 2;
/// A returned shot turns toward its target by this share of its speed in each tick: about three degrees.
pub const REFLECT_CURVE: Fx = Fx::lit("0.055");
pub const REFLECT_SPEED_GAIN: Fx = Fx::lit("1.25");
pub const REFLECT_SPEED_CAP: Fx = per_second("42");

// Pickups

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
/// Firing ends it early.
pub const PROTECTION_TICKS: u8 = 90;
/// A spawn with an enemy this near is not used while a safer one is free.
pub const SAFE_SPAWN_DISTANCE: Fx = tiles("10");

// Modes

pub const STREAKS: [u8; 4] = [3, 5, 7, 9];
pub const POINT_RADIUS: Fx = tiles("2.3");
/// A point's progress runs from minus this (red) to this (blue).
pub const POINT_FULL: i16 = 600;
/// A tenth of the way each second. An empty point drifts at the same rate.
pub const POINT_FILL_PER_TICK: i16 = 1;
pub const POINT_DRAIN_PER_TICK: i16 = 2;

// Rounds

/// After a round is decided: long enough to see its last kill again.
pub const ROUND_BREAK_TICKS: u16 = 215;
/// With one life and upgrades, fighters take this share of any harm but the border's, and that of a return this late.
pub const ROUNDS_DAMAGE_PCT: u32 = 50;
/// How long a round goes on before its weapon pads are stocked.
pub const ROUND_UNARMED_TICKS: u16 = 14 * 60;
pub const KILLING_RALLY: u8 = 3;
pub const OFFERED: usize = 3;
/// Eight seconds to pick, and then a moment to see what everyone took.
pub const DRAFT_TICKS: u16 = 8 * 60 + DRAFT_LINGER_TICKS;
pub const DRAFT_LINGER_TICKS: u16 = 70;
pub const BORDER_WAIT_TICKS: u16 = 20 * 60;
/// From when it starts until nothing is left inside it.
pub const BORDER_CLOSING_TICKS: u16 = 24 * 60;
pub const BORDER_PULSE_TICKS: u32 = 24;
/// Each pulse does one more damage for this much of the round's age.
pub const BORDER_TICKS_PER_DAMAGE: u16 = 240;
pub const HAUNT_SPEED: Fx = per_second("9");
pub const LOB_SPEED: Fx = per_second("6");
pub const LOB_INTERVAL_TICKS: u8 = 210;

// Handicaps

pub struct HandicapTuning {
    pub name: &'static str,
    /// Of all that is taken.
    pub damage_pct: u16,
    /// Added to the window.
    pub window_ticks: i16,
}

table! {
    #[derive(Serialize, Deserialize)]
    Handicap: HandicapTuning {
        None => HandicapTuning { name: "None", damage_pct: 100, window_ticks: 0 },
        Light => HandicapTuning { name: "Light", damage_pct: 130, window_ticks: -2 },
        Heavy => HandicapTuning { name: "Heavy", damage_pct: 170, window_ticks: -4 },
        Helped => HandicapTuning { name: "Helped", damage_pct: 60, window_ticks: 5 },
    }
}

// Volley

/// There is one shot, and one more for each this many fighters who still stand.
pub const FIGHTERS_PER_VOLLEY: usize = 4;
pub const SERVE_DISTANCE: Fx = tiles("8");
/// From the start of a round or the end of a shot until the next is served, and then until it leaves.
pub const SERVE_TICKS: u16 = 50;
pub const SERVE_REST_TICKS: u8 = 60;
pub const VOLLEY_REST_TICKS: u8 = 12;
pub const VOLLEY_SPEED: Fx = per_second("8.5");
/// It gains this on each tick, so that nobody outruns it for long.
pub const VOLLEY_ACCELERATION: Fx = per_second("0.012");
pub const VOLLEY_SPEED_GAIN: Fx = Fx::lit("1.1");
pub const VOLLEY_SPEED_CAP: Fx = per_second("55");

// Variants

pub const ROULETTE_TICKS: u32 = 15 * 60;
pub const EXTRA_BOUNCES: u8 = 2;
pub const DARK_SIGHT: Fx = tiles("4.5");
pub const HASTE: Fx = Fx::lit("1.45");
pub const ICE_ACCELERATION: Fx = ratio(ACCELERATION, 1, 8);
/// As [`REFLECT_CURVE`].
pub const SEEKER_CURVE: Fx = Fx::lit("0.02");
/// In a last word, or a nova.
pub const RING_SHOTS: i32 = 8;
/// A shot throws its shooter back this many times as fast as it would push whoever blocked it.
pub const RECOIL: Fx = Fx::lit("3.5");

// Tiles

pub const CRATE_HEALTH: u8 = 60;
pub const CRATE_RETURN_TICKS: u16 = 14 * 60;
/// Long enough to roll or to raise a shield.
pub const FUSE_TICKS: u16 = 30;
pub const BARREL_RADIUS: Fx = tiles("3");
/// At its middle. At the edge of the blast it is a third of this.
pub const BARREL_DAMAGE: u8 = 120;
pub const BARREL_RETURN_TICKS: u16 = 16 * 60;
pub const BELT_SPEED: Fx = per_second("4");
/// A door stays open for this long after its plate is left, so that one player can run through.
pub const DOOR_LINGER_TICKS: u16 = 50;
/// It lets through at once. This is only for the eye.
pub const DOOR_SLIDE_TICKS: u8 = 6;

// Practice

pub const TRAINER_DISTANCE: Fx = tiles("7");
/// From nearer than this, a second return would be in flight for less than a whole reflect window.
pub const TRAINER_LEAST_DISTANCE: Fx = tiles("5.5");
pub const TRAINER_PARRY_DISTANCE: Fx = tiles("3");
/// Slow enough for the shield to mend and the reflect to cool down in between.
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
