//! Variants: changes to the rules that combine freely. Each is read by the system whose rule it changes.

use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

#[derive(
    Debug, Default, Hash, PartialOrd, Ord, EnumSetType, EnumString, FromRepr, IntoStaticStr, VariantArray,
)]
#[enumset(repr = "u32", serialize_repr = "u32")]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum Variant {
    #[default]
    #[strum(serialize = "one-hit")]
    OneHit,
    #[strum(serialize = "only-returns")]
    OnlyReturns,
    #[strum(serialize = "one-weapon")]
    OneWeapon,
    #[strum(serialize = "roulette")]
    Roulette,
    #[strum(serialize = "endless-ammo")]
    EndlessAmmo,
    #[strum(serialize = "bounce")]
    Bounce,
    #[strum(serialize = "seekers")]
    Seekers,
    #[strum(serialize = "recoil")]
    Recoil,
    #[strum(serialize = "no-roll")]
    NoRoll,
    #[strum(serialize = "no-block")]
    NoBlock,
    #[strum(serialize = "darkness")]
    Darkness,
    #[strum(serialize = "speed")]
    Speed,
    #[strum(serialize = "ice")]
    Ice,
    #[strum(serialize = "vampire")]
    Vampire,
    #[strum(serialize = "last-word")]
    LastWord,
    #[strum(serialize = "friendly-fire")]
    FriendlyFire,
}

impl Variant {
    /// The name by which files and commands know this variant. Keys never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Ignores case and surrounding spaces.
    pub fn from_key(key: &str) -> Option<Self> {
        key.trim().parse().ok()
    }
}

pub type Variants = EnumSet<Variant>;
