//! Where a fighter or a monster can stand, and which way it should walk to get somewhere.

use super::{Arena, Terrain, Tile};
use crate::math::{Fx, Vec2, squared};
use crate::tuning::*;

/// No straight line is looked for between two places that are further apart than this.
const STRAIGHT_WALK: Fx = Fx::lit("9");

/// Whether a fighter at `pos` is clear of walls and pits, apart from rounding. Every tick leaves fighters so.
pub fn has_room(terrain: &Terrain, pos: Vec2) -> bool {
    terrain.tile_at(pos).is_walkable()
        && (push_out(terrain, pos, Tile::is_walkable) - pos).is_within(const { Fx::lit("0.01") })
}

/// `pos` if a fighter has room there, and else the middle of the nearest open tile.
pub fn room_near(terrain: &Terrain, pos: Vec2) -> Vec2 {
    if has_room(terrain, pos) {
        return pos;
    }
    let free = terrain.cells().map(Arena::middle_of).filter(|&middle| terrain.tile_at(middle).is_walkable());
    free.min_by_key(|&middle| (middle - pos).length_squared()).unwrap_or(pos)
}

/// The nearest place to `pos` where a circle of a fighter's radius touches only tiles that `is_open` accepts. `pos`
/// must be on such a tile.
pub fn push_out(terrain: &Terrain, pos: Vec2, is_open: impl Fn(Tile) -> bool) -> Vec2 {
    let (x, y) = Arena::cell(pos);
    let blocked = |dx, dy| !is_open(terrain.tile(x + dx, y + dy));
    let (left, top) = (Fx::from_num(x), Fx::from_num(y));
    let clamp = |value: Fx, low: Fx, dx: i32, dy: i32| {
        let kept = value.clamp(low + RADIUS, low + Fx::ONE - RADIUS);
        let side = (value - kept).to_bits().signum();
        if side != 0 && blocked(side * dx, side * dy) { kept } else { value }
    };
    let pos = Vec2::new(clamp(pos.x, left, 1, 0), clamp(pos.y, top, 0, 1));

    // The radius is under half a tile, so only the nearest corner can be in reach.
    let (east, south) = (pos.x - left > const { Fx::lit("0.5") }, pos.y - top > const { Fx::lit("0.5") });
    let corner = Vec2::new(left + Fx::from_num(u8::from(east)), top + Fx::from_num(u8::from(south)));
    let juts = || blocked(if east { 1 } else { -1 }, if south { 1 } else { -1 });
    if (pos - corner).length_squared() < squared(RADIUS) && juts() {
        corner + (pos - corner).with_length(RADIUS)
    } else {
        pos
    }
}

/// Whether a body can go straight from one place to the other, over tiles that `is_open` accepts.
fn is_straight(terrain: &Terrain, from: Vec2, to: Vec2, is_open: fn(Tile) -> bool) -> bool {
    let path = to - from;
    let steps = (path.x.abs().max(path.y.abs()) * 2).to_num::<i64>() + 1;
    let (stride, side) = (path.ratio(1, steps), path.perpendicular().ratio(1, 2 * steps));
    let mut places =
        std::iter::successors(Some(from + stride), |&place| Some(place + stride)).take(steps as usize);
    places.all(|place| is_open(terrain.tile_at(place + side)) && is_open(terrain.tile_at(place - side)))
}

pub fn can_walk_straight(terrain: &Terrain, from: Vec2, to: Vec2) -> bool {
    is_straight(terrain, from, to, Tile::is_walkable)
}

/// The way to walk from one place toward any other, as a unit vector.
pub fn way_to(terrain: &Terrain, from: Vec2, to: Vec2) -> Vec2 {
    let (navigation, mut via) = (&terrain.navigation, to);
    let place = navigation.nearest(to);
    let steps = |pos| navigation.steps(pos, place).unwrap_or(0);
    // Paths lead only to waypoints. For the last stretch, walk straight to the first tile in reach on the path from
    // `to`.
    let stretch = if steps(from) <= steps(to) + 2 { steps(to) } else { 0 };
    for _ in 0..=stretch {
        if (via - from).is_within(STRAIGHT_WALK) && can_walk_straight(terrain, from, via) {
            return (via - from).with_length(Fx::ONE);
        }
        via = navigation.next_cell(terrain, via, place).filter(|_| stretch > 0).map_or(via, Arena::middle_of);
    }
    navigation.heading(terrain, from, place)
}

/// Like [`way_to`], for a monster that flies or digs.
pub fn way_over_pits(terrain: &Terrain, from: Vec2, to: Vec2) -> Vec2 {
    let is_direct =
        terrain.tile_at(from) == Tile::Pit || is_straight(terrain, from, to, |tile| !tile.is_solid());
    if is_direct { (to - from).with_length(Fx::ONE) } else { way_to(terrain, from, to) }
}
