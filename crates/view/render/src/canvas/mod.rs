//! The canvas, which turns sprites, lines, panels and text into quads with smooth edges.

mod atlas;
mod baked;
mod font;
mod frame;
mod layers;
mod lettering;
mod panels;
mod quad_list;
mod strokes;
mod surface;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
pub use ui::Align;

use self::atlas::CELL_SIDE;
pub use self::atlas::{ATLAS_SIDE, Image};
use self::font::Font;
use self::frame::FrameBuilder;
pub use self::frame::Layer;
pub use self::layers::LightPlacement;
pub use self::surface::*;
use crate::art::field::FIELD_RANGE;
use crate::art::{CIRCLE_RADIUS, GLOW_RADIUS, Paint, Sprite, theme};

/// The [`Vertex::edge`] of a picture that is not a distance field.
const PLAIN: Vec2 = vec2(1.0, 0.5);

/// Light that is fainter than this changes no pixel.
const FAINTEST: f32 = 0.75 / 255.0;

/// The corners of a rectangle, clockwise from the top left.
fn spanning(corner: Vec2, size: Vec2) -> [Vec2; 4] {
    let far = corner + size;
    [corner, vec2(far.x, corner.y), far, vec2(corner.x, far.y)]
}

fn corners(rect: Rect) -> [Vec2; 4] {
    spanning(rect.point(), rect.size())
}

