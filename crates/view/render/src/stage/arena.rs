//! Helpers for drawing an arena tile by tile, and the layers behind and above the arena: the distant lights and the
//! ferns.

use macroquad::math::{Rect, Vec2, vec2};
use sim::{Arena, Cell, Rng, Tile};

use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;
use crate::content::{self, ThemeStyle};

pub fn style_of(arena: &Arena, canvas: &Canvas) -> ThemeStyle {
    if canvas.is_high_contrast { content::HIGH_CONTRAST } else { content::theme_style(arena.theme) }
}

/// The arena's cells that are in or next to `view`.
pub fn cells(arena: &Arena, view: Rect) -> impl Iterator<Item = Cell> + Clone + use<> {
    let columns = (view.x as i32 - 1).max(0)..(view.right() as i32 + 2).min(arena.width);
    ((view.y as i32 - 1).max(0)..(view.bottom() as i32 + 2).min(arena.height))
        .flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

pub fn middle((x, y): Cell) -> Vec2 {
    vec2(x as f32, y as f32) + 0.5
}

pub fn square((x, y): Cell) -> Rect {
    Rect::new(x as f32, y as f32, 1.0, 1.0)
}

/// Random numbers from 0 to 1 that are always the same for the same cell.
pub fn cell_randoms<const N: usize>((x, y): Cell) -> [f32; N] {
    let mut rng = Rng::new((x * 1000 + y) as u64);
    [(); N].map(|()| rng.below(1000) as f32 / 1000.0)
}

/// Calls `draw` with the place and three random numbers of each distant light in `view`, once they are moved by `shift`.
fn for_each_distant_light(arena: &Arena, view: Rect, shift: Vec2, draw: &mut dyn FnMut(Vec2, [f32; 3])) {
    const SPACING: f32 = 1.3;
    // A very thin window sees so many tiles that there would be too many lights to draw.
    if view.w * view.h > 20_000.0 {
        return;
    }
    let [first, last] = [view.point(), view.point() + view.size()]
        .map(|corner| ((corner - shift) / SPACING).floor().as_ivec2());
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let is_void = |pos: Vec2| arena.tile(pos.x.floor() as i32, pos.y.floor() as i32) == Tile::Void;
            let corner = vec2(x as f32, y as f32) * SPACING + shift;
            if is_void(corner) || is_void(corner + SPACING) {
                let randoms @ [across, down, _] = cell_randoms((x, y));
                Some(corner + vec2(across, down) * SPACING)
                    .filter(|&pos| is_void(pos))
                    .inspect(|&pos| draw(pos, randoms));
            }
        }
    }
}

/// Draws the faint glow that lies beyond the arena's edge.
pub fn distant_glow(canvas: &mut Canvas, arena: &Arena, view: Rect) {
    let glow = style_of(arena, canvas).light.glow(0.035);
    for_each_distant_light(arena, view, Vec2::ZERO, &mut |pos, [_, _, size]| {
        canvas.halo(pos, 1.6 * size, glow)
    });
}

/// Draws the distant lights that show beyond the arena's edge. They scroll more slowly than the floor.
pub fn distant_lights(canvas: &mut Canvas, arena: &Arena, view: Rect, time: f32) {
    let light = style_of(arena, canvas).light;
    for_each_distant_light(arena, view, view.center() * 0.5, &mut |pos, [across, down, size]| {
        let twinkle = 0.75 + 0.25 * (time * (1.0 + across) + 9.0 * down).sin();
        canvas.halo(pos, 0.07 + 0.13 * size.powi(3), light.glow(0.8 * twinkle));
    });
}

pub fn fern(canvas: &mut Canvas, cell: Cell, [dark, light]: [Paint; 2]) {
    canvas.halo(middle(cell) + 0.12, 1.1, theme::NIGHT.faded(0.8));
    for (frond, twist) in (0..).zip(cell_randoms::<11>(cell)) {
        let angle = frond as f32 * 2.4 + 1.1 * twist;
        let height = frond as f32 / 10.0;
        let pos = middle(cell) + Vec2::from_angle(angle) * (0.38 - 0.2 * height);
        canvas.outlined(Sprite::Leaf, pos, 0.42 - 0.12 * height, angle, dark.mix(light, height * height));
    }
}
