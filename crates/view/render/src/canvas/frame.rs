//! Gathers one frame's quads, and hands them to the surface in as few uploads and layers as will draw them.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};
use macroquad::math::Rect;

use super::baked::Baked;
use super::quad_list::{Bounds, LISTS, QuadList, bounds_of};
use super::surface::{Batch, LAYERS, LayerId, Pass, PixelRect, Quad, Surface};
use crate::art::Paint;

const BACKGROUND: Paint = Paint::hex(0x05060d);
/// The window's quads are in the lists before this one.
const CAPTURE_LIST: usize = 3;
const BAKING_LIST: usize = 4;
/// A panel that covers less of the window than this is not worth looking behind.
const LEAST_COVER_SHARE: f32 = 0.1;
const CAPTURE_LAYER: LayerId = LAYERS - 1;

/// What is drawn once and kept. The window and captures each have their own.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    /// It is opaque.
    Ground,
    Cover,
}

pub struct FrameBuilder {
    pub surface: Box<dyn Surface>,
    /// The size of the window, or of the picture that is being captured.
    pub pixels: Vec2,
    /// How many draw calls the last frame took, baking apart.
    pub draw_calls: usize,
    /// Whether the last frame looked exactly like the one before.
    pub was_still: bool,
    lists: [QuadList; LISTS],
    /// The list that quads go to, and the corners of the pixels outside which they are dropped.
    current: usize,
    bounds: Bounds,
    is_capturing: bool,
    background: Paint,
    baked: [Baked; CAPTURE_LAYER],
    /// Whether a layer or the light map has changed in this frame.
    has_changed_texture: bool,
    light: Vec<u8>,
    last_batches: Vec<Batch>,
}

impl FrameBuilder {
    pub fn new(surface: Box<dyn Surface>) -> Self {
        Self {
            pixels: surface.size(),
            surface,
            draw_calls: 0,
            was_still: false,
            lists: std::array::from_fn(QuadList::new),
            current: 0,
            bounds: [Vec2::ZERO; 2],
            is_capturing: false,
            background: BACKGROUND,
            baked: Default::default(),
            has_changed_texture: false,
            light: Vec::new(),
            last_batches: Vec::new(),
        }
    }

    pub fn forget_uploads(&mut self) {
        self.lists.iter_mut().for_each(QuadList::forget_uploads);
        (self.baked, self.light) = Default::default();
    }

    pub fn set_light(&mut self, size: UVec2, rgba: &[u8]) {
        if self.light != rgba {
            self.surface.upload_light(size, rgba);
            rgba.clone_into(&mut self.light);
            self.has_changed_texture = true;
        }
    }

    /// Begins a frame of the window, or with a size a capture.
    pub fn begin(&mut self, capture_size: Option<Vec2>) {
        self.is_capturing = capture_size.is_some();
        self.pixels = capture_size.unwrap_or_else(|| self.surface.size());
        self.current = if self.is_capturing { CAPTURE_LIST } else { 0 };
        self.bounds = [Vec2::ZERO, self.pixels];
        self.background = BACKGROUND;
    }

    pub fn next_list(&mut self) {
        if self.current + 1 < CAPTURE_LIST {
            self.current += 1;
        }
    }

    /// The lists that make up the picture that is being drawn.
    fn own_lists(&self) -> Range<usize> {
        if self.is_capturing { CAPTURE_LIST..BAKING_LIST } else { 0..CAPTURE_LIST }
    }

    /// Adds the quad that `make` returns, unless none of it would show. `corners` and `clip` are in pixels.
    #[inline]
    pub fn push(
        &mut self,
        corners: &[Vec2; 4],
        clip: Option<[f32; 2]>,
        layer: Option<LayerId>,
        make: impl FnOnce() -> Quad,
    ) {
        let [low, high] = bounds_of(corners);
        let [top, bottom] = clip.unwrap_or([f32::MIN, f32::MAX]);
        if high.cmpgt(self.bounds[0]).all()
            && low.cmplt(self.bounds[1]).all()
            && high.y > top
            && low.y < bottom
        {
            let is_cut = (low.y < top && top >= 1.0) || (high.y > bottom && bottom <= self.pixels.y - 1.0);
            let band = is_cut.then(|| [top, bottom].map(|row| row.round() as i32));
            self.lists[self.current].push(make(), layer, band, [low.y, high.y]);
        }
    }

