//! What variants do to the look of the whole arena.

use std::f32::consts::TAU;

use macroquad::math::{Rect, vec2};
use scene::Scene;
use sim::tuning::DARK_SIGHT;
use sim::{Arena, Seat, Variant};

use crate::client::gfx::{Canvas, Paint, theme};

/// Over the floor, and under all that stands on it.
pub fn on_floor(canvas: &mut Canvas, arena: &Arena, scene: &Scene, view: Rect) {
    if scene.variants.has(Variant::Ice) {
        let cells = super::arena::cells(arena, view);
        for (x, y) in cells.filter(|&(x, y)| arena.tile(x, y).is_walkable()) {
            let corner = vec2(x as f32, y as f32);
            canvas.fill(Rect::new(corner.x, corner.y, 1.0, 1.0), Paint::hex(0x9fd8ff).faded(0.16));
            if (x * 7 + y * 3) % 5 == 0 {
                canvas.line(corner + vec2(0.2, 0.8), corner + vec2(0.7, 0.3), 0.04, theme::WHITE.faded(0.25));
            }
        }
    }
    if scene.variants.has(Variant::Speed) {
        for fighter in &scene.fighters {
            canvas.trail(
                fighter.pos,
                fighter.pos - 0.14 * fighter.velocity,
                0.6,
                theme::GOLD.glow(0.3 * fighter.opacity),
            );
        }
    }
}

/// Over the walls, and under the fighters and shots. `lit` carry lamps, or with none, everyone does.
pub fn darkness(canvas: &mut Canvas, scene: &Scene, view: Rect, lit: &[Seat]) {
    if !scene.variants.has(Variant::Darkness) {
        return;
    }
    let reach = DARK_SIGHT.to_num::<f32>();
    canvas.fill(view, theme::BLACK.faded(0.72));
    for fighter in scene.fighters.iter().filter(|fighter| lit.is_empty() || lit.contains(&fighter.seat)) {
        canvas.halo(fighter.pos, 1.6 * reach, theme::GOLD.mix(theme::WHITE, 0.6).glow(0.22));
        canvas.soft_arc(fighter.pos, reach, 0.25, (0.0, TAU), theme::GOLD.glow(0.07));
    }
}
