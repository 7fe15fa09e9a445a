//! All the art, generated at start. Most sprites are distance fields, which stay crisp at any size and can be
//! drawn fatter for an outline or softer for a shadow. Each faces +x and fills the square from -1 to 1.

use glam::{Vec2, vec2};

use crate::sim::{Rng, Weapon};

pub const CELL: usize = 96;
/// How far outside and inside its edge a distance field reaches.
pub const FIELD_RANGE: f32 = 0.25;
/// The radius of [`Sprite::Circle`], which leaves room for the field round it.
pub const CIRCLE_RADIUS: f32 = 0.75;

crate::sim::byte_enum! {
    Sprite {
        // Plain coverage.
        Solid, Glow, Smoke, Plate, PlateVent, PlateBolts, PlateSplit,
        // Distance fields.
        Circle, Square, Shard, Star, Leaf, Cross, Rounds, Arrow, Skull, Tick, Crown, Blade,
        Scout, Guard, Wasp, RedScout, RedGuard, RedWasp, Visor,
        Pistol, Repeater, Scatter, Disc, Rocket, Lance,
        TagBolt, TagHeart, TagSmile, TagCrown, TagSwords,
    }
}

fn circle(p: Vec2, x: f32, y: f32, radius: f32) -> f32 {
    p.distance(vec2(x, y)) - radius
}

fn slab(p: Vec2, x: f32, y: f32, half_width: f32, half_height: f32, rounding: f32) -> f32 {
    let q = (p - vec2(x, y)).abs() - vec2(half_width, half_height) + rounding;
    q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - rounding
}

