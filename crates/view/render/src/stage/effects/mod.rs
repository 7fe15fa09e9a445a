//! The visual effects of each event: particles, flashes and camera shake.

mod flashes;
mod shapes;
mod wilds;

use std::f32::consts::{PI, TAU};

use macroquad::math::Vec2;
use scene::{Scene, point, radians};
use sim::tuning::{BARREL_RADIUS, SPLASH_RADIUS, THUNDER_RADIUS};
use sim::{DamageKind, Event, EventKind, MAX_SEATS, Rng, Seat, Upgrade, Weapon};

use self::flashes::Flashes;
use self::shapes::greatness;
use super::fixtures::{GLASS, WOOD};
use super::particles::{Particle, ParticleKind, Particles};
use super::{Appearances, Camera};
use crate::art::{Paint, Sprite, theme};
use crate::content;

/// How long a fighter is drawn frozen after a hit or a reflect. The simulation itself never pauses.
const HIT_STOP_S: f32 = 0.05;

/// How one fighter is reacting to recent events. The flashes and the recoil start at up to 1, and die away.
#[derive(Clone, Copy, Default)]
pub struct Reaction {
    pub hit_flash: f32,
    pub block_flash: f32,
    pub recoil: f32,
    /// How far the fighter is drawn from its true position, in tiles.
    pub shove: Vec2,
    /// How much longer the fighter is drawn frozen.
    stop_s: f32,
}

pub struct Effects {
    pub particles: Particles,
    pub flashes: Flashes,
    /// How bright the player wants flashes to be, from 0 to 1.
    pub flashiness: f32,
    /// The angles that the viewer has recently been hit from, each with a strength that fades from 1 to 0.
    pub hit_directions: Vec<(f32, f32)>,
    reactions: [Reaction; MAX_SEATS],
    /// The place and the species of a boss that was dying in the last frame.
    dying_boss: Option<(Vec2, sim::wilds::Species)>,
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Particles::default(),
            flashes: Flashes::default(),
            dying_boss: None,
            flashiness: 1.0,
            hit_directions: Vec::new(),
            reactions: Default::default(),
            rng: Rng::new(1),
        }
    }
}

/// A particle that is not moving.
fn stationary(kind: ParticleKind, pos: Vec2, size: f32, paint: Paint, life_s: f32) -> Particle {
    Particle { kind, pos, velocity: Vec2::ZERO, size, angle: 0.0, paint, life_s }
}

impl Effects {
    pub fn reaction(&self, seat: Seat) -> Reaction {
        self.reactions[seat.index()]
    }

    /// A random number from 0 to 1.
    fn random(&mut self) -> f32 {
        self.rng.below(1000) as f32 / 1000.0
    }

    /// A copy of `model` that flies off within `spread` radians of `heading`, at up to `speed`.
    fn scattered(&mut self, model: Particle, (heading, spread): (f32, f32), speed: f32) -> Particle {
        let velocity = Vec2::from_angle(heading + spread * (2.0 * self.random() - 1.0))
            * speed
            * (0.35 + 0.65 * self.random());
        let (size, life_s) =
            (model.size * (0.7 + 0.5 * self.random()), model.life_s * (0.6 + 0.6 * self.random()));
        Particle { velocity, size, life_s, angle: TAU * self.random(), ..model }
    }

    fn burst(&mut self, count: u32, model: Particle, cone: (f32, f32), speed: f32) {
        for _ in 0..count {
            let particle = self.scattered(model, cone, speed);
            self.particles.emit(particle);
        }
    }

    fn sparks(&mut self, count: u32, pos: Vec2, paint: Paint, cone: (f32, f32), speed: f32) {
        self.burst(
            count,
            stationary(ParticleKind::Spark, pos, 0.11, paint.mix(theme::WHITE, 0.35).glow(1.0), 0.32),
            cone,
            speed,
        );
    }

    /// Returns whether the flash is a large one.
    fn flash(&mut self, pos: Vec2, size: f32, paint: Paint) -> bool {
        self.flashes.add(pos, size, paint.glow(self.flashiness))
    }

