//! Loads the collection from the store, and changes it there.

use store::Store;

use crate::collection::{Collection, ExpeditionRewards};

pub const FILE: &str = "collection.toml";

pub fn load(store: &Store) -> Collection {
    store.load(FILE)
}

/// Applies `edit` to the caller's copy at once, and queues it for the stored collection.
pub fn change(
    store: &Store,
    in_memory: &mut Collection,
    edit: impl Fn(&mut Collection) + Send + Sync + 'static,
) {
    edit(in_memory);
    store.change(FILE, edit);
}

pub fn add_rewards(store: &Store, rewards: ExpeditionRewards) {
    store.change(FILE, move |stored: &mut Collection| stored.add_rewards(&rewards));
}

#[cfg(test)]
mod tests {
    use sim::camp::Structure;
    use sim::wilds::{Boon, Materials, Pet, Quest, Species};
    use store::samples::read;

    use super::*;
    use crate::{BuildSite, ExpeditionId, MAX_MONSTERS, MonsterId};

    const SAMPLE: &str = include_str!("../../../../../tests/samples/collection-v1.toml");

    fn rewards(catches: Vec<Pet>) -> ExpeditionRewards {
        let (companion, materials) = (catches.first().copied(), Materials([3, 0, 1, 0]));
        ExpeditionRewards { catches, companion, materials, ..ExpeditionRewards::empty(ExpeditionId(9)) }
    }

    fn summary(collection: &Collection) -> Vec<(u64, Species, u8)> {
        collection.monsters.iter().map(|pet| (pet.id(), pet.species(), pet.level)).collect()
    }

    #[test]
    fn the_format_1_sample_opens_whole() {
        let collection: Collection = read(SAMPLE);
        assert_eq!(
            summary(&collection),
            [(0xa1, Species::Puffcap, 3), (0xb2, Species::Glint, 8), (0xc3, Species::Midge, 1)]
        );
        assert_eq!(collection.monsters.team().iter().map(Pet::is_rare).collect::<Vec<_>>(), [true, false]);
        assert_eq!(collection.materials(), Materials([30, 39, 15, 9]));
        let built = |site| Vec::from_iter(collection.plots(site).iter().map(|(_, structure)| structure));
        assert_eq!(
            [built(BuildSite::Camp), built(BuildSite::GuildHouse)],
            [vec![Structure::Tent, Structure::Fence], vec![Structure::Pot]]
        );
        assert_eq!(&*collection.guilds.current().unwrap().guild.settings().name, "Night Owls");
        assert_eq!(Vec::from_iter(collection.trades.iter().map(|(_, trade)| trade.is_pending())), [true]);
        assert!(
            collection.trades.holds_monster(MonsterId(0xc3))
                && collection.wilds.quests_taken().contains(Quest::Hoard)
        );
        assert_eq!((collection.wilds.dish(), collection.trophies().wins), (Some(Boon::Calm), 1));
        assert!(collection.wilds.has_done(Quest::OwnMedicine) && collection.has_met(Species::Thornmother));
    }

    #[test]
    fn rewards_count_once_however_often_and_in_whatever_order_they_are_added() {
        let first = Pet::new(1, Species::Jink, 2, false);
        let later = ExpeditionRewards {
            companion: Some(Pet::new(1, Species::Jink, 4, false)),
            ..rewards(vec![first])
        };
        let mut collection = Collection::default();
        [&rewards(vec![first]), &later, &rewards(vec![first]), &later]
            .into_iter()
            .for_each(|rewards| collection.add_rewards(rewards));
        assert_eq!(summary(&collection), [(1, Species::Jink, 4)]);
        assert_eq!(collection.materials(), Collection::default().materials().plus(later.materials));

        collection.release_monster(MonsterId(1));
        collection.add_rewards(&later);
        assert_eq!(collection.monsters.count(), 0);
    }

    #[test]
    fn a_full_collection_says_so_and_drops_nothing() {
        let mut collection = Collection::default();
        collection.add_rewards(&rewards(
            (1..MAX_MONSTERS as u64).map(|id| Pet::new(id, Species::Burr, 1, false)).collect(),
        ));
        assert_eq!(collection.loadout().places_lacking, 11);
        collection.add_rewards(&rewards([5000, 5001].map(|id| Pet::new(id, Species::Burr, 1, false)).into()));
        assert_eq!(collection.loadout().places_lacking, 12);
        assert_eq!(read::<Collection>(&store::to_text(&collection)).monsters.count(), MAX_MONSTERS + 1);
    }

    #[test]
    fn an_edited_monster_is_held_to_the_rules_and_stays_as_it_was_written() {
        let edited =
            SAMPLE.replace("level = 3", "level = 999").replace("species = \"midge\"", "species = \"regent\"");
        let collection: Collection = read(&edited);
        assert_eq!(summary(&collection), [(0xa1, Species::Puffcap, 10), (0xb2, Species::Glint, 8)]);
        assert!(collection.loadout().is_valid() && store::to_text(&collection).contains("regent"));
    }

    #[test]
    fn with_no_copy_damage_loses_only_the_part_that_it_is_in() {
        let damaged = SAMPLE.replace("level = 8", "lev\0el 8").replace("[2, 5, 4, 1]", "[2, 5");
        let (collection, repair) = store::samples::open_without_copy::<Collection>(&damaged);
        assert!(matches!(repair.damage[0], store::Damage::ParseErrors(_)), "{repair:?}");
        assert_eq!(summary(&collection), [(0xa1, Species::Puffcap, 3), (0xc3, Species::Midge, 1)]);
        assert_eq!(
            collection.materials().plus(Materials([2, 5, 4, 1])),
            read::<Collection>(SAMPLE).materials()
        );
        assert!(
            collection.guilds.current().is_some() && collection.plots(BuildSite::Camp).has(Structure::Tent)
        );
    }
}
