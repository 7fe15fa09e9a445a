//! What the coordinator can order, and what any player can ask for.

use sim::{Handicap, Mode, Team};

use super::*;

impl TestRoom {
    pub fn order(&mut self, who: usize, order: Order) -> &mut Self {
        self.room(who).order(order);
        self.run_ms(1000)
    }

    /// Returns each peer's team, as the last peer sees them.
    fn teams(&mut self) -> Vec<Team> {
        let count = self.notices.len();
        let nodes: Vec<_> = (0..count).map(|who| self.id(who)).collect();
        let seats = self.room(count - 1).view().seats;
        nodes
            .into_iter()
            .map(|node| seats.iter().find(|seat| seat.node == Some(node)).unwrap().team)
            .collect()
    }
}

fn teams_lobby(peers: usize) -> TestRoom {
    let mut test_room = TestRoom::lobby(peers, 100);
    test_room.room(0).lobby.settings.rules = Rules::endless(Mode::Teams);
    test_room
}

#[test]
fn uneven_teams_that_the_coordinator_has_set_are_kept_and_nobody_else_can_set_them() {
    let mut test_room = teams_lobby(4);
    test_room.order(1, Order::Move(Seat::new(0), Team::Blue)).order(0, Order::Move(Seat::new(1), Team::Red));
    assert_eq!(test_room.started().teams(), [Team::Red, Team::Red, Team::Red, Team::Blue]);
}

#[test]
fn a_match_never_starts_with_a_team_empty() {
    let mut test_room = teams_lobby(2);
    test_room.order(0, Order::Move(Seat::new(1), Team::Red));
    assert_eq!(test_room.started().teams(), [Team::Red, Team::Blue]);
}

#[test]
fn a_shuffle_deals_even_teams_and_not_always_the_same() {
    let mut test_room = teams_lobby(4);
    let deals: Vec<_> = (0..6).map(|_| test_room.order(0, Order::Shuffle).teams()).collect();
    assert!(deals.iter().all(|teams| teams.iter().filter(|&&team| team == Team::Red).count() == 2));
    assert!(deals.iter().any(|teams| *teams != deals[0]));
}

#[test]
fn a_request_to_switch_waits_for_a_swap_unless_it_evens_the_teams() {
    let mut test_room = teams_lobby(4);
    test_room.room(1).lobby.wants_team = Some(Team::Red);
    assert_eq!(test_room.run_ms(1000).teams()[1], Team::Blue);
    assert!(test_room.room(0).view().seats[1].asks_to_switch);
    test_room.room(2).lobby.wants_team = Some(Team::Blue);
    assert_eq!(test_room.run_ms(1000).teams(), [Team::Red, Team::Red, Team::Blue, Team::Blue]);

    let mut test_room = teams_lobby(3);
    test_room.room(2).lobby.wants_team = Some(Team::Blue);
    assert_eq!(test_room.run_ms(1000).teams(), [Team::Red, Team::Blue, Team::Blue]);
}

#[test]
fn in_mid_match_a_move_a_handicap_a_new_coordinator_and_an_end_reach_all_without_a_repair() {
    let mut test_room = teams_lobby(3).started();
    let (moved, heir) = (test_room.seat(2), test_room.id(2));
    test_room.order(0, Order::Move(moved, Team::Blue)).order(0, Order::Handicap(moved, Handicap::Heavy));
    test_room.order(0, Order::MakeCoordinator(heir)).order(0, Order::EndMatch);
    assert!(test_room.room(2).is_coordinator() && test_room.room(1).match_in_play().is_some());

    let world = &test_room.order(2, Order::EndMatch).game(1).tail;
    assert!(world.outcome().is_some());
    assert_eq!((world[moved].team(), world[moved].handicap()), (Team::Blue, Handicap::Heavy));
    test_room.assert_one_history(&[0, 1, 2]);
    assert!(!(0..3).any(|who| test_room.was_told(who, |notice| matches!(notice, Notice::Repaired(_)))));
    assert!(test_room.started().room(1).match_in_play().is_some());
}

#[test]
fn the_coordinator_can_start_without_the_idle() {
    let mut test_room = TestRoom::lobby(3, 100);
    assert!(test_room.order(1, Order::StartNow).room(2).current_match().is_none());
    assert!(test_room.order(0, Order::StartNow).room(2).match_in_play().is_some());
}

#[test]
fn a_warm_up_pose_is_seen_in_the_lobby_and_not_in_a_match() {
    let mut test_room = TestRoom::lobby(2, 100);
    let pose = Some(WarmUpPose { input: Input::from_bits(7), position: [900, 500] });
    test_room.room(1).lobby.warm_up = pose;
    assert_eq!(test_room.run_ms(300).room(0).view().seats[1].warm_up, pose);
    assert_eq!(test_room.started().room(0).view().seats[1].warm_up, None);
}
