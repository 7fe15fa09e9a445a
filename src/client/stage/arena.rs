//! The floor, pits, walls and cover.

use macroquad::math::{Rect, Vec2, vec2};

use crate::client::gfx::{Canvas, Paint, Sprite, theme};
use scene::{Scene, point};
use sim::{Arena, Rng, Theme, Tile, Variant};

/// How much of a wall's tile is its south face, and how far its top stands out over the floor to the north.
const FACE: f32 = 0.42;
const OVERHANG: f32 = 0.16;

/// A map's floor, its walls, and the light along their edges.
struct Decor(Paint, Paint, Paint);

fn decor(arena: &Arena, canvas: &Canvas) -> Decor {
    if canvas.is_high_contrast {
        return Decor(Paint::hex(0x0c0c0e), Paint::hex(0x5a5f6b), theme::WHITE);
    }
    let [floor, wall, light] = match arena.theme {
        Theme::Forge => [0x2b2536, 0x4b3f55, 0xffa24f],
        Theme::Garden => [0x1d3038, 0x34525b, 0x69f0d8],
        Theme::Glacier => [0x222c49, 0x3b4a78, 0x62c8ff],
        Theme::Temple => [0x29264a, 0x474078, 0xc08bff],
    };
    Decor(Paint::hex(floor), Paint::hex(wall), Paint::hex(light))
}

pub fn cells(arena: &Arena, view: Rect) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
    let columns = (view.x as i32 - 1).max(0)..(view.right() as i32 + 2).min(arena.width);
    ((view.y as i32 - 1).max(0)..(view.bottom() as i32 + 2).min(arena.height))
        .flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

/// Chance that stays with one tile.
fn luck(x: i32, y: i32) -> Rng {
    Rng::new((x * 1000 + y) as u64)
}

/// What is seen past the arena's edge: lights far below, which slide by more slowly than the floor.
pub fn depths(canvas: &mut Canvas, arena: &Arena, view: Rect, time: f32) {
    const SPACING: f32 = 1.3;
    // A sliver of a window sees so far that there would be no end to them.
    if view.w * view.h > 20_000.0 {
        return;
    }
    let (Decor(.., light), shift) = (decor(arena, canvas), view.center() * 0.5);
    let [first, last] = [view.point(), view.point() + view.size()]
        .map(|corner| ((corner - shift) / SPACING).floor().as_ivec2());
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        let mut luck = luck(x, y);
        let [across, down, size] = [(); 3].map(|()| luck.below(100) as f32 / 100.0);
        let pos = vec2(x as f32 + across, y as f32 + down) * SPACING + shift;
        if arena.tile(pos.x.floor() as i32, pos.y.floor() as i32) == Tile::Void {
            let twinkle = 0.75 + 0.25 * (time * (1.0 + across) + 9.0 * down).sin();
            canvas.halo(pos, 0.07 + 0.13 * size.powi(3), light.glow(0.8 * twinkle));
            canvas.halo(pos, 1.6 * size, light.glow(0.035));
        }
    }
}

pub fn floor(canvas: &mut Canvas, arena: &Arena, view: Rect) {
    let (Decor(floor, wall, light), centre) = (decor(arena, canvas), point(arena.centre()));
    // Each corner of the grid is lit once: darker among walls, most of all in their lee, and brighter in the middle.
    let lit = |x: i32, y: i32| {
        let shade = |dx, dy, depth| if arena.tile(x + dx, y + dy).is_solid() { depth } else { 0.0 };
        let shadow = shade(-1, -1, 0.3) + shade(0, -1, 0.2) + shade(-1, 0, 0.14) + shade(0, 0, 0.06);
        let middle = 1.0 - ((vec2(x as f32, y as f32) - centre) / centre).length().min(1.0);
        floor.mix(light, 0.05 * middle).shaded((1.0 + 0.3 * middle) * (1.0 - shadow))
    };
    for (x, y) in cells(arena, view) {
        let rect = Rect::new(x as f32, y as f32, 1.0, 1.0);
        if arena.tile(x, y).is_walkable() {
            let mut luck = luck(x, y);
            let (plate, tone) = (
                Sprite::PLATES.get(luck.below(16) as usize).unwrap_or(&Sprite::Plate),
                0.95 + luck.below(10) as f32 / 100.0,
            );
            canvas.tile(
                *plate,
                rect,
                [lit(x, y), lit(x + 1, y), lit(x + 1, y + 1), lit(x, y + 1)].map(|paint| paint.shaded(tone)),
            );
        } else if arena.tile(x, y) == Tile::Pit {
            canvas.fill(rect, theme::NIGHT.mix(light, 0.05).shaded(0.7));
            if arena.tile(x, y - 1) != Tile::Pit {
                canvas.tile(
                    Sprite::Solid,
                    Rect { h: 0.6, ..rect },
                    [wall.shaded(0.6), wall.shaded(0.6), Paint::CLEAR, Paint::CLEAR],
                );
            }
        }
    }
    for (x, y) in cells(arena, view).filter(|&(x, y)| arena.tile(x, y) == Tile::Pit) {
        let middle = vec2(x as f32, y as f32) + 0.5;
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .filter(|(dx, dy)| arena.tile(x + dx, y + dy).is_walkable())
        {
            // Hazard dashes along the brink.
            let (out, along) = (vec2(dx as f32, dy as f32), vec2(dy as f32, dx as f32).abs());
            for offset in [-0.25, 0.25] {
                let dash = middle + out * 0.52 + along * offset;
                canvas.line(dash - along * 0.15, dash + along * 0.15, 0.07, theme::GOLD.faded(0.55));
            }
        }
    }
}

