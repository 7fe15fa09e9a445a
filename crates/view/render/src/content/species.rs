//! How each species looks and moves, and what the bestiary says of it. The shapes are in `anatomy.rs`.

use sim::wilds::Species;
use text::tr;

use crate::art::{Paint, Sprite};

/// How a monster's limbs and body move.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Trot,
    Hop,
    /// The wings beat this many times a second.
    Flap(f32),
    Drift,
    Roll,
}

pub struct SpeciesStyle {
    /// The name of a monster that has grown into its second form. Bosses have none.
    pub grown_name: &'static str,
    /// How the species fights.
    pub habit: &'static str,
    /// How to beat the species.
    pub answer: &'static str,
    /// The colours of the body, the marking and the limbs: first of a common monster, then of a rare one.
    pub paints: [[Paint; 3]; 2],
    pub gait: Gait,
    /// Where the limbs of one side join the body, and where that side's eye is. The other side is mirrored.
    pub joints: &'static [[f32; 2]],
    pub eye: [f32; 2],
    pub shot: Sprite,
}

fn paints(common: [u32; 3], rare: [u32; 3]) -> [[Paint; 3]; 2] {
    [common.map(Paint::hex), rare.map(Paint::hex)]
}

pub fn species(species: Species) -> SpeciesStyle {
    match species {
        Species::Puffcap => SpeciesStyle {
            grown_name: tr!("species-puffcap-grown"),
            habit: tr!("species-puffcap-habit"),
            answer: tr!("species-puffcap-answer"),
            paints: paints([0xe0504e, 0xfff0d8, 0xe8d2a8], [0x3f9cf0, 0xffe36b, 0xf4f4ff]),
            gait: Gait::Hop,
            joints: &[[0.3, 0.22]],
            eye: [0.36, 0.15],
            shot: Sprite::Circle,
        },
        Species::Tusker => SpeciesStyle {
            grown_name: tr!("species-tusker-grown"),
            habit: tr!("species-tusker-habit"),
            answer: tr!("species-tusker-answer"),
            paints: paints([0xa9744c, 0xfff1d0, 0x5e4030], [0xe8e8f4, 0xff6f9c, 0x9a96b8]),
            gait: Gait::Trot,
            joints: &[[0.1, 0.26], [-0.38, 0.24]],
            eye: [0.3, 0.15],
            shot: Sprite::Circle,
        },
        Species::Skimmer => SpeciesStyle {
            grown_name: tr!("species-skimmer-grown"),
            habit: tr!("species-skimmer-habit"),
            answer: tr!("species-skimmer-answer"),
            paints: paints([0x5aa0f0, 0xffd45c, 0x3c68c8], [0xff8a5c, 0xfff6c8, 0xe0406a]),
            gait: Gait::Flap(3.0),
            joints: &[[0.08, 0.1]],
            eye: [0.4, 0.11],
            shot: Sprite::Leaf,
        },
        Species::Delver => SpeciesStyle {
            grown_name: tr!("species-delver-grown"),
            habit: tr!("species-delver-habit"),
            answer: tr!("species-delver-answer"),
            paints: paints([0x8c7a9c, 0xff9ab4, 0xf0d8c0], [0xe8b83c, 0xffffff, 0x8a5a20]),
            gait: Gait::Trot,
            joints: &[[0.06, 0.26]],
            eye: [0.24, 0.12],
            shot: Sprite::Shard,
        },
        Species::Shellback => SpeciesStyle {
            grown_name: tr!("species-shellback-grown"),
            habit: tr!("species-shellback-habit"),
            answer: tr!("species-shellback-answer"),
            paints: paints([0x9cc46a, 0xb8935a, 0x78a050], [0xf0c0d8, 0x7a5ce0, 0xd898b8]),
            gait: Gait::Trot,
            joints: &[[0.26, 0.36], [-0.36, 0.22]],
            eye: [0.62, 0.08],
            shot: Sprite::Square,
        },
        Species::Glint => SpeciesStyle {
            grown_name: tr!("species-glint-grown"),
            habit: tr!("species-glint-habit"),
            answer: tr!("species-glint-answer"),
            paints: paints([0xe4f6ff, 0x7a8cff, 0x8fe4f0], [0x303050, 0xffd45c, 0xff7ad0]),
            gait: Gait::Flap(1.6),
            joints: &[[0.04, 0.06]],
            eye: [0.3, 0.09],
            shot: Sprite::Star,
        },
        Species::Midge => SpeciesStyle {
            grown_name: tr!("species-midge-grown"),
            habit: tr!("species-midge-habit"),
            answer: tr!("species-midge-answer"),
            paints: paints([0xf4d03c, 0x3a2c1c, 0xdcecff], [0x4de0a0, 0x123c3c, 0xffe0f4]),
            gait: Gait::Flap(11.0),
            joints: &[[0.02, 0.1]],
            eye: [0.28, 0.16],
            shot: Sprite::Shard,
        },
        Species::Mender => SpeciesStyle {
            grown_name: tr!("species-mender-grown"),
            habit: tr!("species-mender-habit"),
            answer: tr!("species-mender-answer"),
            paints: paints([0xff9ed6, 0xfff0a0, 0x5cc070], [0x9a8cff, 0xffffff, 0x60d8e0]),
            gait: Gait::Drift,
            joints: &[[-0.3, 0.2]],
            eye: [0.16, 0.12],
            shot: Sprite::TagHeart,
        },
        Species::Thumper => SpeciesStyle {
            grown_name: tr!("species-thumper-grown"),
            habit: tr!("species-thumper-habit"),
            answer: tr!("species-thumper-answer"),
            paints: paints([0x9098a8, 0x5a6478, 0xc8b8a4], [0x40b890, 0xe8fff0, 0xffd070]),
            gait: Gait::Trot,
            joints: &[[0.0, 0.42]],
            eye: [0.34, 0.09],
            shot: Sprite::Blade,
        },
        Species::Jink => SpeciesStyle {
            grown_name: tr!("species-jink-grown"),
            habit: tr!("species-jink-habit"),
            answer: tr!("species-jink-answer"),
            paints: paints([0xf0a040, 0xfff6e8, 0x6a4028], [0xc8d8ff, 0x5a48c8, 0x8890c0]),
            gait: Gait::Trot,
            joints: &[[0.16, 0.1], [-0.18, 0.1]],
            eye: [0.46, 0.09],
            shot: Sprite::Arrow,
        },
        Species::Burr => SpeciesStyle {
            grown_name: tr!("species-burr-grown"),
            habit: tr!("species-burr-habit"),
            answer: tr!("species-burr-answer"),
            paints: paints([0x9a5cd0, 0xe8c8ff, 0x5a3480], [0xb8e040, 0xfff8c0, 0x587820]),
            gait: Gait::Roll,
            joints: &[[0.1, 0.3]],
            eye: [0.2, 0.11],
            shot: Sprite::Shard,
        },
        Species::Stilt => SpeciesStyle {
            grown_name: tr!("species-stilt-grown"),
            habit: tr!("species-stilt-habit"),
            answer: tr!("species-stilt-answer"),
            paints: paints([0xe8eef8, 0x404c70, 0xf0a060], [0xff8098, 0x401830, 0xffe0a0]),
            gait: Gait::Trot,
            joints: &[[-0.3, 0.1]],
            eye: [0.32, 0.09],
            shot: Sprite::Arrow,
        },
        Species::Thornmother => SpeciesStyle {
            grown_name: "",
            habit: tr!("species-thornmother-habit"),
            answer: tr!("species-thornmother-answer"),
            paints: paints([0xd83c78, 0x40102c, 0x4c9c48], [0xd83c78, 0x40102c, 0x4c9c48]),
            gait: Gait::Drift,
            joints: &[[0.3, 0.26], [-0.04, 0.36], [-0.36, 0.2]],
            eye: [0.42, 0.16],
            shot: Sprite::Leaf,
        },
        Species::Rimehorn => SpeciesStyle {
            grown_name: "",
            habit: tr!("species-rimehorn-habit"),
            answer: tr!("species-rimehorn-answer"),
            paints: paints([0xa8c8ec, 0xf4fcff, 0x50689c], [0xa8c8ec, 0xf4fcff, 0x50689c]),
            gait: Gait::Trot,
            joints: &[[0.04, 0.28], [-0.46, 0.22]],
            eye: [0.46, 0.1],
            shot: Sprite::Star,
        },
        Species::Regent => SpeciesStyle {
            grown_name: "",
            habit: tr!("species-regent-habit"),
            answer: tr!("species-regent-answer"),
            paints: paints([0x9c3040, 0xffd45c, 0xffe8c8], [0x9c3040, 0xffd45c, 0xffe8c8]),
            gait: Gait::Drift,
            joints: &[[0.26, 0.26]],
            eye: [0.1, 0.07],
            shot: Sprite::Star,
        },
    }
}

/// The name of a monster of this species at this level.
pub fn name(kind: Species, level: u8) -> &'static str {
    let is_grown = level >= sim::tuning::GROWN_LEVEL && !kind.is_boss();
    if is_grown { species(kind).grown_name } else { crate::names::species(kind) }
}

/// What a companion of this species does for its player's returns. `species` must not be a boss.
pub fn bond(species: Species) -> &'static str {
    let key = species.key();
    tr!(&format!("bond-{key}"))
}
