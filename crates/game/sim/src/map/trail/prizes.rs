//! What each fight of a region pays, and which of its clearings is a rare one.

use strum::VariantArray;

use super::layouts::{GROVE_LAYOUT, MIRROR_HALL_LAYOUT, POWDER_STORE_LAYOUT};
use super::pick;
use crate::random::Rng;
use crate::tuning::*;

/// What the party gets for winning a clearing. The map shows it beforehand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Material(Material),
    Weapon(Weapon),
    /// Everyone is healed fully.
    Healing,
    /// Each companion gains experience.
    Experience,
    /// Everyone picks an upgrade.
    Upgrade,
}

/// What sets a rare clearing apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rarity {
    Elites,
    Grove,
    MirrorHall,
    PowderStore,
}

impl Rarity {
    pub(super) fn layout(self) -> Option<&'static str> {
        match self {
            Self::Elites => None,
            Self::Grove => Some(GROVE_LAYOUT),
            Self::MirrorHall => Some(MIRROR_HALL_LAYOUT),
            Self::PowderStore => Some(POWDER_STORE_LAYOUT),
        }
    }
}

/// Deals each of a region's `count` fights its prize and its rarity.
pub(super) fn deal(count: usize, rank: Rank, rng: &mut Rng) -> Vec<(Prize, Option<Rarity>)> {
    let mut prizes = Vec::from([Material::Wood, Material::Stone, Material::Berry].map(Prize::Material));
    let weapon = Prize::Weapon(pick(rng, &Weapon::VARIANTS[1..]));
    prizes.extend([weapon, Prize::Healing, Prize::Experience]);
    let mut fights = Vec::from_iter(
        (0..count).map(|_| (prizes.swap_remove(rng.below(prizes.len() as u32) as usize), None)),
    );

    let rarities = [
        (Opening::Groves, Rarity::Grove),
        (Opening::MirrorHalls, Rarity::MirrorHall),
        (Opening::PowderStores, Rarity::PowderStore),
    ];
    let open = Vec::from_iter(rarities.into_iter().filter(|&(opening, _)| rank.has(opening)));
    let first = rng.below(count as u32) as usize;
    if rank.has(Opening::EliteClearings) {
        fights[first] = (Prize::Upgrade, Some(Rarity::Elites));
    }
    if !open.is_empty() && !rng.one_in(3) {
        fights[(first + 1) % count] = (Prize::Material(Material::Amber), Some(pick(rng, &open).1));
    }
    fights
}
