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
        self.run(1500)
    }

    fn watch(&mut self, who: usize, watches: bool) -> &mut Self {
        self.room(who).net.preferences.wants_seat = !watches;
        self.run(2000)
    }
}

#[test]
fn an_eager_newcomer_who_reaches_only_one_of_a_lobby_waits_and_pulls_nobody_out() {
    for unreachable in [0, 1] {
        let mut table = TestRoom::lobby(2, 100);
        let epoch = table.room(0).epoch().id;
        let late = table.arrive();
        table.sever(late, unreachable);
        table.room(late).lobby.settings.fill_to = 4;
        table.room(late).lobby.countdown_ms = 1000;
        table.room(late).set_ready(true);
        table.run(8000);
        assert!((0..2).all(|who| table.room(who).net.is_member() && table.room(who).epoch().id == epoch));
        assert!(table.room(late).current_match().is_none());
        assert!(matches!(table.room(late).unseated(), Some(Unseated::Unreachable(_))));
    }
}

#[test]
fn a_newcomer_who_has_begun_a_match_alone_gives_it_up_for_the_hosts_lobby() {
    let mut table = TestRoom::lobby(1, 100);
    let late = table.arrive();
    table.sever(0, late);
    table.room(late).lobby.settings.fill_to = 4;
    table.room(late).set_ready(true);
    table.until(|table| table.room(late).current_match().is_some());
    table.network.heal();
    table.until(|table| table.room(late).epoch().members.len() == 2);
    assert!(table.room(0).is_coordinator() && table.room(late).current_match().is_none());
}

#[test]
fn a_host_stays_coordinator_and_keeps_the_settings_when_two_friends_meet_each_other_first() {
    let mut table = TestRoom::lobby(1, 100);
    table.room(0).lobby.settings.rules.mode = Mode::Control;
    let room_id = table.room(0).epoch().room_id;
    let friends = [table.arrive(), table.arrive()];
    table.network.cut_off(&[0], true, true);
    table.until(|table| table.room(friends[1]).epoch().members.len() == 2);
    table.network.heal();
    table.until(|table| table.room(0).epoch().members.len() == 3);
    table.run(500);
    assert!(table.room(0).is_coordinator());
    for friend in friends {
        let room = table.room(friend);
        assert_eq!(
            (room.mode(), room.epoch().room_id, room.net.state().is_newcomer()),
            (Mode::Control, room_id, false)
        );
    }
}

#[test]
fn a_rooms_id_lasts_through_a_split_a_merge_and_the_loss_of_its_founder() {
    let mut table = TestRoom::playing(4, 100);
    let room_id = table.room(0).epoch().room_id;
    table.set_state(0, NodeState::Dead).network.cut_off(&[1], true, true);
    table.run(4000).network.heal();
    table.settle();
    assert!((1..4).all(|who| table.room(who).epoch().room_id == room_id));
}

#[test]
fn a_player_who_never_gets_ready_is_waited_for_and_then_not() {
    for (peers, wait_ms) in [(2, 30_000), (3, 60_000)] {
        let mut table = TestRoom::lobby(peers, 100);
        table.room(1).set_ready(true);
        // A change of settings begins the wait again.
        table.run(10_000).room(0).lobby.settings.fill_to = 4;
        assert_eq!(table.run(wait_ms - 1500).room(1).view().patience_s, Some(2));
        assert!(table.until(|table| table.is_settled()) < 2000);
    }
}

#[test]
fn a_lobby_where_nobody_is_ready_never_starts() {
    assert!(TestRoom::lobby(2, 100).run(70_000).room(0).current_match().is_none());
}

