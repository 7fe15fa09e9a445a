//! Paths, worked out once for each map. The waypoints are the pads, the points, the spawns and a grid of tiles in
//! between. For each waypoint, every tile has the cost of the walk there, so following a path is stepping to the
//! cheapest neighbour.

use strum::VariantArray;

use super::{Arena, Cell, Direction, Piece, Tile};
use crate::math::{Fx, Vec2};
use crate::tuning::*;

/// An index into a map's waypoints.
pub type Waypoint = u8;

const UNREACHABLE: u16 = u16::MAX;
const WAYPOINT_SPACING: i32 = 5;
/// How far ahead a belt is followed, to see where it leads.
const BELT_FORESIGHT: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Navigation {
    width: i32,
    waypoints: Vec<Vec2>,
    /// For each waypoint, the steps to it from each tile. A gate has the steps of its other end.
    distances: Vec<Vec<u16>>,
    /// For each tile, the waypoint that is the shortest walk away.
    nearest: Vec<Waypoint>,
    /// For each tile, the nearest barrel whose blast would do serious damage there.
    barrels: Vec<Option<u8>>,
    /// For each tile, whether it is a gate, or a belt that leads to a gate or a barrel.
    hazards: Vec<bool>,
}

/// The tiles that lead into one tile, by index, each with what that step costs. Unused places cost [`UNREACHABLE`].
type WaysIn = [(u16, u16); 4];

fn beyond((x, y): Cell, direction: Direction) -> Cell {
    (x + direction.step().0, y + direction.step().1)
}

/// A path goes through a door only where the door's plate is right before it.
fn can_step(arena: &Arena, from: Cell, to: Cell) -> bool {
    match arena.piece(to) {
        Piece::Door(letter) => [Piece::Plate(letter), Piece::Door(letter)].contains(&arena.piece(from)),
        piece => piece.tile().is_ground(),
    }
}

/// The cells within [`BOT_BARREL_TILES`] of a cell.
fn around((x, y): Cell) -> impl Iterator<Item = Cell> {
    let span = || -BOT_BARREL_TILES..=BOT_BARREL_TILES;
    span().flat_map(move |dy| span().map(move |dx| (x + dx, y + dy)))
}

fn nearest_barrel(arena: &Arena, cell: Cell) -> Option<u8> {
    let barrels = around(cell).filter(|&(x, y)| arena.tile(x, y) == Tile::Barrel);
    // A tie goes to the barrel nearer the middle, so that a symmetric map is played alike from both sides.
    let nearness =
        |&(x, y): &Cell| ((x - cell.0).pow(2) + (y - cell.1).pow(2), (2 * x + 1 - arena.width).abs());
    arena.prop_at(barrels.min_by_key(nearness)?)
}

fn is_hazard(arena: &Arena, cell: Cell) -> bool {
    let tile = |(x, y): Cell| arena.tile(x, y);
    let ride = std::iter::successors(Some(cell), |&cell| Some(beyond(cell, tile(cell).belt()?)));
    let end = ride.take(BELT_FORESIGHT).last().unwrap_or(cell);
    tile(end) == Tile::Gate || (end != cell && nearest_barrel(arena, end).is_some())
}

impl Navigation {
    /// The pads are the first waypoints and the points are the next, so that bots know their indices.
    pub fn new(arena: &Arena) -> Self {
        let cells = arena.cells();
        let mut navigation = Self {
            width: arena.width,
            nearest: vec![0; cells.clone().count()],
            barrels: vec![None; cells.clone().count()],
            hazards: cells.clone().map(|cell| is_hazard(arena, cell)).collect(),
            ..Self::default()
        };
        for cell in
            arena.props.iter().filter(|&&(x, y)| arena.tile(x, y) == Tile::Barrel).flat_map(|&it| around(it))
        {
            if let Some(index) = arena.index(cell) {
                navigation.barrels[index] = nearest_barrel(arena, cell);
            }
        }
        let mut flood = Flood::new(cells.clone().map(|cell| navigation.ways_into(arena, cell)).collect());
        let pads = arena.pads.iter().map(|pad| pad.pos);
        for pos in pads.chain(arena.points.iter().copied()).chain(arena.spawns.iter().map(|spawn| spawn.pos))
        {
            navigation.add(&mut flood, pos);
        }
        // The grid is counted from the middle, so that a symmetric map has symmetric waypoints.
        let on_grid = |&(x, y): &Cell| {
            (x - arena.width / 2) % WAYPOINT_SPACING == 0 && (y - arena.height / 2) % WAYPOINT_SPACING == 0
        };
        let plain_ground =
            cells.filter(|&(x, y)| matches!(arena.tile(x, y), Tile::Floor | Tile::Cover | Tile::Ice));
        for cell in plain_ground.clone().filter(on_grid) {
            navigation.add_unless_within(1, &mut flood, cell);
        }
        for cell in plain_ground {
            navigation.add_unless_within(WAYPOINT_SPACING as u16 + 1, &mut flood, cell);
        }
        navigation
    }

    fn index(&self, (x, y): Cell) -> usize {
        (y * self.width + x) as usize
    }