    fn ring(&mut self, pos: Vec2, size: f32, paint: Paint) {
        self.particles.emit(stationary(ParticleKind::Ring, pos, size, paint.glow(1.0), 0.3 + 0.05 * size));
    }

    fn scorch(&mut self, pos: Vec2, size: f32) {
        let mark = self.scattered(
            stationary(ParticleKind::Puff(Sprite::Smoke), pos, size, theme::NIGHT.faded(0.75), 30.0),
            (0.0, 0.0),
            0.0,
        );
        self.particles.leave_mark(mark);
    }

    /// Shows that `upgrade` has taken effect at `pos`.
    fn upgrade(&mut self, upgrade: Upgrade, pos: Vec2, camera: &mut Camera) {
        let paint = content::upgrade(upgrade).paint;
        let reach = match upgrade {
            // These act on every shot or reflect, and already show on the shot or the shield.
            Upgrade::Twin | Upgrade::Ricochet | Upgrade::Hound | Upgrade::Cannon | Upgrade::Needle => return,
            Upgrade::Tower | Upgrade::Patience | Upgrade::Razor => return,
            Upgrade::Boomerang | Upgrade::Moons | Upgrade::Plate => {
                return self.sparks(5, pos, paint, (0.0, PI), 6.0);
            }
            Upgrade::Thunder => THUNDER_RADIUS.to_num(),
            Upgrade::Phoenix | Upgrade::Nova => 3.0,
            _ => 1.1,
        };
        let sign = stationary(ParticleKind::Icon(upgrade.into()), pos - 0.7 * Vec2::Y, 0.42, paint, 0.6);
        self.particles.emit(Particle { velocity: -5.0 * Vec2::Y, ..sign });
        if reach > 2.0 {
            self.ring(pos, reach, paint);
        }
        self.sparks((5.0 * reach) as u32, pos, paint, (0.0, PI), 5.0 * reach);
        camera.shake(pos, 0.1 * reach);
    }

    /// Shows a shot touching a fighter, before the victim's input has arrived to say whether it is a hit, a block or
    /// a reflect. The effect is small and colourless, since it may turn out to be any of them.
    pub fn contact(&mut self, event: &Event) {
        self.sparks(3, point(event.pos), theme::STEEL, (radians(event.angle) + PI, 1.0), 6.0);
    }

