//! `riposte list KIND`: everything of one kind, with its name spelt as the flags take it.

use serde_json::{Value, json};
use sim::camp::Structure;
use sim::wilds::{Quest, Species};
use sim::{Level, Mode, Upgrade, Variant};
use strum::VariantArray;

use super::arguments::ListKind;

pub fn lines(kind: ListKind) -> Vec<Value> {
    let named = |name: &str| json!({ "name": name });
    match kind {
        ListKind::Levels => Level::VARIANTS.iter().map(|level| named(level.key())).collect(),
        ListKind::Modes => Mode::offered().map(|mode| named(mode.key())).collect(),
        ListKind::Maps => sim::map::BUILT_IN.iter().map(|map| named(map.key)).collect(),
        ListKind::Variants => Variant::VARIANTS.iter().map(|variant| named(variant.key())).collect(),
        ListKind::Species => Species::VARIANTS.iter().map(|species| named(species.key())).collect(),
        ListKind::Quests => Quest::VARIANTS.iter().map(|quest| named(quest.key())).collect(),
        ListKind::Structures => Structure::VARIANTS.iter().map(|structure| named(structure.key())).collect(),
        ListKind::Upgrades => Upgrade::VARIANTS.iter().map(|upgrade| named(upgrade.key())).collect(),
        ListKind::Languages => text::LOCALES
            .iter()
            .map(|locale| json!({ "name": locale.code, "missing": locale.missing().len() }))
            .collect(),
    }
}
