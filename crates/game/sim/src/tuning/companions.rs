//! How much each species of companion does for its player's returns. `modes/wilds/bond.rs` says what that is.

use super::{Species, degrees, tiles};
use crate::math::Fx;

/// A player who sets out on a Stroll with no monster is lent this one.
pub const LENT_SPECIES: Species = Species::Puffcap;
pub const LENT_LEVEL: u8 = 2;
/// A companion has at least this much health at level 1, however frail its species.
pub const LEAST_PET_HEALTH: u16 = 70;
/// The share of a wild monster's damage that a companion takes.
pub const PET_DAMAGE_PCT: u32 = 40;
pub const PET_FAINT_TICKS: u16 = 6 * 60;

pub const PUFFCAP_SPLASH: u8 = 14;
pub const SKIMMER_FAN: i32 = degrees(11);
pub const SHELLBACK_PROTECTION_TICKS: u8 = 24;
pub const GLINT_DAMAGE_PCT: u32 = 150;
pub const MIDGE_STINGS: i32 = 3;
pub const MENDER_HEALTH: u8 = 3;
pub const MENDER_REACH: Fx = tiles("6");
pub const THUMPER_REACH: Fx = tiles("3.5");
pub const THUMPER_DAMAGE: u8 = 24;
pub const STILT_SPEED_PCT: i64 = 220;
pub const STILT_DAMAGE_PCT: u32 = 120;
