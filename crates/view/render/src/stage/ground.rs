//! The arena itself. What stands still in it is baked: the floor, the walls and their decoration in one layer, and the
//! ferns in another. Only the few things that move are drawn on every frame.

use std::hash::BuildHasher;

use macroquad::math::{Rect, Vec2, vec2};
use rustc_hash::FxBuildHasher;
use scene::Scene;
use sim::map::Piece;
use sim::{Arena, Cell, Tile, Variant};

use super::arena::{self, cells, middle, square, style_of};
use super::light::{Lamp, LightMap};
use super::{fixtures, floor, lamps, shores, variants, walls, weather, wilderness};
use crate::art::{Paint, theme};
use crate::canvas::{Canvas, Layer, Quality};
use crate::content;

/// Nothing that is baked reaches further than this from its own tile.
const REACH_TILES: f32 = 2.5;
/// How far the ferns lean in the wind.
const SWAY_TILES: f32 = 0.045;
/// A fern beside a body leans out by this share of its distance from it.
const BEND: f32 = 0.28;

/// What lies beyond the arena's edge.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Surroundings {
    Nothing,
    DistantLights,
    Wilderness,
}

/// Where in one arena the walls, the ferns and the moving things are.
#[derive(Default)]
pub struct Ground {
    /// The [`Arena::look_hash`] that the rest was worked out for.
    look_hash: u64,
    wall_runs: Vec<Rect>,
    /// The cells that a fern reaches into.
    near_ferns: Vec<Cell>,
    moving_on_floor: Vec<Cell>,
    moving_on_walls: Vec<Cell>,
    /// The light map, and the look's hash and the surroundings that it was made for.
    light: Option<(LightMap, (u64, Surroundings))>,
    is_wild: bool,
    /// How much darker than usual the arena is drawn where it has no light map.
    dimming: f32,
}

fn widened(view: Rect, by: f32) -> Rect {
    Rect::new(view.x - by, view.y - by, view.w + 2.0 * by, view.h + 2.0 * by)
}

fn in_view(cells: &[Cell], view: Rect) -> impl Iterator<Item = Cell> {
    let near = widened(view, 1.5);
    cells.iter().copied().filter(move |&cell| near.contains(middle(cell)))
}

impl Ground {
    fn of(arena: &Arena) -> Self {
        let is_near_fern =
            |(x, y): Cell| (0..9).any(|near| arena.tile(x + near % 3 - 1, y + near / 3 - 1) == Tile::Cover);
        let moves_on_floor = |cell| matches!(arena.piece(cell), Piece::Pit | Piece::Belt(_) | Piece::Gate(_));
        Self {
            look_hash: arena.look_hash(),
            wall_runs: walls::runs(arena),
            near_ferns: arena.cells().filter(|&cell| is_near_fern(cell)).collect(),
            moving_on_floor: arena.cells().filter(|&cell| moves_on_floor(cell)).collect(),
            moving_on_walls: arena.cells().filter(|&cell| walls::moves(arena, cell)).collect(),
            ..Self::default()
        }
    }

    fn prepare(&mut self, arena: &Arena) {
        if self.look_hash != arena.look_hash() {
            *self = Self::of(arena);
        }
    }

    /// Lights what is drawn next, until [`Canvas::put_out_light`]. `brightness` scales all but these `lamps`.
    pub fn light(
        &mut self,
        canvas: &mut Canvas,
        arena: &Arena,
        surroundings: Surroundings,
        view: Rect,
        (brightness, lamps): (f32, &[Lamp]),
        time: f32,
    ) {
        self.prepare(arena);
        let has_light_map = canvas.quality > Quality::Low && !canvas.is_high_contrast;
        self.dimming = if has_light_map || canvas.is_high_contrast { 0.0 } else { 1.0 - 0.85 * brightness };
        if has_light_map {
            let (key, is_wild) = ((self.look_hash, surroundings), surroundings == Surroundings::Wilderness);
            self.light.take_if(|(_, made_for)| *made_for != key);
            let (map, _) = self.light.get_or_insert_with(|| {
                let style = if is_wild {
                    content::wild_style(arena.theme)
                } else {
                    content::theme_style(arena.theme)
                };
                (lamps::light_map(arena, &style, is_wild), key)
            });
            map.apply(canvas, view, brightness, lamps, time);
        }
    }

    fn plain(&self) -> (Paint, Vec2) {
        (theme::WHITE.shaded(1.0 - self.dimming), Vec2::ZERO)
    }

