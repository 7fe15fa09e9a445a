//! The tiles that do something: ice, belts, gates, pressure plates, mirrors, crates, barrels and doors. They look the
//! same in every theme, and differ in shape as well as in colour.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::{PropView, Scene};
use sim::map::Piece;
use sim::tuning::{BARREL_RADIUS, BELT_SPEED, TICKS_PER_SECOND};
use sim::{Arena, Cell};

use super::arena::{cell_randoms, middle, square};
use crate::art::{Icon, Paint, Sprite, theme};
use crate::canvas::Canvas;

pub const WOOD: Paint = Paint::hex(0xb98a52);
pub const BARREL: Paint = Paint::hex(0xd8303c);
pub const GLASS: Paint = Paint::hex(0xc4f1ff);
pub const ICE: Paint = Paint::hex(0x336080);
const IRON: Paint = Paint::hex(0x1b1d28);

/// The colour of a pair of gates, or of a door and its plate. `letter` counts the pairs from 0.
pub fn pair_paint(letter: u8) -> Paint {
    Paint::hex(
        [0xb98cff, 0x4fe0c8, 0xff8fd0, 0x6fa8ff, 0xd6e86a, 0xf0f0f0][usize::from(letter % Piece::GATES)],
    )
}

/// Draws one more mark than `letter`, so that pairs can be matched without seeing colour.
fn pips(canvas: &mut Canvas, pos: Vec2, letter: u8, paint: Paint) {
    for pip in 0..=letter {
        canvas.sprite(
            Sprite::Square,
            pos + Vec2::X * 0.2 * (f32::from(pip) - f32::from(letter) / 2.0),
            0.09,
            FRAC_PI_4,
            paint,
        );
    }
}

/// Draws `piece` if it lies flat on the floor: ice, a belt, a gate or a pressure plate.
pub fn ground(canvas: &mut Canvas, piece: Piece, cell: Cell) {
    let pos = middle(cell);
    match piece {
        Piece::Ice => {
            let [along, length] = cell_randoms(cell);
            let sheen = |corner: Vec2| {
                ICE.shaded(
                    if canvas.is_high_contrast { 0.5 } else { 0.86 }
                        + 0.12 * (0.9 * (pos + corner).element_sum()).sin(),
                )
            };
            let corners = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)].map(sheen);
            canvas.tile(Sprite::Solid, square(cell), corners);
            let (glint, reach) = (pos + 0.4 * (along - 0.5), vec2(0.3, -0.3) * length);
            canvas.line(glint - reach, glint + reach, 0.03, theme::WHITE.faded(0.3));
            canvas.line(
                glint - 0.5 * reach + 0.07,
                glint + 0.5 * reach + 0.07,
                0.02,
                theme::WHITE.faded(0.2),
            );
        }
        Piece::Belt(way) => {
            let forward = scene::point(way.unit());
            canvas.fill(square(cell), IRON);
            for side in [0.46, -0.46].map(|side| pos + forward.perp() * side) {
                canvas.line(side - 0.5 * forward, side + 0.5 * forward, 0.08, theme::FAINT);
            }
        }
        Piece::Gate(letter) => {
            let paint = pair_paint(letter);
            canvas.halo(pos, 1.5, paint.glow(0.3));
            canvas.disc(pos, 0.52, theme::BLACK);
            canvas.ring(pos, 0.52, 0.07, paint);
        }
        Piece::Plate(letter) => {
            canvas.sprite(Sprite::Square, pos, 0.6, 0.0, pair_paint(letter).shaded(0.8));
            canvas.sprite(Sprite::Square, pos, 0.51, 0.0, IRON);
            pips(canvas, pos, letter, pair_paint(letter));
        }
        _ => {}
    }
}

