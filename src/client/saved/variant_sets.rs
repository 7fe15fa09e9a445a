//! The sets of variants that the player has named.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim::{Variant, Variants};

use crate::store::{self, Document};

pub(super) const FILE: &str = "variant-sets.toml";

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct VariantSets {
    version: u32,
    /// The keys of each one's variants. One that this release does not know is kept, and not used.
    sets: BTreeMap<String, Vec<String>>,
}

impl Default for VariantSets {
    fn default() -> Self {
        Self { version: Self::VERSION, sets: BTreeMap::new() }
    }
}

impl Document for VariantSets {
    const VERSION: u32 = 1;
}

impl VariantSets {
    pub fn load() -> Self {
        store::load(FILE)
    }

    pub fn all(&self) -> Vec<(String, Variants)> {
        let read = |keys: &Vec<String>| keys.iter().filter_map(|key| Variant::from_key(key)).collect();
        self.sets.iter().map(|(name, keys)| (name.clone(), read(keys))).collect()
    }

    /// With `None`, the set is forgotten.
    pub fn set(&mut self, name: &str, variants: Option<Variants>) {
        let name = name.to_owned();
        store::change(FILE, move |stored: &mut Self| match variants {
            Some(variants) => {
                _ = stored
                    .sets
                    .insert(name.clone(), variants.iter().map(|variant| variant.key().to_owned()).collect())
            }
            None => _ = stored.sets.remove(&name),
        });
        *self = Self::load();
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.sets.extend(other.sets.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_1_sample_opens_whole() {
        let sample = include_str!("../../../tests/samples/variant-sets-v1.toml");
        let (sets, _) = VariantSets::read(sample);
        assert_eq!(sets.all(), [("Friday night".to_owned(), Variant::ALL[..16].iter().copied().collect())]);
        assert_eq!(store::to_text(&sets), sample);
    }
}
