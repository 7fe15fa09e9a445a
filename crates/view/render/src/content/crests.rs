//! The crests that a fighter can wear on its helmet. Trials and quests unlock them.

use glam::Vec2;
use sim::wilds::Quest;

use crate::art::Paint;
use crate::art::field::{above_and_below, circle, outline, polygon, stroke, union};

/// What unlocks a crest.
#[derive(Clone, Copy, PartialEq)]
pub enum Unlock {
    /// This many stars from the trials. A bronze medal is one star, a silver two and a gold three.
    Stars(usize),
    Quest(Quest),
}

pub struct Crest {
    /// The id of the message that names the crest.
    name_id: &'static str,
    pub unlock: Unlock,
    pub paint: Paint,
    /// The crest's shape from above, as a signed distance function. The helmet fills the middle third.
    pub shape: fn(Vec2) -> f32,
}

impl Crest {
    pub fn name(&self) -> &'static str {
        text::message(self.name_id)
    }
}

/// Settings and replays store a crest as its index here, so new ones go at the end.
pub const CRESTS: [Crest; 10] = [
    Crest {
        name_id: "crest-name-plume",
        unlock: Unlock::Stars(2),
        paint: Paint::hex(0xff5d6c),
        shape: |p| {
            polygon(above_and_below(p), &[[0.1, -0.1], [0.1, 0.05], [-0.45, 0.2], [-0.78, 0.0], [-0.5, -0.1]])
        },
    },
    Crest {
        name_id: "crest-name-antennae",
        unlock: Unlock::Stars(6),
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
        name_id: "crest-name-horns",
        unlock: Unlock::Stars(12),
        paint: Paint::hex(0xfff1d0),
        shape: |p| {
            polygon(above_and_below(p), &[[-0.16, 0.2], [-0.1, 0.54], [0.56, 0.62], [0.12, 0.4], [0.1, 0.2]])
        },
    },
    Crest {
        name_id: "crest-name-wings",
        unlock: Unlock::Stars(20),
        paint: Paint::hex(0xbfe6ff),
        shape: |p| {
            polygon(
                above_and_below(p),
                &[[0.06, 0.22], [-0.1, 0.6], [-0.7, 0.76], [-0.44, 0.52], [-0.66, 0.46], [-0.2, 0.2]],
            )
        },
    },
    Crest {
        name_id: "crest-name-halo",
        unlock: Unlock::Stars(32),
        paint: Paint::hex(0xfff6a8),
        shape: |p| outline(circle(p, -0.06, 0.0, 0.48), 0.06),
    },
    Crest {
        name_id: "crest-name-sunburst",
        unlock: Unlock::Stars(46),
        paint: Paint::hex(0xffc233),
        shape: |p| {
            union([
                polygon(p.abs(), &[[0.76, 0.0], [0.3, 0.12], [0.12, 0.3], [0.0, 0.76], [-0.2, -0.2]]),
                stroke(p.abs(), [0.2, 0.2], [0.42, 0.42], 0.05),
            ])
            .max(0.3 - p.length())
        },
    },
    Crest {
        name_id: "crest-name-toadstool",
        unlock: Unlock::Quest(Quest::Collector),
        paint: Paint::hex(0xe0504e),
        shape: |p| {
            circle(p, -0.12, 0.0, 0.44)
                .max(-circle(above_and_below(p), -0.24, 0.2, 0.1))
                .max(-circle(p, 0.08, 0.0, 0.1))
        },
    },
    Crest {
        name_id: "crest-name-fox-ears",
        unlock: Unlock::Quest(Quest::Tiptoe),
        paint: Paint::hex(0xf0a040),
        shape: |p| polygon(above_and_below(p), &[[0.14, 0.14], [-0.16, 0.66], [-0.26, 0.1]]),
    },
    Crest {
        name_id: "crest-name-antlers",
        unlock: Unlock::Quest(Quest::GiantKiller),
        paint: Paint::hex(0xd8ecff),
        shape: |p| {
            let side = above_and_below(p);
            union([
                stroke(side, [-0.04, 0.16], [-0.2, 0.72], 0.045),
                stroke(side, [-0.1, 0.36], [0.26, 0.48], 0.04),
                stroke(side, [-0.15, 0.54], [0.14, 0.72], 0.04),
            ])
        },
    },
    Crest {
        name_id: "crest-name-ash-crown",
        unlock: Unlock::Quest(Quest::Homecoming),
        paint: Paint::hex(0xff6a2b),
        shape: |p| (p.length() - 0.44 - 0.1 * (7.0 * p.to_angle()).cos()).max(0.26 - p.length()),
    },
];
