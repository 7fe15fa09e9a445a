//! Which frame first shows an input, and when no frames are needed.

use app::App;
use app::platform::{InputEvent, KeyEvent};
use macroquad::miniquad::{KeyCode, MouseButton};

use crate::rig::{Game, Rig, Setup};

/// Counts the frames until the player's fighter is drawn somewhere else.
fn frames_to_move(game: &Game) -> usize {
    game.rig.frames(30);
    let before = game.ask(App::shown).fighter.expect("the player has a fighter");
    game.send(InputEvent::Key(KeyEvent::Down(KeyCode::S, false)));
    let has_moved = |_: &usize| {
        game.rig.frames(1);
        game.ask(App::shown).fighter != Some(before)
    };
    (1..10).find(has_moved).unwrap()
}

#[test]
fn the_first_frame_shows_a_key_offline_and_the_second_at_a_round_trip_of_100_ms() {
    let rig = Rig::new();
    let alone = rig.open(Setup::desktop().named("Ada"));
    alone.click("play");
    alone.plays_for(10);
    assert_eq!(frames_to_move(&alone), 1);

    let pair = rig.meet(["Bo", "Cy"].map(|name| Setup::page().named(name).lagging(10)));
    pair.iter().for_each(|game| game.click("start"));
    pair[0].plays_with(2);
    pair[0].plays_for(240);
    assert!(frames_to_move(&pair[0]) <= 2);
}

#[test]
fn a_paused_match_and_a_menu_that_is_left_alone_rest_and_a_running_match_never_does() {
    let rig = Rig::new();
    let game = rig.open(Setup::desktop().named("Ada"));
    assert!(!game.ask(App::can_rest));
    rig.wait(30_000);
    assert!(game.ask(App::can_rest));

    game.click("play");
    game.plays_for(30 * 60);
    assert!(!game.ask(App::can_rest));
    game.escape();
    rig.wait(3000);
    assert!(game.ask(App::can_rest));
    game.press(KeyCode::Down);
    assert!(!game.ask(App::can_rest));
}

#[test]
fn what_is_typed_in_the_frame_of_a_click_is_not_lost() {
    let game = Rig::new().open(Setup::desktop());
    game.click_and_pause("settings");
    game.fill("name", "Ad");
    game.send(InputEvent::Key(KeyEvent::Text("a".to_owned())));
    game.send(InputEvent::ButtonDown(MouseButton::Left, game.middle_of("done")));
    game.rig.frames(1);
    game.send(InputEvent::ButtonUp(MouseButton::Left));
    game.stores("settings.toml", "Ada");
}
