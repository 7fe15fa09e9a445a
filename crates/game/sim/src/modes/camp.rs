//! The camp: a place to walk about in between expeditions. Nobody is hurt, nothing is won, and the camp stays open
//! until it is called off. What stands in it is changed from outside the step, by [`furnish`].

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Hooks, ModeSpec, Rules, Sides};
use crate::input::Input;
use crate::map::{Arena, Map, Terrain, walking};
pub use crate::map::{COLUMNS, Fixture, Plot, ROWS};
use crate::math::{Fx, Vec2};
use crate::monsters::pets;
use crate::seat::Seat;
pub use crate::tuning::{Structure, Tiers};
use crate::world::{Breed, Monster, Outcome, Pet, World};
pub use crate::world::{MAX_ROAMERS, Plots, ROAMERS_PER_PEN};

pub(super) const SPEC: ModeSpec = ModeSpec {
    key: "camp",
    stored_name: "Camp",
    is_match: false,
    sides: Sides::Together,
    has_monsters: true,
    monsters_are_tame: true,
    has_building: true,
    hooks: Hooks {
        set_up,
        first_map: |_, _| Map::camp().clone(),
        before_deaths: |cx| apply_ground(cx.world, cx.terrain),
        end_tick: |cx| pets::update(cx.world, cx.terrain, cx.events),
        outcome: |world| world.is_called_off().then_some(Outcome::Draw),
        scripted_input: Some(|world, _, seat| Some(Input::IDLE.aiming(world[seat].aim))),
        ..Hooks::DEFAULT
    },
    ..ModeSpec::DEFAULT
};

/// From this near, a fighter can use a structure or a fixture.
const REACH: Fx = Fx::lit("1.7");

/// A guild's colours and emblem, each as an index into a table of pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    pub field: u8,
    pub pattern: u8,
    pub emblem: u8,
}

/// The structures and the roaming pets of a camp.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Furnishing {
    pub plots: Plots,
    pub tiers: Tiers,
    pub roamers: Vec<Pet>,
}

impl Furnishing {
    /// Only as many of `pets` roam as there are pens for.
    pub fn new(plots: Plots, pets: impl Iterator<Item = Pet>) -> Self {
        Self { plots, tiers: Tiers::default(), roamers: pets.take(plots.room_for_roamers()).collect() }
    }

    /// Whether a furnishing that came from a peer can be used.
    pub fn is_valid(&self) -> bool {
        self.roamers.len() <= MAX_ROAMERS && self.roamers.iter().all(Pet::is_valid)
    }
}

/// What a fighter can go up to and use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Station {
    Fixture(Fixture),
    Structure(Structure),
}

impl Station {
    /// How many times the station has been raised, in a camp with these `tiers`.
    pub fn raises(self, tiers: Tiers) -> u8 {
        if let Self::Structure(structure) = self { tiers.raises(structure) } else { 0 }
    }
}

/// Whatever limits the lobby last had for a match do not apply.
fn set_up(world: &mut World, _: &Rules) {
    (world.score_target, world.time_limit_s) = (Rules::NO_TARGET, 0);
    furnish(world, &Furnishing::default());
}

/// Sets what stands and roams in a camp, and does nothing in a mode without building. Anyone who stands where
/// something is built is moved aside.
pub fn furnish(world: &mut World, furnishing: &Furnishing) {
    if !world.mode().spec().has_building || !furnishing.is_valid() {
        return;
    }
    (world.wilds.plots, world.wilds.tiers) = (furnishing.plots, furnishing.tiers);
    for plot in Plot::all() {
        let is_solid = furnishing.plots.get(plot).is_some_and(|it| it.tuning().is_solid);
        world.props.gone.set(plot.index() as u8, !is_solid);
    }
    let terrain = &world.terrain(&Map::camp().arena);
    let_out(world, &furnishing.roamers, terrain);
    for fighter in world.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
        fighter.pos = walking::room_near(terrain, fighter.pos);
    }
    for slot in world.wilds.monsters().map(|(slot, _)| slot).collect::<Vec<_>>() {
        world[slot].pos = walking::room_near(terrain, world[slot].pos);
    }
}

/// Makes `roamers` the roaming monsters. Those that are out already stay where they are.
fn let_out(world: &mut World, roamers: &[Pet], terrain: &Terrain) {
    let likeness = |monster: &Monster| (monster.species(), monster.level, monster.breed() == Breed::Rare);
    let mut missing = roamers.to_vec();
    for (slot, out) in world.wilds.wild().map(|(slot, monster)| (slot, likeness(monster))).collect::<Vec<_>>()
    {
        match missing.iter().position(|pet| (pet.species(), pet.level, pet.is_rare()) == out) {
            Some(index) => _ = missing.remove(index),
            None => world.wilds.remove(slot),
        }
    }
    for pet in missing {
        let plot = Plot::all().nth((pet.id() % Plot::COUNT as u64) as usize).unwrap_or_default();
        world.wilds.add_wild(Monster::of(&pet, walking::room_near(terrain, plot.middle())).unalerted());
    }
}

/// The nearest station that `seat` can use from where they stand, and its position.
pub fn station_near(world: &World, seat: Seat) -> Option<(Station, Vec2)> {
    let fixtures = Fixture::VARIANTS.iter().map(|&fixture| (Station::Fixture(fixture), fixture.pos()));
    let useful = world.wilds.plots.iter().filter(|(_, structure)| !structure.is_decoration());
    let stations = fixtures.chain(useful.map(|(plot, it)| (Station::Structure(it), plot.middle())));
    stations
        .filter(|&(_, pos)| world.mode().spec().has_building && (pos - world[seat].pos).is_within(REACH))
        .min_by_key(|&(_, pos)| (pos - world[seat].pos).length_squared())
}

/// A path speeds up whoever is on it, and a pond slows them down.
fn apply_ground(world: &mut World, arena: &Arena) {
    for seat in Seat::all() {
        let fighter = &world[seat];
        let underfoot = Plot::at(Arena::cell(fighter.pos)).and_then(|plot| world.wilds.plots.get(plot));
        if let Some(structure) = underfoot.filter(|_| fighter.is_alive()) {
            let gain = fighter.vel.at_most(Fx::ONE).ratio(i64::from(structure.tuning().pace_pct) - 100, 100);
            world.place(seat, fighter.pos + gain, arena);
        }
    }
}
