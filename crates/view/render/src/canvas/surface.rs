//! What a canvas needs of the machine: somewhere to draw, and the system's fonts.

use glam::Vec2;

/// The most quads in one call of [`Surface::draw_quads`].
pub const MAX_QUADS: usize = 10_000;

/// One corner of a quad.
#[derive(Clone, Copy)]
pub struct Vertex {
    /// The position in physical pixels, from the top left.
    pub pixel: Vec2,
    /// The position in the atlas, from 0 to 1.
    pub uv: Vec2,
    /// Premultiplied RGBA.
    pub colour: [u8; 4],
    /// The slope and the threshold that sharpen a distance field into coverage.
    pub edge: Vec2,
    /// How many pixels the corner is inside the top and the bottom of the band that it is clipped to.
    pub inside: Vec2,
}

/// A window's pixels, and the one square texture, the atlas, that all quads are drawn from.
pub trait Surface {
    /// The window's size in physical pixels.
    fn size(&self) -> Vec2;
    /// Physical pixels per logical pixel. In a page this changes with the browser's zoom.
    fn pixel_density(&self) -> f32;
    /// Whether the atlas has gone blank since the last call, as it does when a browser takes WebGL away.
    fn take_atlas_was_lost(&mut self) -> bool;
    /// Copies a picture into the atlas.
    fn upload(&mut self, corner: (usize, usize), size: (usize, usize), rgba: Vec<u8>);
    fn begin_frame(&mut self);
    /// Draws one quad for each four vertices.
    fn draw_quads(&mut self, vertices: &[Vertex]);
    /// Reports each line of text as it is drawn, so that a test's surface can record what is shown.
    fn note_text(&mut self, _line: &str) {}
    fn end_frame(&mut self);
    /// Sends the next frame to a picture of `size` pixels, and not to the window.
    fn begin_capture(&mut self, size: Vec2);
    /// Returns the RGBA rows of the picture that [`Surface::begin_capture`] began.
    fn end_capture(&mut self) -> Vec<u8>;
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
