//! One test for each thing that can happen to a room of honest peers.

use super::*;
use sim::{Angle, Button, Level, Mode, Team};

#[test]
fn the_match_starts_after_a_countdown_once_all_are_ready() {
    let mut table = TestRoom::lobby(3, 100);
    (0..3).for_each(|who| table.room(who).lobby.countdown_ms = 3000);
    (0..2).for_each(|who| table.room(who).set_ready(true));
    assert_eq!(table.run(4000).room(1).view().countdown_ms, None);
    table.room(2).set_ready(true);
    assert!(table.run(1000).room(1).view().countdown_ms.is_some());
    table.room(1).set_ready(false);
    assert!(table.run(3000).room(0).current_match().is_none());
    table.room(1).set_ready(true);
    assert!((3000..3400).contains(&table.until(|table| table.is_settled())));
    table.assert_one_history(&[0, 1, 2]);
}

#[test]
fn the_coordinators_plan_and_own_map_reach_everyone_and_bots_fill_the_teams() {
    let mut table = TestRoom::lobby(3, 100);
    let map = Map::parse(include_str!("../../../../../tests/samples/map-v1.toml")).unwrap();
    let settings = MatchSettings {
        rules: Rules::usual(Mode::Control),
        map: MapChoice::custom(&map),
        fill_to: 6,
        level: Level::Hard,
        window_ticks: 12,
        cup_matches: 0,
    };
    table.room(0).lobby.settings = settings.clone();
    table.room(0).lobby.custom_map = Some(map);
    table.room(2).lobby.settings.fill_to = 16;
    let mut table = table.started();
    let late = table.join();
    assert_eq!(table.settle().run(200).room(late).lobby.settings, settings);
    let game = table.game(late);
    let teams: Vec<_> = game.tail.seated().map(|(_, fighter)| (fighter.team(), fighter.level())).collect();
    assert_eq!(
        (game.map.arena.name.as_str(), game.tail.mode(), game.window_ticks),
        ("Sample", Mode::Control, 12)
    );
    assert_eq!(teams, [(Team::Red, Level::Hard), (Team::Blue, Level::Hard)].repeat(3));
    assert_eq!(game.tail[table.seat(late)].team(), Team::Blue, "it joins the side with fewer players");
}

#[test]
fn a_rematch_begins_a_new_world_with_even_teams_while_the_tick_runs_on() {
    let mut table = TestRoom::lobby(5, 100);
    table.room(0).lobby.settings.rules =
        Rules { score_target: 99, time_limit_s: 4, ..Rules::usual(Mode::Teams) };
    let mut table = table.started();
    table
        .set_state(1, NodeState::Dead)
        .set_state(3, NodeState::Dead)
        .until(|table| table.room(0).match_in_play().is_none());
    [0, 2, 4].into_iter().for_each(|who| table.room(who).set_ready(true));
    table.until(|table| table.room(4).epoch().match_number == 2);
    let world = &table.run(200).game(4).tail;
    assert!(world.clock < 20 && world.tick > 240 && world.outcome().is_none());
    assert_eq!(
        world.seated().map(|(_, fighter)| fighter.team()).collect::<Vec<_>>(),
        [Team::Red, Team::Red, Team::Blue]
    );
    table.assert_one_history(&[0, 2, 4]);
}

#[test]
fn a_late_joiner_gets_the_whole_world_and_no_head_stalls_at_any_distance() {
    for rtt_ms in [20, 100, 300, 800] {
        let mut table = TestRoom::playing(3, rtt_ms);
        let stalled = |table: &TestRoom| (0..3).map(|who| table.game(who).ticks_stalled).sum::<u64>();
        let (before, late) = (stalled(table.run(10_000)), table.join());
        table.settle().run(3000).assert_one_history(&[0, 1, 2, late]);
        assert!(table.game(late).tail.seated().any(|(_, fighter)| fighter.score.deaths > 0) || rtt_ms > 100);
        assert_eq!(stalled(&table), before, "at {rtt_ms} ms");
    }
}

#[test]
fn the_head_becomes_the_tail_once_the_inputs_are_in() {
    let mut table = TestRoom::playing(4, 150);
    table.run(3000).set_state(3, NodeState::Dead).settle().run(1000);
    assert!(table.network.nodes[1].peer.rollbacks().count > 100);
    (0..3).for_each(|who| _ = table.held.insert(table.id(who), Input::IDLE));
    let head = *table.run(500).network.nodes[1].peer.worlds().unwrap().1;
    let mut tail = table.game(1).tail.clone();
    assert!(head.tick > tail.tick);
    table.run(24);
    assert!(table.until(|table| table.game(1).inputs.confirmed() >= head.tick) < 200);
    assert!(table.game(1).replay(&mut tail, head.tick, &mut Default::default()));
    assert_eq!(tail.checksum(), head.checksum());
}

