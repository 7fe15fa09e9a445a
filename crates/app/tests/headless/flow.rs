//! The way from screen to screen does what a player would expect.

use app::platform::InputEvent;
use macroquad::miniquad::{KeyCode, MouseButton};
use sim::Map;

use crate::rig::{Rig, Setup};

#[test]
fn custom_keeps_its_time_limit_across_modes_has_a_menu_that_is_no_pause_and_asks_for_bots() {
    let game = Rig::new().open(Setup::page());
    game.click_all(&["custom", "time-limit-before", "teams"]);
    assert_eq!(game.state_of("time-limit")["value"], "5 min");

    game.escape();
    game.finds("dialog", "Menu");
    game.click(&game.finds("button", "Back"));

    game.click_all(&["bots-before"; 6]);
    assert_eq!(game.state_of("bots")["value"], "None");
    game.click("start");
    game.reads("status", "add bots");
}

#[test]
fn an_offline_match_pauses_for_chat_and_settings_leads_back_to_the_pause_with_its_change_saved() {
    let game = Rig::new().open(Setup::page());
    game.click("play");
    game.plays_with(1);
    game.press(KeyCode::Enter);
    game.assert_paused();
    game.escape();
    game.plays_for(20);

    game.escape();
    game.click_all(&["settings", "colour-blind"]);
    game.stores("settings.toml", "colour_blind = true");
    game.click("done");
    game.finds("dialog", "Paused");
    game.assert_paused();
}

#[test]
fn the_click_that_starts_a_match_fires_no_shot() {
    let game = Rig::new().open(Setup::desktop());
    game.click("custom");
    game.pause();
    let start = game.middle_of("start");
    game.send(InputEvent::PointerMoved(start));
    game.send(InputEvent::ButtonDown(MouseButton::Left, start));
    game.plays_for(120);
    assert_eq!(game.count("Shot", 0), 0);

    game.send(InputEvent::ButtonUp(MouseButton::Left));
    game.rig.frames(2);
    game.causes("Shot", 0, || game.click_at(start));
}

#[test]
fn a_players_own_map_comes_back_after_control_has_needed_another() {
    let (head, grid) = include_str!("../../../../assets/maps/pit.toml").split_once("grid =").unwrap();
    let without_points =
        format!("{}grid ={}", head.replace("Pit", "Own"), grid.replace(['A', 'B', 'C'], "."));
    let mut setup = Setup::desktop();
    setup.launch.options.map = Some(Map::parse(&without_points).unwrap());
    let game = Rig::new().open(setup);
    game.click_all(&["custom", "mode-control", "mode-deathmatch", "start"]);
    game.soon("a match on the player's map", || {
        game.process.disk.contents().replays.keys().any(|name| name.contains("Own"))
    });
}

#[test]
fn an_upgrade_of_the_site_is_announced_only_between_matches() {
    let game = Rig::new().open(Setup::page());
    let is_announced = || game.label("toast").contains("has been updated");
    assert!(!is_announced());
    for _ in 0..2 {
        game.click("play");
        game.plays_with(1);
        game.window().page.is_site_upgraded.set(true);
        game.plays_for(45);
        assert!(!is_announced());
        game.escape();
        game.pause();
        assert!(!is_announced());
        game.click("leave");
        game.soon("the upgrade is announced", is_announced);
    }
}

#[test]
fn the_screen_is_kept_awake_while_a_match_is_watched_or_played_and_no_longer() {
    let rig = Rig::new();
    let [host] = rig.meet([Setup::page()]);
    host.click_all(&["bots-after", "start"]);
    let watcher = rig.open(Setup::page().watching(Rig::ROOM));
    watcher.plays_with(1);
    assert!(host.window().is_kept_awake.get() && watcher.window().is_kept_awake.get());
    watcher.leave_match();
    watcher.shows("title");
    assert!(!watcher.window().is_kept_awake.get());
}
