//! Draws the canvas's quads with OpenGL or WebGL. macroquad runs the window, and this has a context of miniquad's to
//! itself, since macroquad's own drawing uploads everything again on every frame.

use glam::{IVec2, UVec2, Vec2, vec2};
use macroquad::miniquad::*;
use render::{
    ATLAS_SIDE, BLOOM, Batch, LAYERS, LIGHT_RANGE, LIGHT_SIDE, LayerId, PAGE_QUADS, Pass, PixelRect, Quad,
    SLOPE_ONE, Surface, UV_ONE, Vertex,
};

/// `placement` scales and then moves a pixel to clip space.
const VERTEX_SHADER: &str = "
attribute vec2 pixel;
attribute vec2 texel;
attribute vec4 colour;
attribute vec2 sharpening;
uniform vec4 placement;
varying highp vec2 uv;
varying mediump vec4 paint;
varying mediump vec2 edge;
varying highp vec2 light_uv;
void main() {
    gl_Position = vec4(pixel * placement.xy + placement.zw, 0, 1);
    uv = texel / UV_ONE;
    paint = colour / 255.0;
    edge = sharpening / vec2(SLOPE_ONE, UV_ONE);
    light_uv = sharpening / UV_ONE;
}";

/// `COLOUR` stands for the statements that set `colour`.
const FRAGMENT_SHADER: &str = "
precision mediump float;
uniform sampler2D picture;
uniform sampler2D light_map;
uniform vec4 shade;
varying highp vec2 light_uv;
varying highp vec2 uv;
varying vec4 paint;
varying vec2 edge;
void main() {
    COLOUR
    gl_FragColor = vec4(colour.rgb * (1.0 - shade.a) + shade.rgb * colour.a, colour.a);
}";

/// `edge` sharpens a distance field into coverage. For anything else it is (1, 0.5), which changes nothing.
/// Only emoji have colours of their own, and they take no more than brightness from the paint.
const FROM_ATLAS: &str = "
    vec4 texel = texture2D(picture, uv);
    float colourfulness = min(8.0 * length(texel.rgb - texel.gbr), 1.0);
    vec3 tint = mix(paint.rgb, vec3(max(paint.r, max(paint.g, paint.b))), colourfulness);
    vec4 colour = vec4(tint * texel.rgb, paint.a) * clamp((texel.a - edge.y) * edge.x + 0.5, 0.0, 1.0);";

/// A layer wraps round. WebGL cannot do that itself, unless a texture's sides are powers of two.
const FROM_LAYER: &str = "vec4 colour = texture2D(picture, fract(uv)) * paint;";

/// A layer under the light map.
const FROM_LIT_LAYER: &str = "
    vec4 colour = texture2D(picture, fract(uv)) * paint;
    vec3 light = texture2D(light_map, light_uv).rgb * LIGHT_RANGE;
    colour.rgb = colour.rgb * light + BLOOM * light * light * colour.a;";

/// The layer that the window is drawn on while its resolution is lowered.
const LOWERED_WINDOW: LayerId = LAYERS;

#[repr(C)]
struct Uniforms {
    placement: [f32; 4],
    shade: [f32; 4],
}

#[derive(Clone, Copy)]
struct Layer {
    size: UVec2,
    texture: TextureId,
    pass: RenderPass,
}

pub struct GlSurface {
    gl: Box<dyn RenderingBackend>,
    atlas: TextureId,
    light_map: TextureId,
    from_atlas: Pipeline,
    from_layer: Pipeline,
    from_lit_layer: Pipeline,
    indices: BufferId,
    /// One quad that stretches a layer over a window of size 1.
    whole_window: BufferId,
    pages: Vec<Option<BufferId>>,
    layers: [Option<Layer>; LAYERS + 1],
}