/// Draws a belt's arrows or a gate's arms.
pub fn moving_on_ground(canvas: &mut Canvas, piece: Piece, cell: Cell, time: f32) {
    let pos = middle(cell);
    match piece {
        Piece::Belt(way) => {
            let forward = scene::point(way.unit());
            // The arrows move at half the belt's speed, which is as fast as the eye can follow.
            let run = time * BELT_SPEED.to_num::<f32>() * TICKS_PER_SECOND as f32 / 2.0;
            for along in [0.0, 0.5].map(|start: f32| (start + run + 0.25).fract() - 0.5) {
                let paint = Paint::hex(0xb5a04e).faded(4.0 * (0.55 - along.abs()));
                canvas.sprite(Icon::After, pos + forward * along, 0.4, forward.to_angle(), paint);
            }
        }
        Piece::Gate(letter) => {
            let arms = f32::from(letter + 1);
            for (radius, speed) in [(0.37, 2.2), (0.22, 3.6)] {
                for arm in 0..=letter {
                    let angles = (speed * time + TAU * f32::from(arm) / arms, 0.6 * TAU / arms);
                    canvas.arc(pos, radius, 0.07, angles, pair_paint(letter).faded(2.2 * radius));
                }
            }
        }
        _ => {}
    }
}

/// Draws a mirror wall. `face` is the visible height of its south face.
pub fn mirror(canvas: &mut Canvas, top: Rect, face: f32) {
    let deep = Paint::hex(0x4a86b8);
    canvas.halo(top.center(), 1.5, GLASS.glow(0.13));
    canvas.tile(
        Sprite::Solid,
        Rect { y: top.bottom(), h: face, ..top },
        [deep, GLASS.shaded(0.8), deep.shaded(0.6), deep.shaded(0.5)],
    );
    canvas.tile(Sprite::Solid, top, [theme::WHITE, GLASS, deep, GLASS]);
    canvas.frame(top, 0.06, theme::GREEN.mix(theme::WHITE, 0.45));
}

pub fn mirror_glints(canvas: &mut Canvas, top: Rect, time: f32) {
    let sweep = 0.16 * (1.3 * time + top.x + top.y).sin();
    for (offset, width) in [(-0.08, 0.12), (0.07, 0.04)] {
        let glint = top.center() + Vec2::X * (sweep + 1.6 * offset);
        canvas.line(glint + vec2(-0.16, 0.3 * top.h), glint + vec2(0.16, -0.3 * top.h), width, theme::WHITE);
    }
}

/// Draws the crates, barrels and doors in view, and lights each pressure plate that a fighter stands on.
pub fn draw(canvas: &mut Canvas, arena: &Arena, scene: &Scene, view: Rect, time: f32) {
    for fighter in scene.fighters.iter().filter(|fighter| fighter.opacity > 0.5) {
        let cell = fighter.pos.floor().as_ivec2().into();
        if let Piece::Plate(letter) = arena.piece(cell) {
            let doors = arena.props.iter().filter(|&&door| arena.piece(door) == Piece::Door(letter));
            doors.for_each(|&door| {
                canvas.line(middle(cell), middle(door), 0.04, pair_paint(letter).glow(0.25))
            });
            canvas.halo(middle(cell), 1.4, pair_paint(letter).glow(0.6));
        }
    }
    let reach = BARREL_RADIUS.to_num::<f32>();
    let near = Rect::new(view.x - reach, view.y - reach, view.w + 2.0 * reach, view.h + 2.0 * reach);
    for (place, &cell @ (x, y)) in
        (0..=u8::MAX).zip(&arena.props).filter(|(_, cell)| near.contains(middle(**cell)))
    {
        let is_upright = arena.tile(x, y - 1).is_solid() && arena.tile(x, y + 1).is_solid();
        prop(canvas, arena.piece(cell), middle(cell), scene.prop(place), is_upright, time);
    }
}

/// Draws a crate, a barrel or a door. `is_upright` says that a door is in a wall that runs from north to south.
pub fn prop(canvas: &mut Canvas, piece: Piece, pos: Vec2, state: PropView, is_upright: bool, time: f32) {
    match piece {
        Piece::Door(letter) => door(canvas, pos, letter, state.progress, is_upright),
        Piece::Crate if state.is_gone => {
            canvas.sprite(Icon::Select, pos, 0.62, 0.0, WOOD.faded(0.14 + 0.6 * state.progress.powi(8)));
        }
        Piece::Crate => wooden_crate(canvas, pos, state.progress),
        Piece::Barrel if state.is_gone => {
            canvas.dial(pos, 0.36, 0.05, state.progress, BARREL.faded(0.2 + 0.6 * state.progress.powi(8)))
        }
        Piece::Barrel => barrel(canvas, pos, state.progress, time),
        _ => {}
    }
}

