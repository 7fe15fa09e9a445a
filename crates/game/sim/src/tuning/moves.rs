//! The table of moves that monsters attack with.

use strum::{FromRepr, VariantArray};

use super::{Species, degrees, per_second, tiles};
use crate::math::Fx;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    Straight,
    Homing,
    Bouncing,
    /// Like a lance's shot, this can be neither blocked nor sent back.
    Piercing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Salvo {
    pub count: u8,
    /// The angle between one shot and the next.
    pub fan: i32,
    pub speed: Fx,
    pub life_ticks: u8,
    pub flight: Flight,
    /// How many times the shots are fired.
    pub bursts: u8,
    /// The time between two bursts.
    pub gap_ticks: u8,
    /// How much further round each burst is aimed than the last.
    pub sweep: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveEffect {
    Shots(Salvo),
    /// A dash in a straight line, which can be parried.
    Charge {
        speed: Fx,
        ticks: u16,
    },
    /// A blow all round the monster, which no shield stops.
    Slam {
        radius: Fx,
    },
    /// The monster tunnels to behind its enemy, and there winds up a [`Move::Bite`].
    Dig,
    /// The monster heals its friends by the move's damage.
    Mend {
        radius: Fx,
    },
    Summon {
        species: Species,
        count: u8,
    },
}

/// A [`MoveEffect`] without its numbers. Replays store a kind as its position here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr, VariantArray)]
#[repr(u8)]
pub enum MoveKind {
    #[default]
    Shots,
    Charge,
    Slam,
    Dig,
    Mend,
    Summon,
}

impl MoveEffect {
    pub fn kind(self) -> MoveKind {
        match self {
            Self::Shots(_) => MoveKind::Shots,
            Self::Charge { .. } => MoveKind::Charge,
            Self::Slam { .. } => MoveKind::Slam,
            Self::Dig => MoveKind::Dig,
            Self::Mend { .. } => MoveKind::Mend,
            Self::Summon { .. } => MoveKind::Summon,
        }
    }
}

pub struct MoveTuning {
    pub effect: MoveEffect,
    pub wind_up_ticks: u16,
    pub recovery_ticks: u16,
    pub stamina: u16,
    /// The damage of a monster of level 1.
    pub damage: u8,
    /// A monster uses the move on an enemy who is this near.
    pub reach: Fx,
}

const ONE_SHOT: Salvo = Salvo {
    count: 1,
    fan: 0,
    speed: per_second("9"),
    life_ticks: 110,
    flight: Flight::Straight,
    bursts: 1,
    gap_ticks: 0,
    sweep: 0,
};

const fn ring(count: u8) -> Salvo {
    Salvo { count, fan: degrees(360) / count as i32, speed: per_second("7"), life_ticks: 70, ..ONE_SHOT }
}

const fn shots(damage: u8, salvo: Salvo) -> MoveTuning {
    let effect = MoveEffect::Shots(salvo);
    MoveTuning { effect, wind_up_ticks: 36, recovery_ticks: 20, stamina: 300, damage, reach: tiles("8") }
}

/// A monster begins a charge from two thirds of the charge's length away.
const fn charge(damage: u8, speed: Fx, ticks: u16) -> MoveTuning {
    let reach = Fx::from_bits(speed.to_bits() * ticks as i32 * 2 / 3);
    let effect = MoveEffect::Charge { speed, ticks };
    MoveTuning { effect, wind_up_ticks: 36, recovery_ticks: 34, stamina: 350, damage, reach }
}

const fn slam(damage: u8, radius: Fx) -> MoveTuning {
    let effect = MoveEffect::Slam { radius };
    MoveTuning { effect, wind_up_ticks: 48, recovery_ticks: 44, stamina: 400, damage, reach: radius }
}

const fn spell(damage: u8, effect: MoveEffect) -> MoveTuning {
    MoveTuning { effect, wind_up_ticks: 60, recovery_ticks: 30, stamina: 500, damage, reach: tiles("14") }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr, VariantArray)]
