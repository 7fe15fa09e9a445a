//! Rectangles with round corners: the panels and the meters of the interface.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::Canvas;
use crate::art::{CIRCLE_RADIUS, Paint, Sprite, theme};

impl Canvas {
    /// Draws a rectangle with round corners, by nine-slice scaling of the circle sprite.
    pub fn panel(&mut self, rect: Rect, radius: f32, paint: Paint) {
        self.slices(rect, radius, paint, true);
    }

    /// Draws an opaque panel with a border round it.
    pub fn bordered_panel(&mut self, rect: Rect, radius: f32, back: Paint, width: f32, border: Paint) {
        let shows_through = back.opacity() * self.opacity < 1.0 || radius < width;
        let is_unclipped = self.clip.is_none_or(|(top, bottom)| top <= rect.y && rect.bottom() <= bottom);
        if !shows_through && is_unclipped {
            let inset = width + radius / 3.0;
            let corners = [rect.point() + inset, rect.point() + rect.size() - inset];
            self.frame.cover(corners.map(|corner| corner * self.scale + self.origin));
        }
        self.slices(rect, radius, border, shows_through);
        let inner = Rect::new(rect.x + width, rect.y + width, rect.w - 2.0 * width, rect.h - 2.0 * width);
        self.panel(inner, radius - width, back);
    }

    fn slices(&mut self, rect: Rect, radius: f32, paint: Paint, has_middle: bool) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        if radius <= 0.0 || paint == Paint::CLEAR {
            return;
        }
        let (half, inner, centre) = (radius / CIRCLE_RADIUS, rect.size() / 2.0 - radius, rect.center());
        let (circle, edge) = (self.uploaded(Sprite::Circle), self.crisp_edge(half, 0.0));
        let places = [centre - inner - half, centre - inner, centre + inner, centre + inner + half];
        let texels = [-1.0, 0.0, 0.0, 1.0].map(|place| circle.locate(Vec2::splat(place)));
        for slice in 0..9 {
            let (column, row) = (slice % 3, slice / 3);
            let cut = |stops: &[Vec2; 4]| {
                let (left, right, top, bottom) =
                    (stops[column].x, stops[column + 1].x, stops[row].y, stops[row + 1].y);
                [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
            };
            let is_flat = (column == 1 && inner.x == 0.0) || (row == 1 && inner.y == 0.0);
            if !is_flat && (has_middle || slice != 4) {
                self.quad(cut(&places), cut(&texels), [paint; 4], edge);
            }
        }
    }

    /// Draws a bar that is `share` full.
    pub fn meter(&mut self, rect: Rect, share: f32, paint: Paint) {
        self.panel(rect, rect.h / 3.0, theme::NIGHT.faded(0.75));
        self.panel(Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, rect.h / 3.0, paint);
    }
}
