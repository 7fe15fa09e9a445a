//! A map from above, as a small picture.

use std::hash::BuildHasher;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use rustc_hash::FxBuildHasher;
use sim::map::{MapDesign, Piece};
use sim::{Cell, Mode};

use super::arena::middle;
use super::fixtures;
use crate::art::Paint;
use crate::art::theme::{self, Palette};
use crate::canvas::{Align, Canvas};
use crate::content::{self, ThemeStyle};

/// A picture up to this size is kept in the atlas, and so is one quad. A larger one is alone on its screen.
const LARGEST_CACHED_PIXELS: f32 = 400.0;

pub struct MapPicture {
    pub design: MapDesign,
    /// The colour of each tile, in reading order, and a hash of them.
    tiles: Vec<Paint>,
    key: u64,
    /// The pieces that get a mark of their own: spawns, pads, control points, gates and barrels.
    marks: Vec<(Cell, Piece)>,
}

fn paint(piece: Piece, style: &ThemeStyle) -> Paint {
    match piece {
        Piece::Void => Paint::CLEAR,
        Piece::Wall => style.wall.shaded(1.15),
        Piece::Pit => style.pit,
        Piece::Cover => style.fronds[0].mix(style.fronds[1], 0.5),
        Piece::Ice => fixtures::ICE,
        Piece::Mirror => fixtures::GLASS,
        Piece::Crate => fixtures::WOOD,
        Piece::Belt(_) => style.floor[0].mix(theme::GOLD, 0.35),
        Piece::Door(letter) => fixtures::pair_paint(letter),
        Piece::Plate(letter) => fixtures::pair_paint(letter).shaded(0.5),
        _ => style.floor[1],
    }
}

impl MapPicture {
    pub fn new(design: MapDesign) -> Self {
        let style = content::theme_style(design.theme);
        let tiles: Vec<_> = design.pieces().map(|(_, piece)| paint(piece, &style)).collect();
        let key = FxBuildHasher
            .hash_one((Vec::from_iter(tiles.iter().map(|paint| paint.to_bytes(1.0))), design.width()));
        let is_marked = |(_, piece): &(Cell, Piece)| {
            matches!(
                piece,
                Piece::Spawn(_) | Piece::Pad(_) | Piece::Point(_) | Piece::Gate(_) | Piece::Barrel
            )
        };
        Self { marks: design.pieces().filter(is_marked).collect(), design, tiles, key }
    }

    pub fn supports(&self, mode: Mode) -> bool {
        !mode.has_points() || self.marks.iter().any(|(_, piece)| matches!(piece, Piece::Point(_)))
    }

    /// Draws the neighbouring tiles of one colour in a row as one rectangle.
    fn draw_runs(&self, canvas: &mut Canvas, whole: Rect) {
        for (row, tiles) in self.tiles.chunks(whole.w as usize).enumerate() {
            let mut left = whole.x;
            for run in tiles.chunk_by(Paint::eq) {
                canvas.fill(Rect::new(left, whole.y + row as f32, run.len() as f32, 1.0), run[0]);
                left += run.len() as f32;
            }
        }
    }

    /// Draws the map as large as fits in `area`, and marks the pieces that matter in `mode`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, mode: Mode, palette: Palette) {
        let size = vec2(self.design.width() as f32, self.design.height() as f32).max(vec2(1.0, 1.0));
        canvas.within(area, size, |canvas| {
            let whole = Rect::new(-size.x / 2.0, -size.y / 2.0, size.x, size.y);
            let tile_at =
                |place: Vec2| self.tiles.get((place.y.floor() * size.x + place.x) as usize).copied();
            if canvas.scale * size.max_element() <= LARGEST_CACHED_PIXELS {
                canvas.picture(self.key, whole, &|share| tile_at(share * size).unwrap_or(Paint::CLEAR));
            } else {
                self.draw_runs(canvas, whole);
            }
            for &(cell, piece) in &self.marks {
                let pos = middle(cell) - size / 2.0;
                match piece {
                    Piece::Pad(_) => canvas.disc(pos, 0.3, theme::GOLD.faded(0.85)),
                    Piece::Barrel => canvas.disc(pos, 0.55, fixtures::BARREL),
                    Piece::Gate(letter) => canvas.ring(pos, 0.55, 0.3, fixtures::pair_paint(letter)),
                    Piece::Spawn(Some(team)) if mode.has_teams() => canvas.disc(pos, 0.5, palette.team(team)),
                    Piece::Point(letter) if mode.spec().points.contains(&usize::from(letter)) => {
                        canvas.label(
                            &piece.symbol().to_string(),
                            pos,
                            0.14 * size.y,
                            Align::Centre,
                            theme::TEXT,
                        );
                    }
                    _ => {}
                }
            }
        });
    }
}
