//! The results of a match, a cup and an expedition.

use crate::rig::{Game, Rig, Setup};

fn waits_for_results(game: &Game) {
    game.waits_until("the results", || game.screen() == "results");
    game.pause();
}

#[test]
fn a_match_of_rounds_ends_with_its_winner_builds_awards_and_moments_and_one_press_plays_again() {
    let game = Rig::new().open(Setup::page());
    game.click("play");
    waits_for_results(&game);
    let winner = game.label("outcome").replace(" wins", "");
    assert!(game.says(&format!("Place 1: {winner}")) && game.says("Deadliest") && game.has("highlight-0"));
    assert!(!game.says("Ping"));
    let upgrades =
        <sim::Upgrade as strum::VariantArray>::VARIANTS.iter().map(|&it| render::content::upgrade(it).name);
    assert!(
        upgrades.into_iter().any(|name| game.labels_of("cell").iter().any(|cell| cell.starts_with(name)))
    );
    game.click("start");
    game.shows("match");
}

#[test]
fn the_table_of_a_match_stays_as_it_was_played_when_teams_are_moved() {
    let [host, guest] = Rig::new().meet(["Host", "Guest"].map(|name| Setup::page().named(name)));
    host.click_all(&["teams", "start"]);
    guest.click("start");
    host.plays_with(2);
    host.end_match();
    [&host, &guest].into_iter().for_each(waits_for_results);
    host.click_all(&["to-lobby", "open-players", "move-1", "close"]);
    host.finds("cell", "Guest, Red, relayed");
    host.click("results");
    for player in [&host, &guest] {
        assert!(player.says("Guest, Blue") && !player.says("Guest, Red"));
    }
}

#[test]
fn a_tie_in_a_cup_is_explained_its_length_is_as_set_and_its_vote_is_in_view_on_a_phone() {
    for [width, height] in [[640.0, 360.0], [360.0, 640.0]] {
        let game = Rig::new().open(Setup::page().sized(width, height));
        game.click_all(&["custom", "cup-after", "cup-after", "start"]);
        game.plays_with(1);
        game.end_match();
        waits_for_results(&game);
        assert!(game.says("after 1 of 3") && game.says("Wins 0, kills 0") && game.has("tie-rule"));
        assert!(["vote-0", "vote-2", "start"].iter().all(|id| game.is_in_view(id)), "{width} by {height}");

        game.click_all(&["to-lobby", "cup-before"]);
        assert!(game.says("after 1 of 2") && game.is_in_view("vote-0"));
        game.click("start");
        game.plays_with(1);
        game.end_match();
        waits_for_results(&game);
        let step = game.labels_of("text").into_iter().find(|label| label.starts_with("Place 1: ")).unwrap();
        assert_eq!((game.label("outcome"), step.split(", ").count()), ("The cup is shared".to_owned(), 8));
    }
}

#[test]
fn an_expedition_from_the_camp_ends_with_its_route_build_and_catches_and_one_press_sets_out_again() {
    let mut setup = Setup::page();
    setup.launch.options.autoplay = true;
    let game = Rig::new().open(setup);
    game.click("camp");
    game.open_camp_menu();
    game.click_all(&["trail", "start"]);
    game.sees("RegionEntered");
    game.end_match();
    waits_for_results(&game);
    assert!(game.says("Thornmother is beaten") && game.says("It ended here") && game.says("Not reached"));
    assert!(game.has("build"));
    assert!(game.says("Companion, level"));

    game.click("again");
    game.waits_for_widget("score");
    game.end_match();
    waits_for_results(&game);
    assert!(!game.says("Thornmother is beaten"));
    game.click("start");
    game.waits_for_widget("camp-name");
}
