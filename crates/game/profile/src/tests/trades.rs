//! Trades, including those that are cut short by a crash.

use sim::Rng;

use super::*;

/// The monsters of players 0 and 1, before and after the trade that `TestRoom::with_open_trade` sets up.
const BEFORE: [[u64; 3]; 2] = [[1, 2, 3], [11, 12, 13]];
const AFTER: [[u64; 3]; 2] = [[2, 3, 11], [1, 12, 13]];

fn wood(collection: &Collection) -> u16 {
    collection.materials().0[0]
}

/// Asserts that the trade either happened on both sides or on neither, with nothing unsettled. Returns whether it
/// happened.
fn assert_settled(room: &TestRoom, context: &str) -> bool {
    let owned = [0, 1].map(|player| monster_ids(&room.stored[player]));
    let (woods, whole) = ([0, 1].map(|player| wood(&room.stored[player])), wood(&starting_collection(0)));
    let is_made = owned == AFTER && woods == [whole - 7, whole + 7];
    assert!(is_made || (owned == BEFORE && woods == [whole; 2]), "{context}: {owned:?}, {woods:?}");
    let mut trades = room.stored.iter().flat_map(|collection| collection.trades.iter());
    assert!(
        trades.all(|(_, trade)| matches!(trade.stage, TradeStage::Completed { is_acknowledged: true, .. })),
        "{context}"
    );
    is_made
}

#[test]
fn both_confirm_and_each_has_what_the_other_offered() {
    let (mut room, nodes) = TestRoom::with_open_trade();
    room.confirm(nodes[0]);
    room.run();
    assert!(!assert_settled(&room, "one yes") && room.view(nodes[1]).trade.unwrap().has_partner_confirmed);
    room.confirm(nodes[1]);
    room.run();
    assert!(assert_settled(&room, "two"));
    for node in nodes {
        assert!(
            matches!(room.window(node).events[..], [CampEvent::Traded(_)]) && room.view(node).trade.is_none()
        );
    }
}

#[test]
fn any_change_clears_both_confirmations_and_a_yes_to_what_was_there_before_does_not_count() {
    let (mut room, [ada, bo]) = TestRoom::with_open_trade();
    let shown = room.view(ada).trade.unwrap().contract.unwrap();
    room.confirm(ada);
    room.run();
    room.offer(bo, ada, &[12], 0);
    room.run();
    room.confirm(bo);
    room.request(ada, CampRequest::Confirm(shown));
    room.run();
    assert!(!room.view(ada).trade.unwrap().is_confirmed);
    assert!(!assert_settled(&room, "changed"));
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
                let (mut room, nodes) = TestRoom::with_open_trade();
                nodes.into_iter().for_each(|node| room.confirm(node));
                room.steps_left = cut;
                let mut rng = Rng::new(seed);
                for _ in 0..150 {
                    match rng.below(3) as usize {
                        2 => room.deliver_one(),
                        index => room.run_window(index),
                    }
                }
                if room.steps_left > 0 {
                    assert!(assert_settled(&room, &context) && cut > 8);
                    break 'cuts;
                }
                room.steps_left = usize::MAX;
                (0..2).filter(|&player| crashes[player]).for_each(|player| room.crash(nodes[player]));
                room.run();
                for (stored, takes_back) in room.stored.iter_mut().zip(takes_back) {
                    let unfinished: Vec<_> =
                        stored.trades.iter().map(|(id, _)| id).filter(|_| takes_back).collect();
                    unfinished.into_iter().for_each(|id| stored.trades.take_back(id));
                    assert_eq!(stored.monsters.count(), 3, "{context}");
                }
                (0..2).filter(|&player| crashes[player]).for_each(|player| _ = room.open(player));
                room.run();
                endings[usize::from(assert_settled(&room, &context))] += 1;
            }
        }
    }
    assert!(endings.iter().all(|&count| count > 100), "{endings:?}");
}

#[test]
fn a_monster_that_is_offered_in_two_windows_at_once_is_traded_once() {
    for seed in 0..40 {
        let mut room = TestRoom::of(3);
        let nodes @ [first, second, bo, cy] = room.meet([0, 0, 1, 2]);
        for (node, partner, monster) in [(first, bo, 1), (second, cy, 1), (bo, first, 11), (cy, second, 21)] {
            room.offer(node, partner, &[monster], 0);
        }
        room.run();
        nodes.into_iter().for_each(|node| room.confirm(node));
        let mut rng = Rng::new(seed);
        for _ in 0..200 {
            match rng.below(8) as usize {
                4.. => room.deliver_one(),
                index => room.run_window(index),
            }
        }
        room.run();
        let mut all: Vec<_> = room.stored.iter().flat_map(monster_ids).collect();
        all.sort();
        assert_eq!(all, [1, 2, 3, 11, 12, 13, 21, 22, 23], "seed {seed}");
        assert!(
            room.stored.iter().all(|stored| stored.monsters.count() == 3)
                && room.stored[0].monsters.get(MonsterId(1)).is_none()
        );
    }
}

#[test]
fn what_a_pending_trade_holds_cannot_be_let_go_trained_or_spent_until_it_is_taken_back() {
    let (mut room, nodes) = TestRoom::with_open_trade();
    nodes.into_iter().for_each(|node| room.confirm(node));
    room.run_window(1);
    room.deliver_one();
    (0..2).for_each(|_| room.run_window(0));
    let stored = &mut room.stored[0];
    stored.release_monster(MonsterId(1));
    assert!(
        stored.trades.holds_monster(MonsterId(1))
            && !stations::can_train(stored, MonsterId(1))
            && monster_ids(stored) == BEFORE[0]
    );
    assert_eq!(wood(stored), wood(&starting_collection(0)) - 7);
    let (trade, _) = stored.trades.iter().next().unwrap();
    stored.trades.take_back(trade);
    assert!(!stored.trades.holds_monster(MonsterId(1)) && wood(stored) == wood(&starting_collection(0)));
}

#[test]
fn a_monster_can_be_traded_back_and_an_old_copy_of_a_profile_undoes_neither_trade() {
    let (mut room, nodes @ [ada, bo]) = TestRoom::with_open_trade();
    let mut copies = vec![room.stored[0].clone()];
    for (expected, [gives, gets]) in [(AFTER, [1, 11]), (BEFORE, [11, 1])] {
        room.offer(ada, bo, &[gives], 0);
        room.offer(bo, ada, &[gets], 0);
        room.run();
        nodes.into_iter().for_each(|node| room.confirm(node));
        room.run();
        copies.iter().for_each(|copy| room.stored[0].import(&keys(0), copy));
        assert_eq!([0, 1].map(|player| monster_ids(&room.stored[player])), expected);
        copies.push(room.stored[0].clone());
    }
}