/// How much is spent on the arena's looks. No level shows or hides anything that the rules care about.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Quality {
    /// There is no light map, no weather and no tracks.
    Low,
    /// Only lamps, flashes, rallies and the player's own fighter give light.
    Medium,
    #[default]
    High,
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
    pub quality: Quality,
    /// The clock of animations that belong to no match, in seconds. It wraps round every hour.
    pub time_s: f32,
    light: Option<LightPlacement>,
    frame: FrameBuilder,
    font: Font,
    /// The [`atlas::extent`] of each picture that has been uploaded to the atlas, by the picture's index.
    extents: Vec<Option<[Vec2; 2]>>,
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
            quality: Quality::default(),
            light: None,
            time_s: 0.0,
            frame: FrameBuilder::new(surface),
            font: Font::new(Image::first_free_row(), text_shaper),
            extents: vec![None; Image::all().count()],
        }
    }

    /// The size of the window in physical pixels, or of the picture while one is being captured.
    pub fn pixels(&self) -> Vec2 {
        self.frame.pixels
    }

    /// How many draw calls the last frame took.
    pub fn draw_calls(&self) -> usize {
        self.frame.draw_calls
    }

    /// Whether the last frame looked exactly like the one before.
    pub fn was_still(&self) -> bool {
        self.frame.was_still
    }

    /// Physical pixels per logical pixel.
    pub fn pixel_density(&self) -> f32 {
        self.frame.surface.pixel_density()
    }

    /// The clock of decorative animations. It stands still for a player who has asked for less motion.
    pub fn decoration_time_s(&self) -> f32 {
        if self.reduces_motion { 0.0 } else { self.time_s }
    }

    /// Runs `draw` on an off-screen picture of `size` pixels, and returns that picture's RGBA rows. Call this between
    /// two frames.
    pub fn capture(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Vec<u8> {
        self.begin(Some(size));
        draw(self);
        self.end_frame();
        self.frame.read_capture()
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
        self.begin(None);
    }

    fn begin(&mut self, capture_size: Option<Vec2>) {
        if self.frame.surface.take_was_lost() {
            self.extents.fill(None);
            self.font.forget_pictures();
            self.frame.forget_uploads();
        }
        self.font.begin_frame();
        self.frame.begin(capture_size);
    }

    pub fn end_frame(&mut self) {
        self.frame.end();
    }

    /// Keeps what is drawn from now on apart from what came before, so that a change in one does not upload the other.
    pub fn begin_part(&mut self) {
        self.frame.next_list();
    }

    /// Uploads a picture to the atlas if it is not there yet. Generating all pictures at the start would delay the
    /// first frame.
    fn uploaded(&mut self, image: impl Into<Image>) -> Image {
        let image = image.into();
        if self.extents[image.index()].is_none() {
            let rgba = image.pixels();
            self.extents[image.index()] = Some(atlas::extent(&rgba));
            self.frame.surface.upload(image.corner(), (CELL_SIDE, CELL_SIDE), rgba);
        }
        image
    }

    /// Adds one quad of the atlas. `corners` are in units, in order around the quad.
    fn quad(&mut self, corners: [Vec2; 4], texels: [Vec2; 4], paints: [Paint; 4], edge: Vec2) {
        let [a, b, c, d] = texels;
        const TEXEL: f32 = 1.0 / ATLAS_SIDE as f32;
        self.push(
            corners,
            [a * TEXEL, b * TEXEL, c * TEXEL, d * TEXEL],
            paints,
            [[(edge.x * SLOPE_ONE) as u16, (edge.y * UV_ONE) as u16]; 4],
            None,
        );
    }

    /// Every quad comes through here, so it is written out with no iterators, which a small build does not inline.
    fn push(
        &mut self,
        [a, b, c, d]: [Vec2; 4],
        uvs: [Vec2; 4],
        paints: [Paint; 4],
        edges: [[u16; 2]; 4],
        layer: Option<LayerId>,
    ) {
        let Self { scale, origin, opacity, .. } = *self;
        let pixels = [a * scale + origin, b * scale + origin, c * scale + origin, d * scale + origin];
        let clip = self.clip.map(|(top, bottom)| [top * scale + origin.y, bottom * scale + origin.y]);
        self.frame.push(&pixels, clip, layer, || {
            let first_colour = paints[0].to_bytes(opacity);
            let vertex = |corner: usize| Vertex {
                pixel: [pixels[corner].x, pixels[corner].y],
                uv: [(uvs[corner].x * UV_ONE + 0.5) as u16, (uvs[corner].y * UV_ONE + 0.5) as u16],
                colour: if paints[corner] == paints[0] {
                    first_colour
                } else {
                    paints[corner].to_bytes(opacity)
                },
                edge: edges[corner],
            };
            [vertex(0), vertex(1), vertex(2), vertex(3)]
        });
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
        let image = self.uploaded(image);
        let (Image::Monster(..), Some([low, high])) = (image, self.extents[image.index()]) else {
            return self.turned_quad(image.square(1.0), centre, half_size, angle, paint, edge);
        };
        // A limb fills little of its picture, and a horde has hundreds, so the empty part is left out.
        let margin = 2.4 * FIELD_RANGE * (0.5 - edge.y + 0.5 / edge.x);
        let (low, high) = ((low - margin).max(Vec2::NEG_ONE), (high + margin).min(Vec2::ONE));
        let (turn, first_texel) = (Vec2::from_angle(angle), image.locate(low));
        let corners = spanning(low, high - low).map(|corner| centre + turn.rotate(corner * half_size));
        self.quad(corners, spanning(first_texel, image.locate(high) - first_texel), [paint; 4], edge);
    }

    fn turned_quad(
        &mut self,
        texels: [Vec2; 4],
        centre: Vec2,
        half_size: Vec2,
        angle: f32,
        paint: Paint,
        edge: Vec2,
    ) {
        let turn = if angle == 0.0 { Vec2::X } else { Vec2::from_angle(angle) };
        let (along, across) = (turn * half_size.x, turn.perp() * half_size.y);
        let corners = [
            centre - along - across,
            centre + along - across,
            centre + along + across,
            centre - along + across,
        ];
        self.quad(corners, texels, [paint; 4], edge);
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
        if image == Image::Sprite(Sprite::Glow) {
            // A glow fades as a square, so much of a faint one would be drawn for nothing.
            let reach = GLOW_RADIUS * (1.0 - (FAINTEST / (paint.strongest() * self.opacity)).sqrt());
            let texels = self.uploaded(image).square(reach.max(0.0));
            return if reach > 0.0 {
                self.turned_quad(texels, centre, half_size * reach, angle, paint, PLAIN)
            };
        }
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
            self.crisp_edge(least, (0.05 / least).clamp(0.04, 0.18)),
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
        self.quad(corners(rect), image.square(reach), paints, PLAIN);
    }

    pub fn fill(&mut self, rect: Rect, paint: Paint) {
        let (top, bottom) = self.clip.unwrap_or((f32::MIN, f32::MAX));
        let [low, high] = [vec2(rect.x, rect.y.max(top)), vec2(rect.right(), rect.bottom().min(bottom))]
            .map(|corner| corner * self.scale + self.origin);
        if !self.frame.shade_if_whole(low, high, paint.faded(self.opacity)) {
            self.tile(Sprite::Solid, rect, [paint; 4]);
        }
    }

    /// Fills the quadrilateral that has these `corners`, in order around it. Its slanting edges are not smoothed.
    pub fn fill_quad(&mut self, corners: [Vec2; 4], paints: [Paint; 4]) {
        let texel = self.uploaded(Sprite::Solid).locate(Vec2::ZERO);
        self.quad(corners, [texel; 4], paints, PLAIN);
    }
}
