//! Who keeps a room when peers join it, who is kept out, and that nobody can hold it up.

use sim::{Button, Mode};

use super::*;

impl TestRoom {
    /// Adds a peer, and tells it that everyone else was here first, as the links would.
    fn arrive(&mut self) -> usize {
        let newcomer = self.join();
        for earlier in 0..newcomer {
            let earlier = self.id(earlier);
            self.room(newcomer).on_link_event(LinkEvent::Met { node: earlier, was_here_first: true });
        }
        newcomer
    }

    fn arrive_with_profile(&mut self, profile: u64) -> usize {
        let newcomer = self.arrive();
        self.room(newcomer).net.preferences.profile_id = Some(ProfileId(profile));
        newcomer
    }

    fn sever(&mut self, one: usize, other: usize) {
        self.network.cuts.extend([(self.id(one), self.id(other)), (self.id(other), self.id(one))]);
    }

    fn kick(&mut self, who: usize) -> &mut Self {
        let target = self.id(who);
        self.room(0).net.kick(target);
        self.run_ms(1500)
    }

    fn watch(&mut self, who: usize, watches: bool) -> &mut Self {
        self.room(who).net.preferences.wants_seat = !watches;
        self.run_ms(2000)
    }
}

#[test]
fn an_eager_newcomer_who_reaches_only_one_of_a_lobby_waits_and_pulls_nobody_out() {
    for unreachable in [0, 1] {
        let mut test_room = TestRoom::lobby(2, 100);
        let epoch = test_room.room(0).epoch().id;
        let late = test_room.arrive();
        test_room.sever(late, unreachable);
        test_room.room(late).lobby.settings.fill_to = 4;
        test_room.room(late).lobby.countdown_ms = 1000;
        test_room.room(late).set_ready(true);
        test_room.run_ms(8000);
        assert!(
            (0..2).all(|who| test_room.room(who).net.is_member() && test_room.room(who).epoch().id == epoch)
        );
        assert!(test_room.room(late).current_match().is_none());
        assert!(matches!(test_room.room(late).unseated(), Some(Unseated::Unreachable(_))));
    }
}

#[test]
fn a_newcomer_who_has_begun_a_match_alone_gives_it_up_for_the_hosts_lobby() {
    let mut test_room = TestRoom::lobby(1, 100);
    let late = test_room.arrive();
    test_room.sever(0, late);
    test_room.room(late).lobby.settings.fill_to = 4;
    test_room.room(late).set_ready(true);
    test_room.until(|test_room| test_room.room(late).current_match().is_some());
    test_room.network.heal();
    test_room.until(|test_room| test_room.room(late).epoch().members.len() == 2);
    assert!(test_room.room(0).is_coordinator() && test_room.room(late).current_match().is_none());
}

#[test]
fn a_host_stays_coordinator_and_keeps_the_settings_when_two_friends_meet_each_other_first() {
    let mut test_room = TestRoom::lobby(1, 100);
    test_room.room(0).lobby.settings.rules.mode = Mode::Control;
    let room_id = test_room.room(0).epoch().room_id;
    let friends = [test_room.arrive(), test_room.arrive()];
    test_room.network.cut_off(&[0], true, true);
    test_room.until(|test_room| test_room.room(friends[1]).epoch().members.len() == 2);
    test_room.network.heal();
    test_room.until(|test_room| test_room.room(0).epoch().members.len() == 3);
    test_room.run_ms(500);
    assert!(test_room.room(0).is_coordinator());
    for friend in friends {
        let room = test_room.room(friend);
        assert_eq!(
            (room.mode(), room.epoch().room_id, room.net.state().is_newcomer()),
            (Mode::Control, room_id, false)
        );
    }
}

#[test]
fn a_rooms_id_lasts_through_a_split_a_merge_and_the_loss_of_its_founder() {
    let mut test_room = TestRoom::playing(4, 100);
    let room_id = test_room.room(0).epoch().room_id;
    test_room.set_state(0, NodeState::Dead).network.cut_off(&[1], true, true);
    test_room.run_ms(4000).network.heal();
    test_room.settle();
    assert!((1..4).all(|who| test_room.room(who).epoch().room_id == room_id));
}

#[test]
fn a_player_who_never_gets_ready_is_waited_for_and_then_not() {
    for (peers, wait_ms) in [(2, 30_000), (3, 60_000)] {
        let mut test_room = TestRoom::lobby(peers, 100);
        test_room.room(1).set_ready(true);
        // A change of settings begins the wait again.
        test_room.run_ms(10_000).room(0).lobby.settings.fill_to = 4;
        assert_eq!(test_room.run_ms(wait_ms - 1500).room(1).view().patience_s, Some(2));
        assert!(test_room.until(|test_room| test_room.is_settled()) < 2000);
    }
}

