//! The cup: its table, its votes, and its survival of a crash.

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
            self.run(500);
        }
        panic!("the match never ended");
    }
}

fn cup_of(matches: u8, peers: usize) -> TestRoom {
    let mut table = TestRoom::lobby(peers, 150);
    let settings = &mut table.room(0).lobby.settings;
    (settings.cup_matches, settings.level) = (matches, Level::Hard);
    settings.rules = Rules { score_target: 3, ..Rules::usual(Mode::Deathmatch) };
    table.started()
}

#[test]
fn the_winner_of_the_vote_is_played_and_the_cup_ends_with_awards_and_then_begins_again() {
    let mut table = cup_of(2, 3);
    let first = table.play_out(0).run(1000).cup(1);
    let winner = first.table()[0].1;
    assert_eq!((first.played, winner.points, winner.wins, winner.kills), (1, 3, 1, 3));

    (0..3).for_each(|who| table.room(who).vote(if who == 0 { 0 } else { 2 }));
    let mut table = table.started();
    let world = &table.game(1).tail;
    assert_eq!(
        (world.mode(), world.variants()),
        (first.ballot[2].rules.mode, first.ballot[2].rules.variants)
    );

    let last = table.play_out(0).run(1000).cup(2);
    assert!(last.is_over() && last.ballot.is_empty() && last == table.cup(0));
    assert!(last.awards().iter().any(|award| matches!(award, Award::Nemesis { who, of, .. } if who != of)));
    assert_eq!(table.started().cup(1).played, 0);
}

#[test]
fn a_result_is_counted_once_whenever_the_coordinator_crashes() {
    for crash_after_ms in [0, 80, 160, 240, 1000] {
        let mut table = cup_of(3, 3);
        table.run(15_000).room(0).order(Order::EndMatch);
        table.until(|table| table.room(0).match_in_play().is_none());
        table.run(crash_after_ms).set_state(0, NodeState::Dead).run(5000);
        let cup = table.cup(1);
        assert!(
            cup.played == 1 && cup.entrants.len() == 3 && cup == table.cup(2),
            "{crash_after_ms}: {cup:?}"
        );
    }
}
