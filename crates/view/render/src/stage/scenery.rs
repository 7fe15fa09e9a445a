//! The decoration on each theme's floors and walls. None of it is bright or shaped like a shot, and none of it
//! affects the rules.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use sim::{Cell, Theme};

use super::arena::{cell_randoms, middle};
use crate::art::{Icon, Paint, Sprite, theme};
use crate::canvas::Canvas;

/// The share of a forge's tiles that are stained, and with those that have a hot grate.
const STAINED_PCT: u32 = 7;
const GRATED_PCT: u32 = 10;

fn kind_of_floor(cell: Cell) -> u32 {
    (100.0 * cell_randoms::<3>(cell)[2]) as u32
}

pub fn has_grate(cell: Cell) -> bool {
    (STAINED_PCT..GRATED_PCT).contains(&kind_of_floor(cell))
}

pub fn on_floor(canvas: &mut Canvas, theme: Theme, cell: Cell) {
    let [_, _, _, across, down, turn] = cell_randoms(cell);
    let (pos, angle) = (middle(cell) + 0.5 * (vec2(across, down) - 0.5), TAU * turn);
    let out = |turn: f32, distance: f32| pos + Vec2::from_angle(angle + turn) * distance;
    match (theme, kind_of_floor(cell)) {
        (Theme::Forge, 0..STAINED_PCT) => {
            canvas.sprite(Sprite::Smoke, pos, 0.9, angle, theme::NIGHT.faded(0.45))
        }
        (Theme::Forge, STAINED_PCT..GRATED_PCT) => {
            let (grate, heat) = (middle(cell), Paint::hex(0xb8431c).shaded(0.55 + 0.12 * angle.sin()));
            canvas.halo(grate, 1.3, heat.glow(0.4));
            canvas.sprite(Sprite::Square, grate, 0.5, 0.0, Paint::hex(0x17121a));
            for bar in [-0.21, -0.07, 0.07, 0.21] {
                canvas.line(grate + vec2(-0.27, bar), grate + vec2(0.27, bar), 0.05, heat);
            }
        }
        (Theme::Forge, GRATED_PCT..14) => canvas.sprite(Icon::Gear, pos, 0.17, angle, Paint::hex(0x5b5058)),
        (Theme::Garden, 0..34) => {
            for blade in [-0.55, 0.0, 0.5] {
                let lean = blade - FRAC_PI_2 + 0.12 * pos.x.sin();
                let green = Paint::hex(0x35613a).shaded(0.85 + 0.3 * turn);
                canvas.stretched(
                    Sprite::Leaf,
                    pos + 0.12 * Vec2::from_angle(lean),
                    vec2(0.17, 0.09),
                    lean,
                    green,
                );
            }
        }
        (Theme::Garden, 34..42) => {
            for (stone, size) in [(pos, 0.3), (out(0.0, 0.38), 0.16)] {
                canvas.stretched(
                    Sprite::Circle,
                    stone + 0.04,
                    size * vec2(1.1, 0.8),
                    angle,
                    theme::NIGHT.faded(0.35),
                );
                canvas.stretched(Sprite::Circle, stone, size * vec2(1.1, 0.8), angle, Paint::hex(0x44564e));
            }
        }
        (Theme::Garden, 42..50) => {
            let petal = Paint::hex(if turn < 0.5 { 0x7f76b4 } else { 0x96a58c });
            (0..3).for_each(|bloom| {
                canvas.sprite(Sprite::Cross, out(2.1 * bloom as f32, 0.2), 0.08, angle, petal)
            });
        }
        (Theme::Glacier, 0..16) => {
            canvas.stretched(Sprite::Smoke, pos, vec2(1.2, 0.5), -0.3, Paint::hex(0x8ea3c8).faded(0.26))
        }
        (Theme::Glacier, 16..22) | (Theme::Temple, 0..8) => {
            for branch in [0.0, 2.3, 4.0] {
                let (knee, dark) = (out(branch, 0.2), theme::NIGHT.faded(0.35));
                canvas.line(pos, knee, 0.035, dark);
                canvas.line(knee, out(branch + 0.4, 0.4), 0.025, dark);
            }
        }
        (Theme::Glacier, 22..27) => {
            canvas.sprite(Sprite::Shard, pos, 0.2, angle, Paint::hex(0x252d44));
            canvas.sprite(Sprite::Shard, pos - 0.04, 0.14, angle, Paint::hex(0x7486a8));
        }
        (Theme::Temple, 8..15) => {
            (0..3).for_each(|petal| {
                canvas.sprite(
                    Sprite::Leaf,
                    out(1.9 * petal as f32, 0.1 + 0.1 * petal as f32),
                    0.09,
                    angle + petal as f32,
                    Paint::hex(0x7c4672),
                )
            });
        }
        (Theme::Temple, 15..21) => {
            canvas.stretched(Sprite::Smoke, pos, vec2(1.0, 0.6), angle, Paint::hex(0x8c7660).faded(0.2))
        }
        _ => {}
    }
}

