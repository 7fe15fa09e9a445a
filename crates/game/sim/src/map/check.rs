//! Finds everything that keeps a design from being played.

use strum::VariantArray;

use super::neighbours;
use super::{Cell, Flaw, Limited, MAX_PADS, MAX_PROPS, MapDesign, Piece, Problem, Tile, Zones};
use crate::seat::Team;

const MAX_SPAWNS: usize = 64;

/// Whether `text` is short and printable enough for a map's name or author. It may be empty.
pub(crate) fn is_valid_label(text: &str) -> bool {
    text.trim().chars().count() <= MapDesign::MAX_NAME_CHARS && !text.trim().contains(char::is_control)
}

struct Check<'a> {
    design: &'a MapDesign,
    /// The pieces that are neither ground nor wall.
    things: Vec<(Cell, Piece)>,
    flaws: Vec<Flaw>,
}

pub fn flaws(design: &MapDesign) -> Vec<Flaw> {
    use Piece::*;
    let is_a_thing = |(_, piece): &(Cell, Piece)| {
        !matches!(piece, Void | Wall | Floor | Pit | Cover | Ice | Mirror | Belt(_))
    };
    let mut check = Check { design, things: design.pieces().filter(is_a_thing).collect(), flaws: Vec::new() };
    check.labels();
    check.border();
    check.spawns_and_reach();
    check.points();
    check.gates();
    check.doors();
    check.limit(MAX_SPAWNS, Limited::Spawns, |piece| matches!(piece, Piece::Spawn(_)));
    check.limit(MAX_PADS, Limited::Pads, |piece| matches!(piece, Piece::Pad(_)));
    check.limit(MAX_PROPS, Limited::Props, |piece| piece.tile().is_prop());
    check.flaws
}

impl Check<'_> {
    fn report(&mut self, cell: impl Into<Option<Cell>>, problem: Problem) {
        self.flaws.push(Flaw { cell: cell.into(), problem });
    }

    fn all(&self, wanted: Piece) -> Vec<Cell> {
        self.things.iter().filter(|(_, piece)| *piece == wanted).map(|&(cell, _)| cell).collect()
    }

    fn labels(&mut self) {
        if self.design.name.trim().is_empty() || !is_valid_label(&self.design.name) {
            self.report(None, Problem::Name);
        }
        if !is_valid_label(&self.design.author) {
            self.report(None, Problem::Author);
        }
    }

    fn border(&mut self) {
        for (cell, piece) in self.design.pieces() {
            let is_inside = !matches!(piece.tile(), Tile::Void | Tile::Wall | Tile::Mirror);
            if is_inside && neighbours(cell).iter().any(|&beside| self.design.get(beside) == Piece::Void) {
                self.report(cell, Problem::OpenBorder);
            }
        }
    }

    fn spawns_and_reach(&mut self) {
        let zones = Zones::new(self.design);
        let mut one_sided = Vec::new();
        for &team in Team::VARIANTS {
            let spawns = self.all(Piece::Spawn(Some(team)));
            if spawns.is_empty() {
                self.report(None, Problem::NoSpawn(team));
                continue;
            }
            let mut has_team = vec![false; usize::from(zones.count) + 1];
            spawns.iter().for_each(|&spawn| has_team[usize::from(zones.of(spawn))] = true);
            one_sided.push((team, has_team));
        }
        for (cell, piece) in self.things.clone() {
            let zone = usize::from(zones.of(cell));
            match piece {
                Piece::Spawn(_) => {
                    if let Some((team, _)) = one_sided.iter().find(|(_, has_team)| !has_team[zone]) {
                        self.report(cell, Problem::OneSided(*team));
                    }
                }
                _ if zone > 0 || zones.count == 0 => {}
                Piece::Pad(_) | Piece::Point(_) | Piece::Plate(_) => {
                    self.report(cell, Problem::Unreachable(piece))
                }
                _ => {}
            }
        }
    }

    /// A map must have the points A, B and C once each, or no points at all.
    fn points(&mut self) {
        let Some(&(any_cell, any)) = self.things.iter().find(|(_, piece)| matches!(piece, Piece::Point(_)))
        else {
            return;
        };
        for point in (0..Piece::POINTS).map(Piece::Point) {
            let cells = self.all(point);
            if cells.is_empty() {
                self.report(any_cell, Problem::NoPoint { present: any.symbol(), missing: point.symbol() });
            }
            cells
                .into_iter()
                .skip(1)
                .for_each(|cell| self.report(cell, Problem::SecondPoint(point.symbol())));
        }
    }

    fn gates(&mut self) {
        for gate in (0..Piece::GATES).map(Piece::Gate) {
            match self.all(gate)[..] {
                [only] => self.report(only, Problem::LoneGate(gate.symbol())),
                [_, _, ref more @ ..] => {
                    more.iter().for_each(|&cell| self.report(cell, Problem::ThirdGate(gate.symbol())))
                }
                [] => {}
            }
        }
    }

    fn doors(&mut self) {
        for (door, plate) in (0..Piece::DOORS).map(|letter| (Piece::Door(letter), Piece::Plate(letter))) {
            match (self.all(door).first(), self.all(plate).first()) {
                (Some(&cell), None) => {
                    self.report(cell, Problem::NoPlate { door: door.symbol(), plate: plate.symbol() })
                }
                (None, Some(&cell)) => {
                    self.report(cell, Problem::NoDoor { plate: plate.symbol(), door: door.symbol() })
                }
                _ => {}
            }
        }
    }

    fn limit(&mut self, most: usize, what: Limited, counts: fn(Piece) -> bool) {
        if let Some(&(cell, _)) = self.things.iter().filter(|(_, piece)| counts(*piece)).nth(most) {
            self.report(cell, Problem::TooMany { what, most });
        }
    }
}
