//! The systems that run monsters, whether they are wild, pets, or controlled by a player.

pub mod attack;
mod brain;
mod melee;
mod motion;
pub mod pets;
pub mod riding;
pub mod spawn;

use crate::combat::nearby::NearbyMonsters;
use crate::world::{Context, MonsterState};

/// Moves each monster, and advances its attack. This runs after the fighters have moved.
pub fn act(cx: &mut Context) {
    if !cx.world.mode().spec().has_monsters {
        return;
    }
    riding::steer(cx.world, cx.events);
    for slot in cx.world.slots_in_turn() {
        if cx.world[slot].state() != MonsterState::Vacant {
            motion::update(cx.world, cx.terrain, slot, cx.events);
            attack::update(cx, slot);
        }
    }
}

/// Lets some of the monsters decide what to do next. Returns where the monsters are, if shots can hit them.
pub fn think(cx: &mut Context) -> Option<NearbyMonsters> {
    let spec = cx.world.mode().spec();
    if !spec.has_monsters {
        return None;
    }
    let nearby = NearbyMonsters::new(cx.world);
    brain::update(cx.world, cx.terrain, &nearby, cx.events);
    if spec.monsters_are_tame { None } else { Some(nearby) }
}
