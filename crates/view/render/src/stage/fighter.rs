//! A fighter from above: feet, weapon, body, helmet and shield.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};
use scene::{FighterView, Pose, radians};
use sim::tuning::SHIELD_RADIUS;
use sim::{Angle, Terrain};

use super::effects::Reaction;
use super::{Appearances, portrait};
use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;
use crate::content;

const BOOT: Paint = Paint::hex(0x566080);

pub fn draw(
    canvas: &mut Canvas,
    terrain: &Terrain,
    fighter: &FighterView,
    looks: &Appearances,
    reaction: Reaction,
    is_own: bool,
    time: f32,
) {
    let forward = Vec2::from_angle(fighter.aim);
    let reel = if matches!(fighter.pose, Pose::Stunned | Pose::Staggering) {
        0.35 * (time * 22.0).sin()
    } else {
        0.0
    };
    let pos = fighter.pos + reaction.shove;
    let team_paint = looks.paint(fighter.seat);
    let paint = super::upgrades::tinted(team_paint, fighter.upgrade_view)
        .mix(theme::WHITE, reaction.hit_flash.max(if fighter.pose == Pose::Staggering { 0.6 } else { 0.0 }));
    canvas.opacity = fighter.opacity * if fighter.is_lagging { 0.45 } else { 1.0 };

    canvas.halo(pos, 1.5, team_paint.glow(if is_own { 0.3 } else { 0.2 }));
    canvas.blurred(Sprite::Circle, pos + vec2(0.08, 0.16), 0.62, 0.0, theme::NIGHT.faded(0.7));
    if canvas.is_high_contrast {
        canvas.disc(fighter.pos, 0.56, theme::BLACK);
        canvas.ring(
            fighter.pos,
            0.56,
            if is_own { 0.12 } else { 0.07 },
            if is_own { theme::WHITE } else { team_paint },
        );
    } else if is_own {
        canvas.ring(fighter.pos, 0.56, 0.035, theme::WHITE.faded(0.6));
    }

    if let Pose::Rolling(progress) = fighter.pose {
        let heading = fighter.velocity.normalize_or_zero();
        // After-images show for the first half of a roll, while the fighter cannot be hit.
        for behind in (1..4).map(|step| step as f32).filter(|_| progress < 0.5) {
            canvas.disc(pos - heading * behind * 0.9 * progress, 0.34, paint.glow(0.4 / behind));
        }
        portrait(
            canvas,
            looks.body(fighter.seat),
            pos,
            1.0 - 0.25 * (progress * PI).sin(),
            heading.to_angle() + progress * TAU,
            paint,
        );
    } else {
        feet(canvas, fighter, pos);
        let is_guarding = matches!(fighter.pose, Pose::Blocking | Pose::Reflecting(_));
        let held = if is_guarding { 0.9 } else { 0.0 } + reel;
        let grip = pos
            + Vec2::from_angle(fighter.aim + held)
                * (if is_guarding { 0.3 } else { 0.5 } - 0.2 * reaction.recoil);
        if !fighter.is_unarmed {
            canvas.outlined(
                fighter.weapon,
                grip,
                0.5,
                fighter.aim + held * 0.4,
                content::weapon(fighter.weapon).paint,
            );
        }
        let sway = 0.1 * (fighter.stride * 3.2).sin() * (fighter.velocity.length() / 7.0).min(1.0);
        portrait(
            canvas,
            looks.body(fighter.seat),
            pos - forward * 0.05 * reaction.recoil,
            1.0,
            fighter.aim + sway + reel,
            paint,
        );
    }

    if is_own && fighter.readiness > 0.0 && matches!(fighter.pose, Pose::Standing | Pose::Blocking) {
        // After a missed reflect the arc is half as wide, since the next reflect window is half as long.
        let span = shield_arc(fighter).1 * fighter.readiness;
        let paint = if fighter.readiness < 1.0 { theme::GOLD } else { looks.palette.reflected() };
        canvas.arc(pos, 0.88, 0.05, (fighter.aim - span / 2.0, span), paint.faded(0.75));
    }
    match fighter.pose {
        Pose::Blocking => shield(canvas, fighter, pos, reaction),
        Pose::Reflecting(progress) => {
            shield(canvas, fighter, pos, reaction);
            reflect_window(canvas, fighter, pos, progress, looks.palette.reflected());
        }
        Pose::Charging(progress) => {
            canvas.trail(
                pos + forward * 0.8,
                pos + forward * scene::reach(terrain, fighter.pos, forward, 14.0).max(0.8),
                0.05 + 0.16 * progress,
                theme::VIOLET.glow(0.5 + progress),
            );
            canvas.halo(pos + forward * 0.85, 0.3 + 0.7 * progress, theme::VIOLET.glow(1.0));
            canvas.ring(pos + forward * 0.85, 0.75 * (1.05 - progress), 0.04, theme::WHITE.glow(progress));
        }
        Pose::Stunned => {
            for star in (0..3).map(|star| time * 6.0 + star as f32 * TAU / 3.0) {
                canvas.outlined(
                    Sprite::Star,
                    pos + Vec2::from_angle(star) * vec2(0.45, 0.2) - vec2(0.0, 0.45),
                    0.19,
                    star,
                    theme::GOLD,
                );
            }
        }
        _ => {}
    }
    if fighter.is_protected {
        canvas.soft_arc(pos, 0.68, 0.2, (0.0, TAU), theme::WHITE.glow(0.3 + 0.15 * (time * 14.0).sin()));
    }
    canvas.opacity = 1.0;
}

