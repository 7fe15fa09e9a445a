//! The Wilds, Monster duel and the camp: monsters, and the expeditions on which they are fought and caught.
//! In any other mode all of [`Wilds`] is zero, and is neither copied nor hashed.

mod attack;
mod body;
mod bond;
mod bookmark;
mod brain;
mod catching;
mod director;
mod expedition;
mod harm;
mod herd;
mod monster;
mod motion;
mod moves;
mod party;
mod pet;
mod quest;
mod riding;
pub(crate) mod shots;
mod species;
#[cfg(test)]
mod tests;
pub mod trail;
pub mod tuning;

use bytemuck::{Pod, Zeroable};

pub use self::body::{Body, Slot};
pub use self::bookmark::Bookmark;
pub use self::director::Pace;
pub use self::expedition::{Expedition, Plan, Progress};
pub(crate) use self::herd::{Herd, Slots};
pub use self::monster::{Breed, Monster, MonsterState};
pub use self::moves::{Flight, Form, Manner, Move, Salvo};
pub use self::party::{Material, Materials, Ranger};
pub use self::pet::{Boon, Outfit, Pet, TEAM_SIZE};
pub use self::quest::{Quest, Quests};
pub use self::species::{Knack, Species, SpeciesTuning};
pub use self::tuning::Difficulty;
use crate::camp::Plots;
use crate::damage::Harm;
use crate::{Arena, Events, MAX_SEATS, Mode, Terrain, World};

pub const MAX_WILD: usize = 96;
const MAX_MONSTERS: usize = MAX_SEATS + MAX_WILD;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Wilds {
    pub expedition: Expedition,
    pub plots: Plots,
    pub rangers: [Ranger; MAX_SEATS],
    /// Numbers the monsters.
    spawned: u16,
    /// No wild slot past this many is in use.
    wild_count: u16,
    monsters: [Monster; MAX_MONSTERS],
}

impl Wilds {
    fn slots_in_use(&self) -> usize {
        MAX_SEATS + MAX_WILD.min(self.wild_count.into())
    }

    /// How many of its bytes can be other than zero.
    pub(crate) fn live_len(&self) -> usize {
        std::mem::offset_of!(Self, monsters) + self.slots_in_use() * size_of::<Monster>()
    }

    /// The free slots too.
    pub(crate) fn pool(&self) -> &[Monster] {
        &self.monsters
    }

    pub fn monsters(&self) -> impl Iterator<Item = (Slot, &Monster)> + Clone {
        self.monsters_from(0)
    }

    pub fn wild(&self) -> impl Iterator<Item = (Slot, &Monster)> + Clone {
        self.monsters_from(MAX_SEATS)
    }

    fn monsters_from(&self, first: usize) -> impl Iterator<Item = (Slot, &Monster)> + Clone {
        let all = self.monsters[first..self.slots_in_use()].iter().enumerate();
        all.filter(|(_, monster)| monster.state() != MonsterState::Vacant)
            .map(move |(index, monster)| (Slot::new(first + index), monster))
    }

    /// With the pool full, it does not come.
    pub fn add_wild(&mut self, monster: Monster) -> Option<Slot> {
        let index =
            (MAX_SEATS..MAX_MONSTERS).find(|&index| self.monsters[index].state() == MonsterState::Vacant)?;
        self.wild_count = self.wild_count.max((index + 1 - MAX_SEATS) as u16);
        self.put(Slot::new(index), monster);
        Some(Slot::new(index))
    }

    fn put(&mut self, slot: Slot, monster: Monster) {
        self.spawned = self.spawned.wrapping_add(1).max(1);
        self.monsters[slot.index()] = Monster { serial: self.spawned, ..monster };
    }

    pub(crate) fn remove(&mut self, slot: Slot) {
        self.monsters[slot.index()] = Monster::zeroed();
        let wild = &self.monsters[MAX_SEATS..self.slots_in_use()];
        let last = wild.iter().rposition(|monster| monster.state() != MonsterState::Vacant);
        self.wild_count = last.map_or(0, |last| last as u16 + 1);
    }
}

impl World {
    fn slots_in_turn(&self) -> impl Iterator<Item = Slot> + use<> {
        self.turns(self.wilds.slots_in_use()).map(Slot::new)
    }
}

/// Runs after the fighters have moved, and before the shots fly. Returns where the monsters now are.
pub(crate) fn move_monsters(
    world: &mut World,
    terrain: &Terrain,
    harm: &mut Harm,
    events: &mut Events,
) -> Herd {
    riding::steer(world, events);
    for slot in world.slots_in_turn() {
        if world[slot].state() != MonsterState::Vacant {
            motion::update(world, terrain, slot, events);
            attack::update(world, terrain, slot, harm, events);
        }
    }
    expedition::hold_in_ward(world, terrain);
    let herd = Herd::new(world);
    brain::update(world, terrain, &herd, events);
    herd
}

/// Runs after the shots have flown, and before the harm to fighters is settled.
pub(crate) fn settle(world: &mut World, arena: &Arena, harm: &mut Harm, events: &mut Events) {
    // A barrel that has just burst no longer stands in the way of its own blast.
    let terrain = &world.terrain(arena);
    harm::answer_blasts(world, terrain, events);
    riding::update(world, terrain, harm, events);
}

/// Runs last. `arena` is the one that the match began on.
pub(crate) fn update(world: &mut World, arena: &Arena, events: &mut Events) {
    let terrain = &world.terrain(world.arena(arena));
    match world.mode() {
        Mode::Duel => return riding::send_out(world),
        Mode::Camp => return bond::update(world, terrain, events),
        _ => {}
    }
    party::update(world, terrain, events);
    bond::update(world, terrain, events);
    catching::update(world, events);
    director::update(world, terrain, events);
    expedition::update(world, terrain, events);
    expedition::travel_on(world, arena, events);
}
