//! Sprites, lines, arcs and panels, all with smooth edges.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, Cell, PLAIN};
use crate::art::field::FIELD_RANGE;
use crate::art::{CIRCLE_RADIUS, Paint, Sprite, theme};

const SQUARE: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

fn corners(rect: Rect) -> [Vec2; 4] {
    SQUARE.map(|corner| rect.center() + corner * rect.size() / 2.0)
}

impl Canvas {
    /// An edge one pixel wide on a field that is drawn `half_size` across, moved out by `fatten` of that.
    fn crisp(&self, half_size: f32, fatten: f32) -> Vec2 {
        vec2((half_size * self.scale * 2.0 * FIELD_RANGE).max(1.0), 0.5 - fatten / (2.0 * FIELD_RANGE))
    }

    fn place(&mut self, cell: Cell, centre: Vec2, half_size: Vec2, angle: f32, paint: Paint, edge: Vec2) {
        let (cell, turn) = (self.painted(cell), Vec2::from_angle(angle));
        self.quad(
            SQUARE.map(|corner| centre + turn.rotate(corner * half_size)),
            SQUARE.map(|corner| cell.locate(corner)),
            [paint; 4],
            edge,
        );
    }

    pub fn stretched(
        &mut self,
        cell: impl Into<Cell>,
        centre: Vec2,
        half_size: Vec2,
        angle: f32,
        paint: Paint,
    ) {
        let cell = cell.into();
        let edge = if cell.is_field() { self.crisp(half_size.abs().min_element(), 0.0) } else { PLAIN };
        self.place(cell, centre, half_size, angle, paint, edge);
    }

    pub fn sprite(&mut self, cell: impl Into<Cell>, centre: Vec2, half_size: f32, angle: f32, paint: Paint) {
        self.stretched(cell, centre, Vec2::splat(half_size), angle, paint);
    }

    /// With a dark line round it.
    pub fn outlined(
        &mut self,
        cell: impl Into<Cell>,
        centre: Vec2,
        half_size: f32,
        angle: f32,
        paint: Paint,
    ) {
        self.inked(cell, centre, Vec2::splat(half_size), angle, paint);
    }

    /// The same, stretched. A negative size turns it over.
    pub fn inked(&mut self, cell: impl Into<Cell>, centre: Vec2, half_size: Vec2, angle: f32, paint: Paint) {
        let (cell, least) = (cell.into(), half_size.abs().min_element());
        self.place(
            cell,
            centre,
            half_size,
            angle,
            theme::NIGHT,
            self.crisp(least, (0.05 / least).clamp(0.07, 0.18)),
        );
        self.stretched(cell, centre, half_size, angle, paint);
    }

    /// With its edge spread as wide as it will go.
    pub fn blurred(&mut self, sprite: Sprite, centre: Vec2, half_size: f32, angle: f32, paint: Paint) {
        self.place(sprite.into(), centre, Vec2::splat(half_size), angle, paint, vec2(1.15, 0.5));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.sprite(Sprite::Circle, centre, radius / CIRCLE_RADIUS, 0.0, paint);
    }

    pub fn halo(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.sprite(Sprite::Glow, centre, radius, 0.0, paint);
    }

    /// `paints` go clockwise from the top left.
    pub fn tile(&mut self, sprite: Sprite, rect: Rect, paints: [Paint; 4]) {
        let cell = self.painted(sprite);
        let reach = if sprite == Sprite::Solid { 0.5 } else { 1.0 };
        self.quad(corners(rect), SQUARE.map(|corner| cell.locate(corner * reach)), paints, PLAIN);
    }

    pub fn fill(&mut self, rect: Rect, paint: Paint) {
        self.tile(Sprite::Solid, rect, [paint; 4]);
    }

    /// The corners go round it. Its slanting edges are not smoothed.
    pub fn patch(&mut self, corners: [Vec2; 4], paints: [Paint; 4]) {
        let texel = self.painted(Sprite::Solid).locate(Vec2::ZERO);
        self.quad(corners, [texel; 4], paints, PLAIN);
    }

