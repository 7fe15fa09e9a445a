//! A slip of the hand, or leaving at a bad moment, costs nothing.

use macroquad::miniquad::KeyCode;

use crate::rig::profiles::{collection_text, pet, sample_text};
use crate::rig::{Game, Rig, Setup};

#[test]
fn a_double_click_lets_only_one_monster_go_and_it_can_be_brought_back_after_a_reload() {
    let collection = collection_text(&[(1, "jink"), (2, "burr")]);
    let game = Rig::new().open(Setup::desktop().with_file("collection.toml", &collection));
    game.click_all(&["wilds", "monsters"]);
    game.pause();
    let release = game.middle_of("release");
    (0..2).for_each(|_| game.click_at(release));
    game.pause();
    assert_eq!(game.ids_starting("pet-").len(), 1);

    let game = game.reload();
    game.click_all(&["wilds", "monsters", "released"]);
    game.click_and_pause(&game.ids_starting("pet-")[0]);
    game.click("done");
    assert_eq!(game.ids_starting("pet-"), [pet(1), pet(2)]);
}

#[test]
fn a_deleted_map_can_be_brought_back_after_a_reload() {
    let map = "map-00000000000000aa.toml";
    let game = Rig::new().open(Setup::page().with_file(map, &sample_text("saved-map-v2.toml")));
    game.click_all(&["maps", "own-0", "delete"]);
    game.stores(map, "is_deleted = true");

    let game = game.reload();
    game.click_all(&["maps", "deleted-0"]);
    game.stores(map, "is_deleted = false");
}

#[test]
fn a_set_of_variants_that_was_replaced_can_be_brought_back_after_a_reload() {
    let game = Rig::new().open(Setup::page());
    game.click_all(&["custom", "variants"]);
    for set in ["set-1", "set-2"] {
        game.click_all(&[set, "variant-darkness"]);
        game.fill("set-name", "Mine");
        game.click_and_pause("keep");
    }
    game.stores("variant-sets.toml", "former");

    let game = game.reload();
    game.click_all(&["custom", "variants", "bring-back"]);
    game.stores("variant-sets.toml", "\n\"Mine 2\" = ");
    game.stores("variant-sets.toml", "\nMine = ");
}

fn open_the_gate(game: &Game) {
    game.click("camp");
    game.open_camp_menu();
    game.click("trail");
}

#[test]
fn the_camps_gate_offers_to_go_on_with_the_whole_party_and_setting_out_anew_erases_nothing() {
    // The sample was saved on a date that the simulated calendar has yet to reach.
    let saved = sample_text("expedition-v2.toml").replace("saved_at = 1798902122", "saved_at = 1798000000");
    let seed = saved.lines().find(|line| line.starts_with("seed = ")).unwrap();
    let game = Rig::new().open(Setup::page().with_file("expedition.toml", &saved));
    open_the_gate(&game);
    game.reads("unfinished", "Stroll, 4 fights won, ");
    game.reads("unfinished", " health, 1 bot");
    game.click("start");
    game.soon("both expeditions are kept", || {
        game.stored("expedition.toml").matches("\nseed = ").count() == 2
    });

    let game = game.reload();
    game.click_all(&["wilds", "expeditions"]);
    game.click_and_pause("abandon-0");
    game.reads("abandon-0", "Bring back");
    game.click_all(&["done", "back"]);
    open_the_gate(&game);
    game.click("resume");
    game.waits_for_widget("score");
    game.escape();
    game.click("players");
    assert_eq!(game.ids_starting("handicap-").len(), 2);
    game.stores("expedition.toml", "fights_won = 4");
    game.stores("expedition.toml", seed);
}

#[test]
fn custom_keeps_its_settings_and_its_cup_between_two_matches() {
    let game = Rig::new().open(Setup::page());
    game.click_all(&["custom", "cup-after", "cup-after", "bots-before"]);
    game.step_to("score", "1");
    game.click("start");
    game.waits_until("the first match is over", || game.has("cup-table"));
    game.stores("custom.toml", "\"played\":1");

    let game = game.reload();
    game.click("custom");
    game.waits_for_widget("cup-table");
    game.click("start");
    game.soon("the next match", || game.screen() != "lobby");
    assert!(game.stored("custom.toml").contains("\"played\":1"));
    game.end_match();
    ["\"played\":2", "fill_to = 6", "cup_matches = 3"]
        .iter()
        .for_each(|text| game.stores("custom.toml", text));
}

/// Draws one tile below the editor's cursor, and returns where that changed the stored grid.
fn draw_below(editor: &Game) -> usize {
    let before = stored_grid(editor);
    editor.press(KeyCode::Down);
    editor.press(KeyCode::Space);
    editor.soon("the stroke is saved", || stored_grid(editor) != before);
    stored_grid(editor).iter().zip(before).position(|(now, before)| *now != before).unwrap()
}

fn stored_grid(game: &Game) -> Vec<char> {
    game.stored_like("map-").split("'''").nth(1).unwrap().chars().collect()
}

#[test]
fn a_links_map_is_kept_once_and_an_undo_leaves_another_tabs_tiles_alone() {
    let rig = Rig::new();
    let tab = rig.open(Setup::page());
    tab.drop_file(editor::link::write("http://server/", &sample_text("map-v2.toml")));
    tab.click("play");
    tab.plays_with(1);
    tab.escape();
    tab.click_all(&["keep-map", "leave"]);
    tab.waits_for_widget("kept");
    tab.click("edit");
    let own_tile = draw_below(&tab);

    let other = rig.open(tab.another_window());
    other.click("maps");
    assert_eq!(other.ids_starting("own-"), ["own-0"]);
    other.click_all(&["own-0", "edit"]);
    other.press(KeyCode::Down);
    let other_tile = draw_below(&other);
    let both = stored_grid(&other);
    tab.come_back();
    tab.click("undo");
    tab.soon("the undo is saved", || stored_grid(&tab)[own_tile] != both[own_tile]);
    assert_eq!(stored_grid(&tab)[other_tile], both[other_tile]);

    other.come_back();
    other.click_all(&["back", "own-0", "delete"]);
    tab.come_back();
    tab.reads("outcome", "is deleted");
    assert!(tab.ids_starting("own-").is_empty());
}
