//! How each species looks, moves and sounds, and what the bestiary says of it. Its shapes are in `anatomy.rs`.

use sim::wilds::Species;

use crate::art::{Paint, Sprite};

/// How its limbs, and so its body, move.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Trot,
    Hop,
    /// With this many beats a second.
    Flap(f32),
    Drift,
    Roll,
}

pub struct SpeciesStyle {
    pub name: &'static str,
    /// What it is called once it has changed form.
    pub grown_name: &'static str,
    pub habit: &'static str,
    pub answer: &'static str,
    /// Of its body, its marking and its limbs: as most are, and as a rare one is.
    pub paints: [[Paint; 3]; 2],
    pub gait: Gait,
    /// Where the limbs of one side join it, and where that side's eye is.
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
            name: "Puffcap",
            grown_name: "Puffking",
            habit: "A slow mushroom that puffs out one spore at a time.",
            answer: "Its spore is the easiest shot there is to send back.",
            paints: paints([0xe0504e, 0xfff0d8, 0xe8d2a8], [0x3f9cf0, 0xffe36b, 0xf4f4ff]),
            gait: Gait::Hop,
            joints: &[[0.3, 0.22]],
            eye: [0.36, 0.15],
            shot: Sprite::Circle,
        },
        Species::Tusker => SpeciesStyle {
            name: "Tusker",
            grown_name: "Goretusk",
            habit: "It lowers its head, and charges in a straight line.",
            answer: "Parry the charge, or step aside and let it meet a wall.",
            paints: paints([0xa9744c, 0xfff1d0, 0x5e4030], [0xe8e8f4, 0xff6f9c, 0x9a96b8]),
            gait: Gait::Trot,
            joints: &[[0.1, 0.26], [-0.38, 0.24]],
            eye: [0.3, 0.15],
            shot: Sprite::Circle,
        },
        Species::Skimmer => SpeciesStyle {
            name: "Skimmer",
            grown_name: "Galewing",
            habit: "It circles over pits and water, and throws three quills.",
            answer: "Lead your shots, or return the whole fan with one window.",
            paints: paints([0x5aa0f0, 0xffd45c, 0x3c68c8], [0xff8a5c, 0xfff6c8, 0xe0406a]),
            gait: Gait::Flap(3.0),
            joints: &[[0.08, 0.1]],
            eye: [0.4, 0.11],
            shot: Sprite::Leaf,
        },
        Species::Delver => SpeciesStyle {
            name: "Delver",
            grown_name: "Underlord",
            habit: "It tunnels out of reach, and comes up behind you.",
            answer: "Watch the mound. Turn round, and parry the bite.",
            paints: paints([0x8c7a9c, 0xff9ab4, 0xf0d8c0], [0xe8b83c, 0xffffff, 0x8a5a20]),
            gait: Gait::Trot,
            joints: &[[0.06, 0.26]],
            eye: [0.24, 0.12],
            shot: Sprite::Shard,
        },
        Species::Shellback => SpeciesStyle {
            name: "Shellback",
            grown_name: "Bastion",
            habit: "Its shell stops all that comes from the front.",
            answer: "It turns slowly, so get behind it. A return cracks its guard.",
            paints: paints([0x9cc46a, 0xb8935a, 0x78a050], [0xf0c0d8, 0x7a5ce0, 0xd898b8]),
            gait: Gait::Trot,
            joints: &[[0.26, 0.36], [-0.36, 0.22]],
            eye: [0.62, 0.08],
            shot: Sprite::Square,
        },
        Species::Glint => SpeciesStyle {
            name: "Glint",
            grown_name: "Prismoth",
            habit: "A moth of glass, which sends your shots back at you.",
            answer: "Rally with it: it cannot meet the third return.",
            paints: paints([0xe4f6ff, 0x7a8cff, 0x8fe4f0], [0x303050, 0xffd45c, 0xff7ad0]),
            gait: Gait::Flap(1.6),
            joints: &[[0.04, 0.06]],
            eye: [0.3, 0.09],
            shot: Sprite::Star,
        },
        Species::Midge => SpeciesStyle {
            name: "Midge",
            grown_name: "Hornet",
            habit: "It comes in a swarm, and each one nips.",
            answer: "One parry stuns the whole swarm, and any shot fells one.",
            paints: paints([0xf4d03c, 0x3a2c1c, 0xdcecff], [0x4de0a0, 0x123c3c, 0xffe0f4]),
            gait: Gait::Flap(11.0),
            joints: &[[0.02, 0.1]],
            eye: [0.28, 0.16],
            shot: Sprite::Shard,
        },
        Species::Mender => SpeciesStyle {
            name: "Mender",
            grown_name: "Everbloom",
            habit: "It hangs back, and heals the rest.",
            answer: "Go for it first. Any hit spoils its spell.",
            paints: paints([0xff9ed6, 0xfff0a0, 0x5cc070], [0x9a8cff, 0xffffff, 0x60d8e0]),
            gait: Gait::Drift,
            joints: &[[-0.3, 0.2]],
            eye: [0.16, 0.12],
            shot: Sprite::TagHeart,
        },
        Species::Thumper => SpeciesStyle {
            name: "Thumper",
            grown_name: "Colossus",
            habit: "It pounds the ground, and no shield stops that.",
            answer: "Roll through the quake. From afar it throws a boulder, which you can return.",
            paints: paints([0x9098a8, 0x5a6478, 0xc8b8a4], [0x40b890, 0xe8fff0, 0xffd070]),
            gait: Gait::Trot,
            joints: &[[0.0, 0.42]],
            eye: [0.34, 0.09],
            shot: Sprite::Blade,
        },
        Species::Jink => SpeciesStyle {
            name: "Jink",
            grown_name: "Tritail",
            habit: "It slips every shot, and answers with three darts.",
            answer: "Three dodges tire it out. It cannot dodge a return.",
            paints: paints([0xf0a040, 0xfff6e8, 0x6a4028], [0xc8d8ff, 0x5a48c8, 0x8890c0]),
            gait: Gait::Trot,
            joints: &[[0.16, 0.1], [-0.18, 0.1]],
            eye: [0.46, 0.09],
            shot: Sprite::Arrow,
        },
        Species::Burr => SpeciesStyle {
            name: "Burr",
            grown_name: "Caltrop",
            habit: "Shoot it, and it throws a ring of spines.",
            answer: "The spines do not fly far. Shoot from a distance, or send them back.",
            paints: paints([0x9a5cd0, 0xe8c8ff, 0x5a3480], [0xb8e040, 0xfff8c0, 0x587820]),
            gait: Gait::Roll,
            joints: &[[0.1, 0.3]],
            eye: [0.2, 0.11],
            shot: Sprite::Shard,
        },
        Species::Stilt => SpeciesStyle {
            name: "Stilt",
            grown_name: "Lancer",
            habit: "It takes long aim from far away, and its spear is very fast.",
            answer: "Step off the line once it stops following you, or put a wall between.",
            paints: paints([0xe8eef8, 0x404c70, 0xf0a060], [0xff8098, 0x401830, 0xffe0a0]),
            gait: Gait::Trot,
            joints: &[[-0.3, 0.1]],
            eye: [0.32, 0.09],
            shot: Sprite::Arrow,
        },
        Species::Thornmother => SpeciesStyle {
            name: "Thornmother",
            grown_name: "",
            habit: "The root of all Fernwood's thorns. She fans them out, and calls her brood.",
            answer: "Close in and return a whole fan at once.",
            paints: paints([0xd83c78, 0x40102c, 0x4c9c48], [0xd83c78, 0x40102c, 0x4c9c48]),
            gait: Gait::Drift,
            joints: &[[0.3, 0.26], [-0.04, 0.36], [-0.36, 0.2]],
            eye: [0.42, 0.16],
            shot: Sprite::Leaf,
        },
        Species::Rimehorn => SpeciesStyle {
            name: "Rimehorn",
            grown_name: "",
            habit: "An elk of ice, that charges the length of its field and shakes down hail.",
            answer: "Parry the avalanche, and roll through the quake.",
            paints: paints([0xa8c8ec, 0xf4fcff, 0x50689c], [0xa8c8ec, 0xf4fcff, 0x50689c]),
            gait: Gait::Trot,
            joints: &[[0.04, 0.28], [-0.46, 0.22]],
            eye: [0.46, 0.1],
            shot: Sprite::Star,
        },
        Species::Regent => SpeciesStyle {
            name: "Ash Regent",
            grown_name: "",
            habit: "It rules the Deep with two mirrors, and returns what you fire.",
            answer: "Fire until its mirrors tire, win the rally, and roll from the sunlance.",
            paints: paints([0x9c3040, 0xffd45c, 0xffe8c8], [0x9c3040, 0xffd45c, 0xffe8c8]),
            gait: Gait::Drift,
            joints: &[[0.26, 0.26]],
            eye: [0.1, 0.07],
            shot: Sprite::Star,
        },
    }
}

/// What one at this level is called.
pub fn name(kind: Species, level: u8) -> &'static str {
    let is_grown = level >= sim::tuning::GROWN_LEVEL && !kind.is_boss();
    if is_grown { species(kind).grown_name } else { species(kind).name }
}
