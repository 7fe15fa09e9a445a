//! Walls and mirrors, seen from a little to the south.

use macroquad::math::{Rect, Vec2, vec2};
use sim::{Arena, Cell, Tile};

use super::arena::{cells, style_of};
use super::{fixtures, scenery};
use crate::art::{Sprite, theme};
use crate::canvas::Canvas;
use crate::content::ThemeStyle;

/// The height of a wall's south face, and how far the wall's top overhangs the floor to the north, in tiles.
const FACE: f32 = 0.42;
const OVERHANG: f32 = 0.16;

fn is_wall(arena: &Arena, x: i32, y: i32) -> bool {
    matches!(arena.tile(x, y), Tile::Wall | Tile::Mirror)
}

fn top_of(arena: &Arena, (x, y): Cell) -> Rect {
    let north = if is_wall(arena, x, y - 1) { 0.0 } else { OVERHANG };
    let south = if is_wall(arena, x, y + 1) { 0.0 } else { FACE };
    Rect::new(x as f32, y as f32 - north, 1.0, 1.0 + north - south)
}

pub fn draw(canvas: &mut Canvas, arena: &Arena, view: Rect, time: f32) {
    let style = style_of(arena, canvas);
    let of = |tile: Tile| cells(arena, view).filter(move |&(x, y)| arena.tile(x, y) == tile);
    for cell @ (x, y) in of(Tile::Wall) {
        let top = top_of(arena, cell);
        if !is_wall(arena, x, y + 1) {
            let (upper, lower) = (style.wall.shaded(0.66), style.wall.shaded(0.34));
            canvas.tile(style.face, Rect { y: top.bottom(), h: FACE, ..top }, [upper, upper, lower, lower]);
            if !arena.tile(x, y + 1).is_solid() && (x + y) % 3 == 0 {
                lamp(canvas, &style, vec2(top.center().x, top.bottom() + FACE * 0.45), time + x as f32);
            }
        }
        canvas.fill(top, style.wall);
    }
    for cell in of(Tile::Wall) {
        edges(canvas, arena, &style, cell);
    }
    if !canvas.is_high_contrast {
        for cell @ (x, y) in of(Tile::Wall) {
            let joins = [arena.tile(x + 1, y), arena.tile(x, y + 1)].map(|tile| tile == Tile::Wall);
            scenery::on_wall(canvas, arena.theme, cell, top_of(arena, cell), style.wall, joins, time);
        }
    }
    for cell @ (x, y) in of(Tile::Mirror) {
        fixtures::mirror(
            canvas,
            top_of(arena, cell),
            if is_wall(arena, x, y + 1) { 0.0 } else { FACE },
            time,
        );
    }
}

fn lamp(canvas: &mut Canvas, style: &ThemeStyle, pos: Vec2, time: f32) {
    if !canvas.is_high_contrast {
        let strength = 0.2 + 0.02 * (3.0 * time).sin();
        canvas.stretched(Sprite::Glow, pos + vec2(0.0, 0.9), vec2(2.3, 1.7), 0.0, style.light.glow(strength));
    }
    canvas.line(pos - vec2(0.2, 0.0), pos + vec2(0.2, 0.0), 0.08, style.light.mix(theme::WHITE, 0.4));
}

fn edges(canvas: &mut Canvas, arena: &Arena, style: &ThemeStyle, cell @ (x, y): Cell) {
    let (top, is_wall) = (top_of(arena, cell), |x, y| is_wall(arena, x, y));
    let [left, right, upper, lower] = [top.x, top.right(), top.y, top.bottom()];
    let mut edge = |from: Vec2, to: Vec2, strength: f32| {
        canvas.line(from, to, 0.055, style.wall.mix(style.rim, strength))
    };
    if !is_wall(x, y - 1) {
        edge(vec2(left, upper), vec2(right, upper), 0.45);
    }
    if !is_wall(x, y + 1) {
        edge(vec2(left, lower), vec2(right, lower), 0.8);
    }
    for (dx, side) in [(-1, left), (1, right)] {
        let beside = top_of(arena, (x + dx, y));
        if !is_wall(x + dx, y) {
            let rise = if is_wall(x + dx, y - 1) && is_wall(x, y - 1) { FACE } else { 0.0 };
            edge(vec2(side, upper - rise), vec2(side, lower), 0.55);
        } else if beside.bottom() < lower {
            edge(vec2(side, beside.bottom()), vec2(side, lower), 0.55);
        }
    }
}
