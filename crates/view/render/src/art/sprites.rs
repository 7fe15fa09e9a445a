//! The sprites, which are generated when they are first drawn. Most are distance fields, which stay crisp at any
//! size, and can be drawn fatter for an outline or softer for a shadow.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use sim::Rng;
use strum::VariantArray;

use super::field::{
    above_and_below, circle, field_texel, left_and_right, polygon, rounded_box, stroke, union,
};
use super::natural;

/// The radius of [`Sprite::Circle`] in its picture. The rest of the picture holds the distance field around it.
pub const CIRCLE_RADIUS: f32 = 0.75;
/// The radius at which [`Sprite::Glow`] has faded to nothing.
pub const GLOW_RADIUS: f32 = 0.97;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Sprite {
    // These are ordinary textures.
    Solid,
    Glow,
    Smoke,
    Plate,
    PlateVent,
    PlateBolts,
    PlateSplit,
    Turf,
    Snow,
    Slab,
    Mosaic,
    Bricks,
    Ash,
    // These are distance fields.
    Circle,
    Square,
    Shard,
    Star,
    Leaf,
    Cross,
    Rounds,
    Arrow,
    Skull,
    Tick,
    Crown,
    Blade,
    Scout,
    Guard,
    Wasp,
    RedScout,
    RedGuard,
    RedWasp,
    Visor,
    TagBolt,
    TagHeart,
    TagSmile,
    TagCrown,
    TagSwords,
    Crescent,
    Flame,
    Splat,
    Eyes,
    Track,
    // These are distance fields with a shading of their own. The light is from the top left, so they are hardly turned.
    Helmet,
    Ball,
    Rock,
    Bush,
    Column,
    Fir,
}

/// Smooth noise from 0 to 1.
pub fn noise(p: Vec2) -> f32 {
    let (cell, blend) = (p.floor(), p.fract_gl() * p.fract_gl() * (3.0 - 2.0 * p.fract_gl()));
    let at = |dx: f32, dy: f32| {
        Rng::new((((cell.x + dx) as i64) << 20 ^ (cell.y + dy) as i64) as u64).below(256) as f32 / 255.0
    };
    let row = |dy| at(0.0, dy) + (at(1.0, dy) - at(0.0, dy)) * blend.x;
    row(0.0) + (row(1.0) - row(0.0)) * blend.y
}

impl Sprite {
    pub const PLATES: [Self; 4] = [Self::Plate, Self::PlateVent, Self::PlateBolts, Self::PlateSplit];

    pub fn is_field(self) -> bool {
        self >= Self::Circle
    }

    /// The picture of a graffiti tag.
    pub fn tag(design: u8) -> Self {
        Self::VARIANTS[usize::from(Self::TagBolt as u8 + design % sim::tuning::TAGS)]
    }

    /// The picture of a fighter's body. The red team's bodies are angular and all others are round, so that the teams
    /// differ in more than colour.
    pub fn body(body: u8, is_red: bool) -> Self {
        Self::VARIANTS[usize::from(if is_red { Self::RedScout } else { Self::Scout } as u8 + body % 3)]
    }

