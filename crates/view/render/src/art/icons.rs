//! The icons of the menus.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::field::{above_and_below, circle, left_and_right, outline, polygon, rounded_box, stroke, union};

/// Half the width of an icon's lines.
const LINE: f32 = 0.085;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Icon {
    Play,
    Pause,
    TickBack,
    TickOn,
    Before,
    After,
    Close,
    Leave,
    Power,
    Menu,
    Globe,
    Mast,
    Search,
    Target,
    Sliders,
    Film,
    Gear,
    Keyboard,
    Fullscreen,
    Reset,
    Eye,
    Lock,
    Link,
    Chat,
    People,
    Pin,
    Download,
    Folder,
    Flag,
    Cup,
    Medal,
    Shuffle,
    Map,
    Plus,
    Bin,
    Warning,
    Undo,
    Redo,
    Symmetry,
    Brush,
    Line,
    Frame,
    Bucket,
    Dropper,
    Select,
    Paw,
    Tent,
    QrCode,
}

fn line(p: Vec2, from: [f32; 2], to: [f32; 2]) -> f32 {
    stroke(p, from, to, LINE)
}

fn ring(p: Vec2, x: f32, y: f32, radius: f32) -> f32 {
    outline(circle(p, x, y, radius), LINE)
}

fn frame(p: Vec2, half_width: f32, half_height: f32) -> f32 {
    outline(rounded_box(p, 0.0, 0.0, half_width, half_height, 0.14), LINE)
}

fn person(p: Vec2) -> f32 {
    circle(p, 0.0, -0.32, 0.24).min(circle(p, 0.0, 0.46, 0.42).max(p.y - 0.56))
}

