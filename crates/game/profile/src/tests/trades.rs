use sim::Rng;

use super::*;

const BEFORE: [[u64; 3]; 2] = [[1, 2, 3], [11, 12, 13]];
const AFTER: [[u64; 3]; 2] = [[2, 3, 11], [1, 12, 13]];

fn wood(collection: &Collection) -> u16 {
    collection.materials().0[0]
}

/// Returns whether it was made. Either way, nothing is left unfinished.
fn assert_settled(meeting: &Meeting, context: &str) -> bool {
    let owned = [0, 1].map(|player| ids(&meeting.disks[player]));
    let (woods, whole) = ([0, 1].map(|player| wood(&meeting.disks[player])), wood(&collection(0)));
    let is_made = owned == AFTER && woods == [whole - 7, whole + 7];
    assert!(is_made || (owned == BEFORE && woods == [whole; 2]), "{context}: {owned:?}, {woods:?}");
    let mut deals = meeting.disks.iter().flat_map(Collection::deals);
    assert!(deals.all(|(_, deal)| matches!(deal.stage, Stage::Done { is_answered: true, .. })), "{context}");
    is_made
}

#[test]
fn both_confirm_and_each_has_what_the_other_offered() {
    let (mut meeting, nodes) = Meeting::at_a_table();
    meeting.confirm(nodes[0]);
    meeting.talk();
    assert!(
        !assert_settled(&meeting, "one yes")
            && meeting.outlook(nodes[1]).table.unwrap().has_partner_confirmed
    );
    meeting.confirm(nodes[1]);
    meeting.talk();
    assert!(assert_settled(&meeting, "two"));
    for node in nodes {
        assert!(
            matches!(meeting.window(node).news[..], [News::Traded(_)])
                && meeting.outlook(node).table.is_none()
        );
    }
}

#[test]
fn any_change_clears_both_confirmations_and_a_yes_to_what_was_there_before_does_not_count() {
    let (mut meeting, [ada, bo]) = Meeting::at_a_table();
    let shown = meeting.outlook(ada).table.unwrap().contract.unwrap();
    meeting.confirm(ada);
    meeting.talk();
    meeting.offer(bo, ada, &[12], 0);
    meeting.talk();
    meeting.confirm(bo);
    meeting.wish(ada, Wish::Confirm(shown));
    meeting.talk();
    assert!(!meeting.outlook(ada).table.unwrap().is_confirmed);
    assert!(!assert_settled(&meeting, "changed"));
}

#[test]
fn a_trade_that_is_cut_at_any_message_or_write_costs_nobody_a_monster_and_settles_when_they_meet_again() {
    let mut endings = [0; 2];
    for seed in 0..6 {
        'cuts: for cut in 0.. {
            for (crashes, takes_back) in
                [[true, false], [false, true], [true, true]].into_iter().flat_map(|crashes| {
                    [[false, false], [true, false], [false, true], [true, true]]
                        .map(|takes_back| (crashes, takes_back))
                })
            {
                let context =
                    format!("seed {seed}, cut {cut}, crashes {crashes:?}, takes back {takes_back:?}");
                let (mut meeting, nodes) = Meeting::at_a_table();
                nodes.into_iter().for_each(|node| meeting.confirm(node));
                meeting.steps_left = cut;
                let mut rng = Rng::new(seed);
                for _ in 0..150 {
                    match rng.below(3) as usize {
                        2 => meeting.deliver_one(),
                        index => meeting.turn(index),
                    }
                }
                if meeting.steps_left > 0 {
                    assert!(assert_settled(&meeting, &context) && cut > 8);
                    break 'cuts;
                }
                meeting.steps_left = usize::MAX;
                (0..2).filter(|&player| crashes[player]).for_each(|player| meeting.crash(nodes[player]));
                meeting.talk();
                for (disk, takes_back) in meeting.disks.iter_mut().zip(takes_back) {
                    let unfinished: Vec<_> = disk.deals().map(|(id, _)| id).filter(|_| takes_back).collect();
                    unfinished.into_iter().for_each(|id| disk.take_back(id));
                    assert_eq!(disk.count(), 3, "{context}");
                }
                (0..2).filter(|&player| crashes[player]).for_each(|player| _ = meeting.open(player));
                meeting.talk();
                endings[usize::from(assert_settled(&meeting, &context))] += 1;
            }
        }
    }
    assert!(endings.iter().all(|&count| count > 100), "{endings:?}");
}

#[test]
fn a_monster_that_is_offered_in_two_windows_at_once_is_traded_once() {
    for seed in 0..40 {
        let mut meeting = Meeting::of(3);
        let nodes @ [first, second, bo, cy] = meeting.gather([0, 0, 1, 2]);
        for (node, partner, monster) in [(first, bo, 1), (second, cy, 1), (bo, first, 11), (cy, second, 21)] {
            meeting.offer(node, partner, &[monster], 0);
        }
        meeting.talk();
        nodes.into_iter().for_each(|node| meeting.confirm(node));
        let mut rng = Rng::new(seed);
        for _ in 0..200 {
            match rng.below(8) as usize {
                4.. => meeting.deliver_one(),
                index => meeting.turn(index),
            }
        }
        meeting.talk();
        let mut all: Vec<_> = meeting.disks.iter().flat_map(ids).collect();
        all.sort();
        assert_eq!(all, [1, 2, 3, 11, 12, 13, 21, 22, 23], "seed {seed}");
        assert!(meeting.disks.iter().all(|disk| disk.count() == 3) && meeting.disks[0].pet(Id(1)).is_none());
    }
}

#[test]
fn what_is_pledged_cannot_be_let_go_trained_or_spent_until_it_is_taken_back() {
    let (mut meeting, nodes) = Meeting::at_a_table();
    nodes.into_iter().for_each(|node| meeting.confirm(node));
    meeting.turn(1);
    meeting.deliver_one();
    (0..2).for_each(|_| meeting.turn(0));
    let disk = &mut meeting.disks[0];
    disk.release(Id(1));
    assert!(disk.is_in_trade(Id(1)) && !disk.can_drill(Id(1)) && ids(disk) == BEFORE[0]);
    assert_eq!(wood(disk), wood(&collection(0)) - 7);
    let (deal, _) = disk.deals().next().unwrap();
    disk.take_back(deal);
    assert!(!disk.is_in_trade(Id(1)) && wood(disk) == wood(&collection(0)));
}

#[test]
fn a_monster_can_be_traded_back_and_an_old_copy_of_a_profile_undoes_neither_trade() {
    let (mut meeting, nodes @ [ada, bo]) = Meeting::at_a_table();
    let mut copies = vec![meeting.disks[0].clone()];
    for (expected, [gives, gets]) in [(AFTER, [1, 11]), (BEFORE, [11, 1])] {
        meeting.offer(ada, bo, &[gives], 0);
        meeting.offer(bo, ada, &[gets], 0);
        meeting.talk();
        nodes.into_iter().for_each(|node| meeting.confirm(node));
        meeting.talk();
        copies.iter().for_each(|copy| meeting.disks[0].import(&keys(0), copy));
        assert_eq!([0, 1].map(|player| ids(&meeting.disks[player])), expected);
        copies.push(meeting.disks[0].clone());
    }
}