    fn distance(self, p: Vec2) -> f32 {
        let side = above_and_below(p);
        let face = left_and_right(p);
        match self {
            Self::Square => rounded_box(p, 0.0, 0.0, 0.75, 0.75, 0.12),
            Self::Shard => polygon(p, &[[0.75, 0.0], [-0.5, 0.45], [-0.7, -0.3]]),
            Self::Star => polygon(p.abs(), &[[0.78, 0.0], [0.16, 0.16], [0.0, 0.78], [-0.5, -0.5]]),
            Self::Leaf => circle(side, 0.0, -0.62, 0.98),
            Self::Cross => {
                rounded_box(p, 0.0, 0.0, 0.7, 0.24, 0.06).min(rounded_box(p, 0.0, 0.0, 0.24, 0.7, 0.06))
            }
            Self::Rounds => stroke(face, [0.46, -0.4], [0.46, 0.8], 0.17)
                .min(stroke(p, [0.0, -0.4], [0.0, 0.8], 0.17))
                .max(p.y - 0.6),
            Self::Arrow => polygon(p, &[[0.7, 0.0], [-0.5, 0.65], [-0.2, 0.0], [-0.5, -0.65]]),
            Self::Skull => circle(p, 0.0, -0.12, 0.6)
                .min(rounded_box(p, 0.0, 0.45, 0.34, 0.24, 0.08))
                .max(-circle(face, 0.25, -0.02, 0.17)),
            Self::Tick => {
                stroke(p, [-0.6, 0.05], [-0.2, 0.45], 0.14).min(stroke(p, [-0.2, 0.45], [0.6, -0.45], 0.14))
            }
            Self::Crown | Self::TagCrown => {
                polygon(face, &[[-0.1, -0.8], [0.32, -0.05], [0.72, -0.45], [0.56, 0.55], [-0.5, 0.55]])
            }
            Self::Blade => {
                let tooth = (p.to_angle() * 6.0 / std::f32::consts::TAU).rem_euclid(1.0);
                (p.length() - 0.52 - 0.22 * tooth).max(0.2 - p.length())
            }
            Self::Scout => union([
                rounded_box(p, -0.04, 0.0, 0.36, 0.56, 0.34),
                circle(side, 0.04, 0.5, 0.25),
                rounded_box(p, -0.45, 0.0, 0.16, 0.26, 0.1),
            ]),
            Self::Guard => {
                union([circle(p, -0.08, 0.0, 0.52), rounded_box(side, 0.02, 0.53, 0.36, 0.22, 0.2)])
            }
            Self::Wasp => union([
                circle(p, 0.0, 0.0, 0.44),
                stroke(side, [0.08, 0.48], [-0.52, 0.56], 0.18),
                circle(p, -0.48, 0.0, 0.22),
            ]),
            Self::RedScout => polygon(
                side,
                &[
                    [0.42, -0.2],
                    [0.3, 0.38],
                    [0.3, 0.62],
                    [-0.15, 0.78],
                    [-0.3, 0.36],
                    [-0.66, 0.2],
                    [-0.66, -0.2],
                ],
            ),
            Self::RedGuard => polygon(
                side,
                &[
                    [0.44, -0.2],
                    [0.3, 0.34],
                    [0.52, 0.72],
                    [-0.36, 0.76],
                    [-0.3, 0.46],
                    [-0.6, 0.34],
                    [-0.6, -0.2],
                ],
            ),
            Self::RedWasp => polygon(
                side,
                &[[0.56, -0.1], [0.2, 0.58], [-0.74, 0.76], [-0.32, 0.3], [-0.78, 0.0], [-0.5, -0.3]],
            ),
            Self::Visor => circle(p, 0.0, 0.0, 0.72).max(-circle(p, -0.42, 0.0, 0.78)),
            Self::TagBolt => polygon(
                p,
                &[[0.3, -0.76], [-0.5, 0.14], [-0.06, 0.14], [-0.3, 0.76], [0.5, -0.18], [0.06, -0.18]],
            ),
            Self::TagHeart => circle(face, 0.33, -0.24, 0.38)
                .min(polygon(face, &[[-0.3, -0.2], [0.61, 0.02], [0.0, 0.7], [-0.3, 0.4]])),
            Self::TagSmile => union([
                circle(p, 0.0, 0.0, 0.66).abs() - 0.07,
                circle(face, 0.24, -0.2, 0.1),
                (circle(p, 0.0, 0.0, 0.38).abs() - 0.06).max(0.1 - p.y),
            ]),
            Self::TagSwords => stroke(face, [-0.5, -0.5], [0.6, 0.6], 0.08)
                .min(stroke(face, [0.62, -0.62], [0.0, 0.0], 0.08))
                .min(stroke(face, [0.2, 0.54], [0.54, 0.2], 0.07)),
            Self::Crescent => circle(p, -0.05, 0.0, 0.8).max(-circle(p, -0.48, 0.0, 0.97)),
            Self::Flame => {
                circle(p, -0.36, 0.0, 0.38).min(polygon(side, &[[0.78, 0.0], [-0.22, 0.35], [-0.3, -0.2]]))
            }
            Self::Splat => union([
                p.distance(vec2(-0.36, 0.0))
                    - 0.18
                    - 0.26 * noise(3.2 * (p - vec2(-0.36, 0.0)).normalize_or_zero() + 9.0),
                stroke(p, [-0.3, 0.0], [0.56, 0.03], 0.05),
                stroke(p, [-0.3, 0.1], [0.26, 0.3], 0.04),
                stroke(p, [-0.3, -0.08], [0.36, -0.24], 0.04),
                circle(p, 0.74, 0.05, 0.06),
                circle(p, 0.48, 0.4, 0.05),
                circle(p, 0.58, -0.33, 0.04),
            ]),
            Self::Eyes => stroke(side, [0.5, 0.17], [0.41, 0.33], 0.095),
            Self::Track => stroke(p, [0.1, 0.0], [0.36, 0.0], 0.3).min(circle(p, -0.48, 0.0, 0.22)),
            Self::Rock | Self::Bush | Self::Column | Self::Fir => natural::distance(self, p),
            _ => circle(p, 0.0, 0.0, CIRCLE_RADIUS),
        }
    }