#[test]
fn when_anyone_crashes_the_rest_see_whom_they_wait_for_and_a_bot_holds_the_seat() {
    for victim in 0..3 {
        let mut table = TestRoom::playing(3, 100);
        let (seat, survivors) = (table.seat(victim), [(victim + 1) % 3, (victim + 2) % 3]);
        table
            .set_state(victim, NodeState::Dead)
            .until(|table| !table.room(survivors[0]).view().waiting_for.is_empty());
        assert_eq!(table.room(survivors[0]).view().waiting_for, [Name::new(&format!("P{victim}"))]);
        assert!(table.until(|table| table.is_settled()) < 700);
        table.assert_one_history(&survivors);
        assert!(table.game(survivors[0]).tail[seat].last_input.holds(Button::Away));
    }
}

#[test]
fn heads_run_on_past_a_silent_player_who_is_marked_and_are_put_right_when_the_inputs_come() {
    let mut table = TestRoom::playing(3, 100);
    let (epoch, silent) = (table.room(0).epoch().id, table.seat(2));
    let shown = |table: &TestRoom| Box::new(*table.network.nodes[0].peer.worlds().unwrap().1);
    let marked = |table: &mut TestRoom| -> Vec<_> {
        table.room(0).view().seats.iter().filter(|seat| seat.is_lagging).map(|seat| seat.seat).collect()
    };
    // From now on nobody does anything new, but for the silent one, whom a stale head would get wrong.
    table.held = (0..3).map(|who| (table.id(who), Input::IDLE)).collect();
    table.run(500).network.cut_off(&[2], true, false);
    table.held.insert(table.id(2), Input::IDLE.with(Button::Roll, true));
    table.run(100);
    let before = shown(&table).tick;
    table.run(700);
    assert!(shown(&table).tick >= before + 41);
    assert_eq!(marked(&mut table), [silent]);

    table.network.heal();
    table.run(200);
    assert_eq!((table.room(0).epoch().id, marked(&mut table)), (epoch, vec![]));
    let (head, mut tail) = (shown(&table), table.game(0).tail.clone());
    table.run(200);
    assert!(table.game(0).replay(&mut tail, head.tick, &mut Default::default()));
    assert_eq!(tail.checksum(), head.checksum());
}

#[test]
fn last_inputs_that_reached_only_one_survivor_are_relayed_to_the_rest() {
    let mut table = TestRoom::playing(4, 60);
    table.network.cuts.extend([(table.id(3), table.id(0)), (table.id(3), table.id(1))]);
    table.run(300).set_state(3, NodeState::Dead).run(100);
    assert!(table.game(2).tail.tick > table.game(0).tail.tick + 10);
    table.settle().assert_one_history(&[0, 1, 2]);
}

#[test]
fn survivors_keep_the_moves_that_they_made_while_waiting() {
    let mut table = TestRoom::playing(3, 100);
    let (seat, roll) = (table.seat(1), Input::IDLE.with(Button::Reload, true).aiming(Angle::new(77)));
    let mover = table.id(1);
    table.set_state(2, NodeState::Dead).run(200).held.insert(mover, roll);
    let made_at = table.run(40).game(1).head + 1;
    table.held.clear();
    table.settle().run(1000);
    assert_eq!(table.game(0).inputs.stream(seat.index()).unwrap().at(made_at), Some(bytemuck::cast(roll)));
    assert!(table.game(0).inputs.start < made_at && made_at < table.game(0).tail.tick);
}

#[test]
fn the_coordinator_may_crash_at_any_moment_of_a_change() {
    for moment_ms in (0..900).step_by(24) {
        let mut table = TestRoom::playing(4, 100);
        table.join();
        // The coordinator's last messages reach only some of the others.
        let cut = (table.id(0), table.id(1 + moment_ms as usize / 24 % 3));
        table.run(moment_ms).network.cuts.insert(cut);
        table.run(40).set_state(0, NodeState::Dead).settle().assert_one_history(&[1, 2, 3]);
    }
}

