//! Volley, the variants and the Wilds: online, in replays, and as the player keeps them.

use glam::vec2;
use macroquad::miniquad::KeyCode;

use crate::rig::{Game, Rig, Setup, assert_agreement};

#[test]
fn a_player_who_joins_volley_in_mid_round_at_150_ms_plays_the_next_and_agrees_as_the_replay_does() {
    let rig = Rig::new();
    let [host] = rig.meet([Setup::page().lagging(75)]);
    host.click_all(&["mode-volley", "bots-after", "bots-after", "variants", "variant-ice", "done", "start"]);
    host.sees("Serve");
    let guest = rig.open(Setup::page().lagging(75).in_room(Rig::ROOM));
    guest.plays_with(2);
    guest.finds("img", "Ice");
    guest.sees("RoundWon");
    guest.sees("RoundBegan");
    guest.causes("Parry", 1, || guest.click_at(vec2(900.0, 320.0)));
    assert_agreement(&[&host, &guest]);
    assert!(!guest.events("Serve").is_empty() && guest.events("Shot").is_empty());
    host.assert_replay_verifies();
}

#[test]
fn a_named_set_of_variants_outlasts_a_reload_and_a_guest_plays_under_it() {
    let rig = Rig::new();
    let game = rig.open(Setup::page());
    game.click_all(&["custom", "variants", "variant-one-hit", "variant-one-weapon"]);
    game.fill("set-name", "Friday");
    game.press(KeyCode::Enter);
    game.stores("variant-sets.toml", r#"Friday = ["one-hit", "one-weapon"]"#);

    let [host, guest] = rig.meet([game.kill(), Setup::page()]);
    host.click("variants");
    host.click(&host.finds("button", "Friday"));
    host.click("done");
    host.reads("variants", "One hit, One weapon");
    [&guest, &host].into_iter().for_each(|player| player.click("start"));
    guest.finds("img", "One hit");
    assert_agreement(&[&host, &guest]);
}

#[test]
fn many_sets_of_variants_are_shown_a_page_at_a_time_and_a_new_one_is_turned_to() {
    let sets = String::from_iter((10..30).map(|number| format!("'Old {number}' = ['ice']\n")));
    let game = Rig::new()
        .open(Setup::page().with_file("variant-sets.toml", &format!("version = 1\n[sets]\n{sets}")));
    game.click_all(&["custom", "variants", "variant-one-hit"]);
    assert!(game.says("Old 10") && !game.says("Old 29"));
    game.fill("set-name", "Zany");
    game.click_and_pause("keep");
    assert!(game.says("Zany") && game.says("Old 29") && !game.says("Old 10"));
}

/// The species of each monster that the first seat has caught, in alphabetical order.
fn catches(game: &Game) -> Vec<String> {
    let own = game.events("Caught").into_iter().filter(|catch| catch["actor"] == 0);
    let mut species = Vec::from_iter(own.map(|catch| catch["species"].as_str().unwrap().to_owned()));
    species.sort();
    species
}

#[test]
fn a_player_who_is_killed_just_after_a_catch_at_150_ms_comes_back_and_has_the_monster_once() {
    let rig = Rig::new();
    let [catcher, friend] = rig.meet([(); 2].map(|()| Setup::page().lagging(75)));
    catcher.click("mode-wilds");
    catcher.step_to("difficulty", "Stroll (easy)");
    [&friend, &catcher].into_iter().for_each(|player| player.click("start"));
    friend.waits_for_widget("score");
    // A bot plays the seat of a tab that is hidden.
    [&friend, &catcher].into_iter().for_each(|player| player.process.is_hidden.set(true));
    catcher.waits_until("a catch", || !catches(&catcher).is_empty());

    let setup = catcher.kill();
    friend.plays_with(1);
    let catcher = rig.open(setup.lagging(75).in_room(Rig::ROOM));
    catcher.plays_with(2);
    assert_agreement(&[&friend, &catcher]);
    assert_eq!(catcher.stored_species(), catches(&friend));
    catcher.assert_replay_verifies();

    catcher.process.is_hidden.set(true);
    friend.sees("RegionEntered");
    assert_agreement(&[&friend, &catcher]);
    assert_eq!(catcher.stored_species(), catches(&friend));
}

#[test]
fn an_expedition_that_is_played_alone_can_be_left_and_gone_on_with_after_a_reload() {
    let game = Rig::new().open(Setup::page());
    let seeds = |game: &Game| {
        Vec::from_iter(
            game.stored("expedition.toml").lines().filter(|it| it.starts_with("seed = ")).map(str::to_owned),
        )
    };
    game.click_all(&["wilds", "start"]);
    game.stores("expedition.toml", "seed = ");
    let before = seeds(&game);

    let game = game.reload();
    game.click_all(&["wilds", "resume"]);
    game.plays_for(60);
    assert_eq!(seeds(&game), before);
}

#[test]
fn a_newcomer_sets_out_on_a_stroll_with_a_companion() {
    let game = Rig::new().open(Setup::page());
    game.click_all(&["wilds", "start"]);
    game.reads("companion", "Puffcap");
    game.stores("expedition.toml", "difficulty = \"Stroll\"");
}

#[test]
fn after_two_fights_a_player_picks_an_upgrade_which_is_saved() {
    let [game] = Rig::new().meet([Setup::page()]);
    game.click("mode-wilds");
    game.step_to("difficulty", "Stroll (easy)");
    game.click("start");
    game.waits_for_widget("score");
    game.process.is_hidden.set(true);
    game.waits_until("two fights", || game.events("Cleared").len() == 2);
    game.process.is_hidden.set(false);
    game.waits_until("a pick", || game.has("pick-2"));
    game.pause();
    let upgrade = game.label("pick-2").split(':').next().unwrap().to_lowercase();
    game.causes("Picked", 0, || game.click("pick-2"));
    game.leave_match();
    game.stores("expedition.toml", &format!("upgrades = [\"{upgrade}\"]"));
}

#[test]
fn play_moves_its_bots_down_the_ladder_after_a_rout_and_remembers_that() {
    let progress = "version = 2\nladder = \"Normal\"\n\n[end]\n";
    let game = Rig::new().open(Setup::page().with_file("progress.toml", progress));
    game.click("play");
    game.waits_until("the match ends", || game.screen() == "results");
    game.finds("text", "The bots ease off, to Easy 5.");
    game.stores("progress.toml", "ladder = \"Easy5\"");
}
