//! Text. It is rasterised at the size that it is shown, into a fixed part of the atlas that is emptied when it
//! fills. So it is crisp at any scale, and no amount of chat can make the atlas grow. The game's own font is drawn
//! glyph by glyph. A line with anything else in it is shaped and drawn whole, from the system's fonts.

use std::cell::RefCell;
use std::collections::HashMap;

use macroquad::math::{Vec2, vec2};

use super::atlas::ATLAS_SIDE;
use super::{Align, Canvas, Lettering, PLAIN, Sheet};
use crate::art::{Paint, theme};

const FONT_FILE: &[u8] = include_bytes!("../../../../../assets/Play-Bold.ttf");
/// Larger text is scaled up from this.
const MAX_PIXELS: f32 = 220.0;
/// The room that a shaped line has above its baseline, below it, and at each end, as shares of its size.
const LINE_MARGINS: [f32; 3] = [1.25, 0.6, 0.25];
const MAX_KEPT_WIDTHS: usize = 8192;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Piece {
    Glyph(char),
    Line(String),
}

/// A piece that has been drawn, with a clear pixel all round.
struct Picture {
    size: (usize, usize),
    /// From the pen on the baseline to the top left.
    offset: Vec2,
    rgba: Vec<u8>,
}

/// Where a picture is in the atlas.
#[derive(Clone, Copy)]
struct Place {
    corner: (usize, usize),
    size: (usize, usize),
    offset: Vec2,
}

pub struct Font {
    face: fontdue::Font,
    lettering: Box<dyn Lettering>,
    /// By the piece, and its size in pixels.
    places: HashMap<(Piece, u16), Place>,
    /// Of shaped lines, which are slow to measure.
    widths: RefCell<HashMap<String, f32>>,
    top: usize,
    pen: (usize, usize),
    row_height: usize,
    is_full: bool,
}

impl Font {
    /// It has the atlas's rows from `top` down.
    pub fn new(top: usize, lettering: Box<dyn Lettering>) -> Self {
        lettering.use_font(FONT_FILE);
        Self {
            lettering,
            face: fontdue::Font::from_bytes(FONT_FILE, Default::default()).expect("the font is built in"),
            places: HashMap::new(),
            widths: RefCell::default(),
            top,
            pen: (0, top),
            row_height: 0,
            is_full: false,
        }
    }

    /// Only between frames can pictures be thrown out, since quads that are waiting to be drawn point at them.
    pub fn begin_frame(&mut self) {
        if std::mem::take(&mut self.is_full) {
            self.forget_pictures();
        }
    }

    pub fn forget_pictures(&mut self) {
        self.places.clear();
        self.pen = (0, self.top);
        self.row_height = 0;
    }

    fn needs_shaping(&self, text: &str) -> bool {
        let is_accent = |symbol| ('\u{300}'..='\u{36f}').contains(&symbol);
        !text.is_ascii() && text.chars().any(|symbol| !self.face.has_glyph(symbol) || is_accent(symbol))
    }

    /// As a share of the size. The font's own space is so thin that small words run together.
    fn advance(&self, symbol: char) -> f32 {
        if symbol == ' ' { 0.29 } else { self.face.metrics(symbol, 100.0).advance_width / 100.0 }
    }

    /// As a share of the size.
    fn width(&self, text: &str) -> f32 {
        if !self.needs_shaping(text) {
            return text.chars().map(|symbol| self.advance(symbol)).sum();
        }
        let mut widths = self.widths.borrow_mut();
        if widths.len() > MAX_KEPT_WIDTHS {
            widths.clear();
        }
        *widths.entry(text.to_owned()).or_insert_with(|| self.lettering.width(&widen_spaces(text)))
    }

    /// The largest size at which `text` is rasterised.
    fn max_pixels(&self, text: &str) -> f32 {
        if !self.needs_shaping(text) {
            return MAX_PIXELS;
        }
        MAX_PIXELS.min(((ATLAS_SIDE - 2) as f32 / (self.width(text) + 2.0 * LINE_MARGINS[2])).floor())
    }

