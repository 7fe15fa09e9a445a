//! How the menus show each variant of the rules, and the sets of variants that come with the game.

use render::{Icon, Image, Sprite};
use sim::{Variant, Weapon};
use text::tr;

pub struct VariantStyle {
    pub name: &'static str,
    pub effect: &'static str,
    pub icon: Image,
}

pub fn variant(variant: Variant) -> VariantStyle {
    match variant {
        Variant::OneHit => VariantStyle {
            name: tr!("variant-one-hit"),
            effect: tr!("variant-one-hit-effect"),
            icon: Sprite::Skull.into(),
        },
        Variant::OnlyReturns => VariantStyle {
            name: tr!("variant-only-returns"),
            effect: tr!("variant-only-returns-effect"),
            icon: Sprite::Visor.into(),
        },
        Variant::OneWeapon => VariantStyle {
            name: tr!("variant-one-weapon"),
            effect: tr!("variant-one-weapon-effect"),
            icon: Weapon::Scatter.into(),
        },
        Variant::Roulette => VariantStyle {
            name: tr!("variant-roulette"),
            effect: tr!("variant-roulette-effect"),
            icon: Icon::Reset.into(),
        },
        Variant::EndlessAmmo => VariantStyle {
            name: tr!("variant-endless-ammo"),
            effect: tr!("variant-endless-ammo-effect"),
            icon: Sprite::Rounds.into(),
        },
        Variant::Bounce => VariantStyle {
            name: tr!("variant-bounce"),
            effect: tr!("variant-bounce-effect"),
            icon: Sprite::Blade.into(),
        },
        Variant::Seekers => VariantStyle {
            name: tr!("variant-seekers"),
            effect: tr!("variant-seekers-effect"),
            icon: Icon::Target.into(),
        },
        Variant::Recoil => VariantStyle {
            name: tr!("variant-recoil"),
            effect: tr!("variant-recoil-effect"),
            icon: Weapon::Rocket.into(),
        },
        Variant::NoRoll => VariantStyle {
            name: tr!("variant-no-roll"),
            effect: tr!("variant-no-roll-effect"),
            icon: Icon::Lock.into(),
        },
        Variant::NoBlock => VariantStyle {
            name: tr!("variant-no-block"),
            effect: tr!("variant-no-block-effect"),
            icon: Sprite::Shard.into(),
        },
        Variant::Darkness => VariantStyle {
            name: tr!("variant-darkness"),
            effect: tr!("variant-darkness-effect"),
            icon: Icon::Eye.into(),
        },
        Variant::Speed => VariantStyle {
            name: tr!("variant-speed"),
            effect: tr!("variant-speed-effect"),
            icon: Sprite::TagBolt.into(),
        },
        Variant::Ice => VariantStyle {
            name: tr!("variant-ice"),
            effect: tr!("variant-ice-effect"),
            icon: Sprite::Star.into(),
        },
        Variant::Vampire => VariantStyle {
            name: tr!("variant-vampire"),
            effect: tr!("variant-vampire-effect"),
            icon: Sprite::TagHeart.into(),
        },
        Variant::LastWord => VariantStyle {
            name: tr!("variant-last-word"),
            effect: tr!("variant-last-word-effect"),
            icon: Icon::Chat.into(),
        },
        Variant::FriendlyFire => VariantStyle {
            name: tr!("variant-friendly-fire"),
            effect: tr!("variant-friendly-fire-effect"),
            icon: Icon::People.into(),
        },
    }
}

/// The sets of variants that come with the game, each with its name.
pub fn variant_sets() -> [(&'static str, &'static [Variant]); 4] {
    [
        (tr!("variant-set-tennis"), &[Variant::OnlyReturns, Variant::EndlessAmmo, Variant::NoRoll]),
        (tr!("variant-set-high-noon"), &[Variant::OneHit, Variant::NoBlock]),
        (tr!("variant-set-night-raid"), &[Variant::Darkness, Variant::Vampire]),
        (tr!("variant-set-pinball"), &[Variant::Ice, Variant::Recoil, Variant::Bounce, Variant::LastWord]),
    ]
}
