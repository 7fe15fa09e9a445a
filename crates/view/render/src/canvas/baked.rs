//! Keeps track of what a baked layer holds. The layer is a little larger than the screen, and wraps round both ways, so
//! as the view moves only the strips that come into it are drawn. Positions here are in texels: units times the scale
//! that the layer was baked at.

use glam::{IVec2, UVec2, Vec2, ivec2};
use macroquad::math::Rect;

use super::surface::PixelRect;

/// This much is baked round the view, so that a strip is needed only now and then.
const MARGIN: i32 = 64;
/// Every graphics card has textures of this size.
const MAX_SIDE: f32 = 4096.0;
/// While the view zooms, the layer is stretched: down to the inverse of the first of these, and up to the second.
const ROOM_TO_ZOOM_OUT: f32 = 1.25;
const ROOM_TO_ZOOM_IN: f32 = 1.12;
/// Once the scale has held for this many frames, the layer is baked at exactly that scale.
const SETTLING_FRAMES: u32 = 8;

#[derive(Clone, Copy, Default)]
pub struct Baked {
    key: u64,
    pub size: IVec2,
    /// Texels per unit.
    pub scale: f32,
    holds: PixelRect,
    /// The scale of the last frame, and for how many frames it has been that.
    shown_scale: f32,
    steady_frames: u32,
}

impl Baked {
    /// Makes the layer cover `view`, which is shown at `scale` on `pixels`. `key` stands for all that decides what is
    /// baked. Returns the areas that must now be drawn.
    pub fn cover(&mut self, key: u64, view: Rect, scale: f32, pixels: Vec2) -> Vec<PixelRect> {
        let is_steady = std::mem::replace(&mut self.shown_scale, scale) == scale;
        self.steady_frames = if is_steady { self.steady_frames.saturating_add(1) } else { 0 };
        let border = 2.0 * (MARGIN + 2) as f32;
        let size = (pixels * ROOM_TO_ZOOM_OUT + border).min(Vec2::splat(MAX_SIDE)).as_ivec2();
        let largest_scale = ((size.as_vec2() - border) / view.size()).min_element();
        let exact_scale = scale.min(largest_scale);
        let is_new = (self.key, self.size) != (key, size);
        let new_scale = if is_new || self.scale > largest_scale {
            exact_scale
        } else if exact_scale > self.scale * ROOM_TO_ZOOM_IN {
            (scale * ROOM_TO_ZOOM_IN).min(largest_scale)
        } else if self.steady_frames == SETTLING_FRAMES {
            exact_scale
        } else {
            self.scale
        };
        if is_new || new_scale != self.scale {
            (self.key, self.size, self.scale, self.holds) = (key, size, new_scale, PixelRect::default());
        }

        let [low, high] = [view.point(), view.point() + view.size()].map(|corner| corner * self.scale);
        let needed = PixelRect { low: low.floor().as_ivec2() - 1, high: high.ceil().as_ivec2() + 1 };
        if needed.intersection(self.holds) == needed {
            return Vec::new();
        }
        let wanted = PixelRect { low: needed.low - MARGIN, high: needed.high + MARGIN };
        let kept = wanted.intersection(std::mem::replace(&mut self.holds, wanted));
        if kept.is_empty() {
            return vec![wanted];
        }
        let strips = [
            (wanted.low, ivec2(wanted.high.x, kept.low.y)),
            (ivec2(wanted.low.x, kept.high.y), wanted.high),
            (ivec2(wanted.low.x, kept.low.y), ivec2(kept.low.x, kept.high.y)),
            (ivec2(kept.high.x, kept.low.y), ivec2(wanted.high.x, kept.high.y)),
        ];
        strips
            .into_iter()
            .map(|(low, high)| PixelRect { low, high })
            .filter(|strip| !strip.is_empty())
            .collect()
    }

    pub fn texture_size(&self) -> UVec2 {
        self.size.as_uvec2()
    }

    /// Splits `area` where it wraps round. Returns each part as it lies in the texture, and the shift that put it there.
    pub fn parts(&self, area: PixelRect) -> impl Iterator<Item = (PixelRect, IVec2)> + use<> {
        let (size, texture) = (self.size, PixelRect { low: IVec2::ZERO, high: self.size });
        let part = move |step: IVec2| {
            let shift = -(area.low.div_euclid(size) + step) * size;
            (PixelRect { low: area.low + shift, high: area.high + shift }.intersection(texture), shift)
        };
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .into_iter()
            .map(part)
            .filter(|(part, _)| !part.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use glam::vec2;

    use super::*;

    #[test]
    fn however_the_view_moves_and_zooms_each_texel_in_it_holds_its_own_place_and_a_still_view_bakes_nothing()
    {
        let (mut baked, mut texels, mut rng) = (Baked::default(), HashMap::new(), sim::Rng::new(1));
        let (pixels, mut corner, mut scale) = (vec2(40.0, 30.0), Vec2::ZERO, 10.0);
        let each = |area: PixelRect| {
            (area.low.y..area.high.y).flat_map(move |y| (area.low.x..area.high.x).map(move |x| ivec2(x, y)))
        };
        for frame in 0..400 {
            let is_still = frame >= 380;
            if !is_still {
                corner += vec2(rng.below(9) as f32 - 4.0, rng.below(9) as f32 - 4.0);
                scale *= if frame % 40 < 20 { 1.03 } else { 0.97 };
            }
            let view = Rect::new(corner.x, corner.y, pixels.x / scale, pixels.y / scale);
            let areas = baked.cover(7, view, scale, pixels);
            assert!(frame < 390 || (areas.is_empty() && baked.scale == scale));
            for (part, shift) in areas.into_iter().flat_map(|area| baked.parts(area)) {
                texels.extend(each(part).map(|texel| (texel, (texel - shift, baked.scale))));
            }
            let [low, high] =
                [view.point(), view.point() + view.size()].map(|it| (it * baked.scale).as_ivec2());
            assert!(
                each(PixelRect { low, high })
                    .all(|place| texels[&place.rem_euclid(baked.size)] == (place, baked.scale))
            );
        }
    }
}
