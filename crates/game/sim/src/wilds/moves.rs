//! What monsters attack with, as a table.

use super::Species;
use crate::enums::table;
use crate::tuning::{degrees, per_second, tiles};
use crate::{Fx, byte_enum};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    Straight,
    Homing,
    Bouncing,
    /// As a lance's: it can be neither blocked nor sent back.
    Piercing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Salvo {
    pub count: u8,
    /// Between one shot and the next.
    pub fan: i32,
    pub speed: Fx,
    pub life_ticks: u8,
    pub flight: Flight,
    /// How often it is fired, how far apart, and how much further round each time.
    pub volleys: u8,
    pub gap_ticks: u8,
    pub sweep: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Shots(Salvo),
    /// In a straight line. It can be parried.
    Charge {
        speed: Fx,
        ticks: u16,
    },
    /// All round it. No shield stops it.
    Slam {
        radius: Fx,
    },
    /// It tunnels to behind its foe, and there winds up a [`Move::Bite`].
    Dig,
    /// Its damage is given to its friends as health.
    Mend {
        radius: Fx,
    },
    Summon {
        species: Species,
        count: u8,
    },
}

byte_enum! {
    /// A [`Form`] without its numbers. Replays know one by its place here.
    Manner { Shots, Charge, Slam, Dig, Mend, Summon }
}

impl Form {
    pub fn manner(self) -> Manner {
        match self {
            Self::Shots(_) => Manner::Shots,
            Self::Charge { .. } => Manner::Charge,
            Self::Slam { .. } => Manner::Slam,
            Self::Dig => Manner::Dig,
            Self::Mend { .. } => Manner::Mend,
            Self::Summon { .. } => Manner::Summon,
        }
    }
}

pub struct MoveTuning {
    pub name: &'static str,
    pub form: Form,
    pub wind_up_ticks: u16,
    pub recovery_ticks: u16,
    pub stamina: u16,
    /// At level 1.
    pub damage: u8,
    /// It is used on a foe who is this near.
    pub reach: Fx,
}

const ONE: Salvo = Salvo {
    count: 1,
    fan: 0,
    speed: per_second("9"),
    life_ticks: 110,
    flight: Flight::Straight,
    volleys: 1,
    gap_ticks: 0,
    sweep: 0,
};

const fn ring(count: u8) -> Salvo {
    Salvo { count, fan: degrees(360) / count as i32, speed: per_second("7"), life_ticks: 70, ..ONE }
}

const fn shots(name: &'static str, damage: u8, salvo: Salvo) -> MoveTuning {
    let form = Form::Shots(salvo);
    MoveTuning { name, form, wind_up_ticks: 36, recovery_ticks: 20, stamina: 300, damage, reach: tiles("8") }
}

/// It is begun from two thirds of its length away.
const fn charge(name: &'static str, damage: u8, speed: Fx, ticks: u16) -> MoveTuning {
    let reach = Fx::from_bits(speed.to_bits() * ticks as i32 * 2 / 3);
    let form = Form::Charge { speed, ticks };
    MoveTuning { name, form, wind_up_ticks: 36, recovery_ticks: 34, stamina: 350, damage, reach }
}

const fn slam(name: &'static str, damage: u8, radius: Fx) -> MoveTuning {
    let form = Form::Slam { radius };
    MoveTuning { name, form, wind_up_ticks: 48, recovery_ticks: 44, stamina: 400, damage, reach: radius }
}

const fn deed(name: &'static str, damage: u8, form: Form) -> MoveTuning {
    MoveTuning { name, form, wind_up_ticks: 60, recovery_ticks: 30, stamina: 500, damage, reach: tiles("14") }
}

