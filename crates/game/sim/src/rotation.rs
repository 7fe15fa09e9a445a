//! A new arena for each round. The world names a built-in map, which then stands in for the one that the match
//! began on. So do an expedition's later regions.

use bytemuck::Zeroable;

use super::map::BUILT_IN;
use super::random::{self, Purpose};
use super::{Arena, Map, Mode, Seat, World};

/// More fighters than this get the large maps.
const MOST_ON_A_SMALL_MAP: usize = 9;

impl World {
    /// Call on a new world. It changes nothing in a mode without rounds.
    pub fn rotate_arenas(&mut self) {
        self.round.rotates = self.mode().has_rounds().into();
    }

    /// The map in play, in a match that began on `first`.
    pub fn map<'a>(&self, first: &'a Map) -> &'a Map {
        self.stand_in(&first.arena).unwrap_or(first)
    }

    pub fn arena<'a>(&self, first: &'a Arena) -> &'a Arena {
        self.stand_in(first).map_or(first, |map| &map.arena)
    }

    /// The one that this world begins on if `chosen` is asked for. An expedition and a camp have their own.
    pub fn first_map(&self, chosen: &Map) -> Map {
        if self.mode() == Mode::Camp {
            return Map::camp().clone();
        }
        let seed = (self.mode() == Mode::Wilds).then_some(self.wilds.expedition.seed);
        seed.filter(|&seed| chosen.arena.trail.seed != Some(seed))
            .map_or_else(|| chosen.clone(), Map::expedition)
    }

    /// Leaves nothing of the last arena in the world.
    pub(super) fn clear_arena(&mut self) {
        self.pad_ticks = Zeroable::zeroed();
        self.props = Zeroable::zeroed();
        self.retain_projectiles(|_, _| false);
    }

    fn stand_in<'a>(&self, first: &'a Arena) -> Option<&'a Map> {
        if self.mode() == Mode::Wilds {
            return first.trail.onward.get(self.wilds.expedition.region().checked_sub(1)?);
        }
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
