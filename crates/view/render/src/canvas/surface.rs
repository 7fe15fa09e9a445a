//! What a canvas needs of the machine: somewhere to draw, and the system's fonts.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, UVec2, Vec2};

/// Quads are uploaded in pages of this many, and a page that has not changed is not uploaded again.
pub const PAGE_QUADS: usize = 512;
/// A [`Vertex::uv`] or a threshold of this much is 1, and a slope of [`SLOPE_ONE`] is.
pub const UV_ONE: f32 = 32_768.0;
pub const SLOPE_ONE: f32 = 16.0;
/// The side of the light map's texture. A full texel makes what it lights [`LIGHT_RANGE`] times as bright.
pub const LIGHT_SIDE: usize = 256;
pub const LIGHT_RANGE: f32 = 3.0;
/// Bright light also hangs in the air: this much of its square is added to what it lights.
pub const BLOOM: f32 = 0.022;

/// One corner of a quad.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// The position in pixels, from the top left.
    pub pixel: [f32; 2],
    /// The position in the texture. In a layer it wraps round.
    pub uv: [u16; 2],
    /// Premultiplied RGBA.
    pub colour: [u8; 4],
    /// The slope and the threshold that sharpen a distance field into coverage. For a layer this is the position in the
    /// light map, or zero for none.
    pub edge: [u16; 2],
}

pub type Quad = [Vertex; 4];

/// A rectangle of whole pixels, from `low` up to `high`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PixelRect {
    pub low: IVec2,
    pub high: IVec2,
}

impl PixelRect {
    pub fn is_empty(self) -> bool {
        self.low.cmpge(self.high).any()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

/// A texture that is drawn on, and then drawn from or read. Its number is below [`LAYERS`].
pub type LayerId = usize;
pub const LAYERS: usize = 5;

/// Quads of one page that one draw call can draw.
#[derive(Clone, PartialEq)]
pub struct Batch {
    pub page: usize,
    pub quads: Range<usize>,
    /// `None` is the atlas.
    pub layer: Option<LayerId>,
    /// Whether the quads, which are from a layer, are multiplied by the light map.
    pub is_lit: bool,
    /// The top and the bottom of the rows of pixels that may be drawn on.
    pub band: Option<[i32; 2]>,
    /// A premultiplied colour that is laid over the quads. It stands for a later fill of the whole picture.
    pub shade: [f32; 4],
}

/// Clears part of a picture, and draws on that part.
pub struct Pass<'a> {
    /// `None` is the window.
    pub layer: Option<LayerId>,
    /// The size of the whole picture. A layer of another size is made anew.
    pub size: UVec2,
    pub area: PixelRect,
    /// What is added to every vertex's position.
    pub shift: Vec2,
    pub background: [f32; 4],
    pub batches: &'a [Batch],
}

/// A window's pixels, the square atlas that sprites and text are drawn from, and the layers.
pub trait Surface {
    /// The size that the window is drawn at, in pixels.
    fn size(&self) -> Vec2;
    /// Those pixels per logical pixel. In a page this changes with the browser's zoom.
    fn pixel_density(&self) -> f32;
    /// Whether all that was uploaded or drawn has been lost since the last call, as when a browser takes WebGL away.
    fn take_was_lost(&mut self) -> bool;
    /// Copies a picture into the atlas.
    fn upload(&mut self, corner: (usize, usize), size: (usize, usize), rgba: Vec<u8>);
    /// Replaces the top left corner of the light map.
    fn upload_light(&mut self, size: UVec2, rgba: &[u8]);
    /// Replaces a page. It keeps its quads from frame to frame.
    fn upload_page(&mut self, page: usize, quads: &[Quad]);
    fn draw(&mut self, pass: &Pass);
    /// Returns a layer's RGBA rows.
    fn read(&mut self, layer: LayerId) -> Vec<u8>;
    /// Reports each line of text as it is drawn, so that a test's surface can record what is shown.
    fn note_text(&mut self, _line: &str) {}
}

/// Shapes and draws a whole line in any script, from the system's fonts.
pub trait TextShaper {
    /// Registers the game's own font, which is preferred for every character that it has.
    fn use_font(&self, font_file: &'static [u8]);
    /// A line's width, as a share of the text's size.
    fn width(&self, line: &str) -> f32;
    /// Draws `line` at a text size of `pixels`, and returns RGBA rows in which everything but emoji is white.
    fn draw(&self, line: &str, pixels: f32, bitmap: TextBitmap) -> Vec<u8>;
}

/// The size of the bitmap that a line of text is drawn on, and where the text starts.
#[derive(Clone, Copy)]
pub struct TextBitmap {
    pub width: usize,
    pub height: usize,
    /// Where the left end of the baseline is.
    pub pen: (i32, i32),
}

/// A text shaper for tests, which have no system fonts. Every character is a blank square.
pub struct BlankTextShaper;

impl TextShaper for BlankTextShaper {
    fn use_font(&self, _font_file: &'static [u8]) {}

    fn width(&self, line: &str) -> f32 {
        line.chars().count() as f32
    }

    fn draw(&self, _line: &str, _pixels: f32, bitmap: TextBitmap) -> Vec<u8> {
        vec![0; 4 * bitmap.width * bitmap.height]
    }
}
