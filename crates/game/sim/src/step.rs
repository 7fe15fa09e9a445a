//! One tick of the game: its systems, in the order that they run.

use crate::combat::flight::Targets;
use crate::combat::nearby::NearbyFighters;
use crate::combat::{blast, death};
use crate::fighters::{movement, pickup, respawn, shield, upgrades, weapon};
use crate::input::Inputs;
use crate::map::Arena;
use crate::modes::ending;
use crate::monsters::riding;
use crate::world::{Context, Events, World, Wounds};
use crate::{bots, fighters, monsters, props};

/// Peers play together only when this matches. Raise it in any release that changes what [`step`] computes.
pub const RULES_VERSION: u16 = 6;

/// A [`World`] that was saved under these or later rules can be played on. Raise this to [`RULES_VERSION`] when the
/// layout or the meaning of a world's bytes changes.
pub const OLDEST_RULES_WITH_THIS_WORLD: u16 = 5;

/// Advances `world` by one tick, and replaces `events` with what happened in that tick. `first_arena` is the arena
/// that the match began on. Once the match is over, only the tick advances.
pub fn step(world: &mut World, first_arena: &Arena, inputs: &Inputs, events: &mut Events) {
    events.clear();
    if world.outcome().is_none() {
        run_systems(world, first_arena, inputs, events);
    }
    world.tick = world.tick.wrapping_add(1);
}

fn run_systems(world: &mut World, first_arena: &Arena, inputs: &Inputs, events: &mut Events) {
    let mode = &world.mode().spec().hooks;
    (mode.begin_tick)(world, events);
    let arena = world.arena(first_arena);
    let terrain = &world.terrain(arena);
    let cx = &mut Context { world, terrain, first_arena, wounds: &mut Wounds::default(), events };

    let mut inputs = bots::fill_in(cx.world, terrain, inputs);
    (mode.read_inputs)(cx, &mut inputs);
    weapon::hand_out_forced(cx.world, cx.events);
    fighters::act(cx.world, terrain, &inputs, cx.events);
    let travel = &movement::update(cx.world, terrain, cx.events);
    let fighters = &NearbyFighters::new(cx.world, |_| true);
    monsters::act(cx);
    (mode.after_movement)(cx);
    let monsters = monsters::think(cx);

    (mode.fly_shots)(cx, &Targets { travel, fighters, monsters: monsters.as_ref() });
    upgrades::update(cx);
    props::update(cx);

    // From here on, the crates and barrels that were destroyed in this tick are out of the way.
    let terrain = &cx.world.terrain(arena);
    let cx = &mut cx.with_terrain(terrain);
    blast::hit_monsters(cx);
    riding::carry_riders(cx.world);
    (mode.before_deaths)(cx);
    shield::break_worn(cx.world, cx.events);
    death::settle(cx.world, cx.wounds, cx.events);

    pickup::update(cx.world, arena, fighters, cx.events);
    respawn::update(cx.world, terrain, cx.events);
    (mode.end_tick)(cx);
    ending::update(cx.world, cx.events);
}
