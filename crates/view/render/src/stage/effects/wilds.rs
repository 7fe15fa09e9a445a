//! The visual effects of the events that only monsters and expeditions cause.

use std::f32::consts::PI;

use macroquad::math::Vec2;
use scene::{Scene, Warning, point, radians};
use sim::tuning::{GROWN_LEVEL, THUMPER_REACH};
use sim::wilds::{MonsterState, MoveKind, Species};
use sim::{Event, EventKind};

use super::{Effects, stationary};
use crate::art::{Icon, Paint, Sprite, theme};
use crate::canvas::Image;
use crate::content;
use crate::stage::Camera;
use crate::stage::particles::{Particle, ParticleKind};

const ALL_ROUND: (f32, f32) = (0.0, PI);

fn rising_icon(effects: &mut Effects, picture: impl Into<Image>, pos: Vec2, paint: Paint) {
    let sign = stationary(ParticleKind::Icon(picture.into()), pos - 0.7 * Vec2::Y, 0.4, paint, 0.7);
    effects.particles.emit(Particle { velocity: -4.0 * Vec2::Y, ..sign });
}

fn celebrate(effects: &mut Effects, pos: Vec2, reach: f32, paint: Paint) {
    effects.rays(pos, reach, paint);
    effects.burst(
        (6.0 * reach) as u32,
        stationary(ParticleKind::Debris(Sprite::Star), pos, 0.22, paint, 0.9),
        ALL_ROUND,
        4.0 * reach,
    );
}

/// Throws pieces of a monster all round. Every third one stays on the floor.
fn scatter_remains(effects: &mut Effects, species: Species, pos: Vec2, count: u32, speed: f32) {
    let (kind, paints) =
        (ParticleKind::Debris(content::motion(species).remains), content::species(species).paints[0]);
    let size = if species.is_boss() { 0.36 } else { 0.2 };
    for (index, paint) in (0..count).zip(paints.into_iter().cycle()) {
        if index % 3 == 0 {
            let mark =
                effects.scattered(stationary(kind, pos, size, paint.shaded(0.5), 15.0), ALL_ROUND, speed);
            effects.particles.leave_mark(mark);
        } else {
            effects.burst(1, stationary(kind, pos, size, paint, 0.8), ALL_ROUND, speed);
        }
    }
}

/// Sheds pieces of a boss while it dies, and bursts it at the end.
pub(super) fn follow_dying_boss(effects: &mut Effects, scene: &Scene, camera: &mut Camera, elapsed_s: f32) {
    const SHEDDINGS_A_SECOND: f32 = 12.0;
    let dying =
        scene.wilds.monsters.iter().find(|it| it.species.is_boss() && it.state == MonsterState::Fainted);
    match (dying, effects.dying_boss.take()) {
        (Some(boss), _) => {
            // A boss that is gone before the end has been left behind, as by a jump in a replay.
            effects.dying_boss = (boss.progress > 0.8).then_some((boss.pos, boss.species));
            if effects.random() < SHEDDINGS_A_SECOND * elapsed_s {
                scatter_remains(effects, boss.species, boss.pos, 3, 22.0);
                camera.shake(boss.pos, 0.2);
            }
        }
        (None, Some((pos, species))) => {
            celebrate(effects, pos, 7.0, content::boss_glow(species));
            scatter_remains(effects, species, pos, 36, 40.0);
            effects.scorch(pos, 2.6);
            camera.shake(pos, 1.0);
        }
        (None, None) => {}
    }
}

