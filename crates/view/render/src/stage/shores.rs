//! Water, lava and chasms, and the uneven shores round them and round ice.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};
use scene::Scene;
use sim::{Arena, Cell, Theme, Tile};

use super::arena::{cell_randoms, middle};
use crate::art::{Paint, Sprite, noise, theme};
use crate::canvas::Canvas;
use crate::content::ThemeStyle;

const LAVA: Paint = Paint::hex(0xe05818);
const MIST: Paint = Paint::hex(0x2c4f90);
const FOAM: Paint = Paint::hex(0x4f9cc0);
/// The share of a pond's tiles that have a lily pad.
const LILY_SHARE: f32 = 0.14;
const SIDES: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// The places and sizes of the lumps of ground that make one tile's shore, each with a random number and the way to the land.
fn lumps(arena: &Arena, cell @ (x, y): Cell) -> impl Iterator<Item = (Vec2, f32, f32, Vec2)> {
    let own = arena.tile(x, y);
    let is_bank = move |&(dx, dy): &(i32, i32)| {
        let other = arena.tile(x + dx, y + dy);
        matches!(own, Tile::Pit | Tile::Ice) && other != own && other.is_ground()
    };
    SIDES.into_iter().filter(is_bank).flat_map(move |(dx, dy)| {
        let out = vec2(dx as f32, dy as f32);
        [-0.36, 0.0, 0.36].map(|along| {
            let pos = middle(cell) + 0.5 * out + along * out.perp();
            // A corner of the pit is filled in, which rounds it.
            let toward = (along * 3.0 * out.perp()).as_ivec2();
            let corner = if toward != glam::IVec2::ZERO && is_bank(&toward.into()) { 0.14 } else { 0.0 };
            let swell = noise(0.9 * pos + 30.0);
            (pos - out * (corner + 0.1 * swell - 0.1), 0.17 + corner + 0.13 * swell, noise(7.3 * pos), out)
        })
    })
}

pub fn draw(
    canvas: &mut Canvas,
    arena: &Arena,
    style: &ThemeStyle,
    cells: impl Iterator<Item = Cell> + Clone,
) {
    let of = |tile: Tile| {
        cells.clone().filter(move |&(x, y)| arena.tile(x, y) == tile).flat_map(|cell| lumps(arena, cell))
    };
    let soil = style.floor[0].mix(style.floor[1], 0.5);
    of(Tile::Ice)
        .for_each(|(pos, size, ..)| canvas.blurred(Sprite::Circle, pos, 1.9 * size, 0.0, soil.shaded(0.92)));
    let (rim, stone) = match arena.theme {
        Theme::Forge => (LAVA, Paint::hex(0x3a2428)),
        Theme::Glacier => (Paint::hex(0x1c2c54), Paint::hex(0x7088b0)),
        _ => (FOAM.shaded(0.7), Paint::hex(0x5c6c60)),
    };
    of(Tile::Pit).for_each(|(pos, size, _, to_land)| canvas.disc(pos - 0.07 * to_land, size, rim));
    of(Tile::Pit).for_each(|(pos, size, ..)| canvas.disc(pos, size, soil.shaded(0.8)));
    for (pos, size, chance, _) in of(Tile::Pit).filter(|&(.., chance, _)| chance > 0.55) {
        canvas.sprite(Sprite::Rock, pos, size * (0.3 + chance), 3.0 * (chance - 0.75), stone);
    }
}

/// Where in a pit's tile its decoration is, and two random numbers for it.
fn spot_in_pit(cell: Cell) -> (Vec2, f32, f32) {
    let [kind, across, down, turn] = cell_randoms(cell);
    (middle(cell) + 0.3 * (vec2(across, down) - 0.5), kind, turn)
}