fn pipeline(gl: &mut dyn RenderingBackend, colour: &str) -> Pipeline {
    let vertex =
        format!("#version 100\n#define UV_ONE {UV_ONE:.1}\n#define SLOPE_ONE {SLOPE_ONE:.1}{VERTEX_SHADER}");
    let fragment = format!(
        "#version 100\n#define LIGHT_RANGE {LIGHT_RANGE:.1}\n#define BLOOM {BLOOM:.4}{}",
        FRAGMENT_SHADER.replace("COLOUR", colour)
    );
    let uniforms = ["placement", "shade"].map(|name| UniformDesc::new(name, UniformType::Float4)).into();
    let images = ["picture", "light_map"]
        .into_iter()
        .take(1 + usize::from(colour == FROM_LIT_LAYER))
        .map(String::from)
        .collect();
    let meta = ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, meta);
    let attributes = [
        VertexAttribute::new("pixel", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Short2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
        VertexAttribute::new("sharpening", VertexFormat::Short2),
    ];
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let parameters = PipelineParams { color_blend: Some(over), ..Default::default() };
    gl.new_pipeline(
        &[BufferLayout::default()],
        &attributes,
        shader.expect("the shaders are plain GLSL 100"),
        parameters,
    )
}

fn blank_texture(gl: &mut dyn RenderingBackend, size: UVec2) -> TextureId {
    gl.new_render_texture(TextureParams { width: size.x, height: size.y, ..Default::default() })
}

impl GlSurface {
    /// Call once the window is open.
    pub fn new() -> Self {
        let mut gl = window::new_rendering_backend();
        let first_corners = (0..4 * PAGE_QUADS as u16).step_by(4);
        let indices =
            Vec::from_iter(first_corners.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner)));
        // The far sides stop short of 1, where the texture would wrap round.
        let whole_window = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|corner: [u16; 2]| Vertex {
            pixel: corner.map(f32::from),
            uv: corner.map(|part| part * (UV_ONE as u16 - 1)),
            colour: [255; 4],
            edge: [0; 2],
        });
        Self {
            atlas: blank_texture(&mut *gl, UVec2::splat(ATLAS_SIDE as u32)),
            from_atlas: pipeline(&mut *gl, FROM_ATLAS),
            from_layer: pipeline(&mut *gl, FROM_LAYER),
            from_lit_layer: pipeline(&mut *gl, FROM_LIT_LAYER),
            light_map: blank_texture(&mut *gl, UVec2::splat(LIGHT_SIDE as u32)),
            indices: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            whole_window: gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&whole_window),
            ),
            pages: Vec::new(),
            layers: Default::default(),
            gl,
        }
    }

    fn layer(&mut self, id: LayerId, size: UVec2) -> Layer {
        if let Some(old) = self.layers[id].take_if(|old| old.size != size) {
            self.gl.delete_render_pass(old.pass);
        }
        *self.layers[id].get_or_insert_with(|| {
            let texture = blank_texture(&mut *self.gl, size);
            Layer { size, texture, pass: self.gl.new_render_pass(texture, None) }
        })
    }

    /// Draws on a layer, or with `None` on the window. `buffer` gives each page's vertices.
    fn draw_on(
        &mut self,
        layer: Option<LayerId>,
        pass: &Pass,
        buffer: &dyn Fn(&Self, usize) -> Option<BufferId>,
    ) {
        let target = layer.map(|id| self.layer(id, pass.size).pass);
        // The window's rows run upward, and a layer's are kept in the order of a picture's.
        let flip = vec2(1.0, if layer.is_some() { 1.0 } else { -1.0 });
        let scale = 2.0 * flip / pass.size.as_vec2();
        let offset = pass.shift * scale - flip;
        let height = if layer.is_some() { 0 } else { window_size().y as i32 };
        let scissor = |gl: &mut dyn RenderingBackend, PixelRect { low, high }| {
            let size = (high - low).max(IVec2::ZERO);
            gl.apply_scissor_rect(
                low.x,
                if layer.is_some() { low.y } else { height - high.y },
                size.x,
                size.y,
            );
        };
        self.gl.begin_pass(target, PassAction::Nothing);
        let (mut applied, mut band) = (self.from_layer, None);
        self.gl.apply_pipeline(&self.from_layer);
        scissor(&mut *self.gl, pass.area);
        self.gl.clear(Some(pass.background.into()), None, None);
        for batch in pass.batches {
            let texture = batch.layer.map_or(Some(self.atlas), |id| Some(self.layers[id]?.texture));
            let Some((vertices, texture)) = buffer(self, batch.page).zip(texture) else { continue };
            let pipeline = match batch.layer {
                None => self.from_atlas,
                Some(_) if batch.is_lit => self.from_lit_layer,
                Some(_) => self.from_layer,
            };
            if std::mem::replace(&mut applied, pipeline) != pipeline {
                self.gl.apply_pipeline(&pipeline);
            }
            if std::mem::replace(&mut band, batch.band) != band {
                let ([top, bottom], PixelRect { low, high }) = (band.unwrap_or([0, i32::MAX]), pass.area);
                scissor(
                    &mut *self.gl,
                    pass.area.intersection(PixelRect { low: low.with_y(top), high: high.with_y(bottom) }),
                );
            }
            self.gl.apply_bindings_from_slice(&[vertices], self.indices, &[texture, self.light_map]);
            let uniforms = Uniforms { placement: [scale.x, scale.y, offset.x, offset.y], shade: batch.shade };
            self.gl.apply_uniforms(UniformsSource::table(&uniforms));
            self.gl.draw(6 * batch.quads.start as i32, 6 * batch.quads.len() as i32, 1);
        }
        self.gl.end_render_pass();
        // This forgets which texture is bound, which macroquad's context may change before the next upload.
        self.gl.commit_frame();
    }

    /// Stretches the picture that was drawn at a lower resolution over the whole window.
    fn show_lowered(&mut self, pass: &Pass, window_size: UVec2) {
        let batches = &[Batch {
            page: 0,
            quads: 0..1,
            layer: Some(LOWERED_WINDOW),
            is_lit: false,
            band: None,
            shade: [0.0; 4],
        }];
        let area = PixelRect { low: IVec2::ZERO, high: window_size.as_ivec2() };
        self.draw_on(None, &Pass { size: UVec2::ONE, area, batches, ..*pass }, &|this, _| {
            Some(this.whole_window)
        });
    }
}