table! {
    Move: MoveTuning {
        Spore => shots("Spore", 14, ONE),
        SporeRing => MoveTuning { reach: tiles("5"), ..shots("Spore ring", 11, ring(8)) },
        Gore => MoveTuning { wind_up_ticks: 44, ..charge("Gore", 24, per_second("13"), 44) },
        Stamp => slam("Stamp", 16, tiles("1.9")),
        Quills => shots("Quills", 9, Salvo { count: 3, fan: degrees(13), speed: per_second("10"), ..ONE }),
        Swoop => charge("Swoop", 14, per_second("15"), 28),
        Burrow => MoveTuning { wind_up_ticks: 30, stamina: 350, ..deed("Burrow", 0, Form::Dig) },
        Bite => MoveTuning { wind_up_ticks: 40, recovery_ticks: 60, ..charge("Bite", 22, per_second("12"), 14) },
        Gravel => MoveTuning {
            reach: tiles("4"),
            ..shots("Gravel", 7, Salvo { count: 5, fan: degrees(9), life_ticks: 34, ..ONE })
        },
        Cannonball => MoveTuning {
            wind_up_ticks: 46,
            ..shots("Cannonball", 22, Salvo { speed: per_second("8"), flight: Flight::Bouncing, ..ONE })
        },
        Trundle => charge("Trundle", 18, per_second("8"), 50),
        Gleam => MoveTuning { stamina: 150, ..shots("Gleam", 13, Salvo { speed: per_second("11"), ..ONE }) },
        Prisms => shots("Prisms", 11, Salvo { count: 2, fan: degrees(16), flight: Flight::Bouncing, ..ONE }),
        Nip => MoveTuning { wind_up_ticks: 32, stamina: 200, ..charge("Nip", 6, per_second("11"), 18) },
        Sting => MoveTuning { reach: tiles("4"), ..shots("Sting", 5, Salvo { life_ticks: 40, ..ONE }) },
        Petal => shots("Petal", 11, Salvo { speed: per_second("7"), flight: Flight::Homing, ..ONE }),
        Mend => deed("Mend", 35, Form::Mend { radius: tiles("7") }),
        Quake => slam("Quake", 30, tiles("2.8")),
        Boulder => MoveTuning {
            wind_up_ticks: 50,
            stamina: 600,
            ..shots("Boulder", 24, Salvo { speed: per_second("7.5"), ..ONE })
        },
        Darts => shots("Darts", 7, Salvo { speed: per_second("13"), volleys: 3, gap_ticks: 5, ..ONE }),
        Pounce => MoveTuning { wind_up_ticks: 32, ..charge("Pounce", 15, per_second("17"), 18) },
        Spines => MoveTuning { reach: tiles("5"), ..shots("Spines", 10, Salvo { life_ticks: 46, ..ring(12) }) },
        Whirl => MoveTuning {
            reach: tiles("6"),
            stamina: 500,
            ..shots("Whirl", 8, Salvo { volleys: 8, gap_ticks: 7, sweep: degrees(22), ..ring(2) })
        },
        Spear => MoveTuning {
            wind_up_ticks: 66,
            reach: tiles("13"),
            ..shots("Spear", 26, Salvo { speed: per_second("24"), life_ticks: 50, ..ONE })
        },
        Peck => charge("Peck", 14, per_second("14"), 14),
        ThornFan => MoveTuning {
            reach: tiles("14"),
            ..shots("Thorn fan", 12, Salvo { count: 5, fan: degrees(17), volleys: 2, gap_ticks: 36, ..ONE })
        },
        Brood => deed("Brood", 0, Form::Summon { species: Species::Midge, count: 4 }),
        ThornWheel => MoveTuning {
            reach: tiles("14"),
            ..shots(
                "Thorn wheel",
                11,
                Salvo { life_ticks: 110, volleys: 12, gap_ticks: 11, sweep: degrees(13), ..ring(4) },
            )
        },
        Seedlings => MoveTuning {
            reach: tiles("14"),
            ..shots(
                "Seedlings",
                12,
                Salvo { count: 3, fan: degrees(40), speed: per_second("7"), flight: Flight::Homing, ..ONE },
            )
        },
        Avalanche => MoveTuning { wind_up_ticks: 50, ..charge("Avalanche", 26, per_second("15"), 64) },
        Hail => MoveTuning {
            reach: tiles("14"),
            ..shots(
                "Hail",
                12,
                Salvo { life_ticks: 110, volleys: 2, gap_ticks: 30, sweep: degrees(11), ..ring(16) },
            )
        },
        Icequake => MoveTuning { wind_up_ticks: 60, ..slam("Icequake", 28, tiles("4.2")) },
        Icicles => MoveTuning {
            reach: tiles("14"),
            ..shots(
                "Icicles",
                10,
                Salvo { count: 2, fan: degrees(10), speed: per_second("14"), volleys: 4, gap_ticks: 16, ..ONE },
            )
        },
        Decree => MoveTuning {
            reach: tiles("14"),
            stamina: 100,
            ..shots("Decree", 16, Salvo { speed: per_second("11"), ..ONE })
        },
        Embers => MoveTuning {
            reach: tiles("14"),
            ..shots("Embers", 11, Salvo { life_ticks: 150, flight: Flight::Bouncing, ..ring(10) })
        },
        Sunlance => MoveTuning {
            wind_up_ticks: 64,
            reach: tiles("14"),
            ..shots("Sunlance", 26, Salvo { speed: per_second("22"), flight: Flight::Piercing, ..ONE })
        },
        Court => deed("Court", 0, Form::Summon { species: Species::Mender, count: 1 }),
    }
}

impl Move {
    /// The one species that has it.
    pub fn user(self) -> Species {
        let has_it = |species: &Species| species.tuning().moves.contains(&self);
        Species::ALL.iter().copied().find(has_it).unwrap_or(Species::Delver)
    }

    /// Whether no shield stops it.
    pub fn is_unblockable(self) -> bool {
        matches!(self.tuning().form, Form::Slam { .. } | Form::Shots(Salvo { flight: Flight::Piercing, .. }))
    }
}