#[test]
fn a_held_shield_never_drops_in_any_head_or_tail_through_a_join_and_a_crash() {
    let mut table = TestRoom::playing(3, 100);
    table.held.insert(table.id(1), Input::IDLE.with(Button::Shield, true));
    let seat = table.run(500).seat(1);
    table.join();
    for step in 0..600 {
        if step == 250 {
            table.set_state(0, NodeState::Dead);
        }
        table.step();
        for peer in table.network.running().filter(|peer| peer.room.current_match().is_some()) {
            let (previous, head) = peer.worlds().unwrap();
            let worlds = [previous, head, &peer.room.current_match().unwrap().tail];
            assert!(
                worlds.iter().all(|world| world[seat].last_input.holds(Button::Shield)),
                "dropped at step {step}"
            );
        }
    }
    assert!(table.is_settled());
}

#[test]
fn a_polite_leave_stalls_nobody() {
    let mut table = TestRoom::playing(3, 100);
    let stalled = table.game(2).ticks_stalled;
    table.room(0).net.leave();
    table.set_state(0, NodeState::Dead).settle().assert_one_history(&[1, 2]);
    assert_eq!(table.game(2).ticks_stalled, stalled);
    assert!(table.was_told(2, |notice| *notice == Notice::Left(Name::new("P0"))));
}

#[test]
fn a_restarted_player_gets_the_seat_and_score_back_and_a_stranger_does_not() {
    let mut table = TestRoom::playing(3, 100);
    let seat = table.seat(1);
    table.until(|table| table.game(0).tail[seat].score.deaths > 0);
    let before = table.game(0).tail[seat];
    let stranger = table.set_state(1, NodeState::Dead).settle().join();
    assert_ne!(table.settle().seat(stranger), seat);
    let back = table.join_as(table.id(1).player);
    let after = table.settle().game(back).tail[seat];
    assert_eq!((table.seat(back), after.occupant, after.team()), (seat, before.occupant, before.team()));
    assert!(after.score.deaths >= before.score.deaths);
}

#[test]
fn an_instant_reload_gets_its_seat_but_a_duplicated_tab_gets_a_new_one() {
    let mut table = TestRoom::playing(3, 40);
    let (seat, player) = (table.seat(1), table.id(1).player);
    let reloaded = table.set_state(1, NodeState::Dead).join_as(player);
    assert_eq!(table.settle().seat(reloaded), seat);
    let duplicate = table.join_as(player);
    assert_ne!(table.settle().seat(duplicate), seat);
    assert_eq!(table.seat(reloaded), seat);
}

#[test]
fn a_sleeper_evicts_nobody_and_returns_to_its_seat() {
    for (peers, sleeper) in [(2, 0), (2, 1), (4, 0)] {
        let mut table = TestRoom::playing(peers, 100);
        let (seat, awake) = (table.seat(sleeper), 1 - sleeper);
        table.set_state(sleeper, NodeState::Asleep).run(8000).set_state(sleeper, NodeState::Running).settle();
        assert_eq!(table.seat(sleeper), seat);
        table.assert_history_adopted(awake, sleeper);
        assert!(
            table.game(sleeper).tail.tick > 480 && !table.was_told(awake, |notice| *notice == Notice::Merged)
        );
    }
}

#[test]
fn when_everyone_slept_the_match_carries_on() {
    let mut table = TestRoom::playing(3, 100);
    let seed = table.game(0).tail.seed;
    table.network.now += 5000;
    assert_eq!(table.run(100).settle().game(2).tail.seed, seed);
}

#[test]
fn a_desync_is_repaired_from_the_majority_even_on_the_coordinator() {
    for faulty in [0, 2] {
        let mut table = TestRoom::playing(3, 100);
        table.room(faulty).net.corrupt_tail(plant_desync);
        let is_repair = |notice: &Notice| matches!(notice, Notice::Repaired(report) if report.field == "fighters[0].score.reflects");
        assert!(table.until(|table| table.was_told(faulty, is_repair)) < 700);
        table.assert_one_history(&[1, 2 - faulty]);
        assert!(table.checkpoints(1).contains(table.checkpoints(faulty).iter().nth_back(1).unwrap()));
    }
}

#[test]
fn a_tied_desync_goes_the_coordinators_way() {
    let mut table = TestRoom::playing(2, 100);
    table.room(0).net.corrupt_tail(plant_desync);
    table.until(|table| table.was_told(1, |notice| matches!(notice, Notice::Repaired(_))));
    table.assert_history_adopted(0, 1);
}

#[test]
fn a_peer_that_keeps_diverging_is_benched_told_why_and_later_let_back() {
    let mut table = TestRoom::playing(3, 100);
    (0..3).for_each(|_| table.run(1500).room(2).net.corrupt_tail(plant_desync));
    let unseated = table.run(1500).room(2).unseated();
    assert!(matches!(unseated, Some(Unseated::Benched { offence: Offence::Diverging, .. })), "{unseated:?}");
    assert!(table.until(|table| table.is_settled()) > 15_000);
}

