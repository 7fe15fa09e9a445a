//! The one list of the documents that a profile holds, and what an import does to each.

use profile::stored::collection;
use profile::stored::expeditions::{self, Expeditions};
use profile::stored::identity::{self, ProfileKeys};
use profile::{BuildSite, Collection, Keyring};
use store::{Document, Store};

use super::additions::{Additions, ItemKind};
use super::graffiti::{self, StoredGraffiti};
use super::{
    CustomMatch, MapId, Progress, SavedMap, Settings, TrialRecords, VariantSets, WindowIdentity, custom,
    progress, records, settings, variant_sets,
};
use crate::saved::replays::{self, Index};

/// What the documents of one import share.
#[derive(Clone)]
pub struct ImportContext {
    /// The player's signing keys together with the imported ones.
    pub keys: Option<Keyring>,
    /// Whether the import restores one of the profile's own older copies, whose settings replace the present ones.
    pub is_own_copy: bool,
}

/// A document that is part of an export, and can be imported.
pub trait Importable: Document {
    /// Whether the state before an import is kept as a dated copy.
    const IS_COPIED_BEFORE_IMPORT: bool = false;

    /// Takes the imported document `other` into this one.
    fn import(&mut self, other: &Self, _context: &ImportContext) {
        self.merge(other);
    }

    /// Counts what an import has added, by comparing this document with its state `before` the import.
    fn count_additions(&self, _before: &Self, _gains: &mut Additions) {}
}

/// An operation on a document that works whatever the document's type is.
pub trait DocumentVisitor {
    type Output;
    fn visit<D: Importable>(self, name: &str) -> Self::Output;
}

/// Calls `visitor` with the type of the document `name`. Returns `None` if a profile has no such document.
pub fn visit<V: DocumentVisitor>(name: &str, visitor: V) -> Option<V::Output> {
    Some(match name {
        settings::FILE => visitor.visit::<Settings>(name),
        identity::FILE => visitor.visit::<ProfileKeys>(name),
        progress::FILE => visitor.visit::<Progress>(name),
        records::FILE => visitor.visit::<TrialRecords>(name),
        variant_sets::FILE => visitor.visit::<VariantSets>(name),
        custom::FILE => visitor.visit::<CustomMatch>(name),
        collection::FILE => visitor.visit::<Collection>(name),
        expeditions::FILE => visitor.visit::<Expeditions>(name),
        replays::INDEX => visitor.visit::<Index>(name),
        _ if MapId::of_file(name).is_some() => visitor.visit::<SavedMap>(name),
        _ if graffiti::is_file_name(name) => visitor.visit::<StoredGraffiti>(name),
        _ => return None,
    })
}

/// Repairs every document that is damaged, and gives a second copy to each that has none.
pub async fn check_all(store: Store) {
    struct Check<'a>(&'a Store);
    impl DocumentVisitor for Check<'_> {
        type Output = ();
        fn visit<D: Importable>(self, name: &str) {
            if !self.0.matches_its_copy(name) {
                self.0.load::<D>(name);
            }
        }
    }
    store.disk().refresh().await;
    if !store.matches_its_copy(&store.disk().window_file()) {
        store.load::<WindowIdentity>(&store.disk().window_file());
    }
    store.names().iter().for_each(|name| _ = visit(name, Check(&store)));
}

impl Importable for Index {}

impl Importable for ProfileKeys {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        additions.add(ItemKind::Key, self.count() - before.count());
    }
}

impl Importable for Expeditions {
    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        let is_new = |saved: &&_| before.unfinished().all(|own| own != *saved);
        additions.add(ItemKind::Expedition, self.unfinished().filter(is_new).count());
    }
}

impl Importable for Collection {
    const IS_COPIED_BEFORE_IMPORT: bool = true;

    fn import(&mut self, other: &Self, context: &ImportContext) {
        match &context.keys {
            Some(keys) => self.import(keys, other),
            None => self.merge(other),
        }
    }

    fn count_additions(&self, before: &Self, additions: &mut Additions) {
        let (mut new, mut trained) = (0, 0);
        for pet in self.monsters.iter() {
            let own = before.monsters.get(profile::MonsterId::of(&pet));
            (new, trained) =
                (new + usize::from(own.is_none()), trained + usize::from(own.is_some_and(|own| own != pet)));
        }
        additions.add(ItemKind::Monster, new);
        additions.add(ItemKind::TrainedMonster, trained);
        additions.add(
            ItemKind::TradedMonster,
            before
                .monsters
                .iter()
                .filter(|pet| self.monsters.get(profile::MonsterId::of(pet)).is_none())
                .count(),
        );
        let structures = |stored: &Self| stored.plots(BuildSite::Camp).iter().count();
        additions.add(ItemKind::Structure, structures(self) - structures(before));
        let materials = self.materials().0.into_iter().zip(before.materials().0);
        additions.add(
            ItemKind::Material,
            materials.map(|(now, before)| usize::from(now.saturating_sub(before))).sum(),
        );

        let is_known = |charter| before.guilds.iter().any(|it| it.is_active() && it.guild.id() == charter);
        let joined =
            self.guilds.iter().enumerate().filter(|(_, it)| it.is_active() && !is_known(it.guild.id()));
        for (place, membership) in joined {
            let name = membership.guild.settings().name.to_string();
            if place == 0 { &mut additions.guilds } else { &mut additions.waiting_guilds }.push(name);
        }
        if additions.is_empty() && self != before {
            additions.add(ItemKind::OtherProgress, 1);
        }
    }
}