#[test]
fn a_lobby_where_nobody_is_ready_never_starts() {
    assert!(TestRoom::lobby(2, 100).run_ms(70_000).room(0).current_match().is_none());
}

#[test]
fn a_spectator_can_be_kicked_and_then_neither_hears_nor_is_heard() {
    let mut test_room = TestRoom::playing(2, 100);
    let watcher = test_room.arrive();
    assert_eq!(test_room.watch(watcher, true).kick(watcher).room(watcher).unseated(), Some(Unseated::Kicked));
    [1, watcher].into_iter().for_each(|who| test_room.room(who).say(ChatLine::new("hello"), false));
    let heard = |test_room: &TestRoom, who, speaker| {
        test_room.was_told(
            who,
            |notice| matches!(notice, Notice::Chat { from, .. } if *from == test_room.id(speaker)),
        )
    };
    test_room.run_ms(500);
    assert!(heard(&test_room, 0, 1) && !heard(&test_room, 0, watcher) && !heard(&test_room, watcher, 1));
    test_room.assert_one_history(&[0, 1]);
}

#[test]
fn a_kick_keeps_out_every_window_of_that_profile_and_nobody_else() {
    let mut test_room = TestRoom::playing(2, 100);
    // The same profile's other window keeps the seat that it already has.
    let [kicked, _] = [7, 7].map(|profile| test_room.arrive_with_profile(profile));
    test_room.settle().kick(kicked).set_state(kicked, NodeState::Dead);
    let [new_window, stranger] = [7, 8].map(|profile| test_room.arrive_with_profile(profile));
    test_room.run_ms(4000);
    assert_eq!(
        [new_window, stranger].map(|who| test_room.room(who).unseated()),
        [Some(Unseated::Kicked), None]
    );
}

#[test]
fn a_coordinator_who_kicks_a_copy_of_its_own_tab_loses_only_the_copy() {
    let mut test_room = TestRoom::playing(2, 100);
    let player = test_room.id(0).player;
    let copy = test_room.join_as(player);
    assert_eq!(test_room.settle().kick(copy).room(copy).unseated(), Some(Unseated::Kicked));
    test_room.room(0).say(ChatLine::new("still here"), false);
    assert!(test_room.run_ms(500).was_told(1, |notice| matches!(notice, Notice::Chat { .. })));
    let reloaded = test_room.set_state(copy, NodeState::Dead).set_state(0, NodeState::Dead).join_as(player);
    assert_eq!(test_room.settle().room(reloaded).unseated(), None);
}

#[test]
fn the_bots_play_on_when_the_last_players_choose_to_watch_even_at_once() {
    for peers in [1, 2] {
        let mut test_room = TestRoom::lobby(peers, 100);
        test_room.room(0).lobby.settings.fill_to = 4;
        let mut test_room = test_room.started();
        let seat = test_room.seat(0);
        (0..peers).for_each(|who| test_room.room(who).net.preferences.wants_seat = false);
        let tick = test_room.run_ms(5000).game(0).tail.tick;
        let tail = *test_room.run_ms(1000).game(0).tail;
        assert!(tail.tick > tick + 50 && tail[seat].last_input.holds(Button::Away));
        let view = test_room.room(0).view();
        assert_eq!((view.own_seat, view.unseated), (None, Some(Unseated::Watching)));
        assert_eq!(test_room.watch(0, false).settle().room(0).view().own_seat, Some(seat));
    }
}

#[test]
fn a_coordinator_who_has_watched_coordinates_again() {
    for mut test_room in [TestRoom::lobby(3, 100), TestRoom::playing(3, 100)] {
        assert!(test_room.watch(0, true).room(1).is_coordinator());
        test_room.watch(0, false);
        assert_eq!([0, 1, 2].map(|who| test_room.room(who).is_coordinator()), [true, false, false]);
        assert_eq!(test_room.room(0).epoch().members.len(), 3);
    }
}

#[test]
fn a_host_who_is_watching_keeps_the_match_when_two_friends_meet_each_other_first() {
    let mut test_room = TestRoom::lobby(1, 100);
    test_room.room(0).lobby.settings.fill_to = 4;
    let mut test_room = test_room.started();
    let seed = test_room.watch(0, true).game(0).tail.seed;
    let friends = [test_room.arrive(), test_room.arrive()];
    test_room.network.cut_off(&[0], true, true);
    test_room.run_ms(1500).network.heal();
    assert_eq!(test_room.settle().game(friends[1]).tail.seed, seed);
}

#[test]
fn a_watching_coordinator_who_has_left_does_not_stop_the_next_from_returning() {
    let mut test_room = TestRoom::lobby(3, 100);
    test_room.watch(0, true).set_state(0, NodeState::Dead).run_ms(2000);
    assert!(test_room.watch(1, true).watch(1, false).room(1).is_coordinator());
}
