//! Takes a game from its title screen through every other, with as much on each as it can hold. Widgets are found only
//! by their ids, so the tour works in any language.

use macroquad::miniquad::KeyCode;

use crate::rig::profiles::{collection_text, export_of, sample, sample_text};
use crate::rig::{Game, Setup};

/// The widest name that a player can have.
pub const LONGEST_NAME: &str = "ШШШШШШШШШШШШШШШШ";
/// The name of the room that the tour joins.
pub const ROOM: &str = "404";

struct Tour<'a> {
    game: &'a Game,
    visit: &'a mut dyn FnMut(&str),
}

/// `game` is a page with a new profile. `visit` is called on each screen, with a name for the stop.
pub fn tour(game: &Game, visit: &mut dyn FnMut(&str)) {
    let mut tour = Tour { game, visit };
    tour.stop("title", "title");
    tour.title_pages();
    tour.settings();
    tour.practice_and_trials();
    tour.wilds_and_camp();
    tour.maps();
    tour.cup();
    tour.match_with_variants();
    tour.draft();
    tour.replays();
    tour.imported_profile();
    tour.online();
}

impl Tour<'_> {
    fn stop(&mut self, name: &str, screen: &str) {
        self.game.shows(screen);
        self.game.rig.frames(3);
        (self.visit)(name);
    }

    /// Stops on the results, once all of them have come in.
    fn results(&mut self, name: &str) {
        self.game.shows("results");
        self.game.rig.wait(2000);
        self.stop(name, "results");
    }

    /// Clicks a button, and stops on the screen that it opens.
    fn open(&mut self, button: &str, screen: &str) {
        self.game.click(button);
        self.stop(screen, screen);
    }

    fn title_pages(&mut self) {
        for page in ["friends", "more"] {
            self.open(page, page);
            self.game.click("back");
        }
    }

    fn settings(&mut self) {
        let game = self.game;
        game.click_all(&["settings", "hide-address"]);
        self.stop("settings", "settings");
        game.click_all(&["hide-address", "check"]);
        game.waits_for_widget("result-2");
        self.stop("a check of the connection", "check");
        game.escape();
        self.open("controls", "controls");
        game.click("key-nextweapon");
        self.stop("key prompt", "controls");
        game.escape();
        game.click("other-controls");
        self.stop("touch help", "controls");
        self.open("arrange", "arranging");
        game.escape();
        for page in ["accessibility", "profile"] {
            game.escape();
            self.open(page, page);
        }
        game.escape();
        game.escape();
    }

    fn practice_and_trials(&mut self) {
        self.game.click("practice");
        self.stop("practice", "match");
        self.game.leave_match();
        self.open("trials", "trials");
        self.game.click("back");
    }

    fn wilds_and_camp(&mut self) {
        let game = self.game;
        self.open("wilds", "wilds");
        for page in ["monsters", "bestiary"] {
            self.open(page, page);
            game.click("done");
        }
        game.click("camp");
        game.waits_for_widget("camp-name");
        self.stop("a camp", "match");
        game.press(KeyCode::B);
        self.stop("the camp's menu", "camp");
        self.open("build", "structures");
        self.open("structure-pot", "builder");
        game.click("done");
        for (button, screen) in [("people", "people"), ("trail", "gate")] {
            game.shows("match");
            game.press(KeyCode::B);
            self.open(button, screen);
            if button == "trail" { game.click("start") } else { game.escape() }
        }
        game.waits_for_widget("score");
        self.stop("an expedition", "match");
        game.end_match();
        self.results("an expedition's results");
        game.click("leave");
    }

    fn maps(&mut self) {
        let game = self.game;
        game.click_all(&["maps", "map-vault", "copy-link"]);
        self.stop("map", "map");
        self.open("edit", "editor");
        for (key, sheet) in [(KeyCode::W, "pieces"), (KeyCode::O, "tools"), (KeyCode::Escape, "details")] {
            game.press(key);
            self.stop(sheet, sheet);
            game.click("done");
        }
        game.press(KeyCode::Space);
        self.stop("a mistake in the editor", "editor");
        self.open("back", "maps");
        game.click("back");
    }

    fn cup(&mut self) {
        let game = self.game;
        self.open("custom", "lobby");
        game.click_all(&["bots-after"; 3]);
        game.click_all(&["score-before"; 3]);
        game.click_all(&["cup-after", "start"]);
        game.waits_until("a kill is shown again", || game.has("again"));
        self.stop("a kill that is shown again", "match");
        game.waits_until("the match is over", || game.has("cup-table"));
        self.results("results in a cup");
        self.open("highlight-0", "highlight");
        game.click_all(&["done", "to-lobby"]);
        self.stop("the lobby in a cup", "lobby");
        game.click("start");
        game.waits_until("the next match", || game.screen() != "lobby");
        game.escape();
        game.click("players");
        self.stop("the coordinator's tools", "players");
        game.click_and_pause("end-match");
        game.click_and_pause("end-match");
        self.results("a cup's podium");
        game.click_all(&["to-lobby", "run-about"]);
        self.stop("running about", "match");
        game.escape();
    }

    fn match_with_variants(&mut self) {
        let game = self.game;
        game.click_all(&["cup-before", "mode-control", "variants", "set-4", "variant-darkness"]);
        self.stop("variants", "variants");
        game.click_all(&["done", "start"]);
        game.shows("match");
        game.rig.wait(5000);
        game.press(KeyCode::F3);
        game.press(KeyCode::Enter);
        self.stop("a match with chat and the network's figures", "match");
        game.escape();
        game.hold(KeyCode::Tab);
        self.stop("scoreboard", "scoreboard");
        game.release(KeyCode::Tab);
        game.escape();
        self.stop("paused", "menu");
        game.click("leave");
    }

    fn draft(&mut self) {
        self.game.click("play");
        self.game.waits_until("a draft", || self.game.has("pick-1"));
        self.stop("draft", "draft");
        self.game.leave_match();
    }

    fn replays(&mut self) {
        let game = self.game;
        game.click("replays");
        game.waits_for_widget("watch-0");
        self.stop("replays", "replays");
        game.choose_file("open-file", &sample("match-v1.replay"));
        self.open("play", "viewer");
        game.escape();
        game.escape();
    }

    fn imported_profile(&mut self) {
        let game = self.game;
        let (collection, expedition) =
            (collection_text(&[(1, "jink"), (2, "burr")]), sample_text("expedition-v2.toml"));
        game.click_all(&["settings", "profile"]);
        game.choose_file(
            "import",
            &export_of(&[("collection.toml", &collection), ("expedition.toml", &expedition)]),
        );
        self.stop("import", "import");
        game.click_and_pause("confirm");
        game.waits_for_widget("outcome");
        self.stop("an imported profile", "profile");
        game.escape();
        game.escape();
        self.stop("the title with an expedition to go on with", "title");
        game.click("wilds");
        self.stop("an expedition to go on with", "wilds");
        self.open("guild", "guild-form");
        game.escape();
        self.open("expeditions", "expeditions");
        game.click_all(&["done", "monsters"]);
        game.click_and_pause("release");
        self.stop("a monster that was let go", "monsters");
        self.open("released", "released");
        game.click_all(&["done", "done", "back"]);
    }

    fn online(&mut self) {
        let (game, room_button) = (self.game, format!("room/{ROOM}"));
        let open_other = || game.rig.open(Setup::desktop().named(LONGEST_NAME).in_room(ROOM));
        let first = open_other();
        game.click("join");
        game.waits_for_widget(&room_button);
        self.stop("join", "join");
        self.open(&room_button, "naming");
        game.click("continue");
        game.rig.wait(3000);
        self.stop("a guest's lobby", "lobby");
        first.close();
        let _second = open_other();
        game.waits_for_widget("bots-after");
        game.rig.wait(3000);
        self.stop("a coordinator's lobby", "lobby");
        self.open("open-invite", "invite");
        game.click("close");
        game.rig.internet.fill_relay(ROOM);
        self.stop("the relay is full", "no-relay");
        game.click("stay-hidden");
        game.escape();
        self.stop("menu", "menu");
        self.open("players", "players");
        game.click_all(&["close", "leave"]);

        game.rig.internet.stop_server();
        game.click("host");
        game.waits_for_widget("message");
        self.stop("title with a message", "title");
    }
}
