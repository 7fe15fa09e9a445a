//! Teams: red against blue, and each kill scores for the team.

use super::{Hooks, ModeSpec, Sides};
use crate::tuning::*;
use crate::world::{Event, World, score};

pub const SPEC: ModeSpec = ModeSpec {
    key: "teams",
    stored_name: "Teams",
    score_target: 20,
    time_limit_s: 600,
    sides: Sides::Teams,
    respawn_ticks: TEAM_RESPAWN_TICKS,
    variants: Variants::all(),
    hooks: Hooks { on_kill, ..Hooks::DEFAULT },
    ..ModeSpec::DEFAULT
};

/// Dying to your own barrel or shot scores for the other team. Killing a teammate scores nothing.
fn on_kill(world: &mut World, kill: &Event) {
    if kill.actor == kill.victim || world.are_enemies(kill.actor, kill.victim) {
        score::add_for_team(world, world[kill.victim].team().opponent());
    }
}
