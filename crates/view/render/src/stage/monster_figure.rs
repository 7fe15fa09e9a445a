//! A monster's figure from above: its tail, limbs, body and eyes, posed by its gait and its state.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::MonsterView;
use sim::wilds::{Breed, MonsterState};

use super::rigs::Rig;
use crate::art::{Paint, theme};
use crate::canvas::{Canvas, Image, Quality};
use crate::content::{self, Deformation, Gait, Part};

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Full,
    /// There is no tail, and only the body has an outline.
    Plain,
}

/// How a monster's state and gait deform its picture.
struct Posture {
    /// The scale along the monster's aim, and across it.
    stretch: Vec2,
    /// The offset along the monster's aim, and its height above its shadow, as fractions of its size.
    lunge: f32,
    height: f32,
    turn: f32,
    /// The phase and the amplitude of the limbs' swing, and how far forward they are held, in radians.
    beat: f32,
    swing: f32,
    limbs: f32,
}

impl Posture {
    fn deform(&mut self, by: Deformation, share: f32) {
        self.stretch *= 1.0 + by.swell * share;
        self.lunge += by.lunge * share;
        self.height += by.rise * share;
        self.turn += by.turn * share;
        self.limbs += by.limbs * share;
    }
}

fn posture(monster: &MonsterView, gait: Gait, rig: &Rig, time: f32) -> Posture {
    let (time, pace) = (time + 1.7 * f32::from(monster.id % 16), (monster.velocity.length() / 2.5).min(1.0));
    let (breath, motion) = (0.025 * (2.6 * time).sin(), content::motion(monster.species));
    // Legs keep time with the ground that is covered, and not with the clock.
    let beat = PI * rig.walked / motion.step_tiles.max(0.1);
    let mut posture = Posture {
        stretch: vec2(1.0, 1.0 + breath),
        lunge: 0.0,
        height: 0.0,
        turn: 0.4 * rig.lag + motion.waddle * pace * beat.sin(),
        beat,
        swing: 0.7 * pace,
        limbs: 0.0,
    };
    match gait {
        Gait::Trot => {}
        Gait::Hop => {
            posture.height = 0.3 * pace * beat.sin().abs();
            posture.stretch *= 1.0 + vec2(-0.12, 0.12) * pace * (2.0 * beat).cos();
        }
        Gait::Flap(beats) => {
            (posture.beat, posture.swing, posture.height) = (TAU * beats * time, 0.3, 0.3 + 2.0 * breath)
        }
        Gait::Drift => (posture.beat, posture.swing, posture.height) = (2.4 * time, 0.35, 0.1 + 2.0 * breath),
        Gait::Roll => posture.turn = 0.45 * pace * (2.4 * rig.walked).sin(),
    }
    posture.deform(motion.flinch, rig.flinch);
    let progress = monster.progress;
    match monster.state {
        MonsterState::WindingUp => {
            posture.deform(motion.wind_up, progress * (2.0 - progress));
            posture.turn += 0.05 * progress * (60.0 * time).sin();
        }
        MonsterState::Dashing | MonsterState::Dodging => posture.stretch = vec2(1.22, 0.86),
        // The body springs back through its rest, the other way.
        MonsterState::Attacking | MonsterState::Recovering => posture.deform(
            Deformation { lunge: -0.5, rise: 0.0, turn: 0.0, ..motion.wind_up },
            -0.5 * (1.0 - progress).powi(4),
        ),
        MonsterState::Blocking => posture.lunge = 0.06,
        MonsterState::Stunned | MonsterState::Dazed => {
            (posture.turn, posture.height) = (0.35 * (9.0 * time).sin(), 0.0)
        }
        MonsterState::Asleep => {
            (posture.stretch, posture.swing, posture.height) = (Vec2::splat(0.92 + 2.0 * breath), 0.0, 0.0)
        }
        MonsterState::Arriving => posture.stretch *= (4.0 * progress - 3.0).max(0.0),
        MonsterState::Fainted if monster.species.is_boss() => {
            posture.deform(motion.death, progress * progress);
            posture.lunge += 0.05 * (50.0 * time).sin();
        }
        MonsterState::Fainted if monster.owner.is_none() => {
            posture.deform(motion.death, progress * (2.0 - progress))
        }
        MonsterState::Fainted => {
            (posture.stretch, posture.turn, posture.swing, posture.height) = (Vec2::splat(0.8), 1.2, 0.0, 0.0)
        }
        _ => {}
    }
    posture
}

fn tail(
    canvas: &mut Canvas,
    rig: &Rig,
    root: Vec2,
    [length, width]: [f32; 2],
    paints: [Paint; 2],
    time: f32,
) {
    let points = rig.tail_points(root, length, |link| 0.3 * (4.0 * time - 1.4 * link).sin());
    let widths = [0.7, 1.0, 0.8, 0.1].map(|share| share * width);
    canvas.tapers(points, widths, |point| paints[0].mix(paints[1], point / 2.0 - 0.5));
}

/// Draws only the monster's body, limbs and eyes. `size` is half its picture's width. With a `shade`, the monster is
/// a silhouette of that colour.
pub fn monster_figure(
    canvas: &mut Canvas,
    monster: &MonsterView,
    size: f32,
    shade: Option<Paint>,
    time: f32,
) {
    draw(canvas, monster, (&Rig::at_rest(monster.aim), Finish::Full), size, shade, time);
}

