//! The table of species. The moves that they attack with are in `moves.rs`.

use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

use super::{Move, degrees, per_second, tiles};
use crate::math::Fx;

/// What is special about a species, apart from its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ability {
    None,
    /// The monster crosses pits.
    Flies,
    /// The monster's shell stops every shot from the front, except a return.
    Blocks,
    /// The monster sends shots back, until the rally is too fast for it.
    Reflects,
    /// The monster dodges any shot but a return, while it has the stamina.
    Dodges,
    /// A hit from a gun sets off the monster's attack.
    Bristles,
    /// The monster comes in a flock, and one parry stuns the whole flock.
    Swarms,
    /// Any hit spoils the monster's wind-up.
    Flinches,
}

pub struct SpeciesTuning {
    /// The health of a monster of level 1.
    pub health: u16,
    pub radius: Fx,
    pub speed: Fx,
    pub turn_per_tick: i32,
    /// How far from an enemy the monster likes to be.
    pub range: Fx,
    pub ability: Ability,
    /// The moves, in the order that they are learnt. A boss begins with two, and each phase adds one.
    pub moves: &'static [Move],
    /// Whether a wild monster has its second move at any level.
    pub is_born_knowing: bool,
    /// The pause between the end of one attack and the start of the next.
    pub rest_ticks: u8,
    /// What the director pays to send one monster, and the experience that pets get for beating it.
    pub threat: u8,
}

const PUFFCAP: SpeciesTuning = SpeciesTuning {
    health: 70,
    radius: tiles("0.45"),
    speed: per_second("2.6"),
    turn_per_tick: degrees(9),
    range: tiles("5.5"),
    ability: Ability::None,
    moves: &[Move::Spore, Move::SporeRing],
    is_born_knowing: false,
    rest_ticks: 60,
    threat: 4,
};

const BOSS: SpeciesTuning =
    SpeciesTuning { radius: tiles("1.15"), turn_per_tick: degrees(5), rest_ticks: 50, threat: 40, ..PUFFCAP };

/// The species. The bosses must come last.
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
    EnumString,
    FromRepr,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum Species {
    #[default]
    #[strum(serialize = "puffcap")]
    Puffcap,
    #[strum(serialize = "tusker")]
    Tusker,
    #[strum(serialize = "skimmer")]
    Skimmer,
    #[strum(serialize = "delver")]
    Delver,
    #[strum(serialize = "shellback")]
    Shellback,
    #[strum(serialize = "glint")]
    Glint,
    #[strum(serialize = "midge")]
    Midge,
    #[strum(serialize = "mender")]
    Mender,
    #[strum(serialize = "thumper")]
    Thumper,
    #[strum(serialize = "jink")]
    Jink,
    #[strum(serialize = "burr")]
    Burr,
    #[strum(serialize = "stilt")]
    Stilt,
    #[strum(serialize = "thornmother")]
    Thornmother,
    #[strum(serialize = "rimehorn")]
    Rimehorn,
    #[strum(serialize = "regent")]
    Regent,
}

