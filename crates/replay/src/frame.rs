//! One tick of a replay, and the moments between it and the next.

use std::f32::consts::TAU;

use scene::Scene;
use sim::MAX_SEATS;
use sim::tuning::TICKS_PER_SECOND;

/// Further than this between two ticks is a jump, and is not slid across.
const MAX_SLIDE_TILES: f32 = 2.0;

/// One tick, as it was shown.
#[derive(Clone, Default)]
pub struct Frame {
    pub scene: Scene,
    pub clock_s: i32,
    pub team_scores: [i32; 2],
    pub kills: [i32; MAX_SEATS],
}

impl Frame {
    /// The scene `blend` of the way to the next tick's.
    pub fn toward(&self, next: &Self, blend: f32) -> Scene {
        let mut scene = self.scene.clone();
        for fighter in &mut scene.fighters {
            if let Some(next) = next
                .scene
                .fighter(fighter.seat)
                .filter(|next| next.pos.distance(fighter.pos) < MAX_SLIDE_TILES)
            {
                fighter.velocity = (next.pos - fighter.pos) * TICKS_PER_SECOND as f32;
                fighter.pos = fighter.pos.lerp(next.pos, blend);
                fighter.aim += ((next.aim - fighter.aim + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0) * blend;
            }
        }
        for shot in &mut scene.shots {
            if let Some(next) = next
                .scene
                .shots
                .iter()
                .find(|next| next.id == shot.id && next.pos.distance(shot.pos) < MAX_SLIDE_TILES)
            {
                shot.pos = shot.pos.lerp(next.pos, blend);
            }
        }
        scene
    }
}
