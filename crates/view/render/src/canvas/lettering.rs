//! Draws text, and the small pictures that share its part of the atlas.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::font::TextRun;
use super::{Align, Canvas, PLAIN, spanning};
use crate::art::{Paint, theme};

impl Canvas {
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.font.width(text) * size
    }

    /// Draws one line of text, centred vertically on `at`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, align: Align, paint: Paint) -> f32 {
        self.frame.surface.note_text(text);
        let width = self.text_width(text, size);
        let max_pixels = self.font.max_pixels(text);
        let pixels = (size * self.scale).round().max(4.0).min(max_pixels) as u16;
        let stretch = (size * self.scale / max_pixels).max(1.0);
        let share_before = match align {
            Align::Start => 0.0,
            Align::Centre => 0.5,
            Align::End => 1.0,
        };
        let start = at + vec2(-width * share_before, size * 0.33);
        let mut pen = start * self.scale + self.origin;
        if self.font.needs_shaping(text) {
            self.text_run(TextRun::Line(text.to_owned()), pixels, pen, stretch, paint);
            return width;
        }
        for symbol in text.chars() {
            if symbol != ' ' {
                self.text_run(TextRun::Glyph(symbol), pixels, pen, stretch, paint);
            }
            pen.x += self.font.advance(symbol) * size * self.scale;
        }
        width
    }

    /// Draws one glyph or shaped line. `pen` is its position on the baseline, in pixels.
    fn text_run(&mut self, run: TextRun, pixels: u16, pen: Vec2, stretch: f32, paint: Paint) {
        let Some((place, fresh)) = self.font.place(run, pixels) else { return };
        if let Some(rgba) = fresh {
            self.frame.surface.upload(place.corner, place.size, rgba);
        }
        let (texel, extent) = (
            vec2(place.corner.0 as f32, place.corner.1 as f32),
            vec2(place.size.0 as f32, place.size.1 as f32),
        );
        let corner = ((pen + 0.5).floor() + place.offset * stretch - self.origin) / self.scale;
        self.quad(
            spanning(corner, extent * stretch / self.scale),
            spanning(texel, extent),
            [paint; 4],
            PLAIN,
        );
    }

    /// Fills `rect` with a picture that is made once for each size that it is shown at. `colour` gives the colour at a
    /// share of the way across and down, and `key` must differ for each picture.
    pub(crate) fn picture(&mut self, key: u64, rect: Rect, colour: &dyn Fn(Vec2) -> Paint) {
        let size = (rect.size() * self.scale).round().max(Vec2::ONE);
        let (width, height) = (size.x as usize, size.y as usize);
        let texel = |index: usize| {
            colour((vec2((index % width) as f32, (index / width) as f32) + 0.5) / size).to_bytes(1.0)
        };
        let draw = || (0..width * height).flat_map(texel).collect();
        let Some((place, fresh)) = self.font.place_picture(key, (width, height), &draw) else { return };
        if let Some(rgba) = fresh {
            self.frame.surface.upload(place.corner, place.size, rgba);
        }
        let corner = ((rect.point() * self.scale + self.origin).round() - self.origin) / self.scale;
        let first_texel = vec2(place.corner.0 as f32, place.corner.1 as f32);
        self.quad(spanning(corner, size / self.scale), spanning(first_texel, size), [theme::WHITE; 4], PLAIN);
    }

    /// Draws [`Canvas::text`] with a shadow, so that it can be read over the arena.
    pub fn label(&mut self, text: &str, at: Vec2, size: f32, align: Align, paint: Paint) -> f32 {
        self.text(text, at + (size * 0.06).max(1.0 / self.scale), size, align, theme::NIGHT.faded(0.85));
        self.text(text, at, size, align, paint)
    }
}
