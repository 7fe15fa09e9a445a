//! How each variant is offered, and the sets of variants that come with the game.

use render::{Cell, Icon, Sprite};
use sim::{Variant, Weapon};

pub struct VariantStyle {
    pub name: &'static str,
    pub effect: &'static str,
    pub icon: Cell,
}

pub fn variant(variant: Variant) -> VariantStyle {
    match variant {
        Variant::OneHit => {
            VariantStyle { name: "One hit", effect: "Any hit kills.", icon: Sprite::Skull.into() }
        }
        Variant::OnlyReturns => VariantStyle {
            name: "Only returns",
            effect: "A shot hurts only once it has been sent back.",
            icon: Sprite::Visor.into(),
        },
        Variant::OneWeapon => VariantStyle {
            name: "One weapon",
            effect: "Everyone has the same weapon, picked by chance.",
            icon: Weapon::Scatter.into(),
        },
        Variant::Roulette => VariantStyle {
            name: "Roulette",
            effect: "Everyone's weapon changes every 15 seconds.",
            icon: Icon::Reset.into(),
        },
        Variant::EndlessAmmo => {
            VariantStyle { name: "Endless ammo", effect: "Nobody ever reloads.", icon: Sprite::Rounds.into() }
        }
        Variant::Bounce => VariantStyle {
            name: "Bounce",
            effect: "Every shot bounces twice more.",
            icon: Sprite::Blade.into(),
        },
        Variant::Seekers => VariantStyle {
            name: "Seekers",
            effect: "Shots bend toward the enemy nearest your aim.",
            icon: Icon::Target.into(),
        },
        Variant::Recoil => {
            VariantStyle { name: "Recoil", effect: "Each shot throws you back.", icon: Weapon::Rocket.into() }
        }
        Variant::NoRoll => {
            VariantStyle { name: "No roll", effect: "Nobody can roll.", icon: Icon::Lock.into() }
        }
        Variant::NoBlock => VariantStyle {
            name: "No block",
            effect: "The shield drops as its window closes.",
            icon: Sprite::Shard.into(),
        },
        Variant::Darkness => VariantStyle {
            name: "Darkness",
            effect: "Enemies show only when they are near, or fire.",
            icon: Icon::Eye.into(),
        },
        Variant::Speed => VariantStyle {
            name: "Speed",
            effect: "Everyone runs and rolls half as fast again.",
            icon: Sprite::TagBolt.into(),
        },
        Variant::Ice => {
            VariantStyle { name: "Ice", effect: "Feet have little grip.", icon: Sprite::Star.into() }
        }
        Variant::Vampire => VariantStyle {
            name: "Vampire",
            effect: "A kill heals you fully, and nothing else does.",
            icon: Sprite::TagHeart.into(),
        },
        Variant::LastWord => VariantStyle {
            name: "Last word",
            effect: "The dead burst into a ring of shots.",
            icon: Icon::Chat.into(),
        },
        Variant::FriendlyFire => VariantStyle {
            name: "Friendly fire",
            effect: "Shots hurt your own team too.",
            icon: Icon::People.into(),
        },
    }
}

pub const VARIANT_SETS: [(&str, &[Variant]); 4] = [
    ("Tennis", &[Variant::OnlyReturns, Variant::EndlessAmmo, Variant::NoRoll]),
    ("High noon", &[Variant::OneHit, Variant::NoBlock]),
    ("Night raid", &[Variant::Darkness, Variant::Vampire]),
    ("Pinball", &[Variant::Ice, Variant::Recoil, Variant::Bounce, Variant::LastWord]),
];