fn window_size() -> Vec2 {
    window::screen_size().into()
}

impl Surface for GlSurface {
    fn size(&self) -> Vec2 {
        (window_size() * super::drawn_share()).round().max(Vec2::ONE)
    }

    fn pixel_density(&self) -> f32 {
        super::pixel_density()
    }

    fn take_was_lost(&mut self) -> bool {
        let was_lost = super::take_graphics_were_lost();
        if was_lost {
            *self = Self::new();
        }
        was_lost
    }

    fn upload(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), rgba: Vec<u8>) {
        self.gl.texture_update_part(self.atlas, x as i32, y as i32, width as i32, height as i32, &rgba);
    }

    fn upload_light(&mut self, size: UVec2, rgba: &[u8]) {
        self.gl.texture_update_part(self.light_map, 0, 0, size.x as i32, size.y as i32, rgba);
    }

    fn upload_page(&mut self, page: usize, quads: &[Quad]) {
        self.pages.resize(self.pages.len().max(page + 1), None);
        let empty = BufferSource::empty::<Quad>(PAGE_QUADS);
        let buffer = *self.pages[page]
            .get_or_insert_with(|| self.gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty));
        self.gl.buffer_update(buffer, BufferSource::slice(quads));
    }

    fn draw(&mut self, pass: &Pass) {
        let is_lowered = pass.layer.is_none() && super::drawn_share() < 1.0;
        self.draw_on(pass.layer.or(is_lowered.then_some(LOWERED_WINDOW)), pass, &|this, page| {
            this.pages[page]
        });
        if is_lowered {
            self.show_lowered(pass, window_size().as_uvec2());
        }
    }

    fn read(&mut self, layer: LayerId) -> Vec<u8> {
        let Some(Layer { size, texture, .. }) = self.layers[layer] else { return Vec::new() };
        let mut rgba = vec![0; 4 * size.element_product() as usize];
        self.gl.texture_read_pixels(texture, &mut rgba);
        rgba
    }
}
