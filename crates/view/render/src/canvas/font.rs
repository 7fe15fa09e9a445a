//! The cache of rasterised text. Text is rasterised at the size that it is shown, so it is crisp at any scale. It
//! goes into a fixed part of the atlas that is emptied when full, so no amount of chat can make the atlas grow. The
//! game's own font is cached glyph by glyph, and so is Chinese, from the system's fonts. A line with any other
//! character is shaped whole, from those fonts too.

use std::cell::RefCell;
use std::ops::Range;

use macroquad::math::{Vec2, vec2};
use rustc_hash::FxHashMap;

use super::atlas::ATLAS_SIDE;
use super::{TextBitmap, TextShaper};

const FONT_FILE: &[u8] = include_bytes!("../../../../../assets/Play-Bold.ttf");
/// Text is never rasterised larger than this. Larger text is scaled up.
const MAX_PIXELS: f32 = 220.0;
/// The room that a shaped line has above its baseline, below it, and at each end, as shares of its size.
const LINE_MARGINS: [f32; 3] = [1.25, 0.6, 0.25];
const MAX_KEPT_WIDTHS: usize = 8192;

/// Text that is rasterised and cached as one picture.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum TextRun {
    Glyph(char),
    Line(String),
    /// Not text, but a picture that is made to the size that it is shown at, and is known by this key.
    Picture(u64),
}

/// Rasterised text, with a border of one clear pixel.
struct Raster {
    size: (usize, usize),
    /// The offset from the pen's position on the baseline to the top left corner.
    offset: Vec2,
    rgba: Vec<u8>,
}

impl Raster {
    /// Cuts away the clear margins, but for the border.
    fn trimmed(self) -> Self {
        let width = self.size.0;
        let inked = self.rgba.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0);
        let places = inked.map(|(index, _)| (index % width, index / width));
        let (columns, rows) = (places.clone().map(|place| place.0), places.map(|place| place.1));
        let (columns, rows) = (with_border(columns, width), with_border(rows, self.size.1));
        let lines = self.rgba.chunks(4 * width).take(rows.end).skip(rows.start);
        Self {
            size: (columns.len(), rows.len()),
            offset: self.offset + vec2(columns.start as f32, rows.start as f32),
            rgba: lines.flat_map(|line| &line[4 * columns.start..4 * columns.end]).copied().collect(),
        }
    }
}

/// The range that holds all of `places` and one more at each end, as far as `length` allows.
fn with_border(places: impl Iterator<Item = usize> + Clone, length: usize) -> Range<usize> {
    places.clone().min().unwrap_or(0).saturating_sub(1)..(places.max().unwrap_or(0) + 2).min(length)
}

/// Where rasterised text is in the atlas.
#[derive(Clone, Copy)]
pub struct AtlasSlot {
    pub corner: (usize, usize),
    pub size: (usize, usize),
    pub offset: Vec2,
}

pub struct Font {
    face: fontdue::Font,
    /// The width of each ASCII character, which is slow to look up in `face`.
    ascii_advances: [f32; 128],
    text_shaper: Box<dyn TextShaper>,
    /// The text that is in the atlas, keyed by the text and its size in pixels.
    places: FxHashMap<(TextRun, u16), AtlasSlot>,
    /// The widths of shaped lines, which are slow to measure.
    widths: RefCell<FxHashMap<String, f32>>,
    /// The first row of the atlas that text may use.
    top: usize,
    /// Where in the atlas the next rasterised text goes.
    pen: (usize, usize),
    row_height: usize,
    is_full: bool,
}

impl Font {
    /// The font uses the atlas's rows from `top` down.
    pub fn new(top: usize, text_shaper: Box<dyn TextShaper>) -> Self {
        text_shaper.use_font(FONT_FILE);
        let face = fontdue::Font::from_bytes(FONT_FILE, Default::default()).expect("the font is built in");
        Self {
            text_shaper,
            ascii_advances: std::array::from_fn(|code| advance_in(&face, char::from(code as u8))),
            face,
            places: FxHashMap::default(),
            widths: RefCell::default(),
            top,
            pen: (0, top),
            row_height: 0,
            is_full: false,
        }
    }