#[repr(u8)]
pub enum Move {
    #[default]
    Spore,
    SporeRing,
    Gore,
    Stamp,
    Quills,
    Swoop,
    Burrow,
    Bite,
    Gravel,
    Cannonball,
    Trundle,
    Gleam,
    Prisms,
    Nip,
    Sting,
    Petal,
    Mend,
    Quake,
    Boulder,
    Darts,
    Pounce,
    Spines,
    Whirl,
    Spear,
    Peck,
    ThornFan,
    Brood,
    ThornWheel,
    Seedlings,
    Avalanche,
    Hail,
    Icequake,
    Icicles,
    Decree,
    Embers,
    Sunlance,
    Court,
    Heartseed,
    Comet,
    Edict,
}

impl Move {
    #[inline]
    pub const fn tuning(self) -> &'static MoveTuning {
        match self {
            Self::Spore => &const { shots(14, ONE_SHOT) },
            Self::SporeRing => &const { MoveTuning { reach: tiles("5"), ..shots(11, ring(8)) } },
            Self::Gore => &const { MoveTuning { wind_up_ticks: 44, ..charge(24, per_second("13"), 44) } },
            Self::Stamp => &const { slam(16, tiles("1.9")) },
            Self::Quills => {
                &const { shots(9, Salvo { count: 3, fan: degrees(13), speed: per_second("10"), ..ONE_SHOT }) }
            }
            Self::Swoop => &const { charge(14, per_second("15"), 28) },
            Self::Burrow => {
                &const { MoveTuning { wind_up_ticks: 30, stamina: 350, ..spell(0, MoveEffect::Dig) } }
            }
            Self::Bite => {
                &const { MoveTuning { wind_up_ticks: 40, recovery_ticks: 60, ..charge(22, per_second("12"), 14) } }
            }
            Self::Gravel => {
                &const {
                    MoveTuning {
                        reach: tiles("4"),
                        ..shots(7, Salvo { count: 5, fan: degrees(9), life_ticks: 34, ..ONE_SHOT })
                    }
                }
            }
            Self::Cannonball => {
                &const {
                    MoveTuning {
                        wind_up_ticks: 46,
                        ..shots(22, Salvo { speed: per_second("8"), flight: Flight::Bouncing, ..ONE_SHOT })
                    }
                }
            }
            Self::Trundle => &const { charge(18, per_second("8"), 50) },
            Self::Gleam => {
                &const { MoveTuning { stamina: 150, ..shots(13, Salvo { speed: per_second("11"), ..ONE_SHOT }) } }
            }
            Self::Prisms => {
                &const { shots(11, Salvo { count: 2, fan: degrees(16), flight: Flight::Bouncing, ..ONE_SHOT }) }
            }
            Self::Nip => {
                &const { MoveTuning { wind_up_ticks: 32, stamina: 200, ..charge(6, per_second("11"), 18) } }
            }
            Self::Sting => {
                &const { MoveTuning { reach: tiles("4"), ..shots(5, Salvo { life_ticks: 40, ..ONE_SHOT }) } }
            }
            Self::Petal => {
                &const { shots(11, Salvo { speed: per_second("7"), flight: Flight::Homing, ..ONE_SHOT }) }
            }
            Self::Mend => &const { spell(28, MoveEffect::Mend { radius: tiles("7") }) },
            Self::Quake => &const { slam(30, tiles("2.8")) },
            Self::Boulder => {
                &const {
                    MoveTuning {
                        wind_up_ticks: 50,
                        stamina: 600,
                        ..shots(24, Salvo { speed: per_second("7.5"), ..ONE_SHOT })
                    }
                }
            }
            Self::Darts => {
                &const { shots(7, Salvo { speed: per_second("13"), bursts: 3, gap_ticks: 5, ..ONE_SHOT }) }
            }
            Self::Pounce => &const { MoveTuning { wind_up_ticks: 32, ..charge(15, per_second("17"), 18) } },
            Self::Spines => {
                &const { MoveTuning { reach: tiles("5"), ..shots(10, Salvo { life_ticks: 46, ..ring(12) }) } }
            }
            Self::Whirl => {
                &const {
                    MoveTuning {
                        reach: tiles("6"),
                        stamina: 500,
                        ..shots(8, Salvo { bursts: 8, gap_ticks: 7, sweep: degrees(22), ..ring(2) })
                    }
                }
            }
            Self::Spear => {
                &const {
                    MoveTuning {
                        wind_up_ticks: 66,
                        reach: tiles("13"),
                        ..shots(26, Salvo { speed: per_second("24"), life_ticks: 50, ..ONE_SHOT })
                    }
                }
            }
            Self::Peck => &const { charge(14, per_second("14"), 14) },
            Self::ThornFan => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        ..shots(
                            12,
                            Salvo { count: 5, fan: degrees(17), bursts: 2, gap_ticks: 36, ..ONE_SHOT },
                        )
                    }
                }
            }
            Self::Brood => &const { spell(0, MoveEffect::Summon { species: Species::Midge, count: 4 }) },
            Self::ThornWheel => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        ..shots(
                            11,
                            Salvo {
                                life_ticks: 110,
                                bursts: 12,
                                gap_ticks: 11,
                                sweep: degrees(13),
                                ..ring(4)
                            },
                        )
                    }
                }
            }
            Self::Seedlings => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        ..shots(
                            12,
                            Salvo {
                                count: 3,
                                fan: degrees(40),
                                speed: per_second("7"),
                                flight: Flight::Homing,
                                ..ONE_SHOT
                            },
                        )
                    }
                }
            }
            Self::Avalanche => {
                &const { MoveTuning { wind_up_ticks: 50, ..charge(26, per_second("15"), 64) } }
            }
            Self::Hail => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        ..shots(
                            12,
                            Salvo {
                                life_ticks: 110,
                                bursts: 2,
                                gap_ticks: 30,
                                sweep: degrees(11),
                                ..ring(16)
                            },
                        )
                    }
                }
            }
            Self::Icequake => &const { MoveTuning { wind_up_ticks: 60, ..slam(28, tiles("4.2")) } },
            Self::Icicles => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        ..shots(
                            10,
                            Salvo {
                                count: 2,
                                fan: degrees(10),
                                speed: per_second("14"),
                                bursts: 4,
                                gap_ticks: 16,
                                ..ONE_SHOT
                            },
                        )
                    }
                }
            }
            Self::Decree => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        stamina: 100,
                        ..shots(16, Salvo { speed: per_second("11"), ..ONE_SHOT })
                    }
                }
            }
            Self::Embers => {
                &const {
                    MoveTuning {
                        reach: tiles("14"),
                        ..shots(11, Salvo { life_ticks: 150, flight: Flight::Bouncing, ..ring(10) })
                    }
                }
            }
            Self::Sunlance => {
                &const {
                    MoveTuning {
                        wind_up_ticks: 64,
                        reach: tiles("14"),
                        ..shots(26, Salvo { speed: per_second("22"), flight: Flight::Piercing, ..ONE_SHOT })
                    }
                }
            }
            Self::Heartseed | Self::Comet | Self::Edict => {
                &const {
                    let salvo = Salvo { life_ticks: 200, flight: Flight::Homing, ..ONE_SHOT };
                    MoveTuning { wind_up_ticks: 56, stamina: 0, reach: tiles("24"), ..shots(12, salvo) }
                }
            }
            Self::Court => &const { spell(0, MoveEffect::Summon { species: Species::Mender, count: 1 }) },
        }
    }

    /// The one species that has this move.
    pub fn user(self) -> Species {
        let has_it = |species: &Species| {
            species.tuning().moves.contains(&self)
                || species.boss_tuning().is_some_and(|boss| boss.challenge == self)
        };
        Species::VARIANTS.iter().copied().find(has_it).unwrap_or(Species::Delver)
    }

    /// This move and those after it are the shots with which bosses open a rally.
    pub const FIRST_CHALLENGE: Self = Self::Heartseed;

    pub fn is_challenge(self) -> bool {
        self >= Self::FIRST_CHALLENGE
    }

    /// Whether no shield stops this move.
    pub fn is_unblockable(self) -> bool {
        matches!(
            self.tuning().effect,
            MoveEffect::Slam { .. } | MoveEffect::Shots(Salvo { flight: Flight::Piercing, .. })
        )
    }
}
