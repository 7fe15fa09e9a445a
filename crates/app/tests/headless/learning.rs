//! A first visit, Practice and the trials.

use glam::Vec2;
use macroquad::miniquad::TouchPhase;

use crate::rig::profiles::sample_text;
use crate::rig::{Button, Controller, Game, Pad, Rig, Setup, Thumbs};

/// Slower than most people.
const REACTION_MS: u64 = 400;
const REFLECT_HINT: &str = "send it back";
const MOST_TRIES: usize = 10;

fn pass_practice(game: &Game, thumbs: &Thumbs) {
    let pass = |lessons: usize, attempt: &mut dyn FnMut()| {
        game.waits_until(&format!("{lessons} lessons are passed"), || {
            attempt();
            game.events("Lesson").len() >= lessons
        });
        thumbs.tilt_left_stick(Vec2::ZERO);
    };
    let mut direction = Vec2::Y;
    pass(1, &mut || {
        direction = -direction;
        thumbs.tilt_left_stick(direction);
        game.plays_for(30);
    });
    pass(2, &mut || {
        thumbs.fire(game.way("to_enemies").normalize_or_zero());
        game.plays_for(40);
    });
    pass(3, &mut || {
        thumbs.tap("touch-roll");
        game.plays_for(50);
    });
    let shield = game.middle_of("touch-shield");
    game.touch(1, TouchPhase::Started, shield);
    pass(4, &mut || {});
    game.touch(1, TouchPhase::Ended, shield);
    pass(6, &mut || {
        if game.has("cue") {
            game.rig.wait(REACTION_MS);
            thumbs.tap_at(shield);
            game.rig.wait(500);
        }
    });
}

#[test]
fn a_newcomer_on_a_phone_passes_practice_by_touch_and_is_not_told_any_of_it_again() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    thumbs.choose("learn");
    game.plays_with(1);
    pass_practice(&game, &thumbs);

    game.shows("graduation");
    game.pause();
    thumbs.choose("play");
    game.shows("match");
    game.plays_for(30);
    assert!(!game.says(REFLECT_HINT));

    let game = game.reload();
    game.shows("title");
    assert!(!game.has("learn"));
    game.click("host");
    game.fill("name", "Ada");
    game.click("continue");
    game.finds("cell", "Ada");
}

#[test]
fn a_player_who_has_not_learned_to_reflect_is_told_how_in_a_match() {
    let game = Rig::new().open(Setup::page());
    game.click("play");
    game.shows("match");
    game.plays_for(30);
    assert!(game.says(REFLECT_HINT));
}

/// Plays one match of the trial Serve: faces the ball, and raises the shield when it is near.
fn return_serves(game: &Game, pad: &Pad) {
    game.shows("match");
    let deadline_ms = game.rig.now_ms() + 600_000;
    while game.screen() != "trial" {
        assert!(game.rig.now_ms() < deadline_ms, "the trial never ends");
        let way = game.way("to_enemies");
        let is_near = way != Vec2::ZERO && way.length() < 2.6;
        pad.hold(is_near.then_some(Button::RightTrigger), way.normalize_or_zero());
    }
    pad.fire(Vec2::ZERO);
    game.pause();
}

#[test]
fn a_trial_that_is_won_keeps_its_medal_and_its_time_opens_another_and_unlocks_a_crest() {
    let earlier = sample_text("trials-v1.toml").replace("first-blood = 600\n", "");
    let game = Rig::new().open(Setup::page().with_file("trials.toml", &earlier));
    let pad = Pad::plug_in(&game, 0);
    pad.choose("trials");
    assert!(!game.label("trial-high-noon").contains("not won") && game.label("crest-1") != "Plume");
    pad.choose("trial-serve");
    for tries in 1.. {
        return_serves(&game, &pad);
        if game.has("next") {
            break;
        }
        assert!(tries < MOST_TRIES, "the player never wins");
        pad.choose("start");
    }
    pad.choose("wear");
    game.stores("settings.toml", "crest = 1");
    game.stores("trials.toml", "of-a-later-release = 1234\nserve = ");

    let game = game.reload();
    game.click("trials");
    let serve = game.label("trial-serve");
    assert!(["Bronze in ", "Silver in ", "Gold in "].iter().any(|medal| serve.contains(medal)), "{serve}");
    game.reads("trial-high-noon", "not won");
}
