//! The shape of each species from above, as signed distance functions. Every monster faces +x. A limb has its joint
//! at the origin, and reaches toward +y.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use sim::wilds::Species;
use strum::VariantArray;

use crate::art::field::{above_and_below, circle, outline, polygon, rounded_box, stroke, union};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Part {
    Body,
    /// A pattern that is drawn over the body, in a second colour.
    Marking,
    Limb,
    /// The horns or spikes that a grown monster has, or a boss in its later phases.
    Ornament,
}

/// Rotates `p` into the first of `count` equal wedges and mirrors it there, so that a shape repeats `count` times
/// around the origin.
fn wedge(p: Vec2, count: f32) -> Vec2 {
    let angle = (p.to_angle() + TAU / count / 2.0).rem_euclid(TAU / count) - TAU / count / 2.0;
    above_and_below(Vec2::from_angle(angle) * p.length())
}

fn oval(p: Vec2, x: f32, y: f32, half_width: f32, half_height: f32) -> f32 {
    (((p - vec2(x, y)) / vec2(half_width, half_height)).length() - 1.0) * half_width.min(half_height)
}

/// A stroke that narrows to a point.
fn horn(p: Vec2, from: [f32; 2], to: [f32; 2], radius: f32) -> f32 {
    let along = Vec2::from(to) - Vec2::from(from);
    let share = ((p - Vec2::from(from)).dot(along) / along.length_squared()).clamp(0.0, 1.0);
    stroke(p, from, to, radius * (1.0 - 0.85 * share))
}

fn hoof(p: Vec2) -> f32 {
    stroke(p, [0.0, 0.0], [0.02, 0.2], 0.11)
}

