//! What upgrades add to the look of a fighter, and of its shots.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};
use scene::{FighterView, Scene, ShotView, UpgradeView, radians};
use sim::tuning::{MIRROR_RADIUS, SHIELD_RADIUS};
use sim::{Tick, Upgrade};

use super::Appearances;
use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;
use crate::content;

/// The icons of a fighter's upgrades are in rows below the fighter, this many tiles apart.
const BADGE_STEP: f32 = 0.36;
const BADGES_IN_A_ROW: usize = 5;

fn paint_of(upgrade: Upgrade) -> Paint {
    content::upgrade(upgrade).paint
}

/// A fighter's colour, tinted if the fighter is chilled or cloaked.
pub fn tinted(paint: Paint, kit: UpgradeView) -> Paint {
    match kit {
        UpgradeView { is_chilled: true, .. } => paint.mix(paint_of(Upgrade::Frost), 0.7),
        UpgradeView { is_cloaked: true, .. } => paint.mix(paint_of(Upgrade::Cloak), 0.6).shaded(0.6),
        _ => paint,
    }
}

/// Draws a fighter's upgrades, over the fighter. `tick` is the scene's tick.
pub fn on_fighter(canvas: &mut Canvas, fighter: &FighterView, tick: Tick, time: f32) {
    canvas.opacity = fighter.opacity;
    let upgrades: Vec<_> = fighter.upgrade_view.upgrades.iter().collect();
    for (row, badges) in upgrades.chunks(BADGES_IN_A_ROW).enumerate() {
        for (column, &upgrade) in badges.iter().enumerate() {
            let offset = vec2(column as f32 - (badges.len() - 1) as f32 / 2.0, row as f32) * BADGE_STEP;
            canvas.outlined(upgrade, fighter.pos + vec2(0.0, 0.86) + offset, 0.2, 0.0, paint_of(upgrade));
        }
    }
    upgrades.into_iter().for_each(|upgrade| worn(canvas, upgrade, fighter, tick, time));
    if fighter.upgrade_view.is_burning {
        for flame in 0..5 {
            let rise = (2.2 * time + 0.2 * flame as f32).fract();
            let pos = fighter.pos + vec2(0.3 * (2.4 * flame as f32).sin(), 0.1 - 0.9 * rise);
            canvas.halo(pos, 0.55 * (1.0 - rise), paint_of(Upgrade::Ember).glow(1.0));
        }
    }
    canvas.opacity = 1.0;
}

/// Draws the upgrades that show on a fighter's body, because enemies must be able to see them from across the arena.
fn worn(canvas: &mut Canvas, upgrade: Upgrade, fighter: &FighterView, tick: Tick, time: f32) {
    let (pos, aim, paint) = (fighter.pos, fighter.aim, paint_of(upgrade));
    let out = |turn: f32, distance: f32| pos + Vec2::from_angle(aim + turn) * distance;
    match upgrade {
        Upgrade::Moons => {
            for moon in sim::moons(tick).map(radians) {
                let orbit = SHIELD_RADIUS.to_num::<f32>() + 0.12;
                canvas.soft_arc(pos, orbit, 0.2, (moon - 0.42, 0.84), paint.glow(0.7));
                canvas.outlined(Sprite::Circle, pos + Vec2::from_angle(moon) * orbit, 0.2, 0.0, paint);
            }
        }
        Upgrade::Battery => {
            for cell in 0..fighter.upgrade_view.stored {
                let at = out(PI + 0.6 * (f32::from(cell) - 1.0), 0.6);
                canvas.halo(at, 0.3, paint.glow(1.0));
                canvas.disc(at, 0.08, theme::WHITE);
            }
        }
        Upgrade::Phoenix if fighter.upgrade_view.can_rise => {
            for side in [-1.0, 1.0] {
                let turn = side * (2.2 + 0.15 * (4.0 * time).sin());
                canvas.sprite(Sprite::Leaf, out(turn, 0.66), 0.36, aim + turn, paint.glow(0.9));
            }
        }
        Upgrade::Plate => {
            for side in [-1.6, 1.6] {
                canvas.outlined(Sprite::Square, out(side, 0.36), 0.17, aim, paint);
            }
        }
        Upgrade::Ram => {
            for side in [-0.75, 0.75] {
                canvas.outlined(Sprite::Shard, out(side, 0.55), 0.2, aim, paint);
            }
        }
        Upgrade::Razor => canvas.arc(pos, 0.66, 0.035, (aim - 0.9, 1.8), paint),
        Upgrade::Thunder => {
            let crackle = (9.0 * time).floor() * 2.4;
            canvas.sprite(Sprite::TagBolt, out(crackle, 0.6), 0.18, crackle, paint.glow(1.0));
        }
        _ => {}
    }
}

/// Draws what its owner's upgrades add to a shot that is `size` across. Call this before the shot is drawn.
pub fn on_shot(canvas: &mut Canvas, shot: &ShotView, kit: UpgradeView, size: f32, time: f32) {
    let (pos, heading) = (shot.pos, (-shot.trail).to_angle());
    let side = shot.trail.normalize_or_zero().perp();
    for upgrade in kit.upgrades.iter() {
        let paint = paint_of(upgrade);
        match (upgrade, shot.rally > 0) {
            (Upgrade::Ember, _) => canvas.trail(pos, pos + 1.3 * shot.trail, 0.5, paint.glow(0.9)),
            (Upgrade::Frost, _) => canvas.sprite(upgrade, pos, 3.0 * size, 5.0 * time, paint),
            (Upgrade::Cannon, false) => canvas.outlined(Sprite::Circle, pos, 2.6 * size, 0.0, paint),
            (Upgrade::Needle, false) => canvas.line(pos, pos + 1.2 * shot.trail, 0.04, paint),
            (Upgrade::Ricochet, false) => canvas.ring(pos, 2.2 * size, 0.05, paint),
            (Upgrade::Boomerang, false) => canvas.sprite(upgrade, pos, 3.4 * size, 22.0 * time, paint),
            (Upgrade::Hound, false) => {
                let wag = side * 0.3 * (25.0 * time).sin();
                canvas.line(pos, pos + 0.5 * shot.trail + wag, 0.07, paint);
            }
            (Upgrade::Payload, true) => canvas.outlined(upgrade, pos, 3.0 * size, heading + PI, paint),
            (Upgrade::Whip, true) => canvas.trail(pos, pos + 2.2 * shot.trail, 0.16, paint.glow(1.0)),
            (Upgrade::Prism, true) => {
                for (fan, colour) in [(-0.3, theme::DANGER), (0.3, theme::VIOLET)] {
                    canvas.trail(pos, pos + shot.trail + side * fan, 0.16, colour.glow(0.9));
                }
            }
            _ => {}
        }
    }
}

/// Draws the mirrors that the Mirror upgrade has left in the arena.
pub fn mirrors(canvas: &mut Canvas, scene: &Scene, looks: &Appearances, time: f32) {
    let (radius, paint) = (MIRROR_RADIUS.to_num::<f32>(), paint_of(Upgrade::Mirror));
    for &(seat, pos) in &scene.mirrors {
        canvas.disc(pos, radius, paint.glow(0.1));
        canvas.ring(pos, radius, 0.05, looks.paint(seat).faded(0.8));
        canvas.soft_arc(pos, radius, 0.25, (3.0 * time, TAU / 5.0), paint.glow(0.9));
        canvas.outlined(Upgrade::Mirror, pos, 0.45, 0.0, paint);
    }
}
