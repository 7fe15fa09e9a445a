//! The numbers that balance monsters, pets and expeditions. Those of each species and move are in their own tables.

use serde::{Deserialize, Serialize};
use strum::{FromRepr, VariantArray};

use super::{degrees, per_second, tiles};
use crate::math::Fx;

// Monsters
pub const THINK_TICKS: u32 = 8;
pub const MONSTER_STAMINA: u16 = 1000;
pub const MONSTER_STAMINA_PER_TICK: u16 = 3;
/// A monster's aim is fixed for this much of the end of its wind-up, so that a step aside avoids the attack.
pub const AIM_LOCK_TICKS: u16 = 16;
pub const ARRIVAL_TICKS: u16 = 50;
pub const FAINT_TICKS: u16 = 40;
pub const STAGGER_TICKS: u16 = 70;
pub const HURT_FLASH_TICKS: u8 = 8;
/// A monster notices nobody who is further away than this.
pub const NOTICE_DISTANCE: Fx = tiles("8");
/// A monster hears footsteps from this near, even in its sleep.
pub const FOOTSTEP_DISTANCE: Fx = tiles("2");
/// A monster flees when it has this share of its health, no stamina for a move, and an enemy within
/// [`CORNERED_DISTANCE`].
pub const FLEE_HEALTH_PCT: u32 = 35;
pub const CORNERED_DISTANCE: Fx = tiles("4");
pub const GUARD_HALF_ARC: i32 = degrees(70);
pub const SHELL_STAMINA: u16 = 130;
pub const DEFLECT_STAMINA: u16 = 280;
/// A species that reflects cannot send back a shot that has been returned this often.
pub const DEFLECT_RALLY_LIMIT: u8 = 3;
/// The most base damage that a shot has once a wild monster has sent it back.
pub const DEFLECTED_DAMAGE: u8 = 9;
pub const DODGE_STAMINA: u16 = 320;
pub const DODGE_TICKS: u16 = 14;
/// A monster that can dodge does so this far before a shot would touch it.
pub const DODGE_REACH: Fx = tiles("0.6");
pub const DODGE_SPEED: Fx = per_second("12");
pub const DIG_TICKS: u16 = 130;
pub const DIG_SPEED: Fx = per_second("8.5");
pub const DIG_BEHIND: Fx = tiles("2.3");
pub const HOMING_CURVE: Fx = Fx::lit("0.022");
/// The least base damage that a returned shot has against a monster.
pub const LEAST_RETURN_DAMAGE: u8 = 26;
pub const PARRY_DAMAGE: u16 = 30;
pub const SWARM_STUN_DISTANCE: Fx = tiles("3.5");
pub const UNAWARE_DAMAGE_PCT: u32 = 200;

// Levels
pub const TOP_LEVEL: u8 = 10;
pub const SECOND_MOVE_LEVEL: u8 = 4;
pub const GROWN_LEVEL: u8 = 7;
pub const HEALTH_PCT_PER_LEVEL: u32 = 7;
pub const DAMAGE_PCT_PER_LEVEL: u32 = 5;
/// What the change of form at [`GROWN_LEVEL`] adds to health and damage.
pub const GROWN_PCT: u32 = 20;
pub const RARE_ONE_IN: u32 = 40;

// Catching
/// A riposte dazes a monster that has at most this share of its health.
pub const WEAK_PCT: u32 = 50;
/// A monster whose full health is at most this can always be dazed.
pub const FRAIL_HEALTH: u16 = 25;
pub const DAZE_TICKS: u16 = 6 * 60;
pub const CATCH_TICKS: u8 = 60;
pub const CATCH_DISTANCE: Fx = tiles("1.9");
/// The most that each player can catch in one expedition.
pub const MAX_CATCHES: usize = 12;

// Pets
/// With nothing to fight, a pet stays between this and [`HEEL_DISTANCE`] from its fighter.
pub const UNDERFOOT_DISTANCE: Fx = tiles("1.3");
pub const HEEL_DISTANCE: Fx = tiles("2.2");
/// A pet that is further than this from its fighter is brought to them.
pub const LEASH_DISTANCE: Fx = tiles("14");
/// A full meter, which lets a player become their pet.
pub const METER: u8 = 100;
pub const METER_PER_RETURN: u8 = 20;
pub const BECOME_TICKS: u16 = 12 * 60;
/// A pet that its player has become winds up in this share of the usual time.
pub const RIDDEN_WIND_UP_PCT: u16 = 30;
pub const RIDDEN_DAMAGE_PCT: u32 = 330;
/// A monster that a player controls is at least this fast.
pub const RIDDEN_SPEED: Fx = per_second("5.6");
pub const RIDDEN_STAMINA_PER_TICK: u16 = 8;
pub const DUEL_LEVEL: u8 = 5;
pub const DUEL_DAMAGE_PCT: u32 = 200;
/// Every monster in a duel has this much health plus half its own, so that a midge has a chance.
pub const DUEL_HEALTH: u16 = 70;

// Reviving
pub const REVIVE_DISTANCE: Fx = tiles("1.5");
pub const REVIVE_TICKS: u8 = 140;
pub const REVIVE_HEALTH: u8 = 40;
/// While friends are alive, a pet waits this long before reviving its fighter.
pub const PET_WAIT_TICKS: u16 = 10 * 60;