/// Whether a wall has a gear or a flame on it. `joins` is as for [`on_wall`].
pub fn moves_on_wall(theme: Theme, cell: Cell, joins: [bool; 2]) -> bool {
    let [kind] = cell_randoms(cell);
    match theme {
        Theme::Forge => kind < 0.14,
        Theme::Temple => kind < 0.08 || joins == [false; 2],
        Theme::Garden | Theme::Glacier => false,
    }
}

/// The middle of a wall's top.
fn hub_of(cell: Cell) -> Vec2 {
    middle(cell) - vec2(0.0, 0.27)
}

/// Draws a wall's gear or flame.
pub fn moving_on_wall(canvas: &mut Canvas, theme: Theme, cell: Cell, time: f32) {
    let [_, _, _, turn] = cell_randoms(cell);
    let (hub, angle) = (hub_of(cell), TAU * turn);
    if theme == Theme::Forge {
        return canvas.outlined(Icon::Gear, hub, 0.46, 0.6 * time + angle, Paint::hex(0x8a7468));
    }
    let (flicker, lean) =
        (0.9 + 0.1 * (9.0 * time + angle).sin(), 0.15 * (5.0 * time + angle).sin() - FRAC_PI_2);
    for (size, paint) in [(0.3, 0xe8cf96), (0.17, 0xfff8e0)] {
        canvas.stretched(
            Sprite::Shard,
            hub - vec2(0.0, 0.4 * size),
            size * vec2(flicker, 0.8),
            lean,
            Paint::hex(paint),
        );
    }
}

/// Decorates the `top` of a wall of colour `wall`. `joins` says whether the wall continues to the east, and to the
/// south.
pub fn on_wall(canvas: &mut Canvas, theme: Theme, cell: Cell, top: Rect, wall: Paint, joins: [bool; 2]) {
    let [kind, across, down, turn] = cell_randoms(cell);
    let (hub, angle) = (hub_of(cell), TAU * turn);
    let spot = top.center() + 0.4 * (vec2(across, down) - 0.5);
    let onward =
        [Vec2::X, Vec2::Y].into_iter().zip(joins).filter(|(_, joins)| *joins).map(|(way, _)| hub + way);
    let inset = (top.size() / 2.0 - 0.1) / 0.75;
    match theme {
        Theme::Forge => {
            for next in onward {
                canvas.line(hub + 0.05, next + 0.05, 0.26, wall.shaded(0.55));
                canvas.line(hub, next, 0.22, Paint::hex(0x86604a));
                canvas.line(hub - 0.04, next - 0.04, 0.05, Paint::hex(0xb98a66));
            }
            if !moves_on_wall(theme, cell, joins) {
                canvas.sprite(Sprite::Square, hub, 0.24, 0.0, wall.shaded(0.68));
            }
        }
        Theme::Garden => {
            canvas.stretched(Sprite::Square, top.center(), inset, 0.0, wall.shaded(0.8 + 0.14 * turn));
            for clump in 0..(7.0 * kind - 1.5) as i32 {
                let pos = spot + 0.22 * Vec2::from_angle(angle + 2.4 * clump as f32);
                canvas.disc(pos + 0.03, 0.21, Paint::hex(0x24422c));
                canvas.disc(pos, 0.18, Paint::hex(0x3f7540).shaded(0.85 + 0.08 * clump as f32));
            }
        }
        Theme::Glacier => {
            let snow = Paint::hex(0x7c94b8);
            onward.for_each(|next| canvas.line(hub, next, 0.44, snow));
            canvas.disc(hub + 0.1 * (vec2(across, down) - 0.5), 0.25 + 0.07 * turn, snow);
            for shard in (0..3).filter(|_| kind < 0.16) {
                let lean = -FRAC_PI_2 + 0.55 * (shard - 1) as f32;
                let blue = Paint::hex(0x4f8fd0).mix(theme::ICE, 0.3 * shard as f32);
                canvas.stretched(
                    Sprite::Shard,
                    hub + 0.2 * Vec2::from_angle(lean),
                    vec2(0.36, 0.22),
                    lean,
                    blue,
                );
            }
            for along in [0.2 + 0.2 * across, 0.6 + 0.2 * down].into_iter().filter(|_| !joins[1]) {
                canvas.stretched(
                    Sprite::Shard,
                    vec2(top.x + along, top.bottom() + 0.13),
                    vec2(0.2, 0.09),
                    FRAC_PI_2,
                    snow,
                );
            }
        }
        Theme::Temple => {
            canvas.stretched(Sprite::Square, top.center(), inset, 0.0, wall.shaded(0.82 + 0.1 * turn));
            if moves_on_wall(theme, cell, joins) {
                canvas.sprite(Sprite::Square, hub, 0.3, 0.0, wall.shaded(0.45));
                canvas.halo(hub, 1.8, Paint::hex(0xffc070).glow(0.16));
            } else {
                canvas.sprite(Sprite::Star, top.center(), 0.26, 0.0, wall.shaded(0.62));
            }
        }
    }
}