fn wooden_crate(canvas: &mut Canvas, pos: Vec2, wear: f32) {
    let (lid, wood) = (pos - vec2(0.0, 0.14), WOOD.shaded(1.0 - 0.3 * wear));
    canvas.panel(Rect::new(pos.x - 0.5, pos.y - 0.6, 1.0, 1.1), 0.06, theme::NIGHT);
    canvas.tile(Sprite::PlateSplit, Rect::new(pos.x - 0.46, pos.y + 0.2, 0.92, 0.26), [wood.shaded(0.6); 4]);
    let top = Rect::new(lid.x - 0.41, lid.y - 0.37, 0.82, 0.72);
    canvas.fill(top, wood.shaded(0.68));
    for (slant, lasts_to) in [(1.0, 0.7), (-1.0, 0.3)] {
        let brace = vec2(0.38, 0.33 * slant);
        canvas.line(
            lid - brace,
            if wear < lasts_to { lid + brace } else { lid - 0.2 * brace },
            0.12,
            wood.shaded(0.9),
        );
    }
    canvas.frame(top, 0.11, wood);
    for crack in 0..(5.0 * wear) as u32 {
        canvas.line(lid, lid + 0.42 * Vec2::from_angle(0.4 + 2.4 * crack as f32), 0.05, theme::NIGHT);
    }
}

/// Draws a barrel. `burnt` is how much of its fuse has burnt: a lit barrel swells, and shows how far its blast will
/// reach.
fn barrel(canvas: &mut Canvas, pos: Vec2, burnt: f32, time: f32) {
    if burnt > 0.0 {
        let radius = BARREL_RADIUS.to_num::<f32>();
        canvas.disc(pos, radius * burnt, theme::DANGER.glow(0.16));
        (0..16).for_each(|dash| {
            canvas.arc(pos, radius, 0.09, (time + dash as f32 * TAU / 16.0, TAU / 26.0), theme::DANGER)
        });
        canvas.halo(pos, 1.8, theme::GOLD.glow(burnt));
    }
    let (lid, radius, paint) =
        (pos - vec2(0.0, 0.14), 0.44 + 0.1 * burnt, BARREL.mix(theme::WHITE, 0.7 * burnt));
    canvas.disc(pos + vec2(0.0, 0.06), radius + 0.04, theme::NIGHT);
    canvas.disc(pos + vec2(0.0, 0.06), radius, paint.shaded(0.55));
    canvas.disc(lid, radius + 0.03, theme::NIGHT);
    canvas.disc(lid, radius, paint);
    canvas.ring(lid, radius - 0.04, 0.05, paint.mix(theme::WHITE, 0.35));
    canvas.outlined(Icon::Warning, lid - vec2(0.0, 0.04), 0.3, 0.0, theme::GOLD);
}

/// Draws a door, whose two halves slide into the walls as it opens.
fn door(canvas: &mut Canvas, pos: Vec2, letter: u8, openness: f32, is_upright: bool) {
    let (paint, along) = (pair_paint(letter), Vec2::from_angle(if is_upright { FRAC_PI_2 } else { 0.0 }));
    canvas.line(pos - 0.5 * along, pos + 0.5 * along, 0.08, paint.faded(0.35));
    for end in [along, -along] {
        let (outer, inner) = (pos + 0.5 * end, pos + (0.01 + 0.41 * openness) * end);
        canvas.line(outer, inner, 0.96, paint);
        canvas.line(outer, inner + 0.04 * end, 0.78, paint.mix(theme::FAINT, 0.4).shaded(0.75));
    }
    pips(canvas, pos, letter, theme::WHITE.faded(1.0 - 3.0 * openness));
}
