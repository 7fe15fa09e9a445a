//! The footprints that snow, grass and ash keep for a while.

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2, vec2};
use scene::Scene;
use sim::{Arena, Theme, Tile};

use super::rigs::{Rig, Rigs, STEP_TILES};
use crate::art::{Sprite, theme};
use crate::canvas::Canvas;

/// A print fades as newer ones are made, and this many are kept.
const MAX_PRINTS: usize = 90;

/// Each print's place and heading, the oldest first.
#[derive(Default)]
pub struct Tracks(VecDeque<(Vec2, f32)>);

impl Tracks {
    /// A fighter who is at all hidden leaves no prints.
    pub fn draw(&mut self, canvas: &mut Canvas, arena: &Arena, scene: &Scene, rigs: &Rigs, view: Rect) {
        let depth = match arena.theme {
            Theme::Glacier => 0.42,
            Theme::Garden => 0.24,
            Theme::Forge if !scene.wilds.landmarks.is_empty() => 0.4,
            Theme::Forge | Theme::Temple => return,
        };
        let mut note = |rig: &Rig, pos: Vec2, velocity: Vec2| {
            if rig.has_stepped && view.contains(pos) && arena.tile(pos.x as i32, pos.y as i32) == Tile::Floor
            {
                let side = if ((rig.walked / STEP_TILES) as u32).is_multiple_of(2) { 0.17 } else { -0.17 };
                self.0.drain(..(self.0.len() + 1).saturating_sub(MAX_PRINTS));
                self.0.push_back((pos + velocity.normalize_or_zero().perp() * side, velocity.to_angle()));
            }
        };
        scene
            .fighters
            .iter()
            .filter(|it| it.opacity == 1.0)
            .for_each(|it| note(rigs.fighter(it.seat), it.pos, it.velocity));
        let walkers =
            scene.wilds.monsters.iter().filter(|it| crate::content::motion(it.species).step_tiles > 0.0);
        walkers.for_each(|it| note(&rigs.monster(it.id), it.pos, it.velocity));
        for (newer, &(pos, heading)) in self.0.iter().rev().enumerate() {
            let paint = theme::NIGHT.faded(depth * (1.0 - newer as f32 / MAX_PRINTS as f32).sqrt());
            canvas.stretched(Sprite::Track, pos, vec2(0.2, 0.26), heading, paint);
        }
    }
}
