//! The table of weapons, and the numbers that all their shots share.

use enumset::EnumSetType;
use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

use super::{SHIELD, degrees, per_second, tiles};
use crate::math::Fx;

pub const SHOT_RADIUS: Fx = tiles("0.1");
/// A shot starts at its shooter's centre and covers this much extra in its first tick, so it can never
/// begin on the far side of a wall or a shield.
pub const MUZZLE: Fx = tiles("0.55");
pub const SWITCH_TICKS: u8 = 12;
pub const LANCE_STUN_TICKS: u16 = 40;
pub const SPLASH_RADIUS: Fx = tiles("2.4");

pub struct WeaponTuning {
    pub magazine: u8,
    /// The most spare rounds that can be carried. `None` is endless.
    pub reserve: Option<u8>,
    /// The time from one shot to the next.
    pub interval_ticks: u8,
    pub reload_ticks: u8,
    /// The visible wind-up. Only an unblockable weapon has one.
    pub charge_ticks: u16,
    pub speed: Fx,
    pub life_ticks: u8,
    pub damage: u8,
    /// The damage at the centre of the shot's blast, which falls to a third at [`SPLASH_RADIUS`].
    pub splash: u8,
    pub shield_wear: u16,
    /// The speed given to whoever blocks a shot.
    pub push: Fx,
    pub pellets: u8,
    /// The angle between one pellet and the next.
    pub fan: i32,
    /// The most that chance turns a shot, either way.
    pub spread: i32,
    pub bounces: u8,
    /// The distance at which a bot likes to fight with this weapon.
    pub bot_range: Fx,
}

const PISTOL: WeaponTuning = WeaponTuning {
    magazine: 6,
    reserve: None,
    interval_ticks: 18,
    reload_ticks: 66,
    charge_ticks: 0,
    speed: per_second("13.5"),
    life_ticks: 130,
    damage: 25,
    splash: 0,
    shield_wear: 200,
    push: per_second("5"),
    pellets: 1,
    fan: 0,
    spread: 0,
    bounces: 0,
    bot_range: tiles("6"),
};

/// The weapons, in the order of the number keys and of the digits that stand for their pads in a map.
#[derive(
    Debug, Default, Hash, PartialOrd, Ord, EnumSetType, EnumString, FromRepr, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u8")]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum Weapon {
    #[default]
    #[strum(serialize = "pistol")]
    Pistol,
    #[strum(serialize = "repeater")]
    Repeater,
    #[strum(serialize = "scatter")]
    Scatter,
    #[strum(serialize = "disc")]
    Disc,
    #[strum(serialize = "rocket")]
    Rocket,
    #[strum(serialize = "lance")]
    Lance,
}

impl Weapon {
    #[inline]
    pub const fn tuning(self) -> &'static WeaponTuning {
        match self {
            Self::Pistol => &PISTOL,
            Self::Repeater => {
                &const {
                    WeaponTuning {
                        magazine: 24,
                        reserve: Some(72),
                        interval_ticks: 6,
                        reload_ticks: 84,
                        speed: per_second("18"),
                        life_ticks: 70,
                        damage: 14,
                        shield_wear: 130,
                        push: per_second("2"),
                        spread: degrees(5),
                        bot_range: tiles("5.5"),
                        ..PISTOL
                    }
                }
            }
            Self::Scatter => {
                &const {
                    WeaponTuning {
                        magazine: 4,
                        reserve: Some(16),
                        interval_ticks: 38,
                        reload_ticks: 84,
                        speed: per_second("19"),
                        life_ticks: 19,
                        damage: 9,
                        shield_wear: 60,
                        push: per_second("1.5"),
                        pellets: 7,
                        fan: degrees(4),
                        spread: degrees(1),
                        bot_range: tiles("3"),
                        ..PISTOL
                    }
                }
            }
            Self::Disc => {
                &const {
                    WeaponTuning {
                        magazine: 4,
                        reserve: Some(16),
                        interval_ticks: 24,
                        reload_ticks: 72,
                        speed: per_second("14"),
                        life_ticks: 170,
                        damage: 34,
                        shield_wear: 250,
                        bounces: 3,
                        ..PISTOL
                    }
                }
            }
            Self::Rocket => {
                &const {
                    WeaponTuning {
                        magazine: 2,
                        reserve: Some(8),
                        interval_ticks: 48,
                        reload_ticks: 96,
                        speed: per_second("12.5"),
                        life_ticks: 170,
                        damage: 75,
                        splash: 66,
                        shield_wear: 550,
                        push: per_second("12"),
                        ..PISTOL
                    }
                }
            }
            Self::Lance => {
                &const {
                    WeaponTuning {
                        magazine: 3,
                        reserve: Some(9),
                        interval_ticks: 30,
                        reload_ticks: 96,
                        charge_ticks: 28,
                        speed: per_second("34"),
                        life_ticks: 50,
                        damage: 80,
                        shield_wear: SHIELD,
                        bot_range: tiles("7.5"),
                        ..PISTOL
                    }
                }
            }
        }
    }

    /// The name by which files and commands know this weapon. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }

    /// The character that stands for this weapon's pad in a map. The pistol is always carried, so it has no pad.
    pub fn pad_symbol(self) -> Option<char> {
        char::from_digit(self as u32 + 1, 10).filter(|_| self != Self::VARIANTS[0])
    }

    /// Whether this weapon's shots break a block, stun, and cannot be reflected.
    pub fn is_unblockable(self) -> bool {
        self.tuning().charge_ticks > 0
    }
}
