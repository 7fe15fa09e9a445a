//! The floor and the pits, and the shadows that fall on them.

use macroquad::math::{Rect, Vec2, vec2};
use scene::point;
use sim::{Arena, Cell, Direction, Terrain, Theme, Tile};
use strum::VariantArray;

use super::arena::{cell_randoms, cells, middle, square, style_of};
use super::{fixtures, scenery, shores, wilderness};
use crate::art::{Paint, Sprite, noise, theme};
use crate::canvas::Canvas;
use crate::content::{self, ThemeStyle};

const SHADOW: f32 = 0.36;

/// The texture of a floor tile, and its brightness relative to the theme's floor colour.
pub fn surface(theme: Theme, cell @ (x, y): Cell) -> (Sprite, f32) {
    let [kind, tone] = cell_randoms(cell);
    match theme {
        Theme::Forge => {
            (*Sprite::PLATES.get((16.0 * kind) as usize).unwrap_or(&Sprite::Plate), 0.95 + 0.1 * tone)
        }
        Theme::Garden => (Sprite::Turf, 1.0),
        Theme::Glacier => (Sprite::Snow, 1.0),
        Theme::Temple if x % 2 == 0 && (x + 2 * y) % 4 == 0 && y % 2 == 1 => (Sprite::Mosaic, 1.12),
        Theme::Temple => (Sprite::Slab, if (x + y) % 2 == 0 { 0.88 } else { 1.0 } + 0.07 * tone),
    }
}

pub fn draw(canvas: &mut Canvas, terrain: &Terrain, is_wild: bool, view: Rect) {
    let arena: &Arena = terrain;
    let style = if is_wild { content::wild_style(arena.theme) } else { style_of(arena, canvas) };
    let centre = point(arena.centre());
    // Light is computed at the grid's corners. They are darker among walls, and brighter toward the arena's middle.
    let lit = |x: i32, y: i32| {
        let corner = vec2(x as f32, y as f32);
        let walls = [(-1, -1), (0, -1), (-1, 0), (0, 0)]
            .iter()
            .filter(|(dx, dy)| !arena.tile(x + dx, y + dy).is_ground())
            .count();
        let inward = 1.0 - ((corner - centre) / centre).length().min(1.0);
        let ground = style.floor[0].mix(style.floor[1], 2.0 * noise(0.3 * corner) - 0.5);
        ground.mix(style.light, 0.04 * inward).shaded((1.0 + 0.28 * inward) * (1.0 - 0.11 * walls as f32))
    };
    let cells = cells(arena, view);
    for cell @ (x, y) in cells.clone() {
        if arena.tile(x, y).is_ground() || (is_wild && arena.tile(x, y) == Tile::Wall) {
            let (sprite, tone) =
                if is_wild { (wilderness::soil(arena.theme), 1.0) } else { surface(arena.theme, cell) };
            let corners = [lit(x, y), lit(x + 1, y), lit(x + 1, y + 1), lit(x, y + 1)];
            canvas.tile(sprite, square(cell), corners.map(|paint| paint.shaded(tone)));
        } else if arena.tile(x, y) == Tile::Pit {
            canvas.fill(square(cell), style.pit);
        }
    }
    for cell in cells.clone().filter(|_| !canvas.is_high_contrast).collect::<Vec<_>>() {
        match arena.tile(cell.0, cell.1) {
            Tile::Floor if is_wild => wilderness::on_floor(canvas, arena, &style, cell),
            Tile::Floor => scenery::on_floor(canvas, arena.theme, cell),
            Tile::Pit => shores::in_pit(canvas, arena, cell),
            _ => {}
        }
    }
    cells.clone().for_each(|cell| fixtures::ground(canvas, arena.piece(cell), cell));
    // Only a temple's pits were built, and high contrast draws every pit as plainly as that.
    let has_shores = arena.theme != Theme::Temple && !canvas.is_high_contrast;
    if has_shores {
        shores::draw(canvas, arena, &style, cells.clone());
    }
    for cell in cells.filter(|&cell| !casts_shadow(terrain, cell)) {
        if arena.tile(cell.0, cell.1) == Tile::Pit && !has_shores {
            pit_edge(canvas, arena, &style, cell);
        }
        if !is_wild {
            shadow(canvas, terrain, style.shadow.into(), cell);
        }
    }
}

/// Whether the tile casts a square shadow. A camp's structures do not, since they draw their own.
fn casts_shadow(terrain: &Terrain, (x, y): Cell) -> bool {
    terrain.tile(x, y).is_solid() && terrain.tile(x, y) != Tile::Plot
}

/// Draws the edges where a pit meets the floor.
fn pit_edge(canvas: &mut Canvas, arena: &Arena, style: &ThemeStyle, cell @ (x, y): Cell) {
    if arena.tile(x, y - 1) != Tile::Pit {
        let cliff = style.wall.shaded(0.5);
        canvas.tile(style.face, Rect { h: 0.5, ..square(cell) }, [cliff, cliff, Paint::CLEAR, Paint::CLEAR]);
    }
    for (dx, dy) in Direction::VARIANTS
        .iter()
        .map(|way| way.step())
        .filter(|(dx, dy)| arena.tile(x + dx, y + dy).is_ground())
    {
        let out = vec2(dx as f32, dy as f32);
        let (edge, along) = (middle(cell) + 0.5 * out, out.perp());
        canvas.line(edge - 0.54 * along, edge + 0.54 * along, 0.11, style.wall.shaded(0.75));
        for dash in [-0.25, 0.25].map(|offset| edge + along * offset) {
            canvas.line(dash - along * 0.14, dash + along * 0.14, 0.06, style.rim.faded(0.7));
        }
    }
}

/// Draws the shadows that the tiles to the north, west and north-west cast on this tile. The parts do not overlap, so
/// the shadow is even.
fn shadow(canvas: &mut Canvas, terrain: &Terrain, reach: Vec2, cell @ (x, y): Cell) {
    let [north, west, corner] =
        [(0, -1), (-1, 0), (-1, -1)].map(|(dx, dy)| casts_shadow(terrain, (x + dx, y + dy)));
    let (origin, Vec2 { x: east, y: south }) = (square(cell).point(), reach);
    let parts = [
        (north, [vec2(east, 0.0), Vec2::X, vec2(1.0, south), reach]),
        (west, [vec2(0.0, south), reach, vec2(east, 1.0), Vec2::Y]),
        (north || corner, [Vec2::ZERO, vec2(east, 0.0), reach, reach]),
        (west || corner, [Vec2::ZERO, reach, reach, vec2(0.0, south)]),
    ];
    for (_, part) in parts.into_iter().filter(|(is_shaded, _)| *is_shaded) {
        canvas.fill_quad(part.map(|corner| origin + corner), [theme::NIGHT.faded(SHADOW); 4]);
    }
}