    /// If the pixels from `low` to `high` are the whole picture, lays `paint` over all that is drawn so far, and returns
    /// true. That costs no pixels, where a quad would cost every one.
    pub fn shade_if_whole(&mut self, low: Vec2, high: Vec2, paint: Paint) -> bool {
        let is_whole = low.cmplt(Vec2::ONE).all() && high.cmpgt(self.pixels - 1.0).all();
        let can_shade = is_whole && paint.opacity() > 0.0 && self.current != BAKING_LIST;
        if can_shade {
            self.own_lists().for_each(|list| self.lists[list].shade(paint));
            self.background = paint.over(self.background);
        }
        can_shade
    }

    /// Notes that an opaque panel is being drawn over `bounds`, so that the arena need not be drawn there.
    pub fn cover(&mut self, bounds: Bounds) {
        let is_large =
            (bounds[1] - bounds[0]).element_product() > LEAST_COVER_SHARE * self.pixels.element_product();
        if is_large && (1..CAPTURE_LIST).contains(&self.current) {
            self.lists[0].hide(bounds);
        }
    }

    pub fn layer_id(&self, layer: Layer) -> LayerId {
        2 * usize::from(self.is_capturing) + layer as usize
    }

    pub fn baked(&self, layer: Layer) -> &Baked {
        &self.baked[self.layer_id(layer)]
    }

    /// Returns the areas of `layer` that must be baked for it to cover `view`.
    pub fn areas_to_bake(&mut self, layer: Layer, key: u64, view: Rect, scale: f32) -> Vec<PixelRect> {
        self.baked[self.layer_id(layer)].cover(key, view, scale, self.pixels)
    }

    /// Sends quads to `area` of a layer from now on. Returns what to give [`Self::end_baking`].
    pub fn begin_baking(&mut self, area: PixelRect) -> usize {
        self.bounds = [area.low, area.high].map(|corner| corner.as_vec2());
        std::mem::replace(&mut self.current, BAKING_LIST)
    }

    pub fn end_baking(&mut self, layer: Layer, area: PixelRect, list_before: usize) {
        let (baked, mut batches) = (*self.baked(layer), Vec::new());
        self.lists[BAKING_LIST].finish(&mut *self.surface, &mut batches);
        let background = if layer == Layer::Ground { BACKGROUND } else { Paint::CLEAR }.into();
        for (area, shift) in baked.parts(area) {
            let (layer, size) = (Some(self.layer_id(layer)), baked.texture_size());
            self.surface.draw(&Pass {
                layer,
                size,
                area,
                shift: shift.as_vec2(),
                background,
                batches: &batches,
            });
        }
        (self.current, self.bounds, self.has_changed_texture) =
            (list_before, [Vec2::ZERO, self.pixels], true);
    }

    pub fn end(&mut self) {
        let (mut batches, mut has_changed) =
            (Vec::with_capacity(self.last_batches.len()), std::mem::take(&mut self.has_changed_texture));
        for list in self.own_lists() {
            has_changed |= self.lists[list].finish(&mut *self.surface, &mut batches);
        }
        self.surface.draw(&Pass {
            layer: self.is_capturing.then_some(CAPTURE_LAYER),
            size: self.pixels.as_uvec2(),
            area: PixelRect { low: IVec2::ZERO, high: self.pixels.as_ivec2() },
            shift: Vec2::ZERO,
            background: self.background.into(),
            batches: &batches,
        });
        if !self.is_capturing {
            self.was_still = !has_changed && batches == self.last_batches;
            (self.draw_calls, self.last_batches) = (batches.len(), batches);
        }
    }

    pub fn read_capture(&mut self) -> Vec<u8> {
        self.surface.read(CAPTURE_LAYER)
    }
}
