//! The batch of quads that everything is drawn into.

mod atlas;
mod font;
mod shapes;
mod surface;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
pub use ui::Align;

use self::atlas::CELL_SIDE;
pub use self::atlas::{ATLAS_SIDE, Cell};
use self::font::Font;
pub use self::surface::{BlankLettering, Lettering, MAX_QUADS, Sheet, Surface, Vertex};
use crate::art::Paint;

/// The `edge` of a sprite that is not a distance field.
const PLAIN: Vec2 = vec2(1.0, 0.5);

pub struct Canvas {
    /// Pixels to a unit.
    pub scale: f32,
    /// Where the origin of the units is, in pixels.
    pub origin: Vec2,
    /// Multiplies everything that is drawn.
    pub opacity: f32,
    /// The top and the bottom of what may be drawn on, in units.
    pub clip: Option<(f32, f32)>,
    pub is_high_contrast: bool,
    pub reduces_motion: bool,
    /// The clock of animations that belong to no match, in seconds. It wraps round every hour.
    pub time_s: f32,
    /// How many draw calls the last frame took.
    pub draw_calls: u32,
    surface: Box<dyn Surface>,
    /// The size of the window or the photograph that is being drawn, in real pixels.
    pixels: Vec2,
    font: Font,
    /// Which pictures are in the atlas, by their indices.
    is_painted: Vec<bool>,
    /// Four for each quad that has yet to be drawn.
    vertices: Vec<Vertex>,
    flushes: u32,
}

impl Canvas {
    pub fn new(surface: Box<dyn Surface>, lettering: Box<dyn Lettering>) -> Self {
        Self {
            scale: 1.0,
            origin: Vec2::ZERO,
            opacity: 1.0,
            clip: None,
            is_high_contrast: false,
            reduces_motion: false,
            time_s: 0.0,
            draw_calls: 0,
            pixels: surface.size(),
            surface,
            font: Font::new(Cell::first_free_row(), lettering),
            is_painted: vec![false; Cell::all().count()],
            vertices: Vec::new(),
            flushes: 0,
        }
    }

    /// The size of the window in real pixels, or of the photograph while one is being taken.
    pub fn pixels(&self) -> Vec2 {
        self.pixels
    }

    /// Real pixels to a logical one.
    pub fn pixel_density(&self) -> f32 {
        self.surface.pixel_density()
    }

    /// [`Canvas::time_s`] for decoration, which stands still for a player who wants less motion.
    pub fn decoration_time_s(&self) -> f32 {
        if self.reduces_motion { 0.0 } else { self.time_s }
    }

    /// Call between frames. Returns the RGBA rows of what `draw` draws on a picture of `size` pixels.
    pub fn photograph(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Vec<u8> {
        self.surface.begin_photograph(size);
        self.begin_frame();
        self.pixels = size;
        draw(self);
        self.end_frame();
        self.surface.end_photograph()
    }

    /// Lets `draw` work in units of its own, in which `size` just fits `rect` and the origin is its middle.
    pub fn within(&mut self, rect: Rect, size: Vec2, draw: impl FnOnce(&mut Self)) {
        let (scale, origin, clip) = (self.scale, self.origin, self.clip);
        let zoom = (rect.size() / size).min_element();
        let middle = rect.center();
        self.origin += middle * scale;
        self.scale *= zoom;
        self.clip = clip.map(|(top, bottom)| ((top - middle.y) / zoom, (bottom - middle.y) / zoom));
        if zoom > 0.0 {
            draw(self);
        }
        (self.scale, self.origin, self.clip) = (scale, origin, clip);
    }

    pub fn begin_frame(&mut self) {
        self.pixels = self.surface.size();
        self.surface.begin_frame();
        if self.surface.take_atlas_was_lost() {
            self.is_painted.fill(false);
            self.font.forget_pictures();
        }
        self.font.begin_frame();
    }

    pub fn end_frame(&mut self) {
        self.flush();
        self.draw_calls = std::mem::take(&mut self.flushes);
        self.surface.end_frame();
    }

    fn flush(&mut self) {
        self.surface.draw_quads(&self.vertices);
        self.vertices.clear();
        self.flushes += 1;
    }

    /// A picture is made when it is first drawn, since making them all would hold up the first frame.
    fn painted(&mut self, cell: impl Into<Cell>) -> Cell {
        let cell = cell.into();
        if !std::mem::replace(&mut self.is_painted[cell.index()], true) {
            self.surface.upload(cell.corner(), (CELL_SIDE, CELL_SIDE), cell.pixels());
        }
        cell
    }

    /// The corners go round the quad, in the present units.
    fn quad(&mut self, corners: [Vec2; 4], texels: [Vec2; 4], paints: [Paint; 4], edge: Vec2) {
        if self.vertices.len() >= 4 * MAX_QUADS {
            self.flush();
        }
        let inside =
            |y: f32| self.clip.map_or(Vec2::ONE, |(top, bottom)| vec2(y - top, bottom - y) * self.scale);
        self.vertices.extend((0..4).map(|corner| Vertex {
            pixel: corners[corner] * self.scale + self.origin,
            uv: texels[corner] / ATLAS_SIDE as f32,
            colour: paints[corner].to_bytes(self.opacity),
            edge,
            inside: inside(corners[corner].y),
        }));
    }
}
