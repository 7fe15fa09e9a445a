//! The log gives the true reason for what a room did.

use super::*;

/// Returns the causes of the first proposal that `who` makes after `act`.
fn causes_after(who: usize, act: impl FnOnce(&mut TestRoom)) -> (TestRoom, Vec<Cause>) {
    let mut table = TestRoom::playing(3, 100);
    table.decisions[who].clear();
    act(&mut table);
    table.run(3000);
    let causes = table.decisions[who].iter().find_map(|decision| match decision {
        Decision::Proposed { causes, .. } => Some(causes.clone()),
        _ => None,
    });
    (table, causes.expect("there was a proposal"))
}

#[test]
fn each_way_of_losing_a_member_is_told_apart() {
    let absence_after = |act: fn(&mut TestRoom)| {
        let (table, causes) = causes_after(0, act);
        let [Cause::Absent(node, absence)] = causes[..] else { panic!("{causes:?}") };
        assert_eq!(node, table.id(2));
        absence
    };
    assert_eq!(absence_after(|table| table.room(2).net.leave()), Absence::Left);
    assert_eq!(absence_after(|table| _ = table.set_state(2, NodeState::Dead)), Absence::Silent);
    assert_eq!(absence_after(|table| table.room(2).net.preferences.wants_seat = false), Absence::Elsewhere);
    let kick = |table: &mut TestRoom| {
        let target = table.id(2);
        table.room(0).net.kick(target);
    };
    assert_eq!(absence_after(kick), Absence::Kicked);
}

#[test]
fn a_join_and_a_repair_give_their_causes() {
    let (table, causes) = causes_after(0, |table| _ = table.join());
    assert_eq!(causes, [Cause::Joining(table.id(3))]);
    let is_outranked =
        |decision: &Decision| matches!(decision, Decision::BecameGuest(Demotion::Outranked { .. }));
    assert!(table.decisions[3].iter().any(is_outranked));

    let (table, causes) = causes_after(0, |table| table.room(1).net.corrupt_tail(plant_desync));
    assert_eq!(causes, [Cause::ChecksumsDiffer]);
    let strike = Decision::Struck { node: table.id(1), offence: Offence::Diverging, strikes: 1 };
    assert!(table.decisions[0].contains(&strike));
}

#[test]
fn a_sleeper_says_that_it_slept() {
    let mut table = TestRoom::playing(2, 100);
    table.set_state(1, NodeState::Asleep).run(2000).set_state(1, NodeState::Running).run(8);
    assert!(table.decisions[1].contains(&Decision::BecameGuest(Demotion::Slept { ms: 2008 })));
}
