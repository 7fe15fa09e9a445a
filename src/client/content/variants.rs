//! How each variant is offered and sounds, and the sets of them that come with the game. Their looks are in
//! `stage/weather.rs`.

use sim::{EventKind, Variant, Weapon};

use crate::client::audio::synth::{Layer, buzz, noise, sine};
use crate::client::gfx::{Cell, Icon, Sprite};

/// When a variant's sound is heard, over the usual one.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Event(EventKind),
    Step,
    /// A hit on a team mate.
    Betrayal,
}

pub struct VariantStyle {
    pub name: &'static str,
    pub effect: &'static str,
    pub icon: Cell,
    pub heard_on: Occasion,
    pub sound: &'static [Layer],
}

pub fn variant(variant: Variant) -> VariantStyle {
    match variant {
        Variant::OneHit => VariantStyle {
            name: "One hit",
            effect: "Any hit kills.",
            icon: Sprite::Skull.into(),
            heard_on: Occasion::Event(EventKind::Kill),
            sound: const {
                &[
                    noise(0.3, [14000.0, 6000.0], 0.2),
                    sine(0.25, [4400.0, 4300.0], 0.08),
                    sine(0.2, [5900.0, 5700.0], 0.06).after(0.05),
                ]
            },
        },
        Variant::OnlyReturns => VariantStyle {
            name: "Only returns",
            effect: "A shot hurts only once it has been sent back.",
            icon: Sprite::Visor.into(),
            heard_on: Occasion::Event(EventKind::Shot),
            sound: const { &[sine(0.07, [350.0, 900.0], 0.2)] },
        },
        Variant::OneWeapon => VariantStyle {
            name: "One weapon",
            effect: "Everyone has the same weapon, picked by chance.",
            icon: Weapon::Scatter.into(),
            heard_on: Occasion::Event(EventKind::Spawn),
            sound: const { &[noise(0.05, [1200.0, 2600.0], 0.25), buzz(0.08, [180.0, 120.0], 0.16).after(0.12)] },
        },
        Variant::Roulette => VariantStyle {
            name: "Roulette",
            effect: "Everyone's weapon changes every 15 seconds.",
            icon: Icon::Reset.into(),
            heard_on: Occasion::Event(EventKind::Switch),
            sound: const {
                &[
                    buzz(0.02, [1600.0, 1600.0], 0.12),
                    buzz(0.02, [1500.0, 1500.0], 0.12).after(0.05),
                    buzz(0.02, [1400.0, 1400.0], 0.12).after(0.12),
                    sine(0.3, [2093.0, 2093.0], 0.1).after(0.22),
                ]
            },
        },
        Variant::EndlessAmmo => VariantStyle {
            name: "Endless ammo",
            effect: "Nobody ever reloads.",
            icon: Sprite::Rounds.into(),
            heard_on: Occasion::Event(EventKind::Shot),
            sound: const {
                &[
                    sine(0.05, [3300.0, 3200.0], 0.06).after(0.08),
                    sine(0.04, [4100.0, 4000.0], 0.05).after(0.14),
                ]
            },
        },
        Variant::Bounce => VariantStyle {
            name: "Bounce",
            effect: "Every shot bounces twice more.",
            icon: Sprite::Blade.into(),
            heard_on: Occasion::Event(EventKind::Bounce),
            sound: const { &[sine(0.2, [170.0, 520.0], 0.2)] },
        },
        Variant::Seekers => VariantStyle {
            name: "Seekers",
            effect: "Shots bend toward the enemy nearest your aim.",
            icon: Icon::Target.into(),
            heard_on: Occasion::Event(EventKind::Shot),
            sound: const { &[sine(0.35, [1500.0, 2300.0], 0.06).after(0.05)] },
        },
        Variant::Recoil => VariantStyle {
            name: "Recoil",
            effect: "Each shot throws you back.",
            icon: Weapon::Rocket.into(),
            heard_on: Occasion::Event(EventKind::Shot),
            sound: const { &[sine(0.12, [80.0, 45.0], 0.28), noise(0.16, [1600.0, 900.0], 0.1).after(0.05)] },
        },
        Variant::NoRoll => VariantStyle {
            name: "No roll",
            effect: "Nobody can roll.",
            icon: Icon::Lock.into(),
            heard_on: Occasion::Step,
            sound: const { &[buzz(0.05, [1870.0, 1830.0], 0.05), buzz(0.05, [2410.0, 2370.0], 0.04).after(0.04)] },
        },
        Variant::NoBlock => VariantStyle {
            name: "No block",
            effect: "The shield drops as its window closes.",
            icon: Sprite::Shard.into(),
            heard_on: Occasion::Event(EventKind::Miss),
            sound: const {
                &[
                    buzz(0.04, [700.0, 700.0], 0.1),
                    buzz(0.04, [480.0, 480.0], 0.1).after(0.06),
                    buzz(0.08, [300.0, 300.0], 0.1).after(0.12),
                ]
            },
        },
        Variant::Darkness => VariantStyle {
            name: "Darkness",
            effect: "Enemies show only when they are near, or fire.",
            icon: Icon::Eye.into(),
            heard_on: Occasion::Event(EventKind::Shot),
            sound: const { &[noise(0.5, [420.0, 110.0], 0.4).after(0.16)] },
        },
        Variant::Speed => VariantStyle {
            name: "Speed",
            effect: "Everyone runs and rolls half as fast again.",
            icon: Sprite::TagBolt.into(),
            heard_on: Occasion::Event(EventKind::Roll),
            sound: const { &[buzz(0.16, [500.0, 2600.0], 0.08)] },
        },
        Variant::Ice => VariantStyle {
            name: "Ice",
            effect: "Feet have little grip.",
            icon: Sprite::Star.into(),
            heard_on: Occasion::Step,
            sound: const { &[noise(0.2, [6500.0, 10000.0], 0.06)] },
        },
        Variant::Vampire => VariantStyle {
            name: "Vampire",
            effect: "A kill heals you fully, and nothing else does.",
            icon: Sprite::TagHeart.into(),
            heard_on: Occasion::Event(EventKind::Feast),
            sound: const { &[sine(0.4, [147.0, 440.0], 0.22), noise(0.3, [400.0, 1600.0], 0.1)] },
        },
        Variant::LastWord => VariantStyle {
            name: "Last word",
            effect: "The dead burst into a ring of shots.",
            icon: Icon::Chat.into(),
            heard_on: Occasion::Event(EventKind::LastWord),
            sound: const {
                &[buzz(0.3, [900.0, 120.0], 0.2).after(0.06), noise(0.2, [6000.0, 900.0], 0.2).after(0.06)]
            },
        },
        Variant::FriendlyFire => VariantStyle {
            name: "Friendly fire",
            effect: "Shots hurt your own team too.",
            icon: Icon::People.into(),
            heard_on: Occasion::Betrayal,
            sound: const { &[buzz(0.14, [233.0, 233.0], 0.12), buzz(0.14, [247.0, 247.0], 0.12)] },
        },
    }
}

pub const VARIANT_SETS: [(&str, &[Variant]); 4] = [
    ("Tennis", &[Variant::OnlyReturns, Variant::EndlessAmmo, Variant::NoRoll]),
    ("High noon", &[Variant::OneHit, Variant::NoBlock]),
    ("Night raid", &[Variant::Darkness, Variant::Vampire]),
    ("Pinball", &[Variant::Ice, Variant::Recoil, Variant::Bounce, Variant::LastWord]),
];