#[test]
fn a_spectator_can_be_kicked_and_then_neither_hears_nor_is_heard() {
    let mut table = TestRoom::playing(2, 100);
    let watcher = table.arrive();
    assert_eq!(table.watch(watcher, true).kick(watcher).room(watcher).unseated(), Some(Unseated::Kicked));
    [1, watcher].into_iter().for_each(|who| table.room(who).say(ChatLine::new("hello"), false));
    let heard = |table: &TestRoom, who, speaker| {
        table
            .was_told(who, |notice| matches!(notice, Notice::Chat { from, .. } if *from == table.id(speaker)))
    };
    table.run(500);
    assert!(heard(&table, 0, 1) && !heard(&table, 0, watcher) && !heard(&table, watcher, 1));
    table.assert_one_history(&[0, 1]);
}

#[test]
fn a_kick_keeps_out_every_window_of_that_profile_and_nobody_else() {
    let mut table = TestRoom::playing(2, 100);
    // The same profile's other window keeps the seat that it already has.
    let [kicked, _] = [7, 7].map(|profile| table.arrive_with_profile(profile));
    table.settle().kick(kicked).set_state(kicked, NodeState::Dead);
    let [new_window, stranger] = [7, 8].map(|profile| table.arrive_with_profile(profile));
    table.run(4000);
    assert_eq!([new_window, stranger].map(|who| table.room(who).unseated()), [Some(Unseated::Kicked), None]);
}

#[test]
fn a_coordinator_who_kicks_a_copy_of_its_own_tab_loses_only_the_copy() {
    let mut table = TestRoom::playing(2, 100);
    let player = table.id(0).player;
    let copy = table.join_as(player);
    assert_eq!(table.settle().kick(copy).room(copy).unseated(), Some(Unseated::Kicked));
    table.room(0).say(ChatLine::new("still here"), false);
    assert!(table.run(500).was_told(1, |notice| matches!(notice, Notice::Chat { .. })));
    let reloaded = table.set_state(copy, NodeState::Dead).set_state(0, NodeState::Dead).join_as(player);
    assert_eq!(table.settle().room(reloaded).unseated(), None);
}

#[test]
fn the_bots_play_on_when_the_last_players_choose_to_watch_even_at_once() {
    for peers in [1, 2] {
        let mut table = TestRoom::lobby(peers, 100);
        table.room(0).lobby.settings.fill_to = 4;
        let mut table = table.started();
        let seat = table.seat(0);
        (0..peers).for_each(|who| table.room(who).net.preferences.wants_seat = false);
        let tick = table.run(5000).game(0).tail.tick;
        let tail = *table.run(1000).game(0).tail;
        assert!(tail.tick > tick + 50 && tail[seat].last_input.holds(Button::Away));
        let view = table.room(0).view();
        assert_eq!((view.own_seat, view.unseated), (None, Some(Unseated::Watching)));
        assert_eq!(table.watch(0, false).settle().room(0).view().own_seat, Some(seat));
    }
}

#[test]
fn a_coordinator_who_has_watched_coordinates_again() {
    for mut table in [TestRoom::lobby(3, 100), TestRoom::playing(3, 100)] {
        assert!(table.watch(0, true).room(1).is_coordinator());
        table.watch(0, false);
        assert_eq!([0, 1, 2].map(|who| table.room(who).is_coordinator()), [true, false, false]);
        assert_eq!(table.room(0).epoch().members.len(), 3);
    }
}

#[test]
fn a_host_who_is_watching_keeps_the_match_when_two_friends_meet_each_other_first() {
    let mut table = TestRoom::lobby(1, 100);
    table.room(0).lobby.settings.fill_to = 4;
    let mut table = table.started();
    let seed = table.watch(0, true).game(0).tail.seed;
    let friends = [table.arrive(), table.arrive()];
    table.network.cut_off(&[0], true, true);
    table.run(1500).network.heal();
    assert_eq!(table.settle().game(friends[1]).tail.seed, seed);
}

#[test]
fn a_watching_coordinator_who_has_left_does_not_stop_the_next_from_returning() {
    let mut table = TestRoom::lobby(3, 100);
    table.watch(0, true).set_state(0, NodeState::Dead).run(2000);
    assert!(table.watch(1, true).watch(1, false).room(1).is_coordinator());
}
