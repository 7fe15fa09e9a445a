//! Two friends' evening, from Host to a guild.

use macroquad::miniquad::KeyCode;

use crate::rig::profiles::{collection_text, pet};
use crate::rig::{Game, Rig, Setup};

/// Plays a cup of two matches. Neither player touches a key, so the bots decide it.
fn play_a_cup(host: &Game, guest: &Game) {
    host.click_all(&["bots-after"; 3]);
    host.click_all(&["score-before"; 3]);
    host.click("cup-after");
    for played in 1..=2 {
        [guest, host].into_iter().for_each(|player| player.click("start"));
        host.plays_with(2);
        let table_of = |player: &Game| player.latest("cup").filter(|cup| cup["cup"] == played);
        host.waits_until("the match is counted", || table_of(host).is_some() && table_of(guest).is_some());
        assert_eq!(table_of(host), table_of(guest));
        [guest, host].into_iter().for_each(|player| player.waits_for_widget("cup-table"));
        host.rig.wait(2000);
    }
    let checksums = |player: &Game| player.traced("tick").into_iter().map(|line| line["checksum"].clone());
    let guests = Vec::from_iter(checksums(guest));
    assert!(checksums(host).filter(|checksum| guests.contains(checksum)).count() > 100);
    assert!(!host.has_logged("desync") && !guest.has_logged("desync"));
}

fn go_to_camp(host: &Game, guest: &Game) {
    host.click_all(&["to-lobby", "cup-before", "mode-camp", "start"]);
    guest.click("start");
    guest.reads("camp-name", "Ada's camp");
}

fn trade(host: &Game, guest: &Game) {
    host.press(KeyCode::B);
    host.click_all(&["people", "trade-0", &pet(1), "wood-after"]);
    guest.reads("companion", "Ada asks to trade");
    guest.press(KeyCode::B);
    guest.click_all(&["trade-0", &pet(11)]);
    host.reads("gets", "Glint");
    for player in [host, guest] {
        player.reads("confirm", "Confirm");
        player.click("confirm");
    }
    for player in [host, guest] {
        player.reads("outcome", "Traded with");
        player.click("done");
    }
}

fn found_a_guild(host: &Game, guest: &Game) {
    host.press(KeyCode::B);
    host.click("guild");
    host.fill("guild-name", "Owls");
    host.click("found");
    host.escape();
    host.press(KeyCode::B);
    host.click_all(&["people", "recruit-0"]);
    guest.reads("companion", "Ada invites you");
    guest.press(KeyCode::B);
    guest.click("join-0");
    guest.reads("outcome", "You have joined Owls");
}

fn monsters_of(player: &Game) -> Vec<String> {
    player.click_all(&["wilds", "monsters"]);
    player.ids_starting("pet-")
}

#[test]
fn two_friends_play_a_cup_trade_and_found_a_guild_and_have_it_all_the_next_day() {
    let rig = Rig::new();
    let with_monsters =
        |setup: Setup, monsters| setup.with_file("collection.toml", &collection_text(monsters));
    let ada = rig.open(with_monsters(Setup::page().named("Ada"), &[(1, "jink"), (2, "burr")]));
    let bo = rig.open(with_monsters(Setup::desktop().named("Bo"), &[(11, "glint"), (12, "stilt")]));

    ada.click_all(&["host", "copy-invite"]);
    bo.click("join");
    bo.fill("server", &ada.window().clipboard.borrow());
    bo.press(KeyCode::Enter);
    bo.shows("lobby");
    rig.wait(2000);

    play_a_cup(&ada, &bo);
    go_to_camp(&ada, &bo);
    trade(&ada, &bo);
    found_a_guild(&ada, &bo);

    let [ada, bo] = [(ada, "Ada"), (bo, "Bo")].map(|(player, name)| rig.open(player.close().named(name)));
    ada.click("hall");
    bo.click("friends");
    bo.reads("in-the-hall", "A guild mate is in the hall");
    bo.click("hall");
    bo.plays_with(2);
    bo.reads("camp-name", "Owls");
    for player in [&ada, &bo] {
        player.escape();
        player.click("leave");
    }
    assert_eq!([monsters_of(&ada), monsters_of(&bo)], [[pet(2), pet(11)], [pet(1), pet(12)]]);
}
