//! The game by keyboard, pad or touch alone, and the settings that fit it to a player.

use app::platform::{InputEvent, RawPad};
use glam::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, TouchPhase};
use serde_json::json;

use crate::rig::profiles::sample;
use crate::rig::{Button, Controller, Game, Keyboard, Pad, Rig, Setup, Thumbs};

const MOST_DUELS: usize = 25;

/// Sets up a duel with an easy bot, to one kill, and plays it until it is won.
fn start_win_and_leave(game: &Game, player: &dyn Controller) {
    player.choose("custom");
    for (stepper, steps) in [("score", 3), ("bots", 5), ("bot-level", 5)] {
        (0..steps).for_each(|_| player.lower(stepper));
    }
    for duels in 0.. {
        assert!(duels < MOST_DUELS, "the player never wins");
        player.choose("start");
        game.shows("match");
        game.waits_until("the match ends", || {
            player.fire(game.way("to_enemies").normalize_or_zero());
            game.events("MatchOver").len() > duels
        });
        player.fire(Vec2::ZERO);
        game.shows("results");
        game.pause();
        if game.events("Kill").last().unwrap()["actor"] == 0 {
            break;
        }
    }
    player.choose("start");
    game.shows("match");
    player.open_menu();
    player.choose("leave");
    game.shows("title");
}

#[test]
fn a_match_is_started_won_and_left_by_keyboard_alone() {
    let game = Rig::new().open(Setup::desktop().sized(480.0, 270.0));
    start_win_and_leave(&game, &Keyboard::new(&game));
}

#[test]
fn a_match_is_started_won_and_left_by_pad_alone_which_rumbles() {
    let game = Rig::new().open(Setup::page());
    start_win_and_leave(&game, &Pad::plug_in(&game, 0));
    assert!(
        game.window().rumbles.borrow().iter().any(|rumble| rumble.pad == Some(0) && rumble.strength > 0.3)
    );
}

#[test]
fn a_match_is_started_won_and_left_by_touch_alone() {
    let game = Rig::new().open(Setup::phone());
    start_win_and_leave(&game, &Thumbs::new(&game));
}

#[test]
fn a_pad_rebinds_its_own_buttons_and_makes_the_shield_a_toggle() {
    let game = Rig::new().open(Setup::page());
    let pad = Pad::plug_in(&game, 0);
    pad.choose_all(&["settings", "accessibility", "toggle-shield", "done", "controls", "key-shield"]);
    pad.press(Button::B);
    assert!(game.label("key-shield").ends_with("pad B"));
    pad.press(Button::B);
    pad.press(Button::B);
    pad.choose("practice");
    game.plays_for(30);
    for times_raised in [1, 1, 2] {
        pad.press(Button::B);
        game.plays_for(70);
        assert_eq!(game.events("Parry").len(), times_raised);
    }
}

#[test]
fn a_key_that_cannot_be_bound_changes_nothing_and_one_that_can_is_saved_at_once() {
    let game = Rig::new().open(Setup::desktop());
    game.click_all(&["settings", "controls"]);
    for key in [KeyCode::Key1, KeyCode::Q] {
        game.click("key-roll");
        game.press(key);
    }
    game.stores("settings.toml", "[keys]\nroll = \"Q\"\n\n");
}

#[test]
fn the_menus_work_by_keyboard_over_a_match_and_wrap_around_to_leave_and_to_quit() {
    let game = Rig::new().open(Setup::desktop());
    game.click("play");
    game.plays_with(1);
    [KeyCode::Escape, KeyCode::Up, KeyCode::Enter].into_iter().for_each(|key| game.press(key));
    game.shows("title");
    game.click_and_pause("more");
    game.hold(KeyCode::LeftShift);
    game.press(KeyCode::Tab);
    game.release(KeyCode::LeftShift);
    assert!(!game.wants_to_quit());
    game.press(KeyCode::Enter);
    assert!(game.wants_to_quit());
}

#[test]
fn a_phone_has_its_own_help_where_hands_are_swapped_and_a_button_is_moved() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    thumbs.choose_all(&["settings", "controls", "swap-hands", "touch-size-after", "arrange"]);
    let (from, to) = (game.middle_of("touch-roll"), vec2(200.0, 178.0));
    assert!(from.x < 100.0);
    game.drag_finger(from, to);
    thumbs.choose_all(&["done", "close", "done", "practice"]);
    game.plays_for(30);
    game.causes("Roll", 0, || thumbs.tap_at(to));
    game.plays_for(60);
    game.causes("Shot", 0, || thumbs.tilt_left_stick(Vec2::Y));
    thumbs.tilt_left_stick(Vec2::ZERO);

    let weapon_picture = game.left_edge_of("weapon") + vec2(12.0, 0.0);
    game.touch(1, TouchPhase::Started, weapon_picture);
    assert_eq!(game.held_actions(), json!(["next_weapon"]));
}

