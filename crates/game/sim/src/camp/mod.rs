//! The camp: a place to walk about in between expeditions. Nobody is hurt there, and it ends only when it is called
//! off. What stands in it is set between two epochs, as the roster is.

mod ground;
mod plots;
mod structure;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::ground::Fixture;
pub use self::plots::{COLUMNS, Plot, Plots, ROWS};
pub use self::structure::Structure;
use crate::movement::room_near;
use crate::wilds::{Breed, Monster, Pet, Slot};
use crate::{Arena, Fx, Map, Mode, Seat, Terrain, Vec2, World};

pub const MAX_ROAMERS: usize = 24;
/// So many roam in any camp, and so many more for each pen.
pub const ROAMERS_PER_PEN: usize = 4;
/// A monster stays by one thing that it likes for this long.
const VISIT_TICKS: u32 = 1200;
/// From this near, a fighter can use a structure or a fixture.
const REACH: Fx = Fx::lit("1.7");

/// A guild's colours and emblem, each by its place in a table of the client's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    pub field: u8,
    pub pattern: u8,
    pub emblem: u8,
}

/// What a camp has in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Furnishing {
    pub plots: Plots,
    pub roamers: Vec<Pet>,
}

impl Furnishing {
    /// As many of `pets` roam as there are pens for.
    pub fn new(plots: Plots, pets: impl Iterator<Item = Pet>) -> Self {
        Self { plots, roamers: pets.take(plots.room_for_roamers()).collect() }
    }

    /// Whether one that came from a peer can be used.
    pub fn is_sound(&self) -> bool {
        self.roamers.len() <= MAX_ROAMERS && self.roamers.iter().all(Pet::is_sound)
    }
}

/// What a fighter can go up to and use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Station {
    Fixture(Fixture),
    Structure(Structure),
}

impl World {
    /// It does nothing outside a camp. Whoever stands where something is built steps aside.
    pub fn furnish(&mut self, furnishing: &Furnishing) {
        if self.mode() != Mode::Camp || !furnishing.is_sound() {
            return;
        }
        self.wilds.plots = furnishing.plots;
        for plot in Plot::all() {
            let is_solid = furnishing.plots.get(plot).is_some_and(|it| it.tuning().is_solid);
            self.props.gone.set(plot.index() as u8, !is_solid);
        }
        let terrain = &self.terrain(&Map::camp().arena);
        self.let_out(&furnishing.roamers, terrain);
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
            fighter.pos = room_near(terrain, fighter.pos);
        }
        for slot in self.wilds.monsters().map(|(slot, _)| slot).collect::<Vec<_>>() {
            self[slot].pos = room_near(terrain, self[slot].pos);
        }
    }

    /// Those that are out already stay where they are.
    fn let_out(&mut self, roamers: &[Pet], terrain: &Terrain) {
        let likeness = |monster: &Monster| (monster.species(), monster.level, monster.breed() == Breed::Rare);
        let mut missing = roamers.to_vec();
        for (slot, out) in
            self.wilds.wild().map(|(slot, monster)| (slot, likeness(monster))).collect::<Vec<_>>()
        {
            match missing.iter().position(|pet| (pet.species(), pet.level, pet.is_rare()) == out) {
                Some(index) => _ = missing.remove(index),
                None => self.wilds.remove(slot),
            }
        }
        for pet in missing {
            let plot = Plot::all().nth((pet.id() % Plot::COUNT as u64) as usize).unwrap_or_default();
            self.wilds.add_wild(Monster::of(&pet, room_near(terrain, plot.middle())).at_ease());
        }
    }

    /// The nearest that `seat` could use from where it stands.
    pub fn station_near(&self, seat: Seat) -> Option<(Station, Vec2)> {
        let fixtures = Fixture::ALL.iter().map(|&fixture| (Station::Fixture(fixture), fixture.pos()));
        let useful = self.wilds.plots.iter().filter(|(_, structure)| !structure.is_decoration());
        let stations = fixtures.chain(useful.map(|(plot, it)| (Station::Structure(it), plot.middle())));
        stations
            .filter(|&(_, pos)| self.mode() == Mode::Camp && (pos - self[seat].pos).is_within(REACH))
            .min_by_key(|&(_, pos)| (pos - self[seat].pos).length_squared())
    }

    /// Where a roaming monster wants to be just now: by something that its kind likes, or else by a pen.
    pub(crate) fn haunt_of(&self, slot: Slot) -> Option<Vec2> {
        let (plots, species) = (&self.wilds.plots, self[slot].species());
        let pick = |is_wanted: &dyn Fn(Structure) -> bool| {
            let mut places = plots.iter().filter(|&(_, structure)| is_wanted(structure));
            let visit = (self.tick / VISIT_TICKS) as usize + slot.index();
            places.nth(visit.checked_rem(places.clone().count())?)
        };
        let liked = pick(&|structure| structure.tuning().lures == Some(species));
        liked.or_else(|| pick(&|structure| structure == Structure::Pen)).map(|(plot, _)| plot.middle())
    }
}

/// A path speeds whoever is on it, and a pond slows them.
pub(crate) fn update(world: &mut World, arena: &Arena) {
    for seat in Seat::all() {
        let fighter = &world[seat];
        let underfoot = Plot::at(Arena::cell(fighter.pos)).and_then(|plot| world.wilds.plots.get(plot));
        if let Some(structure) = underfoot.filter(|_| fighter.is_alive()) {
            let gain = fighter.vel.at_most(Fx::ONE).ratio(i64::from(structure.tuning().pace_pct) - 100, 100);
            world.place(seat, fighter.pos + gain, arena);
        }
    }
}
