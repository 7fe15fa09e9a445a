//! The systems that turn inputs into what fighters do.

pub mod movement;
pub mod pickup;
pub mod respawn;
mod roll;
pub mod shield;
mod spray;
pub mod stealth;
pub mod upgrades;
pub mod weapon;

use crate::input::Inputs;
use crate::map::Terrain;
use crate::tuning::*;
use crate::world::{Events, World};

/// Lets each living fighter roll, guard, fire and spray.
pub fn act(world: &mut World, terrain: &Terrain, inputs: &Inputs, events: &mut Events) {
    let variants = world.variants();
    for seat in world.seats_in_turn() {
        let input = inputs[seat.index()];
        if world[seat].is_alive() {
            let fighter = &mut world[seat];
            fighter.begin_tick(input);
            if !variants.contains(Variant::NoRoll) {
                roll::update(fighter, seat, input, events);
            }
            shield::update(fighter, seat, input, variants, events);
            weapon::update(world, terrain, seat, input, events);
            spray::update(&mut world[seat], terrain, seat, input, events);
        }
        world[seat].last_input = input;
    }
}
