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

/// Where in a figure a part is drawn, from the lowest up.
#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    UnderTorso,
    OnGun,
    OnTorso,
    OnHelmet,
}

/// What an upgrade adds to a figure. `place` is ahead of what it is worn on, and to the right. A part that is off the middle
/// line comes as a pair.
struct Part {
    height: Height,
    sprite: Sprite,
    place: [f32; 2],
    size: [f32; 2],
    turn: f32,
}

fn part(upgrade: Upgrade) -> Part {
    use Height::*;
    let (height, sprite, place, size, turn) = match upgrade {
        Upgrade::Prism => (OnHelmet, Sprite::Shard, [-0.14, 0.0], [0.22, 0.24], 0.0),
        Upgrade::Blink => (UnderTorso, Sprite::TagBolt, [-0.5, 0.46], [0.28, 0.28], -1.2),
        Upgrade::Battery => (UnderTorso, Sprite::Square, [-0.52, 0.0], [0.24, 0.4], 0.0),
        Upgrade::Mirror => (OnTorso, Sprite::Ball, [-0.22, 0.36], [0.17, 0.17], 0.0),
        Upgrade::Tower => (UnderTorso, Sprite::Crescent, [0.1, 0.36], [0.4, 0.5], 1.4),
        Upgrade::Patience => (OnHelmet, Sprite::Crescent, [-0.12, 0.0], [0.36, 0.42], PI),
        Upgrade::Razor => (UnderTorso, Sprite::Leaf, [0.36, 0.52], [0.46, 0.24], 0.25),
        Upgrade::Thunder => (OnHelmet, Sprite::TagBolt, [-0.08, 0.34], [0.2, 0.2], 0.3),
        Upgrade::Siphon => (OnTorso, Sprite::TagHeart, [-0.42, 0.0], [0.2, 0.2], -1.57),
        Upgrade::Ram => (OnHelmet, Sprite::Flame, [0.26, 0.28], [0.3, 0.2], 0.35),
        Upgrade::Payload => (UnderTorso, Sprite::Ball, [-0.46, 0.28], [0.24, 0.24], 0.0),
        Upgrade::Whip => (UnderTorso, Sprite::Crescent, [-0.5, 0.4], [0.4, 0.3], 2.4),
        Upgrade::Moons => (OnTorso, Sprite::Crescent, [0.04, 0.4], [0.15, 0.15], 1.57),
        Upgrade::Twin => (OnGun, Sprite::Square, [0.26, 0.14], [0.32, 0.08], 0.0),
        Upgrade::Ricochet => (OnGun, Sprite::Blade, [-0.04, 0.0], [0.2, 0.2], 0.0),
        Upgrade::Hound => (OnHelmet, Sprite::Flame, [-0.22, 0.26], [0.24, 0.22], 2.5),
        Upgrade::Cannon => (OnGun, Sprite::Square, [0.34, 0.0], [0.22, 0.25], 0.0),
        Upgrade::Needle => (OnGun, Sprite::Shard, [0.56, 0.0], [0.4, 0.12], 0.0),
        Upgrade::Frost => (OnTorso, Sprite::Star, [-0.08, 0.5], [0.28, 0.28], 0.4),
        Upgrade::Ember => (OnGun, Sprite::Flame, [0.08, 0.18], [0.2, 0.2], 2.3),
        Upgrade::Boomerang => (UnderTorso, Sprite::Arrow, [-0.62, 0.0], [0.3, 0.56], PI),
        Upgrade::Nova => (UnderTorso, Sprite::Star, [-0.4, 0.0], [0.6, 0.6], 0.79),
        Upgrade::Mines => (OnTorso, Sprite::Blade, [-0.36, 0.22], [0.15, 0.15], 0.0),
        Upgrade::Cloak => (UnderTorso, Sprite::Flame, [-0.42, 0.0], [0.6, 1.15], PI),
        Upgrade::Phoenix => (UnderTorso, Sprite::Flame, [-0.4, 0.58], [0.5, 0.42], 2.2),
        Upgrade::Plate => (OnTorso, Sprite::Column, [0.0, 0.42], [0.26, 0.24], 0.0),
    };
    Part { height, sprite, place, size, turn }
}

/// Draws the parts at this `height` on something that is at `pos` and faces `angle`.
pub fn parts(canvas: &mut Canvas, fighter: &FighterView, height: Height, pos: Vec2, angle: f32) {
    let kit = fighter.upgrade_view;
    let worn = kit.upgrades.iter().filter(|&upgrade| upgrade != Upgrade::Phoenix || kit.can_rise);
    for (upgrade, part) in
        worn.map(|upgrade| (upgrade, part(upgrade))).filter(|(_, part)| part.height == height)
    {
        for side in [1.0, -1.0].into_iter().take(if part.place[1] == 0.0 { 1 } else { 2 }) {
            let place = pos + Vec2::from_angle(angle).rotate(Vec2::from(part.place) * vec2(1.0, side));
            canvas.outlined_stretched(
                part.sprite,
                place,
                Vec2::from(part.size) * vec2(1.0, side),
                angle + side * part.turn,
                paint_of(upgrade),
            );
        }
    }
}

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

/// Draws what upgrades have set moving round a fighter. `tick` is the scene's tick.
pub fn on_fighter(canvas: &mut Canvas, fighter: &FighterView, tick: Tick, time: f32) {
    canvas.opacity = fighter.opacity;
    fighter.upgrade_view.upgrades.iter().for_each(|upgrade| in_motion(canvas, upgrade, fighter, tick));
    if fighter.upgrade_view.is_burning {
        for flame in 0..5 {
            let rise = (2.2 * time + 0.2 * flame as f32).fract();
            let pos = fighter.pos + vec2(0.3 * (2.4 * flame as f32).sin(), 0.1 - 0.9 * rise);
            canvas.halo(pos, 0.55 * (1.0 - rise), paint_of(Upgrade::Ember).glow(1.0));
        }
    }
    canvas.opacity = 1.0;
}

fn in_motion(canvas: &mut Canvas, upgrade: Upgrade, fighter: &FighterView, tick: Tick) {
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
