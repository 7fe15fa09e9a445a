//! Who is shown a player's IP address. A link that is not relayed shows it.

use std::rc::Rc;

use crate::rig::{Game, Rig, Setup};

const CODE: &str = "2abcdefg";

/// Opens a room with a player in it who links with anyone.
fn open_room(rig: &Rc<Rig>, room: &str) -> Game {
    let setup = Setup::page().named("Host").with_file("settings.toml", "links_with_strangers = true");
    let host = rig.open(setup.in_room(room));
    rig.wait(2000);
    host
}

fn is_relayed(host: &Game, name: &str) -> bool {
    host.rig.wait(4000);
    let cell = host.labels_of("cell").into_iter().find(|label| label.starts_with(name));
    cell.unwrap_or_else(|| host.fail(&format!("{name} is seated"))).ends_with("relayed")
}

#[test]
fn a_listed_room_is_played_on_the_relay_until_the_player_agrees_and_they_are_asked_once() {
    for (button, stays_relayed) in [("link-directly", false), ("stay-hidden", true)] {
        let rig = Rig::new();
        let host = open_room(&rig, "den");
        let game = rig.open(Setup::page().named("Ada").in_room("den"));
        assert!(is_relayed(&host, "Ada"));
        game.click(button);
        assert_eq!(is_relayed(&host, "Ada"), stays_relayed);

        let game = rig.open(game.close().named("Ada").in_room("den"));
        assert_eq!((is_relayed(&host, "Ada"), game.has("link-directly")), (stays_relayed, false));
    }
}

#[test]
fn a_private_room_links_directly_until_it_is_made_public() {
    let rig = Rig::new();
    let host = open_room(&rig, CODE);
    let friend = rig.open(Setup::page().named("Ada").in_room(CODE));
    let stranger = rig.open(Setup::page().named("Eve"));
    stranger.click("join");
    assert!(!is_relayed(&host, "Ada") && !friend.has("public") && stranger.ids_starting("room/").is_empty());

    host.click("public");
    stranger.click(&format!("room/{CODE}"));
    friend.waits_for_widget("link-directly");
    let _invited = rig.open(Setup::page().named("Bo").in_room(CODE));
    assert!(is_relayed(&host, "Eve") && is_relayed(&host, "Bo"));
}

#[test]
fn a_player_who_chose_to_stay_hidden_is_asked_again_when_the_relay_is_off_or_full() {
    for is_off in [true, false] {
        let rig = Rig::new();
        is_off.then(|| rig.internet.turn_off_relay());
        let host = open_room(&rig, "den");
        let game = rig.open(
            Setup::page()
                .named("Ada")
                .with_file("settings.toml", "links_with_strangers = false")
                .in_room("den"),
        );
        rig.wait(2000);
        rig.internet.fill_relay("den");
        game.reads("question", if is_off { "no relay" } else { "is full" });
        game.click("link-directly");
        assert!(!is_relayed(&host, "Ada"));
        assert!(game.stored("settings.toml").contains("links_with_strangers = false"));
    }
}
