//! Signed distance functions, which pictures are built from. Each gives the distance from `p` to a shape's edge, and
//! is negative inside. A picture faces +x and fills the square from -1 to 1, with y down.

use glam::{Vec2, vec2};

/// How far outside and inside its edge a distance field reaches.
pub const FIELD_RANGE: f32 = 0.25;

/// A distance as the atlas stores it: 0.5 on the edge, and more inside.
pub fn field_texel(distance: f32) -> f32 {
    0.5 - distance / (2.0 * FIELD_RANGE)
}

pub fn circle(p: Vec2, x: f32, y: f32, radius: f32) -> f32 {
    p.distance(vec2(x, y)) - radius
}

pub fn rounded_box(p: Vec2, x: f32, y: f32, half_width: f32, half_height: f32, rounding: f32) -> f32 {
    let q = (p - vec2(x, y)).abs() - vec2(half_width, half_height) + rounding;
    q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - rounding
}

/// A line with round ends.
pub fn stroke(p: Vec2, from: [f32; 2], to: [f32; 2], radius: f32) -> f32 {
    let (p, along) = (p - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    (p - along * (p.dot(along) / along.length_squared()).clamp(0.0, 1.0)).length() - radius
}

pub fn polygon(p: Vec2, corners: &[[f32; 2]]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let distance = edges.clone().map(|(&a, &b)| stroke(p, a, b, 0.0)).fold(f32::MAX, f32::min);
    let crossings = edges.filter(|(a, b)| {
        (a[1] > p.y) != (b[1] > p.y) && p.x < a[0] + (p.y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    });
    if crossings.count() % 2 == 1 { -distance } else { distance }
}

pub fn union<const N: usize>(parts: [f32; N]) -> f32 {
    parts.into_iter().fold(f32::MAX, f32::min)
}

/// Mirrors `p` in the x axis, for a shape that is the same above and below.
pub fn above_and_below(p: Vec2) -> Vec2 {
    vec2(p.x, p.y.abs())
}

/// Mirrors `p` in the y axis, for a shape that is the same left and right.
pub fn left_and_right(p: Vec2) -> Vec2 {
    vec2(p.x.abs(), p.y)
}

/// A line of this `radius` along the edge of a shape.
pub fn outline(distance: f32, radius: f32) -> f32 {
    distance.abs() - radius
}
