//! The Wilds: a party fights and catches monsters through three regions, each with a boss at its end. This module also
//! exports the types with which other crates speak of monsters and pets.

mod bond;
mod catching;
mod checkpoint;
mod director;
mod journey;
mod picks;
mod revival;

pub use self::checkpoint::Checkpoint;
use super::{Hooks, ModeSpec, Respawn, Rules, Sides};
use crate::bots::exploring;
use crate::combat::boss;
use crate::map::Map;
use crate::monsters::{pets, riding};
use crate::tuning::*;
pub use crate::tuning::{
    Ability, Boon, Difficulty, Flight, Material, Materials, Move, MoveEffect, MoveKind, Opening, Quest,
    Quests, Rank, Salvo, Species, Tiers,
};
pub use crate::world::party::{equip, limit_catches};
pub use crate::world::{
    Breed, Expedition, Loadout, MAX_WILD, Monster, MonsterSlot, MonsterState, Pace, PartyMember, Pet, Plan,
    Progress, TEAM_SIZE,
};
use crate::world::{Context, Event, EventKind, Outcome, World};

pub(super) const SPEC: ModeSpec = ModeSpec {
    key: "wilds",
    stored_name: "Wilds",
    sides: Sides::Together,
    respawn: Respawn::ByRevival,
    has_upgrades: true,
    has_monsters: true,
    has_expedition: true,
    max_players: 4,
    has_killcam: false,
    hooks: Hooks {
        set_up,
        first_map,
        after_movement: |cx| journey::keep_in_sealed_clearing(cx.world, cx.terrain),
        read_inputs: picks::update,
        before_deaths,
        scale_damage,
        open_pick: picks::open_pick,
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

/// The difficulty scales every harm, whatever does it.
fn scale_damage(world: &World, hit: &Event, damage: u32) -> u32 {
    let difficulty = world.wilds.expedition.difficulty().tuning();
    let source_pct = match hit.species {
        Some(species) => species.boss_tuning().map_or(100, |boss| boss.damage_pct),
        None => ACCIDENT_DAMAGE_PCT,
    };
    (damage * source_pct * difficulty.damage_pct).div_ceil(10_000).min(difficulty.most_damage)
}

fn before_deaths(cx: &mut Context) {
    bond::update(cx);
    if cx.world.wilds.expedition.difficulty().tuning().blocks_wear_armour {
        wear_armour_by_blocks(cx);
    }
    riding::end_rides(cx);
}

fn wear_armour_by_blocks(cx: &mut Context) {
    let mut index = 0;
    while let Some(Event { kind, species, victim, .. }) = cx.events.get(index) {
        index += 1;
        let mut wild = cx.world.wilds.wild().take_while(|_| kind == EventKind::Block);
        if let Some((slot, _)) =
            wild.find(|(_, monster)| Some(monster.species()) == species && monster.armour > 0)
        {
            drop(wild);
            boss::break_plates(cx.world, slot, victim, 1, cx.events);
        }
    }
}

fn end_tick(cx: &mut Context) {
    revival::update(cx.world, cx.terrain, cx.events);
    pets::update(cx.world, cx.terrain, cx.events);
    catching::update(cx.world, cx.events);
    director::update(cx.world, cx.terrain, cx.events);
    journey::update(cx.world, cx.terrain, cx.events);
    journey::travel_on(cx.world, cx.first_arena, cx.events);
}
