//! What is written over a match never hides it.

use std::collections::BTreeMap;

use app::App;
use glam::{Vec2, vec2};
use sim::Seat;
use sim::wilds::MonsterState;

use crate::rig::{Game, Rig, Setup, Thumbs};

/// A phone either way up, two small windows, and a desktop.
const SIZES: [[f32; 2]; 5] =
    [[640.0, 360.0], [360.0, 640.0], [800.0, 450.0], [960.0, 540.0], [1280.0, 720.0]];
const NOTICE_IDS: [&str; 7] = ["hint", "toast", "condition", "announcement", "winner", "respawn", "said-"];

/// The player's fighter and each wild monster that is attacking, as a middle and a radius in pixels.
fn figures(app: &App) -> Vec<(Vec2, f32)> {
    let stage = app.stage().unwrap();
    let attackers = stage.scene.wilds.monsters.iter().filter(|monster| {
        use MonsterState::{Attacking, Dashing, WindingUp};
        monster.owner.is_none() && matches!(monster.state, WindingUp | Attacking | Dashing)
    });
    let attackers = attackers.map(|monster| (monster.pos, monster.species.tuning().radius.to_num()));
    let own = stage.scene.place_of(Seat::new(0)).map(|pos| (pos, 0.5));
    let in_pixels =
        |(pos, radius): (Vec2, f32)| (stage.camera.to_screen(pos), radius * stage.camera.pixels_per_tile());
    attackers.chain(own).map(in_pixels).collect()
}

/// The notices that can be seen. Fails if one of them is over a figure.
fn checked_notices(game: &Game) -> Vec<String> {
    let (figures, mut widgets) = game.ask(|app| (figures(app), app.drawn_widgets()));
    widgets.retain(|(id, _)| NOTICE_IDS.iter().any(|notice| id.starts_with(notice)));
    for (id, rect) in &widgets {
        let is_covered =
            |&&(middle, radius): &&(Vec2, f32)| middle.distance(middle.clamp(rect.min, rect.max)) < radius;
        assert_eq!(figures.iter().find(is_covered), None, "{id}, {:?}, is at {rect:?}", game.label(id));
    }
    widgets.into_iter().map(|(id, _)| id).collect()
}

/// Has a bot play a newcomer's whole expedition, while the window goes through every size.
fn assert_nothing_is_hidden(text_size: u8, is_touch: bool) {
    let mut setup = Setup::page().with_file("settings.toml", &format!("text_size = {text_size}"));
    setup.launch.options.autoplay = true;
    let game = Rig::new().open(setup);
    game.click_all(&["wilds", "start"]);
    game.shows("match");
    if is_touch {
        Thumbs::new(&game).tap_at(vec2(640.0, 300.0));
        game.waits_for_widget("touch-roll");
    }
    // Toasts are rare, so they are brought about by dropping something that is no map.
    let (mut seen, mut hint, mut longest_hint_ms) = (BTreeMap::<String, usize>::new(), (String::new(), 0), 0);
    for frame in 0.. {
        assert!(frame < 20_000, "the expedition never ends");
        if frame % 25 == 0 {
            game.window().size.set(SIZES[frame / 25 % SIZES.len()].into());
        }
        if frame % 400 == 399 {
            game.window().dropped.borrow_mut().push(b"A shopping list".to_vec());
        }
        game.rig.wait(1);
        match &*game.screen() {
            "results" => break,
            "match" => checked_notices(&game).into_iter().for_each(|id| *seen.entry(id).or_default() += 1),
            _ => {}
        }
        if hint.0 != game.label("hint") || hint.0.is_empty() {
            hint = (game.label("hint"), game.rig.now_ms());
        }
        longest_hint_ms = longest_hint_ms.max(game.rig.now_ms() - hint.1);
    }
    assert_eq!(game.label("outcome"), "The expedition is won");
    assert!(game.count("Picked", 0) >= 6);
    assert!(["hint", "toast", "announcement"].iter().all(|id| seen[*id] > 200), "{seen:?}");
    assert!((3000..=6000).contains(&longest_hint_ms), "a hint was shown for {longest_hint_ms} ms");
}

#[test]
fn no_notice_covers_the_player_or_an_attacker_in_a_whole_expedition() {
    assert_nothing_is_hidden(100, false);
}

#[test]
fn nor_does_one_with_touch_controls_and_the_largest_text() {
    assert_nothing_is_hidden(200, true);
}

#[test]
fn a_lost_server_is_told_of_for_as_long_as_it_is_gone() {
    let rig = Rig::new();
    let [host, guest] = rig.meet([Setup::page(), Setup::page()]);
    [&host, &guest].into_iter().for_each(|player| player.click("start"));
    guest.plays_with(2);
    rig.internet.stop_server();
    rig.wait(40_000);
    assert!(guest.label("condition").contains("server"), "{}", guest.label("condition"));
    rig.internet.start_server();
    guest.soon("the notice goes", || !guest.has("condition"));
}

#[test]
fn a_trial_gives_its_rule_once() {
    let won = crate::rig::profiles::sample_text("trials-v1.toml");
    let game = Rig::new().open(Setup::page().with_file("trials.toml", &won));
    game.click_all(&["trials", "trial-tennis"]);
    game.shows("match");
    let mut hints = Vec::from_iter((0..150).map(|_| {
        game.rig.wait(1);
        game.label("hint")
    }));
    hints.dedup();
    assert_eq!(hints.iter().filter(|hint| hint.contains("been sent back")).count(), 1, "{hints:?}");
    game.leave_match();
    game.shows("trials");
}

#[test]
fn a_toast_keeps_off_the_materials_in_a_camp_and_in_its_builder() {
    for [width, height] in SIZES {
        let game = Rig::new().open(Setup::page().sized(width, height));
        game.click("camp");
        game.waits_for_widget("camp-name");
        let assert_apart = || {
            game.drop_file("A shopping list".to_owned());
            let widgets = BTreeMap::from_iter(game.ask(App::drawn_widgets));
            let overlap = widgets.get("toast").map(|toast| toast.intersection(widgets["materials"]).size());
            assert!(
                game.has("toast") && overlap.is_none_or(|size| size.min_element() <= 0.0),
                "{width} by {height}"
            );
        };
        assert_apart();
        game.open_builder("pot", 0);
        assert_apart();
    }
}

#[test]
fn on_a_phone_the_draft_has_a_menu_and_the_kill_feed_is_clear_of_the_buttons() {
    let game = Rig::new().open(Setup::phone());
    let thumbs = Thumbs::new(&game);
    crate::rig::Controller::choose(&thumbs, "play");
    game.sees("Kill");
    let widgets = BTreeMap::from_iter(game.ask(App::drawn_widgets));
    assert!(widgets["kills"].max.x < widgets["touch-roll"].min.x.min(widgets["touch-shield"].min.x));
    game.waits_until("a draft", || game.has("pick-1"));
    game.pause();
    game.click_all(&["menu", "leave"]);
    game.shows("title");
}

#[test]
fn the_lobbys_chat_scrolls_and_stays_at_its_newest_line_unless_it_is_scrolled_back() {
    let [game] = Rig::new().meet([Setup::page().sized(800.0, 450.0)]);
    let say = |count| {
        for _ in 0..count {
            game.click("copy-invite");
        }
    };
    say(12);
    assert!(game.is_in_view("said-11") && !game.is_in_view("said-0"));
    game.act_on_element("chat-history", serde_json::json!({ "scroll": 0.0 }));
    say(1);
    assert!(game.is_in_view("said-0") && !game.is_in_view("said-12"));
}
