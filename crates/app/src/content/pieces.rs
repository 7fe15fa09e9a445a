//! The map editor's words: each piece's name and description, and the problems that a map can have.

use render::names;
use sim::map::{Limited, MapDesign, Piece, Problem};
use sim::{Direction, Pickup, Team};
use text::tr;

/// A piece's name, and what the piece does.
pub fn piece(piece: Piece) -> (String, &'static str) {
    let (name, effect) = match piece {
        Piece::Void => (tr!("piece-outside"), tr!("piece-outside-effect")),
        Piece::Wall => (tr!("piece-wall"), tr!("piece-wall-effect")),
        Piece::Floor => (tr!("piece-floor"), tr!("piece-floor-effect")),
        Piece::Pit => (tr!("piece-pit"), tr!("piece-pit-effect")),
        Piece::Cover => (tr!("piece-cover"), tr!("piece-cover-effect")),
        Piece::Ice => (tr!("piece-ice"), tr!("piece-ice-effect")),
        Piece::Mirror => (tr!("piece-mirror"), tr!("piece-mirror-effect")),
        Piece::Crate => (tr!("piece-crate"), tr!("piece-crate-effect")),
        Piece::Barrel => (tr!("piece-barrel"), tr!("piece-barrel-effect")),
        Piece::Gate(_) => (tr!("piece-gate"), tr!("piece-gate-effect")),
        Piece::Belt(way) => {
            let way = match way {
                Direction::East => tr!("piece-belt-right"),
                Direction::South => tr!("piece-belt-down"),
                Direction::West => tr!("piece-belt-left"),
                Direction::North => tr!("piece-belt-up"),
            };
            return (way.to_owned(), tr!("piece-belt-effect"));
        }
        Piece::Door(letter) => {
            return (tr!("piece-door", number = letter + 1), tr!("piece-door-effect"));
        }
        Piece::Plate(letter) => {
            return (tr!("piece-plate", number = letter + 1), tr!("piece-plate-effect"));
        }
        Piece::Point(_) => {
            return (tr!("piece-point", letter = piece.symbol().to_string()), tr!("piece-point-effect"));
        }
        Piece::Spawn(Some(team)) => {
            return (tr!("piece-spawn", team = names::team(team)), tr!("piece-spawn-effect"));
        }
        Piece::Spawn(None) => (tr!("piece-backup-spawn"), tr!("piece-backup-spawn-effect")),
        Piece::Pad(Pickup::Health) => (tr!("piece-health"), tr!("piece-health-effect")),
        Piece::Pad(Pickup::Ammo) => (tr!("piece-ammunition"), tr!("piece-ammunition-effect")),
        Piece::Pad(Pickup::Weapon(weapon)) => (names::weapon(weapon), tr!("piece-weapon-effect")),
    };
    (name.to_owned(), effect)
}

/// Words a map's problem for the editor, where the player sees pictures and not the symbols of a map file.
pub fn problem(problem: Problem) -> String {
    match problem {
        Problem::Name => tr!("editor-problem-name").to_owned(),
        Problem::Author => tr!("editor-problem-author", most = MapDesign::MAX_NAME_CHARS),
        Problem::OpenBorder => tr!("editor-problem-open-border").to_owned(),
        Problem::NoSpawn(team) => tr!("editor-problem-no-spawn", team = names::team(team)),
        Problem::OneSided(Team::Red) => tr!("editor-problem-no-red-spawn-here").to_owned(),
        Problem::OneSided(Team::Blue) => tr!("editor-problem-no-blue-spawn-here").to_owned(),
        Problem::Unreachable(Piece::Point(_)) => tr!("editor-problem-unreachable-point").to_owned(),
        Problem::Unreachable(Piece::Plate(_)) => tr!("editor-problem-unreachable-plate").to_owned(),
        Problem::Unreachable(_) => tr!("editor-problem-unreachable-pad").to_owned(),
        Problem::NoPoint { present, missing } => {
            tr!("editor-problem-missing-point", present = present.to_string(), missing = missing.to_string())
        }
        Problem::SecondPoint(letter) => tr!("editor-problem-second-point", letter = letter.to_string()),
        Problem::LoneGate(_) => tr!("editor-problem-lone-gate").to_owned(),
        Problem::ThirdGate(_) => tr!("editor-problem-too-many-gates", most = Piece::GATES),
        Problem::NoPlate { .. } => tr!("editor-problem-no-plate").to_owned(),
        Problem::NoDoor { .. } => tr!("editor-problem-no-door").to_owned(),
        Problem::TooMany { what: Limited::Spawns, most } => {
            tr!("editor-problem-too-many-spawns", most = most)
        }
        Problem::TooMany { what: Limited::Pads, most } => tr!("editor-problem-too-many-pads", most = most),
        Problem::TooMany { what: Limited::Props, most } => tr!("editor-problem-too-many-props", most = most),
    }
}
