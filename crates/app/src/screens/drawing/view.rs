//! The part of a grid of tiles that is on the screen, as the player has panned and zoomed it.

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use render::Canvas;
use sim::Cell;

/// How many tiles are kept in view around the grid, and around the cursor.
const MARGIN: f32 = 0.6;
/// The view never closes in on fewer tiles than this.
const FEWEST_TILES: f32 = 5.0;

#[derive(Default)]
pub struct GridView {
    /// The part of the window that the panels leave for the grid, in pixels.
    pub area: Rect,
    /// The grid's width and height, in tiles.
    size: Vec2,
    centre: Vec2,
    /// How many pixels wide a tile is. It is `None` while the whole map is fitted to the area.
    scale: Option<f32>,
}

impl GridView {
    pub fn lay_out(&mut self, area: Option<Rect>, window_size: Vec2, (width, height): Cell) {
        let window = Rect::new(0.0, 0.0, window_size.x, window_size.y);
        self.area = area.unwrap_or(if self.area.w > 0.0 { self.area } else { window });
        let size = vec2(width as f32, height as f32);
        if std::mem::replace(&mut self.size, size) != size {
            self.fit();
        }
    }

    pub fn fit(&mut self) {
        (self.centre, self.scale) = (self.size / 2.0, None);
    }

    fn fitting_scale(&self) -> f32 {
        (self.area.size() / (self.size + 2.0 * MARGIN)).min_element().max(1.0)
    }

    fn scale(&self) -> f32 {
        self.scale.unwrap_or_else(|| self.fitting_scale())
    }

    fn tile_at(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.area.center()) / self.scale() + self.centre
    }

    pub fn cell_at(&self, pixel: Vec2) -> Cell {
        self.tile_at(pixel).floor().as_ivec2().into()
    }

    /// Moves the grid across the screen by `pixels`.
    pub fn pan(&mut self, pixels: Vec2) {
        self.centre = (self.centre - pixels / self.scale()).clamp(Vec2::ZERO, self.size);
    }

    /// Zooms so that the tile under `pixel` stays there. Zooming all the way out centres the grid again.
    pub fn zoom(&mut self, factor: f32, pixel: Vec2) {
        let (held, scale) =
            (self.tile_at(pixel), (self.scale() * factor).min(self.area.size().min_element() / FEWEST_TILES));
        if scale <= self.fitting_scale() {
            return self.fit();
        }
        self.scale = Some(scale);
        self.pan((self.tile_at(pixel) - held) * scale);
    }

    /// Pans as little as will bring this tile into view.
    pub fn reveal(&mut self, (x, y): Cell) {
        let (middle, reach) =
            (vec2(x as f32, y as f32) + 0.5, self.area.size() / 2.0 / self.scale() - 0.5 - MARGIN);
        self.centre = self.centre.clamp(middle - reach.max(Vec2::ZERO), middle + reach.max(Vec2::ZERO));
    }

    /// Makes `canvas` draw in units of tiles, and returns the rectangle of tiles that the window shows.
    pub fn apply(&self, canvas: &mut Canvas) -> Rect {
        (canvas.scale, canvas.origin) = (self.scale(), self.area.center() - self.centre * self.scale());
        let (corner, size) = (self.tile_at(Vec2::ZERO), canvas.pixels() / self.scale());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}
