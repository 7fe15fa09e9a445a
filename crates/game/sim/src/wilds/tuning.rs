//! The numbers that balance the Wilds. Those of each species and move are in their own tables.

use serde::{Deserialize, Serialize};

use crate::Fx;
use crate::enums::table;
use crate::tuning::{degrees, per_second, tiles};

// Monsters
pub const THINK_TICKS: u32 = 8;
pub const MONSTER_STAMINA: u16 = 1000;
pub const MONSTER_STAMINA_PER_TICK: u16 = 3;
/// A wild one's aim is fixed for the last of its wind-up, so that a step aside is an answer.
pub const AIM_LOCK_TICKS: u16 = 16;
pub const ARRIVAL_TICKS: u16 = 50;
pub const FAINT_TICKS: u16 = 40;
pub const STAGGER_TICKS: u16 = 70;
pub const HURT_FLASH_TICKS: u8 = 8;
/// It notices no further than this, and asleep it feels footsteps this near.
pub const NOTICE_DISTANCE: Fx = tiles("8");
pub const FOOTSTEP_DISTANCE: Fx = tiles("2");
/// With this share of its health, no stamina for a move and a foe this near, it runs.
pub const FLEE_HEALTH_PCT: u32 = 35;
pub const CORNERED_DISTANCE: Fx = tiles("4");
pub const GUARD_HALF_ARC: i32 = degrees(70);
pub const SHELL_STAMINA: u16 = 130;
pub const DEFLECT_STAMINA: u16 = 280;
/// One that reflects by nature fails at this return.
pub const DEFLECT_RALLY_LIMIT: u8 = 3;
/// The damage of a gun's shot that a wild one has sent back, before it grows.
pub const DEFLECTED_DAMAGE: u8 = 9;
pub const DODGE_STAMINA: u16 = 320;
pub const DODGE_TICKS: u16 = 14;
pub const DODGE_SPEED: Fx = per_second("12");
pub const DIG_TICKS: u16 = 130;
pub const DIG_SPEED: Fx = per_second("8.5");
pub const DIG_BEHIND: Fx = tiles("2.3");
pub const HOMING_CURVE: Fx = Fx::lit("0.022");
/// A return counts as at least this much against a monster, before it grows.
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
/// What the change of form adds to both.
pub const GROWN_PCT: u32 = 20;
pub const RARE_ONE_IN: u32 = 40;

// Catching
/// At or under this share of its health, a riposte dazes it. One with less health than a shot does is always weak.
pub const WEAK_PCT: u32 = 50;
pub const FRAIL_HEALTH: u16 = 25;
pub const DAZE_TICKS: u16 = 6 * 60;
pub const CATCH_TICKS: u8 = 60;
pub const CATCH_DISTANCE: Fx = tiles("1.9");
/// For each player, in one expedition.
pub const MAX_CATCHES: usize = 12;

// Companions
/// With nothing to fight, it keeps between these two distances from its fighter.
pub const UNDERFOOT_DISTANCE: Fx = tiles("1.3");
pub const HEEL_DISTANCE: Fx = tiles("2.2");
/// Further than this from its fighter, it is brought to them.
pub const LEASH_DISTANCE: Fx = tiles("14");
pub const COMPANION_FAINT_TICKS: u16 = 14 * 60;
pub const METER: u8 = 100;
pub const METER_PER_RETURN: u8 = 20;
pub const BECOME_TICKS: u16 = 12 * 60;
/// Of one that a player is: in the Wilds it winds up faster and hits harder, and anywhere it is at least this quick.
pub const RIDDEN_WIND_UP_PCT: u16 = 30;
pub const RIDDEN_DAMAGE_PCT: u32 = 330;
pub const RIDDEN_SPEED: Fx = per_second("5.6");
pub const RIDDEN_STAMINA_PER_TICK: u16 = 8;
pub const DUEL_LEVEL: u8 = 5;
pub const DUEL_DAMAGE_PCT: u32 = 200;
/// Every duellist has this much, and half its species' own, so that a midge has a chance.
pub const DUEL_HEALTH: u16 = 70;

// Reviving
pub const REVIVE_DISTANCE: Fx = tiles("1.5");
pub const REVIVE_TICKS: u8 = 140;
pub const REVIVE_HEALTH: u8 = 40;
/// A companion leaves it to friends for this long.
pub const COMPANION_WAIT_TICKS: u16 = 10 * 60;

// Expeditions
/// A clearing's monsters are there once a fighter is this near to it.
pub const STOCKING_DISTANCE: Fx = tiles("12");
pub const GREETING_DISTANCE: Fx = tiles("2.6");
pub const EXIT_DISTANCE: Fx = tiles("1.2");
pub const EXIT_TICKS: u8 = 60;
/// Each player after the first adds this much to a fight, and to a boss.
pub const PARTY_THREAT_PCT: u32 = 125;
pub const PARTY_BOSS_PCT: u32 = 90;
/// And this much to how many are out at once.
pub const PARTY_CROWD_PCT: u32 = 165;
/// And this much to what monsters do, since friends can help one another up.
pub const PARTY_DAMAGE_PCT: u32 = 27;

/// For this long in the first fight of a first expedition, no gun faints what has yet to be caught.
pub const LESSON_TICKS: u16 = 40 * 60;

// The director
/// The threat that one clearing sends against one player, and how much of it is out at once.
pub const CLEARING_THREAT: u32 = 62;
pub const STANDING_THREAT: u32 = 10;
pub const WAVE_TICKS: u16 = 150;
/// A build-up ends after this many waves. If the party has taken this much damage for each player, it is spared the peak.
pub const WAVES_TO_PEAK: u8 = 4;
pub const STRAINED_DAMAGE: u16 = 45;
pub const REST_TICKS: u16 = 200;

pub struct DifficultyTuning {
    pub name: &'static str,
    /// Of what wild ones do, and of their rest between attacks.
    pub damage_pct: u32,
    pub rest_pct: u32,
    pub extra_levels: u8,
    /// For each fighter, when a clearing is won.
    pub healing: u8,
}

table! {
    #[derive(Default, Serialize, Deserialize)]
    Difficulty: DifficultyTuning {
        #[serde(rename = "Stroll")]
        Stroll => DifficultyTuning { name: "Stroll", damage_pct: 45, rest_pct: 150, extra_levels: 0, healing: 100 },
        #[default]
        #[serde(rename = "Trek")]
        Trek => DifficultyTuning { name: "Trek", damage_pct: 74, rest_pct: 100, extra_levels: 0, healing: 50 },
        #[serde(rename = "Ordeal")]
        Ordeal => DifficultyTuning { name: "Ordeal", damage_pct: 115, rest_pct: 65, extra_levels: 2, healing: 30 },
    }
}
