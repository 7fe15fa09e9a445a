//! Draws on the baked layers and from them, and lights what comes from them.

use glam::{UVec2, Vec2};
use macroquad::math::Rect;

use super::{Canvas, LIGHT_SIDE, Layer, UV_ONE, corners};
use crate::art::Paint;

/// Where the light map lies among the canvas's units.
#[derive(Clone, Copy)]
pub struct LightPlacement {
    pub corner: Vec2,
    pub texels_per_unit: f32,
}

impl Canvas {
    /// Makes `layer` hold the part of a picture that is in `view`. `draw` is called only for what is missing, with the
    /// rectangle to cover. `key` must change whenever the picture does.
    pub(crate) fn bake(&mut self, layer: Layer, key: u64, view: Rect, draw: &dyn Fn(&mut Self, Rect)) {
        let (scale, origin) = (self.scale, self.origin);
        for area in self.frame.areas_to_bake(layer, key, view, scale) {
            (self.scale, self.origin) = (self.frame.baked(layer).scale, Vec2::ZERO);
            let [corner, size] = [area.low, area.high - area.low].map(|part| part.as_vec2() / self.scale);
            let list_before = self.frame.begin_baking(area);
            draw(self, Rect::new(corner.x, corner.y, size.x, size.y));
            self.frame.end_baking(layer, area, list_before);
        }
        (self.scale, self.origin) = (scale, origin);
    }

    /// Until [`Self::put_out_light`], whatever is drawn from a layer is multiplied by this light map, which must cover it.
    pub(crate) fn set_light(&mut self, placement: LightPlacement, size: UVec2, rgba: &[u8]) {
        self.frame.set_light(size, rgba);
        self.light = Some(placement);
    }

    pub(crate) fn put_out_light(&mut self) {
        self.light = None;
    }

    /// Draws the part of `layer` that is in `rect`, which must be in the view that it was baked for. `tint` gives the
    /// paint at each corner, and how far that corner is moved.
    pub(crate) fn draw_baked(&mut self, layer: Layer, rect: Rect, tint: &dyn Fn(Vec2) -> (Paint, Vec2)) {
        let baked = self.frame.baked(layer);
        let (places, to_uv) = (corners(rect), baked.scale / baked.size.as_vec2());
        let (wraps, tints) = ((places[0] * to_uv).floor(), places.map(tint));
        let in_light_map = |place: Vec2| {
            let texel = self.light.map_or(Vec2::ZERO, |light| (place - light.corner) * light.texels_per_unit);
            (texel * UV_ONE / LIGHT_SIDE as f32).to_array().map(|part| part as u16)
        };
        self.push(
            std::array::from_fn(|corner| places[corner] + tints[corner].1),
            places.map(|place| place * to_uv - wraps),
            tints.map(|(paint, _)| paint),
            places.map(in_light_map),
            Some(self.frame.layer_id(layer)),
        );
    }
}