    /// Empties the cache if it is full. That is safe only between frames, when no quad that is waiting to be drawn
    /// refers to the cache.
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

    pub fn needs_shaping(&self, text: &str) -> bool {
        let is_accent = |symbol| ('\u{300}'..='\u{36f}').contains(&symbol);
        let stands_alone = |symbol| is_chinese(symbol) || (self.face.has_glyph(symbol) && !is_accent(symbol));
        !text.is_ascii() && !text.chars().all(stands_alone)
    }

    /// A character's width, as a fraction of the text size.
    pub fn advance(&self, symbol: char) -> f32 {
        self.ascii_advances.get(symbol as usize).copied().unwrap_or_else(|| advance_in(&self.face, symbol))
    }

    /// A line's width, as a fraction of the text size.
    pub fn width(&self, text: &str) -> f32 {
        if !self.needs_shaping(text) {
            return text.chars().map(|symbol| self.advance(symbol)).sum();
        }
        let mut widths = self.widths.borrow_mut();
        if widths.len() > MAX_KEPT_WIDTHS {
            widths.clear();
        }
        *widths.entry(text.to_owned()).or_insert_with(|| self.text_shaper.width(&widen_spaces(text)))
    }

    /// The largest size at which `text` is rasterised.
    pub fn max_pixels(&self, text: &str) -> f32 {
        if !self.needs_shaping(text) {
            return MAX_PIXELS;
        }
        MAX_PIXELS.min(((ATLAS_SIDE - 2) as f32 / (self.width(text) + 2.0 * LINE_MARGINS[2])).floor())
    }

    fn draw_glyph(&self, symbol: char, pixels: f32) -> Raster {
        if is_chinese(symbol) {
            return self.draw_line(&symbol.to_string(), pixels).trimmed();
        }
        let (metrics, coverage) = self.face.rasterize(symbol, pixels);
        let size = (metrics.width + 2, metrics.height + 2);
        let mut rgba = [255, 255, 255, 0].repeat(size.0 * size.1);
        for (index, alpha) in coverage.into_iter().enumerate() {
            rgba[4 * ((index / metrics.width + 1) * size.0 + index % metrics.width + 1) + 3] = alpha;
        }
        let offset = vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin as f32) - metrics.height as f32 - 1.0);
        Raster { size, offset, rgba }
    }

    fn draw_line(&self, line: &str, pixels: f32) -> Raster {
        let [above, below, beside] = LINE_MARGINS.map(|share| (share * pixels) as usize);
        let bitmap = TextBitmap {
            width: ((self.width(line) * pixels) as usize + 2 * beside + 1).min(ATLAS_SIDE),
            height: above + below,
            pen: (beside as i32, above as i32),
        };
        let mut rgba = self.text_shaper.draw(&widen_spaces(line), pixels, bitmap);
        // Clear pixels are made white, since filtering blends their colour into their neighbours.
        rgba.chunks_mut(4).filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel[..3].fill(255));
        Raster { size: (bitmap.width, bitmap.height), offset: -vec2(beside as f32, above as f32), rgba }
    }

    /// Finds or makes a place in the atlas for `run`. A new place comes with the pixels to upload. Returns `None`
    /// if the atlas is full until the next frame.
    pub fn place(&mut self, run: TextRun, pixels: u16) -> Option<(AtlasSlot, Option<Vec<u8>>)> {
        self.place_with((run, pixels), &|font, run| match run {
            TextRun::Glyph(symbol) => Some(font.draw_glyph(*symbol, pixels.into())),
            TextRun::Line(line) => Some(font.draw_line(line, pixels.into())),
            TextRun::Picture(_) => None,
        })
    }

    /// Like [`Self::place`], for a picture whose RGBA rows `draw` returns.
    pub fn place_picture(
        &mut self,
        key: u64,
        size: (usize, usize),
        draw: &dyn Fn() -> Vec<u8>,
    ) -> Option<(AtlasSlot, Option<Vec<u8>>)> {
        self.place_with((TextRun::Picture(key), size.0 as u16), &|_, _| {
            Some(Raster { size, offset: Vec2::ZERO, rgba: draw() })
        })
    }

    fn place_with(
        &mut self,
        key: (TextRun, u16),
        draw: &dyn Fn(&Self, &TextRun) -> Option<Raster>,
    ) -> Option<(AtlasSlot, Option<Vec<u8>>)> {
        if let Some(&place) = self.places.get(&key) {
            return Some((place, None));
        }
        if self.is_full {
            return None;
        }
        let Raster { size, offset, rgba } = draw(self, &key.0)?;
        if self.pen.0 + size.0 > ATLAS_SIDE {
            self.pen = (0, self.pen.1 + self.row_height);
            self.row_height = 0;
        }
        self.is_full = self.pen.1 + size.1 > ATLAS_SIDE;
        if self.is_full {
            return None;
        }
        let place = AtlasSlot { corner: self.pen, size, offset };
        self.pen.0 += size.0;
        self.row_height = self.row_height.max(size.1);
        self.places.insert(key, place);
        Some((place, Some(rgba)))
    }
}