pub fn walls(canvas: &mut Canvas, arena: &Arena, view: Rect) {
    let Decor(_, wall, light) = decor(arena, canvas);
    let is_wall = |x, y| arena.tile(x, y) == Tile::Wall;
    let walls = cells(arena, view).filter(|&(x, y)| is_wall(x, y));
    let top_of = |x: i32, y: i32| {
        let (north, south) =
            (if is_wall(x, y - 1) { 0.0 } else { OVERHANG }, if is_wall(x, y + 1) { 0.0 } else { FACE });
        Rect::new(x as f32, y as f32 - north, 1.0, 1.0 + north - south)
    };
    for (x, y) in walls.clone() {
        let top = top_of(x, y);
        if !is_wall(x, y + 1) {
            let (upper, lower) = (wall.shaded(0.62), wall.shaded(0.3));
            canvas.tile(
                Sprite::PlateSplit,
                Rect { y: top.bottom(), h: FACE, ..top },
                [upper, upper, lower, lower],
            );
            if !arena.tile(x, y + 1).is_solid() && (x + y) % 3 == 0 {
                let lamp = vec2(top.center().x, top.bottom() + FACE * 0.45);
                canvas.stretched(Sprite::Glow, lamp + vec2(0.0, 0.55), vec2(1.5, 1.1), 0.0, light.glow(0.2));
                canvas.line(
                    lamp - vec2(0.22, 0.0),
                    lamp + vec2(0.22, 0.0),
                    0.08,
                    light.mix(theme::WHITE, 0.4),
                );
            }
        }
        canvas.fill(top, wall);
        canvas.stretched(
            Sprite::Square,
            top.center(),
            (top.size() / 2.0 - 0.13) / 0.75,
            0.0,
            wall.shaded(0.86),
        );
    }
    for (x, y) in walls {
        let top = top_of(x, y);
        let [left, right, upper, lower] = [top.x, top.right(), top.y, top.bottom()];
        let mut edge =
            |from: Vec2, to: Vec2, strength: f32| canvas.line(from, to, 0.055, wall.mix(light, strength));
        if !is_wall(x, y - 1) {
            edge(vec2(left, upper), vec2(right, upper), 0.45);
        }
        if !is_wall(x, y + 1) {
            edge(vec2(left, lower), vec2(right, lower), 0.8);
        }
        for (dx, side) in [(-1, left), (1, right)] {
            let beside = top_of(x + dx, y);
            if !is_wall(x + dx, y) {
                edge(
                    vec2(side, upper - if is_wall(x + dx, y - 1) && is_wall(x, y - 1) { FACE } else { 0.0 }),
                    vec2(side, lower),
                    0.55,
                );
            } else if beside.bottom() < lower {
                edge(vec2(side, beside.bottom()), vec2(side, lower), 0.55);
            }
        }
    }
}

/// Fronds, drawn over the fighters. They thin out round anyone who can be seen.
pub fn cover(canvas: &mut Canvas, arena: &Arena, view: Rect, scene: &Scene, time: f32) {
    let light = if scene.variants.has(Variant::Darkness) { 0.4 } else { 1.0 };
    for (x, y) in cells(arena, view).filter(|&(x, y)| arena.tile(x, y) == Tile::Cover) {
        let (middle, mut luck) = (vec2(x as f32, y as f32) + 0.5, luck(x, y));
        let parted = scene
            .fighters
            .iter()
            .map(|fighter| (1.5 - fighter.pos.distance(middle)).clamp(0.0, 1.0) * fighter.opacity)
            .fold(0.0, f32::max);
        canvas.opacity = 1.0 - 0.7 * parted;
        canvas.halo(middle + 0.12, 1.1, theme::NIGHT.faded(0.8));
        for frond in 0..11 {
            let angle = frond as f32 * 2.4
                + luck.below(100) as f32 / 90.0
                + 0.07 * (time * 1.6 + (x + y + frond) as f32).sin();
            let height = frond as f32 / 10.0;
            let paint = Paint::hex(0x124a4a).mix(Paint::hex(0x2fa384), height * height).shaded(light);
            canvas.outlined(
                Sprite::Leaf,
                middle + Vec2::from_angle(angle) * (0.38 - 0.2 * height),
                0.42 - 0.12 * height,
                angle,
                paint,
            );
        }
    }
    canvas.opacity = 1.0;
}
