//! How each upgrade is offered, and how it looks and sounds. What it adds to a fighter or a shot is in `stage/kit.rs`.

use glam::Vec2;
use sim::Upgrade;

use crate::art::Paint;
use crate::art::field::{above_and_below, circle, left_and_right, outline, polygon, slab, stroke, union};

pub struct UpgradeStyle {
    pub name: &'static str,
    pub effect: &'static str,
    /// Empty for the few that have none.
    pub price: &'static str,
    pub paint: Paint,
    /// Its picture, as a distance field.
    pub shape: fn(Vec2) -> f32,
}

pub fn upgrade(upgrade: Upgrade) -> UpgradeStyle {
    match upgrade {
        Upgrade::Prism => UpgradeStyle {
            name: "Prism",
            effect: "A return splits in three.",
            price: "Returns do a fifth less.",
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
            name: "Blink",
            effect: "A perfect return blinks you forward, out of harm's way.",
            price: "",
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
            name: "Battery",
            effect: "A block stores the shot. Your next shot fires each one twice.",
            price: "Your shield mends more slowly.",
            paint: Paint::hex(0xf4ff4d),
            shape: |p| {
                union([
                    outline(slab(p, -0.06, 0.0, 0.58, 0.36, 0.1), 0.07),
                    slab(p, 0.66, 0.0, 0.08, 0.16, 0.03),
                    slab(left_and_right(p + Vec2::X * 0.14), 0.15, 0.0, 0.1, 0.2, 0.02),
                ])
            },
        },
        Upgrade::Mirror => UpgradeStyle {
            name: "Mirror",
            effect: "A roll leaves a mirror, which sends one shot back.",
            price: "Rolls cost more stamina.",
            paint: Paint::hex(0xd6ecff),
            shape: |p| {
                union([
                    outline(slab(p, 0.0, -0.14, 0.4, 0.52, 0.38), 0.07),
                    stroke(p, [-0.14, 0.0], [0.14, -0.32], 0.06),
                    stroke(p, [0.0, 0.42], [0.0, 0.72], 0.1),
                ])
            },
        },
        Upgrade::Tower => UpgradeStyle {
            name: "Tower",
            effect: "Your shield covers your sides as well.",
            price: "Blocks wear it out twice as fast.",
            paint: Paint::hex(0x8fb4ff),
            shape: |p| {
                slab(p, 0.0, 0.2, 0.38, 0.54, 0.03)
                    .min(slab(p, 0.0, -0.42, 0.56, 0.28, 0.03).max(-slab(
                        left_and_right(p),
                        0.22,
                        -0.7,
                        0.1,
                        0.24,
                        0.0,
                    )))
                    .max(-slab(p, 0.0, 0.66, 0.14, 0.36, 0.14))
            },
        },
        Upgrade::Patience => UpgradeStyle {
            name: "Patience",
            effect: "Your window lasts half as long again.",
            price: "No return is perfect.",
            paint: Paint::hex(0xc9f0d8),
            shape: |p| {
                union([
                    outline(polygon(above_and_below(p), &[[-0.42, 0.62], [0.42, 0.62], [0.0, -0.06]]), 0.06),
                    polygon(p, &[[-0.36, 0.6], [0.36, 0.6], [0.0, 0.26]]),
                ])
            },
        },
        Upgrade::Razor => UpgradeStyle {
            name: "Razor",
            effect: "Every return is perfect.",
            price: "Your window is shorter.",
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
            name: "Thunder",
            effect: "A return stuns and throws back every enemy near you.",
            price: "It costs stamina.",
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
            name: "Siphon",
            effect: "Each return heals you.",
            price: "Health pads do not.",
            paint: Paint::hex(0xff7f9c),
            shape: |p| {
                circle(p, 0.0, 0.24, 0.48)
                    .min(polygon(p, &[[0.0, -0.76], [0.42, 0.02], [-0.42, 0.02]]))
                    .max(-slab(p, 0.0, 0.22, 0.28, 0.07, 0.0).min(slab(p, 0.0, 0.22, 0.07, 0.28, 0.0)))
            },
        },
        Upgrade::Ram => UpgradeStyle {
            name: "Ram",
            effect: "Your window lunges, and batters whoever it meets.",
            price: "Raising the shield costs double.",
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
            name: "Payload",
            effect: "Your returns explode.",
            price: "They gain no speed.",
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
            name: "Whip",
            effect: "Your returns leave the shield at once.",
            price: "They fly straight, and do not curve.",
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
            name: "Moons",
            effect: "Two moons circle you, and stop what they meet.",
            price: "Your shield is narrower.",
            paint: Paint::hex(0xcfd6ff),
            shape: |p| {
                circle(p, -0.12, 0.04, 0.62)
                    .max(-circle(p, 0.18, -0.12, 0.52))
                    .min(circle(p, 0.42, -0.26, 0.2))
            },
        },
        Upgrade::Twin => UpgradeStyle {
            name: "Twin",
            effect: "You fire two shots at once.",
            price: "Each does a third less.",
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
            name: "Ricochet",
            effect: "Shots bounce twice, and hit harder once they have.",
            price: "They are slower.",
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
            name: "Hound",
            effect: "Shots bend toward the enemy nearest your aim.",
            price: "They are slower.",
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
            name: "Cannon",
            effect: "Shots do nearly double, and throw whoever they hit.",
            price: "You fire half as fast.",
            paint: Paint::hex(0xb8bfd0),
            shape: |p| {
                stroke(p, [-0.4, 0.06], [0.6, -0.36], 0.24)
                    .max(p.x - 0.62 - 0.4 * p.y - 0.16)
                    .max(-circle(p, -0.16, 0.38, 0.38))
                    .min(outline(circle(p, -0.16, 0.38, 0.22), 0.09))
            },
        },
        Upgrade::Needle => UpgradeStyle {
            name: "Needle",
            effect: "Shots fly much faster.",
            price: "Each takes two rounds.",
            paint: Paint::hex(0xffffff),
            shape: |p| {
                polygon(p, &[[0.76, -0.76], [-0.34, 0.5], [-0.5, 0.34]])
                    .min(outline(circle(p, -0.52, 0.52, 0.16), 0.06))
            },
        },
        Upgrade::Frost => UpgradeStyle {
            name: "Frost",
            effect: "A hit slows its victim.",
            price: "Shots do a little less.",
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
            name: "Ember",
            effect: "A hit sets its victim alight, until they roll.",
            price: "Shots do a quarter less.",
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
            name: "Boomerang",
            effect: "Shots that miss turn round and come back.",
            price: "",
            paint: Paint::hex(0xf0c674),
            shape: |p| stroke(above_and_below(p), [0.36, 0.0], [-0.4, 0.56], 0.17),
        },
        Upgrade::Nova => UpgradeStyle {
            name: "Nova",
            effect: "Running dry fires a ring of shots.",
            price: "Reloading takes longer.",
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
            name: "Mines",
            effect: "A roll drops a mine.",
            price: "It takes a round from your gun.",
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
            name: "Cloak",
            effect: "A roll hides you for two seconds, or until you fire.",
            price: "",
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
            name: "Phoenix",
            effect: "Once a round, you rise from a killing blow.",
            price: "You begin with less health.",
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
            name: "Plate",
            effect: "You take a fifth less harm.",
            price: "You run more slowly.",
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
