//! Text. Each glyph is rasterised at the size that it is shown, into a fixed part of the atlas that is
//! emptied when it fills. So text is crisp at any scale, and no amount of chat can make the atlas grow.

use std::collections::HashMap;

use macroquad::math::{Vec2, vec2};

use super::canvas::PLAIN;
use super::{Align, Canvas, Paint, theme};

pub const FONT_FILE: &[u8] = include_bytes!("../../../assets/Play-Bold.ttf");
/// Larger text is scaled up from this.
const MAX_PIXELS: f32 = 220.0;

#[derive(Clone, Copy)]
struct Glyph {
    corner: (usize, usize),
    /// With a clear pixel all round.
    size: (usize, usize),
    /// From the pen on the baseline to the top left.
    offset: Vec2,
}

pub struct Font {
    face: fontdue::Font,
    /// By the font's own index, so that all the characters that it lacks are one glyph.
    glyphs: HashMap<(u16, u16), Glyph>,
    top: usize,
    side: usize,
    pen: (usize, usize),
    row_height: usize,
    is_full: bool,
}

impl Font {
    /// It has the rows from `top` down of an atlas that is `side` square.
    pub fn new(top: usize, side: usize) -> Self {
        let face = fontdue::Font::from_bytes(FONT_FILE, Default::default());
        Self {
            face: face.expect("the font is built in"),
            glyphs: HashMap::new(),
            top,
            side,
            pen: (0, top),
            row_height: 0,
            is_full: false,
        }
    }

    /// Only between frames can glyphs be thrown out, since quads that are waiting to be drawn point at them.
    pub fn begin_frame(&mut self) {
        if std::mem::take(&mut self.is_full) {
            self.glyphs.clear();
            (self.pen, self.row_height) = ((0, self.top), 0);
        }
    }

    /// As a share of the size. The font's own space is so thin that small words run together.
    fn advance(&self, symbol: char) -> f32 {
        if symbol == ' ' { 0.29 } else { self.face.metrics(symbol, 100.0).advance_width / 100.0 }
    }

    /// The glyph, and its pixels if it is new. `None` if there is no room until the next frame.
    fn glyph(&mut self, symbol: char, pixels: u16) -> Option<(Glyph, Option<Vec<u8>>)> {
        let key = (self.face.lookup_glyph_index(symbol), pixels);
        if let Some(&glyph) = self.glyphs.get(&key) {
            return Some((glyph, None));
        }
        let (metrics, coverage) = self.face.rasterize_indexed(key.0, pixels.into());
        let size = (metrics.width + 2, metrics.height + 2);
        if self.pen.0 + size.0 > self.side {
            (self.pen, self.row_height) = ((0, self.pen.1 + self.row_height), 0);
        }
        self.is_full |= self.pen.1 + size.1 > self.side;
        if self.is_full {
            return None;
        }
        let mut rgba = [255, 255, 255, 0].repeat(size.0 * size.1);
        for (index, alpha) in coverage.into_iter().enumerate() {
            rgba[4 * ((index / metrics.width + 1) * size.0 + index % metrics.width + 1) + 3] = alpha;
        }
        let glyph = Glyph {
            corner: self.pen,
            size,
            offset: vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin as f32) - metrics.height as f32 - 1.0),
        };
        (self.pen.0, self.row_height) = (self.pen.0 + size.0, self.row_height.max(size.1));
        self.glyphs.insert(key, glyph);
        Some((glyph, Some(rgba)))
    }
}

impl Canvas {
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|symbol| self.font.advance(symbol)).sum::<f32>() * size
    }

    /// One line, centred on `at` from top to bottom. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, align: Align, paint: Paint) -> f32 {
        let width = self.text_width(text, size);
        let pixels = (size * self.scale).round().clamp(4.0, MAX_PIXELS);
        let stretch = (size * self.scale / MAX_PIXELS).max(1.0);
        let share_before = match align {
            Align::Start => 0.0,
            Align::Centre => 0.5,
            Align::End => 1.0,
        };
        let start = at + vec2(-width * share_before, size * 0.33);
        let mut pen = start * self.scale + self.origin;
        for symbol in text.chars() {
            if let Some((glyph, fresh)) = self.font.glyph(symbol, pixels as u16) {
                fresh.into_iter().for_each(|rgba| self.upload(glyph.corner, glyph.size, rgba));
                let (corner, extent) = (
                    vec2(glyph.corner.0 as f32, glyph.corner.1 as f32),
                    vec2(glyph.size.0 as f32, glyph.size.1 as f32),
                );
                let square = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
                let corners = square.map(|part| {
                    (pen.round() + (glyph.offset + part * extent) * stretch - self.origin) / self.scale
                });
                self.quad(corners, square.map(|part| corner + part * extent), [paint; 4], PLAIN);
            }
            pen.x += self.font.advance(symbol) * size * self.scale;
        }
        width
    }

    /// [`Canvas::text`] with a shadow, to be read against the arena.
    pub fn label(&mut self, text: &str, at: Vec2, size: f32, align: Align, paint: Paint) -> f32 {
        self.text(text, at + (size * 0.06).max(1.0 / self.scale), size, align, theme::NIGHT.faded(0.85));
        self.text(text, at, size, align, paint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_chat_in_any_script_stays_inside_the_atlas() {
        let mut font = Font::new(192, 1024);
        let scripts = ('\u{370}'..'\u{500}').chain('\u{4e00}'..'\u{5400}').chain('\u{1f600}'..'\u{1f650}');
        let mut refused = 0;
        for (symbol, pixels) in
            [20, 64, 150].into_iter().flat_map(|pixels| scripts.clone().map(move |symbol| (symbol, pixels)))
        {
            let Some((glyph, _)) = font.glyph(symbol, pixels) else {
                font.begin_frame();
                assert!(font.glyph(symbol, pixels).is_some());
                refused += 1;
                continue;
            };
            assert!(
                glyph.corner.1 >= 192
                    && glyph.corner.0 + glyph.size.0 <= 1024
                    && glyph.corner.1 + glyph.size.1 <= 1024
            );
        }
        assert!(refused > 0 && font.glyphs.len() < 1000);
    }
}
