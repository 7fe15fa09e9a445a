//! One tick of a replay.

use scene::Scene;
use sim::MAX_SEATS;

/// One tick, as it was shown.
#[derive(Clone, Default)]
pub struct Frame {
    pub scene: Scene,
    pub clock_s: i32,
    pub team_scores: [i32; 2],
    pub kills: [i32; MAX_SEATS],
}
