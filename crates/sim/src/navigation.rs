//! Paths for bots, worked out once per map: the walking distance from every tile to each of a set of places
//! (pads, points, spawns, and waypoints in between). To follow a path is to step downhill.

use std::collections::VecDeque;

use super::{Arena, Fx, Vec2};

/// An index into the places.
pub type Place = u8;

const UNREACHABLE: u16 = u16::MAX;
const WAYPOINT_SPACING: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Navigation {
    width: i32,
    places: Vec<Vec2>,
    /// For each place, the steps to it from each tile.
    distances: Vec<Vec<u16>>,
    /// For each tile, the place that is the shortest walk away.
    nearest: Vec<Place>,
}

/// The steps from every tile to `goal`.
fn flood(arena: &Arena, goal: Vec2) -> Vec<u16> {
    let index = |(x, y): (i32, i32)| (y * arena.width + x) as usize;
    let mut distances = vec![UNREACHABLE; arena.tiles.len()];
    distances[index(Arena::cell(goal))] = 0;
    let mut frontier = VecDeque::from([Arena::cell(goal)]);
    while let Some((x, y)) = frontier.pop_front() {
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if arena.tile(next.0, next.1).is_walkable() && distances[index(next)] == UNREACHABLE {
                distances[index(next)] = distances[index((x, y))] + 1;
                frontier.push_back(next);
            }
        }
    }
    distances
}

impl Navigation {
    /// Pads come first among the places and points next, so that their indices are known.
    pub fn new(arena: &Arena) -> Self {
        let mut navigation =
            Self { width: arena.width, nearest: vec![0; arena.tiles.len()], ..Self::default() };
        let pads = arena.pads.iter().map(|pad| pad.pos);
        for pos in pads.chain(arena.points.iter().copied()).chain(arena.spawns.iter().map(|spawn| spawn.pos))
        {
            navigation.add(arena, pos);
        }
        // The grid is counted from the middle, so that a symmetric map has symmetric waypoints.
        let cells = (0..arena.height).flat_map(|y| (0..arena.width).map(move |x| (x, y)));
        let on_grid = |&(x, y): &(i32, i32)| {
            (x - arena.width / 2) % WAYPOINT_SPACING == 0 && (y - arena.height / 2) % WAYPOINT_SPACING == 0
        };
        for cell in cells.clone().filter(on_grid) {
            navigation.add_unless_within(1, arena, cell);
        }
        for cell in cells {
            navigation.add_unless_within(WAYPOINT_SPACING as u16 + 1, arena, cell);
        }
        navigation
    }

    fn add_unless_within(&mut self, steps: u16, arena: &Arena, cell: (i32, i32)) {
        let pos = Arena::middle_of(cell);
        let wanted = self.steps(pos, self.nearest(pos)).is_some_and(|walk| walk > steps);
        if wanted && self.places.len() <= usize::from(Place::MAX) {
            self.add(arena, pos);
        }
    }

    fn add(&mut self, arena: &Arena, pos: Vec2) {
        self.distances.push(flood(arena, pos));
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
        let (x, y) = Arena::cell(pos);
        self.nearest.get((y * self.width + x) as usize).copied().unwrap_or(0)
    }

    /// The length of the walk, if there is one.
    pub fn steps(&self, from: Vec2, place: Place) -> Option<u16> {
        self.steps_from(Arena::cell(from), place)
    }

    fn steps_from(&self, (x, y): (i32, i32), place: Place) -> Option<u16> {
        let distances = &self.distances[usize::from(place) % self.places.len()];
        distances.get((y * self.width + x) as usize).copied().filter(|&steps| steps != UNREACHABLE)
    }

    /// The way to walk from `from` toward `place`, as a unit vector.
    pub fn heading(&self, from: Vec2, place: Place) -> Vec2 {
        let (x, y) = Arena::cell(from);
        let goal = self.position(place);
        let open = |cell| self.steps_from(cell, place).is_some();
        let next = (-1..=1)
            .flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy)))
            // A diagonal step cuts no corner.
            .filter(|&(to_x, to_y)| open((to_x, y)) && open((x, to_y)))
            .filter_map(|cell| Some((self.steps_from(cell, place)?, Arena::middle_of(cell))))
            .min_by_key(|&(steps, pos)| (steps, (goal - pos).length_squared()));
        next.map_or(Vec2::ZERO, |(_, pos)| (pos - from).with_length(Fx::ONE))
    }
}
