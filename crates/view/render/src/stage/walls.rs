//! Walls and mirrors, seen from a little to the south.

use macroquad::math::{Rect, Vec2, vec2};
use sim::{Arena, Cell, Tile};

use super::arena::{cells, style_of};
use super::{fixtures, scenery, wilderness};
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

/// Whether the wall continues to the east, and to the south.
fn joins(arena: &Arena, (x, y): Cell) -> [bool; 2] {
    [arena.tile(x + 1, y), arena.tile(x, y + 1)].map(|tile| tile == Tile::Wall)
}

/// The rectangles that the walls cover, faces included. Neighbours in a row are merged.
pub fn runs(arena: &Arena) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for cell in arena.cells().filter(|&(x, y)| is_wall(arena, x, y)) {
        let top = top_of(arena, cell);
        match runs.last_mut().filter(|run| (run.right(), run.y) == (top.x, top.y)) {
            Some(run) => run.w += 1.0,
            None => runs.push(Rect { h: (cell.1 + 1) as f32 - top.y, ..top }),
        }
    }
    runs
}

/// Whether [`draw_moving`] has anything to draw on this tile.
pub fn moves(arena: &Arena, cell @ (x, y): Cell) -> bool {
    let tile = arena.tile(x, y);
    tile == Tile::Mirror
        || (tile == Tile::Wall && scenery::moves_on_wall(arena.theme, cell, joins(arena, cell)))
}

pub fn draw_moving(canvas: &mut Canvas, arena: &Arena, cell @ (x, y): Cell, time: f32) {
    if arena.tile(x, y) == Tile::Mirror {
        fixtures::mirror_glints(canvas, top_of(arena, cell), time);
    } else if !canvas.is_high_contrast {
        scenery::moving_on_wall(canvas, arena.theme, cell, time);
    }
}

/// Whether this tile is a wall with a lamp on its south face.
pub fn has_lamp(arena: &Arena, (x, y): Cell) -> bool {
    arena.tile(x, y) == Tile::Wall && !arena.tile(x, y + 1).is_solid() && (x + 2 * y) % 6 == 0
}

pub fn draw(canvas: &mut Canvas, arena: &Arena, is_wild: bool, view: Rect) {
    let of = |tile: Tile| cells(arena, view).filter(move |&(x, y)| arena.tile(x, y) == tile);
    if is_wild {
        wilderness::walls(canvas, arena, of(Tile::Wall));
    } else {
        built_walls(canvas, arena, of(Tile::Wall));
    }
    for cell @ (x, y) in of(Tile::Mirror) {
        fixtures::mirror(canvas, top_of(arena, cell), if is_wall(arena, x, y + 1) { 0.0 } else { FACE });
    }
}

fn built_walls(canvas: &mut Canvas, arena: &Arena, walls: impl Iterator<Item = Cell> + Clone) {
    let style = style_of(arena, canvas);
    for cell @ (x, y) in walls.clone() {
        let top = top_of(arena, cell);
        if !is_wall(arena, x, y + 1) {
            let (upper, lower) = (style.wall.shaded(0.66), style.wall.shaded(0.34));
            canvas.tile(style.face, Rect { y: top.bottom(), h: FACE, ..top }, [upper, upper, lower, lower]);
            if has_lamp(arena, cell) {
                lamp(canvas, &style, vec2(top.center().x, top.bottom() + FACE * 0.45));
            }
        }
        canvas.fill(top, style.wall);
    }
    for cell in walls.clone() {
        edges(canvas, arena, &style, cell);
    }
    if !canvas.is_high_contrast {
        for cell in walls {
            scenery::on_wall(canvas, arena.theme, cell, top_of(arena, cell), style.wall, joins(arena, cell));
        }
    }
}

fn lamp(canvas: &mut Canvas, style: &ThemeStyle, pos: Vec2) {
    if !canvas.is_high_contrast {
        canvas.stretched(Sprite::Glow, pos + vec2(0.0, 0.9), vec2(2.6, 1.9), 0.0, style.light.glow(0.16));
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
