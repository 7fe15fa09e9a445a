//! The species, as a table. What they attack with is in `moves.rs`.

use super::Move;
use crate::Fx;
use crate::enums::{keys, table};
use crate::tuning::{degrees, per_second, tiles};

/// What a species does without being told, and so what it has to be answered with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Knack {
    None,
    /// Pits are nothing to it.
    Flies,
    /// Its shell stops all from the front but a return.
    Blocks,
    /// It sends shots back until the rally is too fast for it.
    Reflects,
    /// It slips any shot but a return, while it has the stamina.
    Dodges,
    /// A gun's hit sets off its attack.
    Bristles,
    /// It comes in a flock, and one parry stuns them all.
    Swarms,
    /// Any hit spoils its wind-up.
    Flinches,
}

pub struct SpeciesTuning {
    pub name: &'static str,
    /// At level 1.
    pub health: u16,
    pub radius: Fx,
    pub speed: Fx,
    pub turn_per_tick: i32,
    /// How far from a foe it likes to be.
    pub range: Fx,
    pub knack: Knack,
    /// In the order that they are learnt. A boss begins with two, and each phase adds one.
    pub moves: &'static [Move],
    /// Whether a wild one has its second move at any level.
    pub is_born_knowing: bool,
    /// From the end of one attack until it wants to begin the next.
    pub rest_ticks: u8,
    /// What one costs the director, and earns a companion.
    pub threat: u8,
}

const PUFFCAP: SpeciesTuning = SpeciesTuning {
    name: "Puffcap",
    health: 70,
    radius: tiles("0.45"),
    speed: per_second("2.6"),
    turn_per_tick: degrees(9),
    range: tiles("5.5"),
    knack: Knack::None,
    moves: &[Move::Spore, Move::SporeRing],
    is_born_knowing: false,
    rest_ticks: 60,
    threat: 4,
};

const BOSS: SpeciesTuning =
    SpeciesTuning { radius: tiles("1.15"), turn_per_tick: degrees(5), rest_ticks: 50, threat: 40, ..PUFFCAP };

table! {
    /// Peers know one by its place here. The bosses come last.
    Species: SpeciesTuning {
        Puffcap => PUFFCAP,
        Tusker => SpeciesTuning {
            name: "Tusker",
            health: 120,
            radius: tiles("0.55"),
            speed: per_second("3.8"),
            range: tiles("4"),
            moves: &[Move::Gore, Move::Stamp],
            threat: 6,
            ..PUFFCAP
        },
        Skimmer => SpeciesTuning {
            name: "Skimmer",
            health: 60,
            speed: per_second("5.2"),
            knack: Knack::Flies,
            moves: &[Move::Quills, Move::Swoop],
            rest_ticks: 90,
            threat: 5,
            ..PUFFCAP
        },
        Delver => SpeciesTuning {
            name: "Delver",
            health: 85,
            speed: per_second("3"),
            range: tiles("4"),
            moves: &[Move::Burrow, Move::Gravel],
            rest_ticks: 100,
            threat: 6,
            ..PUFFCAP
        },
        Shellback => SpeciesTuning {
            name: "Shellback",
            health: 120,
            radius: tiles("0.6"),
            speed: per_second("2.4"),
            turn_per_tick: degrees(1),
            range: tiles("4.5"),
            knack: Knack::Blocks,
            moves: &[Move::Cannonball, Move::Trundle],
            rest_ticks: 90,
            threat: 7,
            ..PUFFCAP
        },
        Glint => SpeciesTuning {
            name: "Glint",
            health: 80,
            speed: per_second("3.4"),
            range: tiles("6.5"),
            knack: Knack::Reflects,
            moves: &[Move::Gleam, Move::Prisms],
            rest_ticks: 110,
            threat: 7,
            ..PUFFCAP
        },
        Midge => SpeciesTuning {
            name: "Midge",
            health: 12,
            radius: tiles("0.28"),
            speed: per_second("5"),
            range: tiles("1.6"),
            knack: Knack::Swarms,
            moves: &[Move::Nip, Move::Sting],
            rest_ticks: 90,
            threat: 1,
            ..PUFFCAP
        },
        Mender => SpeciesTuning {
            name: "Mender",
            speed: per_second("3.6"),
            range: tiles("7"),
            knack: Knack::Flinches,
            moves: &[Move::Petal, Move::Mend],
            is_born_knowing: true,
            threat: 5,
            ..PUFFCAP
        },
        Thumper => SpeciesTuning {
            name: "Thumper",
            health: 190,
            radius: tiles("0.7"),
            speed: per_second("3.6"),
            range: tiles("1.5"),
            moves: &[Move::Quake, Move::Boulder],
            is_born_knowing: true,
            threat: 9,
            ..PUFFCAP
        },
        Jink => SpeciesTuning {
            name: "Jink",
            health: 60,
            radius: tiles("0.42"),
            speed: per_second("6"),
            range: tiles("4.5"),
            knack: Knack::Dodges,
            moves: &[Move::Darts, Move::Pounce],
            rest_ticks: 90,
            threat: 6,
            ..PUFFCAP
        },
        Burr => SpeciesTuning {
            name: "Burr",
            health: 95,
            speed: per_second("2"),
            range: tiles("3"),
            knack: Knack::Bristles,
            moves: &[Move::Spines, Move::Whirl],
            rest_ticks: 150,
            threat: 6,
            ..PUFFCAP
        },
        Stilt => SpeciesTuning {
            name: "Stilt",
            health: 65,
            speed: per_second("4.2"),
            range: tiles("9"),
            moves: &[Move::Spear, Move::Peck],
            rest_ticks: 100,
            threat: 6,
            ..PUFFCAP
        },
        Thornmother => SpeciesTuning {
            name: "Thornmother",
            health: 2100,
            speed: per_second("1.4"),
            moves: &[Move::ThornFan, Move::Brood, Move::ThornWheel, Move::Seedlings],
            ..BOSS
        },
        Rimehorn => SpeciesTuning {
            name: "Rimehorn",
            health: 2000,
            speed: per_second("3"),
            range: tiles("4"),
            moves: &[Move::Avalanche, Move::Hail, Move::Icequake, Move::Icicles],
            ..BOSS
        },
        Regent => SpeciesTuning {
            name: "Ash Regent",
            health: 1800,
            speed: per_second("2.4"),
            range: tiles("6.5"),
            knack: Knack::Reflects,
            moves: &[Move::Decree, Move::Embers, Move::Sunlance, Move::Court],
            ..BOSS
        },
    }
}

impl Species {
    /// All but the bosses.
    pub const CATCHABLE: &[Self] = Self::ALL.split_at(Self::Thornmother as usize).0;

    pub fn is_boss(self) -> bool {
        self >= Self::Thornmother
    }
}

keys! {
    /// What commands and collections know it by.
    Species {
        Puffcap = "puffcap", Tusker = "tusker", Skimmer = "skimmer", Delver = "delver",
        Shellback = "shellback", Glint = "glint", Midge = "midge", Mender = "mender", Thumper = "thumper",
        Jink = "jink", Burr = "burr", Stilt = "stilt", Thornmother = "thornmother", Rimehorn = "rimehorn",
        Regent = "regent",
    }
}
