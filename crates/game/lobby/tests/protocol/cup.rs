//! The cup: its test_room, its votes, and its survival of a crash.

use sim::{Level, Mode};

use super::*;

impl TestRoom {
    fn cup(&mut self, who: usize) -> Cup {
        self.room(who).epoch().roster.cup.clone().unwrap()
    }

    /// Lets bots play every seat until the match ends.
    fn play_out(&mut self, who: usize) -> &mut Self {
        self.held = (0..self.notices.len()).map(|who| (self.id(who), Input::AWAY)).collect();
        for _ in 0..1200 {
            if self.room(who).match_in_play().is_none() {
                return self;
            }
            self.run_ms(500);
        }
        panic!("the match never ended");
    }
}

fn cup_of(matches: u8, peers: usize) -> TestRoom {
    let mut test_room = TestRoom::lobby(peers, 150);
    let settings = &mut test_room.room(0).lobby.settings;
    (settings.cup_matches, settings.level) = (matches, Level::Hard);
    settings.rules = Rules { score_target: 3, ..Rules::usual(Mode::Deathmatch) };
    test_room.started()
}

#[test]
fn the_winner_of_the_vote_is_played_and_the_cup_ends_with_awards_and_then_begins_again() {
    let mut test_room = cup_of(2, 3);
    let first = test_room.play_out(0).run_ms(1000).cup(1);
    let winner = first.table()[0].1;
    assert_eq!((first.played, winner.points, winner.wins, winner.kills), (1, 3, 1, 3));

    (0..3).for_each(|who| test_room.room(who).vote(if who == 0 { 0 } else { 2 }));
    let mut test_room = test_room.started();
    let world = &test_room.game(1).tail;
    assert_eq!(
        (world.mode(), world.variants()),
        (first.ballot[2].rules.mode, first.ballot[2].rules.variants)
    );

    let last = test_room.play_out(0).run_ms(1000).cup(2);
    assert!(last.is_over() && last.ballot.is_empty() && last == test_room.cup(0));
    assert!(last.awards().iter().any(|award| matches!(award, Award::Nemesis { who, of, .. } if who != of)));
    assert_eq!(test_room.started().cup(1).played, 0);
}

#[test]
fn a_result_is_counted_once_whenever_the_coordinator_crashes() {
    for crash_after_ms in [0, 80, 160, 240, 1000] {
        let mut test_room = cup_of(3, 3);
        test_room.run_ms(15_000).room(0).order(Order::EndMatch);
        test_room.until(|test_room| test_room.room(0).match_in_play().is_none());
        test_room.run_ms(crash_after_ms).set_state(0, NodeState::Dead).run_ms(5000);
        let cup = test_room.cup(1);
        assert!(
            cup.played == 1 && cup.entrants.len() == 3 && cup == test_room.cup(2),
            "{crash_after_ms}: {cup:?}"
        );
    }
}
