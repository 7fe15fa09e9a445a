//! Rounds and Team rounds: one life a round inside a closing border, and those who lose a round pick an upgrade.

mod border;
mod ghosts;
mod picks;

use super::{Hooks, ModeSpec, Respawn, Sides, deathmatch, elimination};
use crate::input::{Input, Inputs};
use crate::map::Terrain;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, DamageKind, Event, EventKind, Phase, World, round};

pub const SPEC: ModeSpec = ModeSpec {
    key: "rounds",
    stored_name: "Rounds",
    score_target: 5,
    time_limit_s: 900,
    respawn: Respawn::NextRound,
    has_upgrades: true,
    has_border: true,
    hooks: Hooks {
        begin_tick: elimination::end_pause,
        read_inputs,
        before_deaths,
        end_tick: |cx| elimination::update(cx.world, cx.terrain, cx.events),
        scale_damage,
        open_pick: picks::open_pick,
        scripted_input: Some(bot_input),
        ..Hooks::DEFAULT
    },
    ..deathmatch::SPEC
};

pub const TEAM_SPEC: ModeSpec = ModeSpec {
    key: "team-rounds",
    stored_name: "Team rounds",
    sides: Sides::Teams,
    variants: Variants::all(),
    ..SPEC
};

fn read_inputs(cx: &mut Context, inputs: &mut Inputs) {
    picks::update(cx.world, inputs, cx.events);
    ghosts::update(cx.world, cx.terrain, inputs, cx.events);
}

fn before_deaths(cx: &mut Context) {
    for event in cx.events.iter().filter(|event| event.kind == EventKind::Reflect) {
        let fighter = &mut cx.world[event.actor];
        if fighter.health > 0 {
            fighter.health = fighter.health.saturating_add(ROUNDS_RETURN_HEALTH).min(HEALTH);
        }
    }
    border::update(cx);
}

/// With only one life, fighters take little damage from anything but the border and returns.
fn scale_damage(_: &World, hit: &Event, damage: u32) -> u32 {
    match hit.rally {
        0 if hit.damage_kind != DamageKind::Border => (damage * ROUNDS_DAMAGE_PCT).div_ceil(100),
        1 => damage * ROUNDS_RETURN_DAMAGE_PCT / 100,
        _ => damage,
    }
}

fn bot_input(world: &World, _: &Terrain, seat: Seat) -> Option<Input> {
    if world.round.phase() == Phase::Draft {
        return Some(picks::bot_input(world, seat));
    }
    round::is_ghost(world, seat).then(|| ghosts::bot_input(world, seat))
}
