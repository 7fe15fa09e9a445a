//! The art of the Wilds and the camp, where nothing was built: Fernwood's thickets, Rimefield's firs and boulders, and
//! the basalt of Cinder Deep.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use sim::{Arena, Cell, Theme, Tile};

use super::arena::{cell_randoms, middle};
use super::scenery;
use crate::art::{Paint, Sprite, noise, theme};
use crate::canvas::Canvas;
use crate::content::{self, ThemeStyle};

const STONE: Paint = Paint::hex(0x5c6a68);

pub fn soil(theme: Theme) -> Sprite {
    match theme {
        Theme::Forge => Sprite::Ash,
        Theme::Glacier => Sprite::Snow,
        Theme::Garden | Theme::Temple => Sprite::Turf,
    }
}

fn tree(theme: Theme) -> Sprite {
    match theme {
        Theme::Forge => Sprite::Column,
        Theme::Glacier => Sprite::Fir,
        Theme::Garden | Theme::Temple => Sprite::Bush,
    }
}

/// Fills the space between clearings with treetops, snowy firs or crags.
pub fn beyond(canvas: &mut Canvas, arena: &Arena, view: Rect) {
    const SPACING: f32 = 1.5;
    let style = content::wild_style(arena.theme);
    // The view is limited, since a very thin window sees so many tiles that there would be too many trees to draw.
    let whole = Rect::new(-20.0, -20.0, arena.width as f32 + 40.0, arena.height as f32 + 40.0);
    let Some(view) = view.intersect(whole) else { return };
    canvas
        .fill(view, if arena.theme == Theme::Forge { Paint::hex(0x4a1006) } else { style.wall.shaded(0.14) });
    let [first, last] =
        [view.point(), view.point() + view.size()].map(|corner| (corner / SPACING).floor().as_ivec2());
    for cell in (first.y - 1..=last.y + 1).flat_map(|y| (first.x - 1..=last.x + 1).map(move |x| (x, y))) {
        let [across, down, size, turn] = cell_randoms(cell);
        let pos = (vec2(cell.0 as f32, cell.1 as f32) + 0.7 * vec2(across, down)) * SPACING;
        if matches!(arena.tile(pos.x.floor() as i32, pos.y.floor() as i32), Tile::Void | Tile::Wall) {
            let paint = style.wall.shaded(0.42 + 0.3 * size);
            canvas.outlined(tree(arena.theme), pos, 1.15 + 0.45 * size, 0.5 * (turn - 0.5), paint);
        }
    }
}

pub fn walls(canvas: &mut Canvas, arena: &Arena, walls: impl Iterator<Item = Cell> + Clone) {
    let style = content::wild_style(arena.theme);
    for cell in walls.clone() {
        canvas.blurred(Sprite::Circle, middle(cell) + vec2(0.18, 0.3), 1.05, 0.0, theme::NIGHT.faded(0.6));
    }
    for cell in walls {
        let [kind, across, down, tone] = cell_randoms(cell);
        let (pos, turn) =
            (middle(cell) + 0.16 * (vec2(across, down) - 0.5) - vec2(0.0, 0.08), 0.6 * (across - 0.5));
        let paint = style.wall.shaded(0.8 + 0.4 * tone);
        match arena.theme {
            Theme::Forge if kind < 0.3 => canvas.outlined(Sprite::Rock, pos, 0.8, turn, paint),
            Theme::Forge => {
                canvas.outlined(Sprite::Column, pos + vec2(0.2, -0.2), 0.56, 0.0, paint.shaded(0.8));
                canvas.outlined(Sprite::Column, pos + vec2(-0.06, 0.06), 0.7, 0.0, paint);
            }
            Theme::Glacier if kind < 0.5 => {
                canvas.outlined(Sprite::Rock, pos, 0.8, turn, paint.mix(theme::WHITE, 0.08))
            }
            Theme::Glacier => {
                canvas.outlined(Sprite::Fir, pos, 0.98, turn, Paint::hex(0x74a0b0).shaded(0.85 + 0.25 * tone))
            }
            _ if kind < 0.2 => {
                canvas.outlined(Sprite::Rock, pos, 0.78, turn, STONE.shaded(0.85 + 0.3 * tone));
                canvas.sprite(Sprite::Bush, pos + vec2(-0.15, -0.22), 0.3, turn, paint);
            }
            _ => canvas.outlined(
                Sprite::Bush,
                pos,
                0.88,
                turn,
                paint.mix(Paint::hex(0x6a8a30), 0.6 * noise(0.25 * pos)),
            ),
        }
    }
}

