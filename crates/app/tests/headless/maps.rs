//! The editor by mouse, fingers and pad, and how its maps travel.

use app::platform::InputEvent;
use glam::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, MouseButton, TouchPhase};

use crate::rig::profiles::sample_text;
use crate::rig::{Button, Controller, Game, Pad, Rig, SERVER, Setup, Thumbs, assert_agreement};

/// The editor's pixels to a tile.
fn scale(game: &Game) -> f32 {
    game.latest("editing").unwrap()["scale"].as_f64().unwrap() as f32
}

/// The middle of a tile, in pixels.
fn tile(game: &Game, x: u8, y: u8) -> Vec2 {
    let origin = serde_json::from_value(game.latest("editing").unwrap()["origin"].clone()).unwrap();
    Vec2::from_array(origin) + (vec2(x.into(), y.into()) + 0.5) * scale(game)
}

/// One row of the grid in the editor.
fn row(game: &Game, y: usize) -> String {
    let line = game.latest("editing").unwrap();
    line["editing"].as_str().unwrap().split("'''\n").nth(1).unwrap().lines().nth(y).unwrap().to_owned()
}

fn drag_mouse(game: &Game, from: Vec2, to: Vec2) {
    use InputEvent::{ButtonDown, ButtonUp, PointerMoved};
    for event in [
        PointerMoved(from),
        ButtonDown(MouseButton::Left, from),
        PointerMoved(to),
        ButtonUp(MouseButton::Left),
    ] {
        game.send(event);
        game.rig.frames(2);
    }
}

fn click_tile(game: &Game, x: u8, y: u8) {
    drag_mouse(game, tile(game, x, y), tile(game, x, y));
}

#[test]
fn a_map_that_is_drawn_by_mouse_is_played_outlasts_a_reload_and_travels_as_a_link_and_with_a_match() {
    let rig = Rig::new();
    let ada = rig.open(Setup::page().named("Ada"));
    ada.click_all(&["maps", "new", "piece-belt-right"]);
    drag_mouse(&ada, tile(&ada, 3, 3), tile(&ada, 6, 3));
    ada.click("piece-barrel");
    click_tile(&ada, 8, 3);
    let drawn = "#..>>>>.O.......O.<<<<..#";
    assert_eq!(row(&ada, 3), drawn);
    ada.hold(KeyCode::LeftControl);
    ada.press(KeyCode::Z);
    ada.release(KeyCode::LeftControl);
    assert_eq!(row(&ada, 3), "#..>>>>...........<<<<..#");
    ada.click("redo");
    assert_eq!(row(&ada, 3), drawn);

    ada.press(KeyCode::P);
    ada.plays_with(1);
    ada.escape();
    ada.shows("editor");
    click_tile(&ada, 4, 0);
    ada.reads("status", "The border is open here");
    ada.soon("the map is saved", || ada.stored_like("map-").contains("####O#"));

    let ada = ada.reload();
    ada.click("maps");
    ada.reads("own-0", "My map 1, unfinished");
    ada.click_all(&["own-0", "edit"]);
    click_tile(&ada, 4, 0);
    ada.click_all(&["details", "copy-link"]);
    ada.reads("outcome", "The link is copied");
    let link = ada.window().clipboard.take();
    assert!(link.starts_with(&format!("{SERVER}/#map=")));
    ada.close();

    let mut host = Setup::page();
    host.launch.options.map = Some(sim::Map::parse(&editor::link::read(&link).unwrap()).unwrap());
    let [host, guest] = rig.meet([host, Setup::page()]);
    host.step_to("bots", "Fill to 6");
    [&guest, &host].into_iter().for_each(|player| player.click("start"));
    assert_agreement(&[&host, &guest]);
    guest.escape();
    guest.click("keep-map");
    guest.soon("the map is kept", || {
        [drawn, "author = \"Ada\""].iter().all(|it| guest.stored_like("map-").contains(it))
    });
}

#[test]
fn on_a_phone_one_finger_draws_and_two_zoom_and_the_map_is_played_and_kept() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    thumbs.choose_all(&["maps", "new", "pieces", "piece-crate", "tools", "tool-rectangle"]);
    game.drag_finger(tile(&game, 4, 4), tile(&game, 6, 5));
    let drawn = "#...XXX...........XXX...#";
    assert_eq!(row(&game, 5), drawn);
    thumbs.choose("undo");
    assert_eq!(row(&game, 5), "#.......................#");
    thumbs.choose("redo");

    let (scale_before, resting) = (scale(&game), tile(&game, 10, 5));
    game.touch(2, TouchPhase::Started, resting);
    game.drag_finger(tile(&game, 14, 5), tile(&game, 18, 5));
    game.touch(2, TouchPhase::Ended, resting);
    assert!(scale(&game) > 1.8 * scale_before);
    assert_eq!(row(&game, 5), drawn);

    thumbs.choose("play");
    game.plays_with(1);
    thumbs.open_menu();
    game.shows("editor");
    game.soon("the map is saved", || game.stored_like("map-").contains(drawn));
}

#[test]
fn a_pad_alone_draws_tests_with_bots_plays_and_comes_back() {
    let game = Rig::new().open(Setup::page());
    let pad = Pad::plug_in(&game, 0);
    pad.choose_all(&["maps", "new"]);
    pad.press(Button::X);
    pad.choose("piece-gate");
    [Button::Left, Button::Left, Button::Up, Button::A].into_iter().for_each(|button| pad.press(button));
    assert_eq!(row(&game, 6), "#.........G...G.........#");
    pad.press(Button::Start);
    pad.choose("survey");
    game.soon("bots have played", || {
        game.label("status").split_once("Bots have played ").is_some_and(|(_, count)| !count.starts_with('0'))
    });
    pad.press(Button::Select);
    game.plays_with(1);
    pad.open_menu();
    game.shows("editor");
}

#[test]
fn a_dropped_map_has_its_mistakes_named_and_a_good_one_is_deleted_restored_and_played() {
    let (game, text) = (Rig::new().open(Setup::page()), sample_text("map-v2.toml"));
    game.drop_file(text.replacen("#r.", "#r\u{a0}", 1).replacen("#s", "#?", 1));
    game.reads("mistake-1", "line 7, column 3: a non-breaking space");
    game.reads("mistake-2", "line 12, column 2: '?' is not a tile");

    game.drop_file(format!("\u{feff}{}", text.replace('\n', "\r\n")));
    game.click("play");
    game.plays_with(1);
    game.leave_match();
    game.shows("map");
    game.click_all(&["delete", "restore", "back", "custom", "map-own-0", "start"]);
    game.sees("GateLeft");
}