#[test]
fn on_a_phone_holding_the_score_shows_all_health_and_taps_that_outlast_the_match_press_nothing() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    thumbs.choose_all(&["custom", "score-before", "score-before", "score-before", "start"]);
    game.shows("match");
    let score = game.middle_of("score");
    game.touch(1, TouchPhase::Started, score);
    assert_eq!(game.held_actions(), json!(["scoreboard", "hit_points"]));
    game.touch(1, TouchPhase::Ended, score);

    game.waits_until("the results", || {
        thumbs.tap_at(vec2(290.0, 135.0));
        game.has("leave")
    });
    thumbs.choose_all(&["leave"; 4]);
    game.pause();
    assert_eq!(game.screen(), "results");
    thumbs.choose("leave");
    game.shows("title");
}

#[test]
fn the_first_tap_on_a_replay_whose_controls_have_faded_only_shows_them() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    thumbs.choose("replays");
    game.choose_file("open-file", &sample("match-v1.replay"));
    thumbs.lower("speed");
    game.rig.wait(4000);
    thumbs.choose("leave");
    game.pause();
    assert_eq!(game.screen(), "viewer");
    thumbs.choose("leave");
    game.shows("replays");
}

#[test]
fn a_phone_that_is_held_upright_has_its_menus_and_is_asked_to_turn_for_a_match() {
    let game = Rig::new().open(Setup::page().sized(270.0, 480.0));
    let thumbs = Thumbs::new(&game);
    thumbs.choose_all(&["settings", "done"]);
    assert!(!game.says("Turn your phone"));
    thumbs.choose("play");
    game.soon("the player is asked to turn the phone", || game.says("Turn your phone"));
    game.resize(vec2(480.0, 270.0));
    assert!(!game.says("Turn your phone"));
}

#[test]
fn the_menus_stand_still_when_the_system_asks_for_less_motion() {
    let game = Rig::new().open(Setup::page());
    let moves = || {
        game.rig.wait(1500);
        let before = game.window().drawn_quads.borrow().clone();
        game.rig.frames(10);
        before != *game.window().drawn_quads.borrow()
    };
    assert!(moves());
    game.window().prefers_less_motion.set(true);
    assert!(!moves());
}

/// A pad that the browser has no layout for, at rest. Its triggers are axes 2 and 5, and its d-pad is the last axis.
fn unknown_pad() -> RawPad {
    RawPad {
        id: 0,
        model: "Odd pad".to_owned(),
        axes: vec![0, 0, -100, 0, 0, -100, 129],
        buttons: vec![0; 20],
    }
}

fn with_button(button: usize) -> RawPad {
    let mut pad = unknown_pad();
    pad.buttons[button] = 100;
    pad
}

fn with_axis(axis: usize, value: i16) -> RawPad {
    let mut pad = unknown_pad();
    pad.axes[axis] = value;
    pad
}

#[test]
fn a_pad_that_the_browser_does_not_know_is_pointed_out_can_be_set_up_and_is_remembered() {
    let game = Rig::new().open(Setup::page());
    let (a, right_trigger) = (with_button(18), with_axis(5, 100));
    game.set_raw_pad(unknown_pad());
    game.reads("toast", "does not know your pad");
    game.click_all(&["settings", "controls", "set-up-pad"]);
    let answers = [
        ("Hold A", a.clone()),
        ("Hold B", a.clone()),
        ("Hold RT", right_trigger.clone()),
        ("up on the d-pad", with_axis(6, -100)),
        ("right stick to the right", with_axis(3, 100)),
    ];
    game.waits_until("every request is answered or skipped", || {
        match answers.iter().find(|(request, _)| game.label("request").contains(request)) {
            Some((_, answer)) => {
                game.set_raw_pad(answer.clone());
                game.reads("request", "Let go");
                game.set_raw_pad(unknown_pad());
                game.reads("request", "Hold");
            }
            None => game.click("skip"),
        }
        game.screen() != "pad-setup"
    });
    game.stores("settings.toml", "Odd pad");

    let game = game.reload();
    game.set_raw_pad(unknown_pad());
    game.set_raw_pad(with_button(0));
    game.pause();
    assert!(game.screen() == "title" && !game.has("toast"));
    game.set_raw_pad(a);
    game.plays_with(1);
    game.causes("Shot", 0, || game.set_raw_pad(right_trigger));
}

#[test]
fn losing_the_focus_pauses_an_offline_match() {
    let game = Rig::new().open(Setup::desktop());
    game.click("play");
    game.plays_with(1);
    game.send(InputEvent::FocusLost);
    game.shows("menu");
    game.assert_paused();
}
