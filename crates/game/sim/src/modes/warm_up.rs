//! The warm-up: running about while waiting in a lobby. A hit only shoves.

use super::{Hooks, ModeSpec};
use crate::tuning::*;

pub const SPEC: ModeSpec = ModeSpec {
    key: "warm-up",
    stored_name: "Warm-up",
    is_offered: false,
    is_match: false,
    runs_in_lobby: true,
    hooks: Hooks {
        take_damage: |fighter, hit, _| fighter.vel = hit.angle.unit().scaled(SHOVE_SPEED),
        ..Hooks::DEFAULT
    },
    ..ModeSpec::DEFAULT
};