    fn ways_into(&self, arena: &Arena, to: Cell) -> WaysIn {
        let way_in = |direction: Direction| {
            let from = beyond(to, direction.opposite());
            let tile = arena.tile(from.0, from.1);
            if !tile.is_ground() || !can_step(arena, from, to) {
                return None;
            }
            let cost = match tile.belt() {
                Some(belt) if belt == direction.opposite() => BOT_UPSTREAM_STEPS,
                Some(_) if self.hazards[self.index(from)] => BOT_HAZARD_STEPS,
                _ if tile == Tile::Crate => BOT_CRATE_STEPS,
                _ if tile == Tile::Barrel => BOT_BARREL_STEPS,
                _ => 1,
            };
            Some((self.index(arena.other_gate(from).unwrap_or(from)) as u16, cost))
        };
        std::array::from_fn(|side| way_in(Direction::VARIANTS[side]).unwrap_or((0, UNREACHABLE)))
    }

    fn add_unless_within(&mut self, steps: u16, flood: &mut Flood, cell: Cell) {
        let pos = Arena::middle_of(cell);
        let wanted = self.steps(pos, self.nearest(pos)).is_some_and(|walk| walk > steps);
        if wanted && self.waypoints.len() <= usize::from(Waypoint::MAX) {
            self.add(flood, pos);
        }
    }

    fn add(&mut self, flood: &mut Flood, pos: Vec2) {
        let (distances, waypoint) =
            (flood.steps_to(self.index(Arena::cell(pos))), self.waypoints.len() as Waypoint);
        for &tile in &flood.visits {
            let tile = usize::from(tile);
            if distances[tile] < flood.least_steps[tile] {
                (flood.least_steps[tile], self.nearest[tile]) = (distances[tile], waypoint);
            }
        }
        self.distances.push(distances);
        self.waypoints.push(pos);
    }

    pub fn waypoints(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.waypoints.iter().copied()
    }

    pub fn position(&self, waypoint: Waypoint) -> Vec2 {
        self.waypoints[usize::from(waypoint) % self.waypoints.len()]
    }

    pub fn nearest(&self, pos: Vec2) -> Waypoint {
        self.nearest.get(self.index(Arena::cell(pos))).copied().unwrap_or(0)
    }

    /// The index among the arena's props of a barrel that is dangerously near `pos`.
    pub fn barrel_near(&self, pos: Vec2) -> Option<u8> {
        *self.barrels.get(self.index(Arena::cell(pos)))?
    }

    pub fn is_hazard(&self, pos: Vec2) -> bool {
        self.hazards.get(self.index(Arena::cell(pos))) == Some(&true)
    }

    /// The length of the walk, if there is one.
    pub fn steps(&self, from: Vec2, waypoint: Waypoint) -> Option<u16> {
        self.steps_from(Arena::cell(from), waypoint)
    }

    fn steps_from(&self, cell: Cell, waypoint: Waypoint) -> Option<u16> {
        let distances = &self.distances[usize::from(waypoint) % self.waypoints.len()];
        distances.get(self.index(cell)).copied().filter(|&steps| steps != UNREACHABLE)
    }

    /// The next tile on the way from `from` to `waypoint`. That tile may hold a crate or a barrel that must be shot
    /// first.
    pub fn next_cell(&self, arena: &Arena, from: Vec2, waypoint: Waypoint) -> Option<Cell> {
        let (here @ (x, y), goal) = (Arena::cell(from), self.position(waypoint));
        let is_plain = |x, y| (Tile::Floor..Tile::Gate).contains(&arena.tile(x, y));
        let mut best = None;
        for cell @ (to_x, to_y) in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy))) {
            let Some(steps) = self.steps_from(cell, waypoint) else { continue };
            let rank = (steps, (goal - Arena::middle_of(cell)).length_squared());
            let is_open = || match (to_x == x, to_y == y) {
                (true, true) => arena.tile(x, y) != Tile::Gate,
                // A diagonal step cuts no corner.
                (false, false) => is_plain(to_x, to_y) && is_plain(to_x, y) && is_plain(x, to_y),
                _ => can_step(arena, here, cell),
            };
            if best.is_none_or(|(least, _)| rank < least) && is_open() {
                best = Some((rank, cell));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// The way to walk from `from` toward `waypoint`, as a unit vector.
    pub fn heading(&self, arena: &Arena, from: Vec2, waypoint: Waypoint) -> Vec2 {
        self.next_cell(arena, from, waypoint)
            .map_or(Vec2::ZERO, |cell| (Arena::middle_of(cell) - from).with_length(Fx::ONE))
    }
}

/// Finds the walks to one waypoint after another.
struct Flood {
    ways_in: Vec<WaysIn>,
    /// For each tile, the steps to the nearest waypoint so far.
    least_steps: Vec<u16>,
    /// The tiles that the last flood looked at, in order.
    visits: Vec<u16>,
}

impl Flood {
    fn new(ways_in: Vec<WaysIn>) -> Self {
        Self { least_steps: vec![UNREACHABLE; ways_in.len()], ways_in, visits: Vec::new() }
    }

    /// The steps from every tile to `goal`. A tile is looked at again whenever a cheaper way from it is found.
    fn steps_to(&mut self, goal: usize) -> Vec<u16> {
        let mut distances = vec![UNREACHABLE; self.ways_in.len()];
        distances[goal] = 0;
        self.visits.clear();
        self.visits.push(goal as u16);
        let mut next = 0;
        while let Some(&to) = self.visits.get(next) {
            next += 1;
            let steps_from_there = distances[usize::from(to)];
            for &(from, cost) in &self.ways_in[usize::from(to)] {
                let steps = steps_from_there.saturating_add(cost);
                if steps < distances[usize::from(from)] {
                    distances[usize::from(from)] = steps;
                    self.visits.push(from);
                }
            }
        }
        distances
    }
}