pub(super) fn play(effects: &mut Effects, event: &Event, scene: &Scene, camera: &mut Camera) {
    let (pos, heading) = (point(event.pos), radians(event.angle));
    let paint = event.species.map_or(theme::GREEN, |species| content::species(species).paints[0][0]);
    let bulk = event.species.map_or(1.0, |species| 2.0 * species.tuning().radius.to_num::<f32>());
    let dust = stationary(ParticleKind::Puff(Sprite::Smoke), pos, 0.6 * bulk, theme::DIM.faded(0.35), 0.6);
    match event.kind {
        EventKind::Noticed => rising_icon(effects, Icon::Warning, pos, theme::GOLD),
        EventKind::Strike if event.detail == MoveKind::Slam as u8 => {
            let slammer = scene.wilds.monsters.iter().find(|monster| monster.pos.distance(pos) < 0.5);
            let reach = if let Some(Warning::Slam(reach)) = slammer.map(|monster| monster.warning) {
                reach
            } else {
                2.0
            };
            effects.ring(pos, reach, theme::VIOLET);
            effects.burst(12, dust, ALL_ROUND, 6.0 * reach);
            effects.scorch(pos, 0.6 * reach);
            camera.shake(pos, 0.6);
        }
        EventKind::Strike if event.detail == MoveKind::Shots as u8 => {
            effects.flash(pos + Vec2::from_angle(heading) * 0.6 * bulk, 1.0, paint);
        }
        EventKind::Strike | EventKind::Dodged => effects.burst(5, dust, (heading + PI, 0.9), 4.0),
        EventKind::MonsterHit => {
            effects.sparks(6 + 4 * u32::from(event.rally.min(4)), pos, paint, (heading, 0.8), 11.0);
            camera.shake(pos, 0.12 * f32::from(event.rally.min(4)));
        }
        EventKind::Glanced => effects.sparks(6, pos, theme::ICE, (heading, 1.2), 9.0),
        EventKind::ArmourHit => {
            let plate = stationary(ParticleKind::Debris(Sprite::Square), pos, 0.34, theme::STEEL, 0.9);
            effects.burst(if event.detail == 0 { 16 } else { 3 }, plate, ALL_ROUND, 22.0);
            camera.shake(pos, if event.detail == 0 { 0.8 } else { 0.3 });
        }
        EventKind::Cornered => effects.sparks(24, pos, theme::GOLD, ALL_ROUND, 20.0),
        EventKind::Bond if event.species == Some(Species::Thumper) => {
            effects.burst(10, dust, ALL_ROUND, 6.0 * THUMPER_REACH.to_num::<f32>())
        }
        EventKind::Bond if event.species == Some(Species::Mender) => {
            rising_icon(effects, Sprite::Cross, pos, theme::GREEN)
        }
        EventKind::Bond => rising_icon(effects, Icon::Paw, pos, paint),
        EventKind::Deflected => {
            effects.crescents(pos, heading, event.rally, theme::HOSTILE);
        }
        EventKind::Staggered => {
            effects.burst(5, dust, ALL_ROUND, 4.0);
            camera.shake(pos, 0.25 * bulk);
        }
        EventKind::Mended => rising_icon(effects, Sprite::Cross, pos, theme::GREEN),
        EventKind::Dazed => effects.sparks(10, pos, theme::GREEN, ALL_ROUND, 9.0),
        EventKind::Fainted => {
            effects.flash(pos, 1.6 * bulk, paint);
            effects.cuts(pos, heading, bulk * (1.4 + 2.0 * super::greatness(event.rally)), paint);
            effects.burst(3, dust, ALL_ROUND, 3.0);
            event
                .species
                .into_iter()
                .for_each(|species| scatter_remains(effects, species, pos, 7, 9.0 * bulk));
            camera.shake(pos, 0.15 * bulk * bulk);
        }
        EventKind::Caught => {
            effects.flash(pos, 2.2, theme::GREEN);
            effects.spiral(pos, 2.6, Sprite::TagHeart, theme::GREEN);
            rising_icon(effects, Icon::Paw, pos, theme::GREEN);
        }
        EventKind::Revived => effects.spiral(pos, 2.0, Sprite::Cross, theme::GREEN),
        EventKind::LevelUp => {
            celebrate(effects, pos, if event.detail == GROWN_LEVEL { 4.5 } else { 1.8 }, theme::GOLD)
        }
        EventKind::Became => celebrate(effects, pos, 2.4, paint),
        EventKind::BossPhase => {
            celebrate(effects, pos, 5.0, theme::HOSTILE);
            camera.shake(pos, 0.9);
        }
        EventKind::Treasure | EventKind::QuestDone => celebrate(effects, pos, 2.2, theme::GOLD),
        EventKind::Ambush => camera.shake(camera.centre, 0.4),
        _ => {}
    }
}
