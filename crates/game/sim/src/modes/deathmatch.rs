//! Deathmatch: everyone is an enemy, and each kill scores.

use super::ModeSpec;
use crate::tuning::*;

pub const SPEC: ModeSpec = ModeSpec {
    key: "deathmatch",
    stored_name: "Deathmatch",
    score_target: 10,
    time_limit_s: 600,
    variants: enumset::enum_set_complement!(Variant::FriendlyFire),
    ..ModeSpec::DEFAULT
};