// Expeditions
/// The share of its usual damage that a barrel, or a shot back off a mirror, does to the party.
pub const ACCIDENT_DAMAGE_PCT: u32 = 10;
/// A clearing's monsters appear once a fighter is this near to the clearing.
pub const STOCKING_DISTANCE: Fx = tiles("12");
pub const GREETING_DISTANCE: Fx = tiles("2.6");
pub const EXIT_DISTANCE: Fx = tiles("1.2");
pub const EXIT_TICKS: u8 = 60;
/// Each player after the first adds this share to a fight's threat.
pub const PARTY_THREAT_PCT: u32 = 125;
/// Each player after the first adds this share to a boss's health.
pub const PARTY_BOSS_PCT: u32 = 90;
/// Each player after the first adds this share to the threat that is out at once.
pub const PARTY_CROWD_PCT: u32 = 165;
/// Each player after the first adds this share to monsters' damage, since friends can revive one another.
pub const PARTY_DAMAGE_PCT: u32 = 27;

/// For this long in the first fight of a first expedition, guns cannot faint a monster, so that it can be caught.
pub const TUTORIAL_TICKS: u16 = 40 * 60;

/// A fight pays this much of its material.
pub const PRIZE_MATERIALS: u16 = 5;
pub const PRIZE_EXPERIENCE: u8 = 70;
/// Everyone picks an upgrade after this many fights, and after each boss.
pub const FIGHTS_PER_PICK: u8 = 2;
/// A pick is offered this long after the last fight or pick.
pub const PICK_DELAY_TICKS: u16 = 80;
/// A bot leaves a pick to the person whose seat it holds for this long.
pub const PICK_PATIENCE_TICKS: u16 = 30 * 60;
/// An upgrade that stuns or slows a fighter for a time does so to a monster too. A burn does this much with each pulse.
pub const MONSTER_BURN_DAMAGE: u8 = 8;

// The director
/// The total threat that one clearing sends against one player.
pub const CLEARING_THREAT: u32 = 62;
/// How much threat is out at once against one player.
pub const STANDING_THREAT: u32 = 10;
pub const WAVE_TICKS: u16 = 150;
/// A build-up ends after this many waves.
pub const WAVES_TO_PEAK: u8 = 4;
/// A party that has lost this much health for each player during a build-up is spared the peak.
pub const STRAINED_DAMAGE: u16 = 45;
pub const REST_TICKS: u16 = 200;

pub struct DifficultyTuning {
    /// Scales all the damage that fighters take.
    pub damage_pct: u32,
    /// No one hit does more than this.
    pub most_damage: u32,
    /// A shot that a wild monster sends back rests for at least this long, which is the warning of it.
    pub deflect_rest_ticks: u8,
    /// How many returns win the rally of each of a boss's phases.
    pub rally_returns: [u8; 3],
    /// Scales a boss's armour.
    pub armour_pct: u32,
    /// Whether a block counts as a return against a boss.
    pub blocks_wear_armour: bool,
    /// Scales the pause between a wild monster's attacks.
    pub rest_pct: u32,
    pub extra_levels: u8,
    /// The health that each fighter regains when a clearing is won.
    pub healing: u8,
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
pub enum Difficulty {
    #[serde(rename = "Stroll")]
    Stroll,
    #[default]
    #[serde(rename = "Trek")]
    Trek,
    #[serde(rename = "Ordeal")]
    Ordeal,
}

impl Difficulty {
    #[inline]
    pub const fn tuning(self) -> &'static DifficultyTuning {
        match self {
            Self::Stroll => &DifficultyTuning {
                damage_pct: 40,
                most_damage: 10,
                deflect_rest_ticks: 44,
                rally_returns: [1, 1, 2],
                armour_pct: 70,
                blocks_wear_armour: true,
                rest_pct: 170,
                extra_levels: 0,
                healing: 100,
            },
            Self::Trek => &DifficultyTuning {
                damage_pct: 165,
                most_damage: 30,
                deflect_rest_ticks: 20,
                rally_returns: [1, 2, 2],
                armour_pct: 100,
                blocks_wear_armour: false,
                rest_pct: 100,
                extra_levels: 0,
                healing: 25,
            },
            Self::Ordeal => &DifficultyTuning {
                damage_pct: 200,
                most_damage: 40,
                deflect_rest_ticks: 20,
                rally_returns: [2, 2, 3],
                armour_pct: 100,
                blocks_wear_armour: false,
                rest_pct: 80,
                extra_levels: 1,
                healing: 15,
            },
        }
    }
}

/// What a dish from the camp's pot does, for one expedition.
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
pub enum Boon {
    /// Each clearing that is won heals fully.
    #[serde(rename = "Hearty")]
    #[default]
    Hearty,
    /// The reflect window is longer.
    #[serde(rename = "Calm")]
    Calm,
    /// A monster can be dazed at three quarters of its health, and is caught twice as fast.
    #[serde(rename = "Sweet")]
    Sweet,
    /// The gun has two barrels.
    #[serde(rename = "Fiery")]
    Fiery,
    /// The meter for becoming the pet fills twice as fast.
    #[serde(rename = "Bonded")]
    Bonded,
    /// Rare monsters are four times as common.
    #[serde(rename = "Fragrant")]
    Fragrant,
    /// The pet gains experience twice as fast.
    #[serde(rename = "Wise")]
    Wise,
    /// Each region begins with a loaded scatter.
    #[serde(rename = "Armed")]
    Armed,
}
