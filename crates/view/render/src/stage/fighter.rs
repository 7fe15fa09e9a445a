//! A fighter from above: feet, scarf, arms, weapon, torso, helmet and shield. Only the torso can be hit.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};
use scene::{FighterView, Pose, radians};
use sim::tuning::SHIELD_RADIUS;
use sim::{Angle, Terrain};

use super::effects::Reaction;
use super::rigs::{Rig, STEP_TILES};
use super::{Appearances, body, portrait, upgrades};
use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;
use crate::content;

const BOOT: Paint = Paint::hex(0x7c88b0);
/// The size of the torso and the helmet, which makes the torso as wide as what shots hit.
const SIZE: f32 = 1.1;
const RIM_LIGHT_ANGLE: f32 = -2.2;
const SCARF_TILES: f32 = 1.05;

pub fn draw(
    canvas: &mut Canvas,
    terrain: &Terrain,
    fighter: &FighterView,
    looks: &Appearances,
    (reaction, rig): (Reaction, &Rig),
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
    let paint = upgrades::tinted(team_paint, fighter.upgrade_view)
        .mix(theme::WHITE, reaction.hit_flash.max(if fighter.pose == Pose::Staggering { 0.6 } else { 0.0 }));
    canvas.opacity = fighter.opacity * if fighter.is_lagging { 0.45 } else { 1.0 };

    canvas.blurred(Sprite::Circle, pos + vec2(0.1, 0.2), 0.8, 0.0, theme::NIGHT.faded(0.75));
    if canvas.is_high_contrast {
        canvas.disc(fighter.pos, 0.66, theme::BLACK);
        canvas.ring(
            fighter.pos,
            0.66,
            if is_own { 0.12 } else { 0.07 },
            if is_own { theme::WHITE } else { team_paint },
        );
    } else if is_own {
        own_marker(canvas, fighter.pos, forward);
    }
    scarf(
        canvas,
        rig,
        pos - 0.2 * forward,
        paint,
        fighter.velocity.length(),
        if canvas.reduces_motion { 0.0 } else { time },
    );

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
            SIZE * (1.0 - 0.25 * (progress * PI).sin()),
            heading.to_angle() + progress * TAU,
            paint,
        );
    } else {
        let pace = (fighter.velocity.length() / 5.0).min(1.0);
        feet(canvas, fighter, rig, pos, pace);
        // The shoulders swing with the feet and lag behind a turn, and a hit or a shot squashes the torso.
        let shoulders = fighter.aim + reel + 0.5 * rig.lag + 0.16 * pace * rig.foot(STEP_TILES, false).0;
        let squash = 0.2 * reaction.hit_flash + 0.1 * reaction.recoil;
        let chest = pos - forward * 0.08 * reaction.recoil;
        upgrades::parts(canvas, fighter, upgrades::Height::UnderTorso, chest, shoulders);
        arms(canvas, fighter, chest, shoulders, reaction.recoil, paint);
        let figure = looks.body(fighter.seat);
        body::torso(canvas, figure, chest, SIZE * vec2(1.0 - squash, 1.0 + squash), shoulders, paint);
        upgrades::parts(canvas, fighter, upgrades::Height::OnTorso, chest, shoulders);
        let head = chest + fighter.velocity * 0.008;
        body::head(canvas, figure, head, SIZE, fighter.aim + reel, paint);
        canvas.sprite(Sprite::Crescent, head, 0.4, RIM_LIGHT_ANGLE, theme::WHITE.glow(0.3));
        upgrades::parts(canvas, fighter, upgrades::Height::OnHelmet, head, fighter.aim + reel);
    }

    if is_own && fighter.readiness > 0.0 && matches!(fighter.pose, Pose::Standing | Pose::Blocking) {
        // After a missed reflect the arc is half as wide, since the next reflect window is half as long.
        let span = shield_arc(fighter).1 * fighter.readiness;
        let paint = if fighter.readiness < 1.0 { theme::GOLD } else { looks.palette.reflected() };
        canvas.arc(pos, 1.08, 0.06, (fighter.aim - span / 2.0, span), paint.faded(0.75));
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

/// Marks the fighter of a player at this machine, with a white ring and a pointer above it.
fn own_marker(canvas: &mut Canvas, pos: Vec2, forward: Vec2) {
    canvas.disc(pos, 0.86, theme::WHITE.glow(0.13));
    canvas.ring(pos, 0.86, 0.075, theme::WHITE);
    for corner in [forward.perp(), -forward, -forward.perp()] {
        canvas.outlined(Sprite::Arrow, pos + 1.02 * corner, 0.19, (-corner).to_angle(), theme::WHITE);
    }
}

fn scarf(canvas: &mut Canvas, rig: &Rig, root: Vec2, paint: Paint, speed: f32, time: f32) {
    let flutter = |link: f32| (0.12 + 0.035 * speed) * (13.0 * time - 1.9 * link).sin();
    let points = rig.tail_points(root, SCARF_TILES * (0.75 + 0.05 * speed.min(7.0)), flutter);
    canvas.tapers(points, [0.2, 0.3, 0.24, 0.03], |point| paint.shaded(0.55 + 0.15 * point));
}

fn feet(canvas: &mut Canvas, fighter: &FighterView, rig: &Rig, pos: Vec2, pace: f32) {
    let heading = fighter.velocity.try_normalize().unwrap_or(Vec2::from_angle(fighter.aim));
    for side in [-1.0, 1.0] {
        let (along, lift) = rig.foot(STEP_TILES, side > 0.0);
        let foot = pos
            + heading * (0.22 * (1.0 - pace) + along * pace * STEP_TILES / 2.0)
            + heading.perp() * 0.22 * side;
        canvas.outlined_stretched(
            Sprite::Ball,
            foot,
            vec2(0.29, 0.18) * (1.0 + 0.2 * lift * pace),
            heading.to_angle(),
            BOOT,
        );
    }
}

/// Draws the weapon, and the arms and hands that hold it. Behind a shield, the left hand is out and the weapon is aside.
fn arms(canvas: &mut Canvas, fighter: &FighterView, chest: Vec2, shoulders: f32, recoil: f32, paint: Paint) {
    let (forward, across) = (Vec2::from_angle(fighter.aim), Vec2::from_angle(shoulders).perp());
    let at = |ahead: f32, right: f32| chest + forward.rotate(vec2(ahead, right));
    let is_guarding = matches!(fighter.pose, Pose::Blocking | Pose::Reflecting(_));
    let kick = 0.24 * recoil;
    let (gun, gun_angle, hands) = match () {
        _ if is_guarding => (at(0.3, 0.58), fighter.aim + 0.5, [at(0.6, -0.1), at(0.16, 0.55)]),
        _ if fighter.is_unarmed => (chest, 0.0, [at(0.45, -0.4), at(0.45, 0.4)]),
        _ => (
            at(0.78 - kick, 0.0),
            fighter.aim - 0.25 * recoil,
            [at(0.72 - kick, -0.12), at(0.52 - kick, 0.13)],
        ),
    };
    for (side, hand) in [-1.0, 1.0].into_iter().zip(hands) {
        canvas.taper(
            [chest + 0.36 * side * across, hand],
            [0.24, 0.16],
            [paint.shaded(0.55), paint.shaded(0.8)],
        );
    }
    if !fighter.is_unarmed {
        canvas.outlined(fighter.weapon, gun, 0.62, gun_angle, content::weapon(fighter.weapon).paint);
        upgrades::parts(canvas, fighter, upgrades::Height::OnGun, gun, gun_angle);
    }
    hands
        .into_iter()
        .for_each(|hand| canvas.outlined(Sprite::Ball, hand, 0.15, 0.0, body::helmet_paint(paint)));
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
