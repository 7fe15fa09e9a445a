//! What only a boss has: its aura, its armour, and the light that breaks out of it as it dies.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};
use scene::MonsterView;
use sim::wilds::{MonsterState, Species};

use super::monster::radius;
use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;
use crate::content;

const VINE: Paint = Paint::hex(0x2c6c38);

/// Draws what spreads on the floor round a boss, and grows with each phase: vines, ice or flames. It is duller than
/// any shot.
pub fn aura(canvas: &mut Canvas, boss: &MonsterView, size: f32, time: f32) {
    let left = if boss.state == MonsterState::Fainted { 1.0 - boss.progress } else { 1.0 };
    let (glow, count) = (content::boss_glow(boss.species), 8 + 2 * boss.phase);
    let reach = size * left * (1.0 + 0.12 * f32::from(boss.phase));
    for index in 0..count {
        let (angle, length) =
            (TAU * f32::from(index) / f32::from(count), reach * [1.0, 0.78][usize::from(index % 2)]);
        let wave = |speed: f32, delay: f32| (speed * time + 2.3 * f32::from(index) - delay).sin();
        let out = |turn: f32, share: f32| boss.pos + Vec2::from_angle(angle + turn) * length * share;
        match boss.species {
            Species::Thornmother => {
                let points = [0.0, 1.0, 2.0, 3.0, 4.0]
                    .map(|link| out(0.05 * link * wave(1.5, 1.3 * link), 0.4 + 0.33 * link));
                for (link, ends) in (0u8..).zip(points.windows(2)) {
                    let (width, along) = (0.3 - 0.07 * f32::from(link), ends[1] - ends[0]);
                    let side = if link % 2 == 0 { 1.0 } else { -1.0 };
                    canvas.sprite(
                        Sprite::Shard,
                        ends[0] + 0.3 * side * along.perp(),
                        0.2 * left,
                        along.to_angle() + side,
                        VINE.shaded(1.5),
                    );
                    canvas.taper(
                        [ends[0], ends[1] + 0.1 * along],
                        [width, width - 0.07],
                        [VINE, VINE.shaded(1.15)],
                    );
                }
                canvas.outlined(Sprite::Star, points[4], 0.26 * left, angle, glow.shaded(0.75));
            }
            Species::Rimehorn => {
                let turn = 0.12 * time;
                let half = vec2(0.55 * length, 0.2 * length);
                canvas.stretched(
                    Sprite::Shard,
                    out(turn, 1.1),
                    half,
                    angle + turn,
                    glow.shaded(0.55).faded(0.75),
                );
                canvas.stretched(
                    Sprite::Shard,
                    out(turn + 0.03, 1.12),
                    half * vec2(0.85, 0.35),
                    angle + turn,
                    glow.faded(0.6),
                );
            }
            _ => {
                let (turn, flicker) = (-0.3 * time, 1.0 + 0.14 * wave(5.0, 0.0));
                let half = vec2(0.55 * length * flicker, 0.36 * length);
                canvas.stretched(
                    Sprite::Flame,
                    out(turn, 0.95),
                    half,
                    angle + turn,
                    Paint::hex(0xb8301c).faded(0.8),
                );
                canvas.stretched(Sprite::Flame, out(turn, 0.82), 0.62 * half, angle + turn, glow.faded(0.85));
            }
        }
    }
}

/// Draws the beams that break out of a dying boss, one after another.
pub fn dying_light(canvas: &mut Canvas, boss: &MonsterView, size: f32) {
    const BEAMS: u8 = 11;
    if boss.state != MonsterState::Fainted {
        return;
    }
    let glow = content::boss_glow(boss.species).mix(theme::WHITE, 0.4).glow(0.8);
    for beam in 0..BEAMS {
        let grown = (6.0 * (boss.progress - 0.8 * f32::from(beam) / f32::from(BEAMS))).min(1.0);
        if grown > 0.0 {
            let end =
                boss.pos + Vec2::from_angle(2.4 * f32::from(beam) + 0.4 * boss.progress) * 3.2 * size * grown;
            canvas.taper([boss.pos, end], [0.08, 0.5 * size], [glow, Paint::CLEAR]);
        }
    }
}

/// Draws the plates that circle a boss while it has armour, and the ring of one that can be hurt only by its rally.
pub fn armour(canvas: &mut Canvas, monster: &MonsterView, time: f32) {
    const PLATES: usize = 12;
    let (pos, reach) = (monster.pos, radius(monster) + 0.75);
    let paint = content::boss_glow(monster.species).mix(theme::STEEL, 0.55);
    for plate in 0..(monster.armour * PLATES as f32).ceil() as usize {
        let angle = 0.5 * time + TAU * (5 * plate % PLATES) as f32 / PLATES as f32;
        let place = pos + Vec2::from_angle(angle) * reach;
        canvas.outlined_stretched(Sprite::Rock, place, vec2(0.3, 0.56), angle, paint);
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
