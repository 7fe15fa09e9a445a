//! A map from above, as a small picture.

use glam::vec2;
use macroquad::math::Rect;
use sim::map::{MapDesign, Piece};
use sim::{Cell, Mode};

use super::arena::middle;
use super::fixtures;
use crate::art::Paint;
use crate::art::theme::{self, Palette};
use crate::canvas::{Align, Canvas};
use crate::content::{self, ThemeStyle};

pub struct MapPicture {
    pub design: MapDesign,
    /// Rectangles of one colour, in tiles. Neighbouring tiles of the same colour in a row are merged.
    patches: Vec<(Rect, Paint)>,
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
        let tiles: Vec<_> = design.pieces().map(|(cell, piece)| (cell, paint(piece, &style))).collect();
        let runs = tiles.chunk_by(|((_, y), paint), ((_, next_y), next)| y == next_y && paint == next);
        let patches = runs
            .map(|run| (Rect::new(run[0].0.0 as f32, run[0].0.1 as f32, run.len() as f32, 1.0), run[0].1))
            .collect();
        let is_marked = |(_, piece): &(Cell, Piece)| {
            matches!(
                piece,
                Piece::Spawn(_) | Piece::Pad(_) | Piece::Point(_) | Piece::Gate(_) | Piece::Barrel
            )
        };
        Self { marks: design.pieces().filter(is_marked).collect(), design, patches }
    }

    pub fn supports(&self, mode: Mode) -> bool {
        !mode.has_points() || self.marks.iter().any(|(_, piece)| matches!(piece, Piece::Point(_)))
    }

    /// Draws the map as large as fits in `area`, and marks the pieces that matter in `mode`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, mode: Mode, palette: Palette) {
        let size = vec2(self.design.width() as f32, self.design.height() as f32).max(vec2(1.0, 1.0));
        canvas.within(area, size, |canvas| {
            for &(patch, paint) in &self.patches {
                canvas.fill(patch.offset(-size / 2.0), paint);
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