    pub fn play(
        &mut self,
        event: &Event,
        looks: &Appearances,
        viewer: Option<Seat>,
        scene: &Scene,
        camera: &mut Camera,
    ) {
        let (pos, heading, paint) = (point(event.pos), radians(event.angle), looks.paint(event.actor));
        let (forward, all_round) = (Vec2::from_angle(heading), (0.0, PI));
        let (is_actor, is_victim) = (viewer == Some(event.actor), viewer == Some(event.victim));
        // Dust must not give away someone who is hidden.
        let is_seen = scene.fighter(event.actor).is_none_or(|fighter| fighter.opacity > 0.5);
        let smoke =
            |size| stationary(ParticleKind::Puff(Sprite::Smoke), pos, size, theme::DIM.faded(0.35), 0.6);
        match event.kind {
            EventKind::Shot => {
                let muzzle = pos + forward * 0.9;
                let weight = content::weapon(event.weapon).weight;
                self.reactions[event.actor.index()].recoil = 1.0;
                self.flash(muzzle, 1.1 * weight, theme::GOLD);
                self.particles.emit(Particle {
                    angle: heading,
                    ..stationary(
                        ParticleKind::Debris(Sprite::Star),
                        muzzle,
                        0.45,
                        theme::WHITE.glow(self.flashiness),
                        0.07,
                    )
                });
                self.sparks((3.0 * weight) as u32, muzzle, theme::GOLD, (heading, 0.4), 11.0);
                if content::weapon(event.weapon).drops_shells {
                    let shell = stationary(
                        ParticleKind::Debris(Sprite::Leaf),
                        pos + forward * 0.4,
                        0.09,
                        theme::GOLD.shaded(0.7),
                        7.0,
                    );
                    let shell = self.scattered(shell, (heading + 1.8, 0.4), 6.0);
                    self.particles.leave_mark(shell);
                }
                camera.kick(if is_actor { -forward * 0.1 * weight } else { Vec2::ZERO });
            }
            EventKind::Roll if is_seen => self.burst(5, smoke(0.45), (heading + PI, 0.7), 4.0),
            EventKind::Block => {
                let reaction = &mut self.reactions[event.victim.index()];
                (reaction.block_flash, reaction.shove) = (self.flashiness.max(0.4), forward * 0.12);
                self.flash(pos, 1.1, theme::DANGER);
                self.sparks(8, pos, theme::DANGER, (heading + PI, 1.3), 10.0);
                camera.kick(if is_victim { forward * 0.22 } else { Vec2::ZERO });
            }
            // When several shots are reflected at once, only the first flashes, or they would merge into one white
            // blot.
            EventKind::Reflect if self.reaction(event.actor).stop_s > 0.0 => {
                self.sparks(3, pos, looks.palette.reflected(), (heading, 1.4), 13.0)
            }
            EventKind::Reflect => {
                let (paint, greatness) = (looks.palette.rally(event.rally), greatness(event.rally));
                self.reactions[event.actor.index()].stop_s = HIT_STOP_S;
                self.crescents(pos, heading, event.rally, paint);
                camera.shake(pos, if is_actor { 0.4 } else { 0.2 } + 0.25 * greatness);
            }
            EventKind::Perfect => {
                for angle in [heading, heading + PI / 4.0] {
                    let glint = stationary(
                        ParticleKind::Debris(Sprite::Star),
                        pos,
                        1.1,
                        theme::GOLD.mix(theme::WHITE, 0.5).glow(1.0),
                        0.28,
                    );
                    self.particles.emit(Particle { angle, ..glint });
                }
                self.burst(
                    10,
                    stationary(ParticleKind::Debris(Sprite::Star), pos, 0.2, theme::GOLD, 0.6),
                    all_round,
                    11.0,
                );
            }
            EventKind::Miss if is_seen => {
                self.burst(4, Particle { pos: pos + forward * 0.7, ..smoke(0.3) }, (heading, 1.0), 2.0)
            }
            EventKind::ShieldBroken => {
                self.burst(
                    14,
                    stationary(
                        ParticleKind::Debris(Sprite::Shard),
                        pos + forward * 0.6,
                        0.2,
                        theme::ICE,
                        0.7,
                    ),
                    (heading, 1.7),
                    11.0,
                );
                camera.shake(pos, 0.5);
            }
            EventKind::Hit => {
                let reaction = &mut self.reactions[event.victim.index()];
                (reaction.hit_flash, reaction.shove, reaction.stop_s) =
                    (self.flashiness.max(0.4), forward * 0.16, HIT_STOP_S);
                self.flash(pos, 1.2, theme::WHITE);
                self.sparks(9, pos, looks.paint(event.victim), (heading, 0.8), 12.0);
                if is_victim {
                    self.hit_directions.push((heading + PI, 1.0));
                    camera.shake(camera.centre, 0.5);
                }
            }
            EventKind::Impact | EventKind::Bounce => {
                self.flash(pos, 0.7, theme::GOLD);
                self.sparks(
                    4,
                    pos,
                    theme::GOLD,
                    (if event.kind == EventKind::Impact { heading + PI } else { heading }, 1.1),
                    7.0,
                );
                self.scorch(pos, 0.28);
            }
            EventKind::Blast => {
                let reach =
                    if event.damage_kind == DamageKind::Barrel { BARREL_RADIUS } else { SPLASH_RADIUS };
                self.fireball(pos, reach.to_num());
                camera.shake(pos, 0.8);
            }
            EventKind::Kill => {
                let gun = scene
                    .fighter(event.victim)
                    .map_or(Some(Weapon::Pistol), |it| (!it.is_unarmed).then_some(it.weapon));
                self.kill(pos, heading, event.rally, gun, looks.paint(event.victim));
                camera.shake(
                    pos,
                    if is_actor || is_victim { 0.7 } else { 0.35 } + 0.6 * greatness(event.rally),
                );
            }
            EventKind::Spawn => self.beam(pos, 3.0, paint),
            EventKind::Pickup => {
                self.burst(
                    6,
                    stationary(ParticleKind::Debris(Sprite::Star), pos, 0.18, theme::GOLD, 0.5),
                    all_round,
                    6.0,
                );
            }
            EventKind::RoundWon => {
                self.rays(pos, 3.5, paint);
                self.burst(
                    24,
                    stationary(ParticleKind::Debris(Sprite::Star), pos, 0.24, theme::GOLD, 1.2),
                    all_round,
                    13.0,
                );
            }
            EventKind::Upgrade if is_seen => {
                self.upgrade(Upgrade::from_repr(event.detail).unwrap_or_default(), pos, camera)
            }
            EventKind::Mirrored => {
                self.crescents(pos, heading, 0, looks.palette.rally(event.rally));
                self.sparks(3, pos, GLASS, (heading, 1.2), 11.0);
            }
            EventKind::CrateBroken => {
                self.burst(4, smoke(0.8), all_round, 3.0);
                for _ in 0..8 {
                    let plank = self.scattered(
                        stationary(ParticleKind::Debris(Sprite::Shard), pos, 0.2, WOOD.shaded(0.6), 9.0),
                        all_round,
                        8.0,
                    );
                    self.particles.leave_mark(plank);
                }
                camera.shake(pos, 0.2);
            }
            EventKind::Fuse => self.sparks(10, pos, theme::GOLD, all_round, 8.0),
            EventKind::PropBack | EventKind::DoorClosed => self.burst(4, smoke(0.5), all_round, 3.0),
            EventKind::GateEntered | EventKind::GateLeft => {
                let size = if event.detail == Event::OF_A_FIGHTER { 1.8 } else { 0.8 };
                self.beam(pos, 1.5 * size, theme::VIOLET);
            }
            EventKind::Lob => self.sparks(6, pos, paint, (heading, 0.6), 8.0),
            EventKind::Serve => self.beam(pos, 3.0, theme::DANGER),
            EventKind::Feast => self.burst(
                6,
                stationary(ParticleKind::Debris(Sprite::TagHeart), pos, 0.25, theme::DANGER, 0.8),
                all_round,
                5.0,
            ),
            EventKind::LastWord => self.ring(pos, 3.0, theme::HOSTILE),
            EventKind::Capture => self.rays(pos, 4.0, paint),
            EventKind::Lesson => self.rays(pos, 2.0, theme::GREEN),
            EventKind::Spray => self.burst(
                6,
                Particle { paint: looks.palette.fighter(looks.colour(event.actor)).faded(0.5), ..smoke(0.5) },
                all_round,
                3.0,
            ),
            _ => wilds::play(self, event, scene, camera),
        }
    }

    pub fn update(&mut self, scene: &Scene, camera: &mut Camera, elapsed_s: f32) {
        self.particles.update(elapsed_s);
        self.flashes.update(elapsed_s);
        wilds::follow_dying_boss(self, scene, camera, elapsed_s);
        self.hit_directions.retain_mut(|(_, strength)| {
            *strength -= 1.2 * elapsed_s;
            *strength > 0.0
        });
        let fade = (-13.0 * elapsed_s).exp();
        for (seat, reaction) in Seat::all().zip(&mut self.reactions) {
            let stopped_s = reaction.stop_s.min(elapsed_s);
            reaction.stop_s -= stopped_s;
            reaction.shove -= scene.fighter(seat).map_or(Vec2::ZERO, |fighter| fighter.velocity) * stopped_s;
            if reaction.stop_s <= 0.0 {
                *reaction = Reaction {
                    hit_flash: reaction.hit_flash * fade,
                    block_flash: reaction.block_flash * fade,
                    recoil: reaction.recoil * fade,
                    shove: reaction.shove * fade,
                    stop_s: 0.0,
                };
            }
        }
    }
}