    /// The four sides of `rect`.
    pub fn frame(&mut self, rect: Rect, width: f32, paint: Paint) {
        let corners = corners(rect);
        (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], width, paint));
    }

    /// A slice across the middle of a round sprite, drawn out from one pair of points to the other.
    fn ribbon(&mut self, sprite: Sprite, ends: [(Vec2, Vec2); 2], paints: [Paint; 2], edge: Vec2) {
        let cell = self.painted(sprite);
        let [(from, from_side), (to, to_side)] = ends;
        let (top, bottom) = (cell.locate(-Vec2::Y), cell.locate(Vec2::Y));
        let corners = [from - from_side, to - to_side, to + to_side, from + from_side];
        self.quad(corners, [top, top, bottom, bottom], [paints[0], paints[1], paints[1], paints[0]], edge);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let half = width / 2.0 / CIRCLE_RADIUS;
        let side = (to - from).normalize_or_zero().perp() * half;
        self.ribbon(Sprite::Circle, [(from, side), (to, side)], [paint; 2], self.crisp(half, 0.0));
    }

    /// A soft streak that thins and fades away toward `to`.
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
        let edge = if sprite.is_field() { self.crisp(half, 0.0) } else { PLAIN };
        let pieces = (span.abs() * (radius * self.scale).max(1.0).sqrt()).ceil().clamp(1.0, 96.0);
        let end = |piece: f32| Vec2::from_angle(from + span * piece / pieces);
        for piece in (0..pieces as u32).map(|piece| piece as f32) {
            self.ribbon(
                sprite,
                [end(piece), end(piece + 1.0)].map(|out| (centre + out * radius, out * half)),
                [paint; 2],
                edge,
            );
        }
    }

    /// `angles` are where it starts and how far it goes.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, angles: (f32, f32), paint: Paint) {
        self.sweep(Sprite::Circle, centre, radius, width / 2.0 / CIRCLE_RADIUS, angles, paint);
    }

    pub fn soft_arc(&mut self, centre: Vec2, radius: f32, width: f32, angles: (f32, f32), paint: Paint) {
        self.sweep(Sprite::Glow, centre, radius, width.min(radius), angles, paint);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: Paint) {
        self.arc(centre, radius, width, (0.0, TAU), paint);
    }

    /// A ring that fills clockwise from the top.
    pub fn dial(&mut self, centre: Vec2, radius: f32, width: f32, share: f32, paint: Paint) {
        self.arc(centre, radius, width, (-TAU / 4.0, TAU * share.clamp(0.0, 1.0)), paint);
    }

    /// A rectangle with round corners: the circle, cut in nine and stretched.
    pub fn panel(&mut self, rect: Rect, radius: f32, paint: Paint) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        if radius <= 0.0 {
            return;
        }
        let (half, inner) = (radius / CIRCLE_RADIUS, rect.size() / 2.0 - radius);
        let circle = self.painted(Sprite::Circle);
        let stops = [(-inner - half, -1.0), (-inner, 0.0), (inner, 0.0), (inner + half, 1.0)];
        for (column, row) in (0..3).flat_map(|row| (0..3).map(move |column| (column, row))) {
            let cuts = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)];
            let corners = cuts.map(|(x, y)| rect.center() + vec2(stops[x].0.x, stops[y].0.y));
            let texels = cuts.map(|(x, y)| circle.locate(vec2(stops[x].1, stops[y].1)));
            self.quad(corners, texels, [paint; 4], self.crisp(half, 0.0));
        }
    }

    /// A bar that is `share` full.
    pub fn meter(&mut self, rect: Rect, share: f32, paint: Paint) {
        self.panel(rect, rect.h / 3.0, theme::NIGHT.faded(0.75));
        self.panel(Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, rect.h / 3.0, paint);
    }
}
