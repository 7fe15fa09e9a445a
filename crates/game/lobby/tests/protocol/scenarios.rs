//! One test for each thing that can happen to a room of honest peers.

use super::*;
use sim::{Angle, Button, Level, Mode, Team};

#[test]
fn the_match_starts_after_a_countdown_once_all_are_ready() {
    let mut test_room = TestRoom::lobby(3, 100);
    (0..3).for_each(|who| test_room.room(who).lobby.countdown_ms = 3000);
    (0..2).for_each(|who| test_room.room(who).set_ready(true));
    assert_eq!(test_room.run_ms(4000).room(1).view().countdown_ms, None);
    test_room.room(2).set_ready(true);
    assert!(test_room.run_ms(1000).room(1).view().countdown_ms.is_some());
    test_room.room(1).set_ready(false);
    assert!(test_room.run_ms(3000).room(0).current_match().is_none());
    test_room.room(1).set_ready(true);
    assert!((3000..3400).contains(&test_room.until(|test_room| test_room.is_settled())));
    test_room.assert_one_history(&[0, 1, 2]);
}

#[test]
fn the_coordinators_plan_and_own_map_reach_everyone_and_bots_fill_the_teams() {
    let mut test_room = TestRoom::lobby(3, 100);
    let map = Map::parse(include_str!("../../../../../tests/samples/map-v1.toml")).unwrap();
    let settings = MatchSettings {
        rules: Rules::usual(Mode::Control),
        map: MapChoice::custom(&map),
        fill_to: 6,
        level: Level::Hard,
        window_ticks: 12,
        cup_matches: 0,
    };
    test_room.room(0).lobby.settings = settings.clone();
    test_room.room(0).lobby.custom_map = Some(map);
    test_room.room(2).lobby.settings.fill_to = 16;
    let mut test_room = test_room.started();
    let late = test_room.join();
    assert_eq!(test_room.settle().run_ms(200).room(late).lobby.settings, settings);
    let game = test_room.game(late);
    let teams: Vec<_> = game.tail.seated().map(|(_, fighter)| (fighter.team(), fighter.level())).collect();
    assert_eq!(
        (game.map.arena.name.as_str(), game.tail.mode(), game.window_ticks),
        ("Sample", Mode::Control, 12)
    );
    assert_eq!(teams, [(Team::Red, Level::Hard), (Team::Blue, Level::Hard)].repeat(3));
    assert_eq!(game.tail[test_room.seat(late)].team(), Team::Blue, "it joins the side with fewer players");
}

#[test]
fn a_rematch_begins_a_new_world_with_even_teams_while_the_tick_runs_on() {
    let mut test_room = TestRoom::lobby(5, 100);
    test_room.room(0).lobby.settings.rules =
        Rules { score_target: 99, time_limit_s: 4, ..Rules::usual(Mode::Teams) };
    let mut test_room = test_room.started();
    test_room
        .set_state(1, NodeState::Dead)
        .set_state(3, NodeState::Dead)
        .until(|test_room| test_room.room(0).match_in_play().is_none());
    [0, 2, 4].into_iter().for_each(|who| test_room.room(who).set_ready(true));
    test_room.until(|test_room| test_room.room(4).epoch().match_number == 2);
    let world = &test_room.run_ms(200).game(4).tail;
    assert!(world.clock < 20 && world.tick > 240 && world.outcome().is_none());
    assert_eq!(
        world.seated().map(|(_, fighter)| fighter.team()).collect::<Vec<_>>(),
        [Team::Red, Team::Red, Team::Blue]
    );
    test_room.assert_one_history(&[0, 2, 4]);
}

#[test]
fn a_late_joiner_gets_the_whole_world_and_no_head_stalls_at_any_distance() {
    for rtt_ms in [20, 100, 300, 800] {
        let mut test_room = TestRoom::playing(3, rtt_ms);
        let stalled = |test_room: &TestRoom| (0..3).map(|who| test_room.game(who).ticks_stalled).sum::<u64>();
        let (before, late) = (stalled(test_room.run_ms(10_000)), test_room.join());
        test_room.settle().run_ms(3000).assert_one_history(&[0, 1, 2, late]);
        assert!(
            test_room.game(late).tail.seated().any(|(_, fighter)| fighter.score.deaths > 0) || rtt_ms > 100
        );
        assert_eq!(stalled(&test_room), before, "at {rtt_ms} ms");
    }
}