impl Icon {
    pub(crate) fn distance(self, p: Vec2) -> f32 {
        let side = above_and_below(p);
        let face = left_and_right(p);
        let mirrored = vec2(-p.x, p.y);
        let slanted = Vec2::from_angle(TAU / 8.0).rotate(p);
        match self {
            Self::Play => polygon(p, &[[-0.42, -0.58], [0.6, 0.0], [-0.42, 0.58]]) - 0.08,
            Self::Pause => rounded_box(face, 0.32, 0.0, 0.17, 0.62, 0.08),
            Self::TickBack => Self::TickOn.distance(mirrored),
            Self::TickOn => polygon(p, &[[-0.55, -0.52], [0.25, 0.0], [-0.55, 0.52]])
                .min(rounded_box(p, 0.46, 0.0, 0.11, 0.54, 0.05)),
            Self::Before => Self::After.distance(mirrored),
            Self::After => stroke(side, [-0.25, 0.52], [0.28, 0.0], 0.13),
            Self::Close => stroke(p.abs(), [0.0, 0.0], [0.48, 0.48], 0.11),
            Self::Leave => union([
                frame(p + vec2(0.2, 0.0), 0.42, 0.62).max(p.x + 0.02),
                line(p, [-0.18, 0.0], [0.66, 0.0]),
                line(side, [0.38, 0.3], [0.68, 0.0]),
            ]),
            Self::Power => ring(p, 0.0, 0.08, 0.56)
                .max(-rounded_box(p, 0.0, -0.5, 0.28, 0.4, 0.0))
                .min(line(p, [0.0, -0.66], [0.0, 0.0])),
            Self::Menu => line(side, [-0.6, 0.45], [0.6, 0.45]).min(line(p, [-0.6, 0.0], [0.6, 0.0])),
            Self::Globe => union([
                ring(p, 0.0, 0.0, 0.66),
                outline(circle(face, -0.6, 0.0, 0.89), 0.06),
                stroke(p, [-0.64, 0.0], [0.64, 0.0], 0.06),
            ]),
            Self::Mast => union([
                circle(p, 0.0, -0.15, 0.16),
                line(p, [0.0, -0.1], [0.0, 0.68]),
                ring(p, 0.0, -0.15, 0.4).min(ring(p, 0.0, -0.15, 0.7)).max((p.y + 0.15).abs() - face.x),
            ]),
            Self::Search => ring(p, -0.14, -0.14, 0.46).min(stroke(p, [0.24, 0.24], [0.62, 0.62], 0.11)),
            Self::Target => {
                union([ring(p, 0.0, 0.0, 0.66), ring(p, 0.0, 0.0, 0.36), circle(p, 0.0, 0.0, 0.12)])
            }
            Self::Sliders => union([
                stroke(side, [-0.66, 0.34], [0.66, 0.34], 0.07),
                circle(p, -0.26, -0.34, 0.23),
                circle(p, 0.28, 0.34, 0.23),
            ]),
            Self::Film => frame(p, 0.68, 0.52).min(polygon(p, &[[-0.18, -0.27], [0.3, 0.0], [-0.18, 0.27]])),
            Self::Gear => {
                let teeth = (2.5 * (8.0 * p.to_angle()).cos()).clamp(-1.0, 1.0);
                (p.length() - 0.62 - 0.1 * teeth).max(0.25 - p.length())
            }
            Self::Keyboard => union([
                frame(p, 0.7, 0.48),
                circle(face, 0.36, -0.15, 0.1),
                circle(p, 0.0, -0.15, 0.1),
                stroke(p, [-0.3, 0.18], [0.3, 0.18], 0.07),
            ]),
            Self::Fullscreen => frame(p, 0.62, 0.56).max(0.22 - p.abs().min_element()),
            Self::Reset => ring(p, 0.0, 0.0, 0.55)
                .max(-rounded_box(p, 0.6, 0.0, 0.4, 0.18, 0.0))
                .min(polygon(p, &[[0.74, -0.66], [0.74, -0.08], [0.16, -0.08]])),
            Self::Eye => outline(circle(side, 0.0, -0.42, 0.84), LINE).min(circle(p, 0.0, 0.0, 0.2)),
            Self::Lock => rounded_box(p, 0.0, 0.28, 0.54, 0.4, 0.12)
                .max(-circle(p, 0.0, 0.26, 0.12))
                .min(outline(rounded_box(p, 0.0, -0.1, 0.32, 0.52, 0.32), LINE).max(p.y)),
            Self::Link => outline(rounded_box(left_and_right(slanted), 0.42, 0.0, 0.34, 0.24, 0.24), LINE)
                .min(line(slanted, [-0.3, 0.0], [0.3, 0.0])),
            Self::Chat => rounded_box(p, 0.0, -0.12, 0.7, 0.48, 0.22)
                .min(polygon(p, &[[-0.44, 0.2], [-0.44, 0.72], [0.1, 0.2]])),
            Self::People => person(p + vec2(0.3, 0.0)).min(person((p - vec2(0.46, 0.1)) / 0.8) * 0.8),
            Self::Pin => union([
                rounded_box(p, 0.0, -0.3, 0.22, 0.34, 0.04),
                line(p, [-0.3, -0.62], [0.3, -0.62]),
                stroke(p, [-0.42, 0.1], [0.42, 0.1], 0.11),
                stroke(p, [0.0, 0.1], [0.0, 0.72], 0.06),
            ]),
            Self::Download => union([
                line(p, [0.0, -0.64], [0.0, 0.2]),
                line(face, [0.34, -0.1], [0.0, 0.24]),
                line(p, [-0.58, 0.62], [0.58, 0.62]),
            ]),
            Self::Folder => {
                rounded_box(p, 0.0, 0.1, 0.7, 0.46, 0.1).min(rounded_box(p, -0.36, -0.3, 0.34, 0.26, 0.1))
            }
            Self::Cup => union([
                rounded_box(p, 0.0, -0.5, 0.4, 0.6, 0.38).max(-0.66 - p.y),
                outline(circle(face, 0.44, -0.34, 0.22), 0.06),
                line(p, [0.0, 0.0], [0.0, 0.5]),
                rounded_box(p, 0.0, 0.58, 0.36, 0.1, 0.04),
            ]),
            Self::Medal => circle(p, 0.0, 0.3, 0.42)
                .max(-outline(circle(p, 0.0, 0.3, 0.24), 0.03))
                .min(stroke(face, [0.34, -0.64], [0.12, -0.26], 0.12)),
            Self::Shuffle => line(side, [-0.62, -0.4], [0.4, 0.36])
                .min(polygon(side, &[[0.74, 0.6], [0.2, 0.62], [0.58, 0.1]])),
            Self::Map => outline(
                polygon(
                    p,
                    &[
                        [-0.68, -0.42],
                        [-0.23, -0.6],
                        [0.23, -0.42],
                        [0.68, -0.6],
                        [0.68, 0.42],
                        [0.23, 0.6],
                        [-0.23, 0.42],
                        [-0.68, 0.6],
                    ],
                ),
                0.07,
            )
            .min(stroke(face, [0.23, -0.44], [0.23, 0.44], 0.06)),
            Self::Plus => {
                stroke(p, [-0.56, 0.0], [0.56, 0.0], 0.11).min(stroke(p, [0.0, -0.56], [0.0, 0.56], 0.11))
            }
            Self::Bin => union([
                polygon(face, &[[-0.2, -0.24], [0.46, -0.24], [0.36, 0.68], [-0.2, 0.68]]),
                line(p, [-0.56, -0.46], [0.56, -0.46]),
                line(p, [-0.16, -0.6], [0.16, -0.6]),
            ]),
            Self::Warning => (polygon(p, &[[0.0, -0.6], [0.68, 0.56], [-0.68, 0.56]]) - 0.08)
                .max(-line(p, [0.0, -0.2], [0.0, 0.14]))
                .max(-circle(p, 0.0, 0.41, 0.1)),
            Self::Undo => outline(stroke(p, [-1.0, 0.18], [0.22, 0.18], 0.4), LINE)
                .max(-0.3 - p.x)
                .min(polygon(p, &[[-0.74, -0.22], [-0.24, -0.62], [-0.24, 0.18]])),
            Self::Redo => Self::Undo.distance(mirrored),
            Self::Symmetry => polygon(face, &[[0.22, -0.5], [0.74, 0.5], [0.22, 0.5]]).min(stroke(
                p,
                [0.0, -0.7],
                [0.0, 0.7],
                0.05,
            )),
            Self::Brush => stroke(p, [0.58, -0.58], [0.04, -0.04], 0.12)
                .min(circle(p, -0.3, 0.3, 0.25))
                .min(polygon(p, &[[-0.7, 0.64], [-0.52, 0.22], [-0.24, 0.54]])),
            Self::Line => line(p, [-0.5, 0.5], [0.5, -0.5])
                .min(circle(p, -0.5, 0.5, 0.19))
                .min(circle(p, 0.5, -0.5, 0.19)),
            Self::Frame => frame(p, 0.56, 0.56),
            Self::Bucket => {
                let pail = rounded_box(slanted + vec2(0.1, 0.1), 0.0, 0.0, 0.4, 0.4, 0.08);
                union([outline(pail, 0.07), pail.max(-p.y), circle(p, 0.6, 0.46, 0.16)])
            }
            Self::Dropper => union([
                line(p, [-0.6, 0.6], [0.2, -0.2]),
                stroke(p, [0.26, -0.26], [0.48, -0.48], 0.2),
                line(p, [-0.12, -0.36], [0.36, 0.12]),
            ]),
            Self::Select => frame(p, 0.6, 0.6).max(0.09 - (p.abs().min_element() - 0.24).abs()),
            Self::Paw => union([
                circle(face, 0.14, 0.36, 0.3),
                circle(p, 0.0, 0.16, 0.26),
                circle(face, 0.22, -0.46, 0.17),
                circle(face, 0.57, -0.1, 0.16),
            ]),
            Self::QrCode => union([
                frame(p - Vec2::new(-0.42, -0.42), 0.26, 0.26),
                frame(p - Vec2::new(0.42, -0.42), 0.26, 0.26),
                frame(p - Vec2::new(-0.42, 0.42), 0.26, 0.26),
                rounded_box(p, 0.26, 0.26, 0.15, 0.15, 0.02),
                rounded_box(p, 0.6, 0.6, 0.15, 0.15, 0.02),
            ]),
            Self::Tent => {
                polygon(left_and_right(p), &[[0.0, -0.72], [0.78, 0.62], [-0.3, 0.62], [-0.3, -0.3]])
                    .max(-polygon(p, &[[0.0, -0.05], [0.3, 0.8], [-0.3, 0.8]]))
            }
            Self::Flag => line(p, [-0.48, -0.66], [-0.48, 0.68])
                .min(polygon(p, &[[-0.48, -0.68], [0.66, -0.26], [-0.48, 0.16]])),
        }
    }
}