    /// Draws all of the arena. What lies on its floor comes next, and then [`Self::draw_walls`].
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        arena: &Arena,
        scene: &Scene,
        surroundings: Surroundings,
        view: Rect,
        time: f32,
    ) {
        self.prepare(arena);
        self.is_wild = surroundings == Surroundings::Wilderness;
        let terrain = scene.terrain(arena);
        let gone = Vec::from_iter(scene.props.iter().filter(|prop| prop.is_gone).map(|prop| prop.place));
        let floors = [Variant::Ice, Variant::Bounce].map(|variant| scene.variants.contains(variant));
        let key =
            FxBuildHasher.hash_one((self.look_hash, canvas.is_high_contrast, surroundings, gone, floors));
        canvas.bake(Layer::Ground, key, view, &|canvas, area| {
            let near = widened(area, REACH_TILES);
            match surroundings {
                Surroundings::Nothing => {}
                Surroundings::DistantLights => arena::distant_glow(canvas, arena, near),
                Surroundings::Wilderness => wilderness::beyond(canvas, arena, near),
            }
            floor::draw(canvas, &terrain, self.is_wild, near);
            variants::floor_surface(canvas, arena, scene, near);
            walls::draw(canvas, arena, self.is_wild, near);
            if !canvas.is_high_contrast {
                weather::haze(canvas, arena, near);
            }
        });
        canvas.draw_baked(Layer::Ground, view, &|_| self.plain());

        if surroundings == Surroundings::DistantLights && canvas.quality > Quality::Low {
            arena::distant_lights(canvas, arena, view, time);
        }
        for cell in in_view(&self.moving_on_floor, view) {
            match arena.piece(cell) {
                Piece::Pit if canvas.is_high_contrast => {}
                Piece::Pit => shores::moving_in_pit(canvas, arena.theme, cell, time),
                piece => fixtures::moving_on_ground(canvas, piece, cell, time),
            }
        }
    }

    /// Draws the walls again, over what lies on the floor.
    pub fn draw_walls(&self, canvas: &mut Canvas, arena: &Arena, view: Rect, time: f32) {
        for run in self.wall_runs.iter().filter_map(|run| run.intersect(view)) {
            canvas.draw_baked(Layer::Ground, run, &|_| self.plain());
        }
        let moving = in_view(&self.moving_on_walls, view)
            .filter(|&(x, y)| !self.is_wild || arena.tile(x, y) == Tile::Mirror);
        moving.for_each(|cell| walls::draw_moving(canvas, arena, cell, time));
    }

    /// Draws the ferns that give cover, over the fighters. They bend away from anyone who can be seen, and turn translucent there.
    pub fn draw_cover(&self, canvas: &mut Canvas, arena: &Arena, scene: &Scene, view: Rect, time: f32) {
        if self.near_ferns.is_empty() {
            return;
        }
        let (key, fronds) =
            (self.look_hash ^ u64::from(canvas.is_high_contrast), style_of(arena, canvas).fronds);
        canvas.bake(Layer::Cover, key, view, &|canvas, area| {
            for cell in cells(arena, widened(area, 1.0)).filter(|&(x, y)| arena.tile(x, y) == Tile::Cover) {
                arena::fern(canvas, cell, fronds);
            }
        });
        let light = theme::WHITE.shaded(if scene.variants.contains(Variant::Darkness) {
            0.4
        } else {
            1.0 - self.dimming
        });
        let fighters = scene.fighters.iter().map(|fighter| (fighter.pos, 1.7, fighter.opacity));
        let monsters = scene.wilds.monsters.iter().map(|monster| (monster.pos, 2.0, 1.0));
        let bodies =
            Vec::from_iter(fighters.chain(monsters).filter(|&(pos, ..)| widened(view, 2.0).contains(pos)));
        let gust = Vec2::from_angle(1.6 * time) * SWAY_TILES;
        let tint = |corner: Vec2| {
            let parting = |&(pos, reach, opacity): &(Vec2, f32, f32)| {
                ((reach - pos.distance(corner)).clamp(0.0, 1.0) * opacity, corner - pos)
            };
            let (parted, away) = bodies
                .iter()
                .map(parting)
                .fold((0.0, Vec2::ZERO), |most, next| if next.0 > most.0 { next } else { most });
            let lean = [gust.x, gust.y, -gust.x, -gust.y][(corner.x + corner.y) as usize % 4];
            let bend = vec2(lean, 0.0) + away * parted * BEND;
            (light.faded(1.0 - 0.7 * parted), if time == 0.0 { Vec2::ZERO } else { bend })
        };
        for part in in_view(&self.near_ferns, view).filter_map(|cell| square(cell).intersect(view)) {
            canvas.draw_baked(Layer::Cover, part, &tint);
        }
    }
}
