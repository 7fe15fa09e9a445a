//! How variants of the rules change the look of the arena, the fighters and their shots.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::{FighterView, Scene, ShotView, point};
use sim::tuning::DARK_SIGHT;
use sim::{Arena, Seat, Variant};

use crate::art::{Icon, Paint, Sprite, theme};
use crate::canvas::Canvas;

/// Draws what Ice and Bounce make of the floor. None of it moves.
pub fn floor_surface(canvas: &mut Canvas, arena: &Arena, scene: &Scene, view: Rect) {
    if scene.variants.contains(Variant::Ice) {
        let cells = super::arena::cells(arena, view);
        for (x, y) in cells.filter(|&(x, y)| arena.tile(x, y).is_walkable()) {
            let corner = vec2(x as f32, y as f32);
            canvas.fill(Rect::new(corner.x, corner.y, 1.0, 1.0), Paint::hex(0x9fd8ff).faded(0.16));
            if (x * 7 + y * 3) % 5 == 0 {
                canvas.line(corner + vec2(0.2, 0.8), corner + vec2(0.7, 0.3), 0.04, theme::WHITE.faded(0.25));
            }
        }
    }
    if scene.variants.contains(Variant::Bounce) {
        springs(canvas, arena, view);
    }
}

/// Draws the weapon of One weapon, or the wheel of Roulette, in the middle of the floor.
pub fn on_floor(canvas: &mut Canvas, arena: &Arena, scene: &Scene, time: f32) {
    let spins = scene.variants.contains(Variant::Roulette);
    if let Some(fighter) =
        scene.fighters.first().filter(|_| spins || scene.variants.contains(Variant::OneWeapon))
    {
        let centre = point(arena.centre());
        canvas.sprite(fighter.weapon, centre, 2.6, -0.35, theme::GOLD.faded(0.14));
        for pocket in (0..12).filter(|_| spins) {
            let paint = if pocket % 2 == 0 { theme::DANGER } else { theme::GOLD };
            canvas.arc(
                centre,
                3.2,
                0.5,
                (0.5 * time + pocket as f32 * TAU / 12.0, TAU / 14.0),
                paint.faded(0.14),
            );
        }
    }
}

/// Draws a rubber strip along the foot of each wall, for the Bounce variant.
fn springs(canvas: &mut Canvas, arena: &Arena, view: Rect) {
    for (x, y) in super::arena::cells(arena, view).filter(|&(x, y)| !arena.tile(x, y).is_solid()) {
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
        for (dx, dy) in sides.filter(|(dx, dy)| arena.tile(x + dx, y + dy).is_solid()) {
            let out = vec2(dx as f32, dy as f32);
            let middle = vec2(x as f32, y as f32) + 0.5 + out * if dy > 0 { 0.28 } else { 0.44 };
            canvas.line(
                middle - 0.5 * out.perp(),
                middle + 0.5 * out.perp(),
                0.12,
                Paint::hex(0xff86d0).faded(0.55),
            );
        }
    }
}

pub fn under_fighter(canvas: &mut Canvas, scene: &Scene, fighter: &FighterView, time: f32) {
    let FighterView { pos, aim, velocity, .. } = *fighter;
    let out = |turn: f32, distance: f32| pos + Vec2::from_angle(aim + turn) * distance;
    canvas.opacity = fighter.opacity;
    for variant in scene.variants.iter() {
        match variant {
            Variant::Speed => canvas.trail(pos, pos - 0.14 * velocity, 0.6, theme::GOLD.glow(0.3)),
            Variant::OneHit => canvas.sprite(Sprite::Star, pos, 1.1, PI / 4.0, theme::DANGER.glow(0.55)),
            Variant::NoRoll => {
                let ball = pos - 0.07 * velocity + vec2(-0.45, 0.5);
                canvas.line(pos, ball, 0.06, theme::STEEL);
                canvas.outlined(Sprite::Circle, ball, 0.24, 0.0, theme::FAINT);
            }
            Variant::NoBlock => {
                for turn in [-0.9, -0.45, 0.45, 0.9] {
                    canvas.sprite(
                        Sprite::Shard,
                        out(turn, 0.7),
                        0.1,
                        2.0 * time + turn,
                        theme::ICE.faded(0.7),
                    );
                }
            }
            Variant::Vampire => {
                for turn in [-2.1, 2.1] {
                    canvas.outlined(
                        Sprite::Shard,
                        out(turn, 0.55),
                        0.45,
                        aim + turn,
                        theme::DANGER.shaded(0.55),
                    );
                }
            }
            Variant::LastWord => {
                (0..8).for_each(|shot| canvas.disc(out(shot as f32 * TAU / 8.0, 0.66), 0.05, theme::HOSTILE));
            }
            Variant::EndlessAmmo => canvas.outlined(Sprite::Rounds, out(PI, 0.55), 0.28, aim, theme::GOLD),
            Variant::Recoil => canvas.trail(out(PI, 0.3), out(PI, 1.3), 0.35, theme::HOSTILE.glow(0.5)),
            Variant::FriendlyFire => {
                for dash in 0..6 {
                    canvas.arc(
                        pos,
                        0.72,
                        0.06,
                        (dash as f32 * TAU / 6.0, TAU / 12.0),
                        theme::GOLD.faded(0.6),
                    );
                }
            }
            _ => {}
        }
    }
    canvas.opacity = 1.0;
}

/// Draws what variants add around a shot that is `size` across.
pub fn on_shot(canvas: &mut Canvas, scene: &Scene, shot: &ShotView, size: f32, paint: Paint, time: f32) {
    if shot.rally == 0 && scene.variants.contains(Variant::OnlyReturns) {
        canvas.disc(shot.pos, 2.6 * size, theme::WHITE.faded(0.2));
        canvas.ring(shot.pos, 2.6 * size, 0.04, theme::WHITE.faded(0.8));
    }
    if shot.rally == 0 && scene.variants.contains(Variant::Seekers) {
        canvas.sprite(Icon::Target, shot.pos, 3.4 * size, 6.0 * time, paint);
    }
}

/// Draws the Darkness variant, over the walls and under the fighters and shots. The fighters in `lit` carry lamps. If
/// `lit` is empty, every fighter does.
pub fn darkness(canvas: &mut Canvas, scene: &Scene, view: Rect, lit: &[Seat]) {
    if !scene.variants.contains(Variant::Darkness) {
        return;
    }
    let reach = DARK_SIGHT.to_num::<f32>();
    canvas.fill(view, theme::BLACK.faded(0.72));
    for fighter in scene.fighters.iter().filter(|fighter| lit.is_empty() || lit.contains(&fighter.seat)) {
        canvas.halo(fighter.pos, 1.6 * reach, theme::GOLD.mix(theme::WHITE, 0.6).glow(0.22));
        canvas.soft_arc(fighter.pos, reach, 0.25, (0.0, TAU), theme::GOLD.glow(0.07));
    }
}