fn feet(canvas: &mut Canvas, fighter: &FighterView, pos: Vec2) {
    let heading = fighter.velocity.try_normalize().unwrap_or(Vec2::from_angle(fighter.aim));
    let swing = 0.36 * (fighter.stride * 3.2).sin() * (fighter.velocity.length() / 5.0).min(1.0);
    for side in [-1.0, 1.0] {
        let foot = pos + heading * swing * side + heading.perp() * 0.19 * side;
        canvas.stretched(Sprite::Circle, foot, vec2(0.28, 0.19), heading.to_angle(), theme::NIGHT);
        canvas.stretched(Sprite::Circle, foot, vec2(0.22, 0.13), heading.to_angle(), BOOT);
    }
}

/// The start and the span of the angle that a fighter's shield covers.
fn shield_arc(fighter: &FighterView) -> (f32, f32) {
    let half = radians(Angle::new(sim::tuning::shield_half_arc(fighter.upgrade_view.upgrades)));
    (fighter.aim - half, 2.0 * half)
}

/// Draws the shield. As it wears, it goes from whole and blue, to three gold pieces, to six red ones.
fn shield(canvas: &mut Canvas, fighter: &FighterView, pos: Vec2, reaction: Reaction) {
    let (pieces, paint) =
        [(1, theme::ICE), (3, theme::GOLD), (6, theme::DANGER)][usize::from(fighter.wear())];
    let (paint, radius) = (
        paint.mix(theme::DANGER, reaction.block_flash),
        SHIELD_RADIUS.to_num::<f32>() + 0.04 - 0.1 * reaction.block_flash,
    );
    let ((from, span), gap) = (shield_arc(fighter), if pieces > 1 { 0.11 } else { 0.0 });
    canvas.soft_arc(pos, radius, 0.34, (from, span), paint.glow(0.55 + reaction.block_flash));
    for piece in 0..pieces {
        let angles = (from + span * piece as f32 / pieces as f32 + gap / 2.0, span / pieces as f32 - gap);
        canvas.arc(
            pos,
            radius,
            0.13 - 0.025 * f32::from(fighter.wear()),
            angles,
            paint.mix(theme::WHITE, 0.35),
        );
    }
}

/// Draws the glow of an open reflect window, `progress` of the way through it.
fn reflect_window(canvas: &mut Canvas, fighter: &FighterView, pos: Vec2, progress: f32, paint: Paint) {
    let radius = SHIELD_RADIUS.to_num::<f32>() + 0.06;
    canvas.soft_arc(pos, radius + 0.08, 0.6, shield_arc(fighter), paint.glow(1.1 - 0.5 * progress));
    canvas.arc(pos, radius, 0.2, shield_arc(fighter), paint.mix(theme::WHITE, 0.6 * (1.0 - progress)));
    canvas.arc(pos, radius + 0.15 + 0.3 * progress, 0.04, shield_arc(fighter), paint.glow(1.0 - progress));
}