    /// The brightness at `p`, and the alpha there. A distance field stores its distance as the alpha.
    pub(crate) fn texel(self, p: Vec2) -> (f32, f32) {
        let falloff = (1.0 - p.length() / GLOW_RADIUS).max(0.0);
        match self {
            Self::Solid => (1.0, 1.0),
            Self::Glow => (1.0, falloff * falloff),
            Self::Smoke => (
                1.0,
                (falloff * 2.4 * (0.35 + noise(p * 3.0) * noise(p * 7.0 + 9.0))).min(1.0) * falloff.sqrt(),
            ),
            Self::Turf | Self::Snow | Self::Slab | Self::Mosaic | Self::Bricks | Self::Ash => {
                (self.ground(p), 1.0)
            }
            Self::Helmet | Self::Ball => {
                let dome = 0.66 + 0.34 * (1.0 - (p.length() / CIRCLE_RADIUS).powi(2)).max(0.0).sqrt();
                let visor = circle(p, 0.0, 0.0, 0.69).max(-circle(p, -0.82, 0.0, 0.98)).max(p.y.abs() - 0.56);
                let glass = if self == Self::Helmet { (0.5 - visor / 0.04).clamp(0.0, 1.0) } else { 0.0 };
                (dome * (1.0 - 0.9 * glass), field_texel(self.distance(p)))
            }
            Self::Rock | Self::Bush | Self::Column | Self::Fir => {
                (natural::brightness(self, p), field_texel(self.distance(p)))
            }
            _ if !self.is_field() => (self.plate(p), 1.0),
            _ => {
                let distance = self.distance(p);
                let is_bevelled = (Self::Scout..=Self::RedWasp).contains(&self);
                let bevel = 0.62 + 0.38 * (-distance / 0.16).clamp(0.0, 1.0).sqrt()
                    - 0.2 * (1.0 - (p.y.abs() - 0.36).abs() / 0.05).max(0.0);
                (if is_bevelled { bevel } else { 1.0 }, field_texel(distance))
            }
        }
    }

