//! What the systems share during one tick.

use super::{Event, Events, World};
use crate::map::{Arena, Terrain};
use crate::seat::MAX_SEATS;

pub struct Context<'a> {
    pub world: &'a mut World,
    pub terrain: &'a Terrain<'a>,
    /// The arena that the match began on, which is not always the arena in play.
    pub first_arena: &'a Arena,
    pub wounds: &'a mut Wounds,
    pub events: &'a mut Events,
}

impl Context<'_> {
    /// The same context with another terrain, for after props have been destroyed.
    pub fn with_terrain<'b>(&'b mut self, terrain: &'b Terrain<'b>) -> Context<'b> {
        Context {
            world: self.world,
            terrain,
            first_arena: self.first_arena,
            wounds: self.wounds,
            events: self.events,
        }
    }
}

/// The worst that happened to each fighter in this tick. Deaths and stuns wait until all of the tick's damage is
/// done, so that two fighters can kill each other, and no seat gains from going first.
#[derive(Default)]
pub struct Wounds([Option<Wound>; MAX_SEATS]);

#[derive(Clone, Copy)]
pub struct Wound {
    /// The heaviest hit, which gets the credit for a kill.
    pub hit: Event,
    /// The hit's damage, and a random number that settles a tie.
    pub weight: (u8, u32),
    /// Whether any of the tick's hits stuns.
    pub stuns: bool,
}

impl Wounds {
    pub fn add(&mut self, wound: Wound) {
        let worst = self.0[wound.hit.victim.index()].get_or_insert(wound);
        worst.stuns |= wound.stuns;
        if wound.weight > worst.weight {
            (worst.hit, worst.weight) = (wound.hit, wound.weight);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Wound> {
        self.0.iter().flatten()
    }
}