#[test]
fn the_head_becomes_the_tail_once_the_inputs_are_in() {
    let mut test_room = TestRoom::playing(4, 150);
    test_room.run_ms(3000).set_state(3, NodeState::Dead).settle().run_ms(1000);
    assert!(test_room.network.nodes[1].peer.rollbacks().count > 100);
    (0..3).for_each(|who| _ = test_room.held.insert(test_room.id(who), Input::IDLE));
    let head = *test_room.run_ms(500).network.nodes[1].peer.worlds().unwrap().1;
    let mut tail = test_room.game(1).tail.clone();
    assert!(head.tick > tail.tick);
    test_room.run_ms(24);
    assert!(test_room.until(|test_room| test_room.game(1).inputs.confirmed() >= head.tick) < 200);
    assert!(test_room.game(1).replay(&mut tail, head.tick, &mut Default::default()));
    assert_eq!(tail.checksum(), head.checksum());
}

#[test]
fn when_anyone_crashes_the_rest_see_whom_they_wait_for_and_a_bot_holds_the_seat() {
    for victim in 0..3 {
        let mut test_room = TestRoom::playing(3, 100);
        let (seat, survivors) = (test_room.seat(victim), [(victim + 1) % 3, (victim + 2) % 3]);
        test_room
            .set_state(victim, NodeState::Dead)
            .until(|test_room| !test_room.room(survivors[0]).view().waiting_for.is_empty());
        assert_eq!(test_room.room(survivors[0]).view().waiting_for, [Name::new(&format!("P{victim}"))]);
        assert!(test_room.until(|test_room| test_room.is_settled()) < 700);
        test_room.assert_one_history(&survivors);
        assert!(test_room.game(survivors[0]).tail[seat].last_input.holds(Button::Away));
    }
}

#[test]
fn heads_run_on_past_a_silent_player_who_is_marked_and_are_put_right_when_the_inputs_come() {
    let mut test_room = TestRoom::playing(3, 100);
    let (epoch, silent) = (test_room.room(0).epoch().id, test_room.seat(2));
    let shown = |test_room: &TestRoom| Box::new(*test_room.network.nodes[0].peer.worlds().unwrap().1);
    let marked = |test_room: &mut TestRoom| -> Vec<_> {
        test_room.room(0).view().seats.iter().filter(|seat| seat.is_lagging).map(|seat| seat.seat).collect()
    };
    // From now on nobody does anything new, but for the silent one, whom a stale head would get wrong.
    test_room.held = (0..3).map(|who| (test_room.id(who), Input::IDLE)).collect();
    test_room.run_ms(500).network.cut_off(&[2], true, false);
    test_room.held.insert(test_room.id(2), Input::IDLE.with(Button::Roll, true));
    test_room.run_ms(100);
    let before = shown(&test_room).tick;
    test_room.run_ms(700);
    assert!(shown(&test_room).tick >= before + 41);
    assert_eq!(marked(&mut test_room), [silent]);

    test_room.network.heal();
    test_room.run_ms(200);
    assert_eq!((test_room.room(0).epoch().id, marked(&mut test_room)), (epoch, vec![]));
    let (head, mut tail) = (shown(&test_room), test_room.game(0).tail.clone());
    test_room.run_ms(200);
    assert!(test_room.game(0).replay(&mut tail, head.tick, &mut Default::default()));
    assert_eq!(tail.checksum(), head.checksum());
}

#[test]
fn last_inputs_that_reached_only_one_survivor_are_relayed_to_the_rest() {
    let mut test_room = TestRoom::playing(4, 60);
    test_room.network.cuts.extend([(test_room.id(3), test_room.id(0)), (test_room.id(3), test_room.id(1))]);
    test_room.run_ms(300).set_state(3, NodeState::Dead).run_ms(100);
    assert!(test_room.game(2).tail.tick > test_room.game(0).tail.tick + 10);
    test_room.settle().assert_one_history(&[0, 1, 2]);
}

