//! The batch that everything is drawn into. Colours are premultiplied, so a glow is a colour with no alpha,
//! and light and paint share one draw call.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::atlas::{ATLAS_SIDE, CELL_SIDE, Cell};
use super::font::Font;
use crate::platform;

const MAX_QUADS: usize = 10_000;
/// What one of macroquad's draw calls must have room for.
pub const MAX_VERTICES: usize = 4 * MAX_QUADS + 4;
pub const MAX_INDICES: usize = 6 * MAX_QUADS + 6;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
varying mediump vec4 paint;
varying mediump vec2 edge;
varying highp vec2 inside;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
    paint = color0 / 255.0;
    edge = normal.xy;
    inside = normal.zw;
}";

/// `edge` sharpens a distance field into coverage. For anything else it is (1, 0.5), which changes nothing.
/// `inside` is how many pixels a fragment is from the top and the bottom of the band that it is clipped to.
/// Only emoji have colours of their own, and they take no more than brightness from the paint.
const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying highp vec2 uv;
varying mediump vec4 paint;
varying mediump vec2 edge;
varying highp vec2 inside;
void main() {
    mediump vec4 texel = texture2D(Texture, uv);
    mediump float coverage = min((texel.a - edge.y) * edge.x + 0.5, min(inside.x, inside.y));
    mediump float colourfulness = min(8.0 * length(texel.rgb - texel.gbr), 1.0);
    mediump vec3 tint = mix(paint.rgb, vec3(max(paint.r, max(paint.g, paint.b))), colourfulness);
    gl_FragColor = vec4(tint * texel.rgb, paint.a) * clamp(coverage, 0.0, 1.0);
}";

/// The `edge` of a sprite that is not a distance field.
pub const PLAIN: Vec2 = vec2(1.0, 0.5);

thread_local! {
    /// The size of the photograph that is being taken.
    static PHOTO_SIZE: std::cell::Cell<Option<Vec2>> = const { std::cell::Cell::new(None) };
}

/// A premultiplied colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(Vec4);

impl Paint {
    pub const CLEAR: Self = Self(Vec4::ZERO);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(vec4(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 * opacity.clamp(0.0, 1.0))
    }

    /// Light that is added to what is behind.
    pub fn glow(self, strength: f32) -> Self {
        Self((self.0.truncate() * strength.max(0.0)).extend(0.0))
    }

    pub fn shaded(self, brightness: f32) -> Self {
        Self((self.0.truncate() * brightness).extend(self.0.w))
    }

    pub fn opacity(self) -> f32 {
        self.0.w
    }

    pub fn over(self, behind: Self) -> Self {
        Self(self.0 + behind.0 * (1.0 - self.0.w))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.lerp(other.0, share.clamp(0.0, 1.0)))
    }
}

pub struct Canvas {
    /// Pixels to a unit, and where the origin is in pixels.
    pub scale: f32,
    pub origin: Vec2,
    /// Multiplies everything that is drawn.
    pub opacity: f32,
    /// The top and the bottom of what may be drawn on, in units.
    pub clip: Option<(f32, f32)>,
    /// What the player has asked of all that is drawn.
    pub is_high_contrast: bool,
    pub reduces_motion: bool,
    /// How many draw calls the last frame took.
    pub draw_calls: u32,
    pub(super) font: Font,
    /// Which pictures are in the atlas, by their indices.
    is_painted: Vec<bool>,
    mesh: Mesh,
    material: Material,
    flushes: u32,
}

impl Canvas {
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(
            ATLAS_SIDE as u16,
            ATLAS_SIDE as u16,
            &vec![0; 4 * ATLAS_SIDE * ATLAS_SIDE],
        );
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let material = load_material(
            ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
            MaterialParams {
                pipeline_params: PipelineParams { color_blend: Some(over), ..Default::default() },
                ..Default::default()
            },
        );
        Self {
            scale: 1.0,
            origin: Vec2::ZERO,
            opacity: 1.0,
            clip: None,
            is_high_contrast: false,
            reduces_motion: false,
            draw_calls: 0,
            font: Font::new(Cell::first_free_row()),
            is_painted: vec![false; Cell::all().count()],
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) },
            material: material.expect("the shaders are plain GLSL 100"),
            flushes: 0,
        }
    }

    /// The window, in real pixels, or the photograph while one is being taken.
    pub fn pixels() -> Vec2 {
        PHOTO_SIZE.get().unwrap_or_else(|| macroquad::miniquad::window::screen_size().into())
    }

    /// Call between frames. Returns the RGBA rows of what `draw` draws on `film`, which stands in for the window.
    pub fn photograph(&mut self, film: &RenderTarget, draw: impl FnOnce(&mut Self)) -> Vec<u8> {
        let points = film.texture.size() / screen_dpi_scale();
        let render_target = Some(film.clone());
        set_camera(&Camera2D {
            zoom: 2.0 / points,
            target: points / 2.0,
            render_target,
            ..Default::default()
        });
        PHOTO_SIZE.set(Some(film.texture.size()));
        self.begin_frame();
        draw(self);
        self.end_frame();
        PHOTO_SIZE.set(None);
        set_default_camera();
        film.texture.get_texture_data().bytes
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
        clear_background(Color::from_hex(0x05060d));
        gl_use_material(&self.material);
        if platform::take_textures_were_lost() {
            self.is_painted.fill(false);
            self.font.forget_pictures();
        }
        self.font.begin_frame();
    }

    pub fn end_frame(&mut self) {
        self.flush();
        self.draw_calls = std::mem::take(&mut self.flushes);
        gl_use_default_material();
    }

    fn flush(&mut self) {
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.flushes += 1;
    }

    /// A picture is made when it is first drawn, since making them all would hold up the first frame.
    pub(super) fn painted(&mut self, cell: impl Into<Cell>) -> Cell {
        let cell = cell.into();
        if !std::mem::replace(&mut self.is_painted[cell.index()], true) {
            self.upload(cell.corner(), (CELL_SIDE, CELL_SIDE), cell.pixels());
        }
        cell
    }

    pub(super) fn upload(&self, corner: (usize, usize), size: (usize, usize), pixels: Vec<u8>) {
        upload(self.mesh.texture.as_ref().expect("the atlas is the mesh's texture"), corner, size, pixels);
    }

    /// The corners go round the quad, in the present units.
    pub(super) fn quad(&mut self, corners: [Vec2; 4], texels: [Vec2; 4], paints: [Paint; 4], edge: Vec2) {
        if self.mesh.vertices.len() >= 4 * MAX_QUADS {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        let dpi = screen_dpi_scale();
        let inside =
            |y: f32| self.clip.map_or(Vec2::ONE, |(top, bottom)| vec2(y - top, bottom - y) * self.scale);
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        self.mesh.vertices.extend((0..4).map(|corner| Vertex {
            position: ((corners[corner] * self.scale + self.origin) / dpi).extend(0.0),
            uv: texels[corner] / ATLAS_SIDE as f32,
            color: (paints[corner].0 * self.opacity * 255.0 + 0.5).to_array().map(|part| part as u8),
            normal: (edge, inside(corners[corner].y)).into(),
        }));
    }
}

fn upload(atlas: &Texture2D, (x, y): (usize, usize), (width, height): (usize, usize), bytes: Vec<u8>) {
    atlas.update_part(
        &Image { bytes, width: width as u16, height: height as u16 },
        x as i32,
        y as i32,
        width as i32,
        height as i32,
    );
}
