//! All that keeps a sketch from being played.

use super::sketch::neighbours;
use super::{Piece, Regions, Sketch};
use crate::prop::MAX_PROPS;
use crate::world::MAX_PADS;
use crate::{Cell, Team, Tile};

const MAX_SPAWNS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flaw {
    /// `None` for what is missing from the whole map.
    pub cell: Option<Cell>,
    pub problem: Problem,
}

/// A `char` is a symbol of the grid.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("the name must be 1 to {} printable characters", Sketch::MAX_NAME_CHARS)]
    Name,
    #[error("the author must be at most {} printable characters", Sketch::MAX_NAME_CHARS)]
    Author,
    #[error("the border is open here: close it with a wall, '#'")]
    OpenBorder,
    #[error("the grid has no {} spawn: add at least one '{}'", .0.name().to_lowercase(), Piece::Spawn(Some(*.0)).symbol())]
    NoSpawn(Team),
    #[error("this spawn's part of the map has no {} spawn: add one, or join the parts with a pair of gates", .0.name().to_lowercase())]
    OneSided(Team),
    #[error("{0} '{1}' cannot be reached on foot from any spawn")]
    Unreachable(&'static str, char),
    #[error("there is a point {0} but no point {1}")]
    NoPoint(char, char),
    #[error("there is already a point {0}")]
    SecondPoint(char),
    #[error("gate '{0}' leads nowhere: add its other end")]
    LoneGate(char),
    #[error("gate '{0}' has its two ends already")]
    ThirdGate(char),
    #[error("door '{0}' has no plate '{1}' to open it")]
    NoPlate(char, char),
    #[error("plate '{0}' has no door '{1}' to open")]
    NoDoor(char, char),
    #[error("a map has at most {0} {1}")]
    TooMany(usize, &'static str),
}

/// Whether it will do for a name or an author, but for being empty.
pub(super) fn is_a_label(text: &str) -> bool {
    text.trim().chars().count() <= Sketch::MAX_NAME_CHARS && !text.trim().contains(char::is_control)
}

struct Check<'a> {
    sketch: &'a Sketch,
    /// The pieces that are more than ground or wall.
    things: Vec<(Cell, Piece)>,
    flaws: Vec<Flaw>,
}

impl Sketch {
    pub fn flaws(&self) -> Vec<Flaw> {
        use Piece::*;
        let is_a_thing = |(_, piece): &(Cell, Piece)| {
            !matches!(piece, Void | Wall | Floor | Pit | Cover | Ice | Mirror | Belt(_))
        };
        let mut check =
            Check { sketch: self, things: self.pieces().filter(is_a_thing).collect(), flaws: Vec::new() };
        check.labels();
        check.border();
        check.spawns_and_reach();
        check.points();
        check.gates();
        check.doors();
        check.limit(MAX_SPAWNS, "spawns", |piece| matches!(piece, Spawn(_)));
        check.limit(MAX_PADS, "pads", |piece| matches!(piece, Pad(_)));
        check.limit(MAX_PROPS, "crates, barrels and doors", |piece| piece.tile().is_prop());
        check.flaws
    }
}

impl Check<'_> {
    fn report(&mut self, cell: impl Into<Option<Cell>>, problem: Problem) {
        self.flaws.push(Flaw { cell: cell.into(), problem });
    }

    fn all(&self, wanted: Piece) -> Vec<Cell> {
        self.things.iter().filter(|(_, piece)| *piece == wanted).map(|&(cell, _)| cell).collect()
    }

    fn labels(&mut self) {
        if self.sketch.name.trim().is_empty() || !is_a_label(&self.sketch.name) {
            self.report(None, Problem::Name);
        }
        if !is_a_label(&self.sketch.author) {
            self.report(None, Problem::Author);
        }
    }

    fn border(&mut self) {
        for (cell, piece) in self.sketch.pieces() {
            let is_inside = !matches!(piece.tile(), Tile::Void | Tile::Wall | Tile::Mirror);
            if is_inside && neighbours(cell).iter().any(|&beside| self.sketch.get(beside) == Piece::Void) {
                self.report(cell, Problem::OpenBorder);
            }
        }
    }

    fn spawns_and_reach(&mut self) {
        let regions = Regions::new(self.sketch);
        let mut one_sided = Vec::new();
        for &team in Team::ALL {
            let spawns = self.all(Piece::Spawn(Some(team)));
            if spawns.is_empty() {
                self.report(None, Problem::NoSpawn(team));
                continue;
            }
            let mut has_team = vec![false; usize::from(regions.count) + 1];
            spawns.iter().for_each(|&spawn| has_team[usize::from(regions.of(spawn))] = true);
            one_sided.push((team, has_team));
        }
        for (cell, piece) in self.things.clone() {
            let region = usize::from(regions.of(cell));
            match piece {
                Piece::Spawn(_) => {
                    if let Some((team, _)) = one_sided.iter().find(|(_, has_team)| !has_team[region]) {
                        self.report(cell, Problem::OneSided(*team));
                    }
                }
                _ if region > 0 || regions.count == 0 => {}
                Piece::Pad(_) => self.report(cell, Problem::Unreachable("pad", piece.symbol())),
                Piece::Point(_) => self.report(cell, Problem::Unreachable("point", piece.symbol())),
                Piece::Plate(_) => self.report(cell, Problem::Unreachable("plate", piece.symbol())),
                _ => {}
            }
        }
    }

    /// A, B and C once each, or none at all.
    fn points(&mut self) {
        let Some(&(any_cell, any)) = self.things.iter().find(|(_, piece)| matches!(piece, Piece::Point(_)))
        else {
            return;
        };
        for point in (0..Piece::POINTS).map(Piece::Point) {
            let cells = self.all(point);
            if cells.is_empty() {
                self.report(any_cell, Problem::NoPoint(any.symbol(), point.symbol()));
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
                (Some(&cell), None) => self.report(cell, Problem::NoPlate(door.symbol(), plate.symbol())),
                (None, Some(&cell)) => self.report(cell, Problem::NoDoor(plate.symbol(), door.symbol())),
                _ => {}
            }
        }
    }

    fn limit(&mut self, most: usize, what: &'static str, counts: fn(Piece) -> bool) {
        if let Some(&(cell, _)) = self.things.iter().filter(|(_, piece)| counts(*piece)).nth(most) {
            self.report(cell, Problem::TooMany(most, what));
        }
    }
}