#[test]
fn survivors_keep_the_moves_that_they_made_while_waiting() {
    let mut test_room = TestRoom::playing(3, 100);
    let (seat, roll) = (test_room.seat(1), Input::IDLE.with(Button::Reload, true).aiming(Angle::new(77)));
    let mover = test_room.id(1);
    test_room.set_state(2, NodeState::Dead).run_ms(200).held.insert(mover, roll);
    let made_at = test_room.run_ms(40).game(1).head;
    test_room.held.clear();
    test_room.settle().run_ms(1000);
    assert_eq!(
        test_room.game(0).inputs.stream(seat.index()).unwrap().at(made_at),
        Some(bytemuck::cast(roll))
    );
    assert!(test_room.game(0).inputs.start < made_at && made_at < test_room.game(0).tail.tick);
}

#[test]
fn the_coordinator_may_crash_at_any_moment_of_a_change() {
    for moment_ms in (0..900).step_by(24) {
        let mut test_room = TestRoom::playing(4, 100);
        test_room.join();
        // The coordinator's last messages reach only some of the others.
        let cut = (test_room.id(0), test_room.id(1 + moment_ms as usize / 24 % 3));
        test_room.run_ms(moment_ms).network.cuts.insert(cut);
        test_room.run_ms(40).set_state(0, NodeState::Dead).settle().assert_one_history(&[1, 2, 3]);
    }
}

#[test]
fn a_held_shield_never_drops_in_any_head_or_tail_through_a_join_and_a_crash() {
    let mut test_room = TestRoom::playing(3, 100);
    test_room.held.insert(test_room.id(1), Input::IDLE.with(Button::Shield, true));
    let seat = test_room.run_ms(500).seat(1);
    test_room.join();
    for step in 0..600 {
        if step == 250 {
            test_room.set_state(0, NodeState::Dead);
        }
        test_room.step();
        for peer in test_room.network.running().filter(|peer| peer.room.current_match().is_some()) {
            let (previous, head) = peer.worlds().unwrap();
            let worlds = [previous, head, &peer.room.current_match().unwrap().tail];
            assert!(
                worlds.iter().all(|world| world[seat].last_input.holds(Button::Shield)),
                "dropped at step {step}"
            );
        }
    }
    assert!(test_room.is_settled());
}

#[test]
fn a_polite_leave_stalls_nobody() {
    let mut test_room = TestRoom::playing(3, 100);
    let stalled = test_room.game(2).ticks_stalled;
    test_room.room(0).net.leave();
    test_room.set_state(0, NodeState::Dead).settle().assert_one_history(&[1, 2]);
    assert_eq!(test_room.game(2).ticks_stalled, stalled);
    assert!(test_room.was_told(2, |notice| *notice == Notice::Left(Name::new("P0"))));
}

#[test]
fn a_restarted_player_gets_the_seat_and_score_back_and_a_stranger_does_not() {
    let mut test_room = TestRoom::playing(3, 100);
    let seat = test_room.seat(1);
    test_room.until(|test_room| test_room.game(0).tail[seat].score.deaths > 0);
    let before = test_room.game(0).tail[seat];
    let stranger = test_room.set_state(1, NodeState::Dead).settle().join();
    assert_ne!(test_room.settle().seat(stranger), seat);
    let back = test_room.join_as(test_room.id(1).player);
    let after = test_room.settle().game(back).tail[seat];
    assert_eq!((test_room.seat(back), after.occupant, after.team()), (seat, before.occupant, before.team()));
    assert!(after.score.deaths >= before.score.deaths);
}

#[test]
fn an_instant_reload_gets_its_seat_but_a_duplicated_tab_gets_a_new_one() {
    let mut test_room = TestRoom::playing(3, 40);
    let (seat, player) = (test_room.seat(1), test_room.id(1).player);
    let reloaded = test_room.set_state(1, NodeState::Dead).join_as(player);
    assert_eq!(test_room.settle().seat(reloaded), seat);
    let duplicate = test_room.join_as(player);
    assert_ne!(test_room.settle().seat(duplicate), seat);
    assert_eq!(test_room.seat(reloaded), seat);
}

