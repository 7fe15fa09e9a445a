//! Draws a map for the editor: as a match would show it, with its spawns and control points marked.

use macroquad::math::{Rect, Vec2, vec2};
use scene::{PadView, PropView, Scene};
use sim::map::Piece;
use sim::tuning::POINT_RADIUS;
use sim::{Arena, Cell, Team, Theme};

use super::arena::{self, middle, square};
use super::ground::{Ground, Surroundings};
use super::{fixtures, floor, props};
use crate::art::theme::{self, Palette};
use crate::art::{Icon, Sprite};
use crate::canvas::{Align, Canvas};
use crate::content;

/// Draws the part of `arena` that is in `view`. The canvas's unit must be one tile.
pub fn draw(
    canvas: &mut Canvas,
    ground: &mut Ground,
    arena: &Arena,
    view: Rect,
    palette: Palette,
    time: f32,
) {
    let scene = Scene::default();
    ground.draw(canvas, arena, &scene, Surroundings::Nothing, view, time);
    ground.draw_walls(canvas, arena, view, time);
    fixtures::draw(canvas, arena, &scene, view, time);
    ground.draw_cover(canvas, arena, &scene, view, time);
    for cell in arena::cells(arena, view) {
        if let Piece::Point(_) = arena.piece(cell) {
            canvas.ring(middle(cell), POINT_RADIUS.to_num(), 0.04, theme::STEEL.faded(0.3));
        }
        marker(canvas, arena.piece(cell), cell, palette);
    }
}

fn marker(canvas: &mut Canvas, piece: Piece, cell: Cell, palette: Palette) {
    let pos = middle(cell);
    match piece {
        Piece::Spawn(team) => {
            let paint = team.map_or(theme::STEEL, |team| palette.team(team));
            canvas.ring(pos, 0.44, 0.05, paint);
            canvas.outlined(Sprite::body(0, team == Some(Team::Red)), pos, 0.38, 0.0, paint);
        }
        Piece::Point(_) => {
            canvas.disc(pos, 0.46, theme::NIGHT.faded(0.7));
            canvas.ring(pos, 0.44, 0.05, theme::STEEL);
            // The size is rounded, so that zooming does not rasterise the letter at every size.
            let size = (0.7 * canvas.scale / 4.0).round().max(1.0) * 4.0 / canvas.scale;
            canvas.text(&piece.symbol().to_string(), pos, size, Align::Centre, theme::TEXT);
        }
        Piece::Pad(pickup) => props::pad(canvas, &PadView { pos, pickup, stocked: 1.0 }, 0.0),
        _ => {}
    }
}

/// Draws one piece alone, as large as fits in `area`.
pub fn swatch(canvas: &mut Canvas, area: Rect, piece: Piece, theme: Theme, palette: Palette) {
    let (cell, style) = ((0, 0), content::theme_style(theme));
    canvas.within(area, Vec2::splat(1.1), |canvas| {
        canvas.origin -= 0.5 * canvas.scale;
        canvas.clip = canvas.clip.map(|(top, bottom)| (top + 0.5, bottom + 0.5));
        let (tile, top) = (square(cell), Rect { h: 0.66, ..square(cell) });
        if piece != Piece::Void {
            canvas.tile(floor::surface(theme, (1, 0)).0, tile, [style.floor[1].shaded(1.3); 4]);
        }
        match piece {
            Piece::Void => canvas.sprite(Icon::Select, middle(cell), 0.6, 0.0, theme::FAINT),
            Piece::Wall => {
                canvas.tile(
                    style.face,
                    Rect { y: top.h, h: 1.0 - top.h, ..tile },
                    [style.wall.shaded(0.55); 4],
                );
                canvas.fill(top, style.wall);
                canvas.frame(top, 0.05, style.rim);
            }
            Piece::Pit => {
                canvas.fill(Rect::new(0.1, 0.1, 0.8, 0.8), style.pit);
                canvas.sprite(Icon::Select, vec2(0.5, 0.5), 0.64, 0.0, style.rim.faded(0.6));
            }
            Piece::Cover => arena::fern(canvas, cell, style.fronds),
            Piece::Mirror => {
                fixtures::mirror(canvas, top, 1.0 - top.h);
                fixtures::mirror_glints(canvas, top, 0.0);
            }
            _ => {}
        }
        fixtures::ground(canvas, piece, cell);
        fixtures::moving_on_ground(canvas, piece, cell, 0.0);
        fixtures::prop(canvas, piece, middle(cell), PropView::default(), false, 0.0);
        marker(canvas, piece, cell, palette);
    });
}
