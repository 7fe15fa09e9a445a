//! Lines, bands and arcs. Each is a strip of quads whose cross-section is the middle of a round sprite.

use std::f32::consts::TAU;

use glam::Vec2;
use macroquad::math::Rect;

use super::{Canvas, PLAIN, corners};
use crate::art::{CIRCLE_RADIUS, Paint, Sprite};

/// The straight pieces of an arc stray from it by at most about this many pixels.
const ARC_ERROR_PIXELS: f32 = 0.25;

impl Canvas {
    /// Draws the four sides of `rect`.
    pub fn frame(&mut self, rect: Rect, width: f32, paint: Paint) {
        let corners = corners(rect);
        (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], width, paint));
    }

    /// Draws a strip whose cross-section is the middle of a round sprite. Each of the `ends` is a point, and the
    /// offset from there to the strip's side.
    fn ribbon(&mut self, sprite: Sprite, ends: [(Vec2, Vec2); 2], paints: [Paint; 2], edge: Vec2) {
        let image = self.uploaded(sprite);
        let [(from, from_side), (to, to_side)] = ends;
        let (top, bottom) = (image.locate(-Vec2::Y), image.locate(Vec2::Y));
        let corners = [from - from_side, to - to_side, to + to_side, from + from_side];
        self.quad(corners, [top, top, bottom, bottom], [paints[0], paints[1], paints[1], paints[0]], edge);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let half = width / 2.0 / CIRCLE_RADIUS;
        let side = (to - from).normalize_or_zero().perp() * half;
        self.ribbon(Sprite::Circle, [(from, side), (to, side)], [paint; 2], self.crisp_edge(half, 0.0));
    }

    /// Draws a line whose width changes from one end to the other.
    pub fn taper(&mut self, [from, to]: [Vec2; 2], widths: [f32; 2], paints: [Paint; 2]) {
        let side = (to - from).normalize_or_zero().perp() / 2.0 / CIRCLE_RADIUS;
        let edge = self.crisp_edge((widths[0] + widths[1]) / 4.0 / CIRCLE_RADIUS, 0.0);
        self.ribbon(Sprite::Circle, [(from, side * widths[0]), (to, side * widths[1])], paints, edge);
    }

    /// Draws [`Self::taper`]s through `points`, each with its own width. `paint` is given a point's index.
    pub fn tapers<const N: usize>(
        &mut self,
        points: [Vec2; N],
        widths: [f32; N],
        paint: impl Fn(f32) -> Paint,
    ) {
        for link in 0..N - 1 {
            // Each piece overlaps the next, which hides the wedge between them.
            let ends = [points[link], points[link + 1] + 0.15 * (points[link + 1] - points[link])];
            self.taper(ends, [widths[link], widths[link + 1]], [link, link + 1].map(|end| paint(end as f32)));
        }
    }

    /// Draws a soft band through `points`. `look` gives its half-width and its paint, a share of the way along.
    pub fn band(&mut self, points: &[Vec2], look: impl Fn(f32) -> (f32, Paint)) {
        let end = |index: usize| {
            let along = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            let (half_width, paint) = look(index as f32 / (points.len() - 1) as f32);
            ((points[index], along.normalize_or_zero().perp() * half_width), paint)
        };
        for index in 1..points.len() {
            let ((from, from_paint), (to, to_paint)) = (end(index - 1), end(index));
            self.ribbon(Sprite::Glow, [from, to], [from_paint, to_paint], PLAIN);
        }
    }

    /// Draws a soft streak that thins and fades toward `to`.
    pub fn trail(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let side = (to - from).normalize_or_zero().perp() * width;
        self.ribbon(Sprite::Glow, [(from, side), (to, side * 0.8)], [paint, Paint::CLEAR], PLAIN);
    }

    fn sweep(
        &mut self,
        sprite: Sprite,
        centre: Vec2,
        radius: f32,
        half: f32,
        (from, span): (f32, f32),
        paint: Paint,
    ) {
        let edge = if sprite.is_field() { self.crisp_edge(half, 0.0) } else { PLAIN };
        let pieces = (span.abs() * (radius * self.scale / (8.0 * ARC_ERROR_PIXELS)).max(1.0).sqrt())
            .ceil()
            .clamp(1.0, 96.0);
        let (mut out, step) = (Vec2::from_angle(from), Vec2::from_angle(span / pieces));
        let image = self.uploaded(sprite);
        let (top, bottom) = (image.locate(-Vec2::Y), image.locate(Vec2::Y));
        let (inner, outer) = (radius - half, radius + half);
        for _ in 0..pieces as u32 {
            let next = step.rotate(out);
            let corners =
                [centre + out * inner, centre + next * inner, centre + next * outer, centre + out * outer];
            self.quad(corners, [top, top, bottom, bottom], [paint; 4], edge);
            out = next;
        }
    }

    /// Draws an arc. `angles` are its start and its span, in radians.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, angles: (f32, f32), paint: Paint) {
        self.sweep(Sprite::Circle, centre, radius, width / 2.0 / CIRCLE_RADIUS, angles, paint);
    }

    pub fn soft_arc(&mut self, centre: Vec2, radius: f32, width: f32, angles: (f32, f32), paint: Paint) {
        self.sweep(Sprite::Glow, centre, radius, width.min(radius), angles, paint);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: Paint) {
        self.arc(centre, radius, width, (0.0, TAU), paint);
    }

    /// Draws the first `share` of a ring, clockwise from the top.
    pub fn dial(&mut self, centre: Vec2, radius: f32, width: f32, share: f32, paint: Paint) {
        self.arc(centre, radius, width, (-TAU / 4.0, TAU * share.clamp(0.0, 1.0)), paint);
    }
}