fn stroke(p: Vec2, from: [f32; 2], to: [f32; 2], radius: f32) -> f32 {
    let (p, along) = (p - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    (p - along * (p.dot(along) / along.length_squared()).clamp(0.0, 1.0)).length() - radius
}

fn polygon(p: Vec2, corners: &[[f32; 2]]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let distance = edges.clone().map(|(&a, &b)| stroke(p, a, b, 0.0)).fold(f32::MAX, f32::min);
    let crossings = edges.filter(|(a, b)| {
        (a[1] > p.y) != (b[1] > p.y) && p.x < a[0] + (p.y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    });
    if crossings.count() % 2 == 1 { -distance } else { distance }
}

fn union<const N: usize>(parts: [f32; N]) -> f32 {
    parts.into_iter().fold(f32::MAX, f32::min)
}

/// Smooth noise from 0 to 1.
fn noise(p: Vec2) -> f32 {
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

    pub fn weapon(weapon: Weapon) -> Self {
        Self::from_byte(Self::Pistol as u8 + weapon as u8)
    }

    pub fn tag(design: u8) -> Self {
        Self::from_byte(Self::TagBolt as u8 + design % crate::sim::tuning::TAGS)
    }

    /// Red's bodies are all corners, and everyone else's are round, so teams differ in more than colour.
    pub fn body(body: u8, is_red: bool) -> Self {
        Self::from_byte(if is_red { Self::RedScout } else { Self::Scout } as u8 + body % 3)
    }

    fn distance(self, p: Vec2) -> f32 {
        // Folded about the x axis, for what is the same on both sides, and about the y axis.
        let (side, face) = (vec2(p.x, p.y.abs()), vec2(p.x.abs(), p.y));
        match self {
            Self::Square => slab(p, 0.0, 0.0, 0.75, 0.75, 0.12),
            Self::Shard => polygon(p, &[[0.75, 0.0], [-0.5, 0.45], [-0.7, -0.3]]),
            Self::Star => polygon(p.abs(), &[[0.78, 0.0], [0.16, 0.16], [0.0, 0.78], [-0.5, -0.5]]),
            Self::Leaf => circle(side, 0.0, -0.62, 0.98),
            Self::Cross => slab(p, 0.0, 0.0, 0.7, 0.24, 0.06).min(slab(p, 0.0, 0.0, 0.24, 0.7, 0.06)),
            Self::Rounds => stroke(face, [0.46, -0.4], [0.46, 0.8], 0.17)
                .min(stroke(p, [0.0, -0.4], [0.0, 0.8], 0.17))
                .max(p.y - 0.6),
            Self::Arrow => polygon(p, &[[0.7, 0.0], [-0.5, 0.65], [-0.2, 0.0], [-0.5, -0.65]]),
            Self::Skull => circle(p, 0.0, -0.12, 0.6)
                .min(slab(p, 0.0, 0.45, 0.34, 0.24, 0.08))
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
                slab(p, -0.04, 0.0, 0.36, 0.56, 0.34),
                circle(side, 0.04, 0.5, 0.25),
                slab(p, -0.45, 0.0, 0.16, 0.26, 0.1),
            ]),
            Self::Guard => union([circle(p, -0.08, 0.0, 0.52), slab(side, 0.02, 0.53, 0.36, 0.22, 0.2)]),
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
            Self::Pistol => {
                union([slab(p, 0.05, 0.0, 0.4, 0.11, 0.03), slab(p, -0.24, 0.13, 0.11, 0.2, 0.04)])
            }
            Self::Repeater => union([
                slab(p, -0.15, 0.0, 0.45, 0.13, 0.04),
                slab(p, 0.45, 0.0, 0.3, 0.06, 0.02),
                slab(p, -0.05, 0.2, 0.09, 0.18, 0.03),
                slab(p, -0.62, 0.05, 0.14, 0.14, 0.04),
            ]),
            Self::Scatter => union([
                slab(side, 0.22, 0.1, 0.48, 0.08, 0.03),
                slab(p, -0.3, 0.0, 0.24, 0.2, 0.06),
                slab(p, -0.6, 0.04, 0.16, 0.12, 0.04),
            ]),
            Self::Disc => union([
                (circle(p, 0.28, 0.0, 0.28).abs() - 0.08),
                circle(p, 0.28, 0.0, 0.09),
                slab(p, -0.32, 0.0, 0.36, 0.12, 0.04),
            ]),
            Self::Rocket => union([
                slab(p, -0.12, 0.0, 0.56, 0.17, 0.05),
                polygon(side, &[[0.78, -0.02], [0.5, 0.25], [0.3, 0.17], [0.3, -0.2]]),
                slab(p, -0.66, 0.0, 0.08, 0.24, 0.03),
            ]),
            Self::Lance => union([
                stroke(side, [-0.1, 0.13], [0.76, 0.07], 0.035),
                slab(p, -0.4, 0.0, 0.36, 0.1, 0.04),
                circle(p, -0.08, 0.0, 0.19),
            ]),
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
            _ => circle(p, 0.0, 0.0, CIRCLE_RADIUS),
        }
    }

    /// The brightness and the coverage, or the field, at `p`.
    fn texel(self, p: Vec2) -> (f32, f32) {
        let falloff = (1.0 - p.length() / 0.97).max(0.0);
        match self {
            Self::Solid => (1.0, 1.0),
            Self::Glow => (1.0, falloff * falloff),
            Self::Smoke => (
                1.0,
                (falloff * 2.4 * (0.35 + noise(p * 3.0) * noise(p * 7.0 + 9.0))).min(1.0) * falloff.sqrt(),
            ),
            _ if !self.is_field() => (self.plate(p), 1.0),
            _ => {
                let distance = self.distance(p);
                let is_bevelled = (Self::Scout..=Self::RedWasp).contains(&self);
                let bevel = 0.62 + 0.38 * (-distance / 0.16).clamp(0.0, 1.0).sqrt()
                    - 0.2 * (1.0 - (p.y.abs() - 0.36).abs() / 0.05).max(0.0);
                (if is_bevelled { bevel } else { 1.0 }, 0.5 - distance / (2.0 * FIELD_RANGE))
            }
        }
    }

    /// A floor plate: grain, a seam with a lit lip, and one of a few fittings.
    fn plate(self, p: Vec2) -> f32 {
        let ramp = |distance: f32, width: f32| (1.0 - distance / width).clamp(0.0, 1.0);
        let grain = 0.07 * noise(p * 2.5 + self as u8 as f32 * 7.0) + 0.05 * noise(p * 14.0);
        let seam =
            0.3 * ramp(1.0 - p.abs().max_element(), 0.09) - 0.09 * ramp((p.min_element() + 0.87).abs(), 0.06);
        let fitting = match self {
            Self::PlateVent => {
                0.26 * ramp(
                    slab(vec2(p.x, (p.y + 0.75).rem_euclid(0.3) - 0.15), 0.0, 0.0, 0.5, 0.04, 0.04)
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

    /// [`CELL`] by [`CELL`] texels of RGBA.
    pub fn pixels(self) -> Vec<u8> {
        let texel = |index: usize| {
            let (brightness, coverage) = self
                .texel((vec2((index % CELL) as f32, (index / CELL) as f32) + 0.5) / CELL as f32 * 2.0 - 1.0);
            [brightness, brightness, brightness, coverage].map(|part| (part * 255.0).round() as u8)
        };
        (0..CELL * CELL).flat_map(texel).collect()
    }
}

/// The window's icon, `N` bytes of RGBA: a shield that turns a shot back.
pub fn icon<const N: usize>() -> [u8; N] {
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
            255.0 * cover(slab(p, 0.0, 0.0, 1.0, 1.0, 0.35)),
        ];
        channels[byte % 4] as u8
    })
}
