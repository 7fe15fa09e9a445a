//! Each upgrade's words, colour and icon. What an upgrade adds to the look of a fighter or a shot is in
//! `stage/upgrades.rs`.

use glam::Vec2;
use sim::Upgrade;
use text::tr;

use crate::art::Paint;
use crate::art::field::{
    above_and_below, circle, left_and_right, outline, polygon, rounded_box, stroke, union,
};

pub struct UpgradeStyle {
    pub name: &'static str,
    pub effect: &'static str,
    /// The upgrade's drawback. It is empty for the few upgrades that have none.
    pub drawback: &'static str,
    pub paint: Paint,
    /// The upgrade's icon, as a signed distance function.
    pub shape: fn(Vec2) -> f32,
}

pub fn upgrade(upgrade: Upgrade) -> UpgradeStyle {
    match upgrade {
        Upgrade::Prism => UpgradeStyle {
            name: tr!("upgrade-prism"),
            effect: tr!("upgrade-prism-effect"),
            drawback: "",
            paint: Paint::hex(0x9dffb0),
            shape: |p| {
                union([
                    outline(polygon(p, &[[-0.3, -0.5], [0.1, 0.36], [-0.7, 0.36]]), 0.07),
                    stroke(above_and_below(p), [0.2, 0.16], [0.72, 0.46], 0.07),
                    stroke(p, [0.26, 0.0], [0.76, 0.0], 0.07),
                ])
            },
        },
        Upgrade::Blink => UpgradeStyle {
            name: tr!("upgrade-blink"),
            effect: tr!("upgrade-blink-effect"),
            drawback: "",
            paint: Paint::hex(0x7fe9ff),
            shape: |p| {
                union([
                    outline(circle(p, -0.48, 0.0, 0.22), 0.05),
                    circle(p, 0.42, 0.0, 0.32),
                    stroke(above_and_below(p), [-0.2, 0.3], [0.04, 0.44], 0.06),
                ])
            },
        },
        Upgrade::Battery => UpgradeStyle {
            name: tr!("upgrade-battery"),
            effect: tr!("upgrade-battery-effect"),
            drawback: tr!("upgrade-battery-drawback"),
            paint: Paint::hex(0xf4ff4d),
            shape: |p| {
                union([
                    outline(rounded_box(p, -0.06, 0.0, 0.58, 0.36, 0.1), 0.07),
                    rounded_box(p, 0.66, 0.0, 0.08, 0.16, 0.03),
                    rounded_box(left_and_right(p + Vec2::X * 0.14), 0.15, 0.0, 0.1, 0.2, 0.02),
                ])
            },
        },
        Upgrade::Mirror => UpgradeStyle {
            name: tr!("upgrade-mirror"),
            effect: tr!("upgrade-mirror-effect"),
            drawback: tr!("upgrade-mirror-drawback"),
            paint: Paint::hex(0xd6ecff),
            shape: |p| {
                union([
                    outline(rounded_box(p, 0.0, -0.14, 0.4, 0.52, 0.38), 0.07),
                    stroke(p, [-0.14, 0.0], [0.14, -0.32], 0.06),
                    stroke(p, [0.0, 0.42], [0.0, 0.72], 0.1),
                ])
            },
        },
        Upgrade::Tower => UpgradeStyle {
            name: tr!("upgrade-tower"),
            effect: tr!("upgrade-tower-effect"),
            drawback: tr!("upgrade-tower-drawback"),
            paint: Paint::hex(0x8fb4ff),
            shape: |p| {
                rounded_box(p, 0.0, 0.2, 0.38, 0.54, 0.03)
                    .min(rounded_box(p, 0.0, -0.42, 0.56, 0.28, 0.03).max(-rounded_box(
                        left_and_right(p),
                        0.22,
                        -0.7,
                        0.1,
                        0.24,
                        0.0,
                    )))
                    .max(-rounded_box(p, 0.0, 0.66, 0.14, 0.36, 0.14))
            },
        },
        Upgrade::Patience => UpgradeStyle {
            name: tr!("upgrade-patience"),
            effect: tr!("upgrade-patience-effect"),
            drawback: tr!("upgrade-patience-drawback"),
            paint: Paint::hex(0xc9f0d8),
            shape: |p| {
                union([
                    outline(polygon(above_and_below(p), &[[-0.42, 0.62], [0.42, 0.62], [0.0, -0.06]]), 0.06),
                    polygon(p, &[[-0.36, 0.6], [0.36, 0.6], [0.0, 0.26]]),
                ])
            },
        },
        Upgrade::Razor => UpgradeStyle {
            name: tr!("upgrade-razor"),
            effect: tr!("upgrade-razor-effect"),
            drawback: tr!("upgrade-razor-drawback"),
            paint: Paint::hex(0xffe9a0),
            shape: |p| {
                polygon(p, &[[0.74, -0.74], [0.42, -0.04], [-0.2, 0.42], [-0.4, 0.22]]).min(stroke(
                    p,
                    [-0.3, 0.32],
                    [-0.62, 0.62],
                    0.1,
                ))
            },
        },
        Upgrade::Thunder => UpgradeStyle {
            name: tr!("upgrade-thunder"),
            effect: tr!("upgrade-thunder-effect"),
            drawback: tr!("upgrade-thunder-drawback"),
            paint: Paint::hex(0xffd45c),
            shape: |p| {
                union([
                    stroke(p, [-0.42, -0.3], [0.42, -0.3], 0.24),
                    circle(p, -0.06, -0.46, 0.28),
                    polygon(
                        p,
                        &[[0.2, -0.1], [-0.3, 0.36], [-0.04, 0.36], [-0.16, 0.78], [0.32, 0.2], [0.08, 0.2]],
                    ),
                ])
            },
        },
        Upgrade::Siphon => UpgradeStyle {
            name: tr!("upgrade-siphon"),
            effect: tr!("upgrade-siphon-effect"),
            drawback: tr!("upgrade-siphon-drawback"),
            paint: Paint::hex(0xff7f9c),
            shape: |p| {
                circle(p, 0.0, 0.24, 0.48).min(polygon(p, &[[0.0, -0.76], [0.42, 0.02], [-0.42, 0.02]])).max(
                    -rounded_box(p, 0.0, 0.22, 0.28, 0.07, 0.0)
                        .min(rounded_box(p, 0.0, 0.22, 0.07, 0.28, 0.0)),
                )
            },
        },
        Upgrade::Ram => UpgradeStyle {
            name: tr!("upgrade-ram"),
            effect: tr!("upgrade-ram-effect"),
            drawback: tr!("upgrade-ram-drawback"),
            paint: Paint::hex(0xff9d5c),
            shape: |p| {
                union([
                    outline(circle(p, -0.06, 0.0, 0.66), 0.11).max(0.16 - p.x),
                    stroke(p, [-0.7, 0.0], [0.14, 0.0], 0.08),
                    stroke(above_and_below(p), [-0.5, 0.32], [-0.06, 0.32], 0.06),
                ])
            },
        },
        Upgrade::Payload => UpgradeStyle {
            name: tr!("upgrade-payload"),
            effect: tr!("upgrade-payload-effect"),
            drawback: tr!("upgrade-payload-drawback"),
            paint: Paint::hex(0xff6a2b),
            shape: |p| {
                union([
                    circle(p, -0.12, 0.18, 0.52),
                    stroke(p, [0.2, -0.16], [0.42, -0.42], 0.11),
                    circle(p, 0.62, -0.62, 0.12),
                ])
            },
        },
        Upgrade::Whip => UpgradeStyle {
            name: tr!("upgrade-whip"),
            effect: tr!("upgrade-whip-effect"),
            drawback: tr!("upgrade-whip-drawback"),
            paint: Paint::hex(0xe2a8ff),
            shape: |p| {
                union([
                    stroke(p, [-0.62, 0.66], [-0.36, 0.2], 0.11),
                    outline(circle(p, 0.0, -0.06, 0.42), 0.06).max(p.y - 0.1 + 0.6 * p.x),
                    stroke(p, [0.42, -0.1], [0.66, 0.5], 0.05),
                ])
            },
        },
        Upgrade::Moons => UpgradeStyle {
            name: tr!("upgrade-moons"),
            effect: tr!("upgrade-moons-effect"),
            drawback: tr!("upgrade-moons-drawback"),
            paint: Paint::hex(0xcfd6ff),
            shape: |p| {
                circle(p, -0.12, 0.04, 0.62)
                    .max(-circle(p, 0.18, -0.12, 0.52))
                    .min(circle(p, 0.42, -0.26, 0.2))
            },
        },
        Upgrade::Twin => UpgradeStyle {
            name: tr!("upgrade-twin"),
            effect: tr!("upgrade-twin-effect"),
            drawback: tr!("upgrade-twin-drawback"),
            paint: Paint::hex(0xffc98a),
            shape: |p| {
                stroke(above_and_below(p), [0.14, 0.32], [0.52, 0.32], 0.19).min(stroke(
                    above_and_below(p),
                    [-0.7, 0.32],
                    [-0.26, 0.32],
                    0.06,
                ))
            },
        },
        Upgrade::Ricochet => UpgradeStyle {
            name: tr!("upgrade-ricochet"),
            effect: tr!("upgrade-ricochet-effect"),
            drawback: "",
            paint: Paint::hex(0x6ff0c8),
            shape: |p| {
                union([
                    stroke(p, [-0.66, -0.5], [-0.06, 0.36], 0.07),
                    stroke(p, [-0.06, 0.36], [0.44, -0.34], 0.07),
                    circle(p, 0.5, -0.44, 0.21),
                    stroke(p, [-0.6, 0.6], [0.5, 0.6], 0.09),
                ])
            },
        },
        Upgrade::Hound => UpgradeStyle {
            name: tr!("upgrade-hound"),
            effect: tr!("upgrade-hound-effect"),
            drawback: "",
            paint: Paint::hex(0xe0b070),
            shape: |p| {
                union([
                    circle(p, 0.0, 0.34, 0.36),
                    circle(left_and_right(p), 0.22, -0.42, 0.18),
                    circle(left_and_right(p), 0.56, -0.08, 0.17),
                ])
            },
        },
        Upgrade::Cannon => UpgradeStyle {
            name: tr!("upgrade-cannon"),
            effect: tr!("upgrade-cannon-effect"),
            drawback: tr!("upgrade-cannon-drawback"),
            paint: Paint::hex(0xb8bfd0),
            shape: |p| {
                stroke(p, [-0.4, 0.06], [0.6, -0.36], 0.24)
                    .max(p.x - 0.62 - 0.4 * p.y - 0.16)
                    .max(-circle(p, -0.16, 0.38, 0.38))
                    .min(outline(circle(p, -0.16, 0.38, 0.22), 0.09))
            },
        },
        Upgrade::Needle => UpgradeStyle {
            name: tr!("upgrade-needle"),
            effect: tr!("upgrade-needle-effect"),
            drawback: tr!("upgrade-needle-drawback"),
            paint: Paint::hex(0xffffff),
            shape: |p| {
                polygon(p, &[[0.76, -0.76], [-0.34, 0.5], [-0.5, 0.34]])
                    .min(outline(circle(p, -0.52, 0.52, 0.16), 0.06))
            },
        },
        Upgrade::Frost => UpgradeStyle {
            name: tr!("upgrade-frost"),
            effect: tr!("upgrade-frost-effect"),
            drawback: "",
            paint: Paint::hex(0x9fd8ff),
            shape: |p| {
                union([
                    stroke(p, [0.0, -0.7], [0.0, 0.7], 0.07),
                    stroke(p.abs(), [0.0, 0.0], [0.6, 0.35], 0.07),
                    stroke(p.abs(), [0.0, 0.4], [0.22, 0.6], 0.06),
                ])
            },
        },
        Upgrade::Ember => UpgradeStyle {
            name: tr!("upgrade-ember"),
            effect: tr!("upgrade-ember-effect"),
            drawback: tr!("upgrade-ember-drawback"),
            paint: Paint::hex(0xff8a3d),
            shape: |p| {
                circle(p, 0.0, 0.26, 0.48)
                    .min(polygon(
                        p,
                        &[[-0.46, 0.14], [-0.4, -0.36], [-0.16, -0.14], [0.12, -0.78], [0.46, 0.14]],
                    ))
                    .max(-circle(p, 0.0, 0.56, 0.2))
            },
        },
        Upgrade::Boomerang => UpgradeStyle {
            name: tr!("upgrade-boomerang"),
            effect: tr!("upgrade-boomerang-effect"),
            drawback: "",
            paint: Paint::hex(0xf0c674),
            shape: |p| stroke(above_and_below(p), [0.36, 0.0], [-0.4, 0.56], 0.17),
        },
        Upgrade::Nova => UpgradeStyle {
            name: tr!("upgrade-nova"),
            effect: tr!("upgrade-nova-effect"),
            drawback: "",
            paint: Paint::hex(0xff86d0),
            shape: |p| {
                union([
                    circle(p, 0.0, 0.0, 0.22),
                    circle(p.abs(), 0.62, 0.0, 0.13),
                    circle(p.abs(), 0.0, 0.62, 0.13),
                    circle(p.abs(), 0.44, 0.44, 0.13),
                ])
            },
        },
        Upgrade::Mines => UpgradeStyle {
            name: tr!("upgrade-mines"),
            effect: tr!("upgrade-mines-effect"),
            drawback: tr!("upgrade-mines-drawback"),
            paint: Paint::hex(0xff4059),
            shape: |p| {
                union([
                    circle(p, 0.0, 0.0, 0.44),
                    stroke(p.abs(), [0.0, 0.0], [0.5, 0.5], 0.08),
                    stroke(p.abs(), [0.0, 0.0], [0.7, 0.0], 0.08),
                    stroke(p.abs(), [0.0, 0.0], [0.0, 0.7], 0.08),
                ])
                .max(0.14 - p.length())
            },
        },
        Upgrade::Cloak => UpgradeStyle {
            name: tr!("upgrade-cloak"),
            effect: tr!("upgrade-cloak-effect"),
            drawback: "",
            paint: Paint::hex(0x9a8cff),
            shape: |p| {
                circle(p, 0.0, -0.16, 0.52)
                    .min(polygon(
                        left_and_right(p),
                        &[[-0.1, -0.16], [0.52, -0.16], [0.52, 0.7], [0.26, 0.44], [0.0, 0.7], [-0.1, 0.6]],
                    ))
                    .max(-circle(left_and_right(p), 0.2, -0.16, 0.12))
            },
        },
        Upgrade::Phoenix => UpgradeStyle {
            name: tr!("upgrade-phoenix"),
            effect: tr!("upgrade-phoenix-effect"),
            drawback: tr!("upgrade-phoenix-drawback"),
            paint: Paint::hex(0xffb13d),
            shape: |p| {
                polygon(
                    left_and_right(p),
                    &[
                        [-0.1, -0.2],
                        [0.16, -0.14],
                        [0.76, -0.62],
                        [0.6, 0.04],
                        [0.16, 0.28],
                        [0.26, 0.74],
                        [-0.1, 0.5],
                    ],
                )
                .min(circle(p, 0.0, -0.36, 0.17))
            },
        },
        Upgrade::Plate => UpgradeStyle {
            name: tr!("upgrade-plate"),
            effect: tr!("upgrade-plate-effect"),
            drawback: tr!("upgrade-plate-drawback"),
            paint: Paint::hex(0xa8b4c8),
            shape: |p| {
                polygon(
                    left_and_right(p),
                    &[
                        [-0.1, -0.42],
                        [0.2, -0.46],
                        [0.3, -0.66],
                        [0.72, -0.46],
                        [0.6, -0.08],
                        [0.42, -0.12],
                        [0.38, 0.52],
                        [-0.1, 0.72],
                    ],
                )
            },
        },
    }
}