#[test]
fn a_sleeper_evicts_nobody_and_returns_to_its_seat() {
    for (peers, sleeper) in [(2, 0), (2, 1), (4, 0)] {
        let mut test_room = TestRoom::playing(peers, 100);
        let (seat, awake) = (test_room.seat(sleeper), 1 - sleeper);
        test_room
            .set_state(sleeper, NodeState::Asleep)
            .run_ms(8000)
            .set_state(sleeper, NodeState::Running)
            .settle();
        assert_eq!(test_room.seat(sleeper), seat);
        test_room.assert_history_adopted(awake, sleeper);
        assert!(
            test_room.game(sleeper).tail.tick > 480
                && !test_room.was_told(awake, |notice| *notice == Notice::Merged)
        );
    }
}

#[test]
fn when_everyone_slept_the_match_carries_on() {
    let mut test_room = TestRoom::playing(3, 100);
    let seed = test_room.game(0).tail.seed;
    test_room.network.now += 5000;
    assert_eq!(test_room.run_ms(100).settle().game(2).tail.seed, seed);
}

#[test]
fn a_desync_is_repaired_from_the_majority_even_on_the_coordinator() {
    for faulty in [0, 2] {
        let mut test_room = TestRoom::playing(3, 100);
        test_room.room(faulty).net.corrupt_tail(plant_desync);
        let is_repair = |notice: &Notice| matches!(notice, Notice::Repaired(report) if report.field == "fighters[0].score.reflects");
        assert!(test_room.until(|test_room| test_room.was_told(faulty, is_repair)) < 700);
        test_room.assert_one_history(&[1, 2 - faulty]);
        assert!(test_room.checkpoints(1).contains(test_room.checkpoints(faulty).iter().nth_back(1).unwrap()));
    }
}

#[test]
fn a_tied_desync_goes_the_coordinators_way() {
    let mut test_room = TestRoom::playing(2, 100);
    test_room.room(0).net.corrupt_tail(plant_desync);
    test_room.until(|test_room| test_room.was_told(1, |notice| matches!(notice, Notice::Repaired(_))));
    test_room.assert_history_adopted(0, 1);
}

#[test]
fn a_peer_that_keeps_diverging_is_benched_told_why_and_later_let_back() {
    let mut test_room = TestRoom::playing(3, 100);
    (0..3).for_each(|_| test_room.run_ms(1500).room(2).net.corrupt_tail(plant_desync));
    let unseated = test_room.run_ms(1500).room(2).unseated();
    assert!(matches!(unseated, Some(Unseated::Benched { offence: Offence::Diverging, .. })), "{unseated:?}");
    assert!(test_room.until(|test_room| test_room.is_settled()) > 15_000);
}

#[test]
fn a_peer_that_keeps_stalling_the_others_is_benched_even_if_it_coordinates() {
    for laggard in [0, 2] {
        let mut test_room = TestRoom::playing(4, 60);
        test_room.until(|test_room| {
            // The laggard pauses again and again, each time too briefly to be dropped.
            test_room.network.nodes[laggard].state =
                if test_room.network.now % 1200 < 800 { NodeState::Asleep } else { NodeState::Running };
            matches!(
                test_room.room(laggard).unseated(),
                Some(Unseated::Benched { offence: Offence::Stalling, .. })
            )
        });
        assert_eq!(test_room.room(1).epoch().members.len(), 3);
    }
}

#[test]
fn each_side_of_a_split_plays_on_and_then_the_smaller_joins_the_larger() {
    let mut test_room = TestRoom::playing(5, 100);
    test_room.network.cut_off(&[0, 1], true, true);
    let (seat, tick) = (test_room.seat(0), test_room.run_ms(2000).game(0).tail.tick);
    assert!(test_room.run_ms(3000).game(0).tail.tick > tick + 170);
    assert_eq!([0, 4].map(|who| test_room.room(who).epoch().members.len()), [2, 3]);
    test_room.network.cuts.clear();
    test_room.settle().assert_one_history(&[2, 3, 4]);
    assert!(test_room.seat(0) == seat && test_room.was_told(0, |notice| *notice == Notice::Merged));
}

