//! The names of the rules' teams, weapons, levels and monsters.

use sim::wilds::{Difficulty, Move, Species};
use sim::{Handicap, Level, Team, Weapon};

pub fn team(team: Team) -> &'static str {
    match team {
        Team::Red => "Red",
        Team::Blue => "Blue",
    }
}

pub fn weapon(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Pistol => "Pistol",
        Weapon::Repeater => "Repeater",
        Weapon::Scatter => "Scatter",
        Weapon::Disc => "Disc",
        Weapon::Rocket => "Rocket",
        Weapon::Lance => "Lance",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Normal => "Normal",
        Level::Hard => "Hard",
    }
}

pub fn handicap(handicap: Handicap) -> &'static str {
    match handicap {
        Handicap::None => "None",
        Handicap::Light => "Light",
        Handicap::Heavy => "Heavy",
        Handicap::Helped => "Helped",
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Stroll => "Stroll",
        Difficulty::Trek => "Trek",
        Difficulty::Ordeal => "Ordeal",
    }
}

/// The name of a monster that has not changed form.
pub fn species(species: Species) -> &'static str {
    render::content::species(species).name
}

pub fn monster_move(monster_move: Move) -> &'static str {
    match monster_move {
        Move::Spore => "Spore",
        Move::SporeRing => "Spore ring",
        Move::Gore => "Gore",
        Move::Stamp => "Stamp",
        Move::Quills => "Quills",
        Move::Swoop => "Swoop",
        Move::Burrow => "Burrow",
        Move::Bite => "Bite",
        Move::Gravel => "Gravel",
        Move::Cannonball => "Cannonball",
        Move::Trundle => "Trundle",
        Move::Gleam => "Gleam",
        Move::Prisms => "Prisms",
        Move::Nip => "Nip",
        Move::Sting => "Sting",
        Move::Petal => "Petal",
        Move::Mend => "Mend",
        Move::Quake => "Quake",
        Move::Boulder => "Boulder",
        Move::Darts => "Darts",
        Move::Pounce => "Pounce",
        Move::Spines => "Spines",
        Move::Whirl => "Whirl",
        Move::Spear => "Spear",
        Move::Peck => "Peck",
        Move::ThornFan => "Thorn fan",
        Move::Brood => "Brood",
        Move::ThornWheel => "Thorn wheel",
        Move::Seedlings => "Seedlings",
        Move::Avalanche => "Avalanche",
        Move::Hail => "Hail",
        Move::Icequake => "Icequake",
        Move::Icicles => "Icicles",
        Move::Decree => "Decree",
        Move::Embers => "Embers",
        Move::Sunlance => "Sunlance",
        Move::Court => "Court",
    }
}
