//! The title leads everywhere, and the forms and lists under it do what they seem to.

use macroquad::miniquad::KeyCode;

use crate::rig::profiles::{collection_text, export_of, sample, sample_text};
use crate::rig::{Game, Rig, Setup};

fn choices(game: &Game) -> Vec<String> {
    game.rig.wait(1500);
    game.labels_of("button")
}

#[test]
fn the_title_has_at_most_six_choices_of_which_one_suits_the_player() {
    let newcomer = Rig::new().open(Setup::page());
    assert_eq!(
        choices(&newcomer),
        ["Play", "Friends", "The Wilds", "More", "Learn it in a minute", "Settings"]
    );

    let setup = Setup::page().with_file("expedition.toml", &sample_text("expedition-v2.toml"));
    let returning = Rig::new().open(setup);
    assert_eq!(choices(&returning).len(), 6);
    returning.click("resume");
    returning.waits_for_widget("score");
}

#[test]
fn everything_is_within_three_presses_of_the_title() {
    let ways: [(&[&str], &str); 15] = [
        (&["friends", "host"], "lobby"),
        (&["friends", "join"], "join"),
        (&["friends", "quick-play"], "match"),
        (&["friends", "host-camp"], "match"),
        (&["more", "custom"], "lobby"),
        (&["more", "trials", "trial-first-blood"], "match"),
        (&["more", "practice"], "match"),
        (&["more", "maps", "new"], "editor"),
        (&["more", "replays"], "replays"),
        (&["wilds", "start"], "match"),
        (&["wilds", "camp"], "match"),
        (&["wilds", "monsters"], "monsters"),
        (&["wilds", "guild"], "guild-form"),
        (&["wilds", "duel", "start"], "match"),
        (&["settings", "profile"], "profile"),
    ];
    for (presses, screen) in ways {
        let setup = Setup::page().named("Ada").with_file("collection.toml", &collection_text(&[(1, "jink")]));
        let game = Rig::new().open(setup);
        for id in presses {
            game.waits_for_widget(id);
            game.click(id);
        }
        game.shows(screen);
    }
}

#[test]
fn a_guild_and_a_duel_are_not_offered_to_a_player_who_has_nothing() {
    let game = Rig::new().open(Setup::page());
    game.click("wilds");
    assert!(game.has("camp") && !game.has("guild") && !game.has("duel"));
    game.click_all(&["back", "custom"]);
    assert_eq!(game.ids_starting("mode-").len(), 6);
}

#[test]
fn custom_has_its_bots_in_view_and_in_its_list_and_its_steppers_stop_at_their_ends() {
    let game = Rig::new().open(Setup::page().sized(960.0, 540.0));
    game.click("custom");
    game.waits_for_widget("bots");
    assert!(game.is_in_view("bots") && game.is_in_view("bot-level"));
    assert_eq!(game.label("coming-bots"), "7 bots, Normal");
    game.click_all(&["score-before"; 20]);
    assert_eq!(game.state_of("score")["value"], "1");
}

#[test]
fn the_teams_switch_stays_on_from_deathmatch_to_rounds() {
    let game = Rig::new().open(Setup::page());
    game.click_all(&["custom", "teams", "mode-rounds", "start"]);
    game.soon("a match of team rounds", || {
        game.process.disk.contents().replays.keys().any(|name| name.contains("Team-rounds"))
    });
}

#[test]
fn a_file_of_the_wrong_kind_is_named_for_what_it_is() {
    let files = [
        ("a map", sample("map-v2.toml")),
        ("a map", sample("map-link-v1.txt")),
        ("a replay", sample("match-v1.replay")),
        ("an exported profile", export_of(&[("settings.toml", &sample_text("settings-v3.toml"))])),
        ("one file from a profile's folder", sample("settings-v3.toml")),
        ("one file from a profile's folder", sample("saved-map-v2.toml")),
        ("an invite", b"https://example.org/?room=ABCD-EFGH\n".to_vec()),
        ("not a Riposte", b"\x89PNG\r\n\x1a\n\xff\xfe".to_vec()),
        ("not a Riposte", b"Dear diary: today = fine.".to_vec()),
    ];
    let places: [(&[&str], &str, &str); 3] = [
        (&["maps"], "open-file", "a map"),
        (&["replays"], "open-file", "a replay"),
        (&["settings", "profile"], "import", "an exported profile"),
    ];
    for (way, button, own_kind) in places {
        for (kind, bytes) in files.iter().filter(|(kind, _)| *kind != own_kind) {
            let game = Rig::new().open(Setup::page());
            game.click_all(way);
            game.choose_file(button, bytes);
            game.reads("outcome", &format!("it is {kind}"));
        }
    }
}

#[test]
fn a_maps_name_is_undone_as_a_whole_and_keeps_its_punctuation_in_the_list_of_replays() {
    let game = Rig::new().open(Setup::page());
    game.click_all(&["maps", "new", "details"]);
    let type_name = |name: &str| name.char_indices().for_each(|(last, _)| game.fill("name", &name[..=last]));
    type_name("Oops");
    game.click_all(&["done", "undo", "details"]);
    assert_eq!(game.state_of("name")["value"], "My map 1");

    type_name("Ada's well-lit den!");
    game.click("done");
    game.press(KeyCode::Back);
    game.click_all(&["own-0", "play"]);
    game.plays_for(400);
    game.leave_match();
    game.click_all(&["back", "back", "replays"]);
    game.reads("watch-0", "Deathmatch on Ada's well-lit den!");
}
