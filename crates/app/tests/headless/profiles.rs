//! Nothing that a player made is lost: between two windows, to a full disk, or on the way to another device.

use app::platform::InputEvent;
use glam::vec2;
use macroquad::miniquad::KeyCode;

use crate::rig::profiles::{collection_text, export_of, sample_text};
use crate::rig::{Game, Rig, Setup};

/// Sprays a tag towards the top or the bottom of the window, which `height` is a share of.
fn spray(game: &Game, height: f32) {
    game.plays_with(1);
    game.send(InputEvent::PointerMoved(vec2(0.5, height) * game.window().size.get()));
    game.hold(KeyCode::X);
    game.causes("Spray", 0, || game.press(KeyCode::Key3));
    game.release(KeyCode::X);
}

fn stored_tags(game: &Game) -> usize {
    let graffiti = game.stored_like("graffiti-");
    graffiti.split('[').filter(|rest| rest.starts_with(|first: char| first.is_ascii_digit())).count()
}

#[test]
fn graffiti_outlasts_a_restart() {
    let rig = Rig::new();
    let mut setup = Setup::desktop();
    for (tags, height) in [(1, 0.03), (2, 0.97)] {
        let game = rig.open(setup);
        game.click("play");
        spray(&game, height);
        game.soon(&format!("{tags} tags are saved"), || stored_tags(&game) == tags);
        setup = game.close();
    }
}

#[test]
fn two_windows_change_settings_spray_and_finish_matches_at_once_and_after_a_restart_all_of_it_is_there() {
    let rig = Rig::new();
    let first = rig.open(Setup::desktop());
    let second = rig.open(first.another_window());
    for (window, switch) in [(&first, "colour-blind"), (&second, "hide-address")] {
        window.click_all(&["settings", switch, "done", "custom"]);
    }
    for window in [&first, &second] {
        window.click_all(&["score-before"; 3]);
        window.click_all(&["bots-before"; 3]);
    }
    for (window, height) in [(&first, 0.02), (&second, 0.98)] {
        window.click("start");
        spray(window, height);
    }
    first
        .waits_until("both matches are over", || first.screen() == "results" && second.screen() == "results");
    second.kill();

    let game = rig.open(first.kill());
    ["colour_blind = true", "hide_address = true"].iter().for_each(|line| game.stores("settings.toml", line));
    assert_eq!(stored_tags(&game), 2);
    game.click("replays");
    for row in ["watch-0", "watch-1"] {
        ["Deathmatch on ", "won, 0:", ". Player "].iter().for_each(|words| game.reads(row, words));
    }
}

fn import(game: &Game, file: &[u8]) {
    game.choose_file("import", file);
    game.click_and_pause("confirm");
}

#[test]
fn an_import_is_previewed_and_stopped_by_a_full_disk_and_what_is_put_away_can_be_restored() {
    let game = Rig::new().open(Setup::page());
    let file = export_of(&[("collection.toml", &collection_text(&[(1, "jink"), (2, "burr")]))]);
    game.process.disk.contents().is_full = true;
    game.click_all(&["settings", "hide-address", "profile"]);
    game.choose_file("import", &file);
    game.waits_for_widget("preview");
    assert_eq!(game.label("preview"), "2 monsters, 400 materials");
    game.click_and_pause("confirm");
    game.reads("outcome", "stopped, since collection.toml cannot be saved: ");
    game.reads("outcome", "Saved so far: nothing");

    game.process.disk.contents().is_full = false;
    import(&game, &file);
    game.reads("outcome", "is imported: 2 monsters");
    game.logs("Saving works again");

    game.click_all(&["afresh"; 2]);
    game.reads("afresh", "Put it all away");
    game.pause();
    assert_eq!(game.stored_species(), ["burr", "jink"]);
    game.click_and_pause("afresh");
    game.reads("restore-0", "just now: 2 monsters");
    assert!(game.stored_species().is_empty());
    game.click("restore-0");
    game.click_and_pause("confirm");
    game.reads("outcome", "is restored: 2 monsters");
}

/// Clicks Export, and returns the file.
fn export(game: &Game) -> Vec<u8> {
    let downloads = &game.process.transfer.downloads;
    game.click("export");
    game.soon("the export is saved", || !downloads.lock().unwrap().is_empty());
    downloads.lock().unwrap().remove(0).bytes
}

#[test]
fn a_browser_that_may_clear_its_storage_offers_an_export_beside_the_monsters() {
    let rig = Rig::new();
    let page = rig.open(Setup::page().with_file("collection.toml", &collection_text(&[(1, "jink")])));
    page.click("wilds");
    assert!(!page.has("may-be-cleared"));
    page.window().page.may_clear_storage.set(true);
    page.reads("may-be-cleared", "may clear");

    let other = rig.open(Setup::desktop());
    other.click_all(&["settings", "profile"]);
    import(&other, &export(&page));
    assert_eq!(other.stored_species(), ["jink"]);
}

#[test]
fn a_pages_camp_guild_map_and_medals_go_to_a_desktop_whole() {
    let rig = Rig::new();
    let page = rig.open(Setup::page().named("Ada"));
    let (collection, medals) = (collection_text(&[(1, "jink")]), sample_text("trials-v1.toml"));
    page.click_all(&["settings", "profile"]);
    import(&page, &export_of(&[("collection.toml", &collection), ("trials.toml", &medals)]));
    page.click_all(&["done", "done", "camp"]);
    page.build("pen", 0);
    page.open_camp_menu();
    page.click("guild");
    page.fill("guild-name", "<b>Owls</b>");
    page.click_all(&["found", "hall"]);
    page.reads("camp-name", "Owls");
    page.build("pot", 0);
    page.leave_match();
    page.click_all(&["maps", "map-vault", "edit"]);
    page.press(KeyCode::Space);
    page.click_all(&["back", "back", "settings", "profile"]);

    let desktop = rig.open(Setup::desktop().named("Ada"));
    desktop.click_all(&["settings", "profile"]);
    import(&desktop, &export(&page));
    assert_eq!(desktop.stored_species(), ["jink"]);
    assert!(desktop.stored("collection.toml").contains("\"10,6\" = \"pen\""));
    assert!(desktop.stored_like("map-").contains("Vault"));
    assert_eq!(desktop.stored("trials.toml"), sample_text("trials-v2.toml"));
    desktop.click_all(&["done", "done", "hall"]);
    desktop.reads("camp-name", "<b>Owls</b>");
    desktop.open_builder("tent", 0);
    desktop.reads("canvas", "Under the cursor: Cooking pot");
}

#[test]
fn a_file_that_is_no_replay_is_refused_with_the_reason() {
    let game = Rig::new().open(Setup::page());
    game.click("replays");
    game.choose_file("open-file", b"<html>");
    game.logs("it is not a Riposte replay");
}
