//! Draws the canvas's quads with OpenGL or WebGL, through macroquad.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use render::{ATLAS_SIDE, MAX_QUADS, Surface};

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

pub struct GlSurface {
    atlas: Texture2D,
    mesh: Mesh,
    material: Material,
    /// The texture that off-screen pictures are drawn on. It is reused, since a clip needs hundreds of one size.
    offscreen: Option<RenderTarget>,
}

impl GlSurface {
    /// Call once the window is open.
    pub fn new() -> Self {
        let atlas = Texture2D::from_rgba8(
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
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas.clone()) },
            atlas,
            material: material.expect("the shaders are plain GLSL 100"),
            offscreen: None,
        }
    }
}

impl Surface for GlSurface {
    fn size(&self) -> Vec2 {
        macroquad::miniquad::window::screen_size().into()
    }

    fn pixel_density(&self) -> f32 {
        super::pixel_density()
    }

    fn take_atlas_was_lost(&mut self) -> bool {
        super::take_textures_were_lost()
    }

    fn upload(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), rgba: Vec<u8>) {
        let image = Image { bytes: rgba, width: width as u16, height: height as u16 };
        self.atlas.update_part(&image, x as i32, y as i32, width as i32, height as i32);
    }

    fn begin_frame(&mut self) {
        clear_background(Color::from_hex(0x05060d));
        gl_use_material(&self.material);
    }

    fn draw_quads(&mut self, vertices: &[render::Vertex]) {
        let dpi = screen_dpi_scale();
        self.mesh.vertices.clear();
        self.mesh.vertices.extend(vertices.iter().map(|vertex| Vertex {
            position: (vertex.pixel / dpi).extend(0.0),
            uv: vertex.uv,
            color: vertex.colour,
            normal: (vertex.edge, vertex.inside).into(),
        }));
        let first_corners = (0..vertices.len() as u16).step_by(4);
        self.mesh.indices.clear();
        self.mesh
            .indices
            .extend(first_corners.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner)));
        draw_mesh(&self.mesh);
    }

    fn end_frame(&mut self) {
        gl_use_default_material();
    }

    fn begin_capture(&mut self, size: Vec2) {
        self.offscreen.take_if(|offscreen| offscreen.texture.size() != size);
        let offscreen = self.offscreen.get_or_insert_with(|| render_target(size.x as u32, size.y as u32));
        let points = size / screen_dpi_scale();
        let render_target = Some(offscreen.clone());
        set_camera(&Camera2D {
            zoom: 2.0 / points,
            target: points / 2.0,
            render_target,
            ..Default::default()
        });
    }

    fn end_capture(&mut self) -> Vec<u8> {
        set_default_camera();
        self.offscreen
            .as_ref()
            .map(|offscreen| offscreen.texture.get_texture_data().bytes)
            .unwrap_or_default()
    }
}
