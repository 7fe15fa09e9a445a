//! A new arena for each round. The world names a built-in map, which then stands in for the one that the match
//! began on.

use super::map::BUILT_IN;
use super::random::{self, Purpose};
use super::{Arena, Map, Seat, World};

/// More fighters than this get the large maps.
const MOST_ON_A_SMALL_MAP: usize = 9;

impl World {
    /// Call on a new world. It changes nothing in a mode without rounds.
    pub fn rotate_arenas(&mut self) {
        self.round.rotates = self.mode().has_rounds().into();
    }

    /// The map in play, in a match that began on `first`.
    pub fn map<'a>(&self, first: &'a Map) -> &'a Map {
        self.rotated().unwrap_or(first)
    }

    pub fn arena<'a>(&self, first: &'a Arena) -> &'a Arena {
        self.rotated().map_or(first, |map| &map.arena)
    }

    fn rotated(&self) -> Option<&'static Map> {
        self.round.arena.checked_sub(1).map(|index| Map::shipped(index.into()))
    }
}

/// Goes round the maps of the right size, and comes back to the first one last.
pub fn move_on(world: &mut World) {
    if world.round.rotates == 0 {
        return;
    }
    let fighters = world.seated().count();
    let is_small = fighters <= MOST_ON_A_SMALL_MAP;
    let first = Map::best_fit(world.mode(), fighters);
    let others = (0..BUILT_IN.len()).filter(|&index| BUILT_IN[index].is_small == is_small && index != first);
    let count = others.clone().count();
    let start = random::below(count as u32, world.seed, 0, Seat::default(), Purpose::Rotation) as usize;
    let lap = others.cycle().skip(start).take(count).chain([first]);
    let next = lap.cycle().nth(usize::from(world.round.number.saturating_sub(1)) % (count + 1));
    world.round.arena = next.map_or(0, |index| index as u16 + 1);
}
