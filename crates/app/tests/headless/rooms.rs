//! Finding a room, and what holds it together.

use app::platform::{InputEvent, KeyEvent};
use macroquad::miniquad::KeyCode;

use crate::rig::{Game, Rig, SERVER, Setup, assert_agreement};

fn paste(game: &Game, text: &str) {
    game.window().clipboard.replace(text.to_owned());
    game.hold(KeyCode::LeftControl);
    game.press(KeyCode::V);
    game.release(KeyCode::LeftControl);
}

#[test]
fn a_lone_host_keeps_the_settings_and_the_bans_through_a_reload_and_a_kicked_spectator_stays_out_in_a_new_tab()
 {
    let rig = Rig::new();
    let [host] = rig.meet([Setup::page().named("Host")]);
    host.click_all(&["mode-control", "menu", "players"]);
    let watcher = rig.open(Setup::page().watching(Rig::ROOM));
    host.soon("the spectator is listed", || !host.ids_starting("kick-").is_empty());
    let kick = host.ids_starting("kick-").remove(0);
    let name = host.label(&kick).replace("Kick ", "");
    host.click_and_pause(&kick);
    host.click(&kick);
    watcher.logs("kicked you");
    let new_tab = watcher.another_window();
    watcher.close();

    let host = host.reload();
    host.soon("Control is chosen again", || host.state_of("mode-control")["checked"] == true);
    assert!(!host.says("Nobody is in"));
    let watcher = rig.open(new_tab.in_room(Rig::ROOM));
    watcher.reads("message", "kicked you");
    watcher.click("host");
    assert_eq!(watcher.state_of("name")["placeholder"], name, "a new tab has the same name");
}

#[test]
fn a_name_that_is_typed_in_the_lobby_may_have_the_letters_of_shortcuts_in_it() {
    let [game] = Rig::new().meet([Setup::desktop()]);
    game.click("name");
    for (key, letter) in [(KeyCode::T, "t"), (KeyCode::H, "h"), (KeyCode::E, "e"), (KeyCode::A, "a")] {
        game.send(InputEvent::Key(KeyEvent::Text(letter.to_owned())));
        game.press(key);
    }
    game.stores("settings.toml", "name = \"thea\"");
}

#[test]
fn a_pasted_invite_replaces_the_address_that_join_remembers_and_the_first_room_asks_for_a_name() {
    let rig = Rig::new();
    let [host] = rig.meet([Setup::page().named("Host")]);
    let guest = rig.open(Setup::desktop().with_file("settings.toml", "server = \"old.example:3536\""));
    guest.click("join");
    paste(&guest, &format!("{SERVER}/?room={}", Rig::ROOM));
    guest.press(KeyCode::Enter);
    guest.shows("naming");
    guest.send(InputEvent::Key(KeyEvent::Text("Ada".to_owned())));
    guest.press(KeyCode::Enter);
    host.finds("cell", "Ada, relayed");
    guest.stores("settings.toml", "name = \"Ada\"");
}

#[test]
fn after_a_mistyped_server_host_uses_the_pages_own_and_says_that_the_room_is_private() {
    let rig = Rig::new();
    let game = rig.open(Setup::page().named("Ada"));
    game.click("join");
    rig.internet.stop_server();
    game.fill("server", "mistyped:9999");
    game.press(KeyCode::Enter);
    game.reads("message", "mistyped:9999");

    rig.internet.start_server();
    game.click_all(&["host", "copy-invite"]);
    assert!(game.says("Private room"));
    assert!(game.window().clipboard.borrow().starts_with(&format!("{SERVER}/?room=")));
    assert!(!game.window().clipboard.borrow().contains("server="));
}

#[test]
fn quick_play_on_a_desktop_that_knows_no_server_says_so() {
    let game = Rig::new().open(Setup::desktop());
    game.click("quick-play");
    game.waits_for_widget("problem");
}

#[test]
fn a_player_who_came_by_quick_play_can_stay_not_ready() {
    let rig = Rig::new();
    let [_host] = rig.meet([Setup::page().named("Host")]);
    let game = rig.open(Setup::page().named("Ada"));
    game.click("quick-play");
    game.finds("cell", "Host, coordinator, relayed");
    game.click(&game.finds("button", "Not ready"));
    rig.wait(2000);
    assert_eq!(game.label("start"), "Ready");
}

#[test]
fn quick_play_opens_a_room_with_bots_and_the_next_players_quick_play_finds_it() {
    let rig = Rig::new();
    let [first, second] = [("First", 1), ("Second", 2)].map(|(name, players)| {
        let game = rig.open(Setup::page().named(name));
        game.click("quick-play");
        game.plays_with(players);
        game.plays_for(180);
        game
    });
    assert_agreement(&[&first, &second]);
    assert_eq!([0, 1, 2, 3, 4].map(|seat| first.count("Spawn", seat) > 0), [true, true, true, true, false]);
}

#[test]
fn a_desktop_game_that_is_killed_and_started_again_goes_back_to_its_seat() {
    let rig = Rig::new();
    let [host, leaver, game] = rig.meet([(); 3].map(|()| Setup::desktop()));
    [&game, &leaver, &host].into_iter().for_each(|player| player.click("start"));
    host.plays_with(3);
    host.causes("Roll", 2, || game.press(KeyCode::Space));
    // With an earlier seat free as well, taking the first free seat would not pass.
    leaver.close();
    let setup = game.kill();
    host.plays_with(1);

    let game = rig.open(setup);
    game.plays_with(2);
    game.plays_for(60);
    host.causes("Roll", 2, || game.press(KeyCode::Space));
    assert_agreement(&[&host, &game]);
}

#[test]
fn a_line_of_chat_and_its_writers_name_arrive_as_they_were_typed() {
    let (name, line) = ("<b>Eve</b>", "<img src=x onerror=\"window.ran=1\"> &amp;");
    let [reader, writer] = Rig::new().meet([Setup::page(), Setup::page().named(name)]);
    writer.click(&writer.finds("button", "Chat"));
    writer.fill(&writer.finds("textbox", "All"), line);
    writer.press(KeyCode::Enter);
    reader.finds("text", &format!("{name}: {line}"));
}
