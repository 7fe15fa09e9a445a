//! The log gives the true reason for what a room did.

use super::*;

/// Returns the causes of the first proposal that `who` makes after `act`.
fn causes_after(who: usize, act: impl FnOnce(&mut TestRoom)) -> (TestRoom, Vec<Cause>) {
    let mut test_room = TestRoom::playing(3, 100);
    test_room.decisions[who].clear();
    act(&mut test_room);
    test_room.run_ms(3000);
    let causes = test_room.decisions[who].iter().find_map(|decision| match decision {
        Decision::Proposed { causes, .. } => Some(causes.clone()),
        _ => None,
    });
    (test_room, causes.expect("there was a proposal"))
}

#[test]
fn each_way_of_losing_a_member_is_told_apart() {
    let absence_after = |act: fn(&mut TestRoom)| {
        let (test_room, causes) = causes_after(0, act);
        let [Cause::Absent(node, absence)] = causes[..] else { panic!("{causes:?}") };
        assert_eq!(node, test_room.id(2));
        absence
    };
    assert_eq!(absence_after(|test_room| test_room.room(2).net.leave()), Absence::Left);
    assert_eq!(absence_after(|test_room| _ = test_room.set_state(2, NodeState::Dead)), Absence::Silent);
    assert_eq!(
        absence_after(|test_room| test_room.room(2).net.preferences.wants_seat = false),
        Absence::Elsewhere
    );
    let kick = |test_room: &mut TestRoom| {
        let target = test_room.id(2);
        test_room.room(0).net.kick(target);
    };
    assert_eq!(absence_after(kick), Absence::Kicked);
}

#[test]
fn a_join_and_a_repair_give_their_causes() {
    let (test_room, causes) = causes_after(0, |test_room| _ = test_room.join());
    assert_eq!(causes, [Cause::Joining(test_room.id(3))]);
    let is_outranked =
        |decision: &Decision| matches!(decision, Decision::BecameGuest(Demotion::Outranked { .. }));
    assert!(test_room.decisions[3].iter().any(is_outranked));

    let (test_room, causes) = causes_after(0, |test_room| test_room.room(1).net.corrupt_tail(plant_desync));
    assert_eq!(causes, [Cause::ChecksumsDiffer]);
    let strike = Decision::Struck { node: test_room.id(1), offence: Offence::Diverging };
    assert!(test_room.decisions[0].contains(&strike));
}

#[test]
fn a_sleeper_says_that_it_slept() {
    let mut test_room = TestRoom::playing(2, 100);
    test_room.set_state(1, NodeState::Asleep).run_ms(2000).set_state(1, NodeState::Running).run_ms(8);
    assert!(test_room.decisions[1].contains(&Decision::BecameGuest(Demotion::Slept { ms: 2008 })));
}