/// Where on this tile there is something that glows, if there is: mushrooms, crystals or a vent, at the foot of a wall.
pub fn glowing_spot(arena: &Arena, cell @ (x, y): Cell) -> Option<Vec2> {
    let is_chosen = arena.tile(x, y) == Tile::Floor && (3 * x + 5 * y) % 7 == 0;
    let mut sides = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().take_while(|_| is_chosen);
    sides
        .find(|(dx, dy)| arena.tile(x + dx, y + dy) == Tile::Wall)
        .map(|(dx, dy)| middle(cell) + 0.1 * vec2(dx as f32, dy as f32))
}

fn crack(canvas: &mut Canvas, pos: Vec2, angle: f32, length: f32, paint: Paint) {
    for branch in [0.0, 2.6, 4.2] {
        let knee = pos + Vec2::from_angle(angle + branch) * 0.45 * length;
        canvas.taper([pos, knee], [0.07, 0.045], [paint; 2]);
        canvas.taper(
            [knee, pos + Vec2::from_angle(angle + branch + 0.45) * length],
            [0.045, 0.0],
            [paint; 2],
        );
    }
}

pub fn on_floor(canvas: &mut Canvas, arena: &Arena, style: &ThemeStyle, cell: Cell) {
    let [_, _, kind, across, down, turn] = cell_randoms(cell);
    let (pos, angle) = (middle(cell) + 0.6 * (vec2(across, down) - 0.5), TAU * turn);
    // Dry earth, snowdrifts or soot lie in winding bands.
    let band = (1.0 - (noise(0.16 * pos + 70.0) - 0.5).abs() / 0.09).max(0.0);
    match arena.theme {
        Theme::Forge => canvas.sprite(Sprite::Smoke, pos, 1.1, angle, theme::NIGHT.faded(0.45 * band)),
        Theme::Glacier => {
            canvas.stretched(Sprite::Smoke, pos, vec2(1.5, 0.7), -0.3, Paint::hex(0x8498c0).faded(0.5 * band))
        }
        _ => canvas.sprite(Sprite::Smoke, pos, 1.15, angle, Paint::hex(0x5c4a30).faded(0.85 * band)),
    }
    match (arena.theme, (100.0 * kind) as u32) {
        (Theme::Forge, 0..9) => crack(canvas, pos, angle, 0.9, Paint::hex(0x9a3410)),
        (Theme::Forge, 9..20) => crack(canvas, pos, angle, 0.6, theme::NIGHT.faded(0.5)),
        (Theme::Forge, 20..32) => {
            canvas.sprite(Sprite::Rock, pos, 0.1 + 0.14 * across, turn - 0.5, style.wall)
        }
        (Theme::Forge, _) => {}
        (Theme::Garden, 80..92) => {
            let leaf = |index: u8| {
                (pos + 0.25 * Vec2::from_angle(angle + 2.2 * f32::from(index)), angle + f32::from(index))
            };
            (0..3)
                .map(leaf)
                .for_each(|(pos, angle)| canvas.sprite(Sprite::Leaf, pos, 0.11, angle, Paint::hex(0x84702c)));
        }
        (theme, _) => scenery::on_floor(canvas, theme, cell),
    }
    let Some(spot) = glowing_spot(arena, cell) else { return };
    canvas.halo(spot, 1.7, style.light.glow(0.14));
    for (offset, size) in [(vec2(-0.2, -0.06), 0.13), (vec2(0.2, -0.02), 0.16), (vec2(0.0, 0.12), 0.2)] {
        let paint = style.light.shaded(0.42);
        match arena.theme {
            Theme::Forge => crack(canvas, spot + offset, angle + 9.0 * size, 2.5 * size, paint),
            Theme::Glacier => canvas.outlined_stretched(
                Sprite::Shard,
                spot + offset,
                size * vec2(1.9, 1.0),
                2.0 * offset.x - FRAC_PI_2,
                paint,
            ),
            _ => canvas.outlined(Sprite::Ball, spot + offset, size, 0.0, paint),
        }
    }
}
