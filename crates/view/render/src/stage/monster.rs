//! Draws a monster from above: its animated limbs, body and eyes, the warning of its next attack, and the icons of
//! its state.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::{MonsterView, Warning};
use sim::Terrain;
use sim::wilds::{Breed, MonsterState};
use text::tr;

use super::Appearances;
use crate::art::{Paint, Sprite, theme};
use crate::canvas::{Align, Canvas, Image};
use crate::content::{self, Gait, Part};

/// The half-width of a monster's picture, as a multiple of its collision radius.
const SIZE: f32 = 2.1;
/// A boss is drawn closer to its radius, or shots would seem to pass through much of its picture.
const BOSS_SIZE: f32 = 1.65;
/// A grown monster is drawn this many times larger.
const GROWTH: f32 = 1.18;
const EARTH: Paint = Paint::hex(0x8a6844);

fn radius(monster: &MonsterView) -> f32 {
    monster.species.tuning().radius.to_num()
}

pub fn half_size(monster: &MonsterView) -> f32 {
    let size = if monster.species.is_boss() { BOSS_SIZE } else { SIZE };
    let growths = i32::from(monster.is_grown) + i32::from(monster.breed == Breed::Elite);
    size * radius(monster) * GROWTH.powi(growths)
}

/// How a monster's state and gait deform its picture.
struct Posture {
    /// The scale along the monster's aim, and across it.
    stretch: Vec2,
    /// The offset along the monster's aim, as a fraction of its size.
    lunge: f32,
    turn: f32,
    /// The monster's height above its shadow, in tiles.
    height: f32,
    /// The phase and the amplitude of the limbs' swing, in radians.
    beat: f32,
    swing: f32,
}

