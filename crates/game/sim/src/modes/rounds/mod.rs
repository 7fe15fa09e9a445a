//! Rounds and Team rounds: one life a round inside a closing border, and those who lose a round pick an upgrade.

mod border;
pub mod draft;
mod ghosts;

use super::{Hooks, ModeSpec, Respawn, Sides, deathmatch, elimination};
use crate::input::{Input, Inputs};
use crate::map::Terrain;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, DamageKind, Event, Phase, World, round};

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
        before_deaths: border::update,
        end_tick: |cx| elimination::update(cx.world, cx.terrain, cx.events),
        damage_pct,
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
    draft::update(cx.world, inputs, cx.events);
    ghosts::update(cx.world, cx.terrain, inputs, cx.events);
}

/// With only one life, fighters take less damage from everything but the border and a long rally.
fn damage_pct(hit: &Event) -> u32 {
    if hit.rally >= KILLING_RALLY || hit.damage_kind == DamageKind::Border { 100 } else { ROUNDS_DAMAGE_PCT }
}

fn bot_input(world: &World, _: &Terrain, seat: Seat) -> Option<Input> {
    if world.round.phase() == Phase::Draft {
        return Some(draft::bot_input(world, seat));
    }
    round::is_ghost(world, seat).then(|| ghosts::bot_input(world, seat))
}
