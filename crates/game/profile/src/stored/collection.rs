//! Where the collection is kept.

use store::Store;

use crate::{Collection, Haul};

pub const FILE: &str = "collection.toml";

pub fn load(store: &Store) -> Collection {
    store.load(FILE)
}

/// Makes `edit` both to `own` and in the store.
pub fn change(store: &Store, own: &mut Collection, edit: impl Fn(&mut Collection) + Send + Sync + 'static) {
    edit(own);
    store.change(FILE, edit);
}

pub fn keep(store: &Store, haul: Haul) {
    store.change(FILE, move |stored: &mut Collection| stored.take_in(&haul));
}

#[cfg(test)]
mod tests {
    use crate::{CAPACITY, Id, Site, Stage};
    use sim::camp::Structure;
    use sim::wilds::{Boon, Materials, Pet, Quest, Species};

    use super::*;
    use store::samples::read;

    const SAMPLE: &str = include_str!("../../../../../tests/samples/collection-v1.toml");

    fn haul(catches: Vec<Pet>) -> Haul {
        let (companion, materials) = (catches.first().copied(), Materials([3, 0, 1, 0]));
        Haul { catches, companion, materials, ..Haul::empty(Id(9)) }
    }

    fn summary(collection: &Collection) -> Vec<(u64, Species, u8)> {
        collection.pets().map(|pet| (pet.id(), pet.species(), pet.level)).collect()
    }

    #[test]
    fn the_format_1_sample_opens_whole() {
        let collection: Collection = read(SAMPLE);
        assert_eq!(
            summary(&collection),
            [(0xa1, Species::Puffcap, 3), (0xb2, Species::Glint, 8), (0xc3, Species::Midge, 1)]
        );
        assert_eq!(collection.team().iter().map(Pet::is_rare).collect::<Vec<_>>(), [true, false]);
        assert_eq!(collection.materials(), Materials([30, 39, 15, 9]));
        let built = |site| Vec::from_iter(collection.plots(site).iter().map(|(_, structure)| structure));
        assert_eq!(
            [built(Site::Camp), built(Site::House)],
            [vec![Structure::Tent, Structure::Fence], vec![Structure::Pot]]
        );
        assert_eq!(&*collection.membership().unwrap().guild.style().name, "Night Owls");
        assert_eq!(Vec::from_iter(collection.deals().map(|(_, deal)| deal.stage == Stage::Pledged)), [true]);
        assert!(collection.is_in_trade(Id(0xc3)) && collection.quests_taken().has(Quest::Hoard));
        assert_eq!((collection.dish(), collection.trophies().wins), (Some(Boon::Calm), 1));
        assert!(collection.has_done(Quest::OwnMedicine) && collection.has_met(Species::Thornmother));
    }

    #[test]
    fn a_haul_counts_once_however_often_and_in_whatever_order_it_is_taken_in() {
        let first = Pet::new(1, Species::Jink, 2, false);
        let later = Haul { companion: Some(Pet::new(1, Species::Jink, 4, false)), ..haul(vec![first]) };
        let mut collection = Collection::default();
        [&haul(vec![first]), &later, &haul(vec![first]), &later]
            .into_iter()
            .for_each(|haul| collection.take_in(haul));
        assert_eq!(summary(&collection), [(1, Species::Jink, 4)]);
        assert_eq!(collection.materials(), Collection::default().materials().plus(later.materials));

        collection.release(Id(1));
        collection.take_in(&later);
        assert_eq!(collection.count(), 0);
    }

    #[test]
    fn a_full_collection_says_so_and_drops_nothing() {
        let mut collection = Collection::default();
        collection
            .take_in(&haul((1..CAPACITY as u64).map(|id| Pet::new(id, Species::Burr, 1, false)).collect()));
        assert_eq!(collection.outfit().places_lacking, 11);
        collection.take_in(&haul([5000, 5001].map(|id| Pet::new(id, Species::Burr, 1, false)).into()));
        assert_eq!(collection.outfit().places_lacking, 12);
        assert_eq!(read::<Collection>(&store::to_text(&collection)).count(), CAPACITY + 1);
    }

    #[test]
    fn an_edited_monster_is_held_to_the_rules_and_stays_as_it_was_written() {
        let edited =
            SAMPLE.replace("level = 3", "level = 999").replace("species = \"midge\"", "species = \"regent\"");
        let collection: Collection = read(&edited);
        assert_eq!(summary(&collection), [(0xa1, Species::Puffcap, 10), (0xb2, Species::Glint, 8)]);
        assert!(collection.outfit().is_sound() && store::to_text(&collection).contains("regent"));
    }

    #[test]
    fn with_no_copy_damage_loses_only_the_part_that_it_is_in() {
        let damaged = SAMPLE.replace("level = 8", "lev\0el 8").replace("[2, 5, 4, 1]", "[2, 5");
        let (collection, notice) = store::samples::salvage::<Collection>(&damaged);
        assert!(notice.contains("was damaged"), "{notice}");
        assert_eq!(summary(&collection), [(0xa1, Species::Puffcap, 3), (0xc3, Species::Midge, 1)]);
        assert_eq!(
            collection.materials().plus(Materials([2, 5, 4, 1])),
            read::<Collection>(SAMPLE).materials()
        );
        assert!(collection.membership().is_some() && collection.plots(Site::Camp).has(Structure::Tent));
    }
}