#[test]
fn between_equal_sides_the_further_tail_wins() {
    let mut test_room = TestRoom::playing(2, 100);
    test_room.network.cut_off(&[0], true, true);
    test_room
        .run_ms(2000)
        .set_state(0, NodeState::Asleep)
        .run_ms(3000)
        .set_state(0, NodeState::Running)
        .run_ms(500);
    test_room.network.cuts.clear();
    test_room.settle().assert_history_adopted(1, 0);
    assert!(test_room.was_told(0, |notice| *notice == Notice::Merged));
}

#[test]
fn of_two_who_cannot_reach_each_other_the_newer_watches_and_is_told_whom() {
    let mut test_room = TestRoom::playing(4, 100);
    test_room.network.cuts.insert((test_room.id(3), test_room.id(1)));
    assert_eq!(test_room.run_ms(6000).room(3).unseated(), Some(Unseated::Unreachable(vec![Name::new("P1")])));
    test_room.assert_one_history(&[0, 1, 2]);
    assert!(test_room.game(3).tail.tick + 30 > test_room.game(0).tail.tick);
    test_room.network.cuts.clear();
    assert_eq!(test_room.settle().room(3).unseated(), None);
}

#[test]
fn a_newcomer_who_cannot_reach_the_coordinator_is_told_so() {
    let mut test_room = TestRoom::playing(2, 100);
    let late = test_room.join();
    test_room.network.cuts.insert((test_room.id(0), test_room.id(late)));
    assert_eq!(
        test_room.run_ms(6000).room(late).unseated(),
        Some(Unseated::Unreachable(vec![Name::new("P0")]))
    );
    test_room.assert_one_history(&[0, 1]);
}

#[test]
fn a_spectator_follows_through_changes_never_stalls_anyone_and_can_take_a_seat() {
    let mut test_room = TestRoom::playing(3, 100);
    let watcher = test_room.join();
    test_room.room(watcher).net.preferences.wants_seat = false;
    test_room.run_ms(2000).join();
    test_room.settle().run_ms(1000).assert_one_history(&[0, watcher]);

    let (epoch, stalled) = (test_room.room(0).epoch().id, test_room.game(0).ticks_stalled);
    test_room
        .set_state(watcher, NodeState::Asleep)
        .run_ms(6000)
        .set_state(watcher, NodeState::Running)
        .run_ms(3000);
    assert_eq!((test_room.room(0).epoch().id, test_room.game(0).ticks_stalled), (epoch, stalled));
    assert!(
        test_room
            .checkpoints(0)
            .iter()
            .rev()
            .take(4)
            .any(|checkpoint| Some(checkpoint) == test_room.checkpoints(watcher).last())
    );
    test_room.room(watcher).net.preferences.wants_seat = true;
    assert_eq!(test_room.settle().room(0).epoch().members.len(), 5);
}

#[test]
fn the_seventeenth_player_watches_until_a_seat_is_free() {
    let mut test_room = TestRoom::playing(16, 20);
    let late = test_room.join();
    assert_eq!(test_room.run_ms(1500).room(late).unseated(), Some(Unseated::Full { seats: 16 }));
    let seat = test_room.seat(5);
    assert_eq!(test_room.set_state(5, NodeState::Dead).settle().seat(late), seat);
}

#[test]
fn only_the_coordinator_can_kick_and_the_kicked_stay_out() {
    let mut test_room = TestRoom::playing(3, 100);
    let target = test_room.id(2);
    test_room.room(1).net.kick(target);
    assert!(test_room.run_ms(1000).is_settled());
    test_room.room(0).net.kick(target);
    assert_eq!(test_room.run_ms(1000).room(2).unseated(), Some(Unseated::Kicked));
    assert_eq!(test_room.game(1).tail.seated().count(), 2);
    let back = test_room.set_state(2, NodeState::Dead).set_state(0, NodeState::Dead).join_as(target.player);
    assert_eq!(test_room.run_ms(50_000).room(back).unseated(), Some(Unseated::Kicked));
}