/// Spaces are widened, since the font's own are so thin that small words run together.
fn advance_in(face: &fontdue::Font, symbol: char) -> f32 {
    match symbol {
        ' ' => 0.29,
        _ if is_chinese(symbol) => 1.0,
        _ => face.metrics(symbol, 100.0).advance_width / 100.0,
    }
}

/// Whether `symbol` is an ideograph or full-width punctuation. In any font these are square, and join no neighbour.
fn is_chinese(symbol: char) -> bool {
    matches!(symbol, '\u{3001}'..='\u{3011}' | '\u{4e00}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}')
}

/// Adds a hair space after each space, which makes spaces about as wide as [`Font::advance`] does.
fn widen_spaces(line: &str) -> String {
    line.replace(' ', " \u{200a}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::BlankTextShaper;

    #[test]
    fn chinese_is_drawn_glyph_by_glyph_and_a_joined_script_is_shaped() {
        let font = Font::new(192, Box::new(BlankTextShaper));
        assert_eq!(["第 3 回合：开始！", "مرحبا 漢字"].map(|line| font.needs_shaping(line)), [false, true]);
    }

    #[test]
    fn a_trimmed_raster_keeps_its_ink_in_place_with_a_clear_border() {
        let mut rgba = vec![0; 4 * 8 * 8];
        rgba[4 * (5 * 8 + 3) + 3] = 255;
        let trimmed = Raster { size: (8, 8), offset: Vec2::ZERO, rgba }.trimmed();
        assert_eq!((trimmed.size, trimmed.offset, trimmed.rgba[4 * 4 + 3]), ((3, 3), vec2(2.0, 4.0), 255));
    }

    #[test]
    fn a_long_chat_in_any_script_stays_inside_the_atlas() {
        let mut font = Font::new(192, Box::new(BlankTextShaper));
        let glyphs = ('\u{410}'..'\u{450}').map(|symbol| (TextRun::Glyph(symbol), symbol.to_string()));
        let lines = (1..=120)
            .step_by(7)
            .map(|length| "あ".repeat(length))
            .map(|line| (TextRun::Line(line.clone()), line));
        let mut refused = 0;
        for (run, text) in glyphs.chain(lines) {
            for pixels in [20.0, 64.0, 220.0].map(|pixels| font.max_pixels(&text).min(pixels) as u16) {
                let (place, _) = font.place(run.clone(), pixels).unwrap_or_else(|| {
                    refused += 1;
                    font.begin_frame();
                    font.place(run.clone(), pixels).unwrap()
                });
                let far_corner = [place.corner.0 + place.size.0, place.corner.1 + place.size.1];
                assert!(place.corner.1 >= 192 && far_corner.iter().all(|&edge| edge <= ATLAS_SIDE));
            }
        }
        assert!(refused > 0);
    }
}
