//! A map from above, as a small picture.

use glam::vec2;
use macroquad::math::Rect;
use scene::point;
use sim::{Map, Mode, Tile};

use crate::client::gfx::theme::{self, Palette};
use crate::client::gfx::{Align, Canvas, Paint};

pub struct MapPicture {
    pub map: Map,
    /// In tiles. Like tiles in a row are one patch.
    patches: Vec<(Rect, Paint)>,
}

fn paint(tile: Tile) -> Option<Paint> {
    match tile {
        Tile::Void => None,
        Tile::Wall => Some(theme::EDGE.mix(theme::DIM, 0.45)),
        Tile::Pit => Some(theme::NIGHT),
        Tile::Cover => Some(theme::RAISED.mix(theme::GREEN, 0.3)),
        Tile::Floor => Some(theme::RAISED.mix(theme::EDGE, 0.35)),
    }
}

impl MapPicture {
    pub fn new(map: Map) -> Self {
        let mut patches = Vec::new();
        for y in 0..map.arena.height {
            let row: Vec<_> = (0..map.arena.width).map(|x| (x, map.arena.tile(x, y))).collect();
            for run in row.chunk_by(|left, right| left.1 == right.1) {
                let (x, tile) = run[0];
                patches.extend(
                    paint(tile).map(|paint| (Rect::new(x as f32, y as f32, run.len() as f32, 1.0), paint)),
                );
            }
        }
        Self { map, patches }
    }

    /// As large as fits in `area`, with what matters in `mode` marked.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, mode: Mode, palette: Palette) {
        let arena = &self.map.arena;
        let size = vec2(arena.width as f32, arena.height as f32);
        let place = |pos| point(pos) - size / 2.0;
        canvas.within(area, size, |canvas| {
            for &(patch, paint) in &self.patches {
                canvas.fill(patch.offset(-size / 2.0), paint);
            }
            for pad in &arena.pads {
                canvas.disc(place(pad.pos), 0.35, theme::GOLD.faded(0.85));
            }
            for spawn in arena.spawns.iter().filter(|_| mode.has_teams()) {
                spawn
                    .team
                    .into_iter()
                    .for_each(|team| canvas.disc(place(spawn.pos), 0.5, palette.team(team)));
            }
            for (&pos, letter) in arena.points.iter().zip(["A", "B", "C"]).filter(|_| mode == Mode::Control) {
                canvas.label(letter, place(pos), 0.14 * size.y, Align::Centre, theme::TEXT);
            }
        });
    }
}
