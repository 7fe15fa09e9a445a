//! Paths for bots, worked out once per map: the cost of the walk from every tile to each of a set of places
//! (pads, points, spawns, and waypoints in between). To follow a path is to step downhill.

use std::collections::VecDeque;

use super::arena::Cell;
use super::map::Piece;
use super::tuning::*;
use super::{Arena, Fx, Terrain, Tile, Vec2, Way};

/// An index into the places.
pub type Place = u8;

const UNREACHABLE: u16 = u16::MAX;
const WAYPOINT_SPACING: i32 = 5;
/// A straight way is not looked for over more than this.
const STRAIGHT_WALK: Fx = Fx::lit("9");
/// How far ahead a belt is followed, to see where it leads.
const BELT_FORESIGHT: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Navigation {
    width: i32,
    places: Vec<Vec2>,
    /// For each place, the steps to it from each tile. A gate has those of its other end.
    distances: Vec<Vec<u16>>,
    /// For each tile, the place that is the shortest walk away.
    nearest: Vec<Place>,
    /// For each tile, the nearest barrel whose blast would do real harm there.
    barrels: Vec<Option<u8>>,
    /// For each tile: whether it is a gate, or a belt that leads to one or to a barrel.
    troubles: Vec<bool>,
}

fn beyond((x, y): Cell, way: Way) -> Cell {
    (x + way.step().0, y + way.step().1)
}

/// A bot counts on a door only where it comes to it over its plate.
fn can_step(arena: &Arena, from: Cell, to: Cell) -> bool {
    match arena.piece(to) {
        Piece::Door(letter) => [Piece::Plate(letter), Piece::Door(letter)].contains(&arena.piece(from)),
        piece => piece.tile().is_ground(),
    }
}

fn nearest_barrel(arena: &Arena, (x, y): Cell) -> Option<u8> {
    let offsets = (-BOT_BARREL_TILES..=BOT_BARREL_TILES)
        .flat_map(|dy| (-BOT_BARREL_TILES..=BOT_BARREL_TILES).map(move |dx| (dx, dy)));
    let barrels = offsets.filter(|(dx, dy)| arena.tile(x + dx, y + dy) == Tile::Barrel);
    // Of two as near, the one toward the middle, so that a symmetric map is played alike from both sides.
    let (dx, dy) =
        barrels.min_by_key(|(dx, dy)| (dx * dx + dy * dy, (2 * (x + dx) + 1 - arena.width).abs()))?;
    arena.prop_at((x + dx, y + dy))
}

fn is_trouble(arena: &Arena, cell: Cell) -> bool {
    let tile = |(x, y): Cell| arena.tile(x, y);
    let ride = std::iter::successors(Some(cell), |&cell| Some(beyond(cell, tile(cell).belt()?)));
    let end = ride.take(BELT_FORESIGHT).last().unwrap_or(cell);
    tile(end) == Tile::Gate || (end != cell && nearest_barrel(arena, end).is_some())
}

impl Navigation {
    /// Pads come first among the places and points next, so that their indices are known.
    pub fn new(arena: &Arena) -> Self {
        let cells = arena.cells();
        let mut navigation = Self {
            width: arena.width,
            nearest: vec![0; cells.clone().count()],
            barrels: cells.clone().map(|cell| nearest_barrel(arena, cell)).collect(),
            troubles: cells.clone().map(|cell| is_trouble(arena, cell)).collect(),
            ..Self::default()
        };
        let ways_in: Vec<_> = cells.clone().map(|cell| navigation.ways_into(arena, cell)).collect();
        let pads = arena.pads.iter().map(|pad| pad.pos);
        for pos in pads.chain(arena.points.iter().copied()).chain(arena.spawns.iter().map(|spawn| spawn.pos))
        {
            navigation.add(&ways_in, pos);
        }
        // The grid is counted from the middle, so that a symmetric map has symmetric waypoints.
        let on_grid = |&(x, y): &Cell| {
            (x - arena.width / 2) % WAYPOINT_SPACING == 0 && (y - arena.height / 2) % WAYPOINT_SPACING == 0
        };
        let restful =
            cells.filter(|&(x, y)| matches!(arena.tile(x, y), Tile::Floor | Tile::Cover | Tile::Ice));
        for cell in restful.clone().filter(on_grid) {
            navigation.add_unless_within(1, &ways_in, cell);
        }
        for cell in restful {
            navigation.add_unless_within(WAYPOINT_SPACING as u16 + 1, &ways_in, cell);
        }
        navigation
    }

    fn index(&self, (x, y): Cell) -> usize {
        (y * self.width + x) as usize
    }

    /// The tiles that lead into `to`, each with what that step costs.
    fn ways_into(&self, arena: &Arena, to: Cell) -> Vec<(u16, u16)> {
        let way_in = |&way: &Way| {
            let from = beyond(to, way.opposite());
            let tile = arena.tile(from.0, from.1);
            if !tile.is_ground() || !can_step(arena, from, to) {
                return None;
            }
            let toll = match tile.belt() {
                Some(belt) if belt == way.opposite() => BOT_UPSTREAM_STEPS,
                Some(_) if self.troubles[self.index(from)] => BOT_TROUBLE_STEPS,
                _ if tile == Tile::Crate => BOT_CRATE_STEPS,
                _ if tile == Tile::Barrel => BOT_BARREL_STEPS,
                _ => 1,
            };
            Some((self.index(arena.twin(from).unwrap_or(from)) as u16, toll))
        };
        Way::ALL.iter().filter_map(way_in).collect()
    }

