//! What a canvas needs of the machine: somewhere to draw, and the system's fonts.

use glam::Vec2;

/// The most quads in one call of [`Surface::draw_quads`].
pub const MAX_QUADS: usize = 10_000;

/// One corner of a quad.
#[derive(Clone, Copy)]
pub struct Vertex {
    /// In real pixels, from the top left.
    pub pixel: Vec2,
    /// A place in the atlas, from 0 to 1.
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
    /// The window's size in real pixels.
    fn size(&self) -> Vec2;
    /// Real pixels to a logical one. In a page this changes with the zoom.
    fn pixel_density(&self) -> f32;
    /// Whether the atlas has gone blank since the last call, as it does when a browser takes WebGL away.
    fn take_atlas_was_lost(&mut self) -> bool;
    /// Copies a picture into the atlas.
    fn upload(&mut self, corner: (usize, usize), size: (usize, usize), rgba: Vec<u8>);
    fn begin_frame(&mut self);
    /// Draws one quad for each four vertices.
    fn draw_quads(&mut self, vertices: &[Vertex]);
    /// Hears of each line of text whose quads follow, for a surface that records what is shown.
    fn note_text(&mut self, _line: &str) {}
    fn end_frame(&mut self);
    /// Sends the next frame to a picture of `size` pixels, and not to the window.
    fn begin_photograph(&mut self, size: Vec2);
    /// Returns that picture's RGBA rows.
    fn end_photograph(&mut self) -> Vec<u8>;
}

/// Shapes and draws a whole line in any script, from the system's fonts.
pub trait Lettering {
    /// Gives the game's own font, which is preferred wherever it has the letters.
    fn use_font(&self, font_file: &'static [u8]);
    /// A line's width, as a share of the text's size.
    fn width(&self, line: &str) -> f32;
    /// Returns RGBA rows in which all but emoji are white. `pixels` is the text's size.
    fn draw(&self, line: &str, pixels: f32, sheet: Sheet) -> Vec<u8>;
}

/// The clear picture that a line of text is drawn on.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub width: usize,
    pub height: usize,
    /// Where the left end of the baseline is.
    pub pen: (i32, i32),
}

/// Lettering for tests, which have no fonts but the game's own. Every character is a clear square.
pub struct BlankLettering;

impl Lettering for BlankLettering {
    fn use_font(&self, _font_file: &'static [u8]) {}

    fn width(&self, line: &str) -> f32 {
        line.chars().count() as f32
    }

    fn draw(&self, _line: &str, _pixels: f32, sheet: Sheet) -> Vec<u8> {
        vec![0; 4 * sheet.width * sheet.height]
    }
}
