//! The one list of the documents that a profile holds, and what an import does to each.

use profile::stored::collection;
use profile::stored::expeditions::{self, Expeditions};
use profile::stored::identity::{self, ProfileKeys};
use profile::{BuildSite, Collection, Keyring};
use store::{Document, Store};

use super::gains::{Gains, Thing};
use super::graffiti::{self, Wall};
use super::{
    CustomMatch, MapId, Progress, Records, SavedMap, Settings, VariantSets, WindowIdentity, custom, progress,
    records, settings, variant_sets,
};
use crate::saved::replays::{self, Index};

/// What the documents of one import share.
#[derive(Clone)]
pub struct ImportContext {
    /// The player's keys and the imported ones.
    pub keys: Option<Keyring>,
    /// Whether it is one of the profile's own copies, whose settings are put back whole.
    pub is_own_copy: bool,
}

pub trait Portable: Document {
    /// Whether the state before an import is kept as a dated copy.
    const IS_COPIED_BEFORE_IMPORT: bool = false;

    fn import(&mut self, other: &Self, _context: &ImportContext) {
        self.merge(other);
    }

    /// Notes what an import has added to `before`, which has made it this.
    fn note_gains(&self, _before: &Self, _gains: &mut Gains) {}
}

/// Something to do with a document, whatever its type.
pub trait Visitor {
    type Output;
    fn visit<D: Portable>(self, name: &str) -> Self::Output;
}

/// `None` if `name` is not that of a profile's document.
pub fn visit<V: Visitor>(name: &str, visitor: V) -> Option<V::Output> {
    Some(match name {
        settings::FILE => visitor.visit::<Settings>(name),
        identity::FILE => visitor.visit::<ProfileKeys>(name),
        progress::FILE => visitor.visit::<Progress>(name),
        records::FILE => visitor.visit::<Records>(name),
        variant_sets::FILE => visitor.visit::<VariantSets>(name),
        custom::FILE => visitor.visit::<CustomMatch>(name),
        collection::FILE => visitor.visit::<Collection>(name),
        expeditions::FILE => visitor.visit::<Expeditions>(name),
        replays::INDEX => visitor.visit::<Index>(name),
        _ if MapId::of_file(name).is_some() => visitor.visit::<SavedMap>(name),
        _ if graffiti::is_file_name(name) => visitor.visit::<Wall>(name),
        _ => return None,
    })
}

/// Repairs every document that is damaged, and gives a second copy to each that has none.
pub async fn check_all(store: Store) {
    struct Check<'a>(&'a Store);
    impl Visitor for Check<'_> {
        type Output = ();
        fn visit<D: Portable>(self, name: &str) {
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

impl Portable for Index {}

impl Portable for ProfileKeys {
    fn note_gains(&self, before: &Self, gains: &mut Gains) {
        gains.add(Thing::Key, self.count() - before.count());
    }
}

impl Portable for Expeditions {
    fn note_gains(&self, before: &Self, gains: &mut Gains) {
        let is_new = |saved: &&_| before.unfinished().all(|own| own != *saved);
        gains.add(Thing::Expedition, self.unfinished().filter(is_new).count());
    }
}

impl Portable for Collection {
    const IS_COPIED_BEFORE_IMPORT: bool = true;

    fn import(&mut self, other: &Self, context: &ImportContext) {
        match &context.keys {
            Some(keys) => self.import(keys, other),
            None => self.merge(other),
        }
    }

    fn note_gains(&self, before: &Self, gains: &mut Gains) {
        let (mut new, mut trained) = (0, 0);
        for pet in self.monsters.iter() {
            let own = before.monsters.get(profile::MonsterId::of(&pet));
            (new, trained) =
                (new + usize::from(own.is_none()), trained + usize::from(own.is_some_and(|own| own != pet)));
        }
        gains.add(Thing::Monster, new);
        gains.add(Thing::TrainedMonster, trained);
        gains.add(
            Thing::TradedMonster,
            before
                .monsters
                .iter()
                .filter(|pet| self.monsters.get(profile::MonsterId::of(pet)).is_none())
                .count(),
        );
        let structures = |kept: &Self| kept.plots(BuildSite::Camp).iter().count();
        gains.add(Thing::Structure, structures(self) - structures(before));
        let materials = self.materials().0.into_iter().zip(before.materials().0);
        gains.add(
            Thing::Material,
            materials.map(|(now, before)| usize::from(now.saturating_sub(before))).sum(),
        );

        let is_known = |charter| before.guilds.iter().any(|it| it.is_active() && it.guild.id() == charter);
        let joined =
            self.guilds.iter().enumerate().filter(|(_, it)| it.is_active() && !is_known(it.guild.id()));
        for (place, membership) in joined {
            let name = membership.guild.settings().name.to_string();
            if place == 0 { &mut gains.guilds } else { &mut gains.waiting_guilds }.push(name);
        }
        if gains.is_empty() && self != before {
            gains.add(Thing::OtherProgress, 1);
        }
    }
}
