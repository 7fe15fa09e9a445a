//! The shape of each great event. A return is crescents, a kill is a cross of cuts, a blast is a ball of flames, a
//! catch winds inward, and a triumph is rays. A ring only ever shows how far something reaches.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use macroquad::math::Vec2;
use sim::Weapon;

use super::{Effects, stationary};
use crate::art::{Paint, Sprite, theme};
use crate::content;
use crate::stage::body::helmet_paint;
use crate::stage::particles::{Particle, ParticleKind};
use crate::stage::shot::TOP_RALLY;

/// What a fighter leaves on the floor stays for this long.
const REMAINS_S: f32 = 25.0;
const FLAME: Paint = Paint::hex(0xff5a20);

/// How great a rally is, from 0 to 1.
pub fn greatness(rally: u8) -> f32 {
    f32::from(rally.min(TOP_RALLY)) / f32::from(TOP_RALLY)
}

fn round_about(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| TAU * f32::from(index) / f32::from(count))
}

impl Effects {
    /// Sends crescents after a returned shot, one more for every three returns, and ripples over the floor.
    pub(super) fn crescents(&mut self, pos: Vec2, heading: f32, rally: u8, paint: Paint) {
        if rally > 2 && !self.flashes.admit_waves() {
            return;
        }
        self.flash(pos, 1.5 + greatness(rally), paint);
        self.sparks(8, pos, paint, (heading, 1.2), 13.0);
        let (forward, greatness) = (Vec2::from_angle(heading), greatness(rally));
        for wave in (0..=rally.min(TOP_RALLY) / 3).map(f32::from) {
            let size = 0.65 + 0.15 * greatness + 0.1 * wave;
            let crescent = stationary(
                ParticleKind::Wave(Sprite::Crescent, 1.5),
                pos,
                size,
                paint.glow(0.85 / (1.0 + 0.8 * wave)),
                0.3,
            );
            self.particles.emit(Particle {
                velocity: forward * (3.0 + 5.0 * wave),
                angle: heading,
                ..crescent
            });
        }
        if rally >= 4 {
            self.ring(pos, 2.0 + 4.0 * greatness, paint.shaded(0.16));
        }
    }

    pub(super) fn cuts(&mut self, pos: Vec2, heading: f32, size: f32, paint: Paint) {
        for (turn, length) in [(0.0, size), (1.15, 0.55 * size)] {
            let cut = stationary(ParticleKind::Slash, pos, length, paint, 0.3 + 0.04 * size);
            self.particles.emit(Particle { angle: heading + turn, ..cut });
        }
    }

    /// Throws a fighter's helmet, gun and shards along the shot that killed them, where they stay.
    pub(super) fn kill(&mut self, pos: Vec2, heading: f32, rally: u8, gun: Option<Weapon>, paint: Paint) {
        let (forward, force) = (Vec2::from_angle(heading), 1.0 + 1.6 * greatness(rally));
        self.flash(pos, 2.8 * force, paint);
        self.cuts(pos, heading, 2.8 * force, paint);
        self.sparks((14.0 * force) as u32, pos, paint, (heading, 0.7), 20.0 * force);
        let skull =
            stationary(ParticleKind::Icon(Sprite::Skull.into()), pos, 0.5 + 0.2 * force, theme::WHITE, 0.8);
        self.particles.emit(Particle { velocity: -5.0 * Vec2::Y, ..skull });

        let stain = stationary(
            ParticleKind::Wave(Sprite::Splat, 0.7),
            pos + 0.5 * force * forward,
            0.5 + 0.7 * force,
            paint.shaded(0.3).faded(0.7),
            REMAINS_S,
        );
        self.particles.leave_mark(Particle { angle: heading, ..stain });
        let piece = |kind, size, paint: Paint| stationary(kind, pos, size, paint.shaded(0.55), REMAINS_S);
        for _ in 0..(6.0 * force) as u32 {
            let shard = self.scattered(
                piece(ParticleKind::Debris(Sprite::Shard), 0.17, paint),
                (heading, 0.7),
                12.0 * force,
            );
            self.particles.leave_mark(shard);
        }
        let helmet = piece(ParticleKind::Remains(Sprite::Helmet.into()), 0.34, helmet_paint(paint));
        let gun = gun.map(|gun| piece(ParticleKind::Remains(gun.into()), 0.5, content::weapon(gun).paint));
        for (thing, turn) in [helmet].into_iter().chain(gun).zip([0.2, -0.4]) {
            self.particles
                .leave_mark(Particle { velocity: Vec2::from_angle(heading + turn) * 9.0 * force, ..thing });
        }
    }

    /// Fills `reach` with flames that point outward, under smoke.
    pub(super) fn fireball(&mut self, pos: Vec2, reach: f32) {
        let smoke =
            stationary(ParticleKind::Puff(Sprite::Smoke), pos, 0.6 * reach, theme::NIGHT.faded(0.6), 0.8);
        self.burst(5, smoke, (0.0, PI), 5.0 * reach);
        // Like a flash, a blast that follows closely on another is dull.
        let heat = if self.flash(pos, 1.0 + 1.6 * reach.max(1.1), theme::GOLD) {
            0.6 + 0.4 * self.flashiness
        } else {
            0.45
        };
        for (paint, share, count) in [(FLAME, 1.0, 9), (theme::GOLD, 0.55, 6)] {
            for angle in round_about(count) {
                let (angle, length) =
                    (angle + 0.5 * self.random(), share * reach * (0.45 + 0.2 * self.random()));
                let flame =
                    stationary(ParticleKind::Wave(Sprite::Flame, 0.8), pos, length, paint.shaded(heat), 0.42);
                self.particles.emit(Particle {
                    velocity: Vec2::from_angle(angle) * 7.0 * length,
                    angle,
                    ..flame
                });
            }
        }
        self.sparks(16, pos, theme::GOLD, (0.0, PI), 19.0);
        self.scorch(pos, 0.8 * reach);
    }

    /// Winds `sprite`s in to `pos`.
    pub(super) fn spiral(&mut self, pos: Vec2, reach: f32, sprite: Sprite, paint: Paint) {
        for angle in round_about(6) {
            self.particles
                .emit(Particle { angle, ..stationary(ParticleKind::Spiral(sprite), pos, reach, paint, 0.8) });
        }
    }

    pub(super) fn rays(&mut self, pos: Vec2, reach: f32, paint: Paint) {
        self.flash(pos, reach, paint);
        for (index, angle) in round_about(12).enumerate() {
            let length = reach * [0.5, 0.32][index % 2];
            let ray = stationary(ParticleKind::Wave(Sprite::Shard, 0.16), pos, length, paint.glow(0.8), 0.55);
            self.particles.emit(Particle { velocity: Vec2::from_angle(angle) * 9.0 * length, angle, ..ray });
        }
    }

    /// An upright beam, in which something arrives.
    pub(super) fn beam(&mut self, pos: Vec2, height: f32, paint: Paint) {
        self.flash(pos, 1.2, paint);
        self.particles.emit(Particle {
            angle: FRAC_PI_2,
            ..stationary(ParticleKind::Wave(Sprite::Glow, 0.28), pos, height, paint.glow(1.0), 0.4)
        });
        self.sparks(6, pos, paint, (-FRAC_PI_2, 0.25), 14.0);
    }
}
