//! The canvas, which turns sprites, lines, panels and text into one batch of quads with smooth edges.

mod atlas;
mod font;
mod surface;

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
pub use ui::Align;

use self::atlas::CELL_SIDE;
pub use self::atlas::{ATLAS_SIDE, Image};
use self::font::{Font, TextRun};
pub use self::surface::{BlankTextShaper, MAX_QUADS, Surface, TextBitmap, TextShaper, Vertex};
use crate::art::field::FIELD_RANGE;
use crate::art::{CIRCLE_RADIUS, Paint, Sprite, theme};

/// The [`Vertex::edge`] of a picture that is not a distance field.
const PLAIN: Vec2 = vec2(1.0, 0.5);

const SQUARE: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

fn corners(rect: Rect) -> [Vec2; 4] {
    SQUARE.map(|corner| rect.center() + corner * rect.size() / 2.0)
}

pub struct Canvas {
    /// Pixels per unit. The drawing methods take their positions and sizes in units.
    pub scale: f32,
    /// Where the origin of the units is, in pixels.
    pub origin: Vec2,
    /// The opacity that is applied to everything that is drawn.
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
    /// The size of the window, or of the picture that is being captured, in physical pixels.
    pixels: Vec2,
    font: Font,
    /// Whether each picture has been uploaded to the atlas, by the picture's index.
    is_uploaded: Vec<bool>,
    /// Four vertices for each quad that is waiting to be drawn.
    vertices: Vec<Vertex>,
    flushes: u32,
}

