//! The Wilds: a party fights and catches monsters through three regions, each with a boss at its end. This module also
//! exports the types with which other crates speak of monsters and pets.

mod catching;
mod checkpoint;
mod director;
mod journey;
mod revival;

pub use self::checkpoint::Checkpoint;
use super::{Hooks, ModeSpec, Respawn, Rules, Sides};
use crate::bots::exploring;
use crate::map::Map;
use crate::monsters::{pets, riding};
use crate::tuning::*;
pub use crate::tuning::{
    Ability, Boon, Difficulty, Flight, Material, Materials, Move, MoveEffect, MoveKind, Quest, Quests, Salvo,
    Species,
};
pub use crate::world::party::{equip, limit_catches};
pub use crate::world::{
    Breed, Expedition, Loadout, MAX_WILD, Monster, MonsterSlot, MonsterState, Pace, PartyMember, Pet, Plan,
    Progress, TEAM_SIZE,
};
use crate::world::{Context, Outcome, World};

pub(super) const SPEC: ModeSpec = ModeSpec {
    key: "wilds",
    stored_name: "Wilds",
    sides: Sides::Together,
    respawn: Respawn::ByRevival,
    has_monsters: true,
    has_expedition: true,
    max_players: 4,
    has_killcam: false,
    hooks: Hooks {
        set_up,
        first_map,
        after_movement: |cx| journey::keep_in_sealed_clearing(cx.world, cx.terrain),
        before_deaths: riding::end_rides,
        end_tick,
        // An expedition has no score. `journey` ends it with a win, and `revival` with a loss.
        outcome: |world| world.is_called_off().then_some(Outcome::Expedition { is_won: false }),
        is_match_point: |world| {
            world.wilds.wild().any(|(_, monster)| monster.species().is_boss() && monster.is_alert())
        },
        think: exploring::explore,
        ..Hooks::DEFAULT
    },
    ..ModeSpec::DEFAULT
};

fn set_up(world: &mut World, rules: &Rules) {
    world.wilds.expedition = Expedition::new(rules.plan, world.seed);
    world.clock = u32::from(rules.plan.progress.seconds) * TICKS_PER_SECOND;
    world.time_limit_s = 0;
}

/// Making the regions is slow, so `chosen` is kept if it is this expedition's first region already.
fn first_map(world: &World, chosen: &Map) -> Map {
    let seed = world.wilds.expedition.seed;
    if chosen.arena.trail.seed == Some(seed) { chosen.clone() } else { Map::expedition(seed) }
}

fn end_tick(cx: &mut Context) {
    revival::update(cx.world, cx.terrain, cx.events);
    pets::update(cx.world, cx.terrain, cx.events);
    catching::update(cx.world, cx.events);
    director::update(cx.world, cx.terrain, cx.events);
    journey::update(cx.world, cx.terrain, cx.events);
    journey::travel_on(cx.world, cx.first_arena, cx.events);
}
