//! One profile taken into another, and those that the last release stored.

use super::*;

fn released_profile(collection: &str, key_file: &str) -> (Collection, Keyring) {
    let secret = hex::decode(key_file.split('"').nth(1).unwrap()).unwrap();
    (read(collection), Keyring::new(Signer::new(secret.try_into().unwrap()), []))
}

/// The figures are what that release's `riposte guild` and `riposte collection` printed.
#[test]
fn two_members_format_1_profiles_open_whole_and_their_records_still_merge() {
    use Structure::*;
    let (disks, keys) = [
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
    let mut meeting = Meeting { disks, keys, ..Meeting::of(0) };
    let state = |kept: &Collection| {
        let house = Vec::from_iter(kept.plots(Site::House).iter().map(|(_, structure)| structure));
        (kept.count(), kept.materials().0, house)
    };
    assert_eq!(state(&meeting.disks[0]), (9, [28, 30, 14, 6], vec![Tent, Pot, Boulder, Tree]));
    assert_eq!(state(&meeting.disks[1]), (9, [38, 24, 20, 4], vec![Tent, Pot, Fence, Pen]));

    meeting.disks = meeting.disks.iter().map(|kept| read(&store::to_text(kept))).collect();
    meeting.gather([0, 1]);
    assert_eq!(state(&meeting.disks[0]), (9, [28, 30, 14, 6], vec![Tent, Pot, Boulder, Tree, Pen]));
    assert_eq!(state(&meeting.disks[1]), (9, [39, 24, 20, 4], vec![Tent, Pot, Boulder, Tree, Pen]));
}

#[test]
fn an_import_adds_its_key_and_both_guilds_go_on_working() {
    let mut meeting = Meeting::in_a_guild(2);
    meeting.disks[2].found_guild(&keys(2), &Name::default(), &Style::default(), [8; 32], 0);
    meeting.import(2, &keys(1), &meeting.disks[1].clone());
    meeting.put(2, 0, Some(Structure::Fence)).unwrap();
    assert_eq!(meeting.guild(2).founder(), signer(2).key());

    meeting.disks[2].leave_guild(&meeting.keys[2]);
    meeting.put(2, 1, Some(Structure::Tent)).unwrap();
    meeting.gather([0, 2]);
    assert!(meeting.disks[0].plots(Site::House).has(Structure::Tent));
}

#[test]
fn a_trade_that_was_cut_short_settles_on_the_device_that_imported_it() {
    let (mut meeting, nodes) = Meeting::at_a_table();
    nodes.into_iter().for_each(|node| meeting.confirm(node));
    while meeting.disks[..2].iter().any(|kept| kept.deals().count() == 0) {
        meeting.steps_left = 1;
        meeting.talk();
    }
    assert!(meeting.disks[0].is_in_trade(Id(1)));
    meeting.steps_left = usize::MAX;
    meeting.import(2, &keys(0), &meeting.disks[0].clone());
    meeting.gather([2, 1]);
    assert_eq!(
        [1, 2].map(|player| ids(&meeting.disks[player])),
        [vec![1, 12, 13], vec![2, 3, 11, 21, 22, 23]]
    );
}

#[test]
fn an_import_brings_back_what_was_let_go_or_taken_down_and_builds_nothing_twice() {
    let mut kept = collection(0);
    let built =
        [(0, Structure::Tent), (1, Structure::Pot)].map(|(at, it)| Layout::default().put(plot(at), Some(it)));
    kept.build(Site::Camp, &built, &keys(0)).unwrap();
    let export = kept.clone();
    let layout = kept.layout(Site::Camp);
    let moved = Change::Move { piece: layout.get(plot(0)).unwrap(), from: plot(0), to: plot(5) };
    kept.build(Site::Camp, &[moved, layout.put(plot(1), None)], &keys(0)).unwrap();
    kept.release(Id(2));

    let mut older = export.clone();
    older.import(&keys(0), &kept);
    kept.import(&keys(0), &export);
    assert_eq!([ids(&kept), ids(&older)], [[1, 2, 3]; 2]);
    assert_eq!((kept.materials(), kept.released()), (export.materials(), Vec::new()));
}

#[test]
fn materials_that_two_copies_both_spent_are_forgiven_and_later_earnings_count_in_full() {
    let [mut one, mut other] = [Structure::Tent, Structure::Post].map(|structure| {
        let mut kept = Collection::default();
        let change = Layout::default().put(plot(structure as i32), Some(structure));
        kept.build(Site::Camp, &[change], &keys(0)).unwrap();
        kept
    });
    one.import(&keys(0), &other);
    other.import(&keys(0), &one);
    other.take_in(&Haul { materials: Materials([3, 0, 0, 0]), ..Haul::empty(Id(1)) });
    assert_eq!([&one, &other].map(|kept| kept.materials().0[0]), [0, 3]);
}

#[test]
fn the_last_monsters_to_be_let_go_can_be_brought_back_as_they_were() {
    let mut kept = collection(0);
    kept.lead_with(Id(3));
    let before = kept.clone();
    [1, 3].into_iter().for_each(|id| kept.release(Id(id)));
    assert_eq!((ids(&kept), Vec::from_iter(kept.released().iter().map(Pet::id))), (vec![2], vec![3, 1]));
    [1, 3].into_iter().for_each(|id| kept.bring_back(Id(id)));
    assert_eq!(kept, before);

    let catches = Vec::from_iter((100..300).map(|id| Pet::new(id, Species::Burr, 1, false)));
    kept.take_in(&Haul { catches, ..Haul::empty(Id(2)) });
    (100..300).for_each(|id| kept.release(Id(id)));
    assert_eq!((kept.released().len(), kept.released()[0].id()), (MAX_RELEASED, 299));
}