fn posture(monster: &MonsterView, gait: Gait, time: f32) -> Posture {
    let (time, pace) = (time + 1.7 * f32::from(monster.id % 16), (monster.velocity.length() / 2.5).min(1.0));
    let breath = 0.025 * (2.6 * time).sin();
    let mut posture = Posture {
        stretch: vec2(1.0, 1.0 + breath),
        lunge: 0.0,
        turn: 0.0,
        height: 0.0,
        beat: 15.0 * time,
        swing: 0.7 * pace,
    };
    match gait {
        Gait::Trot => posture.turn = 0.06 * pace * posture.beat.sin(),
        Gait::Hop => posture.height = 0.2 * pace * (7.0 * time).sin().abs(),
        Gait::Flap(beats) => {
            (posture.beat, posture.swing, posture.height) = (TAU * beats * time, 0.3, 0.3 + 2.0 * breath)
        }
        Gait::Drift => (posture.beat, posture.swing, posture.height) = (2.4 * time, 0.35, 0.1 + 2.0 * breath),
        Gait::Roll => posture.turn = 0.45 * pace * (6.0 * time).sin(),
    }
    let progress = monster.progress;
    match monster.state {
        MonsterState::WindingUp => {
            let is_rearing = matches!(monster.warning, Warning::Slam(_) | Warning::Spell(_));
            posture.stretch *= if is_rearing {
                Vec2::splat(1.0 + 0.25 * progress)
            } else {
                vec2(1.0 - 0.2 * progress, 1.0 + 0.16 * progress)
            };
            posture.lunge = if is_rearing { 0.0 } else { -0.22 * progress };
            posture.turn += 0.07 * progress * (60.0 * time).sin();
        }
        MonsterState::Dashing | MonsterState::Dodging => {
            (posture.stretch, posture.beat) = (vec2(1.22, 0.86), 34.0 * time)
        }
        MonsterState::Attacking | MonsterState::Recovering => posture.lunge = 0.25 * (1.0 - progress).powi(4),
        MonsterState::Blocking => posture.lunge = 0.06,
        MonsterState::Stunned | MonsterState::Dazed => {
            (posture.turn, posture.height) = (0.35 * (9.0 * time).sin(), 0.0)
        }
        MonsterState::Asleep => {
            (posture.stretch, posture.swing, posture.height) = (Vec2::splat(0.92 + 2.0 * breath), 0.0, 0.0)
        }
        MonsterState::Arriving => posture.stretch *= (4.0 * progress - 3.0).max(0.0),
        MonsterState::Fainted if monster.owner.is_none() => {
            (posture.stretch, posture.turn) = (Vec2::splat(1.0 - progress), 5.0 * progress)
        }
        MonsterState::Fainted => {
            (posture.stretch, posture.turn, posture.swing, posture.height) = (Vec2::splat(0.8), 1.2, 0.0, 0.0)
        }
        _ => {}
    }
    posture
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
    let style = content::species(monster.species);
    let Posture { stretch, lunge, turn, height, beat, swing } = posture(monster, style.gait, time);
    let angle = monster.aim + turn;
    let (half, forward) = (size * stretch, Vec2::from_angle(angle));
    let pos = monster.pos + forward * lunge * size - Vec2::Y * height * size;
    let at = |[x, y]: [f32; 2], side: f32| pos + forward.rotate(vec2(x, y * side) * half);
    let [body, marking, limbs] =
        style.paints[usize::from(monster.breed == Breed::Rare)].map(|paint| match monster.state {
            _ if let Some(shade) = shade => shade,
            _ if monster.is_hurt => paint.mix(theme::WHITE, 0.7),
            MonsterState::Fainted | MonsterState::Asleep => paint.shaded(0.68),
            _ => paint,
        });
    let image = |part| Image::Monster(monster.species, part);
    if half.min_element() < 0.02 * size {
        return;
    }

    for (pair, &joint) in (0..).zip(style.joints) {
        for side in [-1.0, 1.0] {
            let (sway, reach) = match style.gait {
                Gait::Flap(_) => (side * swing * beat.sin(), 0.85 + 0.5 * swing * beat.cos()),
                Gait::Drift => (side * swing * (beat + 1.9 * pair as f32).sin(), 1.0),
                _ => (swing * (beat + PI * pair as f32).sin(), 1.0),
            };
            let splay = if style.joints.len() > 2 { side * 0.8 * (pair - 1) as f32 } else { 0.0 };
            canvas.outlined_stretched(
                image(Part::Limb),
                at(joint, side),
                half * vec2(1.0, side * reach),
                angle + sway + splay,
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
    canvas.outlined_stretched(image(Part::Marking), pos, half, angle, marking);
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
            canvas.disc(eye, width, if is_angry { theme::HOSTILE } else { theme::WHITE });
            canvas.disc(eye + forward * 0.35 * width, 0.55 * width, theme::NIGHT);
        }
    }
}

/// Draws a monster for a menu, filling `rect`. With a `shade`, the monster is a silhouette of that colour.
pub fn monster_portrait(canvas: &mut Canvas, mut monster: MonsterView, rect: Rect, shade: Option<Paint>) {
    let time = canvas.decoration_time_s();
    // A flying monster is drawn above its position, so the position is lowered to keep the picture centred.
    monster.pos = Vec2::Y * posture(&monster, content::species(monster.species).gait, 0.0).height;
    canvas.within(rect, Vec2::splat(1.9), |canvas| monster_figure(canvas, &monster, 1.0, shade, 0.4 * time));
}

/// Marks on the floor where a monster's attack is about to land. An attack that no shield stops is violet.
pub fn warning(canvas: &mut Canvas, terrain: &Terrain, monster: &MonsterView, looks: &Appearances) {
    if monster.state != MonsterState::WindingUp {
        return;
    }
    let (pos, progress, forward) = (monster.pos, monster.progress, Vec2::from_angle(monster.aim));
    let own = monster.owner.map(|seat| looks.paint(seat).faded(0.6));
    let [usual, unblockable] = [theme::HOSTILE, theme::VIOLET].map(|paint| own.unwrap_or(paint));
    let reach = |most: f32| scene::reach(terrain, pos, forward, most);
    match monster.warning {
        Warning::Shots(_) => {
            let mouth = pos + forward * (radius(monster) + 0.3);
            canvas.halo(mouth, 0.4 + 0.7 * progress, usual.glow(1.0));
            canvas.ring(mouth, 0.9 * (1.1 - progress), 0.06, usual.mix(theme::WHITE, progress));
        }
        Warning::Line(most) | Warning::Lance(most) => {
            let paint = if matches!(monster.warning, Warning::Lance(_)) { unblockable } else { usual };
            canvas.line(
                pos,
                pos + forward * reach(most),
                0.03 + 0.12 * progress.powi(3),
                paint.faded(0.4 + 0.6 * progress),
            );
        }
        Warning::Charge(most) => {
            let length = reach(most);
            canvas.line(pos, pos + forward * length, 2.0 * radius(monster), usual.faded(0.16));
            for along in (1..=(length / 0.9) as i32).map(|step| 0.9 * step as f32) {
                let strength = if along < progress * length { 0.95 } else { 0.3 };
                canvas.sprite(
                    Sprite::Arrow,
                    pos + forward * along,
                    0.5 * radius(monster),
                    monster.aim,
                    usual.faded(strength),
                );
            }
        }
        Warning::Slam(reach) => {
            canvas.disc(pos, reach * progress, unblockable.faded(0.25));
            canvas.ring(pos, reach, 0.09, unblockable);
        }
        Warning::Spell(reach) => {
            canvas.ring(pos, reach * progress, 0.05, theme::GREEN.faded(0.5));
            canvas.halo(pos, 1.6, theme::GREEN.glow(0.6 * progress));
        }
    }
}

pub fn draw(canvas: &mut Canvas, monster: &MonsterView, looks: &Appearances, time: f32) {
    let (pos, size) = (monster.pos, half_size(monster));
    match monster.state {
        MonsterState::Digging => return mound(canvas, monster, time),
        MonsterState::Arriving => {
            canvas.sprite(
                Sprite::Smoke,
                pos,
                1.2 * size * monster.progress.sqrt(),
                3.0 * time,
                theme::NIGHT.faded(0.8),
            );
            canvas.ring(pos, size * (1.6 - monster.progress), 0.06, theme::HOSTILE.faded(0.8));
        }
        MonsterState::Fainted if monster.owner.is_none() => {}
        _ => {
            canvas.blurred(Sprite::Circle, pos + vec2(0.08, 0.16), 0.8 * size, 0.0, theme::NIGHT.faded(0.65))
        }
    }
    if canvas.is_high_contrast && monster.owner.is_none() {
        canvas.ring(pos, 0.85 * size, 0.07, theme::HOSTILE);
    }
    let collar = monster
        .owner
        .map(|seat| looks.paint(seat))
        .or((monster.breed == Breed::Rivals).then_some(theme::DANGER))
        .or((monster.breed == Breed::Elite).then_some(theme::GOLD));
    if let Some(paint) = collar {
        canvas.halo(pos, 2.0 * size, paint.glow(if monster.is_ridden { 0.5 } else { 0.2 }));
        canvas.ring(pos, 0.9 * size, if monster.is_ridden { 0.09 } else { 0.05 }, paint.faded(0.85));
    }
    canvas.opacity = if monster.state == MonsterState::Dodging { 0.5 } else { 1.0 };
    monster_figure(canvas, monster, size, None, time);
    canvas.opacity = 1.0;

    armour(canvas, monster, time);
    let guard = (monster.aim - 1.2, 2.4);
    match monster.state {
        MonsterState::Blocking => canvas.arc(pos, 0.95 * size, 0.1, guard, theme::ICE.faded(0.85)),
        MonsterState::Reflecting => {
            canvas.soft_arc(pos, size, 0.5, guard, looks.palette.reflected().glow(1.0));
            canvas.arc(pos, size, 0.14, guard, theme::WHITE);
        }
        _ => {}
    }
    for glint in (0..3).filter(|_| monster.breed == Breed::Rare).map(|glint| 0.9 * time + glint as f32 / 3.0)
    {
        let place = pos + Vec2::from_angle(2.4 * glint.floor() + TAU * glint.fract() * 0.1) * 0.8 * size;
        canvas.sprite(Sprite::Star, place, 0.22 * (PI * glint.fract()).sin(), 0.0, theme::GOLD.glow(1.0));
    }
}

/// Draws the plates that circle a boss while it has armour, and the ring of one that can be hurt only by its rally.
fn armour(canvas: &mut Canvas, monster: &MonsterView, time: f32) {
    const PLATES: usize = 12;
    let (pos, reach) = (monster.pos, radius(monster) + 0.75);
    let paint = content::species(monster.species).paints[0][1].mix(theme::STEEL, 0.6);
    for plate in 0..(monster.armour * PLATES as f32).ceil() as usize {
        let angle = 0.5 * time + TAU * (5 * plate % PLATES) as f32 / PLATES as f32;
        let place = pos + Vec2::from_angle(angle) * reach;
        canvas.outlined_stretched(Sprite::Square, place, vec2(0.22, 0.58), angle, paint);
        canvas.stretched(
            Sprite::Shard,
            place + Vec2::from_angle(angle) * 0.16,
            vec2(0.26, 0.3),
            angle,
            theme::WHITE,
        );
    }
    if monster.is_cornered {
        for third in (0..3).map(|third| -1.5 * time + TAU * third as f32 / 3.0) {
            canvas.arc(pos, reach, 0.12, (third, 1.5), theme::GOLD);
        }
    }
}

/// Draws the mound of earth over a monster that is tunnelling.
fn mound(canvas: &mut Canvas, monster: &MonsterView, time: f32) {
    for behind in (0..5).rev().map(|step| step as f32) {
        let place = monster.pos - monster.velocity * 0.04 * behind
            + 0.06 * Vec2::from_angle(25.0 * time + 2.0 * behind);
        canvas.outlined(Sprite::Circle, place, 0.52 - 0.07 * behind, 0.0, EARTH.shaded(1.0 - 0.12 * behind));
    }
}

/// Draws a monster's health bar, and the icons that show it to be asleep, stunned, weak or ready to be caught.
pub fn status_icons(canvas: &mut Canvas, monster: &MonsterView, time: f32) {
    let (pos, size) = (monster.pos, half_size(monster));
    let above = pos - Vec2::Y * (0.85 * size + 0.2);
    match monster.state {
        MonsterState::Asleep => {
            let drift = (0.6 * time + 0.3 * f32::from(monster.id)).fract();
            canvas.label(
                tr!("arena-snore"),
                above + drift * vec2(0.4, -0.5),
                0.4 + 0.3 * drift,
                Align::Centre,
                theme::TEXT.faded(1.3 - drift),
            );
        }
        MonsterState::Stunned => {
            for star in (0..3).map(|star| 6.0 * time + star as f32 * TAU / 3.0) {
                canvas.outlined(
                    Sprite::Star,
                    above + Vec2::from_angle(star) * vec2(0.45, 0.16),
                    0.18,
                    star,
                    theme::GOLD,
                );
            }
        }
        MonsterState::Dazed => {
            let pulse = 0.06 * (7.0 * time).sin();
            canvas.halo(pos, 2.2, theme::GREEN.glow(0.3 + 0.7 * monster.caught));
            canvas.dial(pos, size + 0.2 + pulse, 0.05, 1.0 - monster.progress, theme::GREEN.faded(0.7));
            canvas.dial(pos, size + 0.2, 0.2, monster.caught, theme::WHITE);
            canvas.outlined(Sprite::Visor, above - Vec2::Y * (0.5 + pulse), 0.34, -PI / 2.0, theme::GREEN);
            return;
        }
        MonsterState::Fleeing => canvas.outlined(
            Sprite::Leaf,
            above + vec2(0.5, 0.1 * (14.0 * time).sin()),
            0.16,
            -1.0,
            theme::ICE,
        ),
        MonsterState::Fainted | MonsterState::Digging | MonsterState::Arriving => return,
        _ => {}
    }
    if monster.health < 1.0
        && !monster.species.is_boss()
        && !(monster.is_ridden && monster.level == sim::tuning::DUEL_LEVEL)
    {
        let width = (1.2 * size).max(0.6);
        let paint = match (monster.owner, monster.is_weak) {
            (Some(_), _) => theme::ICE,
            (None, true) => theme::GREEN,
            (None, false) => theme::DANGER,
        };
        canvas.meter(Rect::new(above.x - width / 2.0, above.y - 0.06, width, 0.12), monster.health, paint);
        if monster.is_weak {
            canvas.outlined(
                Sprite::Visor,
                above + Vec2::X * (width / 2.0 + 0.18),
                0.2,
                -PI / 2.0,
                theme::GREEN,
            );
        }
    }
}