pub fn in_pit(canvas: &mut Canvas, arena: &Arena, cell @ (x, y): Cell) {
    let (pos, kind, turn) = spot_in_pit(cell);
    let is_deep = SIDES.iter().all(|(dx, dy)| arena.tile(x + dx, y + dy) == Tile::Pit);
    match arena.theme {
        Theme::Forge => {
            canvas.sprite(Sprite::Smoke, pos, 0.8, TAU * turn, LAVA.glow(0.2 + 0.3 * kind));
            for crust in [0.0, 2.5, 4.4].into_iter().skip((3.5 * kind) as usize) {
                let place = pos + 0.24 * Vec2::from_angle(TAU * turn + crust);
                canvas.sprite(Sprite::Rock, place, 0.18 + 0.04 * crust, turn - 0.5, Paint::hex(0x3c1410));
            }
        }
        Theme::Garden if kind < LILY_SHARE => {
            canvas.sprite(Sprite::Ball, pos, 0.32, 0.0, Paint::hex(0x2c7a4e));
            canvas.taper(
                [pos, pos + 0.26 * Vec2::from_angle(TAU * turn)],
                [0.0, 0.14],
                [Paint::hex(0x0d3658); 2],
            );
        }
        Theme::Garden if is_deep => canvas.halo(pos, 1.4, theme::NIGHT.faded(0.4)),
        Theme::Garden => {}
        Theme::Glacier => canvas.sprite(Sprite::Smoke, pos, 0.9, TAU * turn, MIST.glow(0.1 + 0.07 * kind)),
        Theme::Temple => canvas.halo(pos, 0.9, Paint::hex(0x5a30b0).glow(0.2 * kind)),
    }
}

pub fn moving_in_pit(canvas: &mut Canvas, theme: Theme, cell: Cell, time: f32) {
    let (pos, kind, turn) = spot_in_pit(cell);
    let cycle = (0.22 * time + turn).fract();
    let swell = 4.0 * cycle * (1.0 - cycle);
    match theme {
        // A bubble swells and bursts.
        Theme::Forge if kind > 0.8 => {
            canvas.sprite(Sprite::Ball, pos, 0.2 * cycle, 0.0, LAVA.faded(8.0 * (1.0 - cycle)))
        }
        Theme::Forge if kind < 0.5 => {
            canvas.sprite(Sprite::Smoke, pos, 0.6, TAU * turn + 0.2 * time, LAVA.glow(0.35 * swell))
        }
        Theme::Glacier if kind < 0.35 => {
            canvas.sprite(Sprite::Smoke, pos, 0.8, TAU * turn + 0.15 * time, MIST.glow(0.12 * swell))
        }
        Theme::Forge | Theme::Glacier => {}
        Theme::Garden if kind < LILY_SHARE => {}
        Theme::Garden => {
            let crest = pos + vec2(0.1, 0.3 * cycle - 0.3);
            canvas.stretched(
                Sprite::Crescent,
                crest,
                vec2(0.1, 0.2 + 0.25 * kind),
                TAU / 4.0,
                FOAM.glow(0.5 * swell),
            );
        }
        Theme::Temple => {
            canvas.sprite(Sprite::Star, pos, 0.1 * kind, 0.0, Paint::hex(0xb9a4ff).faded(0.3 + 0.4 * swell))
        }
    }
}

/// Draws the wake of each shot that is crossing water or lava.
pub fn wakes(canvas: &mut Canvas, arena: &Arena, scene: &Scene) {
    let paint = match arena.theme {
        Theme::Garden => FOAM.glow(0.8),
        Theme::Forge => LAVA.glow(0.8),
        Theme::Glacier | Theme::Temple => return,
    };
    let is_over_pit = |pos: Vec2| arena.tile(pos.x.floor() as i32, pos.y.floor() as i32) == Tile::Pit;
    for shot in scene.shots.iter().filter(|shot| is_over_pit(shot.pos)) {
        let back = shot.trail.normalize_or_zero();
        for (step, pos) in [1.0, 2.0, 3.0].map(|step| (step, shot.pos + 0.5 * step * back)) {
            if is_over_pit(pos) {
                canvas.stretched(
                    Sprite::Crescent,
                    pos,
                    vec2(0.3, 0.2 + 0.16 * step),
                    (-back).to_angle(),
                    paint.glow(1.0 / step),
                );
            }
        }
    }
}
