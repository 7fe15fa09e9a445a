//! The light map: a grid of two texels a tile, worked out for the part of the arena that is in view. Walls stop its
//! light. It multiplies only the ground, the walls and the ferns, so it never shows or hides a fighter.

use glam::{IVec2, Vec2, Vec4, ivec2};
use macroquad::math::Rect;

use crate::art::Paint;
use crate::canvas::{Canvas, LIGHT_RANGE, LIGHT_SIDE, LightPlacement};

const TEXELS_PER_TILE: i32 = 2;
/// The map reaches this many texels past the view, and a lamp fades out as it crosses them.
const MARGIN: i32 = 4;
/// No lamp reaches further than this many texels.
const MAX_REACH: usize = 20;
/// A wall's top gets this share of the light that reaches it.
const WALL_SHARE: f32 = 0.45;
/// Light is soft and slow enough to be kept for this long, so at 60 Hz it is worked out on every other frame.
const FRESH_S: f32 = 0.025;
/// A frame lights about this many texels. The lamps that come after that are left out.
const TEXELS_A_FRAME: f32 = 6000.0;

#[derive(Clone, Copy)]
pub struct Lamp {
    pub pos: Vec2,
    /// In tiles.
    pub reach: f32,
    /// What is added to the light at the lamp itself.
    pub glow: Paint,
}

impl Lamp {
    pub fn new(pos: Vec2, reach: f32, paint: Paint, strength: f32) -> Self {
        Self { pos, reach, glow: paint.glow(strength) }
    }
}

/// A texel's `xyz` is its light. Its `w` is 1 if light passes through it, and 0 in a wall.
#[derive(Default)]
struct Grid {
    low: IVec2,
    size: IVec2,
    texels: Vec<Vec4>,
}

impl Grid {
    /// Adds a lamp's light. Going outward, each texel gets what has come through the two that are nearer to the lamp,
    /// which makes the edge of a shadow soft.
    fn shine(&mut self, lamp: Lamp) {
        let place = lamp.pos * TEXELS_PER_TILE as f32 - self.low.as_vec2();
        let source = place.floor().as_ivec2();
        if source.cmplt(IVec2::ZERO).any() || source.cmpge(self.size).any() {
            return;
        }
        let reach = (lamp.reach * TEXELS_PER_TILE as f32).min(MAX_REACH as f32 - 1.0);
        let (glow, per_squared_texel) = (Vec4::from(<[f32; 4]>::from(lamp.glow)), 1.0 / (reach * reach));
        for way in [ivec2(1, 1), ivec2(-1, 1), ivec2(1, -1), ivec2(-1, -1)] {
            let room = IVec2::select(way.cmpgt(IVec2::ZERO), self.size - 1 - source, source);
            let mut passed = [1.0; MAX_REACH + 1];
            for row in 0..=room.y.min(reach as i32 + 1) {
                let y = source.y + way.y * row;
                let down = y as f32 + 0.5 - place.y;
                let columns = room.x.min((reach * reach - down * down).max(0.0).sqrt() as i32 + 1);
                let (mut beside, mut diagonal) = (1.0, 1.0);
                for column in 0..=columns {
                    let (x, above) = (source.x + way.x * column, passed[column as usize]);
                    let (straight, slant) = if column > row {
                        (beside, row as f32 / column as f32)
                    } else {
                        (above, column as f32 / row.max(1) as f32)
                    };
                    let arrived = straight + (diagonal - straight) * slant;
                    let texel = &mut self.texels[(y * self.size.x + x) as usize];
                    // A lamp's own texel stops nothing, or a shot that touches a wall would go dark.
                    (diagonal, beside) = (above, if row + column == 0 { 1.0 } else { arrived * texel.w });
                    passed[column as usize] = beside;
                    // The lamp's row and column are each in two quarters, and are lit by only one.
                    if (column > 0 || way.x > 0) && (row > 0 || way.y > 0) {
                        let across = x as f32 + 0.5 - place.x;
                        let near = (1.0 - (across * across + down * down) * per_squared_texel).max(0.0);
                        *texel += glow
                            * (arrived * near * near * near * (WALL_SHARE + (1.0 - WALL_SHARE) * texel.w));
                    }
                }
            }
        }
    }
}

#[derive(Default)]
pub struct LightMap {
    /// The whole arena, with the light of its fixed lamps.
    fixed: Grid,
    /// The fixed lamps that have never been near the view, and so are not in `fixed` yet.
    waiting: Vec<Lamp>,
    shown: Grid,
    /// The most light that any number of lamps add up to.
    peak: f32,
    rgba: Vec<u8>,
    /// The stage's time when `shown` was worked out.
    made_at: f32,
}

