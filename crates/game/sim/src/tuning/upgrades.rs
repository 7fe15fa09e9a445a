//! The upgrades of Rounds and of the Wilds, and how much each does.

use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

use super::{SHIELD_HALF_ARC, Tick, Variant, Variants, degrees, per_second, tiles};
use crate::math::{Angle, Fx};

#[derive(
    Debug, Default, Hash, PartialOrd, Ord, EnumSetType, EnumString, FromRepr, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u32", serialize_repr = "u32")]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum Upgrade {
    // These change the shield.
    #[default]
    #[strum(serialize = "prism")]
    Prism,
    #[strum(serialize = "blink")]
    Blink,
    #[strum(serialize = "battery")]
    Battery,
    #[strum(serialize = "mirror")]
    Mirror,
    #[strum(serialize = "tower")]
    Tower,
    #[strum(serialize = "patience")]
    Patience,
    #[strum(serialize = "razor")]
    Razor,
    #[strum(serialize = "thunder")]
    Thunder,
    #[strum(serialize = "siphon")]
    Siphon,
    #[strum(serialize = "ram")]
    Ram,
    #[strum(serialize = "payload")]
    Payload,
    #[strum(serialize = "whip")]
    Whip,
    #[strum(serialize = "moons")]
    Moons,
    // These change the gun.
    #[strum(serialize = "twin")]
    Twin,
    #[strum(serialize = "ricochet")]
    Ricochet,
    #[strum(serialize = "hound")]
    Hound,
    #[strum(serialize = "cannon")]
    Cannon,
    #[strum(serialize = "needle")]
    Needle,
    #[strum(serialize = "frost")]
    Frost,
    #[strum(serialize = "ember")]
    Ember,
    #[strum(serialize = "boomerang")]
    Boomerang,
    #[strum(serialize = "nova")]
    Nova,
    // These change the fighter.
    #[strum(serialize = "mines")]
    Mines,
    #[strum(serialize = "cloak")]
    Cloak,
    #[strum(serialize = "phoenix")]
    Phoenix,
    #[strum(serialize = "plate")]
    Plate,
}

impl Upgrade {
    /// The name by which files and commands know this upgrade. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }

    /// Whether this upgrade would do anything under `variants`.
    pub(crate) fn suits(self, variants: Variants) -> bool {
        use Variant::*;
        let spoilers: &[Variant] = match self {
            Self::Mirror | Self::Cloak => &[NoRoll],
            Self::Mines => &[NoRoll, OnlyReturns],
            Self::Battery => &[NoBlock],
            Self::Nova => &[EndlessAmmo],
            Self::Ram => &[OnlyReturns],
            Self::Hound => &[Seekers],
            Self::Cannon => &[OneHit, OnlyReturns],
            Self::Siphon | Self::Plate | Self::Ember | Self::Frost => &[OneHit],
            _ => &[],
        };
        !spoilers.iter().any(|&variant| variants.contains(variant))
    }
}

pub type Upgrades = EnumSet<Upgrade>;

/// Half the angle that the shield of a fighter with these `upgrades` covers.
pub fn shield_half_arc(upgrades: Upgrades) -> i32 {
    let change = |upgrade, steps| if upgrades.contains(upgrade) { steps } else { 0 };
    SHIELD_HALF_ARC + change(Upgrade::Tower, TOWER_HALF_ARC) - change(Upgrade::Moons, MOONS_NARROWING)
}

/// The directions of a fighter's two moons. They go round opposite ways, so that a mirrored match has the same pair.
pub fn moons(tick: Tick) -> [Angle; 2] {
    let turn = (tick % Angle::STEPS as u32) as i32 * MOON_STEPS_PER_TICK;
    [turn, -turn].map(|turn| Angle::new(Angle::STEPS / 4 + turn))
}

/// No upgrade makes a shot faster than this.
pub const TOP_SHOT_SPEED: Fx = per_second("55");
/// The speed at which a ram, a thunderclap, a cannon's hit or a barrel throws a fighter.
pub const SHOVE_SPEED: Fx = per_second("17");
pub const PRISM_TURN: i32 = degrees(9);
pub const BLINK_DISTANCE: Fx = tiles("3");
pub const BLINK_PROTECTION_TICKS: u8 = 30;
/// How many blocked shots a battery holds. Each is fired as two.
pub const BATTERY_SHOTS: u8 = 3;
pub const BATTERY_FAN: i32 = degrees(5);
pub const BATTERY_MEND_PER_TICK: u16 = 2;
pub const MIRROR_TICKS: u8 = 250;
pub const MIRROR_RADIUS: Fx = tiles("1");
pub const MIRROR_ROLL_STAMINA: u16 = 430;
/// Tower adds this to the shield's half-arc, and Moons takes [`MOONS_NARROWING`] from it.
pub const TOWER_HALF_ARC: i32 = degrees(65);
pub const MOONS_NARROWING: i32 = degrees(18);
/// Patience adds this to the reflect window, and Razor takes [`RAZOR_TICKS`] from it.
pub const PATIENCE_TICKS: u16 = 7;
pub const RAZOR_TICKS: u16 = 1;
pub const THUNDER_RADIUS: Fx = tiles("4");
pub const THUNDER_STUN_TICKS: u16 = 28;
pub const THUNDER_STAMINA: u16 = 120;
pub const SIPHON_HEALTH: u8 = 8;
pub const RAM_SPEED: Fx = per_second("16");
pub const RAM_REACH: Fx = tiles("1.4");
pub const RAM_DAMAGE: u8 = 60;
pub const PAYLOAD_SPLASH: u8 = 40;
pub const WHIP_REST_TICKS: u8 = 5;
pub const MOON_STEPS_PER_TICK: i32 = 14;
pub const MOON_HALF_ARC: i32 = degrees(24);
pub const TWIN_FAN: i32 = degrees(6);
pub const NEEDLE_SPEED_PCT: u16 = 143;
/// How each upgrade scales the damage of a shot that has not been sent back.
pub const SHOT_DAMAGE_PCT: [(Upgrade, u16); 3] =
    [(Upgrade::Cannon, 170), (Upgrade::Twin, 80), (Upgrade::Ember, 85)];
pub const RICOCHET_DAMAGE_PCT: u16 = 200;
pub const CHILL_TICKS: u8 = 100;
pub const CHILLED_SPEED_PCT: u16 = 55;
pub const BURN_TICKS: u8 = 120;
pub const BURN_PULSE_TICKS: u8 = 30;
pub const BURN_DAMAGE: u8 = 6;
/// A boomerang turns back at this age, or on its last tick if that comes first.
pub const BOOMERANG_TICKS: u8 = 42;
pub const MINE_DAMAGE: u8 = 70;
pub const CLOAK_TICKS: u8 = 120;
pub const PHOENIX_START_HEALTH: u8 = 42;
pub const PHOENIX_HEALTH: u8 = 15;
pub const PHOENIX_PROTECTION_TICKS: u8 = 40;
pub const PLATE_DAMAGE_PCT: u16 = 86;
pub const PLATE_SPEED_PCT: u16 = 84;
