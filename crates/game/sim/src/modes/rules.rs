//! What is chosen before a match.

use serde::{Deserialize, Serialize};

use super::{Mode, ModeSpec};
use crate::tuning::*;
use crate::world::Plan;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    pub score_target: u16,
    /// 0 means no limit.
    pub time_limit_s: u16,
    /// Variants that mean nothing in the mode are left out of the match.
    #[serde(default)]
    pub variants: Variants,
    /// Only a mode with an expedition reads the plan.
    #[serde(default)]
    pub plan: Plan,
}

impl Rules {
    /// A score target that is never reached.
    pub const NO_TARGET: u16 = u16::MAX;

    pub fn usual(mode: Mode) -> Self {
        let ModeSpec { score_target, time_limit_s, .. } = *mode.spec();
        Self { mode, score_target, time_limit_s, variants: Variants::empty(), plan: Plan::default() }
    }

    /// A match with no score target and no time limit.
    pub fn endless(mode: Mode) -> Self {
        Self { score_target: Self::NO_TARGET, time_limit_s: 0, ..Self::usual(mode) }
    }
}