    /// The brightness at `p` of a wall's face, or of any floor but the metal plates. Turf and snow tile with no seam.
    fn ground(self, p: Vec2) -> f32 {
        let ramp = |distance: f32, width: f32| (1.0 - distance / width).clamp(0.0, 1.0);
        let inland = ((1.0 - p.abs().max_element()) / 0.2).min(1.0);
        let grain = |stretch: Vec2| (noise(p * stretch + 40.0) - 0.5) * inland;
        let joint = 0.26 * ramp(1.0 - p.abs().max_element(), 0.07);
        match self {
            Self::Turf => 0.8 + 0.13 * grain(vec2(17.0, 6.0)) + 0.06 * grain(vec2(5.0, 5.0)),
            Self::Snow => {
                let ripple = (PI * (2.0 * p.y + p.x) + 1.1 * (PI * p.x).sin()).sin();
                0.84 + 0.022 * ripple + 0.05 * grain(vec2(22.0, 22.0))
            }
            Self::Ash => 0.8 + 0.12 * grain(vec2(4.0, 4.0)) + 0.12 * grain(vec2(19.0, 19.0)),
            Self::Slab => 0.8 + 0.07 * grain(vec2(2.0, 7.0)) + 0.04 * grain(vec2(15.0, 15.0)) - joint,
            Self::Mosaic => {
                let diamond = p.abs().element_sum();
                let inlay = ramp((diamond - 0.74).abs(), 0.08) + ramp(diamond - 0.2, 0.06);
                0.76 + 0.22 * inlay + 0.04 * grain(vec2(15.0, 15.0)) - joint
            }
            _ => {
                let along = p.x + if p.y < 0.0 { 0.5 } else { 0.0 };
                let mortar =
                    ramp((p.y - p.y.round()).abs(), 0.14).max(ramp((along - along.round()).abs(), 0.07));
                0.9 + 0.12 * grain(vec2(6.0, 3.0)) - 0.34 * mortar
            }
        }
    }

    /// The brightness at `p` of a metal floor plate, which has a grain, a seam with a lit edge, and perhaps a vent,
    /// bolts or a split.
    fn plate(self, p: Vec2) -> f32 {
        let ramp = |distance: f32, width: f32| (1.0 - distance / width).clamp(0.0, 1.0);
        let grain = 0.07 * noise(p * 2.5 + self as u8 as f32 * 7.0) + 0.05 * noise(p * 14.0);
        let seam =
            0.3 * ramp(1.0 - p.abs().max_element(), 0.09) - 0.09 * ramp((p.min_element() + 0.87).abs(), 0.06);
        let fitting = match self {
            Self::PlateVent => {
                0.26 * ramp(
                    rounded_box(vec2(p.x, (p.y + 0.75).rem_euclid(0.3) - 0.15), 0.0, 0.0, 0.5, 0.04, 0.04)
                        .max(p.y.abs() - 0.42),
                    0.05,
                )
            }
            Self::PlateBolts => -0.16 * ramp(circle(p.abs(), 0.62, 0.62, 0.04), 0.06),
            Self::PlateSplit => 0.16 * ramp(p.y.abs(), 0.06),
            _ => 0.0,
        };
        0.76 + grain - seam - fitting
    }
}

/// The window's icon, `N` bytes of RGBA: a shield that turns a shot back.
pub fn window_icon<const N: usize>() -> [u8; N] {
    let side = (N / 4).isqrt();
    std::array::from_fn(|byte| {
        let p = (vec2((byte / 4 % side) as f32, (byte / 4 / side) as f32) + 0.5) / side as f32 * 2.0 - 1.0;
        let cover = |distance: f32| (0.5 - distance * side as f32 / 2.0).clamp(0.0, 1.0);
        let shield = (circle(p, -0.55, 0.0, 0.72).abs() - 0.11).max(-0.3 - p.x);
        let mark = cover(shield.min(circle(p, 0.58, 0.0, 0.17)).min(circle(p, -0.42, 0.0, 0.26)));
        let channels = [
            13.0 + 64.0 * mark,
            18.0 + 237.0 * mark,
            34.0 + 120.0 * mark,
            255.0 * cover(rounded_box(p, 0.0, 0.0, 1.0, 1.0, 0.35)),
        ];
        channels[byte % 4] as u8
    })
}
