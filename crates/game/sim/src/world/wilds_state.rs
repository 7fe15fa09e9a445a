//! The part of a world that only the modes with monsters use. In any other mode all of [`Wilds`] is zero, and is
//! neither copied nor hashed.

use bytemuck::{Pod, Zeroable};

use super::{Expedition, Monster, MonsterSlot, MonsterState, PartyMember, Plots};
use crate::seat::MAX_SEATS;
use crate::tuning::Tiers;

pub const MAX_WILD: usize = 96;
pub const MAX_MONSTERS: usize = MAX_SEATS + MAX_WILD;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Wilds {
    pub expedition: Expedition,
    pub plots: Plots,
    /// The tiers of the structures on the plots.
    pub tiers: Tiers,
    padding: [u8; 2],
    pub party: [PartyMember; MAX_SEATS],
    /// The serial of the newest monster.
    pub(crate) spawned: u16,
    /// Only this many of the first wild slots can be in use.
    wild_count: u16,
    pub(super) monsters: [Monster; MAX_MONSTERS],
}

impl Wilds {
    pub(crate) fn slots_in_use(&self) -> usize {
        MAX_SEATS + MAX_WILD.min(self.wild_count.into())
    }

    /// How many of the first bytes can be other than zero.
    pub(crate) fn live_len(&self) -> usize {
        std::mem::offset_of!(Self, monsters) + self.slots_in_use() * size_of::<Monster>()
    }

    /// Every slot, including the free slots.
    pub(crate) fn pool(&self) -> &[Monster] {
        &self.monsters
    }

    pub fn monsters(&self) -> impl Iterator<Item = (MonsterSlot, &Monster)> + Clone {
        self.monsters_from(0)
    }

    pub fn wild(&self) -> impl Iterator<Item = (MonsterSlot, &Monster)> + Clone {
        self.monsters_from(MAX_SEATS)
    }

    fn monsters_from(&self, first: usize) -> impl Iterator<Item = (MonsterSlot, &Monster)> + Clone {
        let all = self.monsters[first..self.slots_in_use()].iter().enumerate();
        all.filter(|(_, monster)| monster.state() != MonsterState::Vacant)
            .map(move |(index, monster)| (MonsterSlot::new(first + index), monster))
    }

    /// Returns `None`, and adds nothing, if the pool is full.
    pub fn add_wild(&mut self, monster: Monster) -> Option<MonsterSlot> {
        let index =
            (MAX_SEATS..MAX_MONSTERS).find(|&index| self.monsters[index].state() == MonsterState::Vacant)?;
        self.wild_count = self.wild_count.max((index + 1 - MAX_SEATS) as u16);
        self.put(MonsterSlot::new(index), monster);
        Some(MonsterSlot::new(index))
    }

    pub(crate) fn put(&mut self, slot: MonsterSlot, monster: Monster) {
        self.spawned = self.spawned.wrapping_add(1).max(1);
        self.monsters[slot.index()] = Monster { serial: self.spawned, ..monster };
    }

    pub(crate) fn remove(&mut self, slot: MonsterSlot) {
        self.monsters[slot.index()] = Monster::zeroed();
        let wild = &self.monsters[MAX_SEATS..self.slots_in_use()];
        let last = wild.iter().rposition(|monster| monster.state() != MonsterState::Vacant);
        self.wild_count = last.map_or(0, |last| last as u16 + 1);
    }

    pub(crate) fn remove_all_monsters(&mut self) {
        self.monsters = Zeroable::zeroed();
        self.wild_count = 0;
    }
}