/// The distance from `p` to the edge of one part of a monster. It is negative inside.
pub fn distance(species: Species, part: Part, p: Vec2) -> f32 {
    use Part::*;
    use Species::*;
    let side = above_and_below(p);
    match (species, part) {
        (Puffcap, Body) => {
            circle(wedge(p + vec2(0.08, 0.0), 9.0), 0.34, 0.0, 0.24).min(circle(p, -0.08, 0.0, 0.46))
        }
        (Puffcap, Marking) => union([
            circle(p, -0.06, 0.0, 0.14),
            circle(side, -0.36, 0.2, 0.1),
            circle(side, 0.02, 0.36, 0.09),
        ]),
        (Puffcap, Limb) => oval(p, 0.1, 0.1, 0.2, 0.13),
        (Puffcap, Ornament) => circle(side, -0.44, 0.5, 0.21).min(circle(p, -0.62, 0.0, 0.14)),

        (Tusker, Body) => union([
            oval(p, -0.1, 0.0, 0.54, 0.39),
            rounded_box(p, 0.44, 0.0, 0.2, 0.16, 0.1),
            horn(side, [0.16, 0.26], [0.04, 0.54], 0.11),
        ]),
        (Tusker, Marking) => {
            horn(side, [0.46, 0.17], [0.78, 0.36], 0.08).min(horn(p, [0.16, 0.0], [-0.72, 0.0], 0.1))
        }
        (Tusker, Limb) => hoof(p),
        (Tusker, Ornament) => union([
            horn(side, [-0.1, 0.22], [-0.36, 0.62], 0.1),
            horn(side, [-0.36, 0.16], [-0.68, 0.48], 0.1),
            horn(p, [0.4, 0.0], [0.8, 0.0], 0.08),
        ]),

        (Skimmer, Body) => union([
            oval(p, 0.05, 0.0, 0.42, 0.2),
            circle(p, 0.36, 0.0, 0.19),
            horn(side, [-0.2, 0.04], [-0.78, 0.26], 0.1),
        ]),
        (Skimmer, Marking) => horn(p, [0.52, 0.0], [0.8, 0.0], 0.08).min(oval(p, -0.02, 0.0, 0.18, 0.07)),
        (Skimmer, Limb) => {
            polygon(p, &[[0.14, 0.0], [0.26, 0.36], [-0.36, 0.8], [-0.14, 0.44], [-0.3, 0.42], [-0.16, 0.0]])
        }
        (Skimmer, Ornament) => {
            horn(p, [-0.2, 0.0], [-0.82, 0.0], 0.09).min(horn(side, [0.3, 0.1], [0.06, 0.34], 0.07))
        }

        (Delver, Body) => union([
            circle(p, -0.16, 0.0, 0.44),
            horn(p, [0.0, 0.0], [0.62, 0.0], 0.34),
            horn(p, [-0.5, 0.0], [-0.8, 0.1], 0.07),
        ]),
        (Delver, Marking) => horn(wedge(p - vec2(0.6, 0.0), 7.0), [0.0, 0.0], [0.19, 0.0], 0.07),
        (Delver, Limb) => union([
            circle(p, 0.08, 0.16, 0.16),
            horn(p, [0.1, 0.1], [0.46, 0.12], 0.07),
            horn(p, [0.1, 0.2], [0.44, 0.3], 0.07),
            horn(p, [0.06, 0.24], [0.3, 0.48], 0.07),
        ]),
        (Delver, Ornament) => outline(circle(p, 0.3, 0.0, 0.5), 0.05)
            .min(outline(circle(p, 0.3, 0.0, 0.72), 0.05))
            .max(circle(p, -0.16, 0.0, 0.52)),

        (Shellback, Body) => union([
            oval(p, -0.2, 0.0, 0.42, 0.34),
            horn(p, [-0.5, 0.0], [-0.8, 0.0], 0.1),
            circle(p, 0.56, 0.0, 0.16),
        ]),
        (Shellback, Marking) => {
            let shell = (wedge(p - vec2(0.06, 0.0), 6.0).x - 0.47).max(-0.18 - p.x);
            let seams = outline(wedge(p - vec2(0.06, 0.0), 6.0).x - 0.22, 0.02);
            (shell - 0.03).max(-seams)
        }
        (Shellback, Limb) => oval(p, -0.04, 0.16, 0.12, 0.2),
        (Shellback, Ornament) => {
            horn(wedge(p - vec2(0.06, 0.0), 8.0), [0.44, 0.0], [0.74, 0.0], 0.1).max(-0.1 - p.x)
        }

        (Glint, Body) => polygon(side, &[[0.6, 0.0], [0.24, 0.22], [-0.66, 0.0], [0.0, -0.2]]),
        (Glint, Marking) => polygon(side, &[[0.1, 0.0], [-0.06, 0.1], [-0.44, 0.0], [0.0, -0.1]])
            .min(stroke(side, [0.44, 0.08], [0.72, 0.3], 0.03)),
        (Glint, Limb) => {
            polygon(p, &[[0.04, 0.0], [0.56, 0.44], [0.26, 0.76], [-0.02, 0.34], [-0.34, 0.64], [-0.5, 0.3]])
        }
        (Glint, Ornament) => {
            polygon(side - vec2(-0.56, 0.3), &[[0.16, 0.0], [0.0, 0.12], [-0.22, 0.0], [0.0, -0.12]])
        }

        (Midge, Body) => union([
            circle(p, 0.2, 0.0, 0.28),
            oval(p, -0.3, 0.0, 0.36, 0.25),
            horn(p, [0.4, 0.0], [0.82, 0.0], 0.07),
        ]),
        (Midge, Marking) => rounded_box(vec2((p.x + 0.34).abs(), p.y), 0.12, 0.0, 0.05, 0.21, 0.04),
        (Midge, Limb) => oval(p, -0.1, 0.38, 0.2, 0.38),
        (Midge, Ornament) => {
            horn(side, [0.2, 0.2], [0.7, 0.56], 0.1).min(horn(p, [-0.56, 0.0], [-0.84, 0.0], 0.1))
        }

        (Mender, Body) => oval(wedge(-p, 5.0), 0.4, 0.0, 0.3, 0.21).min(circle(p, 0.0, 0.0, 0.3)),
        (Mender, Marking) => circle(p, 0.06, 0.0, 0.28),
        (Mender, Limb) => stroke(p, [0.0, 0.0], [-0.3, 0.3], 0.04).min(oval(p, -0.44, 0.36, 0.2, 0.11)),
        (Mender, Ornament) => horn(wedge(p, 5.0), [0.36, 0.0], [0.82, 0.0], 0.12),

        (Thumper, Body) => union([
            rounded_box(p, -0.06, 0.0, 0.28, 0.52, 0.26),
            circle(p, -0.34, 0.0, 0.3),
            circle(p, 0.24, 0.0, 0.22),
        ]),
        (Thumper, Marking) => {
            rounded_box(p, -0.22, 0.0, 0.18, 0.24, 0.1).min(stroke(side, [0.22, 0.0], [0.18, 0.16], 0.05))
        }
        (Thumper, Limb) => {
            stroke(p, [0.0, 0.0], [0.26, 0.12], 0.12).min(rounded_box(p, 0.42, 0.1, 0.19, 0.19, 0.09))
        }
        (Thumper, Ornament) => {
            union([horn(side, [-0.1, 0.4], [-0.34, 0.8], 0.15), horn(side, [-0.3, 0.24], [-0.7, 0.46], 0.13)])
        }

        (Jink, Body) => union([
            oval(p, 0.02, 0.0, 0.34, 0.18),
            horn(p, [0.36, 0.0], [0.78, 0.0], 0.2),
            horn(side, [0.36, 0.14], [0.2, 0.48], 0.12),
            oval(p, -0.5, 0.0, 0.3, 0.21),
        ]),
        (Jink, Marking) => oval(p, -0.5, 0.0, 0.31, 0.21).max(p.x + 0.55).min(circle(p, 0.72, 0.0, 0.06)),
        (Jink, Limb) => stroke(p, [0.0, 0.0], [0.04, 0.18], 0.065),
        (Jink, Ornament) => horn(side, [-0.56, 0.46], [-0.2, 0.08], 0.19),

        (Burr, Body) => horn(wedge(p, 13.0), [0.3, 0.0], [0.78, 0.0], 0.12).min(circle(p, 0.0, 0.0, 0.42)),
        (Burr, Marking) => circle(p, 0.12, 0.0, 0.27),
        (Burr, Limb) => circle(p, 0.0, 0.1, 0.09),
        (Burr, Ornament) => circle(wedge(p, 13.0), 0.72, 0.0, 0.07),

        (Stilt, Body) => union([
            oval(p, -0.4, 0.0, 0.36, 0.25),
            stroke(p, [-0.1, 0.0], [0.26, 0.0], 0.07),
            circle(p, 0.3, 0.0, 0.14),
        ]),
        (Stilt, Marking) => {
            horn(p, [0.42, 0.0], [0.84, 0.0], 0.06).min(horn(side, [-0.34, 0.13], [-0.8, 0.07], 0.09))
        }
        (Stilt, Limb) => union([
            stroke(p, [0.0, 0.0], [-0.14, 0.36], 0.035),
            stroke(p, [-0.14, 0.36], [0.2, 0.6], 0.035),
            horn(wedge(p - vec2(0.2, 0.6), 3.0), [0.0, 0.0], [0.17, 0.0], 0.045),
        ]),
        (Stilt, Ornament) => {
            horn(side, [0.26, 0.06], [-0.08, 0.42], 0.07).min(horn(side, [-0.5, 0.16], [-0.76, 0.52], 0.1))
        }

        (Thornmother, Body) => circle(wedge(p, 7.0), 0.34, 0.0, 0.25).min(circle(p, 0.0, 0.0, 0.4)),
        (Thornmother, Marking) => {
            let maw = circle(p, 0.0, 0.0, 0.33).max(-horn(wedge(p, 8.0), [0.36, 0.0], [0.14, 0.0], 0.09));
            maw.max(-circle(p, 0.0, 0.0, 0.07))
        }
        (Thornmother, Limb) => union([
            horn(p, [0.0, 0.0], [0.16, 0.4], 0.1),
            horn(p, [0.14, 0.34], [-0.12, 0.76], 0.07),
            horn(p, [0.08, 0.2], [0.32, 0.18], 0.05),
            horn(p, [0.06, 0.48], [0.26, 0.62], 0.045),
        ]),
        (Thornmother, Ornament) => horn(wedge(-p, 7.0), [0.46, 0.0], [0.84, 0.0], 0.09),

        (Rimehorn, Body) => union([
            oval(p, -0.2, 0.0, 0.52, 0.36),
            circle(p, 0.0, 0.0, 0.4),
            horn(p, [0.36, 0.0], [0.7, 0.0], 0.2),
        ]),
        (Rimehorn, Marking) => union([
            horn(side, [0.3, 0.12], [0.34, 0.8], 0.08),
            horn(side, [0.32, 0.34], [0.76, 0.42], 0.06),
            horn(side, [0.33, 0.56], [0.68, 0.72], 0.055),
            horn(p, [0.1, 0.0], [-0.66, 0.0], 0.1),
        ]),
        (Rimehorn, Limb) => hoof(p),
        (Rimehorn, Ornament) => union([
            horn(side, [-0.06, 0.2], [-0.22, 0.68], 0.1),
            horn(side, [-0.34, 0.16], [-0.6, 0.58], 0.1),
        ]),

        (Regent, Body) => polygon(
            side,
            &[[0.5, 0.0], [0.3, 0.26], [0.0, 0.46], [-0.66, 0.56], [-0.46, 0.26], [-0.78, 0.0], [0.0, -0.2]],
        ),
        (Regent, Marking) => horn(wedge(p - vec2(0.06, 0.0), 7.0), [0.16, 0.0], [0.36, 0.0], 0.08)
            .min(outline(circle(p, 0.06, 0.0, 0.18), 0.04)),
        (Regent, Limb) => polygon(p, &[[0.5, 0.06], [0.3, 0.26], [-0.2, 0.34], [0.04, 0.14]]),
        (Regent, Ornament) => horn(wedge(p, 12.0), [0.62, 0.0], [0.82, 0.0], 0.06).max(p.x - 0.1),
    }
}