#[test]
fn peers_drift_into_step_by_no_more_than_two_percent() {
    let mut test_room = TestRoom::playing(2, 100);
    // This puts the clock seven ticks ahead.
    test_room.network.nodes[1].clock_ahead_ms = 117;
    let heads = |test_room: &TestRoom| [0, 1].map(|who| i64::from(test_room.game(who).head));
    let (before, during) = (heads(test_room.run_ms(100)), heads(test_room.run_ms(2000)));
    assert!(
        before[1] - before[0] >= 6
            && (117..=123).contains(&(during[0] - before[0]))
            && (117..=120).contains(&(during[1] - before[1]))
    );
    let after = heads(test_room.run_ms(10_000));
    assert!((after[1] - after[0]).abs() <= 1, "{after:?}");
}

#[test]
fn input_delay_is_each_players_own_and_can_change_in_play() {
    let mut test_room = TestRoom::playing(2, 100);
    for delay in [8, 0] {
        test_room.room(1).net.preferences.delay_ticks = Some(delay);
        let game = test_room.run_ms(500).game(1);
        assert_eq!(game.inputs.stream(game.seat.unwrap()).unwrap().end(), game.head + Tick::from(delay));
    }
    test_room.assert_one_history(&[0, 1]);
}

fn lines_heard(test_room: &TestRoom, who: usize) -> usize {
    test_room.notices[who].iter().filter(|notice| matches!(notice, Notice::Chat { .. })).count()
}

#[test]
fn a_team_lines_bytes_never_reach_an_enemys_link() {
    let mut test_room = TestRoom::lobby(4, 100);
    test_room.room(0).lobby.settings.rules.mode = Mode::Teams;
    let mut test_room = test_room.started();
    let watcher = test_room.join();
    test_room.room(watcher).net.preferences.wants_seat = false;
    test_room.run_ms(1500).room(1).say(ChatLine::new("flank on the left"), true);
    test_room.room(1).say(ChatLine::new("good luck"), false);
    test_room.run_ms(500);
    let links_with = |words: &str| {
        let has_words = |bytes: &[u8]| {
            lz4_flex::decompress_size_prepended(bytes)
                .unwrap()
                .windows(words.len())
                .any(|part| part == words.as_bytes())
        };
        test_room.messages.iter().filter(|(_, bytes)| has_words(bytes)).map(|(to, _)| *to).collect::<Vec<_>>()
    };
    assert_eq!((links_with("flank"), links_with("luck").len()), (vec![test_room.id(3)], 4));
    assert_eq!([0, 1, 2, 3, watcher].map(|who| lines_heard(&test_room, who)), [1, 2, 1, 2, 1]);
}

#[test]
fn chat_is_limited_by_the_sender_and_again_by_the_hearer() {
    let mut test_room = TestRoom::lobby(2, 100);
    (0..10).for_each(|_| test_room.room(0).say(ChatLine::new("hello"), false));
    assert_eq!(lines_heard(test_room.run_ms(200), 1), 4);
    assert!(test_room.was_told(0, |notice| matches!(notice, Notice::ChatRefused(ChatRefusal::TooFast))));
    let to = test_room.id(1);
    (0..50).for_each(|_| {
        test_room
            .room(0)
            .net
            .send(to, LobbyMessage::Chat { team_only: false, line: ChatLine::new("spam") }.encode())
    });
    assert_eq!(lines_heard(test_room.run_ms(200), 1), 6);
}

#[test]
fn only_the_coordinators_graffiti_is_shown_and_late_joiners_get_it() {
    let mut test_room = TestRoom::playing(2, 100);
    let tags = |design| vec![GraffitiTag { x: 1, y: 2, design, colour: 0 }];
    (0..2).for_each(|who| test_room.room(who).offer_graffiti(9, tags(who as u8)));
    let late = test_room.join();
    test_room.settle().run_ms(1000);
    for (who, expected) in [(0, 0), (1, 1), (late, 1)] {
        let shown: Vec<_> = test_room.notices[who]
            .iter()
            .filter(|notice| matches!(notice, Notice::Graffiti { .. }))
            .collect();
        assert_eq!(shown, vec![&Notice::Graffiti { map: 9, tags: tags(0) }; expected]);
    }
}
