//! A host keeps their room, nobody opens one by mistake, and players are told truly why someone is gone.

use macroquad::miniquad::KeyCode;

use crate::rig::{Game, Rig, SERVER, Setup};

fn named<const COUNT: usize>(names: [&str; COUNT]) -> [Setup; COUNT] {
    names.map(|name| Setup::page().named(name))
}

fn start(games: &[&Game]) {
    games.iter().for_each(|game| game.click("start"));
    games.iter().for_each(|game| game.plays_with(games.len() as u64));
}

#[test]
fn a_host_who_reloads_beside_a_guest_gets_the_crown_and_the_camp_back() {
    let rig = Rig::new();
    let [host, guest] =
        rig.meet([Setup::page().with_file("settings.toml", "name = 'Host'"), Setup::page().named("Guest")]);
    let host = host.reload();
    guest.logs("Host joined");
    host.finds("cell", "Host, coordinator");
    host.finds("cell", "Guest, relayed");

    host.click("mode-camp");
    guest.reads("camp-name", "Host");
    let host = host.reload();
    rig.wait(6000);
    host.reads("camp-name", "Your camp");
    guest.reads("camp-name", "Host");
}

#[test]
fn a_kicked_player_who_comes_while_the_host_is_away_is_put_out_again() {
    let rig = Rig::new();
    let [host, pest] = rig.meet(named(["Host", "Pest"]));
    host.click_all(&["mode-control", "open-players"]);
    let kick = host.finds("button", "Kick Pest");
    host.click_and_pause(&kick);
    host.click(&kick);
    pest.logs("kicked you");
    rig.wait(1000);
    let (host, pest) = (host.kill(), pest.close());

    let pest = rig.open(pest.in_room(Rig::ROOM));
    rig.wait(5000);
    let host = rig.open(host.named("Host").in_room(Rig::ROOM));
    pest.logs("kicked you");
    assert_eq!(host.state_of("mode-control")["checked"], true);
    assert!(!host.says("Pest"));
}

#[test]
fn a_desktop_that_crashes_while_it_hosts_opens_the_same_room_again() {
    let rig = Rig::new();
    let game = rig.open(Setup::desktop().named("Host"));
    game.click("host");
    game.reads("audience", "Private room");
    let invite = game.label("invite");
    rig.wait(1000);
    rig.open(game.kill()).reads("invite", &invite);
}

#[test]
fn a_host_can_give_the_url_of_a_tunnel_when_the_router_does_not_answer() {
    let game = Rig::new().open(Setup::desktop().named("Host"));
    game.click_all(&["host", "invite-elsewhere"]);
    game.reads("shortfall", "did not answer");
    game.reads("audience", "only on this network");
    game.fill("public-url", "ftp://tunnel.example");
    game.click("use-url");
    game.reads("outcome", "not ftp");
    game.fill("public-url", " https://tunnel.example/ ");
    game.press(KeyCode::Enter);
    game.reads("invite", "https://tunnel.example/?room=");
}

#[test]
fn a_page_whose_invite_works_only_at_home_says_how_to_reach_friends_elsewhere() {
    for (server, is_at_home) in [("http://192.168.1.5:3536", true), (SERVER, false)] {
        let game = Rig::new().open(Setup::page().named("Ada").in_room_on(server, Rig::ROOM));
        game.click("open-invite");
        game.shows("invite");
        assert_eq!(game.says("host in the desktop game"), is_at_home, "{server}");
    }
}

#[test]
fn a_code_that_is_one_short_or_an_empty_field_opens_no_room() {
    let rig = Rig::new();
    let [_host] = rig.meet(named(["Host"]));
    let game = rig.open(Setup::page().named("Ada"));
    for typed in ["2abcdef", ""] {
        game.click("join");
        game.fill("room", typed);
        game.click("join");
        game.reads("problem", "no such room");
        assert_eq!(game.ids_starting("room/"), [format!("room/{}", Rig::ROOM)]);
        game.click("back");
    }
    game.click("join");
    game.fill("room", "DEN");
    game.click("join");
    game.finds("cell", "Host, coordinator, relayed");
}

#[test]
fn quick_play_passes_an_idle_expedition_by_and_is_in_a_match_again_after_a_reload() {
    let rig = Rig::new();
    let [explorer] = rig.meet(named(["Host"]));
    explorer.click("mode-wilds");
    rig.wait(2000);
    let game = rig.open(Setup::page().named("Ada"));
    game.click("quick-play");
    game.plays_with(1);
    game.reload().plays_with(1);
}

#[test]
fn a_fifth_player_watches_the_wilds_whether_they_came_before_or_after_and_takes_a_seat_that_is_freed() {
    let rig = Rig::new();
    let [first, second, third, fourth, fifth] = rig.meet(named(["A", "B", "C", "D", "E"]));
    first.click("mode-wilds");
    fifth.reads("status", "all 4 seats");
    start(&[&first, &second, &third, &fourth]);
    let sixth = rig.open(Setup::page().named("F").in_room(Rig::ROOM));
    sixth.soon("the sixth is told", || sixth.says("all 4 seats"));
    first.logs("E is watching");

    fourth.close();
    first.logs("E joined");
    first.plays_with(4);
    assert_eq!(first.count("Spawn", 4), 0, "there are never five fighters");
}

#[test]
fn a_goodbye_a_crash_and_a_sleep_are_each_called_what_they_are() {
    let rig = Rig::new();
    let [host, leaver, crasher, watcher] = rig.meet(named(["Host", "Leaver", "Crasher", "Watcher"]));
    start(&[&host, &leaver, &crasher, &watcher]);
    leaver.close();
    crasher.kill();
    watcher.escape();
    watcher.click("seat");
    ["Leaver left.", "The connection to Crasher was lost.", "Watcher is watching."]
        .into_iter()
        .for_each(|words| host.logs(words));

    watcher.escape();
    watcher.click("seat");
    host.plays_with(2);
    watcher.process.system.pass_time(5000.0);
    watcher.logs("asleep");
}

#[test]
fn players_who_lose_each_other_with_the_server_are_told_so_until_it_is_back() {
    let rig = Rig::new();
    let [ada, bo] = rig.meet(named(["Ada", "Bo"]));
    start(&[&ada, &bo]);
    rig.internet.stop_server();
    rig.wait(20_000);
    assert!(ada.says("Cannot reach Bo until the server is back") && !ada.has_logged("Bo left"));
    rig.internet.start_server();
    ada.waits_until("the notice goes", || !ada.says("Cannot reach"));
    ada.plays_with(2);
}
