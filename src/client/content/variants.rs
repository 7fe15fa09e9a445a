//! How each variant is offered, and the sets of them that come with the game.

use sim::{Variant, Weapon};

use crate::client::gfx::{Cell, Icon, Sprite};

pub struct VariantStyle {
    pub name: &'static str,
    pub effect: &'static str,
    pub icon: Cell,
}

pub fn variant(variant: Variant) -> VariantStyle {
    let (name, effect, icon): (_, _, Cell) = match variant {
        Variant::OneHit => ("One hit", "Any hit kills.", Sprite::Skull.into()),
        Variant::OnlyReturns => {
            ("Only returns", "A shot hurts only once it has been sent back.", Sprite::Visor.into())
        }
        Variant::OneWeapon => {
            ("One weapon", "Everyone has the same weapon, picked by chance.", Weapon::Scatter.into())
        }
        Variant::Roulette => ("Roulette", "Everyone's weapon changes every 15 seconds.", Icon::Reset.into()),
        Variant::EndlessAmmo => ("Endless ammo", "Nobody ever reloads.", Sprite::Rounds.into()),
        Variant::Bounce => ("Bounce", "Every shot bounces twice more.", Sprite::Blade.into()),
        Variant::Seekers => ("Seekers", "Shots bend toward the enemy nearest your aim.", Icon::Target.into()),
        Variant::Recoil => ("Recoil", "Each shot throws you back.", Weapon::Rocket.into()),
        Variant::NoRoll => ("No roll", "Nobody can roll.", Icon::Lock.into()),
        Variant::NoBlock => ("No block", "The shield drops as its window closes.", Sprite::Shard.into()),
        Variant::Darkness => ("Darkness", "Enemies show only when they are near, or fire.", Icon::Eye.into()),
        Variant::Speed => ("Speed", "Everyone runs and rolls half as fast again.", Sprite::TagBolt.into()),
        Variant::Ice => ("Ice", "Feet have little grip.", Sprite::Star.into()),
        Variant::Vampire => {
            ("Vampire", "A kill heals you fully, and nothing else does.", Sprite::TagHeart.into())
        }
        Variant::LastWord => ("Last word", "The dead burst into a ring of shots.", Icon::Chat.into()),
        Variant::FriendlyFire => ("Friendly fire", "Shots hurt your own team too.", Icon::People.into()),
    };
    VariantStyle { name, effect, icon }
}

pub const VARIANT_SETS: [(&str, &[Variant]); 4] = [
    ("Tennis", &[Variant::OnlyReturns, Variant::EndlessAmmo, Variant::NoRoll]),
    ("High noon", &[Variant::OneHit, Variant::NoBlock]),
    ("Night raid", &[Variant::Darkness, Variant::Vampire]),
    ("Pinball", &[Variant::Ice, Variant::Recoil, Variant::Bounce, Variant::LastWord]),
];
