//! Shots, and their trails.

use macroquad::math::{Vec2, vec2};
use scene::{Scene, ShotView};
use sim::{DamageKind, Upgrade};

use super::{Appearances, upgrades, variants};
use crate::art::{Paint, Sprite, theme};
use crate::canvas::{Align, Canvas, Quality};
use crate::content::{self, ShotForm};

/// A rally looks no greater after this many returns.
pub const TOP_RALLY: u8 = 12;

/// A shot's colour. Orange can hurt the viewer, pale blue cannot, and a reflected shot has the colour of its rally. A
/// spectator, for whom `has_side` is false, sees each shot in its owner's colour.
pub fn paint(shot: &ShotView, looks: &Appearances, has_side: bool) -> Paint {
    match content::weapon(shot.weapon).shot_paint {
        _ if shot.rally > 0 => looks.palette.rally(shot.rally),
        _ if shot.hunts.is_some() => theme::WHITE,
        Some(paint) => paint,
        None if shot.is_hostile || shot.is_wild => theme::HOSTILE,
        None if has_side => theme::ICE,
        None => looks.paint(shot.owner).mix(theme::ICE, 0.35),
    }
}

/// A shot's size in tiles, which grows each time that the shot is reflected.
fn size(shot: &ShotView) -> f32 {
    let base = if shot.hunts.is_some() || shot.species.is_some() {
        0.17
    } else {
        content::weapon(shot.weapon).shot_size
    };
    base * (1.0 + 0.12 * f32::from(shot.rally.min(2))) + 0.007 * f32::from(shot.rally.min(TOP_RALLY))
}

/// Marks a shot that is too strong to block, with spikes and the length of its rally.
fn spikes_and_count(canvas: &mut Canvas, shot: &ShotView, size: f32, paint: Paint, time: f32) {
    let rally = shot.rally.min(TOP_RALLY);
    for ray in 0..(1 + rally / 3) {
        let turn = 2.0 * time + std::f32::consts::FRAC_PI_2 * f32::from(ray) / f32::from(1 + rally / 3);
        canvas.sprite(Sprite::Star, shot.pos, size * 2.6, turn, paint.glow(0.6 / f32::from(1 + rally / 3)));
    }
    // One spark circles the shot for each return after the second.
    for spark in 2..rally {
        let way =
            Vec2::from_angle(std::f32::consts::TAU * f32::from(spark) / f32::from(rally - 2) - 3.0 * time);
        canvas.stretched(
            Sprite::Flame,
            shot.pos + way * size * 1.7,
            vec2(0.14, 0.08),
            way.to_angle() + 1.57,
            paint.mix(theme::WHITE, 0.5),
        );
    }
    canvas.label(
        &shot.rally.to_string(),
        shot.pos - vec2(0.0, 0.45 + 3.4 * size),
        0.46,
        Align::Centre,
        paint,
    );
}

/// Marks the target of a homing shot, with a line from the shot and brackets that close in as it nears. The shot gets
/// a shadow, to show that it flies over walls.
fn target_marker(canvas: &mut Canvas, shot: &ShotView, marked: Vec2, time: f32) {
    let strength = if shot.is_hostile { 1.0 } else { 0.65 };
    canvas.blurred(Sprite::Circle, shot.pos + vec2(0.15, 0.45), 0.35, 0.0, theme::NIGHT.faded(0.7));
    canvas.line(shot.pos, marked, 0.05, theme::DANGER.faded(0.35 * strength));
    let radius = 0.95 + 0.07 * shot.pos.distance(marked).min(10.0);
    for quarter in 0..4 {
        let angles = (2.0 * time + quarter as f32 * std::f32::consts::FRAC_PI_2, 0.9);
        canvas.arc(marked, radius, 0.14 * strength, angles, theme::DANGER.faded(strength));
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, looks: &Appearances, has_side: bool, time: f32) {
    for shot in &scene.shots {
        let pos = shot.pos;
        let paint = paint(shot, looks, has_side);
        let size = size(shot);
        if let Some(marked) = shot.hunts.and_then(|seat| scene.fighter(seat)) {
            target_marker(canvas, shot, marked.pos, time);
        }
        match shot.damage_kind {
            DamageKind::Mine => {
                canvas.halo(pos, 0.9, paint.glow(0.45 + 0.3 * (9.0 * time).sin()));
                canvas.outlined(Upgrade::Mines, pos, 0.36, 0.0, paint);
                continue;
            }
            DamageKind::Lob => {
                canvas.blurred(Sprite::Circle, pos + vec2(0.15, 0.45), 0.3, 0.0, theme::NIGHT.faded(0.7));
                canvas.outlined(Sprite::Skull, pos, 3.2 * size, 0.0, paint);
            }
            DamageKind::Monster => {}
            _ => scene
                .fighter(shot.owner)
                .into_iter()
                .for_each(|owner| upgrades::on_shot(canvas, shot, owner.upgrade_view, size, time)),
        }
        variants::on_shot(canvas, scene, shot, size, paint, time);
        let heading = (-shot.trail).to_angle();
        canvas.trail(pos, pos + shot.trail, (size * 2.4).min(0.5), paint.glow(1.0));
        if canvas.quality > Quality::Low {
            canvas.trail(pos, pos + shot.trail * 0.6, size * 0.9, theme::WHITE.glow(0.8));
        }
        canvas.halo(pos, (size * 4.2).min(0.65), paint.glow(1.0));
        let core = paint.mix(theme::WHITE, 0.8);
        match content::weapon(shot.weapon).shot_form {
            _ if let Some(species) = shot.species => {
                canvas.outlined(content::species(species).shot, pos, size * 1.6, heading, core)
            }
            ShotForm::Blade => canvas.sprite(Sprite::Blade, pos, size * 1.7, time * 30.0, core),
            ShotForm::Missile => {
                canvas.halo(
                    pos + shot.trail.normalize_or_zero() * 0.35,
                    0.45 + 0.1 * (time * 60.0).sin(),
                    theme::GOLD.glow(1.0),
                );
                canvas.outlined(Sprite::Arrow, pos, size * 1.7, heading, core);
            }
            ShotForm::Spike => canvas.stretched(Sprite::Star, pos, vec2(1.0, 0.35), heading, core),
            ShotForm::Slug => canvas.stretched(Sprite::Circle, pos, vec2(size * 1.5, size), heading, core),
        }
        if shot.breaks_guards {
            spikes_and_count(canvas, shot, size, paint, time);
        }
        // A reflected shot's colour does not show whose it is, so a hostile one gets a ring.
        if shot.is_hostile && (shot.rally > 0 || canvas.is_high_contrast) {
            canvas.ring(pos, (size * 2.1).min(0.4), 0.06, theme::HOSTILE);
        }
    }
}

#[cfg(test)]
mod tests {
    use scene::Participant;
    use sim::{Seat, Team, Weapon};

    use super::*;

    #[test]
    fn a_red_team_mates_shot_looks_as_harmless_as_any() {
        let owner = Seat::new(1);
        let mate = Participant {
            seat: owner,
            team: Team::Red,
            name: String::new(),
            colour: None,
            body: 0,
            banner: None,
        };
        let looks = Appearances::new(&[mate], true, Default::default());
        let [pos, trail] = Default::default();
        let shot = ShotView {
            id: 0,
            pos,
            trail,
            weapon: Weapon::Pistol,
            damage_kind: DamageKind::Shot,
            species: None,
            is_wild: false,
            owner,
            rally: 0,
            breaks_guards: false,
            hunts: None,
            is_hostile: false,
        };
        assert_eq!(paint(&shot, &looks, true), theme::ICE);
    }
}
