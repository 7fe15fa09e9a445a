//! A list of quads, which knows what the surface already has of it.

use glam::Vec2;

use super::surface::{Batch, LayerId, PAGE_QUADS, Quad, Surface, Vertex};
use crate::art::Paint;

/// How many lists a canvas has. Their pages are numbered in turn.
pub const LISTS: usize = 5;

/// The low and the high corner of a rectangle, in pixels.
pub type Bounds = [Vec2; 2];

#[inline]
pub fn bounds_of([a, b, c, d]: &[Vec2; 4]) -> Bounds {
    [a.min(*b).min(c.min(*d)), a.max(*b).max(c.max(*d))]
}

/// The part of an upright quad of one colour that is within `bounds`.
fn part_of(quad: &Quad, [low, high]: Bounds) -> Quad {
    let [from, to] = [quad[0], quad[2]].map(|corner| Vec2::from(corner.pixel));
    super::spanning(low, high - low).map(|pixel| {
        let between = |pair: fn(Vertex) -> [u16; 2]| {
            let [first, last] = [quad[0], quad[2]].map(|corner| Vec2::from(pair(corner).map(f32::from)));
            (first + (last - first) * (pixel - from) / (to - from) + 0.5).to_array().map(|part| part as u16)
        };
        Vertex { pixel: pixel.into(), uv: between(|it| it.uv), edge: between(|it| it.edge), ..quad[0] }
    })
}

#[derive(Default)]
pub struct QuadList {
    number: usize,
    quads: Vec<Quad>,
    pub batches: Vec<Batch>,
    uploaded: Vec<Quad>,
}

impl QuadList {
    pub fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    /// Adds a quad that spans `rows` of pixels. `band` is given only if the quad reaches past it.
    #[inline]
    pub fn push(&mut self, quad: Quad, layer: Option<LayerId>, band: Option<[i32; 2]>, rows: [f32; 2]) {
        let is_within = |[top, bottom]: [i32; 2]| top as f32 <= rows[0] && rows[1] <= bottom as f32;
        let band = band.or(self.batches.last().and_then(|last| last.band).filter(|&last| is_within(last)));
        self.push_shaded(quad, layer, band, [0.0; 4]);
    }

    #[inline]
    fn push_shaded(&mut self, quad: Quad, layer: Option<LayerId>, band: Option<[i32; 2]>, shade: [f32; 4]) {
        let (page, index) = (self.quads.len() / PAGE_QUADS, self.quads.len() % PAGE_QUADS);
        let is_lit = layer.is_some() && quad[0].edge != [0; 2];
        self.quads.push(quad);
        match self.batches.last_mut() {
            Some(last)
                if index > 0
                    && (last.layer, last.is_lit) == (layer, is_lit)
                    && last.band == band
                    && last.shade[3] == shade[3] =>
            {
                last.quads.end += 1
            }
            _ => {
                let page = page * LISTS + self.number;
                self.batches.push(Batch { page, quads: index..index + 1, layer, is_lit, band, shade });
            }
        }
    }

    /// Drops the quads that are wholly behind an opaque `cover`, and cuts it out of those that are from a layer.
    pub fn hide(&mut self, [low, high]: Bounds) {
        let room = Vec::with_capacity(self.quads.len());
        let quads = std::mem::replace(&mut self.quads, room);
        for Batch { page, quads: range, layer, band, shade, .. } in std::mem::take(&mut self.batches) {
            for quad in &quads[page / LISTS * PAGE_QUADS..][range] {
                let [a, b, c, d] = quad;
                let [from, to] = bounds_of(&[a.pixel.into(), b.pixel.into(), c.pixel.into(), d.pixel.into()]);
                let (hole_low, hole_high) = (low.max(from), high.min(to));
                if (hole_low, hole_high) == (from, to) {
                    continue;
                }
                let is_plain =
                    || a.pixel[0] == d.pixel[0] && [b, c, d].iter().all(|it| it.colour == a.colour);
                if layer.is_none() || hole_low.cmpge(hole_high).any() || !is_plain() {
                    self.push_shaded(*quad, layer, band, shade);
                    continue;
                }
                let strips = [
                    [from, to.with_y(hole_low.y)],
                    [from.with_y(hole_high.y), to],
                    [from.with_y(hole_low.y), hole_high.with_x(hole_low.x)],
                    [hole_low.with_x(hole_high.x), to.with_y(hole_high.y)],
                ];
                for strip in strips.into_iter().filter(|[from, to]| from.cmplt(*to).all()) {
                    self.push_shaded(part_of(quad, strip), layer, band, shade);
                }
            }
        }
    }

    /// Lays `paint` over all that is in the list so far.
    pub fn shade(&mut self, paint: Paint) {
        for batch in &mut self.batches {
            batch.shade = paint.over(batch.shade.into()).into();
        }
    }

    /// Uploads the pages that differ from last time, moves the batches to `batches`, and starts the list again. Returns
    /// whether anything was uploaded.
    pub fn finish(&mut self, surface: &mut dyn Surface, batches: &mut Vec<Batch>) -> bool {
        let (mut old_pages, mut has_changed) = (self.uploaded.chunks(PAGE_QUADS), false);
        for (page, quads) in self.quads.chunks(PAGE_QUADS).enumerate() {
            if old_pages.next().map(bytemuck::cast_slice::<_, u8>) != Some(bytemuck::cast_slice(quads)) {
                surface.upload_page(page * LISTS + self.number, quads);
                has_changed = true;
            }
        }
        std::mem::swap(&mut self.quads, &mut self.uploaded);
        self.quads.clear();
        batches.append(&mut self.batches);
        has_changed
    }

    pub fn forget_uploads(&mut self) {
        self.uploaded.clear();
    }
}
