//! What the editor calls each piece of a map, what it says that each does, and how it words a mistake.

use sim::map::{Piece, Problem};
use sim::{Direction, Pickup};

const PAIRS: [&str; Piece::DOORS as usize] = ["one", "two", "three"];

pub fn piece(piece: Piece) -> (String, &'static str) {
    let (name, effect) = match piece {
        Piece::Void => ("Outside", "Nothing. Walls must keep it from the rest."),
        Piece::Wall => ("Wall", "Stops feet and shots."),
        Piece::Floor => ("Floor", "The right button draws it too."),
        Piece::Pit => ("Pit", "Shots cross it, and feet do not."),
        Piece::Cover => ("Cover", "Hides whoever stands in it."),
        Piece::Ice => ("Ice", "Takes a fighter's grip."),
        Piece::Mirror => ("Mirror", "A wall that sends any shot back at its shooter."),
        Piece::Crate => ("Crate", "Cover that breaks, and comes back."),
        Piece::Barrel => ("Barrel", "Blows up when it is shot, and sets off its neighbours."),
        Piece::Gate(_) => ("Gate", "Moves fighters and shots to its other end. Draw two."),
        Piece::Belt(way) => {
            let way = match way {
                Direction::East => "right",
                Direction::South => "down",
                Direction::West => "left",
                Direction::North => "up",
            };
            return (format!("Belt {way}"), "Carries fighters along.");
        }
        Piece::Door(letter) => {
            return (
                format!("Door {}", PAIRS[usize::from(letter)]),
                "Open while someone stands on its plate.",
            );
        }
        Piece::Plate(letter) => {
            return (format!("Plate {}", PAIRS[usize::from(letter)]), "Opens the doors that have its mark.");
        }
        Piece::Point(_) => {
            return (format!("Point {}", piece.symbol()), "For Control, a map needs all three.");
        }
        Piece::Spawn(Some(team)) => {
            return (format!("{} spawn", crate::wording::team(team)), "Each side needs at least one.");
        }
        Piece::Spawn(None) => ("Backup spawn", "For when enemies are near a team's own."),
        Piece::Pad(Pickup::Health) => ("Health", "A pad that heals."),
        Piece::Pad(Pickup::Ammo) => ("Ammunition", "A pad with rounds for every weapon."),
        Piece::Pad(Pickup::Weapon(weapon)) => (crate::wording::weapon(weapon), "A pad with this weapon."),
    };
    (name.to_owned(), effect)
}

/// For the editor, where a player sees pictures and not a file's letters.
pub fn problem(problem: Problem) -> String {
    match problem {
        Problem::Name => "The map needs a name, under Map.".to_owned(),
        Problem::OpenBorder => "The border is open here. Close it with a wall.".to_owned(),
        Problem::NoSpawn(team) => format!("{} has no spawn.", crate::wording::team(team)),
        Problem::Unreachable(piece) => {
            format!("No spawn leads to this {}.", crate::wording::unreachable_piece(piece))
        }
        Problem::LoneGate(_) => "This gate leads nowhere. Draw its other end.".to_owned(),
        Problem::ThirdGate(_) => format!("A map has at most {} pairs of gates.", Piece::GATES),
        Problem::NoPlate { .. } => "This door needs a plate with the same mark.".to_owned(),
        Problem::NoDoor { .. } => "This plate needs a door with the same mark.".to_owned(),
        Problem::Author
        | Problem::OneSided(_)
        | Problem::NoPoint { .. }
        | Problem::SecondPoint(_)
        | Problem::TooMany { .. } => {
            let words = crate::wording::map_problem(problem);
            format!("{}{}.", words[..1].to_uppercase(), &words[1..])
        }
    }
}
