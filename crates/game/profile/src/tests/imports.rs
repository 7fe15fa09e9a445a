//! Importing one profile into another, and reading the profiles that an earlier release stored.

use super::*;

fn released_profile(collection: &str, key_file: &str) -> (Collection, Keyring) {
    let secret = hex::decode(key_file.split('"').nth(1).unwrap()).unwrap();
    (read(collection), Keyring::new(Signer::new(secret.try_into().unwrap()), []))
}

/// The figures are what that release's `riposte guild` and `riposte collection` printed.
#[test]
fn two_members_format_1_profiles_open_whole_and_their_records_still_merge() {
    use Structure::*;
    let (stored, keys) = [
        released_profile(
            include_str!("../../../../../tests/samples/guild-v1/founder/collection.toml"),
            include_str!("../../../../../tests/samples/guild-v1/founder/profile.toml"),
        ),
        released_profile(
            include_str!("../../../../../tests/samples/guild-v1/member/collection.toml"),
            include_str!("../../../../../tests/samples/guild-v1/member/profile.toml"),
        ),
    ]
    .into_iter()
    .unzip();
    let mut room = TestRoom { stored, keys, ..TestRoom::of(0) };
    let state = |collection: &Collection| {
        let house =
            Vec::from_iter(collection.plots(BuildSite::GuildHouse).iter().map(|(_, structure)| structure));
        (collection.monsters.count(), collection.materials().0, house)
    };
    assert_eq!(state(&room.stored[0]), (9, [28, 30, 14, 6], vec![Tent, Pot, Boulder, Tree]));
    assert_eq!(state(&room.stored[1]), (9, [38, 24, 20, 4], vec![Tent, Pot, Fence, Pen]));

    room.stored = room.stored.iter().map(|collection| read(&store::to_text(collection))).collect();
    room.meet([0, 1]);
    assert_eq!(state(&room.stored[0]), (9, [28, 30, 14, 6], vec![Tent, Pot, Boulder, Tree, Pen]));
    assert_eq!(state(&room.stored[1]), (9, [39, 24, 20, 4], vec![Tent, Pot, Boulder, Tree, Pen]));
}

#[test]
fn an_import_adds_its_key_and_both_guilds_go_on_working() {
    let mut room = TestRoom::with_guild(2);
    membership::found_guild(
        &mut room.stored[2],
        &keys(2),
        &Name::default(),
        &GuildSettings::default(),
        [8; 32],
        0,
    );
    room.import(2, &keys(1), &room.stored[1].clone());
    room.put(2, 0, Some(Structure::Fence)).unwrap();
    assert_eq!(room.guild(2).id().founder, signer(2).key());

    room.leave_guild(2);
    room.put(2, 1, Some(Structure::Tent)).unwrap();
    room.meet([0, 2]);
    assert!(room.stored[0].plots(BuildSite::GuildHouse).has(Structure::Tent));
}

#[test]
fn a_trade_that_was_cut_short_settles_on_the_device_that_imported_it() {
    let (mut room, nodes) = TestRoom::with_open_trade();
    nodes.into_iter().for_each(|node| room.confirm(node));
    while room.stored[..2].iter().any(|collection| collection.trades.iter().count() == 0) {
        room.steps_left = 1;
        room.run();
    }
    assert!(room.stored[0].trades.holds_monster(MonsterId(1)));
    room.steps_left = usize::MAX;
    room.import(2, &keys(0), &room.stored[0].clone());
    room.meet([2, 1]);
    assert_eq!(
        [1, 2].map(|player| monster_ids(&room.stored[player])),
        [vec![1, 12, 13], vec![2, 3, 11, 21, 22, 23]]
    );
}

#[test]
fn an_import_brings_back_what_was_let_go_or_taken_down_and_builds_nothing_twice() {
    let mut collection = starting_collection(0);
    let built = [(0, Structure::Tent), (1, Structure::Pot)]
        .map(|(column, kind)| Layout::default().change_to(plot(column), Some(kind)));
    building::build(&mut collection, BuildSite::Camp, &built, &keys(0)).unwrap();
    let export = collection.clone();
    let layout = collection.layout(BuildSite::Camp);
    let moved = LayoutChange::Move { structure: layout.get(plot(0)).unwrap(), from: plot(0), to: plot(5) };
    building::build(&mut collection, BuildSite::Camp, &[moved, layout.change_to(plot(1), None)], &keys(0))
        .unwrap();
    collection.release_monster(MonsterId(2));

    let mut older = export.clone();
    older.import(&keys(0), &collection);
    collection.import(&keys(0), &export);
    assert_eq!([monster_ids(&collection), monster_ids(&older)], [[1, 2, 3]; 2]);
    assert_eq!((collection.materials(), collection.monsters.released()), (export.materials(), Vec::new()));
}

#[test]
fn materials_that_two_copies_both_spent_are_forgiven_and_later_earnings_count_in_full() {
    let [mut one, mut other] = [Structure::Tent, Structure::Post].map(|structure| {
        let mut collection = Collection::default();
        let change = Layout::default().change_to(plot(structure as i32), Some(structure));
        building::build(&mut collection, BuildSite::Camp, &[change], &keys(0)).unwrap();
        collection
    });
    one.import(&keys(0), &other);
    other.import(&keys(0), &one);
    other.add_rewards(&ExpeditionRewards {
        materials: Materials([3, 0, 0, 0]),
        ..ExpeditionRewards::empty(ExpeditionId(1))
    });
    assert_eq!([&one, &other].map(|collection| collection.materials().0[0]), [0, 3]);
}

#[test]
fn the_last_monsters_to_be_let_go_can_be_brought_back_as_they_were() {
    let mut collection = starting_collection(0);
    collection.monsters.set_companion(MonsterId(3));
    let before = collection.clone();
    [1, 3].into_iter().for_each(|id| collection.release_monster(MonsterId(id)));
    assert_eq!(
        (monster_ids(&collection), Vec::from_iter(collection.monsters.released().iter().map(Pet::id))),
        (vec![2], vec![3, 1])
    );
    [1, 3].into_iter().for_each(|id| collection.monsters.bring_back(MonsterId(id)));
    assert_eq!(collection, before);

    let catches = Vec::from_iter((100..300).map(|id| Pet::new(id, Species::Burr, 1, false)));
    collection.add_rewards(&ExpeditionRewards { catches, ..ExpeditionRewards::empty(ExpeditionId(2)) });
    (100..300).for_each(|id| collection.release_monster(MonsterId(id)));
    assert_eq!(
        (collection.monsters.released().len(), collection.monsters.released()[0].id()),
        (MAX_RELEASED, 299)
    );
}
