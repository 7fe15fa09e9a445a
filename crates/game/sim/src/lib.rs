//! The rules of the game. [`step`] is a pure function of the world, the arena and the inputs, and gives
//! the same bytes on every machine: no floats, clocks, hash-map order or allocation.
#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

mod arena;
mod border;
mod bot;
pub mod camp;
mod control;
mod damage;
mod draft;
mod enums;
mod event;
mod fighter;
mod gate;
mod haunt;
mod input;
pub mod map;
mod math;
mod mirror;
mod movement;
mod navigation;
mod pickup;
mod pilot;
mod practice;
mod projectile;
mod prop;
mod random;
mod reflect;
mod respawn;
mod roll;
mod rotation;
mod round;
mod scoring;
mod shield;
mod spray;
pub mod stealth;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod tile;
pub mod tuning;
mod upgrade;
mod validate;
mod variant;
mod vicinity;
mod volley;
mod weapon;
pub mod wilds;
mod world;

pub use arena::{Arena, Cell, Pad, Theme};
pub use bot::bot_name;
pub use event::{Certainty, Event, EventKey, EventKind, Events, Means};
pub use fighter::{Fighter, State};
pub use input::{Button, Input, Inputs};
pub use map::Map;
pub use math::{Angle, Fx, Vec2};
pub use pickup::Pickup;
pub use pilot::Pilot;
pub use practice::Lesson;
pub use projectile::Projectile;
pub use prop::{MAX_PROPS, PropSet};
pub use random::Rng;
pub use round::Phase;
pub use terrain::Terrain;
pub use tile::{Tile, Way};
pub use tuning::{Handicap, Level, RULES_VERSION, Style, Weapon};
pub use upgrade::{Upgrade, Upgrades, moons};
pub use variant::{Variant, Variants};
pub use world::{MAX_PROJECTILES, MAX_SEATS, Mode, Outcome, Rules, Seat, Team, Tick, World};

/// Advances `world` by one tick, and replaces `events` with what happened in it. `arena` is the one that the match
/// began on.
pub fn step(world: &mut World, arena: &Arena, inputs: &Inputs, events: &mut Events) {
    events.clear();
    if world.outcome().is_none() {
        round::end_pause(world, events);
        let (first, arena) = (arena, world.arena(arena));
        let has_monsters = world.mode().has_monsters();
        let terrain = &world.terrain(arena);
        let inputs = bot::fill_in(world, terrain, inputs);
        draft::update(world, &inputs, events);
        haunt::update(world, arena, &inputs, events);
        let (is_volley, variants) = (world.mode() == Mode::Volley, world.variants);
        variant::hand_out_weapon(world, events);
        for seat in world.seats_in_turn() {
            let input =
                if is_volley { volley::translate(inputs[seat.index()]) } else { inputs[seat.index()] };
            if world[seat].is_alive() {
                let fighter = &mut world[seat];
                fighter.begin_tick(input);
                if !variants.has(Variant::NoRoll) {
                    roll::update(fighter, seat, input, events);
                }
                shield::update(fighter, seat, input, variants, events);
                weapon::update(world, terrain, seat, input, events);
                spray::update(&mut world[seat], terrain, seat, input, events);
            }
            world[seat].last_input = input;
        }
        let travel = movement::update(world, terrain, events);
        let vicinity = vicinity::Vicinity::new(world, |_| true);
        let mut harm = damage::Harm::default();
        let herd = has_monsters.then(|| wilds::move_monsters(world, terrain, &mut harm, events));
        // In a camp, shots pass through monsters and break nothing.
        let is_camp = world.mode() == Mode::Camp;
        let herd = herd.as_ref().filter(|_| !is_camp);
        if is_volley {
            volley::update(world, terrain, &mut harm, events);
        } else {
            projectile::update(world, terrain, &travel, &vicinity, herd, &mut harm, events);
        }
        upgrade::update(world, terrain, &mut harm, events);
        if is_camp {
            camp::update(world, arena);
        } else {
            prop::update(world, arena, &mut harm, events);
        }
        border::update(world, arena, &mut harm, events);
        if has_monsters && !is_camp {
            wilds::settle(world, arena, &mut harm, events);
        }
        shield::break_worn(world, events);
        damage::settle(world, &harm, events);
        pickup::update(world, arena, &vicinity, events);
        respawn::update(world, arena, events);
        round::update(world, arena, events);
        volley::serve(world, events);
        control::update(world, arena, events);
        practice::update(world, terrain, events);
        if has_monsters {
            wilds::update(world, first, events);
        }
        scoring::update(world, events);
    }
    world.tick = world.tick.wrapping_add(1);
}