/// Draws [`monster_figure`] as it moves.
pub fn draw(
    canvas: &mut Canvas,
    monster: &MonsterView,
    (rig, finish): (&Rig, Finish),
    size: f32,
    shade: Option<Paint>,
    time: f32,
) {
    let (style, motion) = (content::species(monster.species), content::motion(monster.species));
    let Posture { stretch, lunge, turn, height, beat, swing, limbs: held } =
        posture(monster, style.gait, rig, time);
    let angle = monster.aim + turn;
    let (half, forward) = (size * stretch, Vec2::from_angle(angle));
    let pos = monster.pos + forward * lunge * size - Vec2::Y * height * size;
    let at = |[x, y]: [f32; 2], side: f32| pos + forward.rotate(vec2(x, y * side) * half);
    let [body, marking, limbs] =
        style.paints[usize::from(monster.breed == Breed::Rare)].map(|paint| match monster.state {
            _ if let Some(shade) = shade => shade,
            // A boss is large and often hit, so it would flash too much.
            _ if monster.is_hurt => {
                paint.mix(theme::WHITE, if monster.species.is_boss() { 0.15 } else { 0.7 })
            }

            MonsterState::Fainted | MonsterState::Asleep => paint.shaded(0.68),
            _ => paint,
        });
    let image = |part| Image::Monster(monster.species, part);
    if half.min_element() < 0.02 * size {
        return;
    }

    let draw_part = if finish == Finish::Full { Canvas::outlined_stretched } else { Canvas::stretched };
    if motion.tail[0] > 0.0 && finish == Finish::Full && canvas.quality > Quality::Low {
        let measures = motion.tail.map(|share| share * half.min_element());
        tail(canvas, rig, at([-0.36, 0.0], 1.0), measures, [body.shaded(0.7), marking], time);
    }
    for (pair, &joint) in (0..).zip(style.joints) {
        for side in [-1.0, 1.0] {
            let (sway, reach, step) = match style.gait {
                Gait::Flap(_) => (side * swing * beat.sin() + rig.lag, 0.85 + 0.5 * swing * beat.cos(), 0.0),
                Gait::Drift => (side * swing * (beat + 1.9 * pair as f32).sin() + rig.lag, 1.0, 0.0),
                _ => {
                    let (along, lift) = rig.foot(motion.step_tiles.max(0.1), (pair % 2 == 0) == (side > 0.0));
                    (
                        -0.4 * side * swing * along,
                        1.0 + 0.25 * swing * lift,
                        0.6 * swing * along * motion.step_tiles,
                    )
                }
            };
            let splay = if style.joints.len() > 2 { side * 0.8 * (pair - 1) as f32 } else { 0.0 };
            draw_part(
                canvas,
                image(Part::Limb),
                at(joint, side) + forward * step.clamp(-0.25 * size, 0.25 * size),
                half * vec2(1.0, side * reach),
                angle + sway + splay - side * held,
                limbs,
            );
        }
    }
    if monster.is_grown || monster.phase > 0 {
        let paint =
            shade.unwrap_or(if monster.phase > 1 { theme::HOSTILE } else { marking.mix(theme::GOLD, 0.45) });
        canvas.outlined_stretched(
            image(Part::Ornament),
            pos,
            half * (1.0 + 0.12 * f32::from(monster.phase)),
            angle,
            paint,
        );
    }
    canvas.outlined_stretched(image(Part::Body), pos, half, angle, body);
    draw_part(canvas, image(Part::Marking), pos, half, angle, marking);
    if shade.is_some() {
        return;
    }
    let is_shut = matches!(monster.state, MonsterState::Asleep | MonsterState::Fainted | MonsterState::Dazed);
    let is_angry = monster.state == MonsterState::WindingUp && monster.owner.is_none();
    let width = size * if monster.species.is_boss() { 0.055 } else { 0.085 };
    for eye in [-1.0, 1.0].map(|side| at(style.eye, side)) {
        if is_shut {
            canvas.line(
                eye - forward.perp() * width,
                eye + forward.perp() * width,
                0.6 * width,
                theme::NIGHT,
            );
        } else {
            canvas.disc(eye, 1.25 * width, theme::NIGHT);
            canvas.disc(
                eye,
                width,
                if is_angry || monster.phase > 0 { theme::HOSTILE } else { theme::WHITE },
            );
            canvas.disc(eye + forward * 0.35 * width, 0.55 * width, theme::NIGHT);
        }
    }
}

/// Draws a monster for a menu, filling `rect`. With a `shade`, the monster is a silhouette of that colour.
pub fn monster_portrait(canvas: &mut Canvas, mut monster: MonsterView, rect: Rect, shade: Option<Paint>) {
    let time = canvas.decoration_time_s();
    // A flying monster is drawn above its position, so the position is lowered to keep the picture centred.
    monster.pos =
        Vec2::Y * posture(&monster, content::species(monster.species).gait, &Rig::default(), 0.0).height;
    canvas.within(rect, Vec2::splat(1.9), |canvas| monster_figure(canvas, &monster, 1.0, shade, 0.4 * time));
}