    fn add_unless_within(&mut self, steps: u16, ways_in: &[Vec<(u16, u16)>], cell: Cell) {
        let pos = Arena::middle_of(cell);
        let wanted = self.steps(pos, self.nearest(pos)).is_some_and(|walk| walk > steps);
        if wanted && self.places.len() <= usize::from(Place::MAX) {
            self.add(ways_in, pos);
        }
    }

    fn add(&mut self, ways_in: &[Vec<(u16, u16)>], pos: Vec2) {
        self.distances.push(flood(ways_in, self.index(Arena::cell(pos))));
        let place = self.places.len();
        for (tile, nearest) in self.nearest.iter_mut().enumerate() {
            if self.distances[place][tile] < self.distances[usize::from(*nearest)][tile] {
                *nearest = place as Place;
            }
        }
        self.places.push(pos);
    }

    pub fn places(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.places.iter().copied()
    }

    pub fn position(&self, place: Place) -> Vec2 {
        self.places[usize::from(place) % self.places.len()]
    }

    pub fn nearest(&self, pos: Vec2) -> Place {
        self.nearest.get(self.index(Arena::cell(pos))).copied().unwrap_or(0)
    }

    /// Its place among the arena's props.
    pub fn barrel_near(&self, pos: Vec2) -> Option<u8> {
        *self.barrels.get(self.index(Arena::cell(pos)))?
    }

    pub fn is_trouble(&self, pos: Vec2) -> bool {
        self.troubles.get(self.index(Arena::cell(pos))) == Some(&true)
    }

    /// The length of the walk, if there is one.
    pub fn steps(&self, from: Vec2, place: Place) -> Option<u16> {
        self.steps_from(Arena::cell(from), place)
    }

    fn steps_from(&self, cell: Cell, place: Place) -> Option<u16> {
        let distances = &self.distances[usize::from(place) % self.places.len()];
        distances.get(self.index(cell)).copied().filter(|&steps| steps != UNREACHABLE)
    }

    /// The next tile on the way from `from` to `place`. It may be a crate or a barrel that has to go first.
    pub fn next_cell(&self, arena: &Arena, from: Vec2, place: Place) -> Option<Cell> {
        let (here @ (x, y), goal) = (Arena::cell(from), self.position(place));
        let is_plain = |x, y| (Tile::Floor..Tile::Gate).contains(&arena.tile(x, y));
        let mut best = None;
        for cell @ (to_x, to_y) in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy))) {
            let Some(steps) = self.steps_from(cell, place) else { continue };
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

    /// The way to walk from `from` toward `place`, as a unit vector.
    pub fn heading(&self, arena: &Arena, from: Vec2, place: Place) -> Vec2 {
        self.next_cell(arena, from, place)
            .map_or(Vec2::ZERO, |cell| (Arena::middle_of(cell) - from).with_length(Fx::ONE))
    }
}

impl Terrain<'_> {
    /// Whether a body can go straight from one place to the other, over tiles that `is_open` accepts.
    fn is_straight(&self, from: Vec2, to: Vec2, is_open: fn(Tile) -> bool) -> bool {
        let path = to - from;
        let steps = (path.x.abs().max(path.y.abs()) * 2).to_num::<i64>() + 1;
        let (stride, side) = (path.ratio(1, steps), path.perpendicular().ratio(1, 2 * steps));
        let mut places =
            std::iter::successors(Some(from + stride), |&place| Some(place + stride)).take(steps as usize);
        places.all(|place| is_open(self.tile_at(place + side)) && is_open(self.tile_at(place - side)))
    }

    pub fn is_walk(&self, from: Vec2, to: Vec2) -> bool {
        self.is_straight(from, to, Tile::is_walkable)
    }

    /// The way to walk from one place toward any other, as a unit vector.
    pub fn way_to(&self, from: Vec2, to: Vec2) -> Vec2 {
        let (navigation, mut via) = (&self.navigation, to);
        let place = navigation.nearest(to);
        let steps = |pos| navigation.steps(pos, place).unwrap_or(0);
        // Paths lead only to places. For the last stretch it meets the path from `to`, at the first tile that it can.
        let stretch = if steps(from) <= steps(to) + 2 { steps(to) } else { 0 };
        for _ in 0..=stretch {
            if (via - from).is_within(STRAIGHT_WALK) && self.is_walk(from, via) {
                return (via - from).with_length(Fx::ONE);
            }
            via =
                navigation.next_cell(self, via, place).filter(|_| stretch > 0).map_or(via, Arena::middle_of);
        }
        navigation.heading(self, from, place)
    }

    /// The same, for something that flies or digs.
    pub fn way_over_pits(&self, from: Vec2, to: Vec2) -> Vec2 {
        let is_direct =
            self.tile_at(from) == Tile::Pit || self.is_straight(from, to, |tile| !tile.is_solid());
        if is_direct { (to - from).with_length(Fx::ONE) } else { self.way_to(from, to) }
    }
}

/// The steps from every tile to `goal`. A tile is looked at again whenever a cheaper way from it is found.
fn flood(ways_in: &[Vec<(u16, u16)>], goal: usize) -> Vec<u16> {
    let mut distances = vec![UNREACHABLE; ways_in.len()];
    let mut is_waiting = vec![false; ways_in.len()];
    distances[goal] = 0;
    let mut frontier = VecDeque::from([goal]);
    while let Some(to) = frontier.pop_front() {
        is_waiting[to] = false;
        for &(from, toll) in &ways_in[to] {
            let (from, steps) = (usize::from(from), distances[to].saturating_add(toll));
            if steps < distances[from] {
                distances[from] = steps;
                if !std::mem::replace(&mut is_waiting[from], true) {
                    frontier.push_back(from);
                }
            }
        }
    }
    distances
}