impl Canvas {
    pub fn new(surface: Box<dyn Surface>, text_shaper: Box<dyn TextShaper>) -> Self {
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
            font: Font::new(Image::first_free_row(), text_shaper),
            is_uploaded: vec![false; Image::all().count()],
            vertices: Vec::new(),
            flushes: 0,
        }
    }

    /// The size of the window in physical pixels, or of the picture while one is being captured.
    pub fn pixels(&self) -> Vec2 {
        self.pixels
    }

    /// Physical pixels per logical pixel.
    pub fn pixel_density(&self) -> f32 {
        self.surface.pixel_density()
    }

    /// The clock of decorative animations. It stands still for a player who has asked for less motion.
    pub fn decoration_time_s(&self) -> f32 {
        if self.reduces_motion { 0.0 } else { self.time_s }
    }

    /// Runs `draw` on an off-screen picture of `size` pixels, and returns that picture's RGBA rows. Call this between
    /// two frames.
    pub fn capture(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Vec<u8> {
        self.surface.begin_capture(size);
        self.begin_frame();
        self.pixels = size;
        draw(self);
        self.end_frame();
        self.surface.end_capture()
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
            self.is_uploaded.fill(false);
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

    /// Uploads a picture to the atlas if it is not there yet. Generating all pictures at the start would delay the
    /// first frame.
    fn uploaded(&mut self, image: impl Into<Image>) -> Image {
        let image = image.into();
        if !std::mem::replace(&mut self.is_uploaded[image.index()], true) {
            self.surface.upload(image.corner(), (CELL_SIDE, CELL_SIDE), image.pixels());
        }
        image
    }

    /// Adds one quad to the batch. `corners` are in units, in order around the quad.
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

    /// The [`Vertex::edge`] that gives a distance field of this `half_size` an edge one pixel wide. `fatten` moves
    /// the edge outward, as a fraction of `half_size`.
    fn crisp_edge(&self, half_size: f32, fatten: f32) -> Vec2 {
        vec2((half_size * self.scale * 2.0 * FIELD_RANGE).max(1.0), 0.5 - fatten / (2.0 * FIELD_RANGE))
    }

    fn rotated_quad(
        &mut self,
        image: Image,
        centre: Vec2,
        half_size: Vec2,
        angle: f32,
        paint: Paint,
        edge: Vec2,
    ) {
        let (image, turn) = (self.uploaded(image), Vec2::from_angle(angle));
        self.quad(
            SQUARE.map(|corner| centre + turn.rotate(corner * half_size)),
            SQUARE.map(|corner| image.locate(corner)),
            [paint; 4],
            edge,
        );
    }

    pub fn stretched(
        &mut self,
        image: impl Into<Image>,
        centre: Vec2,
        half_size: Vec2,
        angle: f32,
        paint: Paint,
    ) {
        let image = image.into();
        let edge = if image.is_field() { self.crisp_edge(half_size.abs().min_element(), 0.0) } else { PLAIN };
        self.rotated_quad(image, centre, half_size, angle, paint, edge);
    }

    pub fn sprite(
        &mut self,
        image: impl Into<Image>,
        centre: Vec2,
        half_size: f32,
        angle: f32,
        paint: Paint,
    ) {
        self.stretched(image, centre, Vec2::splat(half_size), angle, paint);
    }

    /// Draws a sprite with a dark outline.
    pub fn outlined(
        &mut self,
        image: impl Into<Image>,
        centre: Vec2,
        half_size: f32,
        angle: f32,
        paint: Paint,
    ) {
        self.outlined_stretched(image, centre, Vec2::splat(half_size), angle, paint);
    }

    /// Draws a stretched sprite with a dark outline. A negative size flips the sprite.
    pub fn outlined_stretched(
        &mut self,
        image: impl Into<Image>,
        centre: Vec2,
        half_size: Vec2,
        angle: f32,
        paint: Paint,
    ) {
        let (image, least) = (image.into(), half_size.abs().min_element());
        self.rotated_quad(
            image,
            centre,
            half_size,
            angle,
            theme::NIGHT,
            self.crisp_edge(least, (0.05 / least).clamp(0.07, 0.18)),
        );
        self.stretched(image, centre, half_size, angle, paint);
    }

    /// Draws a sprite with the softest possible edge, as for a shadow.
    pub fn blurred(&mut self, sprite: Sprite, centre: Vec2, half_size: f32, angle: f32, paint: Paint) {
        self.rotated_quad(sprite.into(), centre, Vec2::splat(half_size), angle, paint, vec2(1.15, 0.5));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.sprite(Sprite::Circle, centre, radius / CIRCLE_RADIUS, 0.0, paint);
    }

    pub fn halo(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.sprite(Sprite::Glow, centre, radius, 0.0, paint);
    }

    /// Fills `rect` with a texture. `paints` are the colours of the corners, clockwise from the top left.
    pub fn tile(&mut self, sprite: Sprite, rect: Rect, paints: [Paint; 4]) {
        let image = self.uploaded(sprite);
        let reach = if sprite == Sprite::Solid { 0.5 } else { 1.0 };
        self.quad(corners(rect), SQUARE.map(|corner| image.locate(corner * reach)), paints, PLAIN);
    }

    pub fn fill(&mut self, rect: Rect, paint: Paint) {
        self.tile(Sprite::Solid, rect, [paint; 4]);
    }

    /// Fills the quadrilateral that has these `corners`, in order around it. Its slanting edges are not smoothed.
    pub fn fill_quad(&mut self, corners: [Vec2; 4], paints: [Paint; 4]) {
        let texel = self.uploaded(Sprite::Solid).locate(Vec2::ZERO);
        self.quad(corners, [texel; 4], paints, PLAIN);
    }

    /// Draws the four sides of `rect`.
    pub fn frame(&mut self, rect: Rect, width: f32, paint: Paint) {
        let corners = corners(rect);
        (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], width, paint));
    }

    /// Draws a strip whose cross-section is the middle of a round sprite. Each of the `ends` is a point, and the
    /// offset from there to the strip's side.
    fn ribbon(&mut self, sprite: Sprite, ends: [(Vec2, Vec2); 2], paints: [Paint; 2], edge: Vec2) {
        let image = self.uploaded(sprite);
        let [(from, from_side), (to, to_side)] = ends;
        let (top, bottom) = (image.locate(-Vec2::Y), image.locate(Vec2::Y));
        let corners = [from - from_side, to - to_side, to + to_side, from + from_side];
        self.quad(corners, [top, top, bottom, bottom], [paints[0], paints[1], paints[1], paints[0]], edge);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let half = width / 2.0 / CIRCLE_RADIUS;
        let side = (to - from).normalize_or_zero().perp() * half;
        self.ribbon(Sprite::Circle, [(from, side), (to, side)], [paint; 2], self.crisp_edge(half, 0.0));
    }

    /// Draws a soft streak that thins and fades toward `to`.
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
        let edge = if sprite.is_field() { self.crisp_edge(half, 0.0) } else { PLAIN };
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

    /// Draws an arc. `angles` are its start and its span, in radians.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, angles: (f32, f32), paint: Paint) {
        self.sweep(Sprite::Circle, centre, radius, width / 2.0 / CIRCLE_RADIUS, angles, paint);
    }

    pub fn soft_arc(&mut self, centre: Vec2, radius: f32, width: f32, angles: (f32, f32), paint: Paint) {
        self.sweep(Sprite::Glow, centre, radius, width.min(radius), angles, paint);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: Paint) {
        self.arc(centre, radius, width, (0.0, TAU), paint);
    }

    /// Draws the first `share` of a ring, clockwise from the top.
    pub fn dial(&mut self, centre: Vec2, radius: f32, width: f32, share: f32, paint: Paint) {
        self.arc(centre, radius, width, (-TAU / 4.0, TAU * share.clamp(0.0, 1.0)), paint);
    }

    /// Draws a rectangle with round corners, by nine-slice scaling of the circle sprite.
    pub fn panel(&mut self, rect: Rect, radius: f32, paint: Paint) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        if radius <= 0.0 {
            return;
        }
        let (half, inner) = (radius / CIRCLE_RADIUS, rect.size() / 2.0 - radius);
        let circle = self.uploaded(Sprite::Circle);
        let stops = [(-inner - half, -1.0), (-inner, 0.0), (inner, 0.0), (inner + half, 1.0)];
        for (column, row) in (0..3).flat_map(|row| (0..3).map(move |column| (column, row))) {
            let cuts = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)];
            let corners = cuts.map(|(x, y)| rect.center() + vec2(stops[x].0.x, stops[y].0.y));
            let texels = cuts.map(|(x, y)| circle.locate(vec2(stops[x].1, stops[y].1)));
            self.quad(corners, texels, [paint; 4], self.crisp_edge(half, 0.0));
        }
    }

    /// Draws a bar that is `share` full.
    pub fn meter(&mut self, rect: Rect, share: f32, paint: Paint) {
        self.panel(rect, rect.h / 3.0, theme::NIGHT.faded(0.75));
        self.panel(Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, rect.h / 3.0, paint);
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.font.width(text) * size
    }

    /// Draws one line of text, centred vertically on `at`, and returns its width.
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
            self.text_run(TextRun::Line(text.to_owned()), pixels, pen, stretch, paint);
            return width;
        }
        for symbol in text.chars() {
            self.text_run(TextRun::Glyph(symbol), pixels, pen, stretch, paint);
            pen.x += self.font.advance(symbol) * size * self.scale;
        }
        width
    }

    /// Draws one glyph or shaped line. `pen` is its position on the baseline, in pixels.
    fn text_run(&mut self, run: TextRun, pixels: u16, pen: Vec2, stretch: f32, paint: Paint) {
        let Some((place, fresh)) = self.font.place(run, pixels) else { return };
        fresh.into_iter().for_each(|rgba| self.surface.upload(place.corner, place.size, rgba));
        let [corner, extent] = [place.corner, place.size].map(|(x, y)| vec2(x as f32, y as f32));
        let square = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        let corners = square
            .map(|part| (pen.round() + (place.offset + part * extent) * stretch - self.origin) / self.scale);
        self.quad(corners, square.map(|part| corner + part * extent), [paint; 4], PLAIN);
    }

    /// Draws [`Canvas::text`] with a shadow, so that it can be read over the arena.
    pub fn label(&mut self, text: &str, at: Vec2, size: f32, align: Align, paint: Paint) -> f32 {
        self.text(text, at + (size * 0.06).max(1.0 / self.scale), size, align, theme::NIGHT.faded(0.85));
        self.text(text, at, size, align, paint)
    }
}
