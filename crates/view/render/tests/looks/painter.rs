//! A surface that paints in memory, by the same sums as the game's shaders.

use std::collections::BTreeMap;

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles, ivec2};
use render::{
    ATLAS_SIDE, BLOOM, Batch, LAYERS, LIGHT_RANGE, LIGHT_SIDE, LayerId, Pass, Quad, SLOPE_ONE, Surface,
    UV_ONE, Vertex,
};

#[derive(Default)]
struct Texture {
    size: IVec2,
    texels: Vec<[u8; 4]>,
}

fn colour(bytes: [u8; 4]) -> Vec4 {
    Vec4::from(bytes.map(f32::from)) / 255.0
}

impl Texture {
    fn new(size: IVec2) -> Self {
        Self { size, texels: vec![[0; 4]; size.element_product() as usize] }
    }

    fn index(&self, place: IVec2) -> usize {
        let place = place.clamp(IVec2::ZERO, self.size - 1);
        (place.y * self.size.x + place.x) as usize
    }

    fn copy(&mut self, corner: IVec2, width: i32, rgba: &[u8]) {
        for (index, &texel) in (0..).zip(rgba.as_chunks().0) {
            let index = self.index(corner + ivec2(index % width, index / width));
            self.texels[index] = texel;
        }
    }

    fn sample(&self, uv: Vec2) -> Vec4 {
        let place = uv * self.size.as_vec2() - 0.5;
        let at = |x, y| colour(self.texels[self.index(place.floor().as_ivec2() + ivec2(x, y))]);
        let row = |y| at(0, y).lerp(at(1, y), place.fract_gl().x);
        row(0).lerp(row(1), place.fract_gl().y)
    }
}

pub struct Painter {
    atlas: Texture,
    light: Texture,
    layers: [Texture; LAYERS],
    pages: BTreeMap<usize, Vec<Quad>>,
}

impl Painter {
    pub fn new() -> Self {
        let [atlas, light] = [ATLAS_SIDE, LIGHT_SIDE].map(|side| Texture::new(IVec2::splat(side as i32)));
        Self { atlas, light, layers: Default::default(), pages: BTreeMap::new() }
    }

    /// The colour of the point that has these `shares` of the `corners`.
    fn shade(&self, batch: &Batch, corners: [Vertex; 3], shares: Vec3) -> Vec4 {
        let blend =
            |part: fn(Vertex) -> Vec4| (0..3).map(|index| part(corners[index]) * shares[index]).sum::<Vec4>();
        let numbers = blend(|it| Vec4::from([it.uv[0], it.uv[1], it.edge[0], it.edge[1]].map(f32::from)));
        let (uv, edge, paint) = (numbers.xy() / UV_ONE, numbers.zw(), blend(|it| colour(it.colour)));
        let mut colour = match batch.layer {
            Some(layer) => self.layers[layer].sample(uv.fract_gl()) * paint,
            None => {
                let texel = self.atlas.sample(uv);
                paint
                    * texel.with_w(1.0)
                    * ((texel.w - edge.y / UV_ONE) * edge.x / SLOPE_ONE + 0.5).clamp(0.0, 1.0)
            }
        };
        if batch.is_lit {
            let light = self.light.sample(edge / UV_ONE).xyz() * LIGHT_RANGE;
            colour = (colour.xyz() * light + BLOOM * light * light * colour.w).extend(colour.w);
        }
        (colour.xyz() * (1.0 - batch.shade[3]) + Vec4::from(batch.shade).xyz() * colour.w).extend(colour.w)
    }

    fn triangle(&self, target: &mut Texture, pass: &Pass, batch: &Batch, corners: [Vertex; 3]) {
        let [a, b, c] = corners.map(|corner| Vec2::from(corner.pixel) + pass.shift);
        let (low, high) = (
            a.min(b).min(c).floor().as_ivec2().max(pass.area.low),
            a.max(b).max(c).ceil().as_ivec2().min(pass.area.high),
        );
        for pixel in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| ivec2(x, y))) {
            // The point is just off the pixel's middle, so that it is never on the edge between two triangles.
            let point = pixel.as_vec2() + Vec2::new(0.503, 0.507);
            let shares =
                Vec3::from([(b, c), (c, a), (a, b)].map(|(from, to)| (from - point).perp_dot(to - point)))
                    / (b - a).perp_dot(c - a);
            if shares.is_finite() && shares.min_element() >= 0.0 {
                let (over, index) = (self.shade(batch, corners, shares).min(Vec4::ONE), target.index(pixel));
                target.texels[index] = bytes(over + colour(target.texels[index]) * (1.0 - over.w));
            }
        }
    }
}

fn bytes(colour: Vec4) -> [u8; 4] {
    (colour * 255.0 + 0.5).to_array().map(|part| part as u8)
}

impl Surface for Painter {
    fn size(&self) -> Vec2 {
        Vec2::ONE
    }

    fn pixel_density(&self) -> f32 {
        1.0
    }

    fn take_was_lost(&mut self) -> bool {
        false
    }

    fn upload(&mut self, (x, y): (usize, usize), (width, _): (usize, usize), rgba: Vec<u8>) {
        self.atlas.copy(ivec2(x as i32, y as i32), width as i32, &rgba);
    }

    fn upload_light(&mut self, size: UVec2, rgba: &[u8]) {
        self.light.copy(IVec2::ZERO, size.x as i32, rgba);
    }

    fn upload_page(&mut self, page: usize, quads: &[Quad]) {
        self.pages.insert(page, quads.to_vec());
    }

    fn draw(&mut self, pass: &Pass) {
        let (layer, area) = (pass.layer.expect("the tests only capture"), pass.area);
        let mut target = std::mem::take(&mut self.layers[layer]);
        if target.size != pass.size.as_ivec2() {
            target = Texture::new(pass.size.as_ivec2());
        }
        for y in area.low.y..area.high.y {
            let row = target.index(area.low.with_y(y))..=target.index(ivec2(area.high.x - 1, y));
            target.texels[row].fill(bytes(pass.background.into()));
        }
        for batch in pass.batches {
            for &[a, b, c, d] in &self.pages[&batch.page][batch.quads.clone()] {
                self.triangle(&mut target, pass, batch, [a, b, c]);
                self.triangle(&mut target, pass, batch, [a, c, d]);
            }
        }
        self.layers[layer] = target;
    }

    fn read(&mut self, layer: LayerId) -> Vec<u8> {
        self.layers[layer].texels.concat()
    }
}