impl Species {
    #[inline]
    pub const fn tuning(self) -> &'static SpeciesTuning {
        match self {
            Self::Puffcap => &PUFFCAP,
            Self::Tusker => {
                &const {
                    SpeciesTuning {
                        health: 120,
                        radius: tiles("0.55"),
                        speed: per_second("3.8"),
                        range: tiles("4"),
                        moves: &[Move::Gore, Move::Stamp],
                        threat: 6,
                        ..PUFFCAP
                    }
                }
            }
            Self::Skimmer => {
                &const {
                    SpeciesTuning {
                        health: 60,
                        speed: per_second("5.2"),
                        ability: Ability::Flies,
                        moves: &[Move::Quills, Move::Swoop],
                        rest_ticks: 90,
                        threat: 5,
                        ..PUFFCAP
                    }
                }
            }
            Self::Delver => {
                &const {
                    SpeciesTuning {
                        health: 85,
                        speed: per_second("3"),
                        range: tiles("4"),
                        moves: &[Move::Burrow, Move::Gravel],
                        rest_ticks: 100,
                        threat: 6,
                        ..PUFFCAP
                    }
                }
            }
            Self::Shellback => {
                &const {
                    SpeciesTuning {
                        health: 120,
                        radius: tiles("0.6"),
                        speed: per_second("2.4"),
                        turn_per_tick: degrees(1),
                        range: tiles("4.5"),
                        ability: Ability::Blocks,
                        moves: &[Move::Cannonball, Move::Trundle],
                        rest_ticks: 90,
                        threat: 7,
                        ..PUFFCAP
                    }
                }
            }
            Self::Glint => {
                &const {
                    SpeciesTuning {
                        health: 80,
                        speed: per_second("3.4"),
                        range: tiles("6.5"),
                        ability: Ability::Reflects,
                        moves: &[Move::Gleam, Move::Prisms],
                        rest_ticks: 110,
                        threat: 7,
                        ..PUFFCAP
                    }
                }
            }
            Self::Midge => {
                &const {
                    SpeciesTuning {
                        health: 12,
                        radius: tiles("0.28"),
                        speed: per_second("5"),
                        range: tiles("1.6"),
                        ability: Ability::Swarms,
                        moves: &[Move::Nip, Move::Sting],
                        rest_ticks: 90,
                        threat: 1,
                        ..PUFFCAP
                    }
                }
            }
            Self::Mender => {
                &const {
                    SpeciesTuning {
                        speed: per_second("3.6"),
                        range: tiles("7"),
                        ability: Ability::Flinches,
                        moves: &[Move::Petal, Move::Mend],
                        is_born_knowing: true,
                        threat: 5,
                        ..PUFFCAP
                    }
                }
            }
            Self::Thumper => {
                &const {
                    SpeciesTuning {
                        health: 190,
                        radius: tiles("0.7"),
                        speed: per_second("3.6"),
                        range: tiles("1.5"),
                        moves: &[Move::Quake, Move::Boulder],
                        is_born_knowing: true,
                        threat: 9,
                        ..PUFFCAP
                    }
                }
            }
            Self::Jink => {
                &const {
                    SpeciesTuning {
                        health: 60,
                        radius: tiles("0.42"),
                        speed: per_second("6"),
                        range: tiles("4.5"),
                        ability: Ability::Dodges,
                        moves: &[Move::Darts, Move::Pounce],
                        rest_ticks: 90,
                        threat: 6,
                        ..PUFFCAP
                    }
                }
            }
            Self::Burr => {
                &const {
                    SpeciesTuning {
                        health: 95,
                        speed: per_second("2"),
                        range: tiles("3"),
                        ability: Ability::Bristles,
                        moves: &[Move::Spines, Move::Whirl],
                        rest_ticks: 150,
                        threat: 6,
                        ..PUFFCAP
                    }
                }
            }
            Self::Stilt => {
                &const {
                    SpeciesTuning {
                        health: 65,
                        speed: per_second("4.2"),
                        range: tiles("9"),
                        moves: &[Move::Spear, Move::Peck],
                        rest_ticks: 100,
                        threat: 6,
                        ..PUFFCAP
                    }
                }
            }
            Self::Thornmother => {
                &const {
                    SpeciesTuning {
                        health: 1500,
                        speed: Fx::ZERO,
                        moves: &[Move::ThornFan, Move::Brood, Move::ThornWheel, Move::Seedlings],
                        ..BOSS
                    }
                }
            }
            Self::Rimehorn => {
                &const {
                    SpeciesTuning {
                        health: 1500,
                        speed: per_second("3"),
                        range: tiles("4"),
                        moves: &[Move::Avalanche, Move::Hail, Move::Icequake, Move::Icicles],
                        ..BOSS
                    }
                }
            }
            Self::Regent => {
                &const {
                    SpeciesTuning {
                        health: 1400,
                        speed: per_second("2.4"),
                        range: tiles("6.5"),
                        ability: Ability::Reflects,
                        moves: &[Move::Decree, Move::Embers, Move::Sunlance, Move::Court],
                        ..BOSS
                    }
                }
            }
        }
    }

    /// The name by which files and commands know this species. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }

    /// Every species but the bosses.
    pub const CATCHABLE: &[Self] = Self::VARIANTS.split_at(Self::Thornmother as usize).0;

    pub fn is_boss(self) -> bool {
        self >= Self::Thornmother
    }
}
