//! Several players at one machine, each with a pad.

use glam::{Vec2, vec2};

use crate::rig::{Button, Controller, Game, Pad, Rig, Setup, assert_agreement};

#[test]
fn a_pad_plays_from_the_title_screen_and_a_second_pad_joins_until_it_is_unplugged() {
    let game = Rig::new().open(Setup::page());
    let first = Pad::plug_in(&game, 0);
    first.press(Button::A);
    game.plays_with(1);
    game.causes("Shot", 0, || first.fire(Vec2::X));
    first.press(Button::Y);
    game.plays_for(60);
    assert_eq!(game.latest("tick").unwrap()["players"], 1, "Y on the first player's own pad seats nobody");

    let second = Pad::plug_in(&game, 1);
    second.press(Button::Y);
    game.plays_with(2);
    // A player who joins in the middle of a round has a fighter from the next round on.
    game.sees("RoundBegan");
    game.causes("Spray", 1, || second.hold(Some(Button::Up), Vec2::ZERO));
    second.unplug();
    game.plays_with(1);
}

#[test]
fn a_second_player_at_one_page_takes_a_seat_in_an_online_room() {
    let rig = Rig::new();
    let [host, guest] = rig.meet([Setup::desktop(), Setup::page()]);
    [&guest, &host].into_iter().for_each(|player| player.click("start"));
    guest.plays_with(2);
    let pad = Pad::plug_in(&guest, 0);
    pad.press(Button::Y);
    host.plays_with(3);
    guest.plays_for(60);
    host.causes("Spray", 2, || pad.press(Button::Up));
    assert_agreement(&[&host, &guest]);
}

/// Has one pad spray a tag, and returns the seat of each fighter that then did.
fn seats_steered_by(game: &Game, pad: &Pad) -> Vec<u64> {
    let seen = game.events("Spray").len();
    pad.hold(Some(Button::Up), vec2(0.0, -1.0));
    pad.hold(None, Vec2::ZERO);
    game.plays_for(120);
    game.events("Spray")[seen..].iter().map(|spray| spray["actor"].as_u64().unwrap()).collect()
}

#[test]
fn four_players_at_one_machine_each_steer_their_own_fighter_and_one_can_leave() {
    let game = Rig::new().open(Setup::page());
    game.click("custom");
    game.click_all(&["bots-before"; 5]);
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|id| Pad::plug_in(&game, id));
    first.choose("start");
    game.plays_with(1);
    [&second, &third, &fourth].into_iter().for_each(|pad| pad.press(Button::Y));
    game.plays_with(4);
    game.plays_for(60);
    assert_eq!(
        [&first, &second, &third, &fourth].map(|pad| seats_steered_by(&game, pad)),
        [[0], [1], [2], [3]]
    );

    third.unplug();
    game.plays_with(3);
    assert_eq!([&first, &second, &fourth].map(|pad| seats_steered_by(&game, pad)), [[0], [1], [3]]);
}
