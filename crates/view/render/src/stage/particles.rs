//! Short-lived sparks, smoke and debris, and the marks that stay on the floor. There is a limit on each, past which
//! the oldest are dropped.

use std::collections::VecDeque;

use macroquad::math::{Vec2, vec2};

use crate::art::{Paint, Sprite, theme};
use crate::canvas::{Canvas, Image};

const MAX_PARTICLES: usize = 900;
const MAX_MARKS: usize = 160;

#[derive(Clone, Copy)]
pub enum ParticleKind {
    /// A streak along the particle's path.
    Spark,
    /// A sprite that tumbles and shrinks.
    Debris(Sprite),
    /// A sprite that swells and fades.
    Puff(Sprite),
    /// The edge of what an event reaches.
    Ring,
    /// A sprite that keeps its heading, swells and fades. It is this many times as wide as it is long.
    Wave(Sprite, f32),
    /// A thin, bright cut that is `size` long each way.
    Slash,
    /// A sprite that circles in to its place from `size` away.
    Spiral(Sprite),
    /// A thing that tumbles, and keeps its size.
    Remains(Image),
    /// An upright icon that grows and then shrinks.
    Icon(Image),
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub kind: ParticleKind,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub size: f32,
    pub angle: f32,
    pub paint: Paint,
    pub life_s: f32,
}

#[derive(Default)]
pub struct Particles {
    /// The particles in the air and the marks on the floor, each with its age in seconds.
    flying: VecDeque<(Particle, f32)>,
    marks: VecDeque<(Particle, f32)>,
}

fn push_within(list: &mut VecDeque<(Particle, f32)>, most: usize, particle: Particle) {
    list.drain(..(list.len() + 1).saturating_sub(most));
    list.push_back((particle, 0.0));
}

impl Particles {
    pub fn emit(&mut self, particle: Particle) {
        push_within(&mut self.flying, MAX_PARTICLES, particle);
    }

    /// Adds a mark that slides to rest on the floor, under the fighters, and fades at the end of its life.
    pub fn leave_mark(&mut self, particle: Particle) {
        push_within(&mut self.marks, MAX_MARKS, particle);
    }

    pub fn update(&mut self, elapsed_s: f32) {
        let drag = (-6.0 * elapsed_s).exp();
        for list in [&mut self.flying, &mut self.marks] {
            list.retain_mut(|(particle, age_s)| {
                // This is the exact distance under drag, so that particles fly no further at a low frame rate.
                let travel = particle.velocity * (1.0 - drag) / 6.0;
                (particle.pos, particle.velocity, *age_s) =
                    (particle.pos + travel, particle.velocity * drag, *age_s + elapsed_s);
                if !matches!(particle.kind, ParticleKind::Wave(..)) {
                    particle.angle += travel.length() * 5.0;
                }
                *age_s < particle.life_s
            });
        }
    }

    pub fn draw_marks(&self, canvas: &mut Canvas) {
        for (mark, age_s) in &self.marks {
            let (Particle { pos, size, angle, paint, .. }, fading) =
                (*mark, ((mark.life_s - age_s) / 3.0).min(1.0));
            canvas.opacity = fading;
            match mark.kind {
                ParticleKind::Debris(sprite) | ParticleKind::Puff(sprite) => {
                    canvas.sprite(sprite, pos, size, angle, paint)
                }
                ParticleKind::Wave(sprite, width) => {
                    canvas.stretched(sprite, pos, size * vec2(1.0, width), angle, paint)
                }
                ParticleKind::Remains(image) => canvas.outlined(image, pos, size, angle, paint),
                _ => {}
            }
        }
        canvas.opacity = 1.0;
    }

    /// The large particles are drawn behind the figures, so that they never hide one, and the rest in front.
    pub fn draw(&self, canvas: &mut Canvas, is_behind_figures: bool) {
        let is_large = |kind| {
            matches!(
                kind,
                ParticleKind::Puff(_) | ParticleKind::Ring | ParticleKind::Wave(..) | ParticleKind::Slash
            )
        };
        let layer = self.flying.iter().filter(|(particle, _)| is_large(particle.kind) == is_behind_figures);
        for &(Particle { kind, pos, velocity, size, angle, paint, life_s }, age_s) in layer {
            let left = 1.0 - age_s / life_s;
            let spread = 1.0 - left * left * left;
            match kind {
                ParticleKind::Spark => {
                    canvas.trail(pos, pos - velocity * 0.06, size, paint.faded(left * 2.0))
                }
                ParticleKind::Debris(sprite) => canvas.sprite(sprite, pos, size * left.sqrt(), angle, paint),
                ParticleKind::Puff(sprite) => {
                    canvas.sprite(sprite, pos, size * (0.6 + 0.4 * spread), angle, paint.faded(left))
                }
                ParticleKind::Icon(image) => {
                    canvas.outlined(image, pos, size * (4.0 * left).min(spread), 0.0, paint)
                }
                ParticleKind::Wave(sprite, width) => canvas.stretched(
                    sprite,
                    pos,
                    size * (0.45 + 0.55 * spread) * vec2(1.0, width),
                    angle,
                    paint.faded(1.6 * left),
                ),
                ParticleKind::Slash => {
                    let along = Vec2::from_angle(angle) * size * (0.5 + 0.5 * spread);
                    for (paint, width) in [(paint, 0.2), (theme::WHITE, 0.08)] {
                        for end in [pos + along, pos - along] {
                            canvas.taper([pos, end], [width * size.min(3.5) * left, 0.0], [paint; 2]);
                        }
                    }
                }
                ParticleKind::Spiral(sprite) => {
                    let place = |left: f32| pos + Vec2::from_angle(angle + 4.0 * left) * size * left;
                    canvas.band(&[0.0, 0.07, 0.14, 0.21].map(|ago| place(left + ago)), |share| {
                        (0.16, paint.glow(1.0 - share))
                    });
                    canvas.outlined(sprite, place(left), 0.12 + 0.16 * left, 0.0, paint);
                }
                ParticleKind::Remains(image) => canvas.outlined(image, pos, size, angle, paint),
                ParticleKind::Ring => canvas.ring(
                    pos,
                    size * (0.15 + 0.85 * spread),
                    0.02 + 0.13 * left,
                    paint.faded(left * 1.5),
                ),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_and_marks_are_bounded() {
        let mut particles = Particles::default();
        let spark = Particle {
            kind: ParticleKind::Spark,
            pos: Vec2::ZERO,
            velocity: Vec2::X,
            size: 1.0,
            angle: 0.0,
            paint: Paint::CLEAR,
            life_s: 9.0,
        };
        for _ in 0..5000 {
            particles.emit(spark);
            particles.leave_mark(spark);
        }
        assert_eq!((particles.flying.len(), particles.marks.len()), (MAX_PARTICLES, MAX_MARKS));
    }
}
