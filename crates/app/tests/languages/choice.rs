//! Which language a game is in, and how a player changes it.

use text::Locale;

use crate::rig::{Rig, Setup, assert_agreement};
use crate::take_turn;

fn on_a_system_in(tag: &str, setup: Setup) -> Setup {
    Setup { preferred_languages: vec![tag.to_owned()], ..setup }
}

#[test]
fn the_language_follows_the_system_until_another_is_chosen_which_shows_at_once_and_is_kept() {
    let (_turn, rig) = (take_turn(), Rig::new());
    let game = rig.open(on_a_system_in("de-AT", Setup::page()));
    game.click("settings");
    game.reads("done", "Fertig");
    assert_eq!(*game.window().page.language.borrow(), "de");
    game.click("language-after");
    game.reads("done", "Done");
    assert_eq!(*game.window().page.language.borrow(), "en");
    game.stores("settings.toml", "language = \"en\"");

    let game = rig.open(game.close());
    game.click("settings");
    game.reads("done", "Done");
    game.click("language-before");
    game.reads("done", "Fertig");
    game.soon("no language is stored", || !game.stored("settings.toml").contains("language"));
}

#[test]
fn a_language_given_at_launch_stands_in_for_the_saved_one_until_another_is_chosen() {
    let _turn = take_turn();
    let mut setup = Setup::page().with_file("settings.toml", "language = 'es'");
    setup.launch.language = Locale::best_for(&["de"]);
    let game = Rig::new().open(setup);
    game.click("settings");
    game.reads("done", "Fertig");
    game.stores("settings.toml", "language = \"es\"");
    game.step_to("language", "English");
    game.reads("done", "Done");
}

#[test]
fn a_saved_language_that_the_game_lacks_gives_way_to_the_systems() {
    let _turn = take_turn();
    let game = Rig::new()
        .open(on_a_system_in("de", Setup::desktop().with_file("settings.toml", "language = 'tlh'")));
    game.click("settings");
    game.reads("done", "Fertig");
}

#[test]
fn a_page_that_cannot_download_a_language_says_so_and_tries_again_when_it_is_chosen_again() {
    let _turn = take_turn();
    let game = Rig::new().open(Setup::page());
    game.window().page.is_offline.set(true);
    game.click("settings");
    game.step_to("language", "Deutsch");
    game.reads("toast", "could not be downloaded");
    game.reads("done", "Done");
    game.window().page.is_offline.set(false);
    game.click_all(&["language-before", "language-after"]);
    game.reads("done", "Fertig");
}

#[test]
fn players_in_different_languages_play_one_match() {
    let _turn = take_turn();
    let [ada, bo] = Rig::new().meet([
        on_a_system_in("de", Setup::page().named("Ada")),
        on_a_system_in("zh-CN", Setup::desktop().named("Bo")),
    ]);
    assert_ne!(ada.label("leave"), bo.label("leave"));
    ada.click("start");
    bo.click("start");
    bo.plays_with(2);
    bo.plays_for(120);
    assert_agreement(&[&ada, &bo]);
}