#[test]
fn a_peer_that_keeps_stalling_the_others_is_benched_even_if_it_coordinates() {
    for laggard in [0, 2] {
        let mut table = TestRoom::playing(4, 60);
        table.until(|table| {
            // The laggard pauses again and again, each time too briefly to be dropped.
            table.network.nodes[laggard].state =
                if table.network.now % 1200 < 800 { NodeState::Asleep } else { NodeState::Running };
            matches!(
                table.room(laggard).unseated(),
                Some(Unseated::Benched { offence: Offence::Stalling, .. })
            )
        });
        assert_eq!(table.room(1).epoch().members.len(), 3);
    }
}

#[test]
fn each_side_of_a_split_plays_on_and_then_the_smaller_joins_the_larger() {
    let mut table = TestRoom::playing(5, 100);
    table.network.cut_off(&[0, 1], true, true);
    let (seat, tick) = (table.seat(0), table.run(2000).game(0).tail.tick);
    assert!(table.run(3000).game(0).tail.tick > tick + 170);
    assert_eq!([0, 4].map(|who| table.room(who).epoch().members.len()), [2, 3]);
    table.network.cuts.clear();
    table.settle().assert_one_history(&[2, 3, 4]);
    assert!(table.seat(0) == seat && table.was_told(0, |notice| *notice == Notice::Merged));
}

#[test]
fn between_equal_sides_the_further_tail_wins() {
    let mut table = TestRoom::playing(2, 100);
    table.network.cut_off(&[0], true, true);
    table.run(2000).set_state(0, NodeState::Asleep).run(3000).set_state(0, NodeState::Running).run(500);
    table.network.cuts.clear();
    table.settle().assert_history_adopted(1, 0);
    assert!(table.was_told(0, |notice| *notice == Notice::Merged));
}

#[test]
fn of_two_who_cannot_reach_each_other_the_newer_watches_and_is_told_whom() {
    let mut table = TestRoom::playing(4, 100);
    table.network.cuts.insert((table.id(3), table.id(1)));
    assert_eq!(table.run(6000).room(3).unseated(), Some(Unseated::Unreachable(vec![Name::new("P1")])));
    table.assert_one_history(&[0, 1, 2]);
    assert!(table.game(3).tail.tick + 30 > table.game(0).tail.tick);
    table.network.cuts.clear();
    assert_eq!(table.settle().room(3).unseated(), None);
}

#[test]
fn a_newcomer_who_cannot_reach_the_coordinator_is_told_so() {
    let mut table = TestRoom::playing(2, 100);
    let late = table.join();
    table.network.cuts.insert((table.id(0), table.id(late)));
    assert_eq!(table.run(6000).room(late).unseated(), Some(Unseated::Unreachable(vec![Name::new("P0")])));
    table.assert_one_history(&[0, 1]);
}

#[test]
fn a_spectator_follows_through_changes_never_stalls_anyone_and_can_take_a_seat() {
    let mut table = TestRoom::playing(3, 100);
    let watcher = table.join();
    table.room(watcher).net.preferences.wants_seat = false;
    table.run(2000).join();
    table.settle().run(1000).assert_one_history(&[0, watcher]);

    let (epoch, stalled) = (table.room(0).epoch().id, table.game(0).ticks_stalled);
    table.set_state(watcher, NodeState::Asleep).run(6000).set_state(watcher, NodeState::Running).run(3000);
    assert_eq!((table.room(0).epoch().id, table.game(0).ticks_stalled), (epoch, stalled));
    assert!(
        table
            .checkpoints(0)
            .iter()
            .rev()
            .take(4)
            .any(|checkpoint| Some(checkpoint) == table.checkpoints(watcher).last())
    );
    table.room(watcher).net.preferences.wants_seat = true;
    assert_eq!(table.settle().room(0).epoch().members.len(), 5);
}

#[test]
fn the_seventeenth_player_watches_until_a_seat_is_free() {
    let mut table = TestRoom::playing(16, 20);
    let late = table.join();
    assert_eq!(table.run(1500).room(late).unseated(), Some(Unseated::Full));
    let seat = table.seat(5);
    assert_eq!(table.set_state(5, NodeState::Dead).settle().seat(late), seat);
}