impl LightMap {
    /// `tile` gives the ambient light of a tile, and whether it stops light.
    pub fn new(tiles: IVec2, tile: impl Fn(IVec2) -> (Paint, bool), peak: f32, waiting: Vec<Lamp>) -> Self {
        // The outermost texels stand for all that is beyond the arena.
        let (low, size) = (IVec2::splat(-TEXELS_PER_TILE), (tiles + 2) * TEXELS_PER_TILE);
        let mut texels = Vec::with_capacity(size.element_product() as usize);
        for y in -1..=tiles.y {
            let row_start = texels.len();
            for (ambient, is_wall) in (-1..=tiles.x).map(|x| tile(ivec2(x, y))) {
                let texel = Vec4::from(<[f32; 4]>::from(ambient)).with_w(if is_wall { 0.0 } else { 1.0 });
                texels.extend([texel; TEXELS_PER_TILE as usize]);
            }
            (1..TEXELS_PER_TILE)
                .for_each(|_| texels.extend_from_within(row_start..row_start + size.x as usize));
        }
        Self { fixed: Grid { low, size, texels }, waiting, peak, ..Self::default() }
    }

    /// Lights `view` with the fixed lamps, made `brightness` times as bright, and with these `lamps`, the most important first.
    pub fn apply(&mut self, canvas: &mut Canvas, view: Rect, brightness: f32, lamps: &[Lamp], time: f32) {
        let [low, high] = [view.point(), view.point() + view.size()]
            .map(|corner| (corner * TEXELS_PER_TILE as f32).floor().as_ivec2());
        let (low, size) = (low - MARGIN, high - low + 2 * MARGIN);
        if size.max_element() > LIGHT_SIDE as i32 || size.min_element() <= 0 {
            return;
        }
        let is_fresh = (self.shown.low, self.shown.size) == (low, size)
            && self.made_at < time
            && time < self.made_at + FRESH_S;
        if !is_fresh {
            (self.shown.low, self.shown.size, self.made_at) = (low, size, time);
            self.work_out(view, brightness, lamps);
        }
        let texels_per_unit = TEXELS_PER_TILE as f32;
        canvas.set_light(
            LightPlacement { corner: low.as_vec2() / texels_per_unit, texels_per_unit },
            size.as_uvec2(),
            &self.rgba,
        );
    }

    fn work_out(&mut self, view: Rect, brightness: f32, lamps: &[Lamp]) {
        let beyond_view = |pos: Vec2| ((pos - view.center()).abs() - view.size() / 2.0).max_element();
        for lamp in self.waiting.extract_if(.., |lamp| beyond_view(lamp.pos) < lamp.reach + 1.0) {
            self.fixed.shine(lamp);
        }

        let (low, size) = (self.shown.low, self.shown.size);
        self.shown.texels.clear();
        let (fixed, dimming) = (&self.fixed, Vec4::splat(brightness).with_w(1.0));
        let (first, last) = (low - fixed.low, fixed.size - 1);
        for y in (first.y..first.y + size.y).map(|y| y.clamp(0, last.y)) {
            let row = &fixed.texels[(y * fixed.size.x) as usize..][..fixed.size.x as usize];
            self.shown
                .texels
                .extend((first.x..first.x + size.x).map(|x| row[x.clamp(0, last.x) as usize] * dimming));
        }
        let mut texels_left = TEXELS_A_FRAME;
        for lamp in lamps {
            let presence =
                (1.0 - beyond_view(lamp.pos) * TEXELS_PER_TILE as f32 / (MARGIN - 1) as f32).min(1.0);
            if presence > 0.0 && texels_left > 0.0 {
                texels_left -= (2.0 * lamp.reach * TEXELS_PER_TILE as f32 + 1.0).powi(2);
                self.shown.shine(Lamp { glow: lamp.glow.glow(presence), ..*lamp });
            }
        }

        self.rgba.resize(4 * self.shown.texels.len(), 0);
        let knee = 1.0 / self.peak;
        for (bytes, &texel) in self.rgba.as_chunks_mut::<4>().0.iter_mut().zip(&self.shown.texels) {
            // Dim light is kept as it is, and bright light levels off at the peak.
            let share = texel * knee;
            let level = texel * (1.0 + share) / (1.0 + share + share * share) * (255.0 / LIGHT_RANGE);
            *bytes = [level.x as u8, level.y as u8, level.z as u8, u8::MAX];
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::art::theme;

    #[test]
    fn a_wall_stops_light_and_its_end_casts_a_soft_shadow() {
        let is_wall = |cell: IVec2| cell.x == 12 && cell.y <= 10;
        let mut grid =
            LightMap::new(IVec2::splat(20), |cell| (theme::BLACK, is_wall(cell)), 1.0, Vec::new()).fixed;
        grid.shine(Lamp::new(vec2(10.25, 8.25), 9.0, theme::WHITE, 1.0));
        let light = |x: f32, y: f32| {
            let texel = (vec2(x, y) * TEXELS_PER_TILE as f32).as_ivec2() - grid.low;
            grid.texels[(texel.y * grid.size.x + texel.x) as usize].x
        };
        assert!(light(6.7, 8.2) > 0.5 && light(13.7, 8.2) == 0.0);
        assert_eq!([light(7.2, 8.2), light(10.2, 5.2)], [light(10.2, 11.2); 2]);
        let (shaded, open) = (light(12.7, 12.2), light(7.7, 12.2));
        assert!(0.1 * open < shaded && shaded < 0.9 * open, "{shaded} of {open}");
    }
}