    fn draw_glyph(&self, symbol: char, pixels: f32) -> Picture {
        let (metrics, coverage) = self.face.rasterize(symbol, pixels);
        let size = (metrics.width + 2, metrics.height + 2);
        let mut rgba = [255, 255, 255, 0].repeat(size.0 * size.1);
        for (index, alpha) in coverage.into_iter().enumerate() {
            rgba[4 * ((index / metrics.width + 1) * size.0 + index % metrics.width + 1) + 3] = alpha;
        }
        let offset = vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin as f32) - metrics.height as f32 - 1.0);
        Picture { size, offset, rgba }
    }

    fn draw_line(&self, line: &str, pixels: f32) -> Picture {
        let [above, below, beside] = LINE_MARGINS.map(|share| (share * pixels) as usize);
        let sheet = Sheet {
            width: ((self.width(line) * pixels) as usize + 2 * beside + 1).min(ATLAS_SIDE),
            height: above + below,
            pen: (beside as i32, above as i32),
        };
        let mut rgba = self.lettering.draw(&widen_spaces(line), pixels, sheet);
        // A clear pixel's colour still bleeds into its neighbours.
        rgba.chunks_mut(4).filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel[..3].fill(255));
        Picture { size: (sheet.width, sheet.height), offset: -vec2(beside as f32, above as f32), rgba }
    }

    /// With its pixels if it is new. `None` if there is no room until the next frame.
    fn place(&mut self, piece: Piece, pixels: u16) -> Option<(Place, Option<Vec<u8>>)> {
        let key = (piece, pixels);
        if let Some(&place) = self.places.get(&key) {
            return Some((place, None));
        }
        let Picture { size, offset, rgba } = match &key.0 {
            _ if self.is_full => return None,
            Piece::Glyph(symbol) => self.draw_glyph(*symbol, pixels.into()),
            Piece::Line(line) => self.draw_line(line, pixels.into()),
        };
        if self.pen.0 + size.0 > ATLAS_SIDE {
            self.pen = (0, self.pen.1 + self.row_height);
            self.row_height = 0;
        }
        self.is_full = self.pen.1 + size.1 > ATLAS_SIDE;
        if self.is_full {
            return None;
        }
        let place = Place { corner: self.pen, size, offset };
        self.pen.0 += size.0;
        self.row_height = self.row_height.max(size.1);
        self.places.insert(key, place);
        Some((place, Some(rgba)))
    }
}

/// With a hair space after each, they are about as wide as [`Font::advance`] makes them.
fn widen_spaces(line: &str) -> String {
    line.replace(' ', " \u{200a}")
}

impl Canvas {
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.font.width(text) * size
    }

    /// One line, centred on `at` from top to bottom. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, align: Align, paint: Paint) -> f32 {
        self.surface.note_text(text);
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
            self.write(Piece::Line(text.to_owned()), pixels, pen, stretch, paint);
            return width;
        }
        for symbol in text.chars() {
            self.write(Piece::Glyph(symbol), pixels, pen, stretch, paint);
            pen.x += self.font.advance(symbol) * size * self.scale;
        }
        width
    }

    /// `pen` is in pixels.
    fn write(&mut self, piece: Piece, pixels: u16, pen: Vec2, stretch: f32, paint: Paint) {
        let Some((place, fresh)) = self.font.place(piece, pixels) else { return };
        fresh.into_iter().for_each(|rgba| self.surface.upload(place.corner, place.size, rgba));
        let [corner, extent] = [place.corner, place.size].map(|(x, y)| vec2(x as f32, y as f32));
        let square = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let corners = square
            .map(|part| (pen.round() + (place.offset + part * extent) * stretch - self.origin) / self.scale);
        self.quad(corners, square.map(|part| corner + part * extent), [paint; 4], PLAIN);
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
    use crate::canvas::BlankLettering;

    #[test]
    fn a_long_chat_in_any_script_stays_inside_the_atlas() {
        let mut font = Font::new(192, Box::new(BlankLettering));
        let glyphs = ('\u{410}'..'\u{450}').map(|symbol| (Piece::Glyph(symbol), symbol.to_string()));
        let lines = (1..=120)
            .step_by(7)
            .map(|length| "漢".repeat(length))
            .map(|line| (Piece::Line(line.clone()), line));
        let mut refused = 0;
        for (piece, text) in glyphs.chain(lines) {
            for pixels in [20.0, 64.0, 220.0].map(|pixels| font.max_pixels(&text).min(pixels) as u16) {
                let (place, _) = font.place(piece.clone(), pixels).unwrap_or_else(|| {
                    refused += 1;
                    font.begin_frame();
                    font.place(piece.clone(), pixels).unwrap()
                });
                let far_corner = [place.corner.0 + place.size.0, place.corner.1 + place.size.1];
                assert!(place.corner.1 >= 192 && far_corner.iter().all(|&edge| edge <= ATLAS_SIDE));
            }
        }
        assert!(refused > 0);
    }
}