#[test]
fn only_the_coordinator_can_kick_and_the_kicked_stay_out() {
    let mut table = TestRoom::playing(3, 100);
    let target = table.id(2);
    table.room(1).net.kick(target);
    assert!(table.run(1000).is_settled());
    table.room(0).net.kick(target);
    assert_eq!(table.run(1000).room(2).unseated(), Some(Unseated::Kicked));
    assert_eq!(table.game(1).tail.seated().count(), 2);
    let back = table.set_state(2, NodeState::Dead).set_state(0, NodeState::Dead).join_as(target.player);
    assert_eq!(table.run(50_000).room(back).unseated(), Some(Unseated::Kicked));
}

#[test]
fn peers_drift_into_step_by_no_more_than_two_percent() {
    let mut table = TestRoom::playing(2, 100);
    // This puts the clock seven ticks ahead.
    table.network.nodes[1].clock_ahead_ms = 117;
    let heads = |table: &TestRoom| [0, 1].map(|who| i64::from(table.game(who).head));
    let (before, during) = (heads(table.run(100)), heads(table.run(2000)));
    assert!(
        before[1] - before[0] >= 6
            && (117..=123).contains(&(during[0] - before[0]))
            && (117..=120).contains(&(during[1] - before[1]))
    );
    let after = heads(table.run(10_000));
    assert!((after[1] - after[0]).abs() <= 1, "{after:?}");
}

#[test]
fn input_delay_is_each_players_own_and_can_change_in_play() {
    let mut table = TestRoom::playing(2, 100);
    for delay in [8, 0] {
        table.room(1).net.preferences.delay_ticks = delay;
        let game = table.run(500).game(1);
        assert_eq!(game.inputs.stream(game.seat.unwrap()).unwrap().end(), game.head + Tick::from(delay));
    }
    table.assert_one_history(&[0, 1]);
}

fn lines_heard(table: &TestRoom, who: usize) -> usize {
    table.notices[who].iter().filter(|notice| matches!(notice, Notice::Chat { .. })).count()
}

#[test]
fn a_team_lines_bytes_never_reach_an_enemys_link() {
    let mut table = TestRoom::lobby(4, 100);
    table.room(0).lobby.settings.rules.mode = Mode::Teams;
    let mut table = table.started();
    let watcher = table.join();
    table.room(watcher).net.preferences.wants_seat = false;
    table.run(1500).room(1).say(ChatLine::new("flank on the left"), true);
    table.room(1).say(ChatLine::new("good luck"), false);
    table.run(500);
    let links_with = |words: &str| {
        let has_words = |bytes: &[u8]| {
            lz4_flex::decompress_size_prepended(bytes)
                .unwrap()
                .windows(words.len())
                .any(|part| part == words.as_bytes())
        };
        table.messages.iter().filter(|(_, bytes)| has_words(bytes)).map(|(to, _)| *to).collect::<Vec<_>>()
    };
    assert_eq!((links_with("flank"), links_with("luck").len()), (vec![table.id(3)], 4));
    assert_eq!([0, 1, 2, 3, watcher].map(|who| lines_heard(&table, who)), [1, 2, 1, 2, 1]);
}

#[test]
fn chat_is_limited_by_the_sender_and_again_by_the_hearer() {
    let mut table = TestRoom::lobby(2, 100);
    (0..10).for_each(|_| table.room(0).say(ChatLine::new("hello"), false));
    assert_eq!(lines_heard(table.run(200), 1), 4);
    assert!(table.was_told(0, |notice| matches!(notice, Notice::ChatRefused(ChatRefusal::TooFast))));
    let to = table.id(1);
    (0..50).for_each(|_| {
        table
            .room(0)
            .net
            .send(to, LobbyMessage::Chat { team_only: false, line: ChatLine::new("spam") }.encode())
    });
    assert_eq!(lines_heard(table.run(200), 1), 6);
}

#[test]
fn only_the_coordinators_graffiti_is_shown_and_late_joiners_get_it() {
    let mut table = TestRoom::playing(2, 100);
    let tags = |design| vec![GraffitiTag { x: 1, y: 2, design, colour: 0 }];
    (0..2).for_each(|who| table.room(who).offer_graffiti(9, tags(who as u8)));
    let late = table.join();
    table.settle().run(1000);
    for (who, expected) in [(0, 0), (1, 1), (late, 1)] {
        let shown: Vec<_> =
            table.notices[who].iter().filter(|notice| matches!(notice, Notice::Graffiti { .. })).collect();
        assert_eq!(shown, vec![&Notice::Graffiti { map: 9, tags: tags(0) }; expected]);
    }
}
