//! How the events of the Wilds look.

use std::f32::consts::PI;

use macroquad::math::Vec2;
use scene::{Scene, Warning, point, radians};
use sim::tuning::GROWN_LEVEL;
use sim::wilds::MoveKind;
use sim::{Event, EventKind};

use super::{Effects, still};
use crate::art::{Icon, Paint, Sprite, theme};
use crate::canvas::Cell;
use crate::content;
use crate::stage::Camera;
use crate::stage::particles::{Form, Particle};

const ALL_ROUND: (f32, f32) = (0.0, PI);

impl Effects {
    fn sign(&mut self, picture: impl Into<Cell>, pos: Vec2, paint: Paint) {
        let sign = still(Form::Sign(picture.into()), pos - 0.7 * Vec2::Y, 0.4, paint, 0.7);
        self.particles.emit(Particle { velocity: -4.0 * Vec2::Y, ..sign });
    }

    fn celebrate(&mut self, pos: Vec2, reach: f32, paint: Paint) {
        self.flash(pos, reach, paint);
        self.ring(pos, reach, paint);
        self.burst(
            (6.0 * reach) as u32,
            still(Form::Piece(Sprite::Star), pos, 0.22, paint, 0.9),
            ALL_ROUND,
            4.0 * reach,
        );
    }

    pub(super) fn play_in_wilds(&mut self, event: &Event, scene: &Scene, camera: &mut Camera) {
        let (pos, heading) = (point(event.pos), radians(event.angle));
        let paint = event.species.map_or(theme::GREEN, |species| content::species(species).paints[0][0]);
        let bulk = event.species.map_or(1.0, |species| 2.0 * species.tuning().radius.to_num::<f32>());
        let dust = still(Form::Puff(Sprite::Smoke), pos, 0.6 * bulk, theme::DIM.faded(0.35), 0.6);
        match event.kind {
            EventKind::Noticed => self.sign(Icon::Warning, pos, theme::GOLD),
            EventKind::Strike if event.detail == MoveKind::Slam as u8 => {
                let slammer = scene.wilds.monsters.iter().find(|monster| monster.pos.distance(pos) < 0.5);
                let reach = if let Some(Warning::Slam(reach)) = slammer.map(|monster| monster.warning) {
                    reach
                } else {
                    2.0
                };
                self.ring(pos, reach, theme::VIOLET);
                self.burst(12, dust, ALL_ROUND, 6.0 * reach);
                self.scorch(pos, 0.6 * reach);
                camera.shake(pos, 0.6);
            }
            EventKind::Strike if event.detail == MoveKind::Shots as u8 => {
                self.flash(pos + Vec2::from_angle(heading) * 0.6 * bulk, 1.0, paint);
            }
            EventKind::Strike | EventKind::Dodged => self.burst(5, dust, (heading + PI, 0.9), 4.0),
            EventKind::MonsterHit => {
                self.sparks(6 + 4 * u32::from(event.rally.min(4)), pos, paint, (heading, 0.8), 11.0);
                camera.shake(pos, 0.12 * f32::from(event.rally.min(4)));
            }
            EventKind::Glanced => self.sparks(6, pos, theme::ICE, (heading, 1.2), 9.0),
            EventKind::Deflected => {
                self.flash(pos, 1.8, theme::HOSTILE);
                self.ring(pos, 1.2 * bulk, theme::WHITE);
            }
            EventKind::Staggered => {
                self.burst(5, dust, ALL_ROUND, 4.0);
                camera.shake(pos, 0.25 * bulk);
            }
            EventKind::Mended => self.sign(Sprite::Cross, pos, theme::GREEN),
            EventKind::Dazed => self.ring(pos, 2.0, theme::GREEN),
            EventKind::Fainted => {
                self.flash(pos, 2.2 * bulk, paint);
                self.burst(4, dust, ALL_ROUND, 3.0);
                self.burst(
                    (9.0 * bulk) as u32,
                    still(Form::Piece(Sprite::Leaf), pos, 0.17, paint, 0.7),
                    ALL_ROUND,
                    9.0 * bulk,
                );
                camera.shake(pos, 0.15 * bulk * bulk);
            }
            EventKind::Caught | EventKind::Revived => self.celebrate(pos, 2.6, theme::GREEN),
            EventKind::LevelUp => {
                self.celebrate(pos, if event.detail == GROWN_LEVEL { 4.5 } else { 1.8 }, theme::GOLD)
            }
            EventKind::Became => self.celebrate(pos, 2.4, paint),
            EventKind::BossPhase => {
                self.celebrate(pos, 5.0, theme::HOSTILE);
                camera.shake(pos, 0.9);
            }
            EventKind::Treasure | EventKind::QuestDone => self.celebrate(pos, 2.2, theme::GOLD),
            EventKind::Ambush => camera.shake(camera.centre, 0.4),
            _ => {}
        }
    }
}
