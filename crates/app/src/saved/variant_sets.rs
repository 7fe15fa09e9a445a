//! The sets of variants that the player has named.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim::{Variant, Variants};
use store::{Document, Store};

use super::additions::{Additions, ItemKind};
use super::catalog::Importable;

pub(super) const FILE: &str = "variant-sets.toml";
/// This many of the sets that were last forgotten or replaced can be brought back.
const MAX_FORMER: usize = 10;

/// The keys of a set's variants. A key that this release does not know is kept, and not used.
type Set = Vec<String>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VariantSets {
    /// The sets that were forgotten or replaced, each with its name, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    former: Vec<(String, Set)>,
    sets: BTreeMap<String, Set>,
}

impl Document for VariantSets {
    const VERSION: u32 = 2;
    const FIRST_VERSION_WITH_ENDING: u32 = 2;

    fn merge(&mut self, other: &Self) {
        other.sets.iter().for_each(|(name, set)| self.put(name, Some(set.clone())));
    }
}

impl Importable for VariantSets {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        additions.add(
            ItemKind::VariantSet,
            self.sets.iter().filter(|&(name, set)| before.sets.get(name) != Some(set)).count(),
        );
    }
}

impl VariantSets {
    pub fn load(store: &Store) -> Self {
        store.load(FILE)
    }

    pub fn all(&self) -> Vec<(String, Variants)> {
        let read = |keys: &Set| keys.iter().filter_map(|key| Variant::from_key(key)).collect();
        self.sets.iter().map(|(name, keys)| (name.clone(), read(keys))).collect()
    }

    fn put(&mut self, name: &str, set: Option<Set>) {
        let old = match set.clone() {
            Some(set) => self.sets.insert(name.to_owned(), set),
            None => self.sets.remove(name),
        };
        self.former.retain(|(other, former)| other != name || Some(former) != set.as_ref());
        self.former.extend(old.filter(|old| Some(old) != set.as_ref()).map(|old| (name.to_owned(), old)));
        self.former.drain(..self.former.len().saturating_sub(MAX_FORMER));
    }

    fn change(&mut self, store: &Store, edit: impl Fn(&mut Self) + Send + Sync + 'static) {
        store.change(FILE, edit);
        *self = Self::load(store);
    }

    /// Stores `variants` under `name`. With `None`, the set of that name is forgotten.
    pub fn set(&mut self, store: &Store, name: &str, variants: Option<Variants>) {
        let set =
            variants.map(|variants| Set::from_iter(variants.iter().map(|variant| variant.key().to_owned())));
        let name = name.to_owned();
        self.change(store, move |stored| stored.put(&name, set.clone()));
    }

    /// The name of the set that was last forgotten or replaced.
    pub fn last_former(&self) -> Option<&str> {
        self.former.last().map(|(name, _)| name.as_str())
    }

    /// Restores the set that was last forgotten or replaced. If its name is in use, a number is added to the name.
    pub fn bring_back(&mut self, store: &Store) {
        let Some(former) = self.former.last().cloned() else { return };
        self.change(store, move |stored| stored.restore(&former));
    }

    fn restore(&mut self, former @ (name, set): &(String, Set)) {
        if let Some(index) = self.former.iter().position(|other| other == former) {
            self.former.remove(index);
            let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
            let free = names.find(|name| !self.sets.contains_key(name));
            self.sets.extend(free.map(|name| (name, set.clone())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use store::samples::read;
    use strum::VariantArray;

    const SAMPLE: &str = include_str!("../../../../tests/samples/variant-sets-v1.toml");

    #[test]
    fn the_format_1_sample_opens_whole() {
        let all = Variant::VARIANTS[..16].iter().copied().collect();
        assert_eq!(read::<VariantSets>(SAMPLE).all(), [("Friday night".to_owned(), all)]);
    }

    #[test]
    fn a_set_that_was_replaced_comes_back_beside_the_one_that_replaced_it() {
        let mut sets: VariantSets = read(SAMPLE);
        let first = sets.all()[0].1;
        sets.put("Friday night", Some(Set::new()));
        sets.restore(&sets.former[0].clone());
        assert_eq!(
            sets.all(),
            [("Friday night".to_owned(), Variants::empty()), ("Friday night 2".to_owned(), first)]
        );
        assert_eq!(sets.last_former(), None);
    }
}
