//! What a fighter can wear on its helmet. The trials unlock them.

use glam::Vec2;

use crate::client::gfx::Paint;
use crate::client::gfx::field::{above_and_below, circle, outline, polygon, stroke, union};

pub struct Crest {
    pub name: &'static str,
    /// What it takes. A bronze medal is one, a silver two and a gold three.
    pub stars: usize,
    pub paint: Paint,
    /// From above, as a distance field. The helmet fills the middle third.
    pub shape: fn(Vec2) -> f32,
}

/// Settings and replays know them by their places, so new ones go at the end.
pub const CRESTS: [Crest; 6] = [
    Crest {
        name: "Plume",
        stars: 2,
        paint: Paint::hex(0xff5d6c),
        shape: |p| {
            polygon(above_and_below(p), &[[0.1, -0.1], [0.1, 0.05], [-0.45, 0.2], [-0.78, 0.0], [-0.5, -0.1]])
        },
    },
    Crest {
        name: "Antennae",
        stars: 6,
        paint: Paint::hex(0x6ff0c8),
        shape: |p| {
            stroke(above_and_below(p), [-0.05, 0.14], [-0.52, 0.5], 0.04).min(circle(
                above_and_below(p),
                -0.56,
                0.54,
                0.14,
            ))
        },
    },
    Crest {
        name: "Horns",
        stars: 12,
        paint: Paint::hex(0xfff1d0),
        shape: |p| {
            polygon(above_and_below(p), &[[-0.16, 0.2], [-0.1, 0.54], [0.56, 0.62], [0.12, 0.4], [0.1, 0.2]])
        },
    },
    Crest {
        name: "Wings",
        stars: 20,
        paint: Paint::hex(0xbfe6ff),
        shape: |p| {
            polygon(
                above_and_below(p),
                &[[0.06, 0.22], [-0.1, 0.6], [-0.7, 0.76], [-0.44, 0.52], [-0.66, 0.46], [-0.2, 0.2]],
            )
        },
    },
    Crest {
        name: "Halo",
        stars: 32,
        paint: Paint::hex(0xfff6a8),
        shape: |p| outline(circle(p, -0.06, 0.0, 0.48), 0.06),
    },
    Crest {
        name: "Sunburst",
        stars: 46,
        paint: Paint::hex(0xffc233),
        shape: |p| {
            union([
                polygon(p.abs(), &[[0.76, 0.0], [0.3, 0.12], [0.12, 0.3], [0.0, 0.76], [-0.2, -0.2]]),
                stroke(p.abs(), [0.2, 0.2], [0.42, 0.42], 0.05),
            ])
            .max(0.3 - p.length())
        },
    },
];
