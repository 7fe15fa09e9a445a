//! Rounds and its draft, a cup, and the coordinator's tools.

use macroquad::miniquad::KeyCode;
use serde_json::Value;

use crate::rig::{Button, Controller, Game, Pad, Rig, Setup, Thumbs, assert_agreement};

/// Waits until a game has counted this many matches of its cup, and returns the table.
fn table_after(game: &Game, matches: u64) -> Vec<Value> {
    let find = || game.traced("cup").into_iter().find(|line| line["cup"] == matches);
    game.waits_until(&format!("match {matches} is counted"), || find().is_some());
    find().unwrap()["table"].as_array().unwrap().clone()
}

fn points_of(table: &[Value], name: &str) -> u64 {
    table.iter().find(|row| row[1] == name).unwrap()[2].as_u64().unwrap()
}

#[test]
fn a_cup_at_150_ms_goes_on_through_a_join_in_a_draft_and_the_coordinators_crash_with_one_table() {
    let rig = Rig::new();
    let player = |name| Setup::page().named(name).lagging(75);
    let [first, second, third] = rig.meet(["First", "Second", "Third"].map(player));
    first.click_all(&["mode-rounds", "cup-after", "bots-after", "bots-after", "bots-after"]);
    first.step_to("score", "3");
    [&second, &third, &first].into_iter().for_each(|player| player.click("start"));

    third.waits_until("the third player has lost a round", || third.has("pick-1"));
    let rounds_begun = third.events("RoundBegan").len();
    let late = rig.open(player("Late").in_room(Rig::ROOM));
    third.plays_with(4);
    assert_eq!(third.events("RoundBegan").len(), rounds_begun, "the join was in the draft");
    assert_agreement(&[&first, &second, &third, &late]);
    let next_round = late.sees("RoundBegan");
    assert!(late.events("Picked")[0]["at"].as_u64() <= next_round["at"].as_u64());

    let after_one = table_after(&first, 1);
    first.kill();
    let players = [&second, &third, &late];
    players.iter().for_each(|player| player.waits_for_widget("vote-0"));
    rig.wait(5000);
    third.click("vote-0");
    second.reads("vote-0", "Votes: 1");
    players.iter().for_each(|player| player.click("start"));
    third.shows("match");
    assert_agreement(&players);

    let after_two = table_after(&second, 2);
    for player in players {
        assert_eq!([&table_after(player, 1), &table_after(player, 2)], [&after_one, &after_two]);
    }
    assert_eq!(points_of(&after_two, "First"), points_of(&after_one, "First"));
    assert!(
        ["Second", "Third", "Late"]
            .iter()
            .all(|name| points_of(&after_two, name) >= points_of(&after_one, name))
    );
    third.waits_for_widget("podium");
}

#[test]
fn an_upgrade_is_picked_by_a_key_a_finger_and_a_pad_and_on_a_second_pad_by_its_own_player() {
    let game = Rig::new().open(Setup::phone());
    game.click_all(&["custom", "mode-rounds", "score-after", "bots-before", "bots-before", "bots-before"]);
    game.click_all(&["variants", "variant-one-hit", "done", "start"]);
    let (thumbs, pad) = (Thumbs::new(&game), Pad::plug_in(&game, 0));
    let ways_to_pick: [&dyn Fn(); 3] =
        [&|| game.press(KeyCode::Key2), &|| thumbs.choose("pick-2"), &|| pad.choose("pick-2")];
    for pick in ways_to_pick {
        game.waits_until("a draft", || game.has("pick-2"));
        let card = game.label("pick-2");
        game.pause();
        game.causes("Picked", 0, || {
            pick();
            game.finds("dialog", &format!("You took {}", card.split(':').next().unwrap()));
        });
        game.shows("match");
    }

    let second_pad = Pad::plug_in(&game, 1);
    second_pad.press(Button::Y);
    game.plays_with(2);
    game.sees("DraftBegan");
    game.pause();
    let picks = || [0, 1].map(|seat| game.count("Picked", seat));
    let [first_before, second_before] = picks();
    second_pad.press(Button::A);
    game.plays_for(200);
    assert_eq!(picks(), [first_before, second_before + 1]);
    assert!(game.has("pick-2"), "the first player is still choosing");
}

#[test]
fn a_guest_asks_to_switch_teams_and_the_coordinator_moves_shuffles_and_handicaps() {
    let [host, guest] = Rig::new().meet(["Host", "Guest"].map(|name| Setup::page().named(name)));
    host.click("teams");
    guest.reads("switch-team", "Ask to join Red");
    guest.click("switch-team");
    guest.reads("switch-team", "Stay in Blue");
    host.finds("cell", "Guest, Blue, asks to switch teams, relayed");
    host.click_all(&["open-players", "move-1"]);
    guest.finds("cell", "Guest, Red");
    host.click("shuffle");
    let blue_players = || guest.labels_of("cell").iter().filter(|cell| cell.contains(", Blue")).count();
    guest.soon("the teams are even again", || blue_players() == 1);

    host.click_all(&["handicap-1", "close"]);
    guest.click("run-about");
    guest.finds("meter", "Health");
    let is_guests =
        |cell: &String| cell.starts_with("Guest, ") && cell.ends_with("handicapped, warming up, relayed");
    host.soon("the roster tells of both", || host.labels_of("cell").iter().any(is_guests));
}

#[test]
fn the_coordinator_starts_without_a_guest_ends_the_match_and_hands_the_room_over() {
    let [host, guest] = Rig::new().meet(["Host", "Guest"].map(|name| Setup::page().named(name)));
    guest.click("run-about");
    host.click_all(&["open-players", "start-now"]);
    assert_agreement(&[&host, &guest]);
    guest.waits_for_widget("score");

    host.end_match();
    guest.soon("the match is over", || guest.events("MatchOver").len() == 1);
    host.shows("results");
    host.pause();
    host.click_all(&["to-lobby", "open-players"]);
    guest.click("to-lobby");
    host.click_and_pause(&host.finds("button", "Crown Guest"));
    assert!(!guest.has("bots-after"));
    host.click(&host.finds("button", "Sure? Guest"));
    guest.waits_for_widget("bots-after");
}

#[test]
fn a_match_that_ends_by_score_is_followed_by_a_rematch_once_all_four_are_ready() {
    let players = Rig::new().meet([(); 4].map(|()| Setup::page()));
    players[0].step_to("score", "1");
    players[0].step_to("bots", "Fill to 5");
    for matches in 1..=2 {
        players.iter().for_each(|player| player.click("start"));
        players[0].plays_with(4);
        assert_agreement(&players.each_ref());
        players[0].waits_until("the match is over", || players[0].events("MatchOver").len() == matches);
        players.iter().for_each(|player| player.shows("results"));
        players[0].pause();
    }
}
