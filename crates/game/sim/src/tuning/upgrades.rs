//! How much each upgrade of Rounds does.

use super::{degrees, per_second, tiles};
use crate::Upgrade;
use crate::math::Fx;

/// No upgrade makes a shot faster than this.
pub const TOP_SHOT_SPEED: Fx = per_second("55");
/// What a ram, a thunderclap or a cannon's hit throws a fighter at.
pub const SHOVE_SPEED: Fx = per_second("17");
pub const PRISM_TURN: i32 = degrees(14);
pub const PRISM_DAMAGE_PCT: u16 = 80;
pub const BLINK_DISTANCE: Fx = tiles("3");
pub const BLINK_PROTECTION_TICKS: u8 = 30;
/// Each that it holds comes out as two.
pub const BATTERY_SHOTS: u8 = 3;
pub const BATTERY_FAN: i32 = degrees(5);
pub const BATTERY_MEND_PER_TICK: u16 = 2;
pub const MIRROR_TICKS: u8 = 250;
pub const MIRROR_RADIUS: Fx = tiles("1");
pub const MIRROR_ROLL_STAMINA: u16 = 430;
/// These four are added to the shield's half-arc and to the window, or taken from them.
pub const TOWER_HALF_ARC: i32 = degrees(65);
pub const MOONS_NARROWING: i32 = degrees(18);
pub const PATIENCE_TICKS: u16 = 7;
pub const RAZOR_TICKS: u16 = 3;
pub const THUNDER_RADIUS: Fx = tiles("4");
pub const THUNDER_STUN_TICKS: u16 = 28;
pub const THUNDER_STAMINA: u16 = 120;
pub const SIPHON_HEALTH: u8 = 8;
pub const RAM_SPEED: Fx = per_second("16");
pub const RAM_REACH: Fx = tiles("1.4");
pub const RAM_DAMAGE: u8 = 60;
pub const PAYLOAD_SPLASH: u8 = 40;
pub const WHIP_REST_TICKS: u8 = 3;
pub const MOON_STEPS_PER_TICK: i32 = 14;
pub const MOON_HALF_ARC: i32 = degrees(24);
pub const TWIN_FAN: i32 = degrees(6);
pub const SHOT_SPEED_PCT: [(Upgrade, u16); 3] =
    [(Upgrade::Needle, 165), (Upgrade::Hound, 80), (Upgrade::Ricochet, 88)];
/// Of a shot that has not been sent back.
pub const SHOT_DAMAGE_PCT: [(Upgrade, u16); 4] =
    [(Upgrade::Cannon, 190), (Upgrade::Twin, 65), (Upgrade::Frost, 88), (Upgrade::Ember, 75)];
pub const RICOCHET_DAMAGE_PCT: u16 = 150;
pub const CHILL_TICKS: u8 = 100;
pub const CHILLED_SPEED_PCT: u16 = 55;
pub const BURN_TICKS: u8 = 120;
pub const BURN_PULSE_TICKS: u8 = 30;
pub const BURN_DAMAGE: u8 = 6;
/// A shot turns for home at this age, or as it would end.
pub const BOOMERANG_TICKS: u8 = 42;
pub const MINE_DAMAGE: u8 = 70;
pub const CLOAK_TICKS: u8 = 120;
pub const PHOENIX_START_HEALTH: u8 = 70;
pub const PHOENIX_HEALTH: u8 = 15;
pub const PHOENIX_PROTECTION_TICKS: u8 = 60;
pub const PLATE_DAMAGE_PCT: u16 = 80;
pub const PLATE_SPEED_PCT: u16 = 84;
