//! The shapes and the shading of rocks, bushes, basalt columns and firs, which are lit from the top left.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::field::polygon;
use super::{Sprite, noise};

const TO_LIGHT: Vec2 = vec2(-0.55, -0.83);
const ROCK: [[f32; 2]; 7] =
    [[0.74, -0.14], [0.58, 0.5], [0.04, 0.74], [-0.56, 0.56], [-0.76, -0.04], [-0.42, -0.62], [0.3, -0.68]];
const COLUMN: [[f32; 2]; 6] =
    [[0.66, -0.42], [0.66, 0.46], [0.0, 0.78], [-0.66, 0.46], [-0.66, -0.42], [0.0, -0.76]];
const BUSH_CLUMPS: usize = 11;
const FIR_TIERS: [f32; 3] = [0.8, 0.56, 0.3];

/// The middle and the radius of one clump of a bush's leaves. Later clumps lie on top.
fn clump(index: usize) -> (Vec2, f32) {
    let inward = index as f32 / BUSH_CLUMPS as f32;
    (
        Vec2::from_angle(2.4 * index as f32) * 0.54 * (1.0 - inward).sqrt() + 0.1 * inward * TO_LIGHT,
        0.25 + 0.08 * inward,
    )
}

fn fir_tier(p: Vec2, radius: f32) -> f32 {
    let needle = ((p.to_angle() * 10.0 / TAU + 7.0 * radius).rem_euclid(1.0) - 0.5).abs();
    p.length() - radius * (0.68 + 0.64 * needle)
}

pub fn distance(sprite: Sprite, p: Vec2) -> f32 {
    match sprite {
        Sprite::Rock => polygon(p, &ROCK),
        Sprite::Column => polygon(p, &COLUMN),
        Sprite::Fir => fir_tier(p, FIR_TIERS[0]),
        _ => {
            let clumps = (0..BUSH_CLUMPS).map(clump);
            clumps.map(|(middle, radius)| p.distance(middle) - radius).fold(f32::MAX, f32::min)
                + 0.06 * (noise(11.0 * p) - 0.5)
        }
    }
}

/// The brightness of a solid with a flat top, which is its outline made `top_size` as large and moved up by `rise`.
fn faceted(p: Vec2, outline: &[[f32; 2]], top_size: f32, rise: f32) -> f32 {
    let from_top = p + vec2(0.0, rise);
    let grain = 0.1 * (noise(7.0 * p) - 0.5);
    let inside = polygon(from_top / top_size, outline);
    if inside < 0.0 {
        return if inside > -0.07 { 1.0 } else { 0.86 + grain };
    }
    let mut sides =
        outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&a, &b)| (Vec2::from(a), Vec2::from(b)));
    let side = sides.find(|(a, b)| a.perp_dot(from_top) >= 0.0 && from_top.perp_dot(*b) >= 0.0);
    0.56 + grain + 0.22 * side.map_or(0.0, |(a, b)| (a + b).normalize().dot(TO_LIGHT))
}

pub fn brightness(sprite: Sprite, p: Vec2) -> f32 {
    match sprite {
        Sprite::Rock => faceted(p, &ROCK, 0.58, 0.2),
        Sprite::Column => faceted(p, &COLUMN, 0.78, 0.16),
        Sprite::Fir => {
            let tier = FIR_TIERS.iter().rposition(|&radius| fir_tier(p, radius) < 0.0).unwrap_or(0);
            let snow = (1.0 + fir_tier(p, FIR_TIERS[tier]) / 0.16).clamp(0.0, 1.0);
            0.26 + 0.1 * tier as f32 + snow * (0.36 + 0.18 * p.normalize_or_zero().dot(TO_LIGHT))
        }
        _ => {
            let leaves = 0.07 * (noise(11.0 * p) - 0.5);
            let mut clumps = (0..BUSH_CLUMPS).rev().map(|index| (index, clump(index)));
            let (index, (middle, radius)) = clumps
                .find(|(_, (middle, radius))| p.distance(*middle) + leaves < *radius)
                .unwrap_or((0, (p, 1.0)));
            0.5 + 0.022 * index as f32 + 0.2 * ((p - middle) / radius).dot(TO_LIGHT) + 2.2 * leaves
        }
    }
}
